package scenario

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

func init() { _ = flag.Set("rapid.seed", "1") }

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func parse(t fataler, text string) *Scenario {
	t.Helper()
	s, err := Parse("a.toml", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return s
}

func marshal(t fataler, s *Scenario) string {
	t.Helper()
	data, err := s.Marshal()
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// diffMaps compares every field of two maps but their stamps of change.
func diffMaps(a, b *hexmap.Map) string {
	return cmp.Diff(a, b, cmp.Exporter(func(reflect.Type) bool { return true }), cmpopts.EquateEmpty(),
		cmpopts.EquateComparable(hexmap.Cell{}), cmpopts.IgnoreFields(hexmap.Map{}, "revisions"),
		cmp.FilterValues(func(a, b []uint64) bool { return len(a)+len(b) > 0 && noBits(a) && noBits(b) }, cmp.Ignore()))
}

// noBits reports whether a set of hexes is empty, though it may not always have been.
func noBits(set []uint64) bool {
	return !slices.ContainsFunc(set, func(word uint64) bool { return word != 0 })
}

func anyMap(t *rapid.T) *hexmap.Map {
	between := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
	flip := func() bool { return rapid.Bool().Draw(t, "flag") }
	number := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "x") }
	text := func() string {
		return names.Printable(rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("\"'\\\n\t #é")))).Draw(t, "text"))
	}
	frame := hexmap.Frame{
		Layout: hexmap.Layouts()[between(0, 3)], First: hexmap.Coord{Col: between(-120, 120), Row: between(-3, 3)},
		Columns: between(1, 6), Rows: between(1, 6),
	}
	m, err := hexmap.New(frame, hexmap.Void)
	must(t, err)
	must(t, m.SetScale([]unit.Length{unit.Kilometre, unit.Mile}[between(0, 1)]*unit.Length(between(1, 99))/4, unit.System(between(0, 1))))
	lost := between(0, 100)
	m.SetLegend(hexmap.Legend{
		{ID: "salt flat", Name: text(), Like: hexmap.Barren, Cost: unit.Fraction(int64(between(0, 9)), 3), Lost: &lost},
		{ID: `é"\`, Colour: "#00aa11", Glyph: hexmap.Swamp},
	})
	hex := func() hexmap.Hex { return m.AtIndex(between(0, m.Len()-1)) }
	for i := range m.Len() {
		m.SetTerrain(m.AtIndex(i), hexmap.Terrain(between(0, int(hexmap.FirstCustom)+1)))
	}
	for range between(0, 40) {
		e := hex().Edge(hexmap.Side(between(0, 5)))
		m.SetRoad(e, hexmap.Road(between(0, 3)))
		m.SetSecretRoad(e, hexmap.Road(between(0, 3)))
		m.SetBarrier(e, hexmap.Barrier{Kind: hexmap.BarrierKind(between(0, 6)), Impassable: flip()})
	}
	for range between(0, 3) {
		river := hexmap.River{Name: text(), Course: m.Line(hex(), hex()), Current: unit.Fraction(int64(between(0, 20)), 4)}
		_ = m.SetRivers(append(slices.Clone(m.Rivers()), river)) // one that cannot be is left out
		m.SetPlace(hex(), hexmap.Place{
			Name: text(), Site: hexmap.Site(between(0, 11)), Note: text(), GMNote: text(), Hazard: hexmap.Hazard(between(0, 4)),
			Secret: flip(), Landmark: flip(), Featureless: flip(), Mud: flip(), Bridge: flip(),
		})
		m.SetLabels(append(m.Labels(), hexmap.Label{
			Text: text(), At: hex(), Offset: hexmap.Point{X: number(-2, 2), Y: number(-2, 2)}, Style: hexmap.LabelStyle(between(0, 3)),
			Size: number(0, 4), Angle: number(-180, 180), Curve: number(-90, 90), Secret: flip(),
		}))
		m.SetRegions(append(m.Regions(), hexmap.Region{Name: text(), Colour: "#123abc", Hexes: []hexmap.Hex{hex(), hex()}, Secret: flip()}))
		m.SetUnderlay(hexmap.Underlay{File: "a" + text(), Corner: hexmap.Point{X: number(-9, 9)}, Width: number(0, 99), Opacity: number(0, 1)})
	}
	return m
}

func TestWrittenMapReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(anyMap(t))
		s.Title = names.Printable(rapid.String().Draw(t, "title"))
		text := marshal(t, s)
		again := parse(t, text)
		diff := diffMaps(s.Map, again.Map)
		if diff != "" || again.Title != s.Title {
			t.Fatalf("%s\n%s", diff, text)
		}
		must(t, toml.Unmarshal([]byte(text), new(map[string]any)))
	})
}

func TestMapDefaults(t *testing.T) {
	m := parse(t, "map.terrain = 'gr se'").Map
	want := hexmap.Frame{First: hexmap.Coord{Col: 1, Row: 1}, Columns: 2, Rows: 1}
	if m.Frame != want || m.HexSize() != 10*unit.Kilometre || m.Cells()[1].Terrain != hexmap.Sea {
		t.Errorf("got %+v, %v, %v", m.Frame, m.HexSize(), m.Cells())
	}
}

func TestAHoleKeepsWhatWasOnIt(t *testing.T) {
	for rubbedOut := range 3 {
		s := parse(t, `[map]
terrain = "gr gr gr"
road = [{through = ["1.1", "3.1"]}, {kind = "trail", through = ["1.1", "3.1"], secret = true}]
hex = [{at = "3.1", note = "kept"}]`)
		s.Map.SetTerrain(s.Map.AtIndex(rubbedOut), hexmap.Void)
		text := marshal(t, s)
		diff := diffMaps(s.Map, parse(t, text).Map)
		if diff != "" || !strings.Contains(text, "format = 2") {
			t.Errorf("%s\n%s", diff, text)
		}
	}
}

func TestIntegersInOtherBases(t *testing.T) {
	const file = "map = {terrain = 'gr', hex_km = N}\nparty = {start = '1.1', coins = N, member = {name = 'Ash', mv = N}}\n" +
		"leg = {rest_days = N}\nevent = {day = N, hour = N, text = 'noon'}\nrules.terrain.swamp.cost = N"
	want := marshal(t, parse(t, strings.ReplaceAll(file, "N", "12")))
	for _, twelve := range []string{"0xC", "0x0_c", "0o14", "0b1100", "+12", "1_2"} {
		got := marshal(t, parse(t, strings.ReplaceAll(file, "N", twelve)))
		if got != want {
			t.Errorf("%s reads as\n%s", twelve, got)
		}
	}
}

func TestMapFile(t *testing.T) {
	dir := t.TempDir()
	const shared = "[map]\nterrain = 'gr gr'\nunderlay = {file = 'scan.png', width = 3}\n"
	mapPath := write(t, filepath.Join(dir, "my maps", "vale.toml"), shared)
	s, err := Load(write(t, filepath.Join(dir, "trip.toml"), `map_file = 'my maps\vale.toml'`))
	must(t, err)
	got := s.Map.Underlay().File
	if got != "my maps/scan.png" {
		t.Errorf("underlay %q", got)
	}

	moved := filepath.Join(dir, "my maps", "moved.toml")
	must(t, s.Save(moved))
	text := contents(t, moved)
	if !strings.Contains(text, `map_file = "vale.toml"`) || strings.Contains(text, "[map]") {
		t.Errorf("an unedited map should stay linked:\n%s", text)
	}

	s.Map.SetTerrain(s.Map.AtIndex(0), hexmap.Swamp)
	must(t, s.Save(moved))
	text = contents(t, moved)
	if !strings.Contains(text, "sw gr") || !strings.Contains(text, `file = "scan.png"`) {
		t.Errorf("an edited map should be saved in the scenario:\n%s", text)
	}
	if contents(t, mapPath) != shared {
		t.Error("the shared map was changed")
	}
}

func TestMapFileFaultsNameTheirOwnFile(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "bad.toml"), "[map]\n\nterrain = 'gx'")
	for link, want := range map[string]string{
		"bad.toml": "bad.toml:3: map.terrain", "none.toml": "trip.toml:1: map_file: cannot read", "trip.toml": "a [map] of its own",
	} {
		_, err := Load(write(t, filepath.Join(dir, "trip.toml"), "map_file = '"+link+"'"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	terrain := func(rows string) []byte { return []byte("[map]\nterrain = '''\n" + rows + "'''") }
	for _, fits := range []string{strings.Repeat("gr ", 2000), strings.Repeat("gr\n", 2000)} {
		_, err := Parse("a.toml", terrain(fits))
		must(t, err)
	}
	for want, data := range map[string][]byte{
		"a.toml:3: map.terrain: the map has more than 2000 columns": terrain(strings.Repeat("gr ", 2001)),
		"a.toml:2003: map.terrain: the map has more than 2000 rows": terrain(strings.Repeat("gr\n", 2001)),
		"limit of 5000000 items":                                    append([]byte("a = ["), bytes.Repeat([]byte("1,"), 5_000_001)...),
		"keys and lists hold more":                                  bytes.Repeat([]byte("a=1\n"), 5_000_001),
		`a.toml:1: unknown key "a"`:                                 bytes.Repeat([]byte("[[a]]\nb"+strings.Repeat(".b", 25)+"=1\n"), 20_001),
		"10002 played days":                                         []byte(tiny + strings.Repeat("[[played]]\n", 10_002)),
		"nested":                                                    append([]byte("a"), append(bytes.Repeat([]byte(".a"), 1000), " = 1"...)...),
	} {
		_, err := Parse("a.toml", data)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	huge := write(t, filepath.Join(t.TempDir(), "huge.toml"), "")
	must(t, os.Truncate(huge, MaxSize+1))
	_, err := Load(huge)
	if err == nil || !strings.Contains(err.Error(), "limit of 64 MB") {
		t.Errorf("got %v", err)
	}
}
