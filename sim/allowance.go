package sim

import (
	"cmp"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// This file is travel by allowance: what a day gives in a game's own unit. What the
// ground makes of that is in going.go.

// allotted reports whether travel is by allowance.
func (r *run) allotted() bool { return r.world.System.Allotment != nil }

// granted returns what a day gives at a speed from a sheet, and the most that any pace makes of it.
func granted(a *rules.Allotment, g *rules.Grant, speed, most unit.Number, sum *event.Sum) (amount, limit unit.Number) {
	speed = speed.Mul(cmp.Or(a.SpeedTimes, unit.One))
	if most.Positive() {
		speed = speed.Min(most)
	}
	switch {
	case len(g.Steps) > 0:
		step, label := g.Step(speed), ""
		if sum != nil {
			label = "for " + speed.String() + " " + a.SpeedTitle
		}
		return sum.Set(step.Amount, label), step.Most
	case g.Divide.Positive():
		amount = sum.Over(sum.Set(speed, a.SpeedTitle), g.Divide, "")
		if g.Hourly {
			amount = sum.Times(amount, a.Hours, "hours")
		}
		return amount, limit
	}
	return sum.Set(g.Amount, "normal pace"), limit
}

// daily returns the pace that spends so much in so many hours.
func daily(w *world.World, amount, hours unit.Number, sum *event.Sum) pace {
	if sum != nil {
		sum.In(w.System.Allotment.Name(amount) + " a day")
	}
	return pace{rate: rate{w.System.Length.Times(amount), event.Hours(hours)}, speed: amount, normal: amount, allowed: amount}
}

// A leader is who sets an ordinary day's allowance. No check for a hard pace bears on
// that, so it lasts from day to day until the party changes.
type leader struct {
	walker
	animals AnimalUse
	known   bool
}

func (m land) leader(r *run) walker {
	kept := &r.course.keptLeader
	if !kept.known || kept.animals != m.animals || !r.forOdds {
		*kept = leader{m.slowest(r, rules.Normal), m.animals, true}
	}
	return kept.walker
}

// allotment returns what an ordinary day on land gives the party, and who holds it to that.
func (m land) allotment(r *run, sum *event.Sum) (w walker, amount, limit unit.Number) {
	a, w := r.world.System.Allotment, m.leader(r)
	var most unit.Number
	if m.animals == Harnessed {
		most = a.MostDrawn
	}
	if a.Land.BySpeed() && !w.base.Positive() {
		return w, sum.Set(amount, a.SpeedTitle), limit
	}
	amount, limit = granted(a, &a.Land, w.base, most, sum)
	return w, amount, limit
}

// keptPace returns the leg's pace, or the one that stands in if the party may not keep that.
func (m land) keptPace(r *run) (rules.PaceID, *rules.Pace) {
	system, id := r.world.System, r.leg().Pace
	p := system.Pace(id)
	barred := p.TravelOnly && r.march.today.Toiled || p.Mounted && !m.allRide(r)
	barred = barred || p.Lasts.Positive() && (r.rehearsal || r.march.spurtLeft(p) <= slack)
	for i := 0; p.BarredBy != "" && i < len(r.state.Party.Members); i++ {
		m := &r.state.Party.Members[i]
		barred = barred || !m.Dead && care.Has(m, p.BarredBy)
	}
	if barred {
		return p.Otherwise, system.Pace(p.Otherwise)
	}
	return id, p
}

// allRide reports whether every member has a seat on a mount.
func (m land) allRide(r *run) bool {
	seats := 0
	for i := range r.state.Party.Mounts {
		mount := &r.state.Party.Mounts[i]
		if mount.Present() {
			seats += mount.Sheet.Riders
		}
	}
	return m.animals == Ridden && len(m.walkers(r, seats)) == 0
}

func (m land) allottedPace(r *run, sum *event.Sum) pace {
	id, kept := m.keptPace(r)
	title := ""
	if sum != nil {
		title = kept.Name(id)
	}
	if kept.Lasts.Positive() {
		p := m.furtherPace(r, id, sum)
		p.further = false
		p.brief = true
		p.until = r.now() + r.march.spurtLeft(kept)
		return p
	}
	var until event.Clock
	if kept.Hourly.Positive() && !r.leg().Stays() && !r.rehearsal {
		until = r.march.paceEnds()
	}
	if until != 0 && r.now() >= until {
		return m.furtherPace(r, id, sum)
	}
	w, usual, limit := m.allotment(r, sum)
	amount := usual
	if kept.Amount.Positive() {
		if sum != nil {
			sum.Terms = nil
		}
		amount = sum.Set(kept.Amount, title)
	}
	amount = sum.Add(sum.Times(amount, cmp.Or(kept.Times, unit.One), title), kept.Add, title)
	if limit.Positive() {
		amount = sum.Within(amount, unit.Number{}, limit)
	}
	hours := event.Hours(kept.Hours)
	if kept.Longer && usual.Positive() {
		hours = min(scale(hours, amount.Parts(), usual.Parts()), event.FullDay)
	}
	p := daily(r.world, m.hampered(r, w, amount, sum), kept.Hours, sum)
	p.time, p.hours = hours, hours
	p.who, p.id, p.until = w.name, id, until
	p.alike = w.load == nil && !r.rules.Allowance.Land.BySpeed()
	return p
}

// furtherPace is that of the hours past a pace's own.
func (m land) furtherPace(r *run, id rules.PaceID, sum *event.Sum) pace {
	kept, w := r.world.System.Pace(id), m.slowest(r, rules.Normal)
	p := daily(r.world, m.hampered(r, w, sum.Set(kept.Hourly, kept.Name(id)), sum), unit.One, nil)
	sum.In(r.rules.Allowance.Units + " an hour")
	p.who, p.id, p.further = w.name, id, true
	return p
}

// hampered applies the slowest one's load, the dark, and anyone who has to be carried.
func (m land) hampered(r *run, w walker, amount unit.Number, sum *event.Sum) unit.Number {
	amount = r.slowedByDark(r.load.slowed(amount, w.load, sum), sum)
	if m.animals != Harnessed && r.upkeep.carrying() {
		return sum.Times(amount, r.rules.Exhaustion.Carrying, "carrying the helpless")
	}
	return amount
}

// aboard returns a vessel's day, which is the party's own if the rules give it none.
func aboard(r *run, kind rules.VesselID, own unit.Number, how string, sum *event.Sum) unit.Number {
	if own.Positive() {
		return sum.Set(own, strings.TrimSpace(kind.Title()+" "+how))
	}
	_, amount, _ := land{}.allotment(r, sum)
	return amount
}

func (m boat) allottedPace(r *run, sum *event.Sum) pace {
	kind := m.kind(r)
	p := daily(r.world, aboard(r, kind, r.rules.Boat[kind].Daily, "", sum), r.rules.River.Hours, sum)
	p.who, p.how = string(kind), event.OnItsWay
	return p
}

// allottedPace takes sail or oars, whichever goes farther.
func (m ship) allottedPace(r *run, sum *event.Sum) pace {
	kind, wind := m.kind(r), r.wind()
	s := r.rules.Ship[kind]
	sail, why := r.rules.Sea.SailFactor(*wind, r.state.Weather)
	oars := s.DailyOars.Positive() && !s.DailyOars.Mul(wind.Oars).Less(s.Daily.Mul(sail))
	var p pace
	if oars {
		amount := sum.Times(aboard(r, kind, s.DailyOars, "under oars", sum), wind.Oars, r.state.Weather.Wind.String())
		p = daily(r.world, amount, r.rules.Sea.OarHours, sum)
		p.how = event.UnderOars
	} else {
		p = daily(r.world, sum.Times(aboard(r, kind, s.Daily, "under sail", sum), sail, why), r.rules.Sea.Hours, sum)
		p.how = event.UnderSail
	}
	p.who, p.oars, p.rowed = string(kind), oars, oars
	return p
}

// flown returns what a day gives a flyer, before the weather.
func flown(a *rules.Allotment, fly unit.Number, sum *event.Sum) unit.Number {
	grant := &a.Land
	if a.Air.Given() {
		grant = &a.Air
	}
	amount, _ := granted(a, grant, fly, unit.Number{}, sum)
	return amount
}

// waters returns what the half of a step that lies in a cell goes by, afloat.
func waters(w *world.World, st *step, in hexmap.Cell) *rules.Passage {
	a := w.System.Allotment
	switch {
	case w.Water(in) || st.flow() == hexmap.NoFlow:
		return &a.Water
	case st.flow() == hexmap.Upstream:
		return &a.Upriver
	}
	return &a.Downriver
}

// waterCourse is the way of a boat whose day gives so much.
type waterCourse struct{ stream }

func (c waterCourse) slowness(w *world.World, by *rules.Passage) unit.Number {
	return footing{way: by}.slowness(w, c.speed, weather.Fair(), nil)
}

func (c waterCourse) refusal(w *world.World, st step) event.ID {
	why := c.stream.refusal(w, st)
	if why != "" && why != event.TooFastACurrent {
		return why
	}
	if c.slowness(w, waters(w, &st, st.a)).Min(c.slowness(w, waters(w, &st, st.b))).IsZero() {
		return event.TooFastACurrent
	}
	return ""
}

func (c waterCourse) cost(w *world.World, st step) path.Cost {
	cost := halfCost(w, c.slowness(w, waters(w, &st, st.a))) + halfCost(w, c.slowness(w, waters(w, &st, st.b)))
	if portages(w.Map, &st, c.guided) {
		day := w.System.Length.Times(c.speed).In(unit.Kilometre)
		cost += pointCost(day.Mul(w.Rules.River.PortageHours).Div(w.Rules.River.Hours))
	}
	return cost
}

func (c waterCourse) least(w *world.World) path.Cost {
	a, least := w.System.Allotment, path.Blocked
	for _, by := range []*rules.Passage{&a.Water, &a.Upriver, &a.Downriver} {
		slowness := c.slowness(w, by)
		if slowness.Positive() {
			least = min(least, 2*halfCost(w, slowness))
		}
	}
	return least
}

// namePace puts a pace on land into the game's words.
func (t *stride) namePace(e *event.Event, p *pace) {
	system, asked := t.world.System, t.leg().Pace
	e.Name = system.Pace(p.id).Name(p.id)
	if asked != p.id {
		e.Text = system.Pace(asked).Name(asked)
	}
	if p.further {
		e.Cause = event.PastHours
	}
	if p.alike {
		e.Who = ""
	}
}

// tally notes the rate at which a day of counted units is being spent.
func (t *stride) tally(p *pace) {
	if t.journalled && t.allotted() && t.world.System.Allotment.Counted() && p.allowed.Positive() {
		t.today.Each = scale(p.time, oneParts, p.allowed.Parts())
		t.today.Allowed = p.allowed
	}
}

// reportTally says at dusk how much of the day's allowance has been spent.
func (t *stride) reportTally() {
	if t.today.Each == 0 || t.today.Travel == 0 || !t.allotted() {
		return
	}
	const hundredths = 100
	used := unit.Fraction(int64((t.today.Travel*hundredths+t.today.Each/2)/t.today.Each), hundredths)
	of := t.today.Allowed.String() + " " + t.world.System.Allotment.Name(t.today.Allowed)
	t.emit(event.Event{Kind: event.Tallied, Amount: used, Text: of})
}
