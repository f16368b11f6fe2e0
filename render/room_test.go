package render

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/scenarios"
	"hexcrawl/sim/world"
)

// A sight is what lies over a map, read back from the shapes.
type sight struct {
	names    []scene.Text
	captions map[string]scene.Box
	tags     []scene.Box
	tokens   []scene.Box
	shapes   []scene.Shape
}

func look(m *hexmap.Map, v View, o *Overlay, tags ...Tag) (s sight) {
	var p Painter
	style := Style{Hide: Numbers}
	for _, shape := range append(p.Map(m, v, style).Shapes, p.Shade(m, v, style, &Overlay{Rumours: o.Rumours}).Shapes...) {
		t, isText := shape.(scene.Text)
		if isText {
			s.names = append(s.names, t)
		}
	}
	r := p.Lay(m, v, style, o)
	for _, t := range tags {
		s.tags = append(s.tags, r.Seat(t))
	}
	s.shapes = slices.Concat(r.Finish())
	s.captions = captionsIn(s.shapes)
	for _, shape := range s.shapes {
		stamp, _ := shape.(scene.Stamp)
		if stamp.Fade == 0.7 { // a token's shadow
			s.tokens = append(s.tokens, around(stamp.At, 0.38*stamp.Size))
		}
	}
	return s
}

func captionsIn(shapes []scene.Shape) map[string]scene.Box {
	captions := map[string]scene.Box{}
	for i, shape := range shapes {
		t, _ := shape.(scene.Text)
		if t.Face == scene.SansMedium {
			pill := shapes[i-1].(scene.Stroke)
			captions[t.Text] = scene.Around(pill.Lines...).Grow(pill.Pens[0].Width / 2)
		}
	}
	return captions
}

// touches reports whether a shape of an overlay inks any of a box.
func touches(shape scene.Shape, b scene.Box) bool {
	switch s := shape.(type) {
	case scene.Stamp:
		return s.Glyph == scene.Art("mark.disc") && s.Fade == 0 && nearestIn(b, s.At).Sub(s.At).Len() < 0.35*s.Size
	case scene.Stroke:
		return slices.ContainsFunc(slices.Concat(s.Lines...), func(p scene.Point) bool { return nearestIn(b, p) == p })
	}
	return false
}

func (s sight) check(edge image.Rectangle) error {
	boxes := slices.Clone(s.tags)
	for _, b := range s.captions {
		boxes = append(boxes, b)
	}
	for i, b := range boxes {
		switch {
		case !b.Pixels().In(edge):
			return fmt.Errorf("a tag at %v is cut by the edge", b)
		case slices.ContainsFunc(boxes[:i], b.Overlaps):
			return fmt.Errorf("a tag at %v is on another", b)
		case slices.ContainsFunc(s.tokens, b.Overlaps):
			return fmt.Errorf("a tag at %v is on a token", b)
		}
	}
	for _, name := range s.names {
		hidden := false
		for _, ink := range newSetting(name).boxes {
			ink = common(ink, scene.BoxOf(edge))
			if ink.Size().X <= 0 || ink.Size().Y <= 0 {
				continue
			}
			if slices.ContainsFunc(boxes, ink.Overlaps) {
				return fmt.Errorf("a tag is on %q", name.Text)
			}
			hidden = hidden || s.hides(name, ink)
		}
		if hidden {
			return fmt.Errorf("a marker or a line is over %q", name.Text)
		}
	}
	return nil
}

// hides reports whether anything is drawn on a name's ink after its last lettering.
func (s sight) hides(name scene.Text, ink scene.Box) bool {
	for _, shape := range slices.Backward(s.shapes) {
		t, _ := shape.(scene.Text)
		if t.Text == name.Text && t.At == name.At {
			return false
		}
		if touches(shape, ink) {
			return true
		}
	}
	return false
}

func TestNothingHidesANameOnTheSamplesJourney(t *testing.T) {
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	g, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	for day := 1; day <= 16; day++ {
		g.PlayTo(world.Moment{Day: day, Time: g.Now().Time})
		for m, o := range map[*hexmap.Map]*Overlay{s.Map: GameOverlay(g), g.View().Map: PlayersOverlay(g.View())} {
			for _, zoom := range []float64{0.25, 0.6, 1, 1.8, 4} {
				c := Camera{Viewport: image.Rect(0, 0, 800, 640), Zoom: zoom, Density: float64(1 + day%2)}
				c.Viewport.Max = c.Viewport.Max.Mul(int(c.Density))
				party := o.Tokens[len(o.Tokens)-1]
				c.Center = o.Locate(m, party.At)
				lost := Tag{At: scene.Point(c.Center).Mul(c.Radius()), Size: scene.Pt(130, 64).Mul(c.Density), Radius: 20 * c.Density}
				seen := look(m, c.View(), o, lost)
				err := seen.check(c.View().Bounds)
				if err != nil {
					t.Errorf("day %d at a zoom of %g: %v", day, zoom, err)
				}
				_, named := seen.captions[party.Caption]
				if party.Caption != "" && !named {
					t.Errorf("day %d at a zoom of %g: the party has no caption", day, zoom)
				}
			}
		}
	}
}

