package sim_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// mishaps returns one event of each sort that the tables allow.
func mishaps(r *rules.Rules) []party.Event {
	all := []party.Event{{Damage: 5}, {Damage: 22, Critical: true}, {Damage: 45}, {FallMetres: 12}, {Drain: 2}, {Sap: 3}, {Shock: true},
		{Raise: true}, {Raise: true}, {Wish: true}, {Heal: 25}, {Treat: "Borin"}, {Cure: "all"}, {Stress: true}, {Blood: true},
		{Exhaustion: 3}, {ManaBurn: 9}, {Sleepless: 5}, {Grievous: 2}, {ActionPoints: 1}, {Dispel: true}}
	for _, id := range party.Poison.IDs(r) {
		all = append(all, party.Event{Poison: id})
	}
	for _, id := range party.Status.IDs(r) {
		all = append(all, party.Event{Status: id})
	}
	for _, id := range party.Disease.IDs(r) {
		all = append(all, party.Event{Disease: id})
	}
	for _, id := range party.Curse.IDs(r) {
		all = append(all, party.Event{Curse: id})
	}
	for _, id := range party.Condition.IDs(r) {
		all = append(all, party.Event{Condition: id})
	}
	return all
}

// drawOrdeal is a journey on which anything may befall the party.
func drawOrdeal(t *rapid.T) *sim.Engine {
	s := drawJourney(t).Setup()
	house := *s.Rules
	house.Healing = rapid.SampledFrom(rules.Healings.Values()).Draw(t, "healing")
	house.Death = rapid.SampledFrom(rules.Deaths.Values()).Draw(t, "death")
	house.Tier = rapid.SampledFrom(rules.Tiers.Values()).Draw(t, "tier")
	s.Rules, s.DayLimit, s.Calendar.FullMoon = &house, 8, 4
	s.Encounters.Starter = true
	p := s.Party
	p.Members[0].MaxHP, p.Members[0].Level, p.Members[0].Con = 40, 3, rapid.IntRange(1, 25).Draw(t, "con")
	p.Members[1].MaxHP, p.Members[1].Healing = 40, rapid.SampledFrom(rules.Skills.Values()).Draw(t, "healer")
	p.Members[1].Regrowth = rapid.IntRange(0, 1).Draw(t, "regrowth")
	p.Coins, p.Supplies = unit.Whole(9), &party.Supplies{FoodLb: unit.Whole(5), WaterPints: unit.Whole(9), ForageBelow: 1}
	s.Legs = append([]sim.Leg{{RestDays: unit.One, Downtime: []party.Task{{Who: "Ash", Do: party.Craft, Item: "a bow"}, {Who: "Borin", Skill: "cook"}}}}, s.Legs...)
	for i, all := 0, mishaps(&house); i < 10; i++ {
		// Rapid leans toward small numbers, which the stride spreads over the list.
		e := all[rapid.IntRange(0, 1<<20).Draw(t, "mishap")*37%len(all)]
		e.Day, e.Time = 1+i/2, event.Clock(rapid.IntRange(0, 48).Draw(t, "time"))*event.Hour/2
		e.Who, e.Secret = rapid.SampledFrom([]string{"Ash", "Borin", "Wing"}).Draw(t, "who"), rapid.Bool().Draw(t, "secret")
		s.Events = append(s.Events, e)
	}
	e, err := sim.NewEngine(s)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestAnOrdealIsTheSameQuietSavedOrHeld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawOrdeal(t)
		j := e.Finish(nil)
		diff := cmp.Diff(end(j).Party, e.Run(e.Start(), e.Setup().Seed, nil).Party, same)
		if diff != "" {
			t.Fatalf("a run without events differs: %s", diff)
		}
		for _, d := range j {
			checkRollsAreReported(t, d)
		}
		day := rapid.SampledFrom(j).Draw(t, "day")
		minute := event.Clock(rapid.IntRange(0, 20*60).Draw(t, "minute")) * event.Minute
		paused := pausedAt(t, e, day, minute)
		if paused.Paused == nil {
			return
		}
		saved := throughTOML(t, *paused)
		saved.Basis.Map = "another"
		diff = cmp.Diff(day.Latest.Party, e.Resume(&saved).Finish().Latest.Party, same)
		if diff != "" {
			t.Fatalf("a day saved and played on after an edit differs: %s", diff)
		}
	})
}

// checkRollsAreReported finds a roll missing from the events by the gap that it
// leaves in the numbering.
func checkRollsAreReported(t *rapid.T, d *sim.Day) {
	made, purposes := map[dice.Address]int{}, care.Purposes()
	for _, r := range d.Rolls() {
		at := dice.Address{For: r.For, Who: r.Who}
		_, ours := purposes[r.For]
		if ours && r.Nth != made[at]+1 {
			t.Fatalf("day %d: %+v follows roll %d", d.Number, r, made[at])
		}
		made[at] = r.Nth
	}
}

func throughTOML(t *rapid.T, day sim.Day) (read sim.Day) {
	table, err := tree.Encode(tree.Encoder{}, day, sim.Day{})
	if err == nil {
		table, err = tree.Parse(tree.Print(table))
	}
	if err == nil {
		err = new(tree.Decoder).Decode(table, &read)
	}
	if err != nil {
		t.Fatal(err)
	}
	return read
}
