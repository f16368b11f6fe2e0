// Package tiles keeps the picture of a map in square tiles, painted in the
// background and again only where the map has changed. It knows no graphics
// library, so it can be tested and timed without a display.
package tiles

import (
	"cmp"
	"image"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/internal/raster"
	"hexcrawl/render/scene"
)

// Side is the width and height of a tile in pixels.
const Side = 256

const (
	// spare is how many tiles are kept beyond twice those in view: 24 MB of them.
	spare = 96
	// budget is the time that one frame may spend making scenes, and in a browser painting them.
	budget = 6 * time.Millisecond
)

// A Store holds finished pictures in the form T that a screen draws.
type Store[T any] interface {
	Put(*image.RGBA) T
	Drop(T)
}

// A Tile is a picture, and the box of the current view that it covers.
type Tile[T any] struct {
	Picture T
	Box     scene.Box
}

// A Cache is the tiles of one view of a map. Use it from one goroutine: it reads
// the map only during Frame.
type Cache[T any] struct {
	// Patience is how long the map must lie still before a tile that has a picture
	// is painted again. It keeps a minimap out of the way of a brush.
	Patience time.Duration

	store   Store[T]
	painter render.Painter
	tiles   map[key]*tile[T]
	done    chan result
	working int
	frame   int
	busy    bool
	shape   hexmap.Frame
	fonts   int             // the count of scene.FontChanges
	seen    hexmap.Revision // the map's, at the last frame
	changed time.Time       // when that last changed
}

type key struct {
	radius, density float64
	at              image.Point
}

// A state is what a picture shows.
type state struct {
	m        *hexmap.Map
	revision hexmap.Revision
	style    render.Style
}

type tile[T any] struct {
	picture T
	scene   *scene.Scene // what the picture shows
	painted bool
	working bool
	state   state           // of the picture, or of the one being painted
	checked hexmap.Revision // of the whole map, when state was last found current
	used    int             // the last frame that wanted it
}

type result struct {
	key     key
	scene   *scene.Scene
	picture *image.RGBA // nil if the scene is the same as before
}

// New returns an empty cache.
func New[T any](store Store[T]) *Cache[T] {
	// With room for every result, a painter never waits, so none needs stopping.
	return &Cache[T]{store: store, tiles: map[key]*tile[T]{}, done: make(chan result, 4*runtime.GOMAXPROCS(0)+8)}
}

// Busy reports whether the last frame lacked something that a later one will have.
func (c *Cache[T]) Busy() bool { return c.busy }

// Clear forgets every picture, so that none is shown again even for a moment.
func (c *Cache[T]) Clear() {
	for k := range c.tiles {
		c.drop(k)
	}
	c.done, c.working = make(chan result, cap(c.done)), 0
}

func (c *Cache[T]) drop(k key) {
	t := c.tiles[k]
	if t.painted {
		c.store.Drop(t.picture)
	}
	delete(c.tiles, k)
}

// Frame returns what to draw for a view, bottom first, and starts painting what
// is missing or out of date. Until that is done, older pictures stand in.
func (c *Cache[T]) Frame(m *hexmap.Map, v render.View, s render.Style) []Tile[T] {
	if m.Frame != c.shape || c.fonts != scene.FontChanges() {
		c.fonts = scene.FontChanges()
		c.Clear()
	}
	c.frame++
	c.shape = m.Frame
	if c.seen != m.Revision() {
		c.seen, c.changed = m.Revision(), time.Now()
	}
	c.collect()
	keys := covering(v)
	var current []Tile[T]
	var stale []key
	var holes []scene.Box
	for _, k := range keys {
		t := c.tiles[k]
		if t == nil {
			t = &tile[T]{}
			c.tiles[k] = t
		}
		t.used = c.frame
		if !t.working && !c.current(t, m, k, s) {
			stale = append(stale, k)
		}
		box := scene.BoxOf(k.view().Bounds)
		if t.painted {
			current = append(current, Tile[T]{t.picture, box})
		} else {
			holes = append(holes, box)
		}
	}
	c.start(m, stale, v, s)
	c.busy = len(stale) > 0 || c.working > 0
	c.evict(2*len(keys) + spare)
	return append(c.standIns(holes, m, v, s), current...)
}

