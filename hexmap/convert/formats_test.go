package convert

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

var tiledVale = []string{
	"flat odd from 00.00",
	"fh mm se",
	"ds se tile-5",
	"00.00 castle Grüne Burg", "01.00 cave Lair (secret) GM: two\nlines", "road 00.00 00.01",
}

// What each fixture holds, worked out from its text and the format's geometry.
var vales = map[string][]string{
	"vale.xml": {
		"flat odd from 00.00",
		"forest-medium-mountains tu crystal-spires se",
		"gr fh gr se",
		"cl gr gr sw",
		"00.01 village Bréc & Sons GM: Structure Dungeon\nSecret: Crypt, cave",
		"01.01 GM: Wolves\n\nSix of them.\n\n1 < 2",
		"01.02 (secret)",
		"02.01 castle Hush (secret)",
		"02.02 tower Lookout",
		"label 03.00 water Sea of Salt 30° (secret)",
		"road 00.01 00.02", "road 00.02 01.02", "secret trail 02.01 02.02",
		"river 00.00 01.00 02.01 03.01",
		"barrier river 01.01 02.01", "barrier river 01.01 02.02",
		"region Barony #ff0000 00.01 00.02",
	},
	"vale.hxm": {
		"flat odd from 00.00",
		"forest-medium-mountains hr fa",
		"fl ds se",
		"00.01 village (secret) GM: Dunmow", "river 00.00 01.00 02.01", "road 00.01 01.01",
	},
	"vale.txt": {
		"flat even from 01.01",
		"mh fl forest-medium-mountains",
		"forest-medium-hills cl la",
		"fl glimmer ds",
		"01.01 GM: A small vale", "02.01 village Zoë's Rest", "02.02 tower The Spike", "03.02 Still Pool", "03.03 GM: glimmer",
		"label 03.03 region Long Dunes 30°", "barrier cliff 01.01 02.01", "river The Rill 01.01 02.01 03.02",
		"road 01.01 01.02", "road 01.02 01.03", "road 03.01 03.02", "road 03.02 03.03",
	},
	"vale.tmx": tiledVale,
	"vale.tmj": tiledVale,
	"vale.hexfriend": {
		"pointy odd from -01.-01",
		"glow cl ..",
		"fh gr se",
		"sw hr ..",
		"00.01 castle High Keep", "river -01.00 00.00 01.00", "trail -01.01 00.01",
	},
}

func TestEachFormatHoweverItIsSaved(t *testing.T) {
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	savers := map[string]func(string) string{
		"plain":       func(s string) string { return s },
		"BOM":         func(s string) string { return "\ufeff" + s },
		"Notepad":     func(s string) string { return utf16(crlf(s), unicode.LittleEndian) },
		"Java":        wxx,
		"old Mac":     func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"blank lines": func(s string) string { return "\n \n" + strings.TrimSpace(s) + "\n\n" },
	}
	for name, lines := range vales {
		for how, save := range savers {
			t.Run(name+"/"+how, func(t *testing.T) {
				// Without its extension, the format has to be told from the text.
				want(t, build(t, "map", save(fixture(t, name)), Options{}).Map, lines...)
			})
		}
	}
}

func TestWorldographerTitleAndScale(t *testing.T) {
	s, err := Read("x.wxx", []byte(fixture(t, "vale.xml")), ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if s.Format != "Worldographer" || s.Title != "The Vale" || s.HexSize != 6*unit.Mile || s.Units != unit.Imperial {
		t.Errorf("got %s, %q, %v %v", s.Format, s.Title, s.HexSize, s.Units)
	}
	r, err := s.Build(Options{HexSize: 5 * unit.Kilometre})
	if err != nil || r.Map.HexSize() != 5*unit.Kilometre || r.Map.Units() != unit.Metric {
		t.Errorf("the scale that was asked for did not win: %v", err)
	}
}

// plainWXX returns a map of grassland.
func plainWXX(orientation string, columns, rows int, extra string) string {
	column := "<tilerow>\n" + strings.Repeat("0\t1\t0\t0\t0\tZ\n", rows) + "</tilerow>\n"
	return fmt.Sprintf(`<map hexOrientation=%q><terrainmap>Flat Grassland	0</terrainmap>
<tiles viewLevel="WORLD" tilesWide="%d" tilesHigh="%d">%s</tiles>%s</map>`, orientation, columns, rows, strings.Repeat(column, columns), extra)
}

func TestWorldographerKeepsItsNumbers(t *testing.T) {
	feature := func(x, y int) string {
		return fmt.Sprintf(`<gridandnumbering numberFirstCol="1" numberFirstRow="5"/>
<features><feature type="Ruins"><location x="%d" y="%d"/></feature></features>`, x, y)
	}
	// The second column or row is the shifted one, and its number is even.
	want(t, build(t, "a.wxx", plainWXX("COLUMNS", 2, 2, feature(375, 600)), Options{}).Map,
		"flat even from 01.05", "gr gr", "gr gr", "02.06 ruin")
	want(t, build(t, "a.wxx", plainWXX("ROWS", 2, 2, feature(300, 375)), Options{}).Map,
		"pointy even from 01.05", "gr gr", "gr gr", "01.06 ruin")
}

func TestLevels(t *testing.T) {
	const second = `<tiles viewLevel="KINGDOM" tilesWide="1" tilesHigh="1"><tilerow>0	1	1	0	0	Z</tilerow></tiles>`
	for _, c := range []struct {
		text   string
		levels []string
	}{
		{plainWXX("COLUMNS", 2, 2, second), []string{"world", "kingdom"}},
		{"0101 grass\n0102 grass\n000001 tundra\n", []string{"0", "1"}},
	} {
		warns(t, build(t, "map", c.text, Options{}), "Only level "+c.levels[0])
		s, err := Read("map", []byte(c.text), ReadOptions{Level: strings.ToUpper(c.levels[1])})
		if err != nil || !slices.Equal(s.Levels, c.levels) {
			t.Fatal(s, err)
		}
		r, _ := s.Build(Options{})
		if !slices.Equal(facts(r.Map)[1:], []string{"tu"}) {
			t.Errorf("the second level is %q", facts(r.Map))
		}
		_, err = Read("map", []byte(c.text), ReadOptions{Level: "9"})
		if err == nil {
			t.Error("a level that is not there was accepted")
		}
	}
}

func TestTextMapperDialects(t *testing.T) {
	want(t, build(t, "a.txt", "-01-01 FOREST\n\t00-01  Hill “Curly”\u00a020\n-01-01-00-01 Road", Options{}).Map,
		"flat even from -01.-01", "fm hr", "00.-01 Curly", "road -01.-01 00.-01")
	want(t, build(t, "a.txt", "100.099 sea\n101.099 swamp\n101.099-100.099 river", Options{}).Map,
		"flat even from 100.99", "se sw", "river 101.99 100.99")
	want(t, build(t, "a.md", "```text-mapper\noption horizontal\noption swap-even-odd\n0101 grass \"notes/x|Home\"\n```", Options{}).Map,
		"pointy odd from 01.01", "gr", "01.01 Home")
	warns(t, build(t, "a.txt", "0101 grass\n102 hill\n", Options{}), `line 2, "102 hill"`)
}

func TestTextMapperReadsOnlyIncludesBesideIt(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "outside.txt"), "0301 swamp")
	write(t, filepath.Join(dir, "maps", "east.txt"), "0201 hill\ninclude east.txt")
	r := buildFile(t, write(t, filepath.Join(dir, "maps", "west.txt"),
		"0101 grass\ninclude ../outside.txt\ninclude https://example.invalid/more.txt\ninclude east.txt"))
	want(t, r.Map, "flat even from 01.01", "gr hr")
	warns(t, r, "imports never fetch")
	warns(t, r, "too many includes")
}

func TestHexfriendKeepsShiftedNumbers(t *testing.T) {
	text := strings.Replace(fixture(t, "vale.hexfriend"), `"icons"`, `"coords": {"offsets": {"row_col": {"col": 3, "row": 2}}}, "icons"`, 1)
	r := build(t, "a.hexfriend", text, Options{})
	want(t, r.Map, "pointy even from 01.02", "glow cl ..", "fh gr se", "sw hr ..",
		"02.04 castle High Keep", "river 01.03 02.03 03.03", "trail 01.04 02.04")
	c, _ := r.Map.Legend().Custom(hexmap.FirstCustom)
	if c.Colour != "#ff00ff" {
		t.Errorf("the unmatched tile's colour is %q", c.Colour)
	}
}

