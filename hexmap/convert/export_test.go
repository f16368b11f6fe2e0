package convert

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/unit"
)

func shade(t hexmap.Terrain) color.RGBA { return color.RGBA{R: 9 * uint8(t), G: 99, B: 9, A: 255} }

// export writes a map whose tiles are squares of a colour that tells the terrain.
func export(t testing.TB, m *hexmap.Map, path string) []File {
	t.Helper()
	size := image.Pt(32, 28)
	if m.Orientation == hexmap.Pointy {
		size = image.Pt(28, 32)
	}
	files, err := Tiled(m, Export{Path: path, Title: awkward, Tile: func(t hexmap.Terrain) image.Image {
		tile := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(tile, tile.Bounds().Inset(8), image.NewUniform(shade(t)), image.Point{}, draw.Src)
		return tile
	}})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

const awkward = `<b>&" ]]> é`

// crowded returns a map with something of every kind on it.
func crowded(t *testing.T, l hexmap.Layout, first hexmap.Coord) *hexmap.Map {
	m, err := hexmap.New(hexmap.Frame{Layout: l, First: first, Columns: 7, Rows: 5}, hexmap.Clear)
	if err != nil {
		t.Fatal(err)
	}
	lost := 0
	m.SetLegend(hexmap.Legend{
		{ID: "dark-forest", Name: awkward, Like: hexmap.Swamp, Cost: unit.Fraction(7, 2), Lost: &lost, Colour: "#102030", Glyph: hexmap.Moor},
	})
	for i := range m.Len() {
		m.SetTerrain(m.AtIndex(i), hexmap.Terrain(i%int(hexmap.FirstCustom+1)))
	}
	h := m.AtIndex(10)
	m.SetPlace(h, hexmap.Place{Name: awkward, Site: hexmap.Port, Note: "a\n\tb", GMNote: awkward, Hazard: hexmap.Falls, Secret: true, Mud: true,
		Find: 12, Safe: true})
	m.SetPlace(m.AtIndex(1), hexmap.Place{Name: "Old Castle", Landmark: true, Bridge: true, Featureless: true})
	for s := range hexmap.Sides {
		m.SetRoad(h.Edge(s), hexmap.Road(s%4))
		m.SetBarrier(h.Edge(s), hexmap.Barrier{Kind: hexmap.BarrierKind(s + 1), Impassable: s == 2})
	}
	m.SetSecretRoad(h.Edge(0), hexmap.Trail)
	m.SetRoadFind(h.Edge(0), 14)
	m.SetLabels([]hexmap.Label{
		{Text: awkward, At: m.AtIndex(1), Offset: hexmap.Point{X: 0.25, Y: -0.5}, Style: hexmap.PlainLabel, Size: 1.5, Angle: -30, Curve: 20, Secret: true},
	})
	m.SetRegions([]hexmap.Region{{Name: awkward, Colour: "#aabbcc", Hexes: []hexmap.Hex{h, m.AtIndex(30)}, Secret: true}})
	err = m.SetRivers([]hexmap.River{
		{Name: "River", Course: m.Line(m.AtIndex(22), h), Current: unit.Fraction(1, 2)}, {Course: []hexmap.Hex{m.AtIndex(6)}},
	})
	if err != nil {
		t.Fatal(err)
	}
	err = m.SetScale(6*unit.Mile, unit.Imperial)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAnExportImportsBackTheSame(t *testing.T) {
	var all []*hexmap.Map
	for _, l := range hexmap.Layouts() {
		region, err := generate.New(generate.Options{Columns: 40, Rows: 30, Layout: l, Seed: int64(len(all))})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, region.Map, crowded(t, l, hexmap.Coord{Col: 1, Row: 1}), crowded(t, l, hexmap.Coord{Col: -4, Row: 10}))
	}
	for _, m := range all {
		s, err := Read("a.tmx", export(t, m, "a.tmx")[1].Data, ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		r, err := s.Build(Options{})
		if err != nil {
			t.Fatal(err)
		}
		back := r.Map
		diff := cmp.Diff([]any{facts(m), m.Labels(), m.Legend(), m.HexSize(), m.Units(), awkward, 0},
			[]any{facts(back), back.Labels(), back.Legend(), back.HexSize(), back.Units(), s.Title, len(r.Warnings)},
			cmp.Comparer(func(a, b unit.Number) bool { return a == b }))
		if diff != "" {
			t.Errorf("%+v: -before +after:\n%s%q", m.Frame, diff, r.Warnings)
		}
		if slices.ContainsFunc(r.Names, func(n Name) bool { return n.Meaning == Unmatched }) {
			t.Errorf("unmatched names: %v", r.Names)
		}
	}
}

func TestTiledDrawsEachHexWhereWeDo(t *testing.T) {
	program, err := exec.LookPath("tmxrasterizer")
	if err != nil {
		t.Skip("Tiled is not installed")
	}
	for _, l := range hexmap.Layouts() {
		m, dir := crowded(t, l, hexmap.Coord{Col: 1, Row: 2}), t.TempDir()
		for _, f := range export(t, m, filepath.Join(dir, "a & b.tmx")) {
			write(t, f.Path, string(f.Data))
		}
		cmd := exec.Command(program, "--show-layer", "Terrain", "a & b.tmx", "out.png")
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		f, err := os.Open(filepath.Join(dir, "out.png"))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(f)
		f.Close()
		if err != nil {
			t.Fatal(err)
		}
		pixels := tiledPlane(l, m.First, 32, 28, 16)
		if l.Orientation == hexmap.Pointy {
			pixels = tiledPlane(l, m.First, 28, 32, 16)
		}
		for h, c := range m.All() {
			at := pixels.pixelOf(m.Center(h))
			got := color.RGBAModel.Convert(picture.At(int(at.X), int(at.Y)))
			if got != shade(c.Terrain) {
				t.Fatalf("%v: hex %v is %v, want %v", l, m.Coord(h), got, shade(c.Terrain))
			}
		}
	}
}

func TestAnExportTellsTiledWhichIDsAreFree(t *testing.T) {
	m := build(t, "a.txt", "0101 grass town\n0102 grass cave", Options{}).Map
	text := string(export(t, m, filepath.Join(t.TempDir(), "a.tmx"))[1].Data)
	layers := 1 + strings.Count(text, "<objectgroup ")
	free := fmt.Sprintf(`nextlayerid="%d" nextobjectid="3"`, layers+1)
	if !strings.Contains(text, free) {
		t.Errorf("no %s in %s", free, text)
	}
}
