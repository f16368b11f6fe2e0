//go:build window

package windowtest

import (
	"image"
	"time"
)

// Touch sends a "Start", "Move" or "End" with every finger that is down, and waits
// for the frames that take it. The event is stamped some time after the last, by a
// clock that runs ahead, so that on a busy machine no finger seems to rest.
func (t *Tab) Touch(kind string, after time.Duration, fingers ...image.Point) {
	if t.touched.IsZero() {
		t.touched = time.Now().Add(time.Hour)
	}
	t.touched = t.touched.Add(after)
	points, density := []object{}, float64(t.options.Density)
	for id, p := range fingers {
		points = append(points, object{"id": id, "x": float64(p.X) / density, "y": float64(p.Y) / density})
	}
	t.Browser.Do("Input.dispatchTouchEvent", object{"type": "touch" + kind, "touchPoints": points, "timestamp": float64(t.touched.UnixMilli()) / 1000})
	t.Eval("new Promise(probe).then(() => new Promise(probe)).then(() => new Promise(probe)).then(() => '')")
}

// A finger is the hands of a touch screen. A long press stands for the right button.
type finger struct{ mouse }

func (f *finger) move(p image.Point) {
	f.at = p
	if f.held != "" {
		f.Touch("Move", 150*time.Millisecond, p)
	}
}

func (f *finger) button(number string, down bool) {
	f.held = ""
	switch {
	case down:
		f.held = number
		f.Touch("Start", time.Second, f.at)
	case number == "3":
		f.Touch("End", time.Second)
	default:
		f.Touch("End", 150*time.Millisecond)
	}
}
