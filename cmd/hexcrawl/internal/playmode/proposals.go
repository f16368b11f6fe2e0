package playmode

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/tabletop"
)

// View is the journey, with what the players have put on the map.
func (m *mode) View() desk.View {
	m.KeepSurveyed(m.Map().Clone)
	v := m.journeyView()
	if v.Overlay == nil {
		return v
	}
	seen := m.company.Snapshot
	if m.forPlayers() {
		seen = m.company.table.Of(m.Game.Shown().Band)
	} else {
		v.Overlay.Pins = render.PinsOf(m.Map(), seen.Pins)
	}
	slices.SortStableFunc(seen.Proposals, func(a, b tabletop.Proposal) int { return len(b.Backers) - len(a.Backers) })
	var tags []*ui.Node
	for _, p := range seen.Proposals {
		by := render.ModeOf(p.Route.Way.Mode())
		v.Overlay.Lines = append(v.Overlay.Lines, render.Line{Hexes: p.Route.Hexes, Kind: render.AlternativeLine, Mode: by})
		v.Overlay.Waypoints = append(v.Overlay.Waypoints, render.Waypoint{At: m.Map().Hex(p.Route.To), Mode: by})
		tags = append(tags, m.proposalTag(p))
	}
	for _, point := range seen.Points {
		tags = append(tags, m.pointTag(point))
	}
	v.Cards = append(v.Cards, ui.Group(tags...).Key("proposal tags"), ui.Group(m.companyCard(seen)).Key("company"))
	beneath := v.Paint
	v.Paint = func(p *ui.Painter) {
		if beneath != nil {
			beneath(p)
		}
		m.paintPoints(p, seen.Points)
	}
	return v
}

func backers(p tabletop.Proposal, most int) string {
	return clipped(strings.Join(p.Names(), ", "), most)
}

// proposalTag names a proposal's backers at its goal. The GM accepts it with a click.
func (m *mode) proposalTag(p tabletop.Proposal) *ui.Node {
	at, size := m.At(m.Map().Hex(p.Route.To)), m.Camera.Viewport.Size()
	if at.X < 0 || at.Y < 0 || at.X*m.UI.Scale() > float64(size.X) || at.Y*m.UI.Scale() > float64(size.Y) {
		return nil
	}
	row := ui.Row(ui.Label(backers(p, 24)))
	key := fmt.Sprint("proposal", p.Band.Band, p.Route.To)
	tag := m.Tag(ui.Float(row).PadXY(8, 4).Size(12).Key(key), desk.Tag{Key: key, At: at, Radius: 12})
	if m.forPlayers() {
		return tag
	}
	row.Add(ui.Label("Go").Bold().Color(ui.Accent))
	return tag.Name("Go to " + p.Route.Name).Tip(ui.Sentence(p.Route.Summary)).OnClick(m.do(func() { m.accept(p) }))
}

// companyCard lists for the GM what the players propose, and the rolls that they owe.
func (m *mode) companyCard(seen tabletop.Snapshot) *ui.Node {
	if m.forPlayers() || len(seen.Proposals)+len(seen.Asks) == 0 {
		return nil
	}
	return ui.Float(ui.Scroll(
		ui.If(len(seen.Proposals) > 0, ui.Heading("Proposals")),
		ui.Each(seen.Proposals, m.proposalRow),
		ui.If(len(seen.Asks) > 0, ui.Heading("Asked to roll")),
		ui.Each(seen.Asks, func(_ int, a tabletop.Ask) *ui.Node {
			return ui.Row(
				ui.Label(dotted(a.Roll.Who, fmt.Sprint(a.Roll.For, " ", a.Roll.Dice))).Grow(),
				ui.IconButton("close", "Take the question back", func() { m.company.table.Unask(a.ID) }),
			).Key(a.ID)
		}),
	).Gap(6).MaxHeight(m.UI.Size().Y/3)).PadXY(12, 8).Width(270).Corner(ui.Start, ui.Middle)
}

func (m *mode) proposalRow(_ int, p tabletop.Proposal) *ui.Node {
	title := "To " + p.Route.Name
	if m.Game.Several() {
		title = m.Game.Describe(p.Band).Name + " to " + p.Route.Name
	}
	return ui.Row(
		ui.Column(ui.Label(title), ui.Note(ui.Sentence(p.Route.Summary)), ui.Note(backers(p, 80)).Color(ui.Accent)).Gap(0).Grow(),
		ui.Button("Go", m.do(func() { m.accept(p) })).Primary().Name("Accept"),
		ui.IconButton("close", "Dismiss it", func() { m.company.table.Dismiss(p) }),
	).Gap(4).Key(fmt.Sprint(p.Band.Band, p.Route.To))
}

func (m *mode) accept(p tabletop.Proposal) {
	m.UI.Warn(m.act(game.TheEnd, func() error { return m.company.table.Accept(m.Game, p) }))
	m.chooseWay(sim.Leg{})
}

// pointed returns where a player's pointing shows. A spot out of view shows at the edge.
func (m *mode) pointed(point tabletop.Point) ui.Point {
	at := m.ToScreen(point.At)
	size := m.Camera.Viewport.Size()
	scale := m.UI.Scale()
	return ui.Point{X: min(max(at.X, 0), float64(size.X)/scale), Y: min(max(at.Y, 0), float64(size.Y)/scale)}
}

func (m *mode) pointTag(point tabletop.Point) *ui.Node {
	name := ui.Float(ui.Label(clipped(point.Who, 16))).PadXY(10, 2).Size(13).Radius(11)
	return m.Tag(name, desk.Tag{Key: "point " + point.Who, At: m.pointed(point), Radius: 42, Toward: ui.Point{Y: -1}})
}

// paintPoints draws rings that close in.
func (m *mode) paintPoints(p *ui.Painter, points []tabletop.Point) {
	const beat = 900 * time.Millisecond
	for _, point := range points {
		at := m.pointed(point)
		phase := float64(time.Since(point.Since)%beat) / float64(beat)
		for _, r := range []float64{11, 40 - 24*phase} {
			p.Outline(ui.Rect{X: at.X - r - 1.5, Y: at.Y - r - 1.5, W: 2*r + 3, H: 2*r + 3}, r+1.5, 6, ui.White)
			p.Outline(ui.Rect{X: at.X - r, Y: at.Y - r, W: 2 * r, H: 2 * r}, r, 3, ui.Route)
		}
		m.UI.RedrawAt(time.Now().Add(time.Second / 30))
	}
}
