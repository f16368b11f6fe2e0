package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"hexcrawl/hexmap/giveway"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// The limits of an SVG.
const (
	maxSVGBytes  = 2 << 20
	maxSVGShapes = 5000
)

const asPNG = "export it as a PNG"

var errNoPicture = errors.New("this is not a PNG, SVG, JPEG, GIF, BMP or WebP picture")

// paintSVG keeps nothing of an SVG but its pixels. The library runs no script
// and opens no file or address.
func paintSVG(data []byte, side int) (painted image.Image, err error) {
	err = checkSVG(data)
	if err != nil {
		return nil, err
	}
	// The library panics on some values that it cannot read, such as a hue of -1.
	defer func() {
		if recover() != nil {
			painted, err = nil, errors.New("the SVG has a value that cannot be drawn: "+asPNG)
		}
	}()
	icon, err := oksvg.ReadReplacingCurrentColor(bytes.NewReader(data), "black")
	if err != nil {
		return nil, fmt.Errorf("the SVG cannot be drawn (%w): %s", err, asPNG)
	}
	box := icon.ViewBox
	if !(min(box.W, box.H) > 0 && max(box.W, box.H) < 1e9) {
		return nil, errors.New("the SVG has no viewBox, and no width and height in pixels: " + asPNG)
	}
	if len(icon.SVGPaths) > maxSVGShapes {
		return nil, fmt.Errorf("the SVG has more than %d shapes: %s", maxSVGShapes, asPNG)
	}
	scale := float64(side) / max(box.W, box.H)
	w, h := max(int(box.W*scale+0.5), 1), max(int(box.H*scale+0.5), 1)
	// The library's SetTarget misplaces a viewBox that does not start at 0, 0.
	// It scales strokes only under a stretch that is uneven, however slightly.
	icon.Transform = rasterx.Identity.Scale(scale, scale*1.000001).Translate(-box.X, -box.Y)
	dst := image.NewRGBA(image.Rect(0, 0, w, h))
	dasher := rasterx.NewDasher(w, h, rasterx.NewScannerGV(w, h, dst, dst.Rect))
	for _, shape := range icon.SVGPaths {
		giveway.Turn()
		shape.DrawTransformed(dasher, 1, icon.Transform)
	}
	if !slices.ContainsFunc(dst.Pix, func(v uint8) bool { return v != 0 }) {
		return nil, errors.New("the SVG has no shape that can be drawn: " + asPNG)
	}
	return dst, nil
}

// checkSVG refuses what the library would draw wrongly without a word, or would
// never finish.
func checkSVG(data []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = oksvg.NewReaderLabel
	var open []string
	elements, uses := 0, 0
	for {
		token, err := decoder.Token()
		switch {
		case err != nil && elements == 0:
			return errNoPicture
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("the SVG is damaged: %w", err)
		}
		switch t := token.(type) {
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.StartElement:
			name := t.Name.Local
			elements++
			if name == "use" {
				uses++
			}
			line, _ := decoder.InputPos()
			switch {
			case elements == 1 && name != "svg":
				return errNoPicture
			case len(data) > maxSVGBytes:
				return fmt.Errorf("the SVG is larger than the limit of %d MB: %s", maxSVGBytes>>20, asPNG)
			case elements > maxSVGShapes || uses*elements > 50*maxSVGShapes:
				return fmt.Errorf("the SVG has more than %d shapes: %s", maxSVGShapes, asPNG)
			case !drawable(name, open):
				return fmt.Errorf("line %d has a <%s>, which cannot be drawn: %s", line, name, asPNG)
			}
			open = append(open, name)
		}
	}
}

func drawable(element string, within []string) bool {
	switch element {
	case "image", "text", "mask", "pattern", "symbol", "foreignObject":
		return false
	case "svg":
		return len(within) == 0
	case "use": // one definition that uses another may go round for ever
		return !slices.Contains(within, "defs")
	case "clipPath": // anywhere else, its outline would be painted
		return slices.Contains(within, "defs")
	}
	return true
}
