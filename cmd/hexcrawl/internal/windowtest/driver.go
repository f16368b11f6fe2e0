//go:build window

package windowtest

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
	"hexcrawl/hexmap"
)

// patience bounds every wait. It is long because test machines can be very busy.
const patience = 60 * time.Second

// A Driver works a running window with the real mouse and keyboard.
type Driver struct {
	Display, Socket string
	Patience        time.Duration                    // for a widget or a text to appear; a minute if zero
	Fatalf          func(format string, args ...any) // must not return

	hands    hands
	staysPut bool // Attach leaves the window where it opens
}

// Hands work the window on a desktop, or in a browser. Each move waits until the
// window has seen it.
type hands interface {
	ask() (report.Screen, error)
	move(image.Point)
	button(number string, down bool)
	wheel(notches int)
	key(name string, down bool)
	write(line string)
	shoot(path string)
	drop(paths ...string)
}

// Screen returns what the window shows.
func (d *Driver) Screen() report.Screen {
	s, err := d.hands.ask()
	if err != nil {
		d.Fatalf("the window does not answer: %v", err)
	}
	return s
}

// Until waits for a condition, which what describes.
func (d *Driver) Until(what string, condition func() bool) {
	for end := time.Now().Add(cmp.Or(d.Patience, patience)); !condition(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(end) {
			d.Fatalf("gave up waiting for %s. The window shows:\n%s", what, d.Texts())
		}
	}
}

// Attach waits for a newly started window, and gives it the keyboard.
func (d *Driver) Attach() {
	d.Until("the window to open", func() bool {
		s, err := d.hands.ask()
		return err == nil && s.Frames > 0
	})
	id := d.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "Hexcrawl")
	if !d.staysPut {
		d.run("xdotool", "windowmove", id, "0", "0")
	}
	d.do("windowfocus", id)
}

// Resize changes the window's size in pixels.
func (d *Driver) Resize(width, height int) {
	d.do("windowsize", fmt.Sprint(d.window()), strconv.Itoa(width), strconv.Itoa(height))
}

// Settle waits until the window has nothing more to draw.
func (d *Driver) Settle() { d.Until("drawing to end", func() bool { return !d.Screen().Painting }) }

// Texts lists what is on the screen, a widget a line, with controls in brackets.
func (d *Driver) Texts() string {
	var b strings.Builder
	s, _ := d.hands.ask() // a window that is gone shows nothing
	for _, w := range s.Widgets {
		line := w.Name
		if w.Control {
			line = "[" + line + "]"
		}
		if w.Value != w.Name && w.Value != "" {
			line += " = " + w.Value
		}
		fmt.Fprintln(&b, line)
	}
	return b.String()
}

// Shows reports whether any text on the screen contains s.
func (d *Driver) Shows(s string) bool { return strings.Contains(d.Texts(), s) }

// Await waits until some text on the screen contains s.
func (d *Driver) Await(s string) { d.Until(strconv.Quote(s), func() bool { return d.Shows(s) }) }

// match prefers a control to a text, and a whole name to a part of one.
// "Name#2" is the second of that name.
func match(widgets []report.Widget, name string) (report.Widget, bool) {
	nth := 1
	before, after, _ := strings.Cut(name, "#")
	if before != "" {
		n, err := strconv.Atoi(after)
		if err == nil {
			name, nth = before, n
		}
	}
	for _, fits := range []func(report.Widget) bool{
		func(w report.Widget) bool { return w.Control && w.Name == name },
		func(w report.Widget) bool { return w.Name == name },
		func(w report.Widget) bool { return w.Control && strings.Contains(w.Name, name) },
		func(w report.Widget) bool { return strings.Contains(w.Name, name) },
	} {
		n := 0
		for _, w := range widgets {
			if fits(w) {
				n++
				if n == nth {
					return w, true
				}
			}
		}
	}
	return report.Widget{}, false
}

