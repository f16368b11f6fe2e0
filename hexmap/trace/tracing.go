package trace

import (
	"fmt"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/picture"
)

// Options say which hexes of a picture make the map, and how they are numbered.
type Options struct {
	First   hexmap.Coord // the number of the top left hex
	Margins bool         // take in the paper around the ruled hexes too
}

// A Tracing is a picture's hexes, some of which have been named.
type Tracing struct {
	Frame hexmap.Frame // read only
	Grid  Grid         // likewise

	scan  *Scan
	looks []look // beside the frame's hexes
	named []Example
}

// An Example is a hex whose terrain the GM has named. Void is no hex at all.
type Example struct {
	Hex     hexmap.Hex
	Terrain hexmap.Terrain
}

// Trace reads the hexes of a grid.
func (s *Scan) Trace(g Grid, o Options) (*Tracing, error) {
	f, g, err := s.framed(g, o)
	if err != nil {
		return nil, err
	}
	t := &Tracing{Frame: f, Grid: g, scan: s, looks: make([]look, f.Len())}
	points := inside(f.Layout)
	for i := range t.looks {
		t.looks[i] = s.lookAt(g.pixel(f.Center(f.AtIndex(i))), g.step, points)
	}
	return t, nil
}

// Named returns the examples, oldest first.
func (t *Tracing) Named() []Example { return t.named }

// Name says what a hex is. It does nothing outside the frame.
func (t *Tracing) Name(h hexmap.Hex, terrain hexmap.Terrain) {
	_, inside := t.Frame.Index(h)
	if inside {
		t.Unname(h)
		t.named = append(t.named, Example{h, terrain})
	}
}

// Unname leaves a hex to be proposed again.
func (t *Tracing) Unname(h hexmap.Hex) {
	t.named = slices.DeleteFunc(t.named, func(e Example) bool { return e.Hex == h })
}

// Inherit names the hexes that lie where those of another tracing were named.
func (t *Tracing) Inherit(old *Tracing) {
	for _, e := range old.named {
		t.Name(t.HexAt(old.Centre(e.Hex)), e.Terrain)
	}
}

// HexAt returns the hex at a pixel. It may be outside the frame.
func (t *Tracing) HexAt(pixel hexmap.Point) hexmap.Hex { return t.Grid.hexAt(pixel) }

// Centre returns the pixel at the middle of a hex.
func (t *Tracing) Centre(h hexmap.Hex) hexmap.Point { return t.Grid.Pixel(t.Frame.Center(h)) }

func (t *Tracing) lookOf(h hexmap.Hex) *look {
	i, _ := t.Frame.Index(h)
	return &t.looks[i]
}

// nearest returns which of some looks is most like one, and their gap.
func nearest(l *look, among []look) (best int, least float32) {
	giveway.Step()
	least = math.MaxFloat32
	for i := range among {
		gap := l.gap(&among[i])
		if gap < least {
			best, least = i, gap
		}
	}
	return best, least
}

// examples returns the look of each hex that has been named.
func (t *Tracing) examples() []look {
	looks := make([]look, len(t.named))
	for i, e := range t.named {
		looks[i] = *t.lookOf(e.Hex)
	}
	return looks
}

// Map returns the map in which each hex has the terrain of the example that it
// is most like. With no example, all are clear ground.
func (t *Tracing) Map() *hexmap.Map {
	m, _ := hexmap.New(t.Frame, hexmap.Clear) // Trace has tried the frame
	if len(t.named) == 0 {
		return m
	}
	examples := t.examples()
	for i := range t.looks {
		best, _ := nearest(&t.looks[i], examples)
		h, terrain := t.Frame.AtIndex(i), t.named[best].Terrain
		if !t.scan.holds(t.Grid.pixel(t.Frame.Center(h)), 0) {
			terrain = hexmap.Void
		}
		m.SetTerrain(h, terrain)
	}
	for _, e := range t.named {
		m.SetTerrain(e.Hex, e.Terrain)
	}
	return m
}

// doubt says, from 0 to 1, how far a gap is from what two hexes of one terrain have.
func doubt(gap float32) float32 {
	const same, other = 12 * 12, 42 * 42
	return min(max((gap-same)/(other-same), 0), 1)
}

// Suggest returns the hex that is best to name next: the most typical of the
// largest group that is like no example. It is false once there is no such group.
func (t *Tracing) Suggest() (best hexmap.Hex, ok bool) {
	const most = 1000
	examples := t.examples()
	var doubtful []int
	doubts := make([]float32, len(t.looks))
	for i := range t.looks {
		_, gap := nearest(&t.looks[i], examples)
		doubts[i] = doubt(gap)
		named := slices.ContainsFunc(t.named, func(e Example) bool { return e.Hex == t.Frame.AtIndex(i) })
		if doubts[i] > 0 && !named {
			doubtful = append(doubtful, i)
		}
	}
	stride := len(doubtful)/most + 1
	var greatest float32
	for a := 0; a < len(doubtful); a += stride {
		var gain float32
		for b := 0; b < len(doubtful); b += stride {
			gain += max(0, doubts[doubtful[b]]-doubt(t.looks[doubtful[a]].gap(&t.looks[doubtful[b]])))
		}
		if gain > greatest {
			best, greatest = t.Frame.AtIndex(doubtful[a]), gain
		}
	}
	return best, greatest > 0
}

// Underlay returns the picture in a file, placed to be traced over on the Map.
// An underlay cannot be tilted, so that of a crooked scan fits best in the middle.
func (t *Tracing) Underlay(file string) hexmap.Underlay {
	size := t.scan.size()
	half := complex(float64(size.X)/2, float64(size.Y)/2)
	corner := asComplex(t.Grid.Point(asPoint(half))) - half/complex(t.Grid.Radius(), 0)
	return hexmap.Underlay{File: file, Corner: asPoint(corner), Width: float64(size.X) / t.Grid.Radius(), Opacity: 0.5}
}

// Backdrop returns the picture, placed to be the art of the Map.
func (t *Tracing) Backdrop() (hexmap.Backdrop, error) {
	kept, err := picture.Keep(t.scan.source)
	if err != nil {
		return hexmap.Backdrop{}, err
	}
	b, size := hexmap.Backdrop{Picture: kept}, t.scan.size()
	for i, c := range []hexmap.Coord{t.Frame.Area().Min, t.Frame.Area().Max} {
		at := t.Centre(t.Frame.Hex(c))
		b.Pins[i] = hexmap.Pin{Hex: t.Frame.Hex(c), X: at.X / float64(size.X), Y: at.Y / float64(size.Y)}
	}
	err = hexmap.Art{Backdrop: b}.Check(t.Frame.Layout)
	if err != nil {
		return b, fmt.Errorf("the picture cannot be the map's art: %w", err)
	}
	return b, nil
}
