package render

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

func blank(t testing.TB, l hexmap.Layout, columns, rows int, fill hexmap.Terrain) *hexmap.Map {
	t.Helper()
	m, err := hexmap.New(hexmap.Frame{Layout: l, First: hexmap.Coord{Col: -3, Row: -2}, Columns: columns, Rows: rows}, fill)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func hexAt(m *hexmap.Map, col, row int) hexmap.Hex { return m.Hex(hexmap.Coord{Col: col, Row: row}) }

// jumble scatters every kind of thing over the top left 14 × 10 hexes of a map.
func jumble(t testing.TB, m *hexmap.Map) *hexmap.Map {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 2))
	m.SetLegend(hexmap.Legend{{ID: "ash", Colour: "#555555", Glyph: hexmap.Barren}})
	for h := range m.In(hexmap.Area{Min: m.First, Max: hexmap.Coord{Col: 10, Row: 7}}) {
		if m.Coord(h).Row != 2 && m.Coord(h).Row != 3 || m.Coord(h).Col > 5 {
			m.SetTerrain(h, []hexmap.Terrain{hexmap.Sea, hexmap.Terrain(r.IntN(int(hexmap.FirstCustom) + 1))}[min(r.IntN(4), 1)])
		}
		m.SetRoad(h.Edge(hexmap.Side(r.IntN(6))), hexmap.Road(r.IntN(4)))
		if r.IntN(8) == 0 {
			m.SetSecretRoad(h.Edge(0), hexmap.Trail)
			m.SetBarrier(h.Edge(1), hexmap.Barrier{Kind: hexmap.BarrierKind(r.IntN(7)), Impassable: r.IntN(2) == 0})
			m.SetPlace(h, hexmap.Place{
				Name: "Ébène-on-the-Water"[:3+r.IntN(2)*17], Site: hexmap.Site(r.IntN(12)), Hazard: hexmap.Hazard(r.IntN(5)),
				Secret: r.IntN(4) == 0, Landmark: r.IntN(4) == 0, Mud: r.IntN(4) == 0,
			})
		}
	}
	err := m.SetRivers([]hexmap.River{{Name: "Aln", Course: m.Line(hexAt(m, -2, 2), hexAt(m, 4, 3))}})
	if err != nil {
		t.Fatal(err)
	}
	m.SetLabels([]hexmap.Label{{Text: "The Wide\nWilds", At: hexAt(m, 3, 1), Angle: 20, Curve: 30}})
	m.SetRegions([]hexmap.Region{{Name: "March", Colour: "#aa2200", Hexes: slices.Collect(hexAt(m, 6, 4).Within(2))}})
	return m
}

func paint(m *hexmap.Map, v View, s Style) *image.RGBA { return Image(new(Painter).Map(m, v, s)) }

func gap(a, b color.Color) int {
	p, q := color.NRGBAModel.Convert(a).(color.NRGBA), color.NRGBAModel.Convert(b).(color.NRGBA)
	d := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(d(p.R, q.R), d(p.G, q.G), d(p.B, q.B))
}

func TestTilesJoinWithoutSeams(t *testing.T) {
	const side = 97
	for i, l := range hexmap.Layouts() {
		m := jumble(t, blank(t, l, 14, 10, hexmap.Grassland))
		for _, radius := range []float64{0.9, 3, 8, 13, 19 + 3.3*float64(i)} {
			v := Whole(m.Frame, radius)
			v.Bounds = v.Bounds.Inset(-10)
			whole, wrong := paint(m, v, Style{}), 0
			for y := whole.Rect.Min.Y; y < whole.Rect.Max.Y; y += side {
				for x := whole.Rect.Min.X; x < whole.Rect.Max.X; x += side {
					v.Bounds = image.Rect(x, y, x+side, y+side).Intersect(whole.Rect)
					wrong += differences(paint(m, v, Style{}), whole, 16)
				}
			}
			if wrong > 0 {
				t.Errorf("%v, radius %g: %d pixels of the tiles differ from the whole", l, radius, wrong)
			}
		}
	}
}

// differences counts the pixels of part that are further than slack from whole's.
func differences(part, whole *image.RGBA, slack int) (n int) {
	for y := part.Rect.Min.Y; y < part.Rect.Max.Y; y++ {
		for x := part.Rect.Min.X; x < part.Rect.Max.X; x++ {
			p, q := part.RGBAAt(x, y), whole.RGBAAt(x, y)
			if p != q && gap(p, q) > slack {
				n++
			}
		}
	}
	return n
}

