//go:build window && browser

package windowtest_test

import (
	"image"
	"math"
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/render/web/chromium"
)

// A tablet is the browser build under any number of fingers.
type tablet struct {
	*windowtest.Tab
	t *testing.T
}

func TestOnATablet(t *testing.T) {
	b := &tablet{windowtest.OpenBrowser(t.TempDir(), windowtest.Options{Touch: true}, t.Fatalf), t}
	t.Cleanup(b.Close)
	b.Run()
	b.Click("Edit")
	b.paintsAndPinches()
	b.composes()
}

func (b *tablet) touch(kind string, milliseconds int, fingers ...image.Point) {
	b.Touch(kind, time.Duration(milliseconds)*time.Millisecond, fingers...)
}

func (b *tablet) do(method string, params chromium.Object) {
	b.Browser.Do(method, params)
	for range 3 {
		b.Screen()
	}
}

func (b *tablet) edited() bool { return !b.Find("Undo").Disabled }

func (b *tablet) want(what string, ok bool) {
	b.t.Helper()
	if !ok {
		b.t.Errorf("not so: %s. The window shows:\n%s", what, b.Texts())
	}
}

func (b *tablet) paintsAndPinches() {
	at, step := image.Pt(500, 300), image.Pt(60, 0)
	b.Click("Brush")
	b.touch("Start", 1000, at)
	b.touch("Move", 150, at.Add(step))
	b.touch("Move", 400, at.Add(step.Mul(3)))
	b.touch("End", 200)
	b.want("a drag paints", b.edited())
	b.Click("Undo")
	b.want("a drag is one step", !b.edited())

	for _, tool := range []string{"Brush", "Fill"} {
		b.Click(tool)
		before := b.Screen().Camera
		b.touch("Start", 1000, at)
		b.touch("Move", 150, at.Add(step))
		b.touch("Start", 50, at.Add(step), at.Add(step.Mul(3)))
		b.touch("Move", 50, at.Add(step), at.Add(step.Mul(4)))
		b.touch("End", 50)
		after := b.Screen().Camera
		b.want("a second finger leaves no dab of "+tool, !b.edited())
		b.want("a pinch zooms by 3 to 2", math.Abs(after.Zoom/before.Zoom-1.5) < 0.01)
		drift := after.ToScreen(before.ToMap(at.Add(step))).Sub(at.Add(step))
		b.want("the map stays under the fingers", drift.In(image.Rect(-2, -2, 3, 3)))
	}

	b.Click("Erase")
	b.touch("Start", 1000, at)
	b.touch("End", 700)
	b.want("a long press inspects, and erases nothing", b.Shows("[Name]") && !b.edited())
}

func (b *tablet) composes() {
	compose := func(text string) {
		end := len([]rune(text))
		b.do("Input.imeSetComposition", chromium.Object{"text": text, "selectionStart": end, "selectionEnd": end})
	}
	b.Key("ctrl+n")
	b.Click("Title")
	b.want("a tap brings the keyboard", b.Eval("document.activeElement.tagName") == "TEXTAREA")
	b.Key("ctrl+a")
	compose("やま")
	b.want("the composition shows in place", b.Find("Title").Value == "やま")
	b.do("Input.dispatchKeyEvent", chromium.Object{"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229})
	b.do("Input.insertText", chromium.Object{"text": "山"})
	b.want("Enter ends the composition and no more", b.Find("Title").Value == "山" && b.Shows("[Cancel]"))
}
