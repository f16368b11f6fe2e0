package planmode

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

// roomyLegs is the most legs that get two lines each and leave room for the itinerary.
const roomyLegs = 3

// legsHeight returns the height of the list of so many legs, with none open.
func legsHeight(legs int) float64 {
	if legs > roomyLegs {
		return 31 * float64(legs)
	}
	return 42 * float64(legs)
}

func (m *mode) legsSection(c *course) *ui.Node {
	aside := ui.Row(
		ui.Link("Compare", m.toggleCompare).Tip("Keep this plan beside the one that you change it into (C)").Disabled(len(m.now.legs) == 0 && len(m.Game.Kept()) == 0),
		ui.Link("+ Rest", func() { m.addRest(len(m.now.legs)) }),
		ui.Link("+ Add leg", func() { m.apart, m.chosen = true, none }),
	).Gap(12)
	rows, from := ui.Column().Gap(3), m.Map().Describe(m.now.from.Position.At())
	rows.Add(m.outsetNote())
	for i, l := range m.now.legs {
		rows.Add(ui.Column(m.legRow(c, i, from), m.refusalNote(c, i), m.orders(c, i)).Gap(4).Reveal(i == m.chosen).Key(fmt.Sprint(i)))
		if l.To != nil {
			from = m.Map().Describe(*l.To)
		} else if !l.Stays() {
			from = m.endOf(c, i)
		}
	}
	if m.apart || len(m.now.legs) == 0 {
		rows.Add(ui.Column(ui.Note("Choose how to travel above the map, then click where to go from " + from + ".")).
			Pad(10).Border(ui.Line).Radius(6).Reveal(m.apart).Key("next"))
	}
	return ui.Section("Legs", aside, rows, m.repeatBox())
}

// endOf names where a leg that has no goal ends.
func (m *mode) endOf(c *course, i int) string {
	if c == nil || i >= len(c.Routes) || c.Routes[i].Quarry() == "" {
		return "there"
	}
	hexes := c.Routes[i].Hexes
	return m.Map().Describe(hexes[len(hexes)-1])
}

// outsetNote says from when a journey under way is planned.
func (m *mode) outsetNote() *ui.Node {
	from, now := &m.now.from, m.Game.Now()
	if m.now.who.Band != "" && !m.Game.OnMap() {
		return ui.Note(fmt.Sprintf("It sets out at %s on day %d.", from.Today.Clock.OfDay(), from.Day))
	}
	if !m.now.begun {
		return nil
	}
	when := fmt.Sprintf("at %s on day %d", now.Time.OfDay(), now.Day)
	if from.Day > now.Day {
		when = fmt.Sprintf("at the next dawn, since day %d is over", now.Day)
	} else if now.Time == 0 {
		when = fmt.Sprint("at dawn on day ", now.Day)
	}
	switch {
	case from.Outcome != sim.Underway:
		ended := from.Day - 1
		if from.Today.Dawned {
			ended = from.Day
		}
		return ui.Note(fmt.Sprintf("The journey ended on day %d: %s.", ended, strings.ToLower(ui.Words(from.Outcome.String()))))
	case from.Lost != nil:
		return ui.Note("From where " + m.subject() + " really is, lost, " + when + ".").Color(ui.Secret)
	}
	return ui.Note("From where " + m.subject() + " is " + when + ".")
}

// total returns what a leg comes to, if that is known.
func total(c *course, i int) (plan.LegTotal, bool) {
	if c == nil || i >= len(c.Legs) {
		return plan.LegTotal{}, false
	}
	return c.Legs[i], true
}

func (m *mode) legRow(c *course, i int, from string) *ui.Node {
	l := m.now.legs[i]
	size, title, detail, time := 28.0, from+", heading "+l.Heading.String(), ui.Sentence(plan.How(l)), ""
	t, known := total(c, i)
	if known {
		detail, time = dotted(detail, m.distance(t.Length)), plan.Span(t.Time, t.DayLength)
	}
	switch {
	case l.Stays():
		title, detail = ui.Sentence(plan.Stay(l))+" at "+from, ""
	case l.Quarry() != "" && m.now.hidden:
		title, detail, time = "After another band", ui.Sentence(plan.How(l)), ""
	case l.Quarry() != "":
		title = ui.Sentence(plan.Errand(l))
		detail = dotted(detail, "to "+m.endOf(c, i))
	case l.To != nil:
		title = from + " → " + m.Map().Describe(*l.To)
	}
	if l.Pace != rules.Normal {
		detail = dotted(detail, m.Doc.Rules.PaceWord(l.Pace))
	}
	if l.Night {
		detail = dotted(detail, "by night")
	}
	words := ui.Lines(title, detail)
	if len(m.now.legs) > roomyLegs && i != m.chosen {
		words, size = ui.Label(title).Face(ui.Medium).Grow(), 22
	}
	icon := badge(l.By, size)
	if l.Stays() {
		icon = ui.Badge("", ui.Line, size).Icon("pause")
	}
	return ui.Item(icon, words, ui.Label(time)).PadXY(8, 3).Gap(8).Selected(i == m.chosen).Tip(detail).
		Name(fmt.Sprint("Leg ", i+1)).OnClick(func() {
		if m.chosen == i {
			m.chosen = none
		} else {
			m.chosen = i
		}
	})
}

