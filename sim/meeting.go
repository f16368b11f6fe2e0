package sim

import (
	"cmp"
	"slices"
	"strconv"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/rules"
)

var (
	forEncounterTable    = purpose("encounter-table", anyDice)    // the row of an encounter table
	forEncounterNumber   = purpose("encounter-number", anyDice)   // a number in an encounter, such as 2d4 wolves
	forEncounterDistance = purpose("encounter-distance", anyDice) // how far off an encounter begins, under a pack that rolls that
	forSurprise          = purpose("surprise", anyDice)           // whether the party is surprised
	forSurpriseOther     = purpose("surprise-other", anyDice)     // whether the other side is surprised
	forReaction          = purpose("reaction", anyDice)           // the other side's reaction
)

// A meeting makes the rolls that say what is met. Those of one purpose are numbered
// from first, a stride apart, so that no two meetings of a day share one.
type meeting struct {
	*watch
	event         *event.Event
	first, stride int
}

func (m meeting) throw(p dice.Purpose, e dice.Expr) dice.Roll {
	nth := m.first
	for _, r := range m.event.Rolls {
		if r.For == p {
			nth += m.stride
		}
	}
	roll := m.rollFor(p, nth, e)
	m.event.Rolls = append(m.event.Rolls, roll)
	return roll
}

// happens reports whether a chance comes up.
func (m meeting) happens(p dice.Purpose, c rules.Chance) bool {
	roll := m.throw(p, c.Dice()).AtMost(c.Faces)
	m.event.Rolls[len(m.event.Rolls)-1] = roll
	return roll.Passed()
}

// fillIn makes the event an encounter, unless the table gives nothing.
func (m meeting) fillIn(table *rules.EncounterTable, night bool) {
	entry := m.pick(table)
	if entry.Nothing {
		return
	}
	e := m.event
	seeing, _ := darkSight(m.run)
	e.Kind = event.Encounter
	e.Amount = unit.Whole(m.world.Spotted(m.world.Map.Hex(e.At), m.state.Day, m.state.Weather, night && seeing == 0))
	e.Text = rules.DiceInText.ReplaceAllStringFunc(entry.Text, func(text string) string {
		expr, _ := dice.Parse(text) // the table's check has passed it
		return strconv.Itoa(m.throw(forEncounterNumber, expr).Total())
	})
	met := event.Met{Note: entry.Note}
	law := &m.rules.Encounter
	if law.Surprise && !entry.Thing {
		met.Surprised = m.surprised(law.SurpriseChance)
	}
	if law.Reaction && !entry.Thing {
		met.Reaction = law.Reactions.Row(m.throw(forReaction, law.Reactions.Dice).Total())
	}
	m.measure(&met)
	if met != (event.Met{}) {
		e.Detail = &event.Detail{Met: met}
	}
}

// measure rolls how far off the meeting begins, if the game has dice for that.
func (m meeting) measure(met *event.Met) {
	law := &m.rules.Encounter
	met.Unmeasured = law.Unmeasured
	if len(law.Distances) == 0 {
		return
	}
	h := m.world.Map.Hex(m.event.At)
	at := *m.sceneAt(h)
	at.surprise = met.Surprised != "" && met.Surprised != event.NeitherSide
	for _, d := range slices.Backward(law.Distances) {
		if care.Holds(&d.Guard, &at, m.state.Party.Members) {
			n := m.throw(forEncounterDistance, d.Dice).Total()
			length := (unit.Mile / feetInMile).Times(cmp.Or(law.DistanceFeet, unit.One).Times(min(n, farthestMeeting)))
			met.Distance = strconv.Itoa(n) + " " + cmp.Or(law.DistanceUnit, "ft")
			m.event.Amount = unit.Whole(length.In(unit.Metre).Floor())
			return
		}
	}
}

const (
	feetInMile      = 5280
	farthestMeeting = 1_000_000 // of any unit
)

// pick rolls on a table and on each that it calls, and returns their entries as one.
func (m meeting) pick(table *rules.EncounterTable) rules.EncounterEntry {
	entry := table.Entry(m.throw(forEncounterTable, table.Die()).Total())
	if entry.Table == "" {
		return entry
	}
	called, _ := m.world.Tables().Find(entry.Table) // the tables' check has passed it
	next := m.pick(called)
	next.Text = joined(entry.Text, ": ", next.Text)
	next.Note = joined(entry.Note, " ", next.Note)
	next.Thing = next.Thing || entry.Thing
	return next
}

func joined(a, between, b string) string {
	if a == "" || b == "" {
		return cmp.Or(a, b)
	}
	return a + between + b
}

func (m meeting) surprised(c rules.Chance) event.ID {
	party := m.happens(forSurprise, c)
	other := m.happens(forSurpriseOther, c)
	switch {
	case party && other:
		return event.BothSides
	case party:
		return event.OurSide
	case other:
		return event.OtherSide
	}
	return event.NeitherSide
}
