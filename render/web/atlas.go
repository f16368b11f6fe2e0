package web

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"sync"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/sim/view"
)

const (
	tileSide  = 256
	maxStamps = 50_000
	maxCached = 48 << 20 // bytes of PNG
)

// A level is a scale at which the map is cut into tiles.
type level struct {
	zoom   int // a hex's radius is BaseRadius × √2 to this power, in logical pixels
	halves int // twice the number of device pixels to a logical one
}

// A tile is a square of the map's picture.
type tile struct {
	level
	image.Point
}

// radius returns a hex's radius in the pixels of a tile.
func (l level) radius() float64 {
	return render.BaseRadius * math.Exp2(float64(l.zoom)/2) * (float64(l.halves) / 2)
}

func (t tile) view() render.View {
	return render.View{
		Bounds:  image.Rect(0, 0, tileSide, tileSide).Add(t.Mul(tileSide)),
		Radius:  t.radius(),
		Density: float64(t.halves) / 2,
	}
}

// An atlas draws tiles of a view. A tile is known by the stamp of its scene,
// which is quick to work out, so it is painted and sent only if it looks new.
type atlas struct {
	mu      sync.Mutex
	view    view.View
	overlay *render.Overlay
	painter render.Painter
	hide    render.Layer   // besides the numbers
	labels  map[tile]label // of the present map
	fonts   int            // the count of scene.FontChanges at which they were made

	easel    sync.Mutex // one tile is painted at a time, which leaves the GM a processor
	pictures cache
}

// A label is what a page is told of a tile besides its picture.
type label struct {
	stamp     string
	lettering string // see letteringOf
}

// letteringOf lists the boxes that hold a tile's names, for captions to keep off. Each is
// "left,top,right,bottom" in the tile's pixels, and spaces part them.
func letteringOf(places *scene.Scene) string {
	const most = 150 // a proxy has little room for a header
	var boxes []string
	for _, b := range render.Lettering(places) {
		r := b.Pixels().Intersect(places.Bounds).Sub(places.Bounds.Min)
		if !r.Empty() && len(boxes) < most {
			boxes = append(boxes, fmt.Sprintf("%d,%d,%d,%d", r.Min.X, r.Min.Y, r.Max.X, r.Max.Y))
		}
	}
	return strings.Join(boxes, " ")
}

// compose returns a tile's two scenes and their label. The caller holds mu.
func (a *atlas) compose(t tile) (ground, places *scene.Scene, l label) {
	m, v := a.view.Map, t.view()
	tileStyle := render.Style{Hide: render.Numbers | a.hide}
	ground, places = a.painter.Layers(m, v, tileStyle)
	ground.Add(a.painter.Shade(m, v, tileStyle, &render.Overlay{Tint: a.overlay.Tint}).Shapes...)
	places.Add(a.painter.Shade(m, v, tileStyle, &render.Overlay{Rumours: a.overlay.Rumours}).Shapes...)
	if a.labels == nil || len(a.labels) >= maxStamps {
		a.labels = map[tile]label{}
	}
	a.labels[t] = label{stampOf(ground, places), letteringOf(places)}
	return ground, places, a.labels[t]
}

func (a *atlas) label(t tile) label {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.fonts != scene.FontChanges() {
		a.labels, a.fonts = nil, scene.FontChanges()
	}
	l, ok := a.labels[t]
	if !ok {
		_, _, l = a.compose(t)
	}
	return l
}

// picture returns a tile as a PNG, with the ground in the upper half and in the
// lower what stands on it.
func (a *atlas) picture(t tile) (data []byte, l label) {
	l = a.label(t)
	data = a.pictures.get(l.stamp)
	if data != nil {
		return data, l
	}
	a.easel.Lock()
	defer a.easel.Unlock()
	l = a.label(t)
	data = a.pictures.get(l.stamp)
	if data != nil {
		return data, l // painted for another viewer meanwhile
	}
	a.mu.Lock()
	ground, places, l := a.compose(t)
	a.mu.Unlock()

	both := image.NewRGBA(image.Rect(0, 0, tileSide, 2*tileSide))
	for i, s := range []*scene.Scene{ground, places} {
		if len(s.Shapes) > 0 {
			draw.Draw(both, image.Rect(0, i*tileSide, tileSide, (i+1)*tileSide), render.Image(s), s.Bounds.Min, draw.Src)
		}
	}
	data = encode(both)
	a.pictures.put(l.stamp, data)
	return data, l
}

func encode(picture image.Image) []byte {
	var b bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(giveway.Writer(&b), picture) // a buffer takes any picture
	return bytes.Clone(b.Bytes())
}

// A cache keeps up to about maxCached bytes, forgetting the half used least lately.
type cache struct {
	mu           sync.Mutex
	young, older map[string][]byte
	size         int // of young
}

func (c *cache) get(key string) []byte {
	c.mu.Lock()
	data, old := c.young[key], c.older[key]
	c.mu.Unlock()
	if data == nil && old != nil {
		c.put(key, old)
		return old
	}
	return data
}

func (c *cache) put(key string, data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.size += len(data)
	if c.young == nil || c.size > maxCached/2 {
		c.young, c.older, c.size = map[string][]byte{}, c.young, len(data)
	}
	c.young[key] = data
}
