package ui

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/command"
)

// An address finds an entry again in a tree that has been built afresh.
type address struct{ where, name string }

func (e entry) address() address { return address{e.Where, e.Name} }

func (a address) in(nodes ...*Node) (e entry, found bool) {
	all := entriesIn("", nodes)
	i := slices.IndexFunc(all, func(e entry) bool { return e.address() == a })
	if i < 0 {
		return e, false
	}
	return all[i], true
}

// A quest is for a control that the next frames are to bring into view.
type quest struct {
	address
	focus    bool // and give the keyboard
	scrolled bool
}

func (w *Window) seek(a address, focus bool) {
	w.quest = &quest{address: a, focus: focus}
	w.Redraw()
}

// followQuest takes two frames, since a list opens where its control has been scrolled to.
func (w *Window) followQuest() {
	q := w.quest
	if q == nil {
		return
	}
	top := w.root.node
	if len(w.dialogs) > 0 {
		top = w.dialogs[len(w.dialogs)-1].node
	}
	e, found := q.in(top)
	switch {
	case found && !q.scrolled:
		q.scrolled = true
		e.node.state.scrollTo()
		return
	case found && q.focus:
		w.attend(e)
	}
	w.quest = nil
}

// attend leaves an entry one press of Enter away, or ready to be typed in.
func (w *Window) attend(e entry) {
	n := e.node
	switch {
	case n.offer.choice && n.onClick == nil: // its choices are buttons
		w.setFocus(n.children[max(e.item, 0)].state)
	case e.item != whole:
		w.setFocus(n.state)
		w.openPopup(n.rect, n.offer.items(), e.item)
	default:
		w.setFocus(n.state)
	}
}

// Fields lists a command for each field and list within nodes, which gives it the keyboard.
func (w *Window) Fields(nodes ...*Node) []command.Command {
	return w.pointers(nodes, func(e entry) bool { return e.sampled || e.node.field != nil || e.node.offer.choice })
}

// Controls is [Window.Fields] for every control, where to press one unseen would be rash.
func (w *Window) Controls(nodes ...*Node) []command.Command {
	return w.pointers(nodes, func(entry) bool { return true })
}

func (w *Window) pointers(nodes []*Node, wanted func(entry) bool) (all []command.Command) {
	for _, e := range entriesIn("", nodes) {
		if e.item == whole && e.Name != "" && e.Why == "" && wanted(e) {
			all = append(all, command.Command{Name: e.Name, Where: e.Where, About: e.About, Do: func() { w.seek(e.address(), true) }})
		}
	}
	return all
}
