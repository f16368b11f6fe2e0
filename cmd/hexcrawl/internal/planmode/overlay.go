package planmode

import (
	"errors"
	"image/color"
	"maps"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// overlay returns what is drawn over the map, but for what the cards add.
func (m *mode) overlay(c *course) *render.Overlay {
	o := &render.Overlay{}
	known := m.knownMap()
	if known != nil {
		o.Seen = known.Has
	}
	m.shade(o, c)
	if c == nil || m.Doc.Party == nil {
		return o
	}
	o.Lines, o.Nights = slices.Clone(c.overlay.Lines), m.thinned(c.overlay.Nights)
	o.Waypoints, o.Tokens = slices.Clone(c.overlay.Waypoints), render.LeftBehind(c.draft.engine.World(), &c.draft.from)
	m.markRefusal(o, c)
	for i, w := range o.Waypoints {
		o.Waypoints[i].Active = m.Hover.OnMap && m.Hover.Hex == w.At
	}
	o.Tokens = append(o.Tokens, m.legTokens(c)...)
	m.markChosen(o, c)
	m.drawBands(o, c)
	return o
}

// thinned keeps few enough nights to leave the route in sight from far out.
func (m *mode) thinned(nights []render.Night) []render.Night {
	every := 1 + int(6/m.Radius())
	return slices.DeleteFunc(slices.Clone(nights), func(n render.Night) bool { return n.Day%every != 0 })
}

// legTokens marks the party, and each place where it changes its way of travelling.
func (m *mode) legTokens(c *course) []render.Token {
	hexes, from := c.draft.setup.Map, &c.draft.from
	party := render.Token{At: render.SpotOf(hexes, from.Position), Mode: render.ModeOf(from.By)}
	named := m.now.among != nil && !m.folded() || m.now.who.Band != ""
	if named {
		own := render.BandToken(m.Game, m.Game.Describe(c.draft.who))
		party.Colour, party.Name, party.Caption = own.Colour, own.Name, own.Caption
	}
	if len(c.overlay.Tokens) == 0 {
		return []render.Token{party}
	}
	tokens := slices.Clone(c.overlay.Tokens)
	if c.draft.begun || named {
		return append(tokens[1:], party)
	}
	return tokens
}

// markRefusal outlines the hex that stops a leg, and flags the goals beyond it.
func (m *mode) markRefusal(o *render.Overlay, c *course) {
	if c.refusal == nil {
		return
	}
	markStop(o, m.Map(), c.refusal)
	for _, l := range c.draft.legs[len(c.Routes):] {
		for n, at := range plan.Points(l) {
			o.Waypoints = append(o.Waypoints, render.Waypoint{At: m.Map().Hex(at), Mode: render.ModeOf(l.By), Goal: n == len(l.Via)})
		}
	}
}

func markStop(o *render.Overlay, m *hexmap.Map, err error) {
	stop, refused := errors.AsType[*sim.Refusal](err)
	if refused && stop.NoRoute() {
		o.Highlights = append(o.Highlights, render.Highlight{Hexes: []hexmap.Hex{m.Hex(stop.At)}, Colour: ui.Route, Fill: ui.Fade(ui.Route, 0.35)})
	}
}

// markChosen lights the hexes of the day under the pointer, or of the open leg.
func (m *mode) markChosen(o *render.Overlay, c *course) {
	var coords []hexmap.Coord
	i := slices.IndexFunc(c.Journey, func(d *sim.Day) bool { return d.Number == m.pointed })
	if i >= 0 {
		for _, e := range c.Journey[i].Events {
			coords = append(coords, e.At)
		}
	} else if m.chosen != none && m.chosen < len(c.Routes) {
		coords = c.Routes[m.chosen].Hexes
	}
	lit := render.Highlight{Fill: ui.Fade(ui.White, 0.25)}
	for _, at := range slices.Compact(slices.Clone(coords)) {
		lit.Hexes = append(lit.Hexes, m.Map().Hex(at))
	}
	if len(lit.Hexes) > 0 {
		o.Highlights = append(o.Highlights, lit)
	}
}

// faintest leaves bare the hexes with so many times fewer nights than the worst.
const faintest = 100

// shade tints the reach, or else where lost parties spend their nights, or else where a band is met.
func (m *mode) shade(o *render.Overlay, c *course) {
	r := m.shownReach(c)
	if r != nil {
		o.Contours, o.Tint = true, func(h hexmap.Hex) color.NRGBA {
			day := r.Day(h)
			if day > 0 {
				return render.ReachTint(day, r.Days)
			}
			return color.NRGBA{}
		}
		return
	}
	odds := m.shownOdds()
	met := m.shadedMet()
	if met != nil {
		o.Tint = m.heat(met.Places)
	}
	if !m.astray || odds == nil || len(odds.Astray) == 0 || len(m.now.legs) == 0 {
		return
	}
	o.Tint = m.heat(odds.Astray)
}

// heat shades hexes by some counts, of which there is at least one.
func (m *mode) heat(counts map[hexmap.Coord]int) func(hexmap.Hex) color.NRGBA {
	most := slices.Max(slices.Collect(maps.Values(counts)))
	return func(h hexmap.Hex) color.NRGBA {
		n := counts[m.Map().Coord(h)]
		if n*faintest > most {
			return render.HeatTint(float64(n) / float64(most))
		}
		return color.NRGBA{}
	}
}
