//go:build window

package windowtest_test

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

func TestAnUnusableDisplayGetsAMessage(t *testing.T) {
	w := windowtest.Prepare(t, windowtest.Options{})
	for _, name := range []string{"libGL.so", "libGL.so.1", "libGLESv2.so", "libGLESv2.so.2"} {
		w.Write("no-gl/"+name, "")
	}
	w.Write("no-x11/libX11.so", "")
	w.Write("no-x11/libX11.so.6", "")
	for setting, want := range map[string]string{
		"DISPLAY=nonsense":                    `DISPLAY is "nonsense"`,
		"LD_LIBRARY_PATH=" + w.Path("no-gl"):  "install OpenGL",
		"LD_LIBRARY_PATH=" + w.Path("no-x11"): "libX11",
	} {
		cmd := exec.Command(windowtest.Binary(t.Fatalf))
		cmd.Env = append(os.Environ(), "DISPLAY="+w.Display, "XDG_CONFIG_HOME="+w.Path(".config"), setting)
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), want) || strings.Contains(string(out), "goroutine") {
			t.Errorf("with %s: exit %d, want 2 and %q in:\n%s", setting, cmd.ProcessState.ExitCode(), want, out)
		}
	}
}

func TestLosingTheDisplayLosesNoWork(t *testing.T) {
	w := openSmall(t, smallMap)
	renameToDale(w)
	w.CloseDisplay() // sooner than an autosave is due
	w.Until("the program to end", func() bool { return !w.Running() })
	saved := autosaves(w)
	if len(saved) != 1 || load(t, saved[0]).Title != "Dale" || !strings.Contains(w.Read(".log"), "Your changes are autosaved") {
		t.Errorf("the autosaves are %q", saved)
	}
}

func TestTheWindowFitsTheWorkArea(t *testing.T) {
	w := windowtest.Prepare(t, windowtest.Options{Width: 2000, Height: 1160, Density: 2, FirstStart: true})
	area := image.Rect(120, 60, 2000, 1100) // less than the least window
	w.SetWorkArea(area)
	w.Run()
	got := w.Bounds()
	if got != area {
		t.Errorf("the window is at %v, want %v", got, area)
	}
}

func TestAnUncoveredWindowIsPaintedAgain(t *testing.T) {
	w := openSmall(t, smallMap)
	w.Until("half a second with no frame", func() bool {
		before := w.Screen().Frames
		time.Sleep(time.Second / 2)
		return w.Screen().Frames == before
	})
	corner := image.Rect(0, 0, 200, 40)
	before := w.Pixels(corner)
	w.Cover(corner, func() {
		if bytes.Equal(w.Pixels(corner), before) {
			t.Fatal("the window was not covered")
		}
	})
	w.Until("the picture to come back", func() bool { return bytes.Equal(w.Pixels(corner), before) })
}
