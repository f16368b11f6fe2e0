package render

import (
	"image"
	"image/color"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

func winding(m *hexmap.Map) []hexmap.Hex {
	return m.Join([]hexmap.Hex{hexAt(m, -2, 0), hexAt(m, 2, 4), hexAt(m, 4, 0), hexAt(m, 7, 3)})
}

func TestTokensRideTheRoadWithoutJumping(t *testing.T) {
	const radius = 60
	for _, l := range hexmap.Layouts() {
		m := blank(t, l, 12, 9, hexmap.Clear)
		way := winding(m)
		for i := range len(way) - 1 {
			s, _ := way[i].SideTo(way[i+1])
			m.SetRoad(way[i].Edge(s), hexmap.Highway)
		}
		picture, o := paint(m, Whole(m.Frame, radius), Style{Hide: Numbers}), Overlay{Lines: []Line{{Hexes: way}}}
		last := scene.Point(o.Locate(m, Spot{way[0], way[1], 0}))
		for i := range 10 * (len(way) - 1) {
			at := scene.Point(o.Locate(m, Spot{way[i/10], way[i/10+1], float64(i%10) / 10}))
			p := at.Mul(radius).Round()
			if gap(picture.At(p.X, p.Y), scene.Colour("road")) > 8 {
				t.Fatalf("%v: %d tenths along, the token is off the road", l, i)
			}
			// A tenth of a step is 0.17 radii.
			moved := at.Sub(last).Len()
			if moved > 0.22 {
				t.Fatalf("%v: %d tenths along, the token jumps %.2f radii", l, i, moved)
			}
			last = at
		}
	}
}

func TestTrackEndsAtItsToken(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 12, 9, hexmap.Clear)
	way := winding(m)[:4]
	o := &Overlay{Lines: []Line{{Hexes: way, Skip: 0.5, Short: 0.6}}}
	picture := Image(new(Painter).Overlay(m, Whole(m.Frame, 60), Style{}, o))
	for _, c := range []struct {
		Spot
		drawn bool
	}{{Spot{way[0], way[1], 0.4}, false}, {Spot{way[0], way[1], 0.55}, true}, {Spot{way[2], way[3], 0.35}, true}, {Spot{way[2], way[3], 0.5}, false}} {
		p := scene.Point(o.Locate(m, c.Spot)).Mul(60).Round()
		drawn := gap(picture.At(p.X, p.Y), scene.Colour("route")) == 0
		if drawn != c.drawn {
			t.Errorf("at %v the track is drawn: %v", c.Spot, drawn)
		}
	}
}

func TestOverlayCostIsBoundedByTheView(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 1000, 1000, hexmap.Clear)
	for _, radius := range []float64{0.3, 2, 5.9, 6, 27} {
		asked := 0
		o := &Overlay{Tint: func(hexmap.Hex) color.NRGBA { asked++; return HeatTint(1) }}
		new(Painter).Overlay(m, View{Bounds: image.Rect(0, 0, 700, 700), Radius: radius}, Style{}, o)
		if asked == 0 || asked > 100*100 {
			t.Errorf("at radius %g the tint was asked about %d hexes", radius, asked)
		}
	}
}

func TestVastHighlightStaysSmall(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 300, 300, hexmap.Clear)
	var all []hexmap.Hex
	for h := range m.All() {
		all = append(all, h)
	}
	for _, radius := range []float64{1, 27} {
		o := &Overlay{Highlights: []Highlight{{Hexes: all, Fill: color.NRGBA{A: 99}}}}
		s := new(Painter).Overlay(m, View{Bounds: image.Rect(0, 0, 700, 700), Radius: radius}, Style{}, o)
		n := len(s.Shapes[0].(scene.Cells).Cells)
		if n == 0 || n > 100*100 {
			t.Errorf("at radius %g the highlight has %d cells", radius, n)
		}
	}
}

// The screen draws only some kinds of shape afresh each frame.
func TestOverlaysSuitTheScreen(t *testing.T) {
	m := jumble(t, blank(t, hexmap.Layout{}, 14, 10, hexmap.Clear))
	way := winding(m)
	o := &Overlay{
		Seen: func(h hexmap.Hex) bool { return h.Q > 2 }, Tint: func(h hexmap.Hex) color.NRGBA { return ReachTint(h.R, 4) }, Contours: true,
		Highlights: []Highlight{{Hexes: way, Edges: []hexmap.Edge{{}}, Dashed: true}},
		Rumours:    []Rumour{{Site: hexmap.Town, Text: "Eld"}},
		Waypoints:  []Waypoint{{Goal: true}},
		Nights:     []Night{{At: Spot{way[0], way[5], 7}, Day: 10_000}},
		Wind:       Wind{Force: 9, Caption: "Gale"},
		// Lines may be empty, stand still, jump or turn back.
		Lines: []Line{{}, {Hexes: way[:1]}, {Hexes: []hexmap.Hex{way[0], way[0], way[1], way[0], way[6]}, Skip: 2}},
	}
	for mode := range Air + 1 {
		for kind := range RiverLine + 1 {
			o.Lines = append(o.Lines, Line{Hexes: way, Mode: mode, Kind: kind})
			o.Tokens = append(o.Tokens, Token{Mode: mode, Kind: TokenKind(kind) % (WreckToken + 1)})
		}
	}
	for _, radius := range []float64{0.5, 8, 30} {
		s := new(Painter).Overlay(m, Whole(m.Frame, radius), Style{}, o)
		for _, shape := range s.Shapes {
			switch shape.(type) {
			case scene.Cells, scene.Stroke, scene.Stamp, scene.Text:
			default:
				t.Errorf("an overlay holds a %T", shape)
			}
		}
		for _, words := range []string{"Eld?", "10000", "Gale"} {
			_, drawn := texts(s)[words]
			if !drawn && (radius > 1 || words == "10000") { // the smallest map is too narrow for words
				t.Errorf("at radius %g, %q is missing", radius, words)
			}
		}
	}
}

func TestMarkersLeaveNamesAndSitesInSight(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		m := blank(t, l, 12, 9, hexmap.Clear)
		town := hexAt(m, 2, 2)
		m.SetPlace(town, hexmap.Place{Name: "Aldermoot", Site: hexmap.Town})
		for _, radius := range []float64{15, 27, 50} {
			v := Whole(m.Frame, radius)
			name := texts(new(Painter).Map(m, v, Style{}))["Aldermoot"].Box()
			site := around(scene.Point(m.Center(town)).Mul(radius), 0.3*radius)
			for i := range 6 * 5 {
				next := town.Neighbor(hexmap.Side(i / 5))
				o := &Overlay{
					Lines:  []Line{{Hexes: []hexmap.Hex{town, next}}},
					Nights: []Night{{At: Spot{town, next, float64(i%5) / 4}, Day: 8}},
					Tokens: []Token{{At: At(next), Kind: LegToken}},
				}
				for _, shape := range new(Painter).Overlay(m, v, Style{}, o).Shapes {
					s, ok := shape.(scene.Stamp)
					if ok && s.Tint == scene.Colour("route") {
						disc := around(s.At, 0.35*s.Size)
						if disc.Overlaps(name) || disc.Overlaps(site) {
							t.Errorf("%v at radius %g: a marker for %v hides the town or its name", l, radius, o.Nights[0].At)
						}
					}
				}
			}
		}
	}
}
