package planmode

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

const cardWidth = 330

// hoverCard explains the hex under the pointer, and draws the way on to it.
func (m *mode) hoverCard(c *course, o *render.Overlay) *ui.Node {
	h, hexes := m.Hover.Hex, m.Map()
	if !m.Hover.OnMap || !hexes.Has(h) || m.UI.Modal() || m.UI.Dragging() && m.drag == nil {
		return nil
	}
	o.Highlights = append(o.Highlights, render.Highlight{Hexes: []hexmap.Hex{h}})
	if m.drag != nil && m.drag.draft != nil {
		return m.dragCard(c, h)
	}
	day := 0
	if c != nil {
		day = c.DayAt(hexes.Coord(h))
	}
	cost := m.now.engine.Explain(h, weather.Fair())
	lines, marks := len(o.Lines), len(o.Highlights)
	card := ui.Float(m.hexHeading(h, day, cost), ui.Rule(), m.arithmetic(h, cost), m.forecastCost(c, h, day, cost), m.onward(h, o))
	return m.pinned(card, h, o.Lines[lines:], o.Highlights[marks:]).Width(cardWidth).Size(12).Key("hover")
}

// pinned sets a card by a hex, off the way to it and off any hex that stops it.
func (m *mode) pinned(card *ui.Node, h hexmap.Hex, way []render.Line, stops []render.Highlight) *ui.Node {
	var points []ui.Point
	for _, l := range way {
		for _, step := range l.Hexes {
			points = append(points, m.At(step))
		}
	}
	for _, stop := range stops {
		points = append(points, m.At(stop.Hexes[0]))
	}
	return m.Tag(card, desk.Tag{Key: "hover", At: m.At(h), Radius: m.Radius(), Avoid: points, Passing: true})
}

func (m *mode) hexHeading(h hexmap.Hex, day int, cost sim.HexCost) *ui.Node {
	hexes := m.Map()
	ground, place := hexes.Legend().Title(hexes.Terrain(h)), hexes.Place(h)
	detail := "Hex " + hexes.NumberOf(h)
	if day > 0 {
		detail += fmt.Sprint(" · day ", day)
	}
	r := m.reach.bands.value.Reach
	if m.reach.on && r != nil && r.Day(h) > 0 {
		detail += " · within " + count(r.Day(h), "day")
	}
	row := ui.Row(m.Swatch(hexes.Terrain(h), 34), ui.Lines(cmp.Or(place.Name, ground), detail).Size(14))
	sum, units := cmp.Or(cost.RoadCost, cost.Cost), hexes.Units()
	if sum != nil && unit.Measure(sum.Unit) == unit.PointsPerKm {
		row.Add(ui.Label(fmt.Sprint(sum.Shown(units).Result, units.Reword(" per km"))).Bold().Size(15).Color(ui.Accent))
	}
	return row.Gap(10)
}

func (m *mode) arithmetic(h hexmap.Hex, cost sim.HexCost) *ui.Node {
	hexes := m.Map()
	cell, lines := hexes.Cell(h), ui.Column().Gap(3)
	tolls := m.now.engine.World().System.Barriers
	if cost.RoadCost != nil {
		lines.Add(term("On the "+names.Words(cost.Road.String()), m.worked(cost.RoadCost)), term("Off it", m.worked(cost.Cost)))
	} else if cost.Cost != nil {
		lines.Add(term("Cost", m.worked(cost.Cost)))
	}
	switch {
	case hexes.Base(h) == hexmap.Sea && !hexes.Coastal(h):
		lines.Add(term("Open sea", "ships only, and no anchorage"))
	case hexes.Water(h):
		lines.Add(term("Water", "boats and ships, in sight of land"))
	case cell.HasRiver() && !cell.Bridge() && tolls:
		lines.Add(term("River", fmt.Sprint("fording adds ", m.Doc.Rules.Barrier[hexmap.RiverBarrier], " off a road")))
	}
	for s := range hexmap.Sides {
		b := cell.Barrier(s)
		if b.Kind != hexmap.NoBarrier {
			toll := fmt.Sprint("crossing adds ", m.Doc.Rules.Barrier[b.Kind])
			if !tolls {
				toll = "costs nothing to cross"
			}
			if b.Impassable {
				toll = "impassable"
			}
			lines.Add(term(ui.Words(b.Kind.String()), fmt.Sprintf("to the %v: %s", hexes.Bearing(s), toll)))
		}
	}
	hazard := hexes.Place(h).Hazard
	if hazard != hexmap.NoHazard {
		lines.Add(term("Hazard", names.Words(hazard.String())).Color(ui.Bad))
	}
	return lines.Add(term("Getting lost", strings.Replace(m.worked(cost.Lost), " in 100", "%", 1)))
}

