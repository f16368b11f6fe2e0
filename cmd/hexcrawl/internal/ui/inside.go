package ui

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/command"
)

// A peek is the reading of a dialog that is opened out of sight.
type peek struct {
	window *Window
	opener command.Command
	dialog *Dialog
	seen   map[address]bool
	found  []command.Command
}

// Inside lists what is on each page of the dialog that a command opens. It opens the
// dialog unseen, reads it and cancels it. Each of those commands opens it at its own place.
func (w *Window) Inside(opener command.Command) []command.Command {
	p := &peek{window: w, opener: opener, seen: map[address]bool{}}
	w.peek = p
	defer func() { w.peek = nil }()
	opener.Peek()
	d := p.dialog
	if d == nil {
		return nil
	}
	p.read("", nil)
	if d.OnCancel != nil {
		d.OnCancel()
	}
	return p.found
}

// read notes what is new on the page that some clicks have led to, and goes on from there.
func (p *peek) read(page string, clicks []address) {
	var folds, pages []entry
	for _, e := range entriesIn("", p.dialog.parts()) {
		if !p.isNew(e) {
			continue
		}
		effect := e.node.offer.effect
		if effect == unfolds {
			folds = append(folds, e)
			continue
		}
		if effect == turns && e.Do != nil {
			pages = append(pages, e)
		}
		p.note(e, page, clicks)
	}
	for _, e := range folds {
		e.Do()
		p.read(page, append(slices.Clone(clicks), e.address()))
	}
	for _, e := range pages {
		if !e.Checked {
			e.Do()
			p.read(cmp.Or(page, e.Name), append(slices.Clone(clicks), e.address()))
		}
	}
	for _, e := range pages {
		if e.Checked {
			e.Do() // a dialog may remember its page
		}
	}
}

// mostChoices is the longest list whose lines are found. A longer one, as of the terrains, is found by its name.
const mostChoices = 12

// isNew leaves out what would be noise, such as the same list for each member.
func (p *peek) isNew(e entry) bool {
	a, o := e.address(), e.node.offer
	if e.item != whole && o.effect == acts {
		if !o.choice || len(o.items()) > mostChoices {
			return false
		}
		a.where = "any list"
	}
	if e.Name == "" || e.Why != "" || p.seen[a] {
		return false
	}
	p.seen[a] = true
	return true
}

func (p *peek) note(e entry, page string, clicks []address) {
	w, opener, at := p.window, p.opener, e.address()
	c := opener.Leading(page, e.Command)
	c.Page = e.node.offer.effect == turns
	c.Do = func() {
		under := len(w.dialogs)
		opener.Do()
		if len(w.dialogs) > under {
			w.dialogs[under].goTo(clicks, at)
		}
	}
	p.found = append(p.found, c)
}

// parts returns the dialog's body, and its buttons if they are a choice of ways to go on.
func (d *Dialog) parts() []*Node {
	asks := func(a Action) bool { return strings.HasSuffix(a.Label, "…") }
	if len(d.Actions) < 2 || !slices.ContainsFunc(d.Actions, asks) {
		return []*Node{d.Body()}
	}
	return []*Node{d.Body(), d.actions()}
}

// goTo turns to an entry's page. It does the entry if that cannot change the game, and else points at it.
func (d *Dialog) goTo(clicks []address, at address) {
	for _, a := range clicks {
		e, found := a.in(d.Body())
		if found {
			e.Do()
		}
	}
	e, found := at.in(d.parts()...)
	if !found {
		return
	}
	does := e.Do != nil && d.harmless(e)
	if does && !e.Checked {
		e.Do()
	}
	d.window.seek(at, !does)
}

func (d *Dialog) harmless(e entry) bool {
	o := e.node.offer
	awaitsConsent := d.Cancel != "" && len(d.Actions) > 0
	return o.effect != acts || strings.HasSuffix(e.Name, "…") || awaitsConsent && (o.choice || o.box)
}
