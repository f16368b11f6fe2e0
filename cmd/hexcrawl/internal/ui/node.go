package ui

// A flow is the way a node arranges its children.
type flow uint8

const (
	column flow = iota
	row
	wrapped
	grid
	stack
	flowing // a Prose, whose children lie over its words
)

type insets struct{ x, y float64 }

// A Node describes part of the interface for one frame. Its methods change it
// and return it, so that they can be chained.
type Node struct {
	flow     flow
	columns  int
	children []*Node
	splice   bool // the children belong to the parent
	key      string
	name     string // what tests and tooltips call it

	width, height, minHeight, maxHeight float64
	grow, gap                           float64
	pad                                 insets
	align                               Align
	aligned, top                        bool

	background, border, hover Color
	fill                      Color // inside a field's frame
	radius                    float64
	shadow                    bool
	font                      Font
	text, icon, tip           string
	primary, quiet            bool
	selected, disabled        bool
	solid                     bool // keeps the pointer from what lies below
	reveal, autofocus         bool
	cursor                    cursor

	offer     offer
	field     *field
	scroll    *scroll
	words     []word
	pin       *pin
	prepare   func(n *Node) // finishes the node once its state and modifiers are known
	content   func(width float64) Point
	draw      func(*Painter)
	onPinned  func([]Rect)
	onClick   func()
	onDouble  func()
	onPointer func(Pointer)
	onKey     func(Key) bool
	wheel     bool

	window     *Window
	state      *state
	rect, clip Rect
	measured   struct {
		width float64
		size  Point
		ok    bool
	}
}

// Column stacks nodes from the top down, each as wide as the column.
func Column(children ...*Node) *Node { return &Node{children: children, gap: 8} }

// Row sets nodes side by side, centred on one line.
func Row(children ...*Node) *Node { return &Node{flow: row, children: children, gap: 8} }

// Wrap sets nodes side by side, on as many lines as they need.
func Wrap(children ...*Node) *Node { return &Node{flow: wrapped, children: children, gap: 6} }

// Grid sets nodes in columns of equal width.
func Grid(columns int, children ...*Node) *Node {
	return &Node{flow: grid, columns: max(1, columns), children: children, gap: 6}
}

// Stack lays nodes over one another. Each fills it unless it is pinned by
// [Node.Corner] or [Node.Near].
func Stack(children ...*Node) *Node { return &Node{flow: stack, children: children} }

// Spacer takes up the room left over in a row or a column.
func Spacer() *Node { return &Node{grow: 1} }

// Group hands several nodes to the parent as if they had been listed there.
func Group(children ...*Node) *Node { return &Node{splice: true, children: children} }

// Each is a [Group] of one node for each item.
func Each[T any](items []T, build func(i int, item T) *Node) *Node {
	group := Group()
	for i, item := range items {
		group.children = append(group.children, build(i, item))
	}
	return group
}

// If is a [Group] of the nodes when the condition holds, and otherwise nothing.
func If(condition bool, nodes ...*Node) *Node {
	if !condition {
		return nil
	}
	return Group(nodes...)
}

// Later is a column whose one child is built only if it is drawn.
func Later(build func() *Node) *Node {
	return &Node{prepare: func(n *Node) { n.Add(build()) }}
}

// Set returns a callback that stores its argument in a variable.
func Set[T any](variable *T) func(T) { return func(v T) { *variable = v } }

// Add appends children.
func (n *Node) Add(children ...*Node) *Node { n.children = append(n.children, children...); return n }

// Key names the node among its siblings. A new key starts with fresh focus,
// text and scroll position.
func (n *Node) Key(key string) *Node { n.key = key; return n }

// Name sets what tests call the node, where its text or tooltip will not do.
func (n *Node) Name(name string) *Node { n.name = name; return n }

// Width fixes the width.
func (n *Node) Width(w float64) *Node { n.width, n.grow = w, 0; return n }

// Height fixes the height.
func (n *Node) Height(h float64) *Node { n.height = h; return n }

// MaxHeight limits the height, as for a [Scroll] inside a card.
func (n *Node) MaxHeight(h float64) *Node { n.maxHeight = h; return n }

// Grow gives the node a share of the room left over in its row or column.
func (n *Node) Grow() *Node { n.grow = 1; return n }

// Gap sets the space between children.
func (n *Node) Gap(gap float64) *Node { n.gap = gap; return n }

// Pad sets the space inside the node's edge.
func (n *Node) Pad(pad float64) *Node { return n.PadXY(pad, pad) }

