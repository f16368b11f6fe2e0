//go:build browser

package web

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"hexcrawl/render/web/chromium"
)

// A browser is one tab of a headless Chromium.
type browser struct {
	*chromium.Browser
	t      testing.TB
	script string // an expression for a promise of what the page exports
}

type object = chromium.Object

const longWait = chromium.Patience

func startBrowser(t testing.TB) *browser {
	profile, err := os.MkdirTemp("", "hexcrawl-browser")
	check(t, err)
	b := &browser{Browser: chromium.Start(profile, t.Fatalf, "--disable-gpu"), t: t, script: "import('./main.js')"}
	t.Cleanup(func() {
		b.Close()
		os.RemoveAll(profile) // its helpers may still be writing, which would fail a t.TempDir
	})
	b.NewTab()
	return b
}

// eval returns the value of an expression, in which $ finds an element and camera,
// trail and tiles are the page's own.
func eval[T any](b *browser, expression string) T {
	return chromium.Eval[T](b.Browser, b.script+".then(({camera, trail, tiles}, $ = s => document.querySelector(s)) => ("+expression+"))")
}

func (b *browser) await(condition string) {
	b.t.Helper()
	for start := time.Now(); !eval[bool](b, "Boolean("+condition+")"); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > longWait {
			b.t.Fatalf("never true: %s\n%q", condition, b.TakeComplaints())
		}
	}
}

func (b *browser) open(address string) {
	b.t.Helper()
	b.Do("Page.navigate", object{"url": address})
	b.await("$('#map')")
}

// touch puts fingers down, moves them or, with none, lifts them.
func (b *browser) touch(kind string, fingers ...point) {
	b.t.Helper()
	points := []object{}
	for i, p := range fingers {
		points = append(points, object{"id": i, "x": p[0], "y": p[1]})
	}
	b.Do("Input.dispatchTouchEvent", object{"type": kind, "touchPoints": points})
}

func (b *browser) mouse(kind string, p point) {
	b.t.Helper()
	b.Do("Input.dispatchMouseEvent", object{"type": kind, "x": p[0], "y": p[1], "button": "left", "clickCount": 1})
}

// snap saves a screenshot among the test's artefacts, which go test -artifacts keeps.
func (b *browser) snap(name string) {
	b.t.Helper()
	b.Screenshot(filepath.Join(b.t.ArtifactDir(), name+".png"))
}
