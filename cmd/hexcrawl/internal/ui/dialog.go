package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"hexcrawl/sim/fault"
)

// An Action is a button at the foot of a dialog. The dialog closes unless Do
// returns an error, which it then shows.
type Action struct {
	Label string
	Do    func() error // may be nil
}

// A Dialog is a modal box.
type Dialog struct {
	Title  string
	Width  float64      // 440 if zero
	Height float64      // that of the body if zero, and then the body scrolls when it must
	Body   func() *Node // called for every frame
	// Page returns the title of the page on show, if the dialog has several.
	Page func() string
	// Actions end with the main one, which Enter presses.
	Actions []Action
	// Cancel labels a button that closes the dialog, as Escape does. There is none if it is empty.
	Cancel   string
	OnCancel func()
	// Stake, if it says what cancelling would lose, makes the dialog ask first.
	Stake  func() string
	Insist bool // Escape does nothing: one of the actions must be chosen

	window *Window
	node   *Node
	err    error
	due    time.Time
}

// KeepOpen is returned by an action to leave its dialog open with no message.
var KeepOpen = errors.New("") //nolint:revive,staticcheck // a signal, like fs.SkipDir

const dialogKey = "\x00dialog"

// Show opens a dialog over any that are open, and returns it.
func (w *Window) Show(d *Dialog) *Dialog {
	d.window = w
	if w.peek != nil {
		w.peek.dialog = d
		return d
	}
	w.setFocus(nil)
	w.dialogs, w.popup = append(w.dialogs, d), nil
	w.Redraw()
	return d
}

// Modal reports whether a dialog or a menu is open.
func (w *Window) Modal() bool { return len(w.dialogs) > 0 || w.popup != nil }

// Close takes the dialog away.
func (d *Dialog) Close() {
	w := d.window
	w.dialogs = slices.DeleteFunc(w.dialogs, func(o *Dialog) bool { return o == d })
	w.Redraw()
}

// Delay keeps the dialog out of sight for a while, so that a short job does not
// make it flash. It blocks input all the same.
func (d *Dialog) Delay(by time.Duration) { d.due = time.Now().Add(by) }

func (d *Dialog) cancel() {
	if d.Stake == nil || d.Stake() == "" {
		d.discard()
		return
	}
	d.window.Show(&Dialog{
		Title: "Discard this work?", Body: func() *Node { return Text(d.Stake()) },
		Actions: []Action{{"Discard", func() error { d.discard(); return nil }}, {Label: "Keep working"}},
	})
}

func (d *Dialog) discard() {
	d.Close()
	if d.OnCancel != nil {
		d.OnCancel()
	}
}

// submit presses the main action.
func (d *Dialog) submit() {
	if len(d.Actions) > 0 {
		d.run(len(d.Actions) - 1)
	}
}

func (d *Dialog) run(i int) {
	d.window.Commit()
	bad := d.node.invalidField()
	if bad != nil && i == len(d.Actions)-1 {
		d.window.setFocus(bad)
		bad.scrollTo()
		return
	}
	d.err = nil
	if d.Actions[i].Do != nil {
		d.err = d.Actions[i].Do()
	}
	if d.err == nil {
		d.Close()
	}
}

func (d *Dialog) key(k Key) {
	switch {
	case k.Name == "Escape" && !d.Insist:
		d.cancel()
	case k.Name == "Enter":
		d.submit()
	}
}

// Buttons returns the row at the dialog's foot.
func (d *Dialog) Buttons() *Node {
	return Row(Spacer(), If(d.Cancel != "", Button(d.Cancel, d.cancel).Height(34)), d.actions())
}

func (d *Dialog) actions() *Node {
	buttons := Group()
	for i, a := range d.Actions {
		b := Button(a.Label, func() { d.run(i) }).Height(34).PadXY(16, 0)
		b.primary = i == len(d.Actions)-1
		buttons.Add(b)
	}
	return buttons
}

func (d *Dialog) build() *Node {
	content := d.Body()
	body := Scroll(content).PadXY(20, 2)
	if d.Height > 0 {
		body = Column(content.Grow()).PadXY(20, 2).Grow()
	}
	var problem *Node
	if d.err != nil && !errors.Is(d.err, KeepOpen) {
		problem = Text(Sentence(fault.Text(d.err))).Color(Bad).PadXY(20, 0)
	}
	d.node = Float(
		Title(d.Title).PadXY(20, 0), body, problem, If(d.Cancel != "" || len(d.Actions) > 0, d.Buttons().PadXY(20, 0)),
	).PadXY(0, 18).Gap(12).Width(min(cmp.Or(d.Width, 440), d.window.size.X-2*pinMargin)).Height(d.Height)
	return d.node.Corner(Middle, Middle)
}

func (w *Window) dialogLayer() *Node {
	return Each(w.dialogs, func(_ int, d *Dialog) *Node {
		veil := Stack(d.build()).Background(Color{R: 8, G: 9, B: 12, A: 150}).Key(dialogKey)
		if time.Now().Before(d.due) {
			veil = Stack().Key(dialogKey).Name(d.Title)
			w.RedrawAt(d.due)
		}
		veil.solid = true
		return Group(veil).Key(fmt.Sprintf("%p", d))
	})
}

// Fail shows an error under a title that says what could not be done.
func (w *Window) Fail(title string, err error) {
	text := fault.Text(err)
	w.Show(&Dialog{
		Title: title, Width: 560, Actions: []Action{{Label: "OK"}},
		Body: func() *Node { return Text(text) },
	})
}

// Confirm asks before doing something. The verb labels the button.
func (w *Window) Confirm(title, text, verb string, do func()) {
	w.Form(title, verb, func() *Node { return Text(text) }, func() error { do(); return nil })
}

// Form shows fields with Cancel and a main button, which works only while
// every field is valid.
func (w *Window) Form(title, verb string, body func() *Node, submit func() error) *Dialog {
	return w.Show(&Dialog{Title: title, Body: body, Cancel: "Cancel", Actions: []Action{{verb, submit}}})
}

// Progress shows the share of a job that is done, or if that is negative only
// that it is running, until the dialog is closed or the user cancels.
func (w *Window) Progress(title string, share func() float64, cancel func()) *Dialog {
	return w.Show(&Dialog{Title: title, Cancel: "Cancel", OnCancel: cancel, Body: func() *Node { return w.Busy(share()) }})
}

// Busy is a progress bar that keeps itself up to date. With a negative share it
// shows only that work is going on.
func (w *Window) Busy(share float64) *Node {
	w.RedrawAt(time.Now().Add(150 * time.Millisecond))
	if share >= 0 {
		return Bar(share, Accent)
	}
	return Canvas(8, func(p *Painter) {
		phase := float64(time.Now().UnixMilli()%2000) / 2000
		p.Fill(p.Bounds(), 4, Line)
		p.Fill(Rect{p.W * (1.3*phase - 0.3), 0, p.W * 0.3, 8}, 4, Accent)
	})
}
