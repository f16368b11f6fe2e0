//go:build window

package windowtest_test

import (
	"image"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

func TestCommandLineNeedsNoDisplay(t *testing.T) {
	for _, c := range []struct {
		args string
		exit int
		want string
	}{
		{"--version", 0, "hexcrawl "},
		{"--help", 0, "Usage: hexcrawl [FILE]"},
		{"--frob", 2, `unexpected argument "--frob"`},
		{"a.toml b.toml", 2, `unexpected argument "b.toml"`},
		{"", 2, "there is no display"},
	} {
		cmd := exec.Command(windowtest.Binary(t.Fatalf), strings.Fields(c.args)...)
		cmd.Env = append(os.Environ(), "DISPLAY=")
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != c.exit || !strings.Contains(string(out), c.want) || strings.Contains(string(out), "panic") {
			t.Errorf("hexcrawl %s: exit %d, want %d and %q in:\n%s", c.args, cmd.ProcessState.ExitCode(), c.exit, c.want, out)
		}
	}
}

func TestFirstStartOffersChoicesOnce(t *testing.T) {
	w := windowtest.Prepare(t, windowtest.Options{FirstStart: true})
	w.Run()
	w.Await("Draw a new map")
	w.Await("Import a map")
	w.Click("Explore the sample")
	w.Key("question")
	w.Await("Show the whole map")
	w.Kill()
	w.Run()
	if w.Shows("Welcome") {
		t.Error("the second start shows the welcome again")
	}
}

func TestIdleWindowDrawsNothing(t *testing.T) {
	w := windowtest.Start(t)
	w.Hover("@10.10")
	still := func(when string) {
		// Background work, such as the odds, draws until it is done.
		w.Until("a whole second with no frame "+when, func() bool {
			before := w.Screen().Frames
			time.Sleep(time.Second)
			return w.Screen().Frames == before
		})
	}
	still("over the map")
	before := w.Screen().Frames
	w.Hover("@11.10")
	if w.Screen().Frames == before {
		t.Error("moving the pointer drew no frame")
	}
	w.Key("ctrl+n")
	still("in a field")
}

func TestPanAndZoom(t *testing.T) {
	for _, density := range []int{1, 2} {
		w := windowtest.Prepare(t, windowtest.Options{Width: 1280 * density, Height: 720 * density, Density: density})
		w.Write("small.toml", smallMap)
		w.Run("small.toml")
		w.Settle()
		before := w.Screen().Camera
		h := w.Find("File").Box.Dy()
		if before.Density != float64(density) || h != 30*density {
			t.Errorf("at density %d the camera has %v and a button is %d pixels tall", density, before.Density, h)
		}

		at := w.Point("@02.02")
		w.MoveTo(at)
		w.Await("02.02")
		w.Wheel(-2)
		got, want := w.Screen().Camera.Zoom, before.Zoom/1.2/1.2
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("two notches zoomed to %v, want %v", got, want)
		}
		expectNear(t, "after zooming, the hex under the pointer", w.Point("@02.02"), at)

		to := w.Point("@03.03")
		w.DragWith("2", "@02.02", "@03.03")
		expectNear(t, "after panning, the hex that was held", w.Point("@02.02"), to)
		w.Close()
	}
}

func expectNear(t *testing.T, what string, got, want image.Point) {
	t.Helper()
	d := got.Sub(want)
	if d.X*d.X+d.Y*d.Y > 8 {
		t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

func TestAKeyShorterThanAFrameCounts(t *testing.T) {
	w := windowtest.Start(t)
	for range 5 {
		w.Tap("ctrl+n")
		w.Await("Create")
		w.Tap("Escape")
		w.Until("the dialog to close", func() bool { return !w.Shows("Create") })
	}
}

func TestResize(t *testing.T) {
	w := windowtest.Start(t)
	before := w.Screen().Camera.Viewport
	w.Resize(1000, 600)
	w.Until("the map to shrink", func() bool {
		return w.Screen().Camera.Viewport.Size() == before.Size().Sub(image.Pt(280, 120))
	})
	w.Key("ctrl+q")
	w.Until("the program to end", func() bool { return !w.Running() })
	settings := w.Read(".config/hexcrawl/settings.toml")
	if !strings.Contains(settings, "width = 1000") {
		t.Errorf("the size was not remembered:\n%s", settings)
	}
}

func TestTypingInAField(t *testing.T) {
	w := windowtest.Start(t)
	w.Key("ctrl+n")
	expect := func(want string) {
		t.Helper()
		got := w.Find("Title").Value
		if got != want {
			t.Errorf("the field holds %q, want %q", got, want)
		}
	}
	w.Type("Forêt d’Ærø")
	expect("Forêt d’Ærø")
	w.Key("BackSpace", "Home", "Delete", "shift+Right", "shift+Right")
	w.Type("ß")
	expect("ßêt d’Ær")
	w.Key("ctrl+z")
	expect("orêt d’Ær")
	_, err := exec.LookPath("xclip")
	if err == nil {
		w.Key("Home", "ctrl+shift+Right", "ctrl+x", "End", "ctrl+v")
		expect(" d’Ærorêt")
	}

	w.Key("Tab")
	w.Type("2001\n")
	w.Await("New map")
	w.Fill("Columns", "7")
	w.Key("Up", "Return")
	w.Await("8 × 20 hexes")
}
