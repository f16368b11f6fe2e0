package sim

import (
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
)

// A finder finds routes to goals that keep moving. It has one field, which it uses for
// each in turn, and remembers every step of the routes that it has found.
type finder struct {
	mu    sync.RWMutex
	field *path.Field
	goal  hexmap.Hex
	known map[[2]hexmap.Hex]signpost // by hex and goal
}

// A signpost says how the cheapest route to a goal leaves a hex.
type signpost struct {
	cost path.Cost
	side hexmap.Side
}

// open reports whether there is a step to take.
func (s signpost) open() bool { return s.cost > 0 && s.cost != path.Blocked }

// mostSignposts bounds a finder's memory.
const mostSignposts = 1 << 18

func (e *Engine) finder(by way) *finder {
	all := e.fields
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.finders == nil {
		all.finders = map[way]*finder{}
	}
	if all.finders[by] == nil {
		m := e.world.Map
		all.finders[by] = &finder{field: path.Toward(m, e.costs(by), hexmap.Hex{}), known: map[[2]hexmap.Hex]signpost{}}
	}
	return all.finders[by]
}

func (f *finder) signpost(from, goal hexmap.Hex) signpost {
	key := [2]hexmap.Hex{from, goal}
	f.mu.RLock()
	post, known := f.known[key]
	f.mu.RUnlock()
	if known {
		return post
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.search(from, goal)
	return f.known[key]
}

// search notes a whole route. Each step depends on its own hex and the goal alone, so
// an answer is the same whatever was asked before.
func (f *finder) search(from, goal hexmap.Hex) {
	if len(f.known) > mostSignposts {
		clear(f.known)
	}
	if goal != f.goal {
		f.goal = goal
		f.field.Retarget(goal)
	}
	for at := from; ; {
		side, more := f.field.Next(at, at)
		f.known[[2]hexmap.Hex{at, goal}] = signpost{f.field.Cost(at), side}
		if !more {
			return
		}
		at = at.Neighbor(side)
	}
}
