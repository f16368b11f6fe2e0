package sim

import (
	"slices"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/world"
)

var (
	forEncounter       = purpose("encounter", anyDice)
	forEncounterHour   = purpose("encounter-hour", anyDice)
	forEncounterTable  = purpose("encounter-table", anyDice)
	forEncounterNumber = purpose("encounter-number", anyDice)
)

// The watch makes the day's checks for encounters, each as its hour comes.
type watch struct {
	*run
	today *WatchToday
}

// WatchToday is how far the day's checks have got.
type WatchToday struct {
	Faced event.Clock `toml:"faced,omitempty"` // the checks before this time have been made
}

// A lookout is one of the day's checks.
type lookout struct {
	nth   int // from 1
	night bool
	time  event.Clock // never, if its watch is too short to have one
	hour  dice.Roll
}

// A post is how things stood before a step of the day.
type post struct {
	time   event.Clock
	at     hexmap.Coord
	events int
	active bool
}

func (w *watch) kept() bool { return !w.engine.fair && w.world.HasEncounters() }

func (w *watch) count() int { return w.rules.Encounter.DayWatches + w.rules.Encounter.NightWatches }

// rollFor leaves the day's count of rolls alone, so a check is the same whenever it is made.
func (w *watch) rollFor(p dice.Purpose, nth int, e dice.Expr) dice.Roll {
	return w.source.Roll(dice.Address{Band: w.state.Band, Day: w.state.Day, For: p, Nth: nth}, e)
}

// lookout returns the day's nth check, which falls in the middle of a rolled hour of its watch.
func (w *watch) lookout(nth int) lookout {
	table, nightfall := &w.rules.Encounter, world.Nightfall
	l := lookout{nth: nth, night: nth > table.DayWatches, time: never}
	var start, length event.Clock
	if l.night {
		length = (event.FullDay - nightfall) / event.Clock(table.NightWatches)
		start = nightfall + length*event.Clock(nth-table.DayWatches-1)
	} else {
		length = nightfall / event.Clock(table.DayWatches)
		start = length * event.Clock(nth-1)
	}
	if length >= event.Hour {
		l.hour = w.rollFor(forEncounterHour, nth, dice.D(1, int(length/event.Hour)))
		l.time = start + event.Clock(l.hour.Value)*event.Hour - event.Hour/2
	}
	return l
}

// due returns when the next check falls that the day has to stop for. A meeting
// is a trial for the insane, and changes nothing for the rest.
func (w *watch) due() event.Clock {
	if !w.upkeep.anyoneInsane() || !w.kept() || !w.state.active() {
		return never
	}
	return w.next().time
}

func (w *watch) next() lookout {
	for nth := 1; nth <= w.count(); nth++ {
		l := w.lookout(nth)
		if l.time >= max(w.today.Faced, w.now()-slack) {
			return l
		}
	}
	return lookout{time: never}
}

// face makes the check that is due now, if one is.
func (w *watch) face() {
	if w.due() > w.now() {
		return
	}
	l := w.next()
	w.today.Faced = l.time + 1
	if w.check(l, w.state.Position.At()) {
		w.upkeep.happen(&party.Event{Everyone: true, Stress: true})
	}
}

func (w *watch) post() post {
	return post{w.now(), w.state.Position.At(), len(w.events), w.state.active()}
}

// catchUp makes the checks that fell during a step. They change nothing, so the
// odds do not pay for them.
func (w *watch) catchUp(before post) {
	if !before.active || w.now() <= before.time || !w.kept() {
		return
	}
	for nth := 1; nth <= w.count(); nth++ {
		l := w.lookout(nth)
		if l.time >= max(before.time, w.today.Faced) && l.time < w.now() {
			w.check(l, w.whereAt(before, l.time))
		}
	}
}

// whereAt returns the hex that the party was in at a time of the latest step.
func (w *watch) whereAt(before post, t event.Clock) hexmap.Coord {
	for i := before.events; i < len(w.events); i++ {
		e := &w.events[i]
		if e.Kind == event.Moved && e.Time <= t {
			return during(e, t, w.world.Map.HexSize()).At()
		}
	}
	return before.at
}

// check makes one check in a hex, and reports whether something is met.
func (w *watch) check(l lookout, at hexmap.Coord) bool {
	period, chance := rules.DayWatch, w.rules.Encounter.Day
	if l.night {
		period, chance = rules.NightWatch, w.rules.Encounter.Night
	}
	table := w.world.EncounterTable(w.world.Map.Hex(at), period)
	if table == nil {
		return false
	}
	roll := w.rollFor(forEncounter, l.nth, dice.D(1, w.rules.Encounter.Die)).AtMost(chance)
	if !w.journalled {
		return roll.Passed()
	}
	e := event.Event{Kind: event.Quiet, Time: l.time, At: at, Name: table.Name, Rolls: []dice.Roll{roll}, Secret: true}
	if roll.Passed() {
		w.meet(&e, l, table)
	}
	place := len(w.events)
	for place > 0 && w.events[place-1].Time > l.time {
		place--
	}
	w.events = slices.Insert(w.events, place, e)
	return roll.Passed()
}

// meet fills in what is met, how many and how far off.
func (w *watch) meet(e *event.Event, l lookout, table *rules.EncounterTable) {
	pick := w.rollFor(forEncounterTable, l.nth, dice.D(1, table.Weight()))
	seeing, _ := darkSight(w.run)
	e.Kind = event.Encounter
	e.Rolls = append(e.Rolls, l.hour, pick)
	e.Amount = unit.Whole(w.world.Spotted(w.world.Map.Hex(e.At), w.state.Day, w.state.Weather, l.night && seeing == 0))
	nth := l.nth
	e.Text = rules.DiceInText.ReplaceAllStringFunc(table.Entry(pick.Value).Text, func(text string) string {
		expr, _ := dice.Parse(text) // the table's check has passed it
		number := w.rollFor(forEncounterNumber, nth, expr)
		nth += w.count()
		e.Rolls = append(e.Rolls, number)
		return strconv.Itoa(number.Total())
	})
}
