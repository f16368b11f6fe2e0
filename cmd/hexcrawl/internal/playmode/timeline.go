package playmode

import (
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/world"
)

const (
	transportWidth = 206
	dayWidth       = 68 // at least
	dayGap         = 4
)

func (m *mode) timeline() *ui.Node {
	count := max(int(m.UI.Size().X-ui.PanelWidth-transportWidth-3*ui.Padding)/(dayWidth+dayGap), 3)
	day := m.Game.Now().Day
	if !m.UI.Dragging() && (day <= m.first || day > m.first+count-3) {
		m.first = max(day-count/2, 1)
	}
	days := ui.Row(m.transport(), ui.Column(m.dayStrip(count), m.scrubber(count)).Gap(2).Grow()).
		Top().Gap(ui.Padding).PadXY(ui.Padding, 8).Height(110)
	return ui.Column(days, ui.Group(m.lanes(count)).Content()).Gap(0)
}

func (m *mode) transport() *ui.Node {
	stuck := m.Game.Over() || m.Game.Pending() != nil
	play := ui.IconButton("play", "Play (Space)", m.toggle).Name("Play on")
	if m.run.goal != 0 {
		play = ui.IconButton("pause", "Pause (Space)", m.toggle).Name("Pause")
	}
	step := func(label, name, key string, do func()) *ui.Node {
		return ui.Button(label, do).Name(name).Tip(name+" ("+key+"); again to skip the animation").
			PadXY(0, 0).Size(12).Height(26).Grow().Disabled(stuck)
	}
	var labels []string
	for _, s := range speeds {
		labels = append(labels, fmt.Sprintf("%d×", int(s)))
	}
	return ui.Column(
		ui.Row(
			ui.IconButton("back", "Look back to dawn (B)", m.do(m.lookBack)).Grow(),
			play.Primary().Grow().Disabled(stuck),
			ui.IconButton("step", "Skip the animation (S)", m.skip).Grow().Disabled(m.run.goal == 0),
		).Gap(4),
		ui.Row(
			step("Hex", "Next hex", "N", func() { m.start(game.NextHex) }),
			step("Day", "Next day", "D", func() { m.start(game.NextDay) }),
			step("Event", "Until something happens", "U", m.untilSomething),
		).Gap(4),
		ui.Segmented(labels, m.speed, ui.Set(&m.speed)).Height(28).Size(12).Name("Speed of play"),
	).Gap(4).Width(transportWidth)
}

func (m *mode) dayStrip(count int) *ui.Node {
	strip := ui.Row().Gap(dayGap).Content()
	almanac := m.Game.Engine().World().Almanac
	for day := m.first; day < m.first+count; day++ {
		w, tip := m.weatherOn(day), ""
		cell := ui.Column().Gap(2).PadXY(0, 6).Radius(6).Height(56).Grow().Background(ui.Raised)
		label := ui.Label(fmt.Sprint("Day ", day)).Size(12).Align(ui.Middle)
		for _, n := range almanac.Notes() {
			if n.Day == day {
				tip += "\n" + n.Text
				label.Color(ui.Accent)
			}
		}
		switch {
		case day == m.Game.Now().Day:
			cell.Border(ui.Accent)
			label.Bold()
		case day > len(m.Game.Days()):
			cell.Background(ui.Panel).Border(ui.Line).Color(ui.Dim)
		}
		strip.Add(cell.Add(label, ui.Icon(render.WeatherIcon(w), 26).Align(ui.Middle)).
			Tip(journal.Heading(almanac, day) + ": " + m.skyWords(w) + tip).OnClick(m.do(func() { m.UI.Menu(m.dayMenu(day)...) })))
	}
	return strip
}

func (m *mode) dayMenu(day int) []ui.MenuItem {
	look, back := ui.MenuItem{Label: "Look at its dawn"}, ui.MenuItem{Label: "Undo to its dawn"}
	if day <= len(m.Game.Days()) {
		look.Do, back.Do = func() { m.seek(world.Moment{Day: day}) }, func() { m.backTo(day) }
	}
	set, note := ui.MenuItem{Label: "Set its weather…"}, ui.MenuItem{Label: "Pin a note or deadline…"}
	if day == m.Game.Now().Day || day > len(m.Game.Days()) {
		set.Do = func() { m.askWeather(day) }
	}
	if day >= m.Game.FirstOpenDay() {
		note.Do = func() { m.askNote(day) }
	}
	return []ui.MenuItem{look, back, {}, set, note}
}

