package raster

import (
	"encoding/binary"
	"image"
	"iter"
	"math"
	"slices"
	"sync"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render/scene"
)

// spriteBudget bounds the bytes of remembered sprites. Past it they are all
// forgotten: most belong to a zoom that has been left behind.
const spriteBudget = 48 << 20

var sprites struct {
	sync.RWMutex
	stamps  map[scene.Stamp]*image.RGBA
	letters map[letterKey]*image.RGBA
	bytes   int
}

// remember returns the sprite kept under key, painting it the first time.
func remember[K comparable](kept *map[K]*image.RGBA, key K, paint func() *image.RGBA) *image.RGBA {
	sprites.RLock()
	sprite := (*kept)[key]
	sprites.RUnlock()
	if sprite != nil {
		return sprite
	}
	sprite = paint()
	sprites.Lock()
	defer sprites.Unlock()
	const overhead = 256
	sprites.bytes += len(sprite.Pix) + overhead
	if sprites.bytes > spriteBudget || *kept == nil {
		sprites.stamps, sprites.letters = map[scene.Stamp]*image.RGBA{}, map[letterKey]*image.RGBA{}
		sprites.bytes = 0
	}
	(*kept)[key] = sprite
	return sprite
}

// StampSprite returns the stamp painted around the origin, without its Fade.
// The picture is shared and must not be changed.
func StampSprite(s scene.Stamp) *image.RGBA {
	s.At, s.Fade = scene.Point{}, 0
	return remember(&sprites.stamps, s, func() *image.RGBA {
		if s.Glyph == nil {
			return ownSprite(s)
		}
		return tight(s.Shapes())
	})
}

// A letterKey is a letter with either a halo or, if Width is 0, a fill.
type letterKey struct {
	scene.Letter
	size float64
	pen  scene.Pen
}

// TextSprites yields the pictures of a text's letters that are in view, each with
// the place of its origin. They are shared and must not be changed.
func TextSprites(t scene.Text, view scene.Box) iter.Seq2[*image.RGBA, image.Point] {
	return func(yield func(*image.RGBA, image.Point) bool) {
		pens := []scene.Pen{t.Halo, {Colour: t.Colour}}
		if t.Halo.Width == 0 {
			pens = pens[1:]
		}
		letters := slices.DeleteFunc(t.Letters(), func(l scene.Letter) bool {
			return l.Rune == ' ' || !view.Overlaps(scene.Box{Min: l.At, Max: l.At}.Grow((l.Advance()+1.5)*t.Size+t.Halo.Width))
		})
		for _, pen := range pens {
			for _, l := range letters {
				// Quarter pixels keep the spacing even; level text sits on a whole one.
				at := l.At.Mul(4).Round()
				if l.Angle == 0 {
					at.Y = 4 * l.At.Round().Y
				}
				l.At, l.Angle = scene.Pt(float64(at.X&3)/4, float64(at.Y&3)/4), math.Round(l.Angle*256)/256
				key := letterKey{l, t.Size, pen}
				if !yield(remember(&sprites.letters, key, key.paint), image.Pt(at.X>>2, at.Y>>2)) {
					return
				}
			}
		}
	}
}

func (k letterKey) paint() *image.RGBA {
	loops := k.Outline(k.size)
	if k.pen.Width > 0 {
		return tight([]scene.Shape{scene.Stroke{Lines: loops, Pens: []scene.Pen{k.pen}}})
	}
	shapes := []scene.Shape{scene.Fill{Loops: loops, Colour: k.pen.Colour}}
	if k.Face == scene.Serif || k.Face == scene.Italic {
		// Garamond's hairlines need a little more ink to stand out on a map.
		shapes = append(shapes, scene.Stroke{Lines: loops, Pens: []scene.Pen{{Width: k.size / 60, Colour: k.pen.Colour}}})
	}
	return tight(shapes)
}

// tight paints fills and strokes into a picture just large enough for them.
func tight(shapes []scene.Shape) *image.RGBA {
	giveway.Turn()
	var bounds image.Rectangle
	for _, shape := range shapes {
		switch s := shape.(type) {
		case scene.Fill:
			bounds = bounds.Union(scene.Around(s.Loops...).Pixels())
		case scene.Stroke:
			bounds = bounds.Union(scene.Around(s.Lines...).Grow(float64(newNib(s.Pens[0]).reach)).Pixels())
		}
	}
	return Image(&scene.Scene{Bounds: bounds, Shapes: shapes})
}

func (c *canvas) sprite(sprite *image.RGBA, at image.Point, fade float64) {
	r := sprite.Rect.Add(at).Intersect(c.dst.Rect)
	opacity := uint32(255 * (1 - fade))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		src := sprite.Pix[sprite.PixOffset(r.Min.X-at.X, y-at.Y):][:4*r.Dx()]
		dst := c.dst.Pix[c.dst.PixOffset(r.Min.X, y):][:len(src)]
		for x := 0; x < len(src); x += 4 {
			pixel := binary.LittleEndian.Uint32(src[x:])
			switch {
			case pixel == 0:
			case opacity < 255:
				over(dst[x:], scaled(pixel, opacity))
			case pixel>>24 == 255:
				binary.LittleEndian.PutUint32(dst[x:], pixel)
			default:
				over(dst[x:], pixel)
			}
		}
	}
}
