package care

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

var forClimb = purpose("climb", dice.D100) // a climb

const rope rules.ID = "rope"

// Footing is how slippery a surface is.
type Footing uint8

// The footings.
const (
	Dry Footing = iota
	SlightlySlippery
	Slippery
)

// FootingIn returns what a day's weather makes of bare rock.
func FootingIn(r *rules.Rules, sky weather.Weather) Footing {
	switch {
	case slices.ContainsFunc(r.Climb.Icy, sky.Has):
		return Slippery
	case slices.ContainsFunc(r.Climb.Wet, sky.Has):
		return SlightlySlippery
	}
	return Dry
}

// Equipped reports whether b, with or without climbing gear, can try a surface.
func (b Body) Equipped(surface rules.ID, gear bool) bool {
	return gear || b.Sheet.ClimbWalls > 0 || !b.c.Rules.Climb.Surface[surface].Tools
}

// ClimbChance returns b's chance in 100 of finding a way up, with some of the
// climbing table's modifiers.
func (b Body) ClimbChance(f Footing, modifiers []rules.ID, sum *event.Sum) int {
	r, a, m := b.c.Rules, b.Ability(), b.Sheet
	sum.In("in 100")
	if a.Con == 0 {
		return sum.Set(unit.Number{}, "with no Constitution").Floor()
	}
	var chance unit.Number
	add := func(n int, label string) { chance = sum.Add(chance, unit.Whole(n), label) }
	if m.ClimbWalls > 0 {
		chance = sum.Set(unit.Whole(m.ClimbWalls), "Climb Walls")
		add(b.row().Climbing, "Constitution")
	} else {
		chance = sum.Set(unit.Whole(r.Climb.Chance), "to climb")
	}
	for _, id := range append([]rules.ID{[...]rules.ID{"", "slightly-slippery", "slippery"}[f]}, modifiers...) {
		add(r.Climb.Modifier[id], id.Title())
	}
	if a.Wounded {
		add(r.Climb.Wounded, "wounded")
	}
	add(r.Climb.Encumbrance*m.Encumbrance, "encumbered")
	add(r.Armour[m.Armour].Climb, m.Armour.Title())
	for _, id := range rules.IDs(r.Climb.Ancestry) {
		if b.isOf(id) {
			add(r.Climb.Ancestry[id], id.Title())
		}
	}
	return chance.Floor()
}

// ClimbSpeed returns the metres that b climbs in a round, which is 0 where it
// cannot be done.
func (b Body) ClimbSpeed(surface rules.ID, f Footing, sum *event.Sum) unit.Number {
	table := &b.c.Rules.Climb
	sum.In("m a round")
	speed := sum.Times(sum.Set(b.Ability().MV, "MV"), table.MetresPerMV, "climbing")
	speed = sum.Times(speed, table.Surface[surface].Speed[f], surface.Title())
	if b.Sheet.ClimbWalls > 0 {
		speed = sum.Times(speed, table.Thief, "thief")
	}
	return speed
}

// CanClimb reports whether the whole party could go over a cliff: no animals,
// nobody to carry, and any gear that its surface calls for.
func (c *Care) CanClimb() bool {
	for b := range c.living() {
		if b.Ability().Carried || !b.Equipped(c.Rules.Climb.CliffSurface, c.Party.ClimbingGear) {
			return false
		}
	}
	return !slices.ContainsFunc(c.State.Mounts, party.MountState.Present)
}

// Scale tries a cliff. The best climber goes first and, with gear, anchors a
// rope for the rest. It returns the time taken, if all get over.
func (c *Care) Scale(f Footing) (took event.Clock, over bool) {
	leader, found := c.best(func(b Body) int { return b.ClimbChance(f, nil, nil) })
	if !found {
		return 0, false
	}
	sum := c.sum()
	table := &c.Rules.Climb
	modifiers := []rules.ID{table.Surface[table.CliffSurface].Modifier}
	took, over = leader.ascend(f, modifiers, sum)
	if !over {
		return 0, false
	}
	if c.Party.ClimbingGear && modifiers[0] != rope {
		modifiers = append(modifiers, rope)
	}
	for b := range c.living() {
		if b.Health != leader.Health {
			span, ok := b.ascend(f, modifiers, c.sum())
			took += span
			if !ok {
				return 0, false
			}
		}
	}
	leader.emit(event.Event{Kind: event.Climbed, Detail: c.lasting(took), Sum: sum})
	return took, true
}

func (b Body) ascend(f Footing, modifiers []rules.ID, sum *event.Sum) (event.Clock, bool) {
	table := &b.c.Rules.Climb
	speed, chance := b.ClimbSpeed(table.CliffSurface, f, nil), b.ClimbChance(f, modifiers, sum)
	if !speed.Positive() || table.CliffMetres > table.FreeMetres && !b.check(forClimb, dice.AtMost, chance, b.Ability().Disadvantage).Passed() {
		b.emit(event.Event{Kind: event.Baulked, Sum: sum})
		return 0, false
	}
	return event.Clock(unit.Whole(table.CliffMetres).Div(speed).Ceil()) * round, true
}