func (m *mode) refusalNote(c *course, i int) *ui.Node {
	t, _ := total(c, i)
	if t.Walks {
		return ui.Note("No mount is with the party there, so it goes on foot.").Color(ui.Accent)
	}
	if c == nil || c.refusal == nil || i != len(c.Routes) {
		return nil
	}
	note := ui.Text(ui.Sentence(c.refusal.Error())).Color(ui.Bad).Size(12)
	stop, refused := errors.AsType[*sim.Refusal](c.refusal)
	if refused && stop.NoRoute() {
		note.OnClick(func() { m.CenterOn(m.Map().Hex(stop.At)) }).Tip("Show " + m.Map().Number(stop.At))
	}
	return note.Reveal(true)
}

// A legForm edits one leg.
type legForm struct {
	*mode
	i   int
	leg sim.Leg
}

func (f legForm) set(what string, change func(*sim.Leg)) error {
	return f.changeLeg("change a leg's "+what, f.i, change)
}

func (f legForm) do(what string, change func(*sim.Leg)) { f.UI.Warn(f.set(what, change)) }

// orders is the open leg's form.
func (m *mode) orders(c *course, i int) *ui.Node {
	if i != m.chosen {
		return nil
	}
	return m.legOrders(c, i).Listed()
}

func (m *mode) legOrders(c *course, i int) *ui.Node {
	f := legForm{m, i, m.now.legs[i]}
	body := ui.Column().Gap(6).PadXY(4, 4)
	switch {
	case f.leg.Wait():
		body.Add(f.wait())
	case f.leg.Stays():
		body.Add(f.rest())
	case f.leg.Quarry() != "":
		body.Add(f.quarry(), f.travel(), f.leave())
	default:
		body.Add(f.travel(), f.goal(), f.leave())
	}
	t, ok := total(c, i)
	if ok && t.Pace != nil {
		body.Add(ui.Note(ui.Sentence(t.Setter() + ": " + t.Pace.Shown(m.Map().Units()).String())))
	}
	return body.Add(ui.Row(
		ui.IconButton("up", "Move the leg earlier", func() { m.moveLeg(i, i-1) }).Disabled(i == 0),
		ui.IconButton("down", "Move the leg later", func() { m.moveLeg(i, i+1) }).Disabled(i == len(m.now.legs)-1),
		ui.Button("Rest after", func() { m.addRest(i + 1) }), ui.Spacer(),
		ui.IconButton("trash", "Delete the leg", func() { m.deleteLeg(i) }),
	).Gap(4)).Key("orders")
}

func (f legForm) rest() *ui.Node {
	return ui.Group(
		ui.Field("Days", ui.Number(f.leg.RestDays, 0.1, sim.MaxDays, func(n unit.Number) {
			f.do("length", func(l *sim.Leg) { l.RestDays = n })
		})),
		ui.Field("Each day", f.forage()),
		ui.Field("Downtime", ui.Button(count(len(f.leg.Downtime), "task")+"…", func() { f.editDowntime(f.i) })))
}

func (f legForm) wait() *ui.Node {
	return ui.Field("Hours", ui.Number(f.leg.WaitHours, 0.1, 24*sim.MaxDays, func(n unit.Number) {
		f.do("length", func(l *sim.Leg) { l.WaitHours = n })
	}))
}

func (f legForm) forage() *ui.Node {
	return ui.Checkbox("Forage", f.leg.Forage, func(on bool) { f.do("foraging", func(l *sim.Leg) { l.Forage = on }) })
}

