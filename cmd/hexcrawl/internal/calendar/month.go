package calendar

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/weather"
)

const (
	cellGap    = 3
	moonSize   = 13
	noteHeight = 15
	// mostColumns is the longest week that is set out as one row.
	mostColumns = 14
)

// month shows the page of the chosen day, as the lists are understood, over that day's notes.
func (g *dialog) month() *ui.Node {
	p := g.almanac.Page(g.day)
	return ui.Column(
		ui.Row(
			ui.IconButton("left", "The month before", func() { g.choose(g.almanac.Page(p.First - 1).First) }).Disabled(p.First <= 1),
			ui.IconButton("right", "The month after", func() { g.choose(p.First + p.Days) }).Disabled(p.First+p.Days > sim.MaxDays),
			ui.Display(p.Title).Grow(),
			ui.Link("Today", func() { g.choose(g.Game.Now().Day) }),
		),
		ui.Scroll(g.grid(p)).Grow().Key(fmt.Sprint(p.First)),
		g.notes(),
	).Gap(8).Grow()
}

func (g *dialog) grid(p weather.Page) *ui.Node {
	const rest = 345
	week := g.almanac.Weekdays()
	if p.Columns > mostColumns {
		p.Columns, p.Blanks, week = 10, 0, nil
	}
	rows := (p.Blanks + p.Days + p.Columns - 1) / p.Columns
	height := min(max((g.box.Height-rest)/float64(rows)-cellGap, 40), 100)
	pinned := map[int][]weather.Note{}
	for _, n := range g.almanac.Notes() {
		pinned[n.Day] = append(pinned[n.Day], n)
	}
	cells := ui.Grid(p.Columns).Gap(cellGap)
	for range p.Blanks {
		cells.Add(ui.Column())
	}
	for i := range p.Days {
		cells.Add(g.cell(p.First+i, i+1, pinned[p.First+i], height))
	}
	heads := ui.Grid(p.Columns, ui.Each(week, func(_ int, name string) *ui.Node {
		return ui.Label(name).Size(11).Color(ui.Dim).Tip(name)
	})).Gap(cellGap)
	return ui.Column(ui.If(len(week) > 0, heads), cells).Gap(cellGap)
}

// cell is the nth day of a page.
func (g *dialog) cell(day, nth int, notes []weather.Note, height float64) *ui.Node {
	if day < 1 || day > sim.MaxDays {
		return ui.Column(ui.Label(fmt.Sprint(nth)).Color(ui.Line)).PadXY(5, 3).Height(height)
	}
	moons := g.almanac.Moons(day)
	number := ui.Label(fmt.Sprint(cmp.Or(g.almanac.Date(day).Day, day)))
	tip := journal.DayName(g.almanac, day)
	cell := ui.Column(ui.Row(number, ui.Canvas(moonSize, func(p *ui.Painter) { drawMoons(p, moons) }).Grow()).Gap(2)).Background(ui.Raised)
	today := g.Game.Now().Day
	switch {
	case day == today:
		number.Bold().Color(ui.Accent)
		cell.Background(ui.Mix(ui.Raised, ui.Accent, 0.25))
		tip += " (today)"
	case day < today:
		number.Color(ui.Dim)
		cell.Background(ui.Backdrop)
	}
	if day == g.day {
		cell.Border(ui.Accent)
	}
	room := max(int(height-24)/noteHeight, 1)
	for i, n := range notes[:min(len(notes), room)] {
		text := n.Text
		if i == room-1 && len(notes) > room {
			text = fmt.Sprintf("+%d  %s", len(notes)-room, text)
		}
		cell.Add(ui.Label(text).Size(11).Color(noteColor(n)))
	}
	if len(moons) > 0 {
		tip += "  ·  " + moons.String()
	}
	return cell.Gap(0).PadXY(5, 3).Radius(4).Height(height).Name(fmt.Sprint("Calendar day ", day)).Tip(tip).OnClick(func() {
		g.clicked = true
		g.choose(day)
	}).Content()
}

func noteColor(n weather.Note) ui.Color {
	switch {
	case n.Secret:
		return ui.Secret
	case n.Deadline:
		return ui.Bad
	}
	return ui.Ink
}

// drawMoons draws as many moons as fit, against the right edge.
func drawMoons(p *ui.Painter, moons weather.Faces) {
	const radius, step = 5, moonSize
	moons = moons[:min(len(moons), int(p.W/step))]
	for i, face := range moons {
		centre := ui.Point{X: p.W - step*(float64(len(moons)-i)-0.5), Y: moonSize / 2}
		p.Circle(centre, radius, ui.Line)
		switch face.Phase {
		case weather.FullMoon:
			p.Circle(centre, radius+1, ui.White)
		case weather.Waxing, weather.Waning:
			drawPartMoon(p, face, centre, radius)
		case weather.NewMoon:
		}
	}
}

// drawPartMoon lights half of a moon, and then widens or narrows that by half an ellipse.
func drawPartMoon(p *ui.Painter, face weather.Face, centre ui.Point, radius float64) {
	const steps = 8
	half := func(width float64) (outline []ui.Point) {
		for i := range steps + 1 {
			sin, cos := math.Sincos(math.Pi * float64(i) / steps)
			outline = append(outline, ui.Point{X: centre.X + width*sin, Y: centre.Y - radius*cos})
		}
		return outline
	}
	side := radius
	if face.Phase == weather.Waning {
		side = -radius
	}
	bulge := math.Cos(2 * math.Pi * face.Round)
	if bulge > 0 {
		back := half(-side * bulge)
		slices.Reverse(back)
		p.Polygon(append(half(side), back...), ui.Dim)
		return
	}
	p.Polygon(half(side), ui.Dim)
	p.Polygon(half(-side*bulge), ui.Line)
}