// A scale places the moments of a journey along the scrubber. A day's travel
// takes most of its width, and its night the rest.
type scale struct {
	days  sim.Journey
	first int
	cell  float64
	dusk  event.Clock
}

const daylight = 0.85

func (s scale) duskOn(day int) event.Clock {
	if day > len(s.days) {
		return s.dusk
	}
	return min(max(s.dusk, s.days[day-1].Time()), event.FullDay-1)
}

func (s scale) x(at world.Moment) float64 {
	dusk := s.duskOn(at.Day)
	part := daylight * float64(at.Time) / float64(dusk)
	if at.Time > dusk {
		part = daylight + (1-daylight)*float64(at.Time-dusk)/float64(event.FullDay-dusk)
	}
	return (float64(at.Day-s.first) + part) * s.cell
}

func (s scale) moment(x float64) world.Moment {
	cells := max(x/s.cell, 0)
	at := world.Moment{Day: s.first + int(cells)}
	part, dusk := cells-float64(int(cells)), s.duskOn(at.Day)
	at.Time = event.Clock(part / daylight * float64(dusk))
	if part > daylight {
		at.Time = dusk + event.Clock((part-daylight)/(1-daylight)*float64(event.FullDay-dusk))
	}
	at.Time -= at.Time % (10 * event.Minute)
	return at
}

func (m *mode) scale(width float64, count int) scale {
	return scale{m.Game.Days(), m.first, width / float64(count), m.Game.Engine().World().DayLength()}
}

func (m *mode) scrubber(count int) *ui.Node {
	return ui.Canvas(36, func(p *ui.Painter) { m.paintScrubber(p, m.scale(p.W, count), count) }).Name("Timeline").
		OnPointer(func(p ui.Pointer) {
			if p.Kind == ui.Press || p.Kind == ui.Drag {
				m.do(func() { m.seek(m.scale(p.Size.X, count).moment(min(p.X, p.Size.X-1))) })()
			}
		})
}

func (m *mode) paintScrubber(p *ui.Painter, s scale, count int) {
	const y = 10
	head, written := s.x(m.Game.Now()), -8.0
	caption := func(x float64, text string, c ui.Color) {
		font := ui.Font{Size: 11, Color: c}
		if x >= written+8 && x+font.Width(text) < p.W {
			p.Text(text, ui.Point{X: x, Y: y + 17}, font)
			written = x + font.Width(text)
		}
	}
	p.Fill(ui.Rect{Y: y - 2.5, W: p.W, H: 5}, 2.5, ui.Line)
	last := min(len(s.days), m.first+count-1)
	from, lost := 0.0, m.first <= last && s.days[m.first-1].Dawn.Lost != nil
	stretch := func(to float64) {
		text, c := "on course", ui.Good
		if lost {
			text, c = "lost", ui.Bad
		}
		p.Fill(ui.Rect{X: from, Y: y - 2.5, W: to - from, H: 5}, 0, ui.Mix(c, ui.Line, 0.7))
		if from < head {
			p.Fill(ui.Rect{X: from, Y: y - 2.5, W: min(to, head) - from, H: 5}, 0, c)
		}
		// A caption that overran its stretch would lie under the other colour.
		fits := to-from >= ui.Font{Size: 11}.Width(text) || to >= head
		if from < head && fits {
			caption(from, text, c)
		}
		from = to
	}
	end := max(head, s.x(world.Moment{Day: len(s.days)}))
	for day := m.first; day <= last; day++ {
		for _, e := range s.days[day-1].Events {
			x := s.x(world.Moment{Day: day, Time: e.Time})
			if (e.Kind == event.GotLost || e.Kind == event.Found) && x <= end {
				stretch(x)
				lost = e.Kind == event.GotLost
			}
		}
	}
	stretch(min(end, p.W))
	caption(s.x(world.Moment{Day: len(s.days) + 1}), "forecast", ui.Dim)
	m.paintEvenings(p, s, count)
	p.Circle(ui.Point{X: min(max(head, 7), p.W-7), Y: y}, 7, ui.Ink)
}
