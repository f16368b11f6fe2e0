// Appicon writes the logo to standard output as a macOS icon file, for `make dist`,
// or as the browser build's PNG.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// The entries of an .icns file that hold a PNG, and their sizes in pixels.
var entries = []struct {
	kind string
	side int
}{
	{"ic11", 32},
	{"ic12", 64},
	{"ic07", 128},
	{"ic08", 256},
	{"ic13", 256},
	{"ic09", 512},
	{"ic14", 512},
	{"ic10", 1024},
}

func main() {
	asPNG := flag.Bool("png", false, "write a PNG")
	flag.Parse()
	if *asPNG {
		err := png.Encode(os.Stdout, ui.Logo(192))
		if err != nil {
			log.Fatal(err)
		}
		return
	}
	var body []byte
	for _, e := range entries {
		var picture bytes.Buffer
		err := png.Encode(&picture, icon(e.side))
		if err != nil {
			log.Fatal(err)
		}
		body = append(body, chunk(e.kind, picture.Bytes())...)
	}
	_, err := os.Stdout.Write(chunk("icns", body))
	if err != nil {
		log.Fatal(err)
	}
}

// icon gives the logo the margin that others have in the Dock.
func icon(side int) image.Image {
	whole := image.NewNRGBA(image.Rect(0, 0, side, side))
	tile := whole.Bounds().Inset(side / 10)
	draw.Draw(whole, tile, ui.Logo(tile.Dx()), image.Point{}, draw.Src)
	return whole
}

func chunk(kind string, data []byte) []byte {
	const headSize = 8
	head := binary.BigEndian.AppendUint32([]byte(kind), uint32(headSize+len(data)))
	return append(head, data...)
}
