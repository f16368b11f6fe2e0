package game_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

func TestKeepGoing(t *testing.T) {
	const bend = "[[map.road]]\nthrough = ['05.01', '05.03', '09.05']\nkind = 'road'\n"
	for name, c := range map[string]struct{ more, ends string }{
		// MV 10 is 30 points a day, and grassland costs 1 a km.
		"straight on until dusk": {"", "05.04"},
		"to a named place":       {"[[map.hex]]\nat = '05.03'\nname = 'Old Mill'\n", "05.03"},
		"to a hex with a note":   {"[[map.hex]]\nat = '05.03'\nnote = 'Bones.'\n", "05.03"},
		"round a road's bend":    {bend, "09.05"}, // a road costs half
		"as far as a fork":       {bend + "[[map.road]]\nthrough = ['05.03', '05.05']\nkind = 'trail'\n", "05.03"},
	} {
		t.Run(name, func(t *testing.T) {
			text, _, _ := strings.Cut(plain, "[[leg]]")
			x := open(t, "open_ended = true\n"+text+fair+c.more)
			if x.KeepGoing() == nil {
				t.Error("they keep going before they have gone anywhere")
			}
			x.must(x.Explore("a step", sim.Leg{Heading: hexmap.South, Hexes: 1}))
			x.Skip(game.TheEnd)
			x.must(x.KeepGoing())
			got := x.State().Position.At().String()
			if got != c.ends || x.Now().Day != 1 {
				t.Errorf("they stop at %s on day %d, not at %s on day 1", got, x.Now().Day, c.ends)
			}
			x.history.Undo()
			x.must(x.Sync())
			got = x.State().Position.At().String()
			if got != "05.02" {
				t.Errorf("one undo leaves them at %s", got)
			}
		})
	}
}