func TestSceneIgnoresTheRestOfTheMap(t *testing.T) {
	v := View{Bounds: image.Rect(0, 0, 256, 256), Radius: BaseRadius}
	for _, l := range hexmap.Layouts() {
		small, large := jumble(t, blank(t, l, 40, 30, hexmap.Grassland)), jumble(t, blank(t, l, 90, 90, hexmap.Grassland))
		for h := range large.All() {
			if !v.Depends(l).Contains(large.Coord(h)) {
				large.SetTerrain(h, hexmap.Terrain(hash(h)%uint64(hexmap.FirstCustom)))
				large.SetPlace(h, hexmap.Place{Name: "A name that is really far too long to be shown", Site: hexmap.City})
			}
		}
		if !reflect.DeepEqual(new(Painter).Map(small, v, Style{}), new(Painter).Map(large, v, Style{})) {
			t.Errorf("%v: the scene depends on hexes outside Depends", l)
		}
	}
}

func TestEachHexWearsItsTerrain(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		m := jumble(t, blank(t, l, 14, 10, hexmap.Grassland))
		for _, radius := range []float64{3.5, 20} {
			picture := paint(m, Whole(m.Frame, radius), Style{Hide: ^Layer(0)})
			for i, c := range m.Cells() {
				h := m.AtIndex(i)
				at, want := scene.Point(m.Center(h)).Mul(radius).Round(), TerrainColour(m.Legend(), c.Terrain)
				// A fill is mixed with up to 14% of paper, and shallows are paler.
				got := picture.At(at.X, at.Y)
				if gap(got, want) > 24 {
					t.Errorf("%v, radius %g: %v at %v is %v, want about %v", l, radius, c.Terrain, m.Coord(h), got, want)
				}
			}
		}
	}
}

// texts returns every text of a scene, by its words.
func texts(s *scene.Scene) map[string]scene.Text {
	found := map[string]scene.Text{}
	for _, shape := range s.Shapes {
		t, ok := shape.(scene.Text)
		if ok {
			found[t.Text] = t
		}
	}
	return found
}

func TestSecretsAreVioletAndCanBeHidden(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 9, 7, hexmap.Clear)
	v := Whole(m.Frame, BaseRadius)
	before := paint(m, v, Style{})
	m.SetPlace(hexAt(m, 1, 1), hexmap.Place{Name: "Lair", Site: hexmap.Cave, Hazard: hexmap.Reef, Secret: true})
	m.SetPlace(hexAt(m, 3, 3), hexmap.Place{GMNote: "A trap."})
	m.SetSecretRoad(hexAt(m, 0, 0).Edge(0), hexmap.Highway)
	m.SetLabels([]hexmap.Label{{Text: "Ley line", Secret: true}})
	m.SetRegions([]hexmap.Region{{Name: "Cult", Colour: "#ff0000", Hexes: []hexmap.Hex{{}}, Secret: true}})
	shown := texts(new(Painter).Map(m, v, Style{}))
	for _, words := range []string{"Lair", "Ley line", "Cult"} {
		got := shown[words].Colour
		if got != scene.Colour("believed") {
			t.Errorf("%q is %v, want violet", words, got)
		}
	}
	n := differences(paint(m, v, Style{Hide: Secrets}), before, 0)
	if n > 0 {
		t.Errorf("with secrets hidden, %d pixels show them", n)
	}
}

func TestAHiddenSecretLeavesNoBridge(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 3, hexmap.Clear)
	err := m.SetRivers([]hexmap.River{{Course: m.Line(hexAt(m, -2, -2), hexAt(m, -2, 0))}})
	if err != nil {
		t.Fatal(err)
	}
	v, style := Whole(m.Frame, BaseRadius), Style{Hide: Secrets}
	bare := paint(m, v, style)
	for _, secret := range []bool{true, false} {
		m.SetPlace(hexAt(m, -2, -1), hexmap.Place{Bridge: true, Secret: secret})
		hidden := differences(paint(m, v, style), bare, 0) == 0
		if hidden != secret {
			t.Errorf("secret is %v, and hidden is %v", secret, hidden)
		}
	}
}

