package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/render/web/internal/folder"
	"hexcrawl/sim/view"
)

// How far things are drawn from the hex that has them.
const (
	groundReach = 1.5 // radii
	nameReach   = 2   // tiles
	labelReach  = 5   // tiles
)

// A plate is a published tile. It names the files of its layers, of which one may be blank.
type plate struct {
	Zoom   int    `json:"zoom"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Ground string `json:"ground,omitempty"`
	Places string `json:"places,omitempty"`

	Lettering string `json:"lettering,omitempty"` // see letteringOf
}

// A press draws the tiles of one view after another, and of each only what has changed.
// A file is named for its own bytes, since a stamp also covers parts of the GM's
// picture that the players have not seen.
type press struct {
	atlas atlas
	files folder.Files
	named map[string]string // files, by their scenes' stamps
	last  impression
}

// An impression is what the last view was, and how it came out.
type impression struct {
	m        *hexmap.Map
	revision hexmap.Revision
	rumours  []view.Rumour
	visited  map[hexmap.Hex]bool
	plates   map[tile]plate
}

func newPress(files folder.Files) *press {
	p := &press{files: files, named: map[string]string{}}
	p.atlas.hide = render.Texture // the page lays it over tiles and bare paper alike
	return p
}

// A tiling is a set of tiles.
type tiling map[tile]bool

// cover adds the tiles within so many pixels of a hex's centre.
func (s tiling) cover(m *hexmap.Map, l level, h hexmap.Hex, pixels float64) {
	centre := scene.Point(m.Center(h)).Mul(l.radius())
	index := func(pixel float64) int { return int(math.Floor(pixel / tileSide)) }
	for y := index(centre.Y - pixels); y <= index(centre.Y+pixels); y++ {
		for x := index(centre.X - pixels); x <= index(centre.X+pixels); x++ {
			s[tile{l, image.Pt(x, y)}] = true
		}
	}
}

func groundTiles(m *hexmap.Map, l level) tiling {
	s := tiling{}
	for h := range m.All() {
		giveway.Step()
		s.cover(m, l, h, groundReach*l.radius())
	}
	return s
}

// tilesOf returns the tiles that may have anything on them, and for each whether it has ground.
func tilesOf(v *view.View, l level) tiling {
	ground := groundTiles(v.Map, l)
	all := tiling{}
	for t := range ground {
		for y := -nameReach; y <= nameReach; y++ {
			for x := -nameReach; x <= nameReach; x++ {
				all[tile{l, t.Add(image.Pt(x, y))}] = true
			}
		}
	}
	for _, r := range v.Rumours {
		all.cover(v.Map, l, v.Map.Hex(r.At), nameReach*tileSide)
	}
	for _, label := range v.Map.Labels() {
		all.cover(v.Map, l, label.At, labelReach*tileSide)
	}
	for t := range all {
		all[t] = ground[t]
	}
	return all
}

// print returns the plates of a view, and adds their files.
func (p *press) print(ctx context.Context, v *view.View, o *render.Overlay, levels []level, progress func(done, total int)) ([]plate, error) {
	p.atlas.view, p.atlas.overlay = *v, o
	now := impression{v.Map, v.Map.Revision(), slices.Clone(v.Rumours), visitedIn(v), map[tile]plate{}}
	if p.last.m != v.Map || !slices.Equal(p.last.rumours, v.Rumours) {
		p.last = impression{}
	}
	tiles := tiling{}
	for _, l := range levels {
		maps.Copy(tiles, tilesOf(v, l))
	}
	washed := now.washedSince(p.last, levels)
	var plates []plate
	for i, t := range slices.SortedFunc(maps.Keys(tiles), compareTiles) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		made, found := p.last.plates[t]
		if !found || washed[t] || v.Map.RevisionIn(p.atlas.painter.Depends(v.Map, t.view())) > p.last.revision {
			made = p.plate(t, tiles[t])
		}
		now.plates[t] = made
		if made.Ground != "" || made.Places != "" {
			plates = append(plates, made)
		}
		progress(i+1, len(tiles))
	}
	p.last = now
	return plates, nil
}

func compareTiles(a, b tile) int { return cmp.Or(a.zoom-b.zoom, a.Y-b.Y, a.X-b.X) }

func visitedIn(v *view.View) map[hexmap.Hex]bool {
	visited := map[hexmap.Hex]bool{}
	for h := range v.Map.All() {
		if v.Fogged() && v.Fog(h) == view.Visited {
			visited[h] = true
		}
	}
	return visited
}

// washedSince returns the tiles on which the wash of hexes that are only seen has
// changed, which the map's revisions do not tell.
func (now impression) washedSince(last impression, levels []level) tiling {
	washed := tiling{}
	for _, visited := range []map[hexmap.Hex]bool{now.visited, last.visited} {
		for h := range visited {
			if now.visited[h] == last.visited[h] {
				continue
			}
			for _, l := range levels {
				washed.cover(now.m, l, h, groundReach*l.radius()+tileSide/8)
			}
		}
	}
	return washed
}

func (p *press) plate(t tile, hasGround bool) plate {
	ground, places, l := p.atlas.compose(t)
	made := plate{Zoom: t.zoom, X: t.X, Y: t.Y, Lettering: l.lettering}
	if hasGround {
		made.Ground = p.file(ground, ".jpg", opaque)
	}
	if len(places.Shapes) > 0 {
		made.Places = p.file(places, ".png", translucent)
	}
	return made
}

// file returns the name of a scene's picture, or "" if it is blank.
func (p *press) file(s *scene.Scene, ending string, encoder func(*image.RGBA) []byte) string {
	stamp := stampOf(s)
	name, found := p.named[stamp]
	if found {
		return name
	}
	picture := render.Image(s)
	if slices.Max(picture.Pix) > 0 {
		data := encoder(picture)
		name = fingerprint(data) + ending
		p.files["map/"+name] = data
	}
	p.named[stamp] = name
	return name
}

func fingerprint(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }
