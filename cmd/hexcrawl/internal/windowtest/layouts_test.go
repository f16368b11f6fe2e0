//go:build window

package windowtest_test

import (
	"os/exec"
	"testing"
)

func TestShortcutsOnOtherLayouts(t *testing.T) {
	// X's codes for keys, by what a US keyboard has on them.
	const one, two, w, z, b = "10", "11", "25", "52", "56"
	e := openEditor(t, "")
	use := func(layout string) {
		out, err := exec.Command("setxkbmap", "-display", e.Display, layout).CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	for _, c := range []struct{ layout, undo string }{{"fr", w}, {"ru", z}} {
		e.Key("Escape") // the display takes a layout only from the keyboard last used
		use(c.layout)
		e.Key("ctrl+" + two)
		e.Until("Plan", func() bool { return !e.Shows("[Brush") })
		e.Key("ctrl+"+one, b)
		e.Click("Swamp")
		e.Click("@02.02")
		e.Await("Unsaved changes")
		e.Key("ctrl+" + c.undo)
		e.Until("the undo", func() bool { return !e.Shows("Unsaved changes") })
		zoom := e.Screen().Camera.Zoom
		e.Key("minus")
		e.want("zoomed out on "+c.layout, e.Screen().Camera.Zoom < zoom, true)
	}
}