// forecastCost adds the cost in the weather that the party will meet there.
func (m *mode) forecastCost(c *course, h hexmap.Hex, day int, fair sim.HexCost) *ui.Node {
	if day == 0 {
		return nil
	}
	cost := m.now.engine.Explain(h, c.forecast[day-c.Days[0].Number])
	sum := cmp.Or(cost.RoadCost, cost.Cost)
	if sum == nil || sum.Result == cmp.Or(fair.RoadCost, fair.Cost).Result {
		return nil
	}
	return term("Forecast", m.worked(sum)).Color(ui.Water)
}

// onward says what a click would add, and draws it.
func (m *mode) onward(h hexmap.Hex, o *render.Overlay) *ui.Node {
	c := m.current()
	if m.Doc.Party == nil {
		return ui.Group(ui.Rule(), ui.Label("Click to start the party here").Color(ui.Accent))
	}
	g, ok := m.gripAt(h)
	if c == nil || c.refusal != nil || ok && !m.apart && (g.Handle || m.chosen != none) ||
		c.Last.Position == sim.Centre(m.Map().Coord(h)) {
		return nil
	}
	way, err := m.offered(c, h)
	switch {
	case err != nil:
		markStop(o, m.Map(), err)
		return ui.Group(ui.Rule(), ui.Text(ui.Sentence(err.Error())).Color(ui.Bad))
	case way == nil:
		return nil
	}
	o.Lines = append(o.Lines, way.lines...)
	from := "From " + m.Map().Describe(c.Last.Position.At()) + " " + strings.Join(way.how, ", then ")
	return ui.Group(ui.Rule(), ui.Row(ui.Text(from).Grow(),
		ui.Label(m.Map().Units().Format(way.length)+" · "+way.time).Bold().Size(13)), m.glanceRows(c, h))
}

func (m *mode) dragCard(c *course, h hexmap.Hex) *ui.Node {
	switch {
	case c == nil:
		return nil
	case c.refusal != nil:
		return m.Card(h, ui.Text(ui.Sentence(c.refusal.Error())).Color(ui.Bad)).Width(cardWidth).Size(12).Key("drag")
	}
	return m.Card(h, ui.Label(m.distance(c.Length)+" · "+count(len(c.Days), "day")).Bold()).Key("drag")
}

// term is a line of a card that explains something, or nil if there is no text.
func term(name, text string) *ui.Node {
	if text == "" {
		return nil
	}
	return ui.Row(ui.Column(ui.Label(name).Color(ui.Dim)).Width(76), ui.Text(text).Grow()).Top().Gap(4)
}

// worked writes arithmetic, leaving out a result that only repeats its one term.
func (m *mode) worked(s *event.Sum) string {
	s = s.Shown(m.Map().Units())
	text := s.String()
	if s != nil && len(s.Terms) == 1 {
		text = strings.TrimSuffix(fmt.Sprintf("%v %s (%s)", s.Result, s.Unit, s.Terms[0].Label), " ()")
	}
	if s != nil && s.Result == unit.One {
		text = strings.Replace(text, "1 points", "1 point", 1)
	}
	return text
}
