//go:build window && unix

package windowtest_test

import (
	"fmt"
	"image"
	"regexp"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
)

// lateRelease drags from one pixel to another. The release, and a move on to a
// third, both fall within one slow frame.
func lateRelease(w *windowtest.Session, button string, from, to, away image.Point) {
	w.MoveTo(from)
	w.Button("mousedown", button, from, from)
	w.MoveTo(from)
	w.Stalled(func() { w.Button("mouseup", button, to, away) })
}

func TestScrubbingEndsWhereTheButtonCameUp(t *testing.T) {
	w := openPlay(t, openPlain+"[[leg]]\nto = '10.04'\n")
	w.Click("Play")
	step(w, "d")
	from := w.Find("Timeline").Box.Min.Add(image.Pt(5, 10))
	to, away := from.Add(image.Pt(20, 0)), from.Add(image.Pt(45, 0))
	clock := func() string { return regexp.MustCompile(`Day \d+, \d\d:\d\d`).FindString(w.Texts()) }
	w.Click(fmt.Sprintf("@%d,%d", to.X, to.Y))
	clicked := clock()
	w.Click(fmt.Sprintf("@%d,%d", away.X, away.Y))
	beyond := clock()
	lateRelease(w, "1", from, to, away)
	got := clock()
	if got != clicked || got == beyond {
		t.Errorf("scrubbed to %q; a click there gives %q, and one beyond it %q", got, clicked, beyond)
	}
}

func TestDragsEndWhereTheButtonCameUp(t *testing.T) {
	e := openEditor(t, "")
	drag := func(from, to, away string) { lateRelease(e.Session, "1", e.Point(from), e.Point(to), e.Point(away)) }
	e.Key("b")
	e.Click("Swamp")
	drag("@02.01", "@02.03", "@02.08")

	e.Click("Moor")
	from, to, away := e.Point("@03.02"), e.Point("@03.05"), e.Point("@03.08")
	e.Stalled(func() {
		e.Button("mousedown", "1", from, to)
		e.Button("mouseup", "1", to, away)
	})

	e.Key("r")
	drag("@05.01", "@05.03", "@05.08")
	e.Await("Flows from 05.01 to 05.03")
	e.Key("d")
	drag("@07.01", "@07.02", "@07.08")
	e.save()
	e.want("a stroke of three hexes", e.count("swamp"), 3)
	e.want("a stroke of four, all in one frame", e.count("moor"), 4)
	e.want("the road", e.m.Road(e.side("07.01", "07.02")), hexmap.Highway)
	e.want("past its end", e.m.Road(e.side("07.02", "07.03")), hexmap.NoRoad)

	start, step := e.Point("@05.04"), image.Pt(30, 0)
	lateRelease(e.Session, "2", start, start.Add(step), start.Add(step.Mul(5)))
	e.want("the pan", e.Point("@05.04"), start.Add(step))
}
