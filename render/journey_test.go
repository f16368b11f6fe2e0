package render

import (
	"math"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/weather"
)

const plain = `
[map]
layout = "pointy"
terrain = """
cl cl cl cl cl cl cl cl cl
cl cl cl cl cl cl cl cl cl
cl cl cl cl cl cl cl cl cl
cl cl cl cl cl cl cl cl cl
cl cl cl cl cl cl cl cl cl
"""
[weather]
default = "fair"
[party]
start = "01.03"
[[party.member]]
name = "Ash"
mv = 12
[[party.mount]]
name = "Bay"
mv = 24
[[leg]]
to = "09.03"
via = ["05.03"]
leave = ["Bay"]
`

func play(t *testing.T, text string) (*sim.Setup, *sim.Engine, sim.Journey) {
	t.Helper()
	s, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	e, err := sim.NewEngine(s.Setup)
	if err != nil {
		t.Fatal(err)
	}
	return &s.Setup, e, e.Finish(nil)
}

// steps returns the length of an overlay's lines of one kind.
func steps(o *Overlay, kind LineKind) (sum float64) {
	for _, l := range o.Lines {
		if l.Kind == kind {
			sum += float64(len(l.Hexes)-1) - l.Skip - l.Short
		}
	}
	return sum
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// A walker of MV 12 makes 36 km a day over clear ground: 3.6 hexes in ten hours.
func TestJourneyOverlay(t *testing.T) {
	s, e, j := play(t, plain+"[rules]\nlost = false")
	o := JourneyOverlay(e, j[:2], 5*event.Hour)
	got := steps(o, RouteLine)
	if !near(got, 5.4) {
		t.Errorf("at noon on day 2 the track is %g hexes, want 5.4", got)
	}
	if len(o.Nights) != 1 || o.Nights[0].At.From != hexAt(s.Map, 4, 3) || !near(o.Nights[0].At.Part, 0.6) {
		t.Errorf("the nights are %+v, want one 0.6 past 04.03", o.Nights)
	}
	horse := Token{At: At(hexAt(s.Map, 1, 3)), Mode: Mount, Kind: LeftToken}
	if len(o.Tokens) != 2 || o.Tokens[0] != horse || o.Tokens[1].At.From != hexAt(s.Map, 6, 3) || !near(o.Tokens[1].At.Part, 0.4) {
		t.Errorf("the tokens are %+v, want the horse at the start and the party 0.4 past 06.03", o.Tokens)
	}
}

func TestLostPartyHasTwoTracks(t *testing.T) {
	s, e, j := play(t, plain+"[[roll]]\nday = 1\nfor = 'lost'\nvalue = 0\n[[roll]]\nday = 1\nfor = 'drift'\nvalue = 5")
	o := JourneyOverlay(e, j[:1], 4*event.Hour)
	walked, believed := steps(o, RouteLine), steps(o, BelievedLine)
	if !near(walked, 1.44) || !near(believed, 1.44) {
		t.Errorf("the tracks are %g and %g hexes, want 1.44 each", walked, believed)
	}
	i := slices.IndexFunc(o.Tokens, func(t Token) bool { return t.Kind == BelievedToken })
	if i < 0 || o.Tokens[i].At.From != hexAt(s.Map, 2, 3) || s.Map.Coord(o.Tokens[i+1].At.From).Row != 4 {
		t.Errorf("the tokens are %+v, want the believed one east and the true one south", o.Tokens)
	}
}

func TestPlanOverlay(t *testing.T) {
	s, e, _ := play(t, plain)
	routes, _, err := e.Routes(e.Start())
	if err != nil {
		t.Fatal(err)
	}
	o := PlanOverlay(s.Map, routes, e.Fair().Finish(nil))
	want := []Waypoint{{At: hexAt(s.Map, 5, 3)}, {At: hexAt(s.Map, 9, 3), Goal: true}}
	if steps(o, RouteLine) != 8 || len(o.Nights) != 3 || !slices.Equal(o.Waypoints, want) {
		t.Errorf("got %+v, want 8 steps in 3 days by one waypoint", o)
	}
}

func TestAdverseWindBlowsFromAhead(t *testing.T) {
	for _, adverse := range []bool{false, true} {
		w := windOf(weather.Weather{Wind: weather.Strong, Adverse: adverse}, Spot{}, hexmap.Point{X: 1})
		westward := scene.Pt(0, -1).Turn(w.Toward*math.Pi/180).X < 0
		if westward != adverse || w.Force != 3 {
			t.Errorf("heading east with adverse=%v, the wind is %+v", adverse, w)
		}
	}
}
