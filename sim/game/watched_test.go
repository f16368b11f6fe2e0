package game_test

import (
	"reflect"
	"slices"
	"testing"

	"hexcrawl/sim"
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

func TestThePlayersArrowsDoNotTellTomorrowsWeather(t *testing.T) {
	choices := func(tomorrow string) game.Choices {
		x := open(t, "open_ended = true\n"+plain+fair+"[[weather.day]]\nday = 2\nconditions = ["+tomorrow+"]\n")
		x.Begin()
		for x.Now().Day == 1 && x.State().Day == 1 {
			x.Advance(game.NextDay, event.Hour)
		}
		if x.Now().Day != 1 {
			t.Fatal("the playhead is not at the end of day 1")
		}
		return x.Choices(sim.Leg{}, true)
	}
	dry, wet := choices(""), choices("'blizzard'")
	if !reflect.DeepEqual(dry, wet) {
		t.Errorf("before a fair day they are offered %v, and before a blizzard %v", dry, wet)
	}
}