func TestDetailFollowsZoomNotDensity(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 3, hexmap.Swamp)
	for _, c := range []struct {
		radius, density float64
		numbers, glyphs int
	}{{24, 1, 9, 9}, {23, 1, 0, 9}, {10, 1, 0, 9}, {9, 1, 0, 0}, {48, 2, 9, 9}, {46, 2, 0, 9}, {18, 2, 0, 0}} {
		v := Whole(m.Frame, c.radius)
		v.Density = c.density
		count := map[string]int{}
		for _, shape := range new(Painter).Map(m, v, Style{}).Shapes {
			count[fmt.Sprintf("%T", shape)]++
		}
		if count["scene.Text"] != c.numbers || count["scene.Stamp"] != c.glyphs {
			t.Errorf("radius %g at density %g has %v, want %d numbers and %d glyphs", c.radius, c.density, count, c.numbers, c.glyphs)
		}
	}
}

func TestInkedHasNoColour(t *testing.T) {
	m := jumble(t, blank(t, hexmap.Layout{}, 14, 10, hexmap.Grassland))
	for _, radius := range []float64{1, 8, 25} {
		picture, ink := paint(m, Whole(m.Frame, radius), Style{Inked: true}), 0
		for p := range slices.Chunk(picture.Pix, 4) {
			if p[0] != p[1] || p[1] != p[2] {
				t.Fatalf("radius %g has the colour %v", radius, p)
			}
			ink += 255 - int(p[0])
		}
		share := float64(ink) / 255 / float64(len(picture.Pix)/4)
		if radius > 20 && (share < 0.02 || share > 0.25) {
			t.Errorf("ink covers %.0f%% of the page", 100*share)
		}
	}
}

func TestRiversWidenDownstream(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 12, 12, hexmap.Clear)
	main, branch := m.Line(hexAt(m, 0, 0), hexAt(m, 0, 8)), m.Line(hexAt(m, 3, 2), hexAt(m, 0, 4))
	var index riverIndex
	for _, c := range []struct {
		rivers []hexmap.River
		want   float64
	}{{[]hexmap.River{{Course: main}}, 8}, {[]hexmap.River{{Course: main}, {Course: branch}}, 8 + float64(len(branch)-1)}} {
		err := m.SetRivers(c.rivers)
		if err != nil {
			t.Fatal(err)
		}
		got := index.gathered(m, main[8])
		if got != c.want {
			t.Errorf("%d rivers gather %g at the mouth, want %g", len(c.rivers), got, c.want)
		}
	}
}

func TestEveryKindHasArt(t *testing.T) {
	var ids []string
	for _, terrain := range hexmap.StockTerrains() {
		ids = append(ids, "terrain."+terrain.String())
	}
	for _, site := range hexmap.Sites.IDs() {
		ids = append(ids, "site."+site)
	}
	for _, hazard := range hexmap.Hazards.IDs() {
		ids = append(ids, "hazard."+hazard)
	}
	for mode := range Air + 1 {
		ids = append(ids, mode.glyph().ID)
	}
	for _, id := range ids {
		if slices.Max(Icon(id, 48, nil).Pix) == 0 {
			t.Errorf("%s is blank", id)
		}
	}
}

func TestScaleBarIsTrue(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 1, 1, hexmap.Clear)
	for _, c := range []struct{ radius, km float64 }{{27, 10}, {54, 5}, {2.7, 100}, {12, 25}} {
		km, pixels := ScaleBar{HexSize: m.HexSize(), Radius: c.radius}.division(62)
		step := scene.Point(m.Center(hexmap.Hex{Q: 1})).Len() * c.radius
		miss := pixels - km/10*step
		if km != c.km || miss*miss > 1e-12 {
			t.Errorf("at radius %g a part is %g km in %g pixels, want %g km in %g", c.radius, km, pixels, c.km, c.km/10*step)
		}
	}
}

func TestARiverIsNotNamedUnderATown(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 9, 9, hexmap.Clear)
	course := m.Line(hexAt(m, 0, 0), hexAt(m, 0, 2))
	err := m.SetRivers([]hexmap.River{{Name: "Aln", Course: course}})
	if err != nil {
		t.Fatal(err)
	}
	for _, site := range []hexmap.Site{hexmap.NoSite, hexmap.Town} {
		m.SetPlace(course[1], hexmap.Place{Site: site})
		_, named := texts(new(Painter).Map(m, Whole(m.Frame, 30), Style{}))["Aln"]
		if named != (site == hexmap.NoSite) {
			t.Errorf("with %v on its only stretch, the river is named: %v", site, named)
		}
	}
}
