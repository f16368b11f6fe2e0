package planmode

import (
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/plan"
)

const (
	mostBars   = 18
	axisHeight = 16
	markHeight = 14
	widestBar  = 40
)

// A chart draws the arrival days.
type chart struct {
	bars       []plan.Bar
	half, most int // the days by which half and nine in ten have arrived
	deadline   int // or 0
	colour     ui.Color
}

func newChart(o *plan.Odds, d *draft) chart {
	deadline, _ := d.engine.World().Almanac.Deadline(o.From)
	return chart{o.Histogram(mostBars), o.Percentile(50), o.Percentile(90), deadline.Day, ui.Accent}
}

func (m *mode) histogram(o *plan.Odds, d *draft, height float64) *ui.Node {
	c := newChart(o, d)
	if len(c.bars) == 0 {
		return nil
	}
	// Each bar has a clear button over it, for its tip and its click.
	buttons := ui.Row().Gap(0).Top()
	for _, b := range c.bars {
		button := ui.Column().Grow().Name("Arrivals on day " + b.Days())
		if b.Runs > 0 {
			button.OnClick(func() { m.watchRun(d, b.Seed) }).Tip(fmt.Sprintf("Day %s: %s Click to watch one.", b.Days(), margin(b.Chance)))
		}
		buttons.Add(button)
	}
	return ui.Stack(ui.Canvas(height, c.draw), buttons).Height(height)
}

func (c chart) draw(p *ui.Painter) {
	tallest, slot, floor := 1, p.W/float64(len(c.bars)), p.H-axisHeight
	for _, b := range c.bars {
		tallest = max(tallest, b.Runs)
	}
	for i, b := range c.bars {
		colour := c.colour
		if b.First > c.most {
			colour = ui.Mix(ui.Raised, ui.Dim, 0.5)
		} else if b.First > c.half {
			colour = ui.Mix(ui.Raised, c.colour, 0.65)
		}
		middle, w := (float64(i)+0.5)*slot, min(slot-2, widestBar)
		h := (floor - markHeight) * float64(b.Runs) / float64(tallest)
		if b.Runs > 0 {
			p.Fill(ui.Rect{X: middle - w/2, Y: floor - max(h, 1.5), W: w, H: max(h, 1.5)}, 1.5, colour)
		}
	}
	p.Line(ui.Point{Y: floor}, ui.Point{X: p.W, Y: floor}, 1, ui.Line)
	c.axis(p, slot, floor)
	c.marks(p, slot, floor)
}

// axis numbers as many bars as have room, counting back from the last.
func (c chart) axis(p *ui.Painter, slot, floor float64) {
	font, last, free := ui.Font{Size: 11, Color: ui.Dim}, len(c.bars)-1, p.W+2
	digits := len(fmt.Sprint(c.bars[last].First))
	for i := last; i >= 0; i -= 1 + int((float64(digits)*font.Width("0")+2)/slot) {
		b := c.bars[i]
		label := fmt.Sprint(b.First)
		if i == last && b.Last-b.First > c.bars[0].Last-c.bars[0].First {
			label += "+"
		}
		w := font.Width(label)
		left := min((float64(i)+0.5)*slot-w/2, p.W-w)
		if left+w+2 <= free {
			p.Text(label, ui.Point{X: left, Y: floor + 9}, font)
			free = left
		}
	}
}

// marks draws a line after each day that matters, and names those that have room.
func (c chart) marks(p *ui.Painter, slot, floor float64) {
	var taken []ui.Rect
	for _, mark := range []struct {
		day    int
		name   string
		colour ui.Color
	}{{c.deadline, "due", ui.Good}, {c.half, "half", ui.Ink}, {c.most, "9 in 10", ui.Ink}} {
		x, ok := c.after(mark.day, slot)
		if !ok || len(c.bars) == 1 {
			continue
		}
		for y := 2.0; y < floor; y += 6 {
			p.Line(ui.Point{X: x, Y: y}, ui.Point{X: x, Y: min(y+3, floor)}, 1, ui.Fade(mark.colour, 0.7))
		}
		font := ui.Font{Size: 11, Color: mark.colour}
		w := font.Width(mark.name)
		for _, left := range []float64{x + 4, x - 4 - w} {
			free := left >= 0 && left+w <= p.W
			for _, t := range taken {
				free = free && (left > t.X+t.W+3 || left+w+3 < t.X)
			}
			if free {
				p.Text(mark.name, ui.Point{X: left, Y: 6}, font)
				taken = append(taken, ui.Rect{X: left, W: w})
				break
			}
		}
	}
}

// after returns where on the axis a day ends.
func (c chart) after(day int, slot float64) (float64, bool) {
	for i, b := range c.bars {
		if b.First <= day && day <= b.Last {
			return (float64(i)+float64(day-b.First+1)/float64(b.Last-b.First+1))*slot - 0.5, true
		}
	}
	return 0, false
}
