package plan

import (
	"context"
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// changing is added for each change of mode, so that of two routes that are as
// fast the simpler wins.
const changing = event.Minute

// heedEvery is how many nodes are searched between looks at the context.
const heedEvery = 2048

// A node is a hex, reached in one kit.
type node struct {
	at  path.Spot
	kit rank
}

type visit struct {
	time event.Clock // one more than it, so that zero means not reached
	from node
}

// A layer is the search in one kit.
type layer struct {
	*kit
	visits path.Table[visit]
	steps  *path.Steps // priced in time
	least  event.Clock // of any step
}

// A combination is a search through hexes and kits at once.
type combination struct {
	*kits
	layers [mostKits + 1]*layer // by rank
	open   frontier
}

// combine returns the fastest legs to a hex that use only what the party owns.
func combine(ctx context.Context, e *sim.Engine, from sim.State, to hexmap.Coord) ([]sim.Leg, error) {
	only := newKits(e, from).unrivalled()
	if only != nil && to != from.Position.At() && ctx.Err() == nil {
		legs := []sim.Leg{Through(only.leg, []hexmap.Coord{to})}
		if e.CheckPlan(WithLegs(from, legs)) == nil {
			return legs, nil
		}
	}
	c := combination{kits: newKits(e, from)}
	start, _ := path.SpotOf(&c.m.Frame, c.m.Hex(from.Position.At()))
	goal, _ := path.SpotOf(&c.m.Frame, c.m.Hex(to))
	for _, k := range c.at(from, from.Position.At()) {
		c.reach(c.layer(k), start, visit{time: 1})
	}
	for n := 0; len(c.open) > 0; n++ {
		giveway.Step()
		if n%heedEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		next := c.open.pop()
		v := c.visit(next.node)
		switch {
		case next.time != v.time:
		case next.at == goal:
			return c.legs(next.node), nil
		default:
			c.travel(next.node, v)
			c.change(next.node, v)
		}
	}
	why := e.CheckPlan(WithLegs(from, []sim.Leg{{To: &to}}))
	return nil, fmt.Errorf("nothing that the party owns takes it there, and %w", why)
}

func (c *combination) layer(k *kit) *layer {
	if c.layers[k.rank] != nil {
		return c.layers[k.rank]
	}
	times := k.Costs
	times.Step = func(from hexmap.Hex, s hexmap.Side) path.Cost {
		cost := k.Costs.Step(from, s)
		if cost == path.Blocked {
			return cost
		}
		return path.Cost(max(k.Time(cost), 1))
	}
	c.layers[k.rank] = &layer{k, path.NewTable[visit](&c.m.Frame), path.NewSteps(k.Map, times), k.Time(k.Costs.Least)}
	return c.layers[k.rank]
}

func (c *combination) visit(n node) visit { return c.layers[n.kit].visits.Get(n.at) }

// improves reports whether a time is the soonest yet at a spot.
func (l *layer) improves(at path.Spot, time event.Clock) bool {
	old := l.visits.Get(at).time
	return old == 0 || time < old
}

func (c *combination) reach(l *layer, at path.Spot, v visit) {
	if l.improves(at, v.time) {
		*l.visits.At(at) = v
		c.open.push(queued{v.time, node{at, l.rank}})
	}
}

func (c *combination) travel(n node, v visit) {
	l := c.layers[n.kit]
	if v.from.kit == n.kit && l.Costs.Through != nil && !l.Costs.Through(n.at.Hex(&c.m.Frame)) {
		return
	}
	for s := range hexmap.Sides {
		to, inside := l.steps.Beside(n.at, s)
		if !inside || !l.improves(to, v.time+l.least) {
			continue
		}
		time := l.steps.Cost(n.at, s)
		if time != path.Blocked {
			c.reach(l, to, visit{v.time + event.Clock(time), n})
		}
	}
}

func (c *combination) change(n node, v visit) {
	if v.from.kit != n.kit {
		return // it has only just changed
	}
	now := c.layers[n.kit].kit
	if now.last() && !c.posts.Get(n.at) {
		return
	}
	for _, k := range c.after(now, n.at) {
		if k.rank != n.kit && !c.used(n, k) {
			c.reach(c.layer(k), n.at, visit{v.time + changing, n})
		}
	}
}

// used reports whether the way to n has already taken k's craft from its berth.
func (c *combination) used(n node, k *kit) bool {
	for ; k.craft >= 0 && n.kit != noKit; n = c.visit(n).from {
		if c.layers[n.kit].craft == k.craft {
			return true
		}
	}
	return false
}

func (c *combination) legs(n node) (legs []sim.Leg) {
	for last := noKit; n.kit != noKit; last, n = n.kit, c.visit(n).from {
		if n.kit != last {
			l := c.layers[n.kit].leg
			l.To = new(c.m.Coord(n.at.Hex(&c.m.Frame)))
			legs = append(legs, l)
		}
	}
	slices.Reverse(legs)
	return legs
}
