package convert

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/unit"
)

// A File is the name and contents of something to write.
type File struct {
	Path string
	Data []byte
}

// An Export describes a Tiled map to make.
type Export struct {
	Path  string // of the .tmx file
	Title string
	// Tile draws one hex of a terrain, in the map's orientation, on a
	// transparent ground. Every picture has the same size, in even numbers.
	Tile func(hexmap.Terrain) image.Image
	// Progress, if not nil, is told now and then how much has been done.
	Progress func(done, total int)
}

// Tiled returns the files of a Tiled map in the order in which to write them:
// a copy of the map that is replaced if someone has worked on it, the picture of
// the tileset, then the map. Importing the map restores m.
func Tiled(m *hexmap.Map, e Export) ([]File, error) {
	ext := filepath.Ext(e.Path)
	if !strings.EqualFold(ext, ".tmx") {
		return nil, fmt.Errorf("%s: the name of a Tiled map must end in .tmx", e.Path)
	}
	files, replaced, err := keepEdited(e.Path)
	if err != nil {
		return nil, err
	}
	picturePath := tilesPath(e.Path, replaced)
	sheet, tile := tileSheet(m.Legend().Terrains(), e.Tile)
	var picture bytes.Buffer
	err = png.Encode(&picture, sheet)
	if err != nil {
		return nil, err
	}
	side, axis := tile.X/2, "x"
	if m.Orientation == hexmap.Pointy {
		side, axis = tile.Y/2, "y"
	}
	w := &tmxWriter{m: m, plane: tiledPlane(m.Layout, m.First, tile.X, tile.Y, side), radius: float64(side)}
	scale := map[unit.System]string{unit.Metric: "hex_km", unit.Imperial: "hex_miles"}[m.Units()]
	w.properties(attrs{}.whole("hexcrawl", 1).text("title", e.Title).text("first", m.First.String()).
		exact(scale, m.HexSize().In(m.Units().Unit())))
	w.tileset(filepath.Base(picturePath), sheet.Bounds().Size(), tile)
	w.terrain(e.Progress)
	w.objects()
	w.close("map")
	// The opening tag comes last, since it holds the ids that are still free.
	var file tmxWriter
	file.WriteString(xml.Header)
	file.open("map", attrs{}.text("version", "1.10").text("orientation", "hexagonal").text("renderorder", "right-down").
		whole("width", m.Columns).whole("height", m.Rows).whole("tilewidth", tile.X).whole("tileheight", tile.Y).
		whole("infinite", 0).whole("hexsidelength", side).text("staggeraxis", axis).
		text("staggerindex", renumbered(m.Layout, m.First).Shifted.String()).
		whole("nextlayerid", w.layers+1).whole("nextobjectid", w.ids+1))
	file.Write(w.Bytes())
	return append(files, File{picturePath, picture.Bytes()}, File{e.Path, sealed(file.Bytes())}), nil
}

// tilesPath names the tileset's picture. It replaces only a picture that the map
// being replaced uses, since nobody was asked about any other.
func tilesPath(mapPath string, old []byte) string {
	stem := mapPath[:len(mapPath)-len(".tmx")]
	path := stem + "-tiles.png"
	for n := 2; ; n++ {
		var name bytes.Buffer
		_ = xml.EscapeText(&name, []byte(filepath.Base(path))) // a buffer cannot fail
		_, err := os.Lstat(path)
		if err != nil || bytes.Contains(old, fmt.Appendf(nil, `source="%s"`, &name)) {
			return path
		}
		path = fmt.Sprintf("%s-tiles-%d.png", stem, n)
	}
}

const sheetColumns = 8

func tileSheet(terrains []hexmap.Terrain, tile func(hexmap.Terrain) image.Image) (sheet *image.RGBA, size image.Point) {
	for i, t := range terrains {
		picture := tile(t)
		if i == 0 {
			size = picture.Bounds().Size()
			sheet = image.NewRGBA(image.Rect(0, 0, sheetColumns*size.X, (len(terrains)+sheetColumns-1)/sheetColumns*size.Y))
		}
		corner := image.Pt(i%sheetColumns*size.X, i/sheetColumns*size.Y)
		draw.Draw(sheet, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture, picture.Bounds().Min, draw.Src)
	}
	return sheet, size
}

// An attr is an XML attribute or a Tiled property.
type attr struct{ name, value, kind string }

// attrs leaves out empty text and flags that are off.
type attrs []attr

func (a attrs) text(name, value string) attrs {
	if value == "" {
		return a
	}
	return append(a, attr{name, value, ""})
}

