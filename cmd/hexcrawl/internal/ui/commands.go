package ui

import (
	"cmp"
	"regexp"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
)

// An offer is what a node tells [Commands] besides its name and its click.
type offer struct {
	items   func() []MenuItem // that it stands for, as a menu or a choice does
	choice  bool              // the items are its values
	section string            // that it is, if it is one
	key     string
	ticked  bool
	content bool
}

// Menu makes a click on the node open a menu below it.
func (n *Node) Menu(items func() []MenuItem) *Node {
	n.offer.items = items
	return n.OnClick(func() { n.window.openPopup(n.rect, items(), -1) })
}

// Shortcut names the key that does the same as a click, unless the tooltip does, as in "Undo (Ctrl+Z)".
func (n *Node) Shortcut(key string) *Node { n.offer.key = key; return n }

// Content keeps all within the node out of [Commands], as for the lines of a journal.
func (n *Node) Content() *Node { n.offer.content = true; return n }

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

// Commands lists what can be clicked within nodes that have not been drawn, with
// the lines of their menus. What is greyed out is left out.
func Commands(nodes ...*Node) []command.Command { return commandsIn("", nodes) }

func commandsIn(where string, nodes []*Node) (all []command.Command) {
	for _, n := range nodes {
		switch {
		case n == nil || n.disabled || n.offer.content || n.flow == flowing:
		case n.offer.items != nil:
			all = append(all, MenuCommands(cmp.Or(n.menuName(), where), n.offer.items())...)
		case n.onClick != nil && n.title() != "":
			all = append(all, n.command(where))
		default:
			all = append(all, commandsIn(cmp.Or(n.offer.section, where), n.children)...)
		}
	}
	return all
}

// menuName is what a menu is called. A dropdown's text is only its choice.
func (n *Node) menuName() string {
	if n.offer.choice {
		return n.name
	}
	return n.title()
}

var keyInTip = regexp.MustCompile(` \(((?:Ctrl\+|Shift\+)*(?:\S|F\d+|Space))\)`)

func (n *Node) command(where string) command.Command {
	c := command.Command{Name: n.title(), Where: where, Key: n.offer.key, Do: n.onClick}
	c.Checked = n.selected || n.offer.ticked
	about, _, _ := strings.Cut(keyInTip.ReplaceAllString(n.tip, ""), "\n")
	if about != c.Name {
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

var keyName = regexp.MustCompile(`^(?:Ctrl\+|Shift\+)*(?:\S|F\d+)$`)

// MenuCommands lists the usable lines of a menu.
func MenuCommands(menu string, items []MenuItem) (all []command.Command) {
	for _, item := range items {
		if item.Label == "" || item.Do == nil {
			continue
		}
		c := command.Command{Name: item.Label, Where: menu, Checked: item.Checked, Do: item.Do}
		if keyName.MatchString(item.Keys) {
			c.Key = item.Keys
		} else {
			c.About = strings.TrimSpace(item.Keys) // some menus put a remark there
		}
		all = append(all, c)
	}
	return all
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
