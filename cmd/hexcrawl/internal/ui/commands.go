package ui

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
)

// An offer is what a node tells [Commands] besides its name and its click.
type offer struct {
	items   func() []MenuItem // that it stands for, as a menu or a choice does
	choice  bool              // the items are its values
	section string            // that it is, if it is one
	sample  func() *Node      // stands for rows that are built only when drawn
	key     string
	effect  effect
	box     bool
	ticked  bool
	content bool
	listed  bool
}

// An effect is what a click does, as far as that matters to one who reads a closed dialog.
type effect uint8

const (
	acts effect = iota
	opens
	turns
	unfolds
	shows
)

// Menu makes a click on the node open a menu below it.
func (n *Node) Menu(items func() []MenuItem) *Node {
	n.offer.items = items
	return n.OnClick(func() { n.window.openPopup(n.rect, items(), -1) })
}

// Shortcut names the key that does the same as a click, unless the tooltip does, as in "Undo (Ctrl+Z)".
func (n *Node) Shortcut(key string) *Node { n.offer.key = key; return n }

// Content keeps all within the node out of [Commands], as for the lines of a journal.
func (n *Node) Content() *Node { n.offer.content = true; return n }

// Listed keeps the node out of the [Commands] of what holds it, since its mode lists it in another way.
func (n *Node) Listed() *Node { n.offer.listed = true; return n }

// Titled names the part of the window that the node is, as a [Section] does.
func (n *Node) Titled(section string) *Node { n.offer.section = section; return n }

// Like gives a row that stands for all those of a [Paged].
func (n *Node) Like(row func() *Node) *Node { n.offer.sample = row; return n }

// Opens promises that a click does nothing but open a dialog, so that [Window.Inside] may try it.
func (n *Node) Opens() *Node { n.offer.effect = opens; return n }

// Turns promises that a click only turns to a page of its dialog, which [Window.Inside] then reads.
func (n *Node) Turns() *Node { n.offer.effect = turns; return n }

// Unfolds is [Node.Turns] for a click that shows more of the same page.
func (n *Node) Unfolds() *Node { n.offer.effect = unfolds; return n }

// Shows is [Node.Turns] for a page that is too long or too slow to read.
func (n *Node) Shows() *Node { n.offer.effect = shows; return n }

// choices returns the menu that a choice among labels amounts to.
func choices(labels []string, chosen int, choose func(int)) func() []MenuItem {
	return func() []MenuItem {
		items := make([]MenuItem, len(labels))
		for i, label := range labels {
			items[i] = MenuItem{Label: label, Checked: i == chosen, Do: func() { choose(i) }}
		}
		return items
	}
}

// An entry is one thing that a control offers. That of a field, or of a menu
// as a whole, has nothing to do.
type entry struct {
	command.Command
	node    *Node
	item    int // among the node's menu, or whole
	sampled bool
}

const whole = -1

// Commands lists what can be clicked within nodes that have not been drawn, with
// the lines of their menus.
func Commands(nodes ...*Node) (all []command.Command) {
	for _, e := range entriesIn("", nodes) {
		if e.Do != nil && !e.sampled {
			all = append(all, e.Command)
		}
	}
	return all
}

func entriesIn(where string, nodes []*Node) (all []entry) {
	for _, n := range nodes {
		if n == nil || n.offer.content || n.offer.listed && n.state == nil || n.flow == flowing {
			continue
		}
		own := n.entries(where)
		for i, e := range own {
			if n.disabled && e.Do != nil {
				own[i].Command = greyedOut(e.Command)
			}
			if n.disabled {
				own[i].Why = greyed
			}
		}
		all = append(all, own...)
	}
	return all
}

func (n *Node) entries(where string) (all []entry) {
	switch {
	case n.offer.items != nil:
		return n.menuEntries(where)
	case n.field != nil:
		return []entry{{Command: n.command(n.fieldName(where), where), node: n, item: whole}}
	case n.onClick != nil && n.title() != "":
		c := n.command(n.title(), where)
		c.Do = n.onClick
		if n.offer.effect == opens {
			c.Peek = n.onClick
		}
		return []entry{{Command: c, node: n, item: whole}}
	case n.offer.sample != nil && n.state == nil:
		all = entriesIn(where, []*Node{n.offer.sample()})
		for i := range all {
			all[i].sampled = true
		}
		return all
	}
	return entriesIn(cmp.Or(n.offer.section, where), n.children)
}

