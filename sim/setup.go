// Package sim runs one band's travel: from a state, the GM's orders and the dice,
// it computes what happens next.
//
// A [Setup] says what the journey is, and an [Engine] is made from one. A [Band]
// is a day under way, which can be run up to any moment and on from there. A
// [Journey] is the days played so far. The window, the replay, the itinerary and
// the odds all go through the same day loop, in loop.go.
package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// MaxDays is the most days that a journey can last.
const MaxDays = weather.MaxDays

// A Setup is a map, the rules, a party and what it means to do.
type Setup struct {
	Seed       int64            `toml:"seed"`                         // decides every roll that is not typed
	OpenEnded  bool             `toml:"open_ended,omitempty,format2"` // the game goes on when the legs run out
	DayLimit   int              `toml:"day_limit,omitempty"`          // the journey is out of time after this day: 365 unless told, or never if open-ended
	Map        *hexmap.Map      `toml:"-"`
	Party      *party.Party     `toml:"party,omitempty"`        // the party, which is the first band and is on the side `players`; a bare map has none
	Weather    weather.Plan     `toml:"weather,omitempty"`      // the season, the climate, and any days that are pinned
	Calendar   weather.Calendar `toml:"calendar,omitempty"`     // dates, weekdays, moons and notes
	Legs       []Leg            `toml:"leg,omitempty"`          // a part of the plan: travel to a hex, on a heading or after a band, or a rest, search, hunt or wait
	Bands      []BandSetup      `toml:"band,omitempty,format2"` // another group on the map
	Rolls      []dice.Typed     `toml:"roll,omitempty"`         // a die that was thrown at the table
	Orders     []Order          `toml:"order,omitempty"`        // something that the GM says during a day
	Events     []party.Event    `toml:"event,omitempty"`        // something that befalls the party, such as a fight's result; its parts take effect in this order
	Encounters world.Encounters `toml:"encounters,omitempty"`   // the encounter tables
	Rules      *rules.Rules     `toml:"rules,omitempty"`        // the rule pack, and house rules on top of it

	// Alone is set for one band's share of a larger Setup, which may name bands that it lacks.
	Alone bool `toml:"-"`
}

// SetDefaults gives s the values of the keys that a file leaves out.
func (s *Setup) SetDefaults() { *s = Setup{Seed: 1, Rules: rules.Default()} }

// NewSetup returns a map under the stock rules, with no party.
func NewSetup(m *hexmap.Map) (s Setup) {
	s.SetDefaults()
	s.Map = m
	return s
}

// TripDays is the most that a trip lasts, unless a day limit is given.
const TripDays = 365

// LastDay returns the day on which time runs out.
func (s *Setup) LastDay() int {
	if s.OpenEnded {
		return cmp.Or(s.DayLimit, MaxDays)
	}
	return cmp.Or(s.DayLimit, TripDays)
}

func (s *Setup) world() world.Spec {
	return world.Spec{Map: s.Map, Rules: s.Rules, Weather: s.Weather, Calendar: s.Calendar, Encounters: s.Encounters}
}

// Check returns the first value that a journey could not run on, as a
// [*fault.Fault]. It does not look for routes: see [Engine.CheckPlan].
func (s *Setup) Check() error {
	err := cmp.Or(s.world().Check(), fault.At("rules", CheckMemberFields(s.Rules)),
		fault.Range("day_limit", s.LastDay(), 1, MaxDays))
	if err != nil {
		return err
	}
	if s.Party == nil {
		if len(s.Legs) > 0 {
			return fault.New("leg.0", "there is a leg but no party: add [party] with a start and a member")
		}
		if len(s.Bands) > 0 {
			return fault.New("band.0", "there is a band but no party: add [party] with a start and a member")
		}
		return nil
	}
	err = cmp.Or(fault.At("party", s.checkParty()), s.checkPrices())
	if err != nil {
		return err
	}
	return s.checkBands()
}

// CheckMemberFields returns the first of the rules' member_fields that no member has.
func CheckMemberFields(r *rules.Rules) error {
	return fault.Each("member_fields", r.MemberFields, checkMemberField)
}

func checkMemberField(key string) error {
	known := tree.Keys[party.Member]()
	if slices.Contains(known, key) {
		return nil
	}
	return fmt.Errorf("a member has no field %q: the choices are %s", key, strings.Join(known, ", "))
}

func (s *Setup) checkParty() error {
	p := s.Party
	return cmp.Or(p.Check(s.Rules), fault.At("start", s.Map.Check(p.Start)),
		fault.Each("mount", p.Mounts, func(m party.Mount) error { return s.checkHex("at", m.At) }),
		fault.Each("vessel", p.Vessels, func(v party.Vessel) error {
			return cmp.Or(fault.At("kind", oneOf("vessel", v.Kind, Vessels(s.Rules))), s.checkHex("at", v.At))
		}))
}

func (s *Setup) checkHex(key string, c *hexmap.Coord) error {
	if c == nil {
		return nil
	}
	return fault.At(key, s.Map.Check(*c))
}

func oneOf[T ~string](what string, value T, known []T) error {
	if slices.Contains(known, value) {
		return nil
	}
	return names.Unknown(what, string(value), known)
}

// CheckRoll returns an error if a typed die could stand for no roll.
func (s *Setup) CheckRoll(t dice.Typed) error {
	all := purposesUnder(s.Rules)
	e, known := all[t.For]
	if !known {
		return fault.At("for", oneOf("roll", t.For, slices.Sorted(maps.Keys(all))))
	}
	if t.For == forDrift {
		e = driftDie(s.Rules)
	}
	if t.Who != "" {
		_, err := s.Party.Find(t.Who)
		if err != nil {
			return fault.At("who", err)
		}
	}
	low, high := e.Faces()
	if e == anyDice {
		low, high = 0, 100_000
	}
	if t.Value < low || t.Value > high {
		return fault.At("value", fmt.Errorf("a %s roll cannot show %d: give the dice's faces, %d to %d, before modifiers",
			t.For, t.Value, low, high))
	}
	return cmp.Or(fault.Range("day", t.Day, 1, MaxDays), fault.Range("nth", t.Nth, 0, 100_000))
}
