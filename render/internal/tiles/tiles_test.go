package tiles

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/scenarios"
)

// A counter is a store that counts the pictures put in it and still held.
type counter struct{ put, held int }

func (c *counter) Put(picture *image.RGBA) *image.RGBA {
	c.put++
	c.held++
	return picture
}

func (c *counter) Drop(*image.RGBA) { c.held-- }

// settle draws frames until nothing is left to paint.
func settle(c *Cache[*image.RGBA], m *hexmap.Map, v render.View) []Tile[*image.RGBA] {
	for {
		shown := c.Frame(m, v, render.Style{})
		if !c.Busy() {
			return shown
		}
		if c.working > 0 {
			c.done <- <-c.done
		}
	}
}

func sample(t *testing.T) *hexmap.Map {
	t.Helper()
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	return s.Map
}

var window = render.View{Bounds: image.Rect(0, 0, 4*Side, 3*Side), Radius: 24}

func TestEditsShowAndRepaintLittle(t *testing.T) {
	m, store := sample(t), new(counter)
	c := New[*image.RGBA](store)
	settle(c, m, window)
	middle := m.HexAt(hexmap.Point{X: 1.5 * Side / window.Radius, Y: 1.5 * Side / window.Radius})
	for _, edit := range []struct {
		name string
		most int
		do   func()
	}{
		{"nothing", 0, func() {}},
		{"terrain", 1, func() { m.SetTerrain(middle, hexmap.Glacier) }},
		{"a long name", 9, func() {
			m.SetPlace(middle, hexmap.Place{Name: "The Great and Ancient City of Widdershins", Site: hexmap.City})
		}},
		{"no rivers", 12, func() { _ = m.SetRivers(nil) }},
	} {
		before := store.put
		edit.do()
		for _, tile := range settle(c, m, window) {
			v := window
			v.Bounds = tile.Picture.Rect
			fresh := render.Image(new(render.Painter).Map(m, v, render.Style{}))
			if !bytes.Equal(fresh.Pix, tile.Picture.Pix) {
				t.Errorf("after %s, the tile at %v is out of date", edit.name, v.Bounds.Min)
			}
		}
		painted := store.put - before
		if painted > edit.most {
			t.Errorf("%s repainted %d tiles, want at most %d", edit.name, painted, edit.most)
		}
	}
}

func TestMemoryIsBounded(t *testing.T) {
	m, store := sample(t), new(counter)
	c := New[*image.RGBA](store)
	v := render.View{Bounds: image.Rect(0, 0, 2*Side, 2*Side), Radius: 2}
	for range spare {
		v.Bounds = v.Bounds.Add(image.Pt(2*Side, 0))
		settle(c, m, v)
	}
	limit := 2*4 + spare
	if store.held > limit || store.put <= limit {
		t.Errorf("%d of %d tiles are held, want at most %d", store.held, store.put, limit)
	}
	c.Clear()
	if store.held != 0 {
		t.Errorf("%d tiles are held after Clear", store.held)
	}
}

func TestOldZoomStandsIn(t *testing.T) {
	m, c := sample(t), New[*image.RGBA](new(counter))
	settle(c, m, render.View{Bounds: image.Rect(0, 0, Side, Side), Radius: 10})
	shown := c.Frame(m, render.View{Bounds: image.Rect(0, 0, Side, Side), Radius: 20}, render.Style{})
	want := scene.BoxOf(image.Rect(0, 0, 2*Side, 2*Side))
	if !slices.ContainsFunc(shown, func(t Tile[*image.RGBA]) bool { return t.Box == want }) || !c.Busy() {
		t.Errorf("the first frame at twice the zoom is busy=%v with %d tiles, want the old one stretched", c.Busy(), len(shown))
	}
}
