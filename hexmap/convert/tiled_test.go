package convert

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"hexcrawl/hexmap"
)

const namedTiles = `<tileset firstgid="1"><tile id="0" type="grass"/><tile id="1" type="water"/><tile id="2" type="mountain"/>
<tile id="3" type="forest"/><tile id="4" type="road_NE"/><tile id="5" type="river bend"/><tile id="6" type="ruins"/></tileset>`

func plainTMX(columns, rows int, inside string) string {
	return fmt.Sprintf(`<map orientation="hexagonal" width="%d" height="%d" tilewidth="28" tileheight="32" hexsidelength="16"
staggeraxis="y" staggerindex="odd">%s</map>`, columns, rows, inside)
}

func csvLayer(attributes, csv string) string {
	return `<layer ` + attributes + `><data encoding="csv">` + csv + `</data></layer>`
}

func TestEveryTiledEncoding(t *testing.T) {
	var raw []byte
	for _, gid := range []uint32{1, 0, 3 | 0x1000_0000, 4 | 0x8000_0000} {
		raw = binary.LittleEndian.AppendUint32(raw, gid)
	}
	var deflated bytes.Buffer
	z := zlib.NewWriter(&deflated)
	z.Write(raw) //nolint:errcheck // it ends in a buffer
	z.Close()
	packer, _ := zstd.NewWriter(nil)
	files := []string{plainTMX(2, 2, namedTiles+`<layer><data><tile gid="1"/><tile/><tile gid="3"/><tile gid="4"/></data></layer>`)}
	for compression, data := range map[string][]byte{
		"": raw, "zlib": deflated.Bytes(), "gzip": []byte(gzipped(string(raw))), "zstd": packer.EncodeAll(raw, nil),
	} {
		text := base64.StdEncoding.EncodeToString(data)
		files = append(files,
			plainTMX(2, 2, fmt.Sprintf("%s<layer><data encoding='base64' compression=%q>\n  %s\n </data></layer>", namedTiles, compression, text)),
			fmt.Sprintf(`{"orientation": "hexagonal", "infinite": true, "tilewidth": 28, "tileheight": 32, "staggeraxis": "y", "staggerindex": "odd",
"tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "grass"}, "2": {"type": "mountain"}}, "tileproperties": {"3": {"terrain": "forest"}}}],
"layers": [{"encoding": "base64", "compression": %q, "chunks": [{"x": 0, "y": 0, "width": 2, "height": 2, "data": %q}]}]}`, compression, text))
	}
	for _, file := range files {
		want(t, build(t, "map", file, Options{}).Map, "pointy odd from 00.00", "gr ..", "mm fm")
	}
}

func TestAnInfiniteMapSpansItsTiles(t *testing.T) {
	text := strings.Replace(plainTMX(9999, 9999, namedTiles+`<layer><data encoding="csv">
<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk><chunk x="0" y="0" width="2" height="1">4,0</chunk></data></layer>`),
		"<map", `<map infinite="1"`, 1)
	want(t, build(t, "a.tmx", text, Options{}).Map, "pointy odd from -01.-01", "gr ..", ".. fm")
}

func TestLayersCoverAllButMountains(t *testing.T) {
	text := plainTMX(5, 1, namedTiles+csvLayer("", "2,3,4,1,1")+
		`<imagelayer><image><data encoding="base64">AAAA</data></image></imagelayer>`+csvLayer("", "1,4,1,7,0")+csvLayer(`name="GM stuff"`, "0,0,0,0,7"))
	want(t, build(t, "a.tmx", text, Options{}).Map, "pointy odd from 00.00", "gr forest-medium-mountains gr gr gr", "03.00 ruin", "04.00 ruin (secret)")
}

func TestRoadAndRiverTilesJoinUp(t *testing.T) {
	text := plainTMX(3, 3, namedTiles+csvLayer("", "1,1,1, 1,1,1, 1,1,2")+csvLayer("", "5,5,0, 5,0,0, 6,6,0"))
	want(t, build(t, "a.tmx", text, Options{}).Map, "pointy odd from 00.00", "gr gr gr", "gr gr gr", "gr gr la",
		"road 00.00 01.00", "road 00.00 00.01", "river 00.02 01.02 02.02")
}

func TestExternalTilesets(t *testing.T) {
	dir := t.TempDir()
	sheet := image.NewRGBA(image.Rect(0, 0, 2, 1))
	sheet.Set(1, 0, color.RGBA{R: 0x12, G: 0x34, B: 0x56, A: 0xff})
	var picture bytes.Buffer
	err := png.Encode(&picture, sheet)
	if err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(dir, "my tiles", "sheet.png"), picture.String())
	write(t, filepath.Join(dir, "my tiles", "a.tsx"),
		`<tileset tilewidth="1" tileheight="1"><image source="sheet.png"/><tile id="0" type="moor"/></tileset>`)
	write(t, filepath.Join(dir, "maps", "b.tsj"), `{"tiles": [{"id": 7, "image": "swamp_02.png"}]}`)
	r := buildFile(t, write(t, filepath.Join(dir, "maps", "a.tmx"), plainTMX(5, 1, `<tileset firstgid="1" source="../my tiles/a.tsx"/>
<tileset firstgid="10" source="b.tsj"/><tileset firstgid="20" source="gone.tsx"/>
<tileset firstgid="30" source="https://example.invalid/c.tsx"/>`+csvLayer("", "1,2,17,20,30"))))
	want(t, r.Map, "pointy odd from 00.00", "mo tile-2 sw tile-20 tile-30")
	warns(t, r, "gone.tsx was not read")
	warns(t, r, "imports never fetch")
	c, _ := r.Map.Legend().Custom(hexmap.FirstCustom)
	if c.Colour != "#123456" {
		t.Errorf("the nameless tile's colour is %q", c.Colour)
	}
}