// Find waits for a widget, by its label, text or tooltip, and scrolls to it.
func (d *Driver) Find(name string) (w report.Widget) {
	d.Until(strconv.Quote(name), func() (found bool) {
		w, found = match(d.Screen().Widgets, name)
		if found && w.Box.Dy() < min(w.Whole.Dy(), 12) {
			d.MoveTo(middle(w.Clip))
			if w.Whole.Min.Y < w.Clip.Min.Y {
				d.Wheel(3)
			} else {
				d.Wheel(-3)
			}
			return false
		}
		return found
	})
	return w
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Point returns the pixel of a target: "@03.04" for a hex, "@120,80" for a
// pixel, and otherwise a widget's name. It scrolls or zooms out to find it.
func (d *Driver) Point(target string) image.Point {
	if !strings.HasPrefix(target, "@") {
		return middle(d.Find(target).Box)
	}
	var p image.Point
	_, err := fmt.Sscanf(target, "@%d,%d", &p.X, &p.Y)
	if err == nil {
		return p
	}
	c, err := hexmap.ParseCoord(target[1:])
	if err != nil {
		d.Fatalf("%v", err)
	}
	d.Until("hex "+c.String()+" to come into view", func() bool {
		s := d.Screen()
		p = s.Camera.ToScreen(s.Layout.Center(s.Layout.Hex(c)))
		if p.In(s.Camera.Viewport.Inset(2)) {
			return true
		}
		d.MoveTo(middle(s.Camera.Viewport))
		d.Wheel(-1)
		return false
	})
	return p
}

// MoveTo moves the pointer to a pixel.
func (d *Driver) MoveTo(p image.Point) { d.hands.move(p) }

// Hover moves the pointer to a target; see [Driver.Point].
func (d *Driver) Hover(target string) { d.MoveTo(d.Point(target)) }

// Click clicks a target.
func (d *Driver) Click(target string) { d.DragWith("1", target) }

// RightClick clicks a target with the right button.
func (d *Driver) RightClick(target string) { d.DragWith("3", target) }

// Drag drags through targets.
func (d *Driver) Drag(targets ...string) { d.DragWith("1", targets...) }

// DragWith drags with button "1", "2" or "3".
func (d *Driver) DragWith(button string, targets ...string) {
	points := make([]image.Point, len(targets))
	for range min(2, len(targets)) { // finding a later hex may move an earlier one
		for i, t := range targets {
			points[i] = d.Point(t)
		}
	}
	d.MoveTo(points[0])
	d.hands.button(button, true)
	for _, p := range points[1:] {
		d.MoveTo(p)
	}
	d.hands.button(button, false)
}

// Wheel turns the wheel, away from the user if notches is positive.
func (d *Driver) Wheel(notches int) { d.hands.wheel(notches) }

// Key presses keys in turn, each in xdotool's spelling: "ctrl+s", "Return", "b", "space".
func (d *Driver) Key(keys ...string) {
	for _, k := range keys {
		d.Holding(k, func() {})
	}
}

// Tap presses and releases a key at once, without waiting for a frame between.
func (d *Driver) Tap(key string) { d.do("key", "--delay", "0", key) }

// Holding calls f with a key held down.
func (d *Driver) Holding(key string, f func()) {
	d.hands.key(key, true)
	f()
	d.hands.key(key, false)
}

// Type types text.
func (d *Driver) Type(text string) {
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			d.Key("Return")
		}
		d.hands.write(line)
	}
}

// Drop drags files onto the window.
func (d *Driver) Drop(paths ...string) { d.hands.drop(paths...) }

// Fill replaces the text of a field, and leaves the caret in it.
func (d *Driver) Fill(field, text string) {
	d.Click(field)
	d.Key("ctrl+a", "BackSpace")
	d.Type(text)
}

// Choose opens a dropdown or a menu and picks an item.
func (d *Driver) Choose(menu, item string) {
	d.Click(menu)
	d.Click(item)
}

// Screenshot writes a picture of the screen once the map has been painted.
func (d *Driver) Screenshot(path string) {
	for end := time.Now().Add(patience / 4); d.Screen().Painting && time.Now().Before(end); {
		time.Sleep(30 * time.Millisecond) // an animation never settles, so this gives up quietly
	}
	d.Screen()
	d.hands.shoot(path)
}
