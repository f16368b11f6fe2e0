package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forEncounter     = purpose("encounter", anyDice)      // whether there is an encounter
	forEncounterHour = purpose("encounter-hour", anyDice) // the hour of an encounter check
)

// The watch makes the day's checks for encounters, each as its hour comes.
type watch struct {
	*run
	today *WatchToday
}

// WatchToday is how far the day's checks have got.
type WatchToday struct {
	Faced   event.Clock `toml:"faced,omitempty"`           // the checks before this time have been made
	Ordered int         `toml:"ordered,omitempty,format2"` // how many meetings the GM has called for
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

func (w *watch) kept() bool { return !w.engine.fair && !w.engine.stranger() && w.world.HasEncounters() }

func (w *watch) count() int { return w.rules.Encounter.DayWatches + w.rules.Encounter.NightWatches }

// rollFor leaves the day's count of rolls alone, so a check is the same whenever it is made.
func (w *watch) rollFor(p dice.Purpose, nth int, e dice.Expr) dice.Roll {
	return w.source.Roll(dice.Address{Band: string(w.state.Band), Day: w.state.Day, For: p, Nth: nth}, e)
}

// lookout returns the day's nth check, which falls in the middle of a rolled hour of its watch.
func (w *watch) lookout(nth int) lookout {
	table, nightfall := &w.rules.Encounter, w.world.Nightfall()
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
	if w.count() == 0 || !w.upkeep.anyoneInsane() || !w.kept() || !w.active() {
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
		w.alarm()
	}
}

func (w *watch) alarm() { w.upkeep.happen(&party.Event{Everyone: true, Stress: true}) }

func (w *watch) post() post {
	return post{w.now(), w.state.Position.At(), len(w.events), w.active()}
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

func watchOf(night bool) rules.Watch {
	if night {
		return rules.NightWatch
	}
	return rules.DayWatch
}

// check makes one check in a hex, and reports whether something is met.
func (w *watch) check(l lookout, at hexmap.Coord) bool {
	h := w.world.Map.Hex(at)
	table := w.world.EncounterTable(h, watchOf(l.night))
	if table == nil || w.world.Map.Place(h).Safe {
		return false
	}
	chance := w.rules.Encounter.ChanceOn(table, watchOf(l.night))
	roll := w.rollFor(forEncounter, l.nth, chance.Dice()).AtMost(chance.Faces)
	e := event.Event{Kind: event.Quiet, Time: l.time, At: at, Name: table.Name, Rolls: []dice.Roll{roll}, Secret: true}
	if roll.Passed() {
		e.Rolls = append(e.Rolls, l.hour)
		meeting{w, &e, l.nth, w.count()}.fillIn(table, l.night)
	}
	if w.journalled {
		place := len(w.events)
		for place > 0 && w.events[place-1].Time > l.time {
			place--
		}
		w.events = slices.Insert(w.events, place, e)
	}
	return e.Kind == event.Encounter
}

// rollsPerOrder keeps the rolls of each ordered meeting clear of the checks', and of each other's.
const rollsPerOrder = 1000

// meetNow brings a meeting with no check, from a named table or else the hex's.
func (w *watch) meetNow(name string) {
	if w.engine.fair {
		return
	}
	w.today.Ordered++
	night := w.now() >= w.world.Nightfall()
	e := event.Event{Kind: event.Quiet, At: w.state.Position.At(), Secret: true}
	table := w.tableFor(name, w.world.Map.Hex(e.At), watchOf(night))
	if table != nil {
		e.Name = table.Name
		meeting{w, &e, w.today.Ordered*rollsPerOrder + 1, 1}.fillIn(table, night)
	}
	w.emit(e)
	if e.Kind == event.Encounter && w.upkeep.anyoneInsane() {
		w.alarm()
	}
}

// tableFor falls back on the starter tables even if they are off, since the GM has asked.
func (w *watch) tableFor(name string, h hexmap.Hex, period rules.Watch) *rules.EncounterTable {
	if name == "" {
		return cmp.Or(w.world.EncounterTable(h, period), w.world.StarterTable(h, period))
	}
	table, _ := w.world.Tables().Find(name) // the order's check has passed it
	return table
}