func (n *Node) menuEntries(where string) []entry {
	name := n.title()
	if n.offer.choice {
		name = n.name // its text is only what is chosen
	}
	all := []entry{{Command: n.command(name, where), node: n, item: whole}}
	for i, item := range n.offer.items() {
		if item.Label != "" {
			all = append(all, entry{Command: item.command(cmp.Or(unsigned(name), where)), node: n, item: i})
		}
	}
	return all
}

// fieldName prefers a field's label to the hint inside it.
func (n *Node) fieldName(label string) string {
	if n.name == n.field.placeholder {
		return cmp.Or(label, n.name)
	}
	return n.name
}

// unsigned drops the sign of a link such as "+ Add leg".
func unsigned(name string) string { return strings.TrimPrefix(name, "+ ") }

var keyInTip = regexp.MustCompile(` \(((?:Ctrl\+|Shift\+)*(?:\S|F\d+|Space))\)`)

func (n *Node) command(name, where string) command.Command {
	c := command.Command{Name: unsigned(name), Key: n.offer.key, Checked: n.selected || n.offer.ticked}
	if where != name {
		c.Where = where
	}
	about, _, _ := strings.Cut(keyInTip.ReplaceAllString(n.tip, ""), "\n")
	if about != c.Name && about != c.Key {
		c.About = Sentence(strings.TrimPrefix(about, c.Name+": "))
	}
	key := keyInTip.FindStringSubmatch(n.tip)
	if key != nil {
		c.Key = key[1]
	}
	return c
}

// title is the node's name, its own words or the first within it, or else its tooltip.
func (n *Node) title() string {
	if n == nil {
		return ""
	}
	title := cmp.Or(n.name, n.text)
	for _, child := range n.children {
		title = cmp.Or(title, child.title())
	}
	return cmp.Or(title, keyInTip.ReplaceAllString(n.tip, ""))
}

const greyed = "Cannot be used just now"

func greyedOut(c command.Command) command.Command {
	return command.Barred(greyed, []command.Command{c})[0]
}

var keyName = regexp.MustCompile(`^(?:Ctrl\+|Shift\+)*(?:\S|F\d+)$`)

func (item MenuItem) command(menu string) command.Command {
	c := command.Command{Name: item.Label, Where: menu, Checked: item.Checked, Do: item.Do}
	if keyName.MatchString(item.Keys) {
		c.Key = item.Keys
	} else {
		c.About = strings.TrimSpace(item.Keys) // some menus put a remark there
	}
	if item.Opens {
		c.Peek = item.Do
	}
	if item.Do == nil {
		return greyedOut(c)
	}
	return c
}

// MenuCommands lists the lines of a menu.
func MenuCommands(menu string, items []MenuItem) (all []command.Command) {
	for _, item := range items {
		if item.Label != "" {
			all = append(all, item.command(menu))
		}
	}
	return all
}

// Choose does the line of a menu that begins with a label. If there is none to use, it shows the menu.
func (w *Window) Choose(label string, items []MenuItem) {
	i := slices.IndexFunc(items, func(item MenuItem) bool { return item.Do != nil && strings.HasPrefix(item.Label, label) })
	if i < 0 {
		w.Menu(items...)
		return
	}
	items[i].Do()
}

// KeyCommands lists the shortcuts that have a line in the list of keys and do something.
func KeyCommands(shortcuts []Shortcut) (all []command.Command) {
	for _, s := range shortcuts {
		if s.Help != "" && s.Do != nil {
			all = append(all, command.Command{Name: s.Help, Key: strings.Fields(s.Keys)[0], Do: s.Do})
		}
	}
	return all
}

// KeyCap is a key's name in a small box.
func KeyCap(key string) *Node {
	return Label(key).Size(11).Face(Medium).PadXY(6, 2).Background(Raised).Border(Line).Radius(4)
}

// OnKey offers every key to f before any field, menu or dialog. It reports whether it took one.
func (w *Window) OnKey(f func(Key) bool) { w.firstKey = f }

// Dialogs returns the open dialogs, the topmost last.
func (w *Window) Dialogs() []*Dialog { return w.dialogs }

// OpenMenu returns the lines of the menu that is open, if one is.
func (w *Window) OpenMenu() []MenuItem {
	if w.popup == nil {
		return nil
	}
	return w.popup.items
}