func TestHexfriendSurvivesAChangedField(t *testing.T) {
	r := build(t, "a.hexfriend", strings.Replace(fixture(t, "vale.hexfriend"), `"width": 9`, `"width": "wide"`, 1), Options{})
	want(t, r.Map, vales["vale.hexfriend"]...)
	warns(t, r, "cannot be a string")
}

func TestBadFilesSayWhy(t *testing.T) {
	xml, tmx, hxm := fixture(t, "vale.xml"), fixture(t, "vale.tmx"), fixture(t, "vale.hxm")
	swap := func(text, old, with string) string { return strings.Replace(text, old, with, 1) }
	for _, c := range []struct{ name, data, cause string }{
		{"a.txt", " \n", "is empty"},
		{"a.txt", "Dear diary", "not a map from"},
		{"a.png", "\x89PNG\r\n\x1a\n\x00\x00", "not a map from"},
		{"a.json", `{"name": "x"}`, "not a map from"},
		{"a.toml", "[map]", "open it instead"},
		{"a.txt", "0101 grass\n0102 hill \"Zo\xeb\"", "line 2 is not UTF-8"},
		{"a.txt", "0101 grass\ninclude gridmapper.txt", "square grid"},
		{"a.txt", "001.001 grass\n2001.001 grass", "2001 × 1 hexes, and the limit is 2000 × 2000"},
		{"a.wxx", wxx(xml)[:400], "cut short"},
		{"a.wxx", wxx(xml[:900]), "cut short"},
		{"a.wxx", swap(xml, "COLUMNS", "SQUARE"), "square grid"},
		{"a.wxx", swap(xml, `tilesWide="4"`, `tilesWide="5"`), "should have 5 columns but has 4"},
		{"a.wxx", swap(xml, `tilesHigh="3"`, `tilesHigh="99999"`), "the limit is"},
		{"a.wxx", swap(xml, "5\t1\t0\t0\t0\tZ\n", ""), "column 0 should have 3 hexes but has 2"},
		{"a.wxx", gzipped(strings.Repeat(" ", MaxBytes+1)), "limit of 64 MB"},
		{"a.tmx", "<map>" + strings.Repeat("<a/>", maxElements), "than can be imported"},
		{"a.tmj", `{"layers": [` + strings.Repeat("{},", maxElements), "than can be imported"},
		{"a.hxm", hxm[:200], "cut short"},
		{"a.hxm", "hello", "starts with its columns and rows"},
		{"a.tmx", tmx[:700], "cut short"},
		{"a.tmx", swap(tmx, "hexagonal", "orthogonal"), "square grid"},
		{"a.tmx", swap(tmx, "hexagonal", "staggered"), "staggered"},
		{"a.tmx", swap(tmx, "1,2,3,", "1,2,"), `"Ground": it should have 3 × 2 tiles but has 5`},
		{"a.tmx", swap(tmx, "1,2,3,", "1,x,3,"), `"x" is not the number of a tile`},
		{"a.tmx", swap(tmx, `"csv"`, `"morse"`), `"morse"`},
		{"a.tsx", `<tileset name="x"/>`, "import the map that uses it"},
		{"a.tmj", fixture(t, "vale.tmj")[:500], "cut short"},
		{"a.tmj", "{\n\"layers\": ]}", "line 2 is damaged"},
		{"a.hexfriend", swap(fixture(t, "vale.hexfriend"), "pointyTop", "pointed"), "should be pointyTop or flatTop"},
		{"a.tmx", swap(tmx, `staggerindex="`, `staggerindex="un`), "should be even or odd"},
		{"a.hexfriend", `{"hexarray": []}`, "unsupported version"},
		{"a.hexfriend", `{"TerrainField": {"hexes": {}}}`, "no hexes"},
	} {
		_, err := Read(c.name, []byte(c.data), ReadOptions{})
		if err == nil || !strings.HasPrefix(err.Error(), c.name+": ") || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("want %s: … %s, got %v", c.name, c.cause, err)
		}
	}
}

func TestProgressEndsAtTheTotal(t *testing.T) {
	var calls, last, of int
	_, err := Read("a.wxx", []byte(plainWXX("ROWS", 60, 60, "")), ReadOptions{Progress: func(done, total int) {
		calls, last, of = calls+1, done, total
	}})
	if err != nil || calls < 3 || last != of {
		t.Errorf("%d calls ended at %d of %d: %v", calls, last, of, err)
	}
}
