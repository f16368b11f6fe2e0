package convert

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// hexOutline returns the shape that Worldographer draws round one hex.
func hexOutline(col, row int, attributes string) string {
	x, y := 150+225*col, 150+300*row+150*(col&1)
	return polygon(`isMatchTileBorders="true" `+attributes, x-150, y, x-75, y-150, x+75, y-150, x+150, y, x+75, y+150, x-75, y+150)
}

func polygon(attributes string, xy ...int) string {
	return strings.Replace(shape(attributes, xy...), "Path", "Polygon", 1)
}

func TestAreasBecomeRegions(t *testing.T) {
	const red, blue = `strokeColor="1,0,0,1"`, `strokeColor="0,0,1,1"`
	label := func(attributes, text string) string {
		return fmt.Sprintf(`<labels><label %s><location x="150" y="450"/>%s</label></labels>`, attributes, text)
	}
	west := hexOutline(0, 0, red) + hexOutline(0, 2, red) + hexOutline(0, 1, red)
	corner := []int{10, 10, 290, 10, 290, 590, 10, 590}
	for elements, want := range map[string]string{
		west + hexOutline(1, 0, blue) + hexOutline(2, 2, red): "region Region 1 #ff0000 00.00 00.01 00.02; " +
			"region Region 2 #0000ff 01.00; region Region 3 #ff0000 02.02",
		hexOutline(0, 0, red) + hexOutline(0, 1, red+` isGMOnly="true"`):              "region Region 1 #ff0000 00.00; region Region 2 #ff0000 (secret) 00.01",
		hexOutline(0, 0, red+` tags="Marl"`) + hexOutline(2, 2, red+` tags="Marl"`):   "region Marl #ff0000 00.00 02.02",
		west + label(`style="Nation"`, "Marl"):                                        "label 00.01 region Marl; region Marl #ff0000 00.00 00.01 00.02",
		west + label(`style="Geography"`, "Dim"):                                      "label 00.01 region Dim; region Region 1 #ff0000 00.00 00.01 00.02",
		west + label(`style="Nation" isGMOnly="true"`, "Cabal"):                       "label 00.01 region Cabal (secret); region Region 1 #ff0000 00.00 00.01 00.02",
		polygon(`tags="Old Chase" fillColor="0,1,0,0.4"`, corner...):                  "region Old Chase #00ff00 00.00 00.01",
		polygon(`tags="Plague zone" fillColor="0,1,0,0.4"`, corner...):                "region Plague zone #00ff00 00.00 00.01",
		polygon(`fillColor="0,1,0,0.4" fillTexture=""`, corner...):                    "region Region 1 #00ff00 00.00 00.01",
		polygon(`tags="coast" strokeType="COAST" fillTexture="Sea" `+blue, corner...): "",
	} {
		got := features(build(t, "a.wxx", blankWXX(elements), Options{}))
		if got != want {
			t.Errorf("%s\ngives %q,\n want %q", elements, got, want)
		}
	}
}

