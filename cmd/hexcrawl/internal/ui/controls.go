package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Button is a push button; see [Node.Primary], [Node.Quiet] and [Node.Icon].
func Button(label string, click func()) *Node {
	n := (&Node{text: label, minHeight: controlHeight}).PadXY(12, 0).Radius(corner).Face(Medium).OnClick(click)
	n.prepare = func(n *Node) {
		switch {
		case n.primary || n.selected && !n.quiet:
			n.Background(Accent).Color(Backdrop).Bold().hover = Fade(White, 0.2)
		case n.selected:
			n.Background(Line).Color(Ink).Bold()
		case !n.quiet:
			n.background = cmp.Or(n.background, Mix(Raised, Line, 0.3))
		}
	}
	iconWidth := func() float64 {
		if n.icon == "" {
			return 0
		}
		return 16 + min(7, 7*float64(len(label)))
	}
	n.content = func(float64) Point { return Point{iconWidth() + n.font.Width(label), n.font.lineHeight()} }
	n.draw = func(p *Painter) {
		f := n.font
		f.Align = Start
		s := f.fit(label, p.W-iconWidth()-min(4, 2*n.pad.x))
		x := (p.W - iconWidth() - f.Width(s)) / 2
		if n.icon != "" {
			box := Rect{x, 0, 16, p.H}
			if strings.Contains(n.icon, ".") { // the map's glyphs have a wide margin
				box = box.Inset(-4)
			}
			p.Icon(n.icon, box, f.Color)
		}
		p.Text(s, Point{x + iconWidth(), p.H / 2}, f)
	}
	return n
}

// IconButton is a square button whose tooltip says what it does.
func IconButton(icon, tip string, click func()) *Node {
	return Button("", click).Icon(icon).Tip(tip).Pad(0).Width(controlHeight)
}

// Link is accent-coloured text that can be clicked.
func Link(label string, click func()) *Node {
	n := Label(label).Face(Medium).Color(Accent).OnClick(click).Align(Start)
	n.hover = Color{A: 1}
	n.prepare = func(n *Node) {
		if n.hovered() {
			n.Color(Mix(n.font.Color, White, 0.45))
		}
	}
	return n
}

// Segmented is a choice among a few labels, side by side.
func Segmented(labels []string, chosen int, choose func(int)) *Node {
	n := Grid(len(labels)).Gap(2).Pad(3).Background(Backdrop).Border(Line).Radius(corner + 1)
	n.offer = offer{items: choices(labels, chosen, choose), choice: true}
	n.prepare = func(n *Node) {
		for i, label := range labels {
			b := Button(label, func() { choose(i) }).PadXY(9, 0).Radius(corner - 1).Color(Dim).Selected(i == chosen)
			b.quiet, b.minHeight = !n.primary || i != chosen, max(controlHeight, n.height)-6
			n.Add(b)
		}
	}
	return n
}

// Checkbox is a box to tick, with its label.
func Checkbox(label string, on bool, set func(bool)) *Node {
	n := Row().PadXY(0, 2).OnClick(func() { set(!on) }).Name(label)
	n.text, n.hover = fmt.Sprint(on), Color{A: 1}
	n.offer = offer{box: true, ticked: on}
	box := Canvas(16, func(p *Painter) {
		switch {
		case on:
			p.Fill(p.Bounds(), 4, Accent)
			p.Icon("check", p.Bounds().Inset(1), Backdrop)
		case n.hovered():
			p.Outline(p.Bounds(), 4, 1, Ink)
		default:
			p.Outline(p.Bounds(), 4, 1, Dim)
		}
	}).Width(16)
	return n.Add(box, If(label != "", Text(label)))
}

// Dropdown is a choice from a list that opens. Chosen may be -1.
func Dropdown(labels []string, chosen int, choose func(int)) *Node {
	n := (&Node{minHeight: controlHeight}).Background(Backdrop).Border(Line).Radius(corner)
	if chosen >= 0 && chosen < len(labels) {
		n.text = labels[chosen]
	}
	n.content = func(float64) Point { return Point{n.font.Width(n.text) + 40, 0} }
	n.draw = func(p *Painter) {
		p.Text(n.font.fit(n.text, p.W-36), Point{10, p.H / 2}, Font{Size: n.font.Size, Color: n.font.Color})
		p.Icon("down", Rect{p.W - 24, 0, 15, p.H}, Dim)
	}
	n.offer = offer{items: choices(labels, chosen, choose), choice: true}
	return n.OnClick(func() { n.window.openPopup(n.rect, n.offer.items(), chosen) })
}

// Choice is a [Dropdown] of values, such as an enum's, shown as [Words].
func Choice[T comparable](values []T, chosen T, choose func(T)) *Node {
	return Dropdown(wordsOf(values), slices.Index(values, chosen), func(i int) { choose(values[i]) })
}

// Switch is a [Segmented] choice of values, shown as [Words].
func Switch[T comparable](values []T, chosen T, choose func(T)) *Node {
	return Segmented(wordsOf(values), slices.Index(values, chosen), func(i int) { choose(values[i]) })
}

func wordsOf[T any](values []T) []string {
	labels := make([]string, len(values))
	for i, v := range values {
		labels[i] = Words(fmt.Sprint(v))
	}
	return labels
}

// Slider picks a share from 0 to 1.
func Slider(share float64, set func(float64)) *Node {
	const knob = 7
	return Canvas(20, func(p *Painter) {
		x := knob + (p.W-2*knob)*clamp(share, 0, 1)
		p.Fill(Rect{0, p.H/2 - 2, p.W, 4}, 2, Line)
		p.Fill(Rect{0, p.H/2 - 2, x, 4}, 2, Accent)
		p.Circle(Point{x, p.H / 2}, knob, Ink)
	}).OnPointer(func(p Pointer) {
		if p.Kind == Press || p.Kind == Drag {
			set(clamp((p.X-knob)/(p.Size.X-2*knob), 0, 1))
		}
	})
}
