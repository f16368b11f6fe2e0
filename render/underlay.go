package render

import (
	"cmp"
	"image"
	"path/filepath"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/picture"
	"hexcrawl/render/scene"
)

// UnderlayPath returns where the picture that u names is, for a map kept in dir.
func UnderlayPath(dir string, u hexmap.Underlay) string {
	path := filepath.FromSlash(u.File)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// LoadUnderlay reads the picture that u names, for Style.Underlay. A relative
// name is taken from dir. It returns nil if u names none.
func LoadUnderlay(dir string, u hexmap.Underlay) (*image.RGBA, error) {
	if u.File == "" {
		return nil, nil
	}
	const svgSide = 4096
	decoded, err := picture.Open(UnderlayPath(dir, u), svgSide)
	if err != nil {
		return nil, err
	}
	return picture.RGBA(decoded), nil
}

// underlay lies over the fills, which would hide it, and under everything else.
func (d *drawing) underlay() {
	picture, u := d.style.Underlay, d.m.Underlay()
	if picture == nil || u.File == "" {
		return
	}
	width := cmp.Or(u.Width, Extent(d.m.Frame).Size().X) * d.r
	corner := scene.Point(u.Corner).Mul(d.r)
	box := scene.Box{Min: corner, Max: corner.Add(scene.BoxOf(picture.Rect).Size().Mul(width / float64(picture.Rect.Dx())))}
	size := box.Size()
	if min(size.X, size.Y) >= 1 && max(size.X, size.Y) < 1e9 && box.Overlaps(scene.BoxOf(d.Bounds)) {
		d.Add(scene.Picture{Image: picture, Box: box, Fade: 1 - min(max(cmp.Or(u.Opacity, 0.5), 0), 1)})
	}
}
