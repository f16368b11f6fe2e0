// Package display deals with a display that is missing, or that goes away.
package display

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// ErrNone is the cause of every failure to open the window.
var ErrNone = errors.New("there is no display to open a window on")

func unusable(why string) error {
	return fmt.Errorf("%w: %s.\nUse hexsim to play, check and draw scenarios without one: try \"hexsim run\"", ErrNone, why)
}

// Check returns an error if there is nowhere to open a window. Call it on the main
// thread, before the window runs.
func Check() error {
	name := os.Getenv("DISPLAY")
	switch {
	case ebiten.Monitor() != nil:
		return nil
	case runtime.GOOS != "linux":
		return unusable("no monitor was found")
	case name == "":
		return unusable("DISPLAY is not set")
	}
	return unusable(fmt.Sprintf("DISPLAY is %q, but no X server with a monitor lets us in there, or libX11 is not installed", name))
}

// CannotDraw explains an error that came before the first frame.
func CannotDraw(err error) error {
	advice := "update the graphics driver"
	if runtime.GOOS == "linux" {
		advice = "install OpenGL, which on Debian and Ubuntu is libgl1, libegl1 and libgl1-mesa-dri"
	}
	return fmt.Errorf("%w\nThe cause was: %w", unusable("its graphics do not start, so "+advice), err)
}
