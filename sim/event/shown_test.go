package event_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

func TestASumInMilesComesToItsResult(t *testing.T) {
	for _, c := range []struct{ terms, result, unit, want string }{
		{"= 3 desert; x 0.5 trail; + 1 heat", "2.5", "points a km", "4.83 desert × 0.5 trail + 1.61 heat = 4.03 points a mile"},
		{"= 3 canoe; + -2 current", "1", "km/h", "1.86 canoe − 1.24 current = 0.62 mph"},
		{"= 30 fly; x 3", "90", "km a day", "30 fly × 3 ÷ 1.609 to convert = 55.94 mi a day"},
		{"= 12 MV; x 10 walk", "120", "m a round", "12 MV × 10 walk × 3.281 to convert = 393.7 ft a round"},
		{"= 60 m; / 30 m a round", "2", "rounds", "196.9 ft ÷ 98.4 ft a round = 2 rounds"},
		{"= 5 km/h; x 10 m", "50", "m a round", "3.11 mph × 52.8 ft = 164.2 ft a round"},
		{"= 60 minutes; / 10 each", "6", "cm of candle", "60 minutes ÷ 10 each ÷ 2.54 to convert = 2.4 inches of candle"},
		{"= 12 MV; x 3", "36", "points a day", "12 MV × 3 = 36 points a day"},
	} {
		sum := &event.Sum{Unit: c.unit}
		err := sum.Result.UnmarshalText([]byte(c.result))
		for text := range strings.SplitSeq(c.terms, "; ") {
			var term event.Term
			if err != nil || term.UnmarshalText([]byte(text)) != nil {
				t.Fatal(c)
			}
			sum.Terms = append(sum.Terms, term)
		}
		got := sum.Shown(unit.Imperial).String()
		if got != c.want || sum.Shown(unit.Metric) != sum {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