func TestNothingHidesANameOnACrowdedMap(t *testing.T) {
	captions := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 10))
		m, rumours := thronged(t, r)
		anywhere := func() hexmap.Hex { return m.AtIndex(r.IntN(m.Len())) }
		way := m.Line(anywhere(), anywhere())
		o := &Overlay{
			Rumours: rumours, Lines: []Line{{Hexes: way}}, Highlights: []Highlight{{Hexes: way[:1]}},
			Waypoints: []Waypoint{{At: anywhere(), Goal: true}}, Wind: Wind{At: At(way[0]), Toward: 360 * r.Float64(), Force: 3, Caption: "Gale"},
		}
		for i := range 4 {
			o.Tokens = append(o.Tokens, Token{At: At(anywhere()), Kind: TokenKind(r.IntN(8)), Caption: fmt.Sprint("The band of ", i)})
			o.Pins = append(o.Pins, Pin{anywhere(), fmt.Sprint("A pin of ", i)})
			o.Nights = append(o.Nights, Night{At: At(anywhere()), Day: i})
		}
		v := Whole(m.Frame, BaseRadius*[]float64{0.2, 0.5, 1, 2, 5}[seed%5])
		v.Bounds = v.Bounds.Inset(-80)
		seen := look(m, v, o)
		captions += len(seen.captions)
		err := seen.check(v.Bounds)
		if err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if captions < 60*9*8/10 {
		t.Errorf("only %d captions of %d found a place", captions, 60*9)
	}
}

// passing returns a map with a town, and the overlay of a band so many hundredths of the way past it.
func passing(t *testing.T) (*hexmap.Map, func(hundredths int) *Overlay) {
	m := blank(t, hexmap.Layout{Orientation: hexmap.Pointy}, 14, 7, hexmap.Clear)
	m.SetPlace(hexAt(m, 3, 2), hexmap.Place{Name: "Aldermoot", Site: hexmap.Town})
	from := hexAt(m, 3, 2).Add(hexmap.Hex{Q: -4})
	return m, func(hundredths int) *Overlay {
		at := Spot{from, from.Add(hexmap.Hex{Q: 8}), float64(hundredths) / 100}
		return &Overlay{Tokens: []Token{{At: at, Caption: "The Prince's Hunters"}}}
	}
}

func TestACaptionStepsAsideOnceAndStays(t *testing.T) {
	m, band := passing(t)
	v := Whole(m.Frame, BaseRadius)
	v.Bounds = v.Bounds.Inset(-200)
	var p Painter
	var sides []image.Point
	for i := range 101 {
		o := band(i)
		token := scene.Point(o.Locate(m, o.Tokens[0].At)).Mul(v.Radius)
		side := captionsIn(p.Overlay(m, v, Style{}, o).Shapes)["The Prince's Hunters"].Center().Sub(token).Round()
		if i == 0 || side != sides[len(sides)-1] {
			sides = append(sides, side)
		}
	}
	if len(sides) < 2 || len(sides) > 3 || sides[0].X != 0 || sides[0].Y <= 0 {
		t.Errorf("passing one town, the caption stands at %v from its token", sides)
	}
}

func TestTagsOnOneMapLearnNothingFromAnother(t *testing.T) {
	secret, band := passing(t)
	known := blank(t, secret.Layout, 14, 7, hexmap.Clear)
	v := Whole(known.Frame, BaseRadius)
	var used Painter
	aside := captionsIn(used.Overlay(secret, v, Style{}, band(50)).Shapes)
	got, want := captionsIn(used.Overlay(known, v, Style{}, band(50)).Shapes), captionsIn(new(Painter).Overlay(known, v, Style{}, band(50)).Shapes)
	if !reflect.DeepEqual(got, want) || reflect.DeepEqual(aside, want) {
		t.Errorf("the caption is at %v after the GM's was at %v, and otherwise at %v", got, aside, want)
	}
}

func TestAFarTagHasALeader(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 20, 20, hexmap.Clear)
	at := scene.Pt(400, 400)
	r := new(Painter).Lay(m, Whole(m.Frame, BaseRadius), Style{}, new(Overlay))
	r.Reserve(around(at, 60))
	box := r.Seat(Tag{At: at, Size: scene.Pt(80, 20), Radius: 10})
	shapes, _ := r.Finish()
	if len(shapes) != 1 {
		t.Fatalf("got %v", shapes)
	}
	line := shapes[0].(scene.Stroke).Lines[0]
	if box.Overlaps(around(at, 60)) || line[0].Sub(at).Len() > 10 || nearestIn(box, line[1]) != line[1] {
		t.Errorf("the tag is at %v, and its leader runs %v", box, line)
	}
}
