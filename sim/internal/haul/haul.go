// Package haul shares out what a band carries so that it goes as fast as it can,
// and says what would have to be dropped for it to go faster.
package haul

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
)

// A Carrier is a member, a mount or a vehicle that moves under a load.
type Carrier struct {
	Name  string
	Own   unit.Number // its gear and riders, which stay with it
	Share unit.Number // of the supplies and coins

	Base, Pace unit.Number // its speed is their product
	Burdens    []rules.Burden
	Str        int         // of a member
	Carries    unit.Number // at full speed, for anything else

	level int // how many of the Burdens' limits its load is above
}

// endless is more than anything that a file can give weighs.
var endless = unit.FromParts(1e16)

// Load returns all that it carries.
func (c *Carrier) Load() unit.Number { return c.Own.Add(c.Share) }

// Burden returns what its load does to it, or nil.
func (c *Carrier) Burden() *rules.Burden {
	if c.level == 0 {
		return nil
	}
	return &c.Burdens[c.level-1]
}

// Free returns the most that it carries at full speed, unless there is no limit.
func (c *Carrier) Free() (most unit.Number, limited bool) { return c.limit(0), len(c.Burdens) > 0 }

// limit returns the most that it carries at a level.
func (c *Carrier) limit(level int) unit.Number {
	switch {
	case level == len(c.Burdens):
		return endless
	case c.Carries.Positive():
		return c.Burdens[level].Over.Mul(c.Carries)
	}
	return c.Burdens[level].Limit(c.Str)
}

func (c *Carrier) room(level int) unit.Number { return c.limit(level).Sub(c.Own).Max(unit.Number{}) }

// Lessened returns its Base, less what the burden takes. That alone never stops it.
func (c *Carrier) Lessened() unit.Number { return c.baseAt(c.level) }

func (c *Carrier) baseAt(level int) unit.Number {
	if level == 0 {
		return c.Base
	}
	return c.Base.Sub(c.Burdens[level-1].Less).Max(c.Base.Min(unit.One))
}

// Speed returns how fast it goes under its load.
func (c *Carrier) Speed() unit.Number { return c.speedAt(c.level) }

func (c *Carrier) speedAt(level int) unit.Number {
	speed := c.baseAt(level).Mul(c.Pace)
	if level == 0 {
		return speed
	}
	return speed.Mul(c.Burdens[level-1].Times)
}

// Weigh sets the burden for the load that it has.
func (c *Carrier) Weigh() {
	c.level = 0
	for c.limit(c.level).Less(c.Load()) {
		c.level++
	}
}

// Share spreads a common load over some carriers, of whom there must be one. Whoever
// would stay fastest takes on more, until there is room for it all.
func Share(carriers []Carrier, common unit.Number) {
	var room unit.Number
	for i := range carriers {
		c := &carriers[i]
		c.Share = unit.Number{}
		c.Weigh()
		room = room.Add(c.room(c.level))
	}
	for room.Less(common) {
		c := ablest(carriers)
		room = room.Add(c.room(c.level + 1)).Sub(c.room(c.level))
		c.level++
	}
	deal(carriers, common, room)
}

// deal gives the burdened only what the rest have no room for, and those an even part each.
func deal(carriers []Carrier, common, room unit.Number) {
	give := func(c *Carrier, fair unit.Number) {
		mine := c.room(c.level)
		room = room.Sub(mine)
		c.Share = fair.Max(common.Sub(room)).Min(mine)
		common = common.Sub(c.Share)
	}
	free := len(carriers)
	for i := range carriers {
		if carriers[i].level > 0 {
			give(&carriers[i], unit.Number{})
			free--
		}
	}
	for i := range carriers {
		c := &carriers[i]
		if c.level == 0 {
			give(c, common.Div(unit.Whole(free)))
			free--
		}
		c.Weigh()
	}
}

// ablest returns who would be fastest at their next burden.
func ablest(carriers []Carrier) (best *Carrier) {
	for i := range carriers {
		c := &carriers[i]
		if c.level < len(c.Burdens) && (best == nil || best.speedAt(best.level+1).Less(c.speedAt(c.level+1))) {
			best = c
		}
	}
	return best
}

// Slowest returns the place of the first carrier that none is slower than.
func Slowest(carriers []Carrier) (slowest int) {
	for i := range carriers {
		if carriers[i].Speed().Less(carriers[slowest].Speed()) {
			slowest = i
		}
	}
	return slowest
}

// Spare returns the most that each carrier could take on with none burdened, or less than 0.
func Spare(carriers []Carrier) unit.Number {
	spare := endless
	for i := range carriers {
		spare = spare.Min(carriers[i].limit(0).Sub(carriers[i].Load()))
	}
	return spare
}

// Excess returns the least of each carrier's own load, and of the common one, that must
// go for all to be faster than the slowest is now. It is not ok if no dropping does that.
func Excess(carriers []Carrier) (own []unit.Number, common unit.Number, ok bool) {
	now := carriers[Slowest(carriers)].Speed()
	for i := range carriers {
		c := &carriers[i]
		level := len(c.Burdens)
		for level >= 0 && !now.Less(c.speedAt(level)) {
			level--
		}
		if level < 0 {
			return nil, unit.Number{}, false
		}
		own = append(own, c.Own.Sub(c.limit(level)).Max(unit.Number{}))
		common = common.Add(c.Share).Sub(c.room(level))
	}
	return own, common.Max(unit.Number{}), true
}

// Room returns how much more of a common load some carriers could share, with the
// slowest no slower than now. Those who cannot move have none.
func Room(carriers []Carrier) (room unit.Number) {
	now := carriers[Slowest(carriers)].Speed()
	if now.IsZero() {
		return room
	}
	for i := range carriers {
		c := &carriers[i]
		level := len(c.Burdens)
		for c.speedAt(level).Less(now) {
			level--
		}
		room = room.Add(c.room(level)).Sub(c.Share).Min(endless)
	}
	return room
}
