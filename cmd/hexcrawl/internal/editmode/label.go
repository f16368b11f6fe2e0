package editmode

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
)

type labelTool struct {
	*mode
	chosen int
	style  hexmap.LabelStyle // for the next new one
	text   focus
}

func (t *labelTool) label() (hexmap.Label, bool) {
	if t.chosen < 0 || t.chosen >= len(t.Map().Labels()) {
		return hexmap.Label{}, false
	}
	return t.Map().Labels()[t.chosen], true
}

func (t *labelTool) options() *ui.Node {
	labels := t.Map().Labels()
	return ui.Column(
		t.details(),
		ui.If(len(labels) > 0, ui.Heading("Labels").Margin(12)),
		ui.List(len(labels), 30, func(i int) *ui.Node {
			return ui.Item(ui.Label(labels[i].Text).Grow(), secretMark(labels[i].Secret)).Quiet().Selected(i == t.chosen).OnClick(func() {
				t.chosen = i
				t.CenterOn(labels[i].At)
			})
		}).PadXY(4, 0),
	).Gap(0)
}

// labelPart names one setting of one label, for merging the steps that change it.
func labelPart(what string, i int) string { return fmt.Sprintf("%s of label %d", what, i) }

func secretMark(secret bool) *ui.Node { return ui.If(secret, ui.Icon("lock", 14).Color(ui.Secret)) }

var labelStyles = []string{"Woods and wilds", "Mountain range", "Water", "Plain"}

func (t *labelTool) details() *ui.Node {
	l, ok := t.label()
	if !ok {
		return group("New label", nil, ui.Note("Click the map and type. Click a label to change it, and drag it to move it."))
	}
	i := t.chosen
	set := func(what string) {
		t.amend("change a label", labelPart(what, i), func(c *edit.Change) { c.SetLabel(i, l) })
	}
	slider := func(name, shown string, value *float64, least, most, step float64) *ui.Node {
		return ui.Column(
			ui.Row(aside(name).Grow(), aside(shown)),
			ui.Slider((*value-least)/(most-least), func(share float64) {
				*value = math.Round((least+share*(most-least))/step) / (1 / step)
				set(name)
			}).Name(name),
		).Gap(0)
	}
	l.Size = cmp.Or(l.Size, 1)
	return group("This label", ui.Link("Remove", t.remove),
		t.text.on(ui.Input(l.Text, func(s string) error {
			l.Text = strings.TrimSpace(s)
			if l.Text == "" {
				return errors.New("a label needs some text")
			}
			set("text")
			return nil
		}).Live().Name("Label text")),
		ui.Dropdown(labelStyles, int(l.Style), func(i int) {
			l.Style, t.style = hexmap.LabelStyle(i), hexmap.LabelStyle(i)
			set("style")
		}).Name("Label style"),
		slider("Size", fmt.Sprintf("%.0f%%", 100*l.Size), &l.Size, 0.5, 3, 0.05),
		slider("Angle", fmt.Sprintf("%.0f°", l.Angle), &l.Angle, -90, 90, 5),
		slider("Curve", fmt.Sprintf("%.0f°", l.Curve), &l.Curve, -90, 90, 5),
		secretBox("Secret label", l.Secret, func(on bool) {
			l.Secret = on
			set("secret")
		}),
	).Key(fmt.Sprint(i))
}

func (t *labelTool) remove() {
	_, ok := t.label()
	if ok {
		t.do("remove a label", func(c *edit.Change) { c.RemoveLabel(t.chosen) })
		t.chosen = none
	}
}

func (t *labelTool) hint() string { return "Click to add a label or choose one, and drag to move it" }

func (t *labelTool) middle(l hexmap.Label) hexmap.Point {
	c := t.Map().Center(l.At)
	return hexmap.Point{X: c.X + l.Offset.X, Y: c.Y + l.Offset.Y}
}

func (t *labelTool) dotDrop(l hexmap.Label) float64 { return max(0.5*cmp.Or(l.Size, 1), 10/t.Radius()) }

// under returns the label whose text lies nearest a point, if any is near.
func (t *labelTool) under(p hexmap.Point) int {
	const letterWidth = 0.33 // roughly, in hex radii
	found, least := none, 1.0
	for i, l := range t.Map().Labels() {
		at, size := t.middle(l), cmp.Or(l.Size, 1)
		sin, cos := math.Sincos(l.Angle * math.Pi / 180)
		along, across := (p.X-at.X)*cos+(p.Y-at.Y)*sin, (p.Y-at.Y)*cos-(p.X-at.X)*sin
		along = max(0, math.Abs(along)-size*letterWidth*float64(utf8.RuneCountInString(l.Text))/2)
		miss := math.Hypot(along, across) / (1.4 * t.dotDrop(l))
		if miss < least {
			found, least = i, miss
		}
	}
	return found
}

func (t *labelTool) preview(v *preview) {
	hovered := none
	if t.Hover.OnMap {
		hovered = t.under(t.Hover.At)
		if hovered == none && t.drag == nil {
			v.draw(func(p *ui.Painter) {
				p.Text("Label", t.Hover.Point, ui.Font{Face: ui.Serif, Size: 20, Color: ui.Fade(ui.Backdrop, 0.6), Align: ui.Middle})
			})
		}
	}
	v.draw(func(p *ui.Painter) {
		for i, l := range t.Map().Labels() {
			// The dot hangs below the text, so as not to hide it.
			at, radius, colour := t.ToScreen(t.middle(l)), 2.5, ui.White
			at.Y += t.dotDrop(l) * t.Radius()
			if i == t.chosen || i == hovered {
				radius, colour = 4, ui.Accent
			} else if !p.Bounds().Contains(at) || t.Radius() < tooSmall {
				continue
			}
			p.Circle(at, radius+1.5, ui.Backdrop)
			p.Circle(at, radius, colour)
		}
	})
}

// placed returns l with its middle at p, to a hundredth of a hex so that files
// stay readable.
func (t *labelTool) placed(l hexmap.Label, p hexmap.Point) hexmap.Label {
	l.At = t.Map().HexAt(p)
	c := t.Map().Center(l.At)
	l.Offset = hexmap.Point{X: hundredths(p.X - c.X), Y: hundredths(p.Y - c.Y)}
	return l
}

func hundredths(f float64) float64 { return math.Round(100*f) / 100 }

func (t *labelTool) press(from desk.Pointer) *drag {
	t.reveal(render.Labels)
	c := t.begin("move a label")
	t.chosen = t.under(from.At)
	if t.chosen == none {
		i, ok := c.AddLabel(t.placed(hexmap.Label{Text: "Label", Style: t.style}, from.At))
		if !ok {
			c.Cancel()
			return nil
		}
		// Typing the text is part of adding it.
		t.chosen, c.Name, c.Merge = i, "add a label", labelPart("text", i)
	}
	l, _ := t.label()
	start, fresh := t.middle(l), !c.Empty()
	return &drag{
		change: c,
		move: func(p desk.Pointer) {
			if p.Moved {
				c.SetLabel(t.chosen, t.placed(l, hexmap.Point{X: start.X + p.At.X - from.At.X, Y: start.Y + p.At.Y - from.At.Y}))
			}
		},
		end: func(p desk.Pointer) {
			if fresh || p.Clicks == 2 {
				t.text.ask()
			}
		},
	}
}
