// Package dice rolls dice by address. A roll is a pure function of the seed,
// the band, the day, its purpose, who rolls and which such roll of the day it is,
// so typing one roll, undoing a day or changing the route disturbs no other.
package dice

import (
	"fmt"
	"math/bits"

	"hexcrawl/hexmap/names"
)

// A Purpose says what a roll is for, as an id such as "lost".
type Purpose string

// An Address names one roll of a journey.
type Address struct {
	Band string // empty for the first band, and for the weather
	Day  int
	For  Purpose
	Who  string // empty for a roll that the whole party shares
	Nth  int    // counts from 1
}

// A Typed is a die thrown at the table, in place of the seed's.
// With no Who it stands for everyone's, and with no Nth for all of that day's.
type Typed struct {
	Band  string  `toml:"band,omitempty,format2"` // whose roll it is; without it, the party's, or that of the band which `who` has gone to
	Day   int     `toml:"day"`                    // the day of the roll
	For   Purpose `toml:"for"`                    // what it is for
	Who   string  `toml:"who,omitempty"`          // the member or mount that rolls; without it, all of them
	Nth   int     `toml:"nth,omitempty"`          // which such roll of the day it is; without it, all of them
	Value int     `toml:"value"`                  // the sum of the faces, before modifiers
}

// Matches reports whether the typed die stands for the roll at a.
func (t Typed) Matches(a Address) bool {
	return t.Day == a.Day && t.For == a.For && (t.Nth == 0 || t.Nth == a.Nth) &&
		(t.Who == "" || names.Same(t.Who, a.Who))
}

// precision is greater for a typed die that picks out fewer rolls.
func (t Typed) precision() int { return 2*min(len(t.Who), 1) + min(t.Nth, 1) }

// A Source is where a journey's rolls come from.
type Source struct {
	Seed  int64
	Typed []Typed
}

// Roll throws the dice at an address. Of the typed dice that match it, the most
// precise wins, and then the last; it is clamped to what the dice can show.
func (s Source) Roll(a Address, e Expr) Roll {
	r := Roll{For: a.For, Who: a.Who, Nth: a.Nth, Dice: e}
	best := -1
	for _, t := range s.Typed {
		if t.Matches(a) && t.precision() >= best {
			low, high := e.Faces()
			best, r.Value, r.Typed = t.precision(), min(max(t.Value, low), high), true
		}
	}
	if r.Typed {
		return r
	}
	state := mix(uint64(s.Seed))
	if a.Band != "" {
		state = hashText(state, a.Band)
	}
	state = hashText(state, string(a.For))
	state = hashText(state, a.Who)
	state = mix(state + uint64(a.Day))
	state = mix(state + uint64(a.Nth))
	for range e.Count {
		state += golden
		face, _ := bits.Mul64(mix(state), uint64(e.Sides))
		r.Value += int(face) + e.lowestFace()
	}
	return r
}

const golden = 0x9e3779b97f4a7c15

// mix is the SplitMix64 finaliser. Saved journeys depend on it: never change it.
func mix(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func hashText(h uint64, s string) uint64 {
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 0x100000001b3
	}
	return mix(h)
}

// A Count is how many rolls of one kind a Cup has made today.
type Count struct {
	For Purpose `toml:"for"`
	Who string  `toml:"who,omitempty"`
	N   int     `toml:"n"`
}

// A Cup makes one day's rolls, numbering those of the same purpose and roller.
type Cup struct {
	Source Source
	Band   string
	Day    int
	Counts []Count
}

// Roll makes the next roll of the day for this purpose and roller.
func (c *Cup) Roll(purpose Purpose, who string, e Expr) Roll {
	i := 0
	for i < len(c.Counts) && (c.Counts[i].For != purpose || c.Counts[i].Who != who) {
		i++
	}
	if i == len(c.Counts) {
		c.Counts = append(c.Counts, Count{For: purpose, Who: who})
	}
	c.Counts[i].N++
	return c.Source.Roll(Address{c.Band, c.Day, purpose, who, c.Counts[i].N}, e)
}

// A Test says how a roll is compared with its target.
type Test uint8

// The tests.
const (
	NoTest  Test = iota // the roll is read from a table, or is an amount
	AtMost              // it passes at or under the target
	AtLeast             // it passes at or over the target
)

// Tests holds the ids of the tests.
var Tests = names.NewEnum[Test]("test", "", "at-most", "at-least")

// String returns the id.
func (t Test) String() string { return Tests.ID(t) }

// MarshalText writes the id.
func (t Test) MarshalText() ([]byte, error) { return Tests.Text(t) }

// UnmarshalText reads an id.
func (t *Test) UnmarshalText(text []byte) error { return Tests.Set(t, text) }

// A Roll is a throw of dice and what it was compared with.
type Roll struct {
	For    Purpose `toml:"for"`
	Who    string  `toml:"who,omitempty"`
	Nth    int     `toml:"nth"`
	Dice   Expr    `toml:"dice"`
	Value  int     `toml:"value"` // the faces' sum, before modifiers
	Test   Test    `toml:"test,omitempty"`
	Target int     `toml:"target,omitempty"` // for the faces, after all modifiers
	Typed  bool    `toml:"typed,omitempty"`
}

// AtMost makes r a check that passes at or under the target.
func (r Roll) AtMost(target int) Roll {
	r.Test, r.Target = AtMost, target
	return r
}

// AtLeast makes r a check that passes at or over the target.
func (r Roll) AtLeast(target int) Roll {
	r.Test, r.Target = AtLeast, target
	return r
}

// Passed reports whether a check passed.
func (r Roll) Passed() bool {
	return r.Test == AtMost && r.Value <= r.Target || r.Test == AtLeast && r.Value >= r.Target
}

// Total returns the faces with the expression's own multiplier and bonus.
func (r Roll) Total() int { return r.Dice.Total(r.Value) }

// String returns the roll for people, such as "d20: 13, needs 12 or less".
func (r Roll) String() string {
	s := fmt.Sprintf("%v: %d", r.Dice, r.Value)
	switch r.Test {
	case AtMost:
		return fmt.Sprintf("%s, needs %d or less", s, r.Target)
	case AtLeast:
		return fmt.Sprintf("%s, needs %d or more", s, r.Target)
	case NoTest:
	}
	if r.Total() != r.Value {
		return fmt.Sprintf("%s, makes %d", s, r.Total())
	}
	return s
}
