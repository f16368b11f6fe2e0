package tiles

import (
	"fmt"
	"image"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/render"
)

// benchMaps returns a generated 1000 × 1000 map and a 40 × 30 one. The small one's
// terrain, roads and places are copied into the corner of the large one, so that
// at the same zoom both show the same thing.
func benchMaps(b *testing.B) []*hexmap.Map {
	var maps []*hexmap.Map
	for _, size := range []image.Point{{40, 30}, {1000, 1000}} {
		r, err := generate.New(generate.Options{Columns: size.X, Rows: size.Y, Seed: 1})
		if err != nil {
			b.Fatal(err)
		}
		maps = append(maps, r.Map)
	}
	small, large := maps[0], maps[1]
	var rivers []hexmap.River
	for _, r := range large.Rivers() {
		if large.Coord(r.Course[0]).Col > 200 || large.Coord(r.Course[0]).Row > 200 {
			rivers = append(rivers, r)
		}
	}
	err := large.SetRivers(append(rivers, small.Rivers()...))
	if err != nil {
		b.Fatal(err)
	}
	for h, c := range small.All() {
		large.SetTerrain(h, c.Terrain)
		large.SetPlace(h, small.Place(h))
		for s := range hexmap.Sides {
			large.SetRoad(h.Edge(s), c.Road(s))
		}
	}
	large.SetLabels(append(small.Labels(), large.Labels()...))
	return maps
}

// BenchmarkFrame times the work on the processor for a 1440 × 900 window: a frame
// that pans over tiles already painted, one that must paint them all, and a dab
// of the brush until it shows.
func BenchmarkFrame(b *testing.B) {
	maps := benchMaps(b)
	for _, zoom := range []string{"100%", "whole"} {
		for _, job := range []string{"pan", "cold", "brush"} {
			for _, m := range maps {
				camera := render.Camera{Viewport: image.Rect(0, 0, 1440, 900)}
				camera.Fit(maps[0].Frame)
				if zoom == "whole" {
					camera.Fit(m.Frame)
				} else {
					camera.Zoom = 1
				}
				b.Run(fmt.Sprintf("%s/%s/%dx%d", zoom, job, m.Columns, m.Rows), func(b *testing.B) { benchFrame(b, m.Clone(), camera, job) })
			}
		}
	}
}

func benchFrame(b *testing.B, m *hexmap.Map, camera render.Camera, job string) {
	c := New[*image.RGBA](new(counter))
	settle(c, m, camera.View())
	for i := 0; b.Loop(); i++ {
		switch job {
		case "pan":
			camera.Pan(float64(i%2*2-1), 0)
		case "cold":
			c.Clear()
		case "brush":
			for h := range m.HexAt(camera.Center).Within(1) {
				m.SetTerrain(h, hexmap.Moor+hexmap.Terrain(i%2))
			}
		}
		settle(c, m, camera.View())
	}
}
