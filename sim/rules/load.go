package rules

import (
	"cmp"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
)

// Load says what things weigh, in a game's own unit, and what carrying them does to speed.
type Load struct {
	Unit    string      `toml:"unit"`
	One     string      `toml:"one,omitempty"` // the unit's name after 1, if that differs
	PerLb   unit.Number `toml:"per_lb"`        // units in a pound of gear
	Food    unit.Number `toml:"food"`          // in a pound of food
	Water   unit.Number `toml:"water"`         // in a pint
	Coin    unit.Number `toml:"coin"`          // in a coin
	Fatigue unit.Number `toml:"fatigue"`       // units in a level of exhaustion
	RiderLb unit.Number `toml:"rider_lb"`

	// What each carries at full speed.
	MountLb   map[Size]unit.Number     `toml:"mount_lb,inline"`
	VehicleLb map[VesselID]unit.Number `toml:"vehicle_lb,inline"`

	Member []Burden `toml:"member,inline"`
	Beast  []Burden `toml:"beast,inline"` // for mounts and vehicles, in multiples of what they carry
}

// A Burden is what a load does once it is above a limit.
type Burden struct {
	Name     string      `toml:"name"`
	Over     unit.Number `toml:"over,omitempty"`
	PerStr   unit.Number `toml:"per_str,omitempty"`
	PerBonus unit.Number `toml:"per_bonus,omitempty"` // for each point of the Strength modifier
	Less     unit.Number `toml:"less,omitempty"`      // taken from the speed, in MV or feet as the rules have it
	Times    unit.Number `toml:"times,omitempty"`     // 0 is no travel at all
}

// SetDefaults makes b a burden that does nothing.
func (b *Burden) SetDefaults() { *b = Burden{Times: unit.One} }

// Limit returns the most that a member of some Strength carries without the burden.
func (b *Burden) Limit(str int) unit.Number {
	bonus := str/2 - 5
	return b.Over.Add(b.PerStr.Times(str)).Add(b.PerBonus.Times(bonus)).Max(unit.Number{})
}

// Words returns an amount of load, such as "62 lb".
func (l *Load) Words(n unit.Number) string {
	const tenths = 10
	n = unit.Fraction(int64(n.Times(tenths).Ceil()), tenths)
	if n == unit.One {
		return "1 " + cmp.Or(l.One, l.Unit)
	}
	return n.String() + " " + l.Unit
}

const mostBurdens = 20

var heaviest = unit.Whole(100_000)

func weight(key string, n unit.Number) error { return within(key, n, unit.Number{}, heaviest) }

func (l *Load) check() error {
	perUnit := func(key string, n unit.Number) error { return within(key, n, unit.Number{}, unit.Whole(100)) }
	capacity := func(n unit.Number) error { return within("lb", n, unit.One, heaviest) }
	if strings.TrimSpace(l.Unit) == "" {
		return fault.New("unit", `a load needs a unit, such as "lb"`)
	}
	return cmp.Or(
		within("per_lb", l.PerLb, unit.Fraction(1, 1000), unit.Whole(100)),
		perUnit("food", l.Food),
		perUnit("water", l.Water),
		perUnit("coin", l.Coin),
		notNegative("fatigue", l.Fatigue),
		notNegative("rider_lb", l.RiderLb),
		each("mount_lb", l.MountLb, capacity),
		each("vehicle_lb", l.VehicleLb, capacity),
		checkBurdens("member", l.Member),
		checkBurdens("beast", l.Beast),
		fault.Each("beast", l.Beast, func(b Burden) error {
			if !b.PerStr.IsZero() || !b.PerBonus.IsZero() {
				return fault.New("", "a mount has no Strength: give over, as a multiple of what it carries")
			}
			return factor("over", b.Over)
		}))
}

func checkBurdens(key string, rows []Burden) error {
	if len(rows) > mostBurdens {
		return fault.New(key, "there are %d rows: the limit is %d", len(rows), mostBurdens)
	}
	before := Burden{Times: unit.One}
	return fault.Each(key, rows, func(b Burden) error {
		err := cmp.Or(b.check(), b.checkAfter(&before))
		before = b
		return err
	})
}

func (b *Burden) check() error {
	if strings.TrimSpace(b.Name) == "" {
		return fault.New("name", `a row needs a name, such as "laden"`)
	}
	err := cmp.Or(weight("over", b.Over), notNegative("per_str", b.PerStr), notNegative("per_bonus", b.PerBonus), notNegative("less", b.Less))
	if err != nil || b.Times.IsZero() {
		return err
	}
	return within("times", b.Times, least, unit.One)
}

func (b *Burden) checkAfter(before *Burden) error {
	for str := 1; str <= MaxScore; str++ {
		if b.Limit(str).Less(before.Limit(str)) {
			return fault.New("", "at Strength %d, %q begins at a lighter load than the row before it: put the lightest first", str, b.Name)
		}
	}
	if before.Times.Less(b.Times) || b.Times.Positive() && b.Less.Less(before.Less) {
		return fault.New("", "%q slows less than the row before it: each row needs the whole of its times and less", b.Name)
	}
	return nil
}
