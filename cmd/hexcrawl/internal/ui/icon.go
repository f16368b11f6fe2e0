package ui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/render"
	"hexcrawl/render/scene"
)

// lineIcons are the window's own icons: lines through points in a box of 100,
// with a comma where the pen lifts.
var lineIcons = map[string]string{
	"close":  "27 27 73 73, 73 27 27 73",
	"check":  "22 53 42 72 78 30",
	"plus":   "50 20 50 80, 20 50 80 50",
	"minus":  "20 50 80 50",
	"up":     "24 63 50 37 76 63",
	"down":   "24 38 50 64 76 38",
	"left":   "62 24 36 50 62 76",
	"right":  "38 24 64 50 38 76",
	"search": "70 43 66 29 57 20 43 16 29 20 20 29 16 43 20 57 29 66 43 70 57 66 66 57 70 43, 63 63 85 85",
	"folder": "12 22 40 22 50 34 88 34 88 80 12 80 12 22",
	"file":   "24 12 58 12 78 32 78 88 24 88 24 12, 56 14 56 34 76 34",
	"book":   "50 28 34 20 12 20 12 74 34 74 50 82 66 74 88 74 88 20 66 20 50 28 50 82",
	"trash":  "18 28 82 28, 38 26 40 14 60 14 62 26, 26 30 30 86 70 86 74 30",
	"flag":   "24 88 24 14 80 14 66 34 80 54 24 54",
	"share":  "50 62 50 14, 32 30 50 12 68 30, 20 54 20 86 80 86 80 54",
	"move":   "50 12 50 88, 12 50 88 50, 38 24 50 12 62 24, 38 76 50 88 62 76, 24 38 12 50 24 62, 76 38 88 50 76 62",
	"line":   "20 80 80 20, 14 74 26 86, 74 14 86 26",
	"more":   "20 49 22 49 22 51 20 51 20 49, 49 49 51 49 51 51 49 51 49 49, 78 49 80 49 80 51 78 51 78 49",
	"fit":    "16 38 16 16 38 16, 62 16 84 16 84 38, 84 62 84 84 62 84, 38 84 16 84 16 62",
	"logo":   "6 50 28 12 72 12 94 50 72 88 28 88 6 50, 29 65 43 37 53 55 60 46 71 65 29 65, 38 60 43 48 48 60 61 58, 43 55 43 61, 60 52 64 61",
}

// lineIcon returns an icon's lines in a square of the given side and corner.
func lineIcon(lines string, corner, side float64, c Color) scene.Stroke {
	unit := side / 100
	stroke := scene.Stroke{Pens: []scene.Pen{{Width: max(1.4, 8*unit), Colour: c}}}
	for numbers := range strings.SplitSeq(lines, ",") {
		var at []float64
		for number := range strings.FieldsSeq(numbers) {
			v, _ := strconv.ParseFloat(number, 64) // the table holds only numbers
			at = append(at, corner+v*unit)
		}
		var line scene.Line
		for pair := range slices.Chunk(at, 2) {
			line = append(line, scene.Pt(pair[0], pair[1]))
		}
		stroke.Lines = append(stroke.Lines, line)
	}
	return stroke
}

// roundedSquare returns the outline of a square that spans from and to both across and down.
func roundedSquare(from, to, radius float64) (outline scene.Line) {
	near, far := from+radius, to-radius
	steps := 4 + int(radius)
	for quarter, centre := range []scene.Point{scene.Pt(far, far), scene.Pt(near, far), scene.Pt(near, near), scene.Pt(far, near)} {
		for i := range steps + 1 {
			turn := (float64(quarter) + float64(i)/float64(steps)) * math.Pi / 2
			outline = append(outline, centre.Add(scene.Pt(radius, 0).Turn(turn)))
		}
	}
	return outline
}

// Logo returns the program's icon.
func Logo(side int) image.Image {
	s := float64(side)
	tile := scene.Fill{Loops: []scene.Line{roundedSquare(0, s, s/5)}, Colour: Panel}
	return render.Pixels(image.Rect(0, 0, side, side), tile, lineIcon(lineIcons["logo"], s/16, s*7/8, Accent))
}

type iconKey struct {
	name string
	side int
}

var icons = memo[iconKey, *ebiten.Image]{}

// icon returns an icon's picture, and whether it is white, to be tinted.
func icon(name string, side int) (img *ebiten.Image, plain bool) {
	name = strings.TrimPrefix(name, "icon.")
	plain = !strings.Contains(name, ".") || strings.HasPrefix(name, "token.")
	return icons.get(iconKey{name, side}, 2_000, func() *ebiten.Image {
		switch {
		case lineIcons[name] != "":
			return ebiten.NewImageFromImage(render.Pixels(image.Rect(0, 0, side, side), lineIcon(lineIcons[name], 0, float64(side), White)))
		case !strings.Contains(name, "."):
			return ebiten.NewImageFromImage(render.Icon("icon."+name, side, White))
		case plain:
			return ebiten.NewImageFromImage(render.Icon(name, side, White))
		}
		return ebiten.NewImageFromImage(render.Icon(name, side, nil))
	}), plain
}
