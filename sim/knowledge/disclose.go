package knowledge

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
	"hexcrawl/sim/view"
)

// Disclosed is the kind of a journal line that tells of a secret.
const Disclosed event.Kind = "disclosed"

// withheld is what the map shows openly, but was still secret at the moment reached.
type withheld struct {
	places  map[hexmap.Hex]bool
	roads   map[hexmap.Edge]hexmap.Road // what was known in its place
	labels  map[SecretLabel]bool
	regions map[string]bool
}

// withhold keeps things off the chart, or lets them on to it.
func (c *chart) withhold(s Secrets, secret bool) {
	w := &c.withheld
	for _, at := range s.Places {
		w.places[c.m.Hex(at)] = secret
		c.dirty = append(c.dirty, c.m.Hex(at))
	}
	for _, r := range s.Roads {
		e, found := r.edge(c.m)
		if !found {
			continue
		}
		delete(w.roads, e)
		if secret {
			w.roads[e] = r.Open
		}
		c.dirty = append(c.dirty, c.m.Hex(r.From), c.m.Hex(r.To))
	}
	for _, l := range s.Labels {
		w.labels[l] = secret
	}
	for _, name := range s.Regions {
		w.regions[name] = secret
	}
	c.relettered = true
}

// place returns what is no secret about a hex.
func (c *chart) place(h hexmap.Hex) hexmap.Place {
	if c.withheld.places[h] {
		return hexmap.Place{}
	}
	return public(c.m.Place(h))
}

// road returns the road that the chart shows across a side of a hex. A road runs to
// the side of the last hex that is known.
func (c *chart) road(h hexmap.Hex, s hexmap.Side) hexmap.Road {
	if !c.sure(h) && !c.sure(h.Neighbor(s)) {
		return hexmap.NoRoad
	}
	lesser, secret := c.withheld.roads[h.Edge(s)]
	if secret {
		return lesser
	}
	return c.m.Road(h.Edge(s))
}

// news returns a sentence for each of the things that lies on known ground.
func (s Secrets) news(m *hexmap.Map, known func(hexmap.Hex) bool) (lines []string) {
	learn := func(what string, at hexmap.Coord) {
		lines = append(lines, fmt.Sprintf("They learn of %s, at %v.", what, at))
	}
	for _, at := range s.Places {
		if known(m.Hex(at)) {
			learn(placeWords(m.Place(m.Hex(at))), at)
		}
	}
	for _, r := range s.Roads {
		e, found := r.edge(m)
		ends := those([]hexmap.Coord{r.From, r.To}, func(at hexmap.Coord) bool { return known(m.Hex(at)) })
		if found && len(ends) > 0 {
			learn("a "+names.Words(m.Road(e).String()), ends[0])
			break // its other steps are on the map
		}
	}
	for _, l := range s.Labels {
		if known(m.Hex(l.At)) {
			learn(l.Text, l.At)
		}
	}
	for _, r := range m.Regions() {
		if slices.Contains(s.Regions, r.Name) && slices.ContainsFunc(r.Hexes, known) {
			lines = append(lines, fmt.Sprintf("They learn of %s.", cmp.Or(r.Name, "a region")))
		}
	}
	return lines
}

func placeWords(p hexmap.Place) string {
	switch {
	case p.Name != "":
		return p.Name
	case p.Site != hexmap.NoSite:
		return "a " + names.Words(p.Site.String())
	}
	return "something hidden"
}

// disclose tells the players of secrets, at the moment that the follower has reached.
// The journal so far is first fixed in the words that their map gives it until then.
func (f *follower) disclose(d Disclosure, theirs *hexmap.Map) {
	for n := max(f.fixedAt.Day, 1); n <= d.Day; n++ {
		until := event.FullDay
		if n == d.Day {
			until = d.Time
		}
		entry := f.entry(theirs, n, until)
		f.fixed = append(f.fixed[:n-1], entry)
		if n <= len(f.told) {
			f.told[n-1] = remainder(f.told[n-1], until)
		}
	}
	f.fixedAt = d.Moment
	f.chart.withhold(d.Secrets, false)
	today := &f.fixed[d.Day-1]
	for _, text := range d.news(f.m, func(h hexmap.Hex) bool { return f.chart.sure(h) || f.chart.heard[h] }) {
		today.Lines = append(today.Lines, view.Line{Time: d.Time, Kind: Disclosed, Text: text})
	}
}

// remainder returns what is left after a time of the events that are under way.
func remainder(events []event.Event, t event.Clock) (rest []event.Event) {
	for _, e := range events {
		if e.Until <= t {
			continue
		}
		if e.Move != nil {
			move := *e.Move
			move.Start = e.CutAt(t).Move.End
			e.Move = &move
		}
		e.Time = t
		rest = append(rest, e)
	}
	return rest
}
