package giveway

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"testing"
)

func TestLongReadsAndWritesPassWhole(t *testing.T) {
	data := make([]byte, 3*piece+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it never fails
	var written bytes.Buffer
	n, err := Writer(&written).Write(data)
	if n != len(data) || err != nil {
		t.Fatalf("wrote %d of %d bytes: %v", n, len(data), err)
	}
	read, err := io.ReadAll(Reader(&written))
	if err != nil || !bytes.Equal(read, data) {
		t.Errorf("the bytes have changed: %v", err)
	}
}

func TestAPictureIsTheSamePNGRowByRow(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, leastAlpha := range []int{0, 255} {
		src := image.NewRGBA(image.Rect(3, 5, 103, 85))
		for i := range 100 * 80 {
			src.Set(3+i%100, 5+i/100, color.NRGBA{uint8(r.Int()), uint8(r.Int()), uint8(r.Int()), uint8(leastAlpha + r.IntN(256-leastAlpha))})
		}
		var got, want bytes.Buffer
		if png.Encode(&got, rows{src}) != nil || png.Encode(&want, src) != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			t.Errorf("with an alpha of %d or more, the files differ", leastAlpha)
		}
	}
}
