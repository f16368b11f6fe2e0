//go:build window

package shell

import (
	"image"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
)

func (s *shell) report() report.Screen {
	r := report.Screen{
		Frames: s.ui.Frames(), Painting: s.ui.Painting(),
		Camera: s.desk.Camera, Layout: s.mapView.shown.Layout,
	}
	scale := s.ui.Scale()
	pixels := func(r ui.Rect) image.Rectangle {
		return image.Rect(int(r.X*scale), int(r.Y*scale), int((r.X+r.W)*scale), int((r.Y+r.H)*scale))
	}
	for _, n := range s.ui.Shown() {
		r.Widgets = append(r.Widgets, report.Widget{
			Name: n.Name, Value: n.Value, Box: pixels(n.Rect), Whole: pixels(n.Whole), Clip: pixels(n.Clip),
			Control: n.Control, Disabled: n.Disabled,
		})
	}
	return r
}

// loadDice has every new game begin with the same seed, so that a script knows what will come.
func loadDice() {
	firstSeed = func() int64 { return 1 }
}
