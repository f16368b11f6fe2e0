package convert

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// blankWXX returns a Worldographer map of 3 × 3 blank hexes, with more elements.
func blankWXX(elements string) string {
	return wxx(strings.Replace(plainWXX("COLUMNS", 3, 3, elements), "Flat Grassland", "Blank", 1))
}

// features returns the facts of a map that come after its terrain.
func features(r *Result) string { return strings.Join(facts(r.Map)[1+r.Map.Rows:], "; ") }

func TestATagOrStyleCountsForMoreThanALinesColour(t *testing.T) {
	const styles = `<configuration><shape-config>
		<shapestyle name="Trail" tags="trail" strokeType="SIMPLE" strokePaint="0.81,0.71,0.3,1.0"/></shape-config></configuration>`
	for attributes, want := range map[string]string{
		`tags="coast" strokeColor="0,0,0,1"`:                        "",
		`tags="shipping" strokeColor="0,0,1,1"`:                     "",
		`tags="elevation" strokeColor="0.6,0.4,0.1,1"`:              "",
		`mapLayer="Coastlines" strokeColor="0,0,1,1"`:               "",
		`strokeType="COAST" strokeColor="0,0,0,1"`:                  "",
		`strokeType="SIMPLE" strokeColor="0.8100000023,0.71,0.3,1"`: "trail 00.00 00.01",
		`strokeType="SIMPLE" strokeColor="0,0,0,1"`:                 "road 00.00 00.01",
	} {
		shape := `<shapes><shape type="Path" ` + attributes + `><p x="150" y="150"/><p x="150" y="450"/></shape></shapes>`
		got := features(build(t, "a.wxx", blankWXX(shape+styles), Options{}))
		if got != want {
			t.Errorf("%s gives %q, want %q", attributes, got, want)
		}
	}
}

func TestARoadCallsAtASiteWhoseCornerItClips(t *testing.T) {
	// Hex 01.00 has its centre at 375,300, and the road turns well to the west of that.
	r := build(t, "a.wxx", blankWXX(`<features><feature type="Town"><location x="375" y="300"/></feature></features>
		<shapes><shape type="Path" tags="road"><p x="150" y="150"/><p x="270" y="300"/><p x="150" y="450"/></shape></shapes>`), Options{})
	got, want := features(r), "01.00 town; road 00.00 01.00; road 00.01 01.00"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALabelsStyleSaysWhetherItNamesASite(t *testing.T) {
	for label, want := range map[string]string{
		`"Village"><location x="150" y="220"/>Oakwood`:    "00.00 village Oakwood",
		`"Geography"><location x="150" y="220"/>The Wild`: "00.00 village; label 00.00 region The Wild",
	} {
		r := build(t, "a.wxx", blankWXX(`<features><feature type="Village"><location x="150" y="150"/></feature></features>
			<labels><label style=`+label+`</label></labels>`), Options{})
		got := features(r)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	const style = `{"fontSize": 25, "fill": "#ffffff", "stroke": "#000066"}`
	r := build(t, "a.hexfriend", `{"TerrainField": {"hexes": {"0:0:0": {"q": 0, "r": 0}}}, "icons": [{"texId": "town"}],
		"texts": [{"text": "Lake End", "y": 10, "style": `+style+`}], "textStyles": [{"display": "Town", "style": `+style+`}]}`, Options{})
	got, want := features(r), "00.00 town Lake End"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnescapedTextDoesNotCostTheMap(t *testing.T) {
	label := func(text string) string {
		return `<labels><label style="City"><location x="150" y="150" />` + text + `</label></labels>`
	}
	note := func(attributes string) string {
		return `<notes><note key="WORLD,150,150" ` + attributes + `><notetext></notetext></note></notes>`
	}
	for elements, want := range map[string]string{
		label(`<- To Bree`):       `label 00.00 plain <- To Bree`,
		label(`<b>&"`):            `label 00.00 plain <b>&"`,
		label(`A &amp; B`):        `label 00.00 plain A & B`,
		label(`<![CDATA[a<b]]>`):  `label 00.00 plain a<b`,
		note(`title="The "Pit""`): `00.00 GM: The "Pit"`,
		note(`title="Pit" a="b"`): `00.00 GM: Pit`,
		`<informations><information title="Bob "the Red" <"></information></informations>`: "",
	} {
		got := features(build(t, "a.wxx", blankWXX(elements), Options{}))
		if got != want {
			t.Errorf("%s gives %q, want %q", elements, got, want)
		}
	}
}

func TestAMapInACalloutIsRead(t *testing.T) {
	note := "> [!info] Vale\n> ```text-mapper\n> option coordinates-format {Y}-{X}\n> 0101 forest\n> 0201 swamp\n> ```\n"
	r := build(t, "vale.md", note, Options{})
	want(t, r.Map, "flat even from 01.01", "fm sw", "01.01 GM: [!info] Vale")
	warns(t, r, "{Y}-{X}")
}

func TestOnlyTheFirstMapOfANoteIsDrawn(t *testing.T) {
	note := "# Vale\n1042 was a wet year\n```text-mapper\n0101 forest\n0201 swamp\n```\n0909 is far off\n```text-mapper\n0101 sea\n```\n"
	r := build(t, "vale.md", note, Options{})
	want(t, r.Map, "flat even from 01.01", "fm sw", "01.01 GM: # Vale\n1042 was a wet year\n0909 is far off\n0101 sea")
	warns(t, r, "2 maps")
}

func TestTilesAreNamedByTheirTilesetOrLayer(t *testing.T) {
	layer := func(name, gids string) string {
		return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, gids)
	}
	r := build(t, "a.tmx", `<map orientation="hexagonal" width="3" height="1" tilewidth="32" tileheight="28" hexsidelength="16" staggeraxis="x" staggerindex="odd">
		<tileset firstgid="1" source="tsx/terrain_swamp.tsx"/><tileset firstgid="2" name="Sea and land" tilecount="9"/>`+
		layer("Ground", "1,1,3")+layer("Forests", "0,2,0")+`</map>`, Options{})
	var got []string
	for _, n := range r.Names {
		got = append(got, n.Text+"="+string(n.Meaning))
	}
	slices.Sort(got)
	want := []string{"Forests tile 2=forest-medium", "terrain_swamp=swamp", "tile 3="}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACancelledImportStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, text := range map[string]string{
		"a.txt": strings.Repeat("0101 forest\n", 5000),
		"a.wxx": blankWXX(strings.Repeat("<labels/>", 5000)),
	} {
		_, err := ReadFileContext(ctx, write(t, filepath.Join(t.TempDir(), name), text), ReadOptions{})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnExportReplacesOnlyItsOwnTiles(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a&b.tmx")
	m := build(t, "a.txt", "0101 grass", Options{}).Map
	expect := func(want string) {
		t.Helper()
		got := filepath.Base(export(t, m, path)[0].Path)
		if got != want {
			t.Errorf("the tiles go in %s, want %s", got, want)
		}
	}
	expect("a&b-tiles.png")
	write(t, filepath.Join(folder, "a&b-tiles.png"), "somebody's art")
	expect("a&b-tiles-2.png")
	write(t, filepath.Join(folder, "a&b-tiles-2.png"), "ours")
	write(t, path, string(sealed([]byte(`<image source="a&amp;b-tiles-2.png"/>`))))
	expect("a&b-tiles-2.png")
}
