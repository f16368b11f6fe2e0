package render

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // the formats that an underlay may have
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"

	_ "golang.org/x/image/bmp" // likewise
	_ "golang.org/x/image/webp"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// The limits of an underlay.
const (
	MaxUnderlayPixels = 64_000_000
	MaxUnderlayBytes  = 64 << 20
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
	path := UnderlayPath(dir, u)
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > MaxUnderlayBytes) {
		return nil, fmt.Errorf("%s is not a picture file of at most %d MB", path, MaxUnderlayBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture to trace: %w", err)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s is not a PNG, JPEG, GIF, BMP or WebP picture: %w", path, err)
	}
	if size.Width < 1 || size.Height < 1 || size.Width > MaxUnderlayPixels/size.Height {
		return nil, fmt.Errorf("%s is %d × %d pixels: the limit is %d million", path, size.Width, size.Height, MaxUnderlayPixels/1_000_000)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, picture.Rect.Min, draw.Src)
	return picture, nil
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
	if size := box.Size(); min(size.X, size.Y) >= 1 && max(size.X, size.Y) < 1e9 && box.Overlaps(scene.BoxOf(d.Bounds)) {
		d.Add(scene.Picture{Image: picture, Box: box, Fade: 1 - min(max(cmp.Or(u.Opacity, 0.5), 0), 1)})
	}
}