// PadXY sets the space inside the sides, and inside the top and bottom.
func (n *Node) PadXY(x, y float64) *Node { n.pad = insets{x, y}; return n }

// Margin wraps the node in empty space.
func (n *Node) Margin(m float64) *Node { return Column(n).Pad(m) }

// Align keeps the node at its own width in a column, and aligns its text.
func (n *Node) Align(a Align) *Node { n.align, n.aligned, n.font.Align = a, true, a; return n }

// Top makes the children of a row as tall as the row, so that they start level.
func (n *Node) Top() *Node { n.top = true; return n }

// Background fills the node.
func (n *Node) Background(c Color) *Node { n.background = c; return n }

// Border outlines the node.
func (n *Node) Border(c Color) *Node { n.border = c; return n }

// Radius rounds the corners of the background and border.
func (n *Node) Radius(r float64) *Node { n.radius = r; return n }

// Color sets the colour of text or an icon, here and in the nodes within.
func (n *Node) Color(c Color) *Node { n.font.Color = c; return n }

// Size sets the size of text, here and in the nodes within.
func (n *Node) Size(size float64) *Node { n.font.Size = size; return n }

// Face sets the typeface.
func (n *Node) Face(f Face) *Node { n.font.Face = f; return n }

// Bold sets the text in the bold face.
func (n *Node) Bold() *Node { return n.Face(Bold) }

// Icon puts an icon before a button's, heading's or field's text; see [Icon].
func (n *Node) Icon(name string) *Node { n.icon = name; return n }

// Tip shows a tooltip when the pointer rests on the node.
func (n *Node) Tip(tip string) *Node { n.tip = tip; return n }

// Primary gives a button or a segmented choice the accent colour.
func (n *Node) Primary() *Node { n.primary = true; return n }

// Quiet takes away a button's or an item's background.
func (n *Node) Quiet() *Node { n.quiet = true; return n }

// Selected marks a button, item or tile as the chosen one.
func (n *Node) Selected(on bool) *Node { n.selected = on; return n }

// Disabled greys out the node and all within it.
func (n *Node) Disabled(off bool) *Node { n.disabled = off; return n }

// Reveal scrolls the node into view at the moment when on becomes true.
func (n *Node) Reveal(on bool) *Node { n.reveal = on; return n }

// Focus gives a field the keyboard when it first appears.
func (n *Node) Focus() *Node { n.autofocus = true; return n }

// OnClick makes any node clickable.
func (n *Node) OnClick(f func()) *Node { n.onClick = f; return n }

// OnDoubleClick is called in place of the second click of a pair.
func (n *Node) OnDoubleClick(f func()) *Node { n.onDouble = f; return n }

// OnPointer reports moves, presses and drags, in the node's own coordinates.
func (n *Node) OnPointer(f func(Pointer)) *Node { n.onPointer = f; return n }

// Wheel makes [Node.OnPointer] hear the wheel and two fingers too, in place of any
// scrolling, and a long press as a right click.
func (n *Node) Wheel() *Node { n.wheel = true; return n }

// A pin places a node in a stack at its own size.
type pin struct {
	x, y   Align
	near   bool
	centre bool // on the anchor
	anchor Rect
	seat   func(size Point) Rect
	rank   Rank
}

// Corner pins the node to an edge, a corner or the middle of its [Stack].
func (n *Node) Corner(x, y Align) *Node { n.pin = &pin{x: x, y: y}; return n }

// Near pins the node in its [Stack] below a circle, or above it if there is no room.
func (n *Node) Near(p Point, radius float64) *Node {
	n.pin = &pin{near: true, x: Middle, anchor: Rect{p.X, p.Y - radius, 0, 2 * radius}}
	return n
}

// Centre pins the node in its [Stack] with its middle at a point, as far as it fits.
func (n *Node) Centre(p Point) *Node {
	n.pin = &pin{centre: true, anchor: Rect{X: p.X, Y: p.Y}}
	return n
}

// A Rank orders the nodes of a [Stack] that find their own seats.
type Rank uint8

// Seat pins the node in its [Stack] where a function puts it. Those of a stack are
// asked by rank, after [Node.OnPinned].
func (n *Node) Seat(rank Rank, seat func(size Point) Rect) *Node {
	n.pin = &pin{near: true, seat: seat, rank: rank}
	return n
}

// OnPinned tells of where a [Stack] has put its pinned nodes, but for those that find their own seats.
func (n *Node) OnPinned(f func([]Rect)) *Node { n.onPinned = f; return n }
