//go:build window

// Package desktest gives tests a desk that no frames are drawn for.
package desktest

import (
	"testing"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/scenario"
)

// Open returns a desk with no shell, for a scenario's text.
func Open(t *testing.T, text string) *desk.Desk {
	t.Helper()
	doc, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	d := desk.New(ui.NewWindow(), doc, nil)
	t.Cleanup(d.Close)
	return d
}

// TickUntil delivers what background jobs post, until done reports true.
func TickUntil(t *testing.T, d *desk.Desk, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !done() {
		if time.Now().After(deadline) {
			t.Fatal("the background work never ended")
		}
		time.Sleep(time.Millisecond)
		d.Tick(time.Now())
	}
}
