package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

func TestUnderlay(t *testing.T) {
	red := color.RGBA{255, 0, 0, 255}
	var file bytes.Buffer
	err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 20, 10), color.Palette{red}))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for name, data := range map[string][]byte{
		"red.png": file.Bytes(), "cut.png": file.Bytes()[:file.Len()-20], "text.png": []byte("not a picture"),
		"huge.gif": []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
	} {
		err := os.WriteFile(filepath.Join(dir, name), data, 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{
		"cut.png": "damaged", "text.png": "not a PNG", "huge.gif": "65535 × 65535", "gone.png": "gone.png", ".": "not a picture file",
	} {
		_, err := LoadUnderlay(dir, hexmap.Underlay{File: name})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}

	m := blank(t, hexmap.Layout{}, 9, 9, hexmap.Clear)
	m.SetUnderlay(hexmap.Underlay{File: "red.png", Corner: hexmap.Point{X: 1, Y: 2}, Width: 4, Opacity: 1})
	underlay, err := LoadUnderlay(dir, m.Underlay())
	if err != nil {
		t.Fatal(err)
	}
	picture := paint(m, Whole(m.Frame, 10), Style{Underlay: underlay})
	for at, inside := range map[image.Point]bool{{11, 21}: true, {48, 38}: true, {8, 21}: false, {48, 42}: false} {
		got := picture.RGBAAt(at.X, at.Y)
		if (got == red) != inside {
			t.Errorf("the pixel at %v is %v", at, got)
		}
	}
}
