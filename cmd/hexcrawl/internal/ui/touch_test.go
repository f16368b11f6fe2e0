//go:build window

package ui

import (
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

func TestAFingerScrollsAPanelAndDragsOnlySideways(t *testing.T) {
	w, dragged := window(200, 300), false
	slider := block(0, 1000).OnPointer(func(p Pointer) { dragged = dragged || p.Kind == Drag })
	panel := Scroll(slider)
	w.layOut(Column(panel))
	w.listen(slider, panel.rect)
	now, screen := time.Now(), &w.touch.screen
	stroke := func(to input.Point, lift time.Duration) {
		screen.Down(1, input.Point{X: 100, Y: 200}, 0)
		screen.Move(1, input.Point{X: (100 + to.X) / 2, Y: (200 + to.Y) / 2}, 150*time.Millisecond)
		screen.Move(1, to, 200*time.Millisecond)
		screen.Up(1, lift)
		for screen.Busy() {
			w.readFingers(now)
		}
		now = now.Add(time.Minute)
		w.readFingers(now)
	}
	stroke(input.Point{X: 110, Y: 120}, time.Second)
	if panel.state.offset != 80 || dragged {
		t.Errorf("80 up scrolls by %v, and drags: %v", panel.state.offset, dragged)
	}
	stroke(input.Point{X: 180, Y: 190}, time.Second)
	if panel.state.offset != 80 || !dragged {
		t.Errorf("sideways scrolls to %v, and drags: %v", panel.state.offset, dragged)
	}
	stroke(input.Point{X: 100, Y: 120}, 200*time.Millisecond) // 40 in the last 50 ms
	want := 160 + 800*glideDecay
	if panel.state.offset < want-1 || panel.state.offset > want+1 {
		t.Errorf("a flick ends at %v, want %v", panel.state.offset, want)
	}
}
