package picture

import (
	"bytes"
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/disintegration/imaging"
)

func TestStripsLeaveNoSeams(t *testing.T) {
	src := image.NewNRGBA(image.Rect(3, 5, 303, 205))
	_, _ = rand.NewChaCha8([32]byte{}).Read(src.Pix) // it never fails
	small := imaging.Clone(Fit(src, 150, imaging.Lanczos))
	if !bytes.Equal(small.Pix, imaging.Resize(src, 150, 100, imaging.Lanczos).Pix) {
		t.Error("shrinking in strips differs from shrinking at once")
	}
	want := image.NewRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(want, want.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(want, want.Rect, src, src.Rect.Min, draw.Over)
	if !bytes.Equal(OnWhite(src).Pix, want.Pix) {
		t.Error("painting in strips differs from painting at once")
	}
}
