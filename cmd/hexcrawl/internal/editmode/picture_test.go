//go:build window

package editmode

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/desk/desktest"
	"hexcrawl/hexmap"
)

func writeSquare(t *testing.T, side int) string {
	var data bytes.Buffer
	err := png.Encode(&data, image.NewRGBA(image.Rect(0, 0, side, side)))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "scan.png")
	err = os.WriteFile(path, data.Bytes(), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAPictureReplacedWhileItLoadsNeverShows(t *testing.T) {
	d := desktest.Open(t, "[map]\nterrain = 'gr'")
	m := New(d).(*mode)
	for _, side := range []int{8, 16} {
		m.picture.set("add a picture", "", hexmap.Underlay{File: writeSquare(t, side), Width: 2, Opacity: 0.5})
		m.picture.follow()
	}
	desktest.TickUntil(t, d, func() bool { return d.Style.Underlay != nil || m.picture.err != nil })
	if m.picture.err != nil {
		t.Fatal(m.picture.err)
	}
	width := d.Style.Underlay.Bounds().Dx()
	if width != 16 {
		t.Errorf("the picture on show is %d pixels wide, want 16", width)
	}
}