func TestALabelInASecretHexNamesNoPublicRegion(t *testing.T) {
	text := plainWXX("COLUMNS", 1, 1, hexOutline(0, 0, `strokeColor="1,0,0,1"`)+`<labels><label style="Nation"><location x="150" y="150"/>Cabal</label></labels>`)
	r := build(t, "a.wxx", strings.Replace(text, "0\t0\tZ", "1\t0\tZ", 1), Options{})
	got, want := features(r), "00.00 (secret); label 00.00 region Cabal (secret); region Region 1 #ff0000 00.00"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinesThatTouchOnThePageAreJoined(t *testing.T) {
	// Hexes 00.00 and 00.01 meet at y = 300, and 00.01 and 00.02 at y = 600.
	north := func(attributes string) string { return shape(attributes, 150, 150, 150, 590) }
	south := func(attributes string, y int) string { return shape(attributes, 150, y, 150, 750, 375, 900) }
	const road, river = `tags="road"`, `tags="river"`
	for elements, want := range map[string]string{
		north(road) + south(road, 610):   "road 00.00 00.01; road 00.01 00.02; road 00.02 01.02",
		north(road) + south(road, 740):   "road 00.00 00.01; road 00.02 01.02",
		north(river) + south(river, 610): "river 00.00 00.01 00.02 01.02",
		north(road) + south(river, 610):  "river 00.02 01.02; road 00.00 00.01",
		// Only the secret line is lengthened.
		north(road) + south(road+` isGMOnly="true"`, 610): "road 00.00 00.01; secret road 00.01 00.02; secret road 00.02 01.02",
		// The trail meets the road where that only clips a corner of 01.00.
		shape(road, 150, 150, 240, 200, 250, 300, 150, 450) + shape(`tags="trail"`, 600, 150, 375, 300, 245, 250):                    "road 00.00 00.01; trail 00.00 01.00; trail 01.00 02.00",
		north(river) + `<extraTerrain><mapLayer><terrainAndLocation name="Water Ocean" location="0,600"/></mapLayer></extraTerrain>`: "river 00.00 00.01 00.02",
	} {
		got := features(build(t, "a.wxx", blankWXX(elements), Options{}))
		if got != want {
			t.Errorf("%s\ngives %q,\n want %q", elements, got, want)
		}
	}
}

// layeredWxx returns a Worldographer map with the stock layers, given its columns.
func layeredWxx(columns [][]string, elements string) string {
	var terrains, tiles, layers string
	for col, column := range columns {
		tiles += "<tilerow>\n"
		for row, name := range column {
			terrains += fmt.Sprintf("%s\t%d\t", name, 100*col+row)
			tiles += fmt.Sprintf("%d\t1\t0\t0\t0\tZ\n", 100*col+row)
		}
		tiles += "</tilerow>"
	}
	for _, name := range []string{"Features", "Above Terrain", "Terrain Land", "Above Water", "Terrain Water", "Below All"} {
		layers += fmt.Sprintf(`<maplayer name=%q isVisible="true"/>`, name)
	}
	return fmt.Sprintf(`<map hexOrientation="COLUMNS"><terrainmap>%s</terrainmap>%s<tiles tilesWide="%d" tilesHigh="%d">%s</tiles>%s</map>`,
		terrains, layers, len(columns), len(columns[0]), tiles, elements)
}

func TestTerrainLayersCoverEachOtherInTheirOrder(t *testing.T) {
	layer := func(name, terrain string) string {
		text := fmt.Sprintf(`<mapLayer name=%q>`, name)
		for _, corner := range []string{"0,0", "225,150", "450,0"} {
			text += fmt.Sprintf(`<terrainAndLocation name=%q location=%q/>`, terrain, corner)
		}
		return text + "</mapLayer>"
	}
	for layers, want := range map[string]string{
		layer("Below All", "Mountain Volcano"):                                  "fa se mm",
		layer("Above Water", "Flat Swamp"):                                      "fa sw sw",
		layer("Above Terrain", "Flat Swamp"):                                    "sw sw sw",
		layer("Above Terrain", "Flat Swamp") + layer("Features", "Flat Tundra"): "tu tu tu",
		layer("Features", "Flat Tundra") + layer("Above Terrain", "Flat Swamp"): "tu tu tu",
	} {
		r := build(t, "a.wxx", layeredWxx([][]string{{"Flat Farmland"}, {"Water Ocean"}, {"Blank"}}, "<extraTerrain>"+layers+"</extraTerrain>"), Options{})
		got := facts(r.Map)[1]
		if got != want {
			t.Errorf("%s gives %q, want %q", layers, got, want)
		}
		if want[:2] == "fa" {
			warns(t, r, "other terrain covers them")
		}
	}
}

func TestLandlockedSeaIsALake(t *testing.T) {
	const land = "Hills"
	columns := [][]string{{"Water Sea", land, land}, {land, land, land}, {land, "Classic/Water Sea", land}, {land, land, land},
		{land, "Water Sea Deep", land}, {land, land, land}}
	want(t, build(t, "a.wxx", layeredWxx(columns, ""), Options{}).Map,
		"flat odd from 00.00", "se hr hr hr hr hr", "hr hr la hr la hr", "hr hr hr hr hr hr")
	want(t, build(t, "a.wxx", layeredWxx(columns, ""), Options{Meanings: map[string]Meaning{"Water Sea": Water}}).Map,
		"flat odd from 00.00", "la hr hr hr hr hr", "hr hr la hr la hr", "hr hr hr hr hr hr")
	want(t, build(t, "a.wxx", layeredWxx(columns, ""), Options{Meanings: map[string]Meaning{"Water Sea Deep": "sea"}}).Map,
		"flat odd from 00.00", "se hr hr hr hr hr", "hr hr la hr se hr", "hr hr hr hr hr hr")
}

func TestFeaturesThatFillAHexAreGround(t *testing.T) {
	feature := func(name string, x, y int, attributes string) string {
		return fmt.Sprintf(`<features><feature type=%q %s><location x="%d" y="%d"/></feature></features>`, name, attributes, x, y)
	}
	want(t, build(t, "a.wxx", plainWXX("COLUMNS", 3, 3,
		feature("Classic Water/Classic River Origin A", 150, 150, "")+feature("Classic Water/Classic River 0-3 B", 150, 450, "")+
			feature("Classic Water/Classic Lake 0-2 A", 150, 750, "")+feature("Isometric Region/Mountain Transparent ISO-C", 375, 300, "")+
			feature("Classic/Railroad S", 600, 150, "")+feature("Classic/Railroad N-S", 600, 450, "")+
			feature("Classic/Railroad N-S", 600, 750, `isGMOnly="true"`)+feature("Classic/Symbol Totem", 375, 600, "")), Options{}).Map,
		"flat odd from 00.00", "gr mm gr", "gr gr gr", "la gr gr",
		"river 00.00 00.01 00.02", "road 02.00 02.01", "02.02 (secret) GM: Railroad N-S", "01.01 (landmark) note: Symbol Totem")
}

func TestTextMappersGenerators(t *testing.T) {
	r := build(t, "a.txt", "0101 ocean island\n0201 water mountains\n0301 light-grey hill dry\n0401 rough arrow3\n0501 ocean\n", Options{})
	want(t, r.Map, "flat even from 01.01", "cl mm hr ba se")
	_, err := Read("a.txt", []byte("0101 grey mountain cliffs2"), ReadOptions{})
	if !errors.Is(err, errSquare) {
		t.Errorf("a square Alpine map gives %v", err)
	}
}

func TestHexfriendTextHangsFromItsTop(t *testing.T) {
	// The text's top is two hex sides above the town, and its middle little more than one.
	r := build(t, "a.hexfriend", `{"TerrainField": {"hexes": {"0:0:0": {"q": 0, "r": 0}, "0:-1:1": {"q": 0, "r": -1}}},
		"coords": {"shown": true, "system": 0}, "icons": [{"texId": "town"}],
		"texts": [{"text": "Marl", "y": -48, "style": {"align": "center", "fontSize": 30}}]}`, Options{})
	got, want := features(r), "00.00 town Marl"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	warns(t, r, "other coordinates")
}

func TestEarlyHexfriendHexesHaveNoTile(t *testing.T) {
	r := build(t, "a.hexfriend", `{"saveVersion": 1, "TerrainField": {"blankHexColor": 15921906, "hexes": {
		"0:0:0": {"q": 0, "r": 0, "bgColor": 15921906, "symbol": null},
		"0:1:-1": {"q": 0, "r": 1, "bgColor": 255, "symbol": {"texId": "default_mountains"}},
		"0:2:-2": {"q": 0, "r": 2, "bgColor": 255, "symbol": null}}}}`, Options{})
	want(t, r.Map, "flat even from 00.00", "cl", "mm", "colour-0000ff")
}