func (f legForm) travel() *ui.Node {
	l := f.leg
	rows := ui.Group(modeButtons("Travel ", l.Mode(), func(by sim.Mode) {
		f.do("mode", func(l *sim.Leg) { *l = f.Game.Switched(*l, by) })
		f.followLastLeg()
	}))
	vessel := f.vesselChoice(l, func(v rules.VesselID) { f.do("vessel", func(l *sim.Leg) { l.Vessel = v }) }, 0)
	if vessel != nil {
		rows.Add(ui.Field("Vessel", vessel.Name("Leg's vessel")))
	} else if sim.TraitsOf(l.By).Medium == sim.Land {
		rows.Add(ui.Field("Pace", ui.Choice(f.Game.Paces(l), l.Pace, func(p rules.PaceID) {
			f.do("pace", func(l *sim.Leg) { l.Pace = p })
		})), ui.Field("On the way", ui.Row(f.forage(), ui.If(sim.TraitsOf(l.By).Climbs,
			ui.Checkbox("Climb cliffs", l.Climb, func(on bool) { f.do("climbing", func(l *sim.Leg) { l.Climb = on }) })))))
	}
	if sim.TraitsOf(l.By).Seagoing {
		rows.Add(ui.Field("In a storm", ui.Switch(sim.StormOrders.Values(), l.InStorm, func(o sim.StormOrder) {
			f.do("storm orders", func(l *sim.Leg) { l.InStorm = o })
		})))
	}
	return rows.Add(ui.Field("Hours a day", f.hours()), ui.Field("Night", ui.Row(
		ui.Checkbox("By night", l.Night, func(on bool) { f.do("hours", func(l *sim.Leg) { l.Night, l.Light = on, l.Light && on }) }),
		ui.Checkbox("With light", l.Light, func(on bool) { f.do("light", func(l *sim.Leg) { l.Light = on }) }).Disabled(!l.Night),
	)))
}

func (f legForm) hours() *ui.Node {
	text := ""
	if f.leg.Hours != nil {
		text = f.leg.Hours.String()
	}
	return ui.Input(text, func(text string) error {
		var hours *unit.Number
		if strings.TrimSpace(text) != "" {
			n, err := unit.ParseNumber(text)
			hours = &n
			if err != nil {
				return err
			}
		}
		return f.set("hours", func(l *sim.Leg) { l.Hours = hours })
	}).Placeholder("As usual")
}

// goal takes a hex's number or name, or a point of the compass.
func (f legForm) goal() *ui.Node {
	text := f.leg.Heading.String()
	if f.leg.To != nil {
		text = f.Map().Describe(*f.leg.To)
	}
	to := ui.Field("To", ui.Input(text, func(text string) error {
		h, err := f.Map().Find(text)
		if err == nil {
			return f.set("goal", func(l *sim.Leg) { l.To, l.Heading = new(f.Map().Coord(h)), hexmap.NoBearing })
		}
		b, notBearing := hexmap.Bearings.Parse(text)
		if notBearing == nil && b != hexmap.NoBearing {
			return f.set("heading", func(l *sim.Leg) { l.To, l.Via, l.Heading = nil, nil, b })
		}
		return err
	}).Tip("A hex, a place, or a heading such as north-east"))
	if f.leg.To == nil {
		return to
	}
	via, best := ui.Wrap().Gap(4), ui.Row().Gap(4)
	for n, at := range f.leg.Via {
		via.Add(ui.Chip(f.Map().Describe(at), func() { f.removePoint(plan.Grip{Leg: f.i, Point: n}) }).Size(12))
	}
	for _, aim := range plan.Aims.Values() {
		best.Add(ui.Button(ui.Words(aim.String()), func() { f.reroute(f.i, aim) }).PadXY(8, 0).Grow().
			Tip(aimTips[aim]).Name("Reroute " + aim.String()))
	}
	return ui.Group(to, ui.If(len(f.leg.Via) > 0, ui.Field("By way of", via)), ui.Field("Best route", best))
}

// leave picks the mounts that stay behind. A craft stays wherever the mode changes.
func (f legForm) leave() *ui.Node {
	mounts := f.Game.Company().Mounts
	if len(mounts) == 0 {
		return nil
	}
	boxes := ui.Wrap().Gap(6)
	for _, mount := range mounts {
		boxes.Add(ui.Checkbox(mount.Name, slices.ContainsFunc(f.leg.Leave, mount.Called), func(on bool) {
			f.do("mounts", func(l *sim.Leg) {
				l.Leave = slices.DeleteFunc(slices.Clone(l.Leave), mount.Called)
				if on {
					l.Leave = append(l.Leave, mount.Name)
				}
			})
		}))
	}
	return ui.Field("Leave behind", boxes)
}
