package sim

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/rules"
)

// The trials make a game's own checks, each when its occasion comes.
type trials struct {
	*run
	today  *TrialsToday
	tests  *rules.Tests
	kept   bool // the game has checks or watches of its own
	hourly bool // and some of those can fall at an hour

	// Room to work in.
	scene   scene
	sitting care.Sitting
	fallout care.Fallout
	stirred bool // a check has done something

	// next is when the first check at an hour falls, from nextFrom on, as things stood.
	next, nextFrom event.Clock
	stood          standing

	// The latest hour that was rolled.
	hourKey hourKey
	hour    event.Clock
}

type standing struct {
	day   int
	night bool
	light rules.Weight
}

type hourKey struct {
	day, watch int
	dice       dice.Expr
}

// TrialsToday is how far the day's checks have got.
type TrialsToday struct {
	Watch int         `toml:"watch,omitempty,format2"` // the latest in which the party has travelled, from 1
	Timed event.Clock `toml:"timed,omitempty,format2"` // the checks at an hour before this have been made
}

// begin notes which kinds of check the run can have.
func (t *trials) begin() {
	t.kept = t.tests.ByID != nil || t.watchLength() < event.FullDay
	t.hourly = slices.ContainsFunc(t.tests.At[rules.AtAnHour], func(test *rules.Test) bool { return !test.Meets || t.watch.kept() })
}

// hold makes the checks of an occasion.
func (t *trials) hold(when rules.Occasion) {
	var at *scene
	for _, test := range t.tests.At[when] {
		needless := test.Soothes && t.upkeep.allWell && !t.upkeep.tired || test.Weight <= t.passesBy()
		if needless || t.state.Outcome == Perished {
			continue
		}
		if at == nil && test.Scenic {
			at = t.sceneHere()
		}
		t.try(test, at)
	}
}

func (t *trials) try(test *rules.Test, at *scene) {
	// Each member answers a guard for themselves, and the seeming party for itself.
	leftToCare := test.Personal && (test.Who != rules.WholeParty || t.state.Seeming != nil) && !t.shortWay(test)
	if !leftToCare && !care.Holds(&test.Guard, at, t.state.Party.Members) || t.engine.fair && len(test.Rows) > 0 {
		return
	}
	t.sitting = care.Sitting{Test: test, Scene: at, Hour: t.march.today.Endured}
	if test.Drawn {
		t.sitting.Draw = t.draw(test, int((t.today.Timed-1)/t.watchLength()))
	}
	if test.Meets {
		table := t.world.EncounterTable(at.hex, watchOf(at.night))
		if !t.watch.kept() || table == nil || t.world.Map.Place(at.hex).Safe {
			return
		}
		if test.When != rules.Called && len(test.Rows) == 0 {
			t.sitting.Odds = table.Chance
		}
	}
	if t.shortWay(test) && t.tiresAll(test) {
		return
	}
	t.upkeep.tend(func(c *care.Care) {
		if test.When == rules.Foraging || test.When == rules.Hunting {
			c.BoatKg = t.fleet.nextBoatKg()
		}
		t.fallout = c.Try(&t.sitting)
	})
	t.settle(t.fallout, at)
}

// settle does what a check has left to the day loop.
func (t *trials) settle(f care.Fallout, at *scene) {
	t.stirred = t.stirred || f.Changed || f.Delay > 0 || f.Meetings > 0
	if f.Changed {
		t.upkeep.takeStock()
	}
	if f.Delay > 0 {
		t.orders.delay(f.Delay)
	}
	// A meeting changes nothing for the sane, so the odds do not pay for it.
	for i := 0; i < f.Meetings && (t.journalled || t.upkeep.anyoneInsane()); i++ {
		t.watch.meetNow("")
	}
	for _, id := range f.Calls {
		called := t.tests.ByID[id]
		if called != nil {
			t.try(called, at)
		}
	}
}

// watchLength returns that of a watch, which is a whole day where the game has none.
func (t *trials) watchLength() event.Clock { return event.Clock(t.world.System.Watch) }

// watchEnds returns when the watch in which the party is travelling does.
func (t *trials) watchEnds() event.Clock {
	if t.today.Watch == 0 || t.watchLength() == event.FullDay {
		return never
	}
	return event.Clock(t.today.Watch) * t.watchLength()
}

// watchDue reports whether travel now would be the first of the day or of a watch.
func (t *trials) watchDue() bool { return t.today.Watch == 0 || t.now()+slack >= t.watchEnds() }

