package ui

import "cmp"

// Rule is a thin line across a column.
func Rule() *Node { return (&Node{height: 1}).Background(Line) }

// Upright is a thin line down a [Row] that has [Node.Top].
func Upright() *Node { return (&Node{width: 1}).Background(Line) }

// Section is a padded part of a panel, with a line below. Its heading has a
// link or a note aside, which may be nil.
func Section(title string, aside *Node, children ...*Node) *Node {
	head := If(title != "" || aside != nil, Row(Heading(title).Grow(), aside))
	n := Column(Column(head).Add(children...).PadXY(Padding, 12), Rule()).Gap(0).Key(title)
	n.offer.section = title
	return n
}

// Card is a raised box inside a panel.
func Card(children ...*Node) *Node {
	return Column(children...).Pad(12).Gap(6).Background(Raised).Radius(corner)
}

// Float is a card that lies over the map; pin it with [Node.Corner] or
// [Node.Seat]. The pointer passes through one that is seated.
func Float(children ...*Node) *Node {
	n := Column(children...).PadXY(12, 10).Gap(6).Background(Panel).Border(Line).Radius(corner + 1)
	n.shadow = true
	n.prepare = func(n *Node) { n.solid = n.solid || n.pin == nil || !n.pin.near }
	return n
}

// Item is a row of a list, raised unless it is [Node.Quiet], to be given
// [Node.OnClick] and [Node.Selected].
func Item(children ...*Node) *Node {
	n := Row(children...).PadXY(10, 6).Gap(10).Radius(corner)
	n.prepare = func(n *Node) {
		if !n.quiet || n.selected {
			n.background = cmp.Or(n.background, Raised)
		}
		if !n.quiet && n.selected {
			n.border = Accent
		}
	}
	return n
}

// Lines is a bold line over a dim one, which fills the room left in an [Item].
func Lines(title, detail string) *Node {
	return Column(Label(title).Bold(), If(detail != "", Label(detail).Color(Dim).Size(12))).Gap(0).Grow()
}

// Tile is a picture over a caption, for a palette. If it is [Node.Primary], as
// in a strip of tools, the accent fills it when it is selected.
func Tile(picture *Node, caption string, click func()) *Node {
	n := Column(picture.Align(Middle), If(caption != "", Label(caption).Size(11).Face(Medium).Align(Middle)))
	n.prepare = func(n *Node) {
		switch {
		case n.selected && n.primary:
			n.Background(Accent).Color(Backdrop)
		case n.selected:
			n.Background(Raised).Border(Accent).Color(Ink)
		default:
			n.Color(Mix(Dim, Ink, 0.4))
		}
	}
	return n.Gap(2).PadXY(1, 5).Radius(corner).OnClick(click).Name(caption)
}

// Field sets a label beside a control.
func Field(label string, control *Node) *Node {
	control.name = cmp.Or(control.name, label)
	if control.width == 0 {
		control.Grow()
	}
	n := Row(Text(label).Color(Dim).Width(92), control).Key(label)
	n.offer.section = label
	return n
}

// Above sets a small label over a control, for a [Grid] of them.
func Above(label string, control *Node) *Node {
	control.name = cmp.Or(control.name, label)
	return Column(Label(label).Color(Dim).Size(12), control).Gap(3).Key(label)
}

// Chip is a small pill, with a cross unless remove is nil.
func Chip(label string, remove func()) *Node {
	return Row(Label(label), If(remove != nil, Icon("close", 14).Color(Dim).OnClick(remove).Tip("Remove "+label))).
		Gap(4).PadXY(10, 4).Background(Raised).Radius(14)
}
