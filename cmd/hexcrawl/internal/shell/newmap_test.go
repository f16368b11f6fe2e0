//go:build window

package shell

import "testing"

func TestNewGamesHaveDiceOfTheirOwn(t *testing.T) {
	seeds := map[int64]bool{}
	for range 5 {
		seeds[newDocument(nil).Seed] = true
	}
	if len(seeds) < 2 {
		t.Errorf("five new games have the seeds %v", seeds)
	}
}