func (a attrs) flag(name string, on bool) attrs {
	if !on {
		return a
	}
	return append(a, attr{name, "true", "bool"})
}

func (a attrs) whole(name string, n int) attrs { return append(a, attr{name, strconv.Itoa(n), "int"}) }

// count is whole, for a number that is left out when it is 0.
func (a attrs) count(name string, n int) attrs {
	if n == 0 {
		return a
	}
	return a.whole(name, n)
}

func (a attrs) float(name string, f float64) attrs {
	if f == 0 {
		return a
	}
	return append(a, attr{name, unit.Format(f, 3), "float"})
}

func (a attrs) exact(name string, n unit.Number) attrs {
	text, _ := n.MarshalText() // it cannot fail
	if strings.Contains(string(text), "/") {
		return a.text(name, string(text))
	}
	return append(a, attr{name, string(text), "float"})
}

type tmxWriter struct {
	bytes.Buffer
	m      *hexmap.Map
	plane  plane
	radius float64 // of a hex, in pixels
	layers int
	ids    int
}

func (w *tmxWriter) escape(text string) {
	_ = xml.EscapeText(w, []byte(text)) // a buffer cannot fail
}

func (w *tmxWriter) tag(name string, a attrs, end string) {
	giveway.Step()
	w.WriteString("<" + name)
	for _, one := range a {
		w.WriteString(" " + one.name + `="`)
		w.escape(one.value)
		w.WriteByte('"')
	}
	w.WriteString(end)
}

func (w *tmxWriter) open(name string, a attrs)  { w.tag(name, a, ">\n") }
func (w *tmxWriter) empty(name string, a attrs) { w.tag(name, a, "/>\n") }
func (w *tmxWriter) close(name string)          { w.WriteString("</" + name + ">\n") }

func (w *tmxWriter) properties(a attrs) {
	if len(a) == 0 {
		return
	}
	w.open("properties", nil)
	for _, p := range a {
		w.empty("property", attrs{}.text("name", p.name).text("type", p.kind).text("value", p.value))
	}
	w.close("properties")
}

// tileset lists every terrain, so that a tile's number is its hexmap.Terrain.
func (w *tmxWriter) tileset(picture string, sheet, tile image.Point) {
	legend := w.m.Legend()
	w.open("tileset", attrs{}.whole("firstgid", 1).text("name", "Terrains").whole("tilewidth", tile.X).
		whole("tileheight", tile.Y).whole("tilecount", sheetColumns*sheet.Y/tile.Y).whole("columns", sheetColumns))
	w.empty("image", attrs{}.text("source", picture).whole("width", sheet.X).whole("height", sheet.Y))
	for i, t := range legend.Terrains() {
		a := attrs{}.text("terrain", legend.ID(t))
		c, own := legend.Custom(t)
		if own {
			a = a.text("title", c.Name).text("like", legend.Base(t).String()).text("colour", c.Colour)
			if c.Relief != hexmap.Void {
				a = a.text("relief", c.Relief.String())
			}
			if c.Glyph != hexmap.Void {
				a = a.text("glyph", c.Glyph.String())
			}
			if c.Cost.Positive() {
				a = a.exact("cost", c.Cost)
			}
			if c.Lost != nil {
				a = a.whole("lost", *c.Lost)
			}
		}
		w.open("tile", attrs{}.whole("id", i))
		w.properties(a)
		w.close("tile")
	}
	w.close("tileset")
}

func (w *tmxWriter) layer(name string) attrs {
	w.layers++
	return attrs{}.whole("id", w.layers).text("name", name)
}

func (w *tmxWriter) terrain(progress func(done, total int)) {
	w.open("layer", w.layer("Terrain").whole("width", w.m.Columns).whole("height", w.m.Rows))
	w.open("data", attrs{}.text("encoding", "base64").text("compression", "zlib"))
	text := base64.NewEncoder(base64.StdEncoding, w)
	packed := zlib.NewWriter(text)
	var line []byte
	for row := range w.m.Rows {
		line = line[:0]
		for _, c := range w.m.Cells()[row*w.m.Columns:][:w.m.Columns] {
			line = binary.LittleEndian.AppendUint32(line, uint32(c.Terrain))
		}
		packed.Write(line) //nolint:errcheck // it ends in a buffer
		if progress != nil {
			progress(row+1, w.m.Rows)
		}
	}
	packed.Close()
	text.Close()
	w.WriteByte('\n')
	w.close("data")
	w.close("layer")
}
