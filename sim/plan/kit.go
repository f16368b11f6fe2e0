package plan

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
)

// A kit is a way of travelling, with the craft and the mounts that it takes.
type kit struct {
	sim.Pricing
	leg   sim.Leg
	craft int // its index in the state, or -1
	state sim.State
	rank  rank

	onward []*kit // what it can change to on any land, once that is known
}

// last reports whether the kit is known to lead to no other, but at a post.
func (k *kit) last() bool { return len(k.onward) == 1 && k.onward[0] == k }

// A rank numbers kits from 1, in the order that they are found.
type rank uint8

const noKit rank = 0

// kits finds the kits that a party can change between, by asking the engine.
type kits struct {
	e      *sim.Engine
	m      *hexmap.Map
	from   sim.State
	posts  path.Table[bool] // where a mount waits or a craft may be boarded
	posted bool
	known  map[string]*kit
}

// mostKits bounds a search for a party that has left things all over the map.
const mostKits = 48

func newKits(e *sim.Engine, from sim.State) *kits {
	hexes := e.Setup().Map
	k := &kits{e: e, m: hexes, from: from, posts: path.NewTable[bool](&hexes.Frame), known: map[string]*kit{}}
	for _, c := range from.Craft {
		for h := range k.m.Hex(c.At).Within(1) {
			k.post(h)
		}
	}
	for _, m := range from.Party.Mounts {
		if m.LeftAt != nil {
			k.post(k.m.Hex(*m.LeftAt))
		}
	}
	return k
}

func (k *kits) post(h hexmap.Hex) {
	at, inside := path.SpotOf(&k.m.Frame, h)
	if inside {
		*k.posts.At(at), k.posted = true, true
	}
}

// unrivalled returns the kit in which the party sets out, if no change on any route
// could gain anything: it has nothing to pick up, and no other is better on any step.
func (k *kits) unrivalled() (best *kit) {
	here := k.from.Position.At()
	start, _ := path.SpotOf(&k.m.Frame, k.m.Hex(here))
	if k.posted || !k.m.Land(k.m.Hex(here)) {
		return nil
	}
	all := k.at(k.from, here)
	for _, other := range all {
		if best == nil || other.Outpaces(best.Pricing) {
			best = other
		}
	}
	for i := 0; i < len(all); i++ {
		if !best.Outpaces(all[i].Pricing) && !best.Matches(all[i].Pricing) {
			return nil
		}
		for _, next := range k.after(all[i], start) {
			if !slices.Contains(all, next) {
				all = append(all, next)
			}
		}
	}
	return best
}

// after returns the kits that a party in one can change to in a hex.
func (k *kits) after(now *kit, at path.Spot) []*kit {
	h := at.Hex(&k.m.Frame)
	switch {
	case !k.m.Land(h):
		return nil
	case k.posts.Get(at):
		return k.at(k.ashore(now.state), k.m.Coord(h))
	case now.onward == nil:
		now.onward = k.at(k.ashore(now.state), k.m.Coord(h))
	}
	return now.onward
}

// ashore returns a state in which what the search has used or left is gone.
func (k *kits) ashore(s sim.State) sim.State {
	s = s.Clone()
	for i := range s.Craft {
		c := &s.Craft[i]
		c.Sunk, c.InUse = c.Sunk || c.InUse, false
	}
	return s
}

// at returns the kits that a party can take up in a hex.
func (k *kits) at(s sim.State, here hexmap.Coord) (all []*kit) {
	s.Position = sim.Centre(here)
	for _, l := range k.choices(s) {
		ready, err := k.e.Outfit(s, l)
		if err != nil {
			continue
		}
		craft := slices.IndexFunc(ready.Craft, func(c sim.Craft) bool { return c.InUse })
		hired := craft >= len(s.Craft)
		if hired || ready.By != l.By {
			continue
		}
		found := k.find(s, ready, l, craft)
		if found != nil {
			all = append(all, found)
		}
	}
	return all
}

// choices lists the ways of travelling that need nothing hired.
func (k *kits) choices(s sim.State) (legs []sim.Leg) {
	rules := k.e.Setup().Rules
	for _, by := range sim.Modes() {
		if len(sim.VesselsOf(by, rules)) == 0 {
			legs = append(legs, sim.Leg{By: by})
		}
	}
	for _, c := range s.Craft {
		l := sim.Leg{By: sim.ModeOf(c.Kind, rules)}
		if sim.TraitsOf(l.By).Medium == sim.Water {
			l.Vessel = c.Kind
		}
		if !c.Sunk && (c.Theirs() || c.InUse) {
			legs = append(legs, l)
		}
	}
	return legs
}

// find returns the one kit for a leg and the company that it travels in.
func (k *kits) find(before, ready sim.State, l sim.Leg, craft int) *kit {
	key := fmt.Sprint(l.By, craft)
	for i := range ready.Party.Mounts {
		m := &ready.Party.Mounts[i]
		// A mount that is left on the way is not gone back for.
		m.Dead = m.Dead || before.Party.Mount(m.Name).Present() && !m.Present()
		key += fmt.Sprint(m.Dead, m.Present())
	}
	if k.known[key] == nil && len(k.known) < mostKits {
		pricing, err := k.e.Price(before, l)
		if err == nil && pricing.Pace.Result.Positive() {
			k.known[key] = &kit{Pricing: pricing, leg: l, craft: craft, state: ready, rank: rank(len(k.known) + 1)}
		}
	}
	return k.known[key]
}
