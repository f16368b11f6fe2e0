//go:build window

package shell

import (
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/desk/desktest"
)

func TestAPreviewUsesOnlyItsLatestSettings(t *testing.T) {
	d := desktest.Open(t, "[map]\nterrain = 'gr'")
	p := &preview[int]{desk: d}
	const last = 20
	for setting := 1; setting <= last; setting++ {
		p.remake(func(*desk.Job) (int, error) { return setting, nil })
	}
	var used []int
	err := p.accept(func(result int) error {
		used = append(used, result)
		return nil
	})
	if err == nil {
		t.Error("the dialog closes before its map is made")
	}
	desktest.TickUntil(t, d, func() bool { return p.job == nil })
	if len(used) != 1 || used[0] != last {
		t.Errorf("it used the results %v, want only %d", used, last)
	}
}
