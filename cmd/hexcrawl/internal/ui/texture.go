package ui

import (
	"image"
	"image/draw"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

var whitePixel = sync.OnceValue(func() *ebiten.Image {
	img := ebiten.NewImage(3, 3)
	img.Fill(White)
	return img.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

const stripLength = 256

var strips = memo[int, *ebiten.Image]{}

// strip returns white rows between two clear ones.
func strip(rows int) *ebiten.Image {
	return strips.get(rows, 100, func() *ebiten.Image {
		img := image.NewRGBA(image.Rect(0, 0, stripLength, rows+2))
		draw.Draw(img, image.Rect(0, 1, stripLength, rows+1), image.White, image.Point{}, draw.Src)
		return ebiten.NewImageFromImage(img)
	})
}

// textures holds the pictures drawn in this frame, and those of the last.
var textures, oldTextures = map[image.Image]*ebiten.Image{}, map[image.Image]*ebiten.Image{}

func texture(img image.Image) *ebiten.Image {
	t, ok := img.(*ebiten.Image)
	if ok {
		return t
	}
	if textures[img] == nil {
		textures[img] = oldTextures[img]
		if textures[img] == nil {
			textures[img] = ebiten.NewImageFromImage(img)
		}
		delete(oldTextures, img)
	}
	return textures[img]
}

// sweepTextures frees the pictures that a whole frame did not use.
func sweepTextures() {
	for _, t := range oldTextures {
		t.Deallocate()
	}
	clear(oldTextures)
	textures, oldTextures = oldTextures, textures
}