func (c *Cache[T]) current(t *tile[T], m *hexmap.Map, k key, s render.Style) bool {
	if t.state.m != m || t.state.style != s {
		return false
	}
	if t.checked != m.Revision() && t.state.revision == m.RevisionIn(c.painter.Depends(m, k.view())) {
		t.checked = m.Revision()
	}
	return t.checked == m.Revision()
}

func covering(v render.View) []key {
	var keys []key
	for y := v.Bounds.Min.Y &^ (Side - 1); y < v.Bounds.Max.Y; y += Side {
		for x := v.Bounds.Min.X &^ (Side - 1); x < v.Bounds.Max.X; x += Side {
			keys = append(keys, key{v.Radius, v.Density, image.Pt(x, y)})
		}
	}
	return keys
}

func (k key) view() render.View {
	return render.View{Bounds: image.Rect(0, 0, Side, Side).Add(k.at), Radius: k.radius, Density: k.density}
}

// start makes the scenes here, where the map is safe to read, and paints them in
// the background, beginning where the map last changed and otherwise in the
// middle of the view.
func (c *Cache[T]) start(m *hexmap.Map, stale []key, v render.View, s render.Style) {
	middle := scene.BoxOf(v.Bounds).Center()
	distance := func(k key) float64 { return scene.BoxOf(k.view().Bounds).Center().Sub(middle).Len() }
	changed := make(map[key]hexmap.Revision, len(stale))
	for _, k := range stale {
		changed[k] = m.RevisionIn(k.view().Area(m.Layout))
	}
	slices.SortFunc(stale, func(a, b key) int {
		return cmp.Or(cmp.Compare(changed[b], changed[a]), cmp.Compare(distance(a), distance(b)))
	})
	began := time.Now()
	for _, k := range stale {
		if c.working == cap(c.done) || time.Since(began) > budget {
			return
		}
		t := c.tiles[k]
		if t.painted && began.Sub(c.changed) < c.Patience {
			continue
		}
		t.state, t.checked = state{m, m.RevisionIn(c.painter.Depends(m, k.view())), s}, m.Revision()
		t.working = true
		c.working++
		r := result{key: k, scene: c.painter.Map(m, k.view(), s)}
		if runtime.GOARCH == "wasm" {
			// A browser has one thread, and takes no input until every goroutine is idle.
			paint(c.done, r, t.scene)
		} else {
			go paint(c.done, r, t.scene)
		}
	}
}

// paint does nothing if the scene is as it was. That is the usual case: an edit
// might alter any name near it, and seldom does.
func paint(done chan<- result, r result, old *scene.Scene) {
	if !reflect.DeepEqual(r.scene, old) {
		r.picture = raster.Image(r.scene)
	}
	done <- r
}

func (c *Cache[T]) collect() {
	for len(c.done) > 0 {
		r := <-c.done
		c.working--
		t := c.tiles[r.key]
		t.working = false
		if r.picture == nil {
			continue
		}
		if t.painted {
			c.store.Drop(t.picture)
		}
		t.picture, t.scene, t.painted = c.store.Put(r.picture), r.scene, true
	}
}

// standIns returns tiles of other zooms that cover holes, the nearest zoom on top.
func (c *Cache[T]) standIns(holes []scene.Box, m *hexmap.Map, v render.View, s render.Style) []Tile[T] {
	if len(holes) == 0 {
		return nil
	}
	var found []Tile[T]
	for k, t := range c.tiles {
		b, stretch := scene.BoxOf(k.view().Bounds), v.Radius/k.radius
		b = scene.Box{Min: b.Min.Mul(stretch), Max: b.Max.Mul(stretch)}
		if t.painted && stretch != 1 && t.state.m == m && t.state.style == s && slices.ContainsFunc(holes, b.Overlaps) {
			found = append(found, Tile[T]{t.picture, b})
			t.used = max(t.used, c.frame-1)
		}
	}
	blur := func(t Tile[T]) float64 { return max(t.Box.Size().X/Side, Side/t.Box.Size().X) }
	slices.SortFunc(found, func(a, b Tile[T]) int { return cmp.Compare(blur(b), blur(a)) })
	return found
}

func (c *Cache[T]) evict(limit int) {
	if len(c.tiles) <= limit {
		return
	}
	oldest := slices.SortedFunc(maps.Keys(c.tiles), func(a, b key) int { return c.tiles[a].used - c.tiles[b].used })
	for _, k := range oldest[:len(oldest)-limit] {
		if !c.tiles[k].working {
			c.drop(k)
		}
	}
}