// setOut makes the checks for the first travel of the day or of a watch, and reports
// whether they have changed what the party does next.
func (t *trials) setOut() bool {
	first := t.today.Watch == 0
	t.stirred = false
	t.today.Watch = int((t.now()+slack)/t.watchLength()) + 1
	if t.allotted() && t.today.Watch <= len(t.rules.Allowance.Watches) {
		t.emit(event.Event{Kind: event.WatchBegan, Text: t.rules.Allowance.Watches[t.today.Watch-1]})
	}
	for _, test := range t.tests.Bearing {
		if test.When == rules.EachWatch && !first {
			t.bearings.today.Checked = false
		}
	}
	if first {
		t.hold(rules.FirstTravel)
	}
	t.hold(rules.EachWatch)
	return t.stirred || t.restDue()
}

// hourOf returns when a check falls in a watch, counted from 0: in the middle of a rolled hour.
func (t *trials) hourOf(test *rules.Test, watch int) event.Clock {
	key := hourKey{t.state.Day, watch, test.Hour}
	if key != t.hourKey {
		hour := event.Clock(t.watch.rollFor(forEncounterHour, watch+1, test.Hour).Total()) * event.Hour
		t.hourKey, t.hour = key, event.Clock(watch)*t.watchLength()+min(hour, t.watchLength())-event.Hour/2
	}
	return t.hour
}

// timed reports whether a check at an hour can fall today.
func (t *trials) timed(test *rules.Test) bool {
	return (!test.Meets || t.watch.kept()) && (!test.OnTheMove || !t.state.Today.Night)
}

// draw returns a watch's roll on a table, which is the same whenever it is made.
func (t *trials) draw(test *rules.Test, watch int) dice.Roll {
	return t.watch.rollFor(dice.Purpose(test.ID), watch+1, test.Dice)
}

// due returns when the next check at an hour falls.
func (t *trials) due() event.Clock {
	if !t.hourly {
		return never
	}
	return t.nextHour()
}

func (t *trials) nextHour() event.Clock {
	if !t.active() {
		return never
	}
	from, stands := max(t.today.Timed, t.now()-slack), standing{t.state.Day, t.state.Today.Night, t.passesBy()}
	if t.stood == stands && t.nextFrom <= from && from <= t.next {
		return t.next
	}
	t.stood, t.nextFrom, t.next = stands, from, never
	for watch := int(from / t.watchLength()); t.next == never && event.Clock(watch+1)*t.watchLength() <= event.FullDay; watch++ {
		begins := event.Clock(watch) * t.watchLength()
		if t.putsOff(begins, from) {
			t.next = begins
			break
		}
		for _, test := range t.tests.At[rules.AtAnHour] {
			if t.timed(test) && !t.blank(test, watch, stands.light) && t.hourOf(test, watch) >= from {
				t.next = min(t.next, t.hourOf(test, watch))
			}
		}
	}
	return t.next
}

// face makes the checks whose hour has come.
func (t *trials) face() {
	due := t.due()
	if due > t.now() {
		return
	}
	t.today.Timed = due + 1
	at, watch := t.sceneHere(), int(due/t.watchLength())
	for _, test := range t.tests.At[rules.AtAnHour] {
		if t.timed(test) && t.hourOf(test, watch) == due {
			t.try(test, at)
		}
	}
}

// atDusk counts the day, and makes the checks for how it was spent.
func (t *trials) atDusk() {
	if t.tests.ByID == nil {
		return
	}
	work, at := t.march.today, &t.tests.At
	forced := work.Overtime > slack || work.Forced && t.march.hardDay()
	if len(at[rules.ForcedDay])+len(at[rules.TravelDay]) > 0 || t.tests.Rests {
		t.upkeep.tend(func(c *care.Care) { c.CountDay(work.Worked, forced) })
	}
	if forced {
		t.hold(rules.ForcedDay)
	}
	if work.Worked {
		t.hold(rules.TravelDay)
	}
}

// afterMeal makes the checks for want of food or water, and for a day of rest.
func (t *trials) afterMeal() {
	if t.tests.ByID == nil {
		return
	}
	if !t.upkeep.allWell {
		t.hold(rules.ThirstyDay)
		t.hold(rules.HungryDay)
	}
	if !t.march.today.Worked {
		t.hold(rules.RestDay)
	}
}

// restDue reports whether the party must rest before it goes on with its leg.
func (t *trials) restDue() bool {
	return t.tests.Rests && t.owesRest()
}

func (t *trials) owesRest() bool {
	if TraitsOf(t.course.by()).Medium == Water {
		return false
	}
	for i := range t.state.Party.Members {
		m := &t.state.Party.Members[i]
		if !m.Dead && m.Streak.RestsDue > 0 {
			return t.state.By != Air || !t.flight.overWater()
		}
	}
	return false
}

// forages reports whether the game has checks of its own for living off the land.
func (t *trials) forages() bool {
	return len(t.tests.At[rules.Foraging])+len(t.tests.At[rules.Hunting]) > 0
}
