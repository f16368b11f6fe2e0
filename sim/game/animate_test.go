package game_test

import (
	"slices"
	"testing"

	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

func TestASecretInTheNightDoesNotShowOnThePlayersClock(t *testing.T) {
	frames := func(more string) (shown []world.Moment) {
		x := open(t, plain+more)
		x.SetWatched(true)
		x.Begin()
		for x.Now().Day == 1 {
			x.Animate(game.TheEnd, 20*event.Minute)
			shown = append(shown, x.View().Now)
		}
		return shown
	}
	quiet := frames("")
	haunted := frames("[[order]]\nday = 1\nhour = 20\ndo = 'event'\nevent = {who = 'Ash', damage = 1, secret = true}\n")
	if !slices.Equal(quiet, haunted) {
		t.Errorf("a quiet day shows %v, and one with a secret %v", quiet, haunted)
	}
}
