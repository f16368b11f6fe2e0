package convert

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

func TestWorldographerLosesNoText(t *testing.T) {
	const inn = `<features><feature type="Town" uuid="u"><location x="150" y="150"/></feature></features>`
	note := func(attributes, text string) string {
		return `<notes><note ` + attributes + `><notetext><![CDATA[` + text + `]]></notetext></note></notes>`
	}
	for elements, want := range map[string]string{
		inn + note(`key="WORLD,9000,150" parent="u"`, "Rats."): "00.00 town GM: Rats.",
		// Column 4 has its centres at x = 150 + 4 × 225.
		note(`key="WORLD,1050,150"`, "Rats."): "02.00 GM: Off the map, at 04.00: Rats.",
		note(`key="WORLD,150,150"`, `<p>One.</p><p><a href="b.pdf">Two</a></p><ol><li>a</li><li>b</li></ol><table><tr><td>c</td><td>d</td></tr></table>`): "" +
			"00.00 GM: One.\n\nTwo (b.pdf)\n\n- a\n- b\n\nc | d",
		`<informations><information title="Gods"><![CDATA[]]><information title="Ull "the Grey"" type="God"><![CDATA[<p>Dead.</p>]]>
			</information></information></informations>`: "00.00 GM: Ull \"the Grey\"\nDead.",
		`<features><feature type="Resource Mines"><location x="150" y="150"/></feature></features>`:           "00.00 cave GM: Resource Mines",
		`<features><feature type="Town" tags="pays tribute"><location x="150" y="150"/></feature></features>`: "00.00 town GM: pays tribute",
		shape(`tags="road, toll 2 sp"`, 150, 150, 150, 450):                                                   "00.00 GM: road, toll 2 sp; road 00.00 00.01",
		shape(`tags="border"`, 150, 150, 150, 450):                                                            "00.00 GM: border, through 00.00 00.01",
	} {
		wantFeatures(t, build(t, "a.wxx", blankWXX(elements), Options{}), elements, want)
	}
}

func TestTiledLosesNoText(t *testing.T) {
	lore := tiledProperties("lore", "Cursed.")
	object := func(attributes, inside string) string {
		return `<objectgroup><object ` + attributes + `>` + inside + `</object></objectgroup>`
	}
	for inside, want := range map[string]string{
		lore: "00.00 GM: lore: Cursed.",
		`<objectgroup name="East">` + lore + `</objectgroup>`:                     "00.00 GM: East\nlore: Cursed.",
		object(`type="road" x="14" y="16"`, lore+`<polyline points="0,0 28,0"/>`): "00.00 GM: lore: Cursed.; road 00.00 01.00",
		object(`x="42" y="16"`, lore+`<text>Orm</text>`):                          "01.00 GM: lore: Cursed.; label 01.00 plain Orm",
		object(`name="Far Isle" type="town" x="98" y="16"`, lore):                 "01.00 GM: Off the map, at 03.00: Far Isle, town\nlore: Cursed.",
	} {
		wantFeatures(t, build(t, "a.tmx", meadow(inside), Options{}), inside, want)
	}
}

func TestTiledThingsLandWhereTiledDrawsThem(t *testing.T) {
	text := func(align string) string {
		return `<objectgroup><object y="8" width="56" height="16"><text pixelsize="8" halign="` + align + `">Orm</text></object></objectgroup>`
	}
	for inside, want := range map[string]string{
		csvLayer(`offsetx="28"`, "7,0"): "01.00 ruin",
		text("left"):                    "label 00.00 plain Orm",
		text("right"):                   "label 01.00 plain Orm",
	} {
		wantFeatures(t, build(t, "a.tmx", meadow(inside), Options{}), inside, want)
	}
}

func TestTextMapperLosesNoText(t *testing.T) {
	for lines, want := range map[string]string{
		"Spring floods the vale.\nforest attributes fill=\"green\"": "01.01 GM: Spring floods the vale.",
		"3 trolls roam":                "01.01 GM: 3 trolls roam",
		`0102-0103 coast "Gull Shore"`: "01.02 GM: Gull Shore",
		`0105-0106 road "Salt Way"`:    "01.03 GM: Off the map, at 01.05: road, Salt Way",
		"0101-0103 river \"Wend\"\n0102-0103 river \"Little Wend\"": "01.02 GM: river, Little Wend; river Wend 01.01 01.02 01.03",
	} {
		wantFeatures(t, build(t, "a.txt", grass(1, 3)+lines, Options{}), lines, want)
	}
}

func TestHexographerKeepsTheWordsThatItCannotPlace(t *testing.T) {
	const text = "1,1,40,1,truecolumns\nhexes\nFarmland\televation:1\thasfeatures:1\nVillage\tfalse\nText\t12\tBeware: ghouls\n"
	wantFeatures(t, build(t, "a.hxm", text, Options{}), text, "00.00 village GM: Text: Beware: ghouls")
}

func TestATerrainBeyondTheLimitKeepsItsName(t *testing.T) {
	var text strings.Builder
	for n := 0; n <= hexmap.MaxCustoms; n++ {
		fmt.Fprintf(&text, "%03d.%03d q%d\n", n%100, n/100, n)
	}
	r := build(t, "a.txt", text.String(), Options{})
	last := hexmap.Coord{Col: hexmap.MaxCustoms % 100, Row: hexmap.MaxCustoms / 100}
	wantFeatures(t, r, "too many terrains", fmt.Sprintf("%v GM: q%d", last, hexmap.MaxCustoms))
}

func TestATownPlanIsRefused(t *testing.T) {
	for _, kind := range []string{"SETTLEMENT", "BATTLEMAT"} {
		text := strings.Replace(plainWXX("COLUMNS", 1, 1, ""), "<map", `<map type="`+kind+`"`, 1)
		_, err := Read("a.wxx", []byte(text), ReadOptions{})
		if err == nil || !strings.Contains(err.Error(), kind) {
			t.Errorf("%s gives %v", kind, err)
		}
	}
}

func TestAnExportKeepsAMapThatSomeoneWorkedOn(t *testing.T) {
	m := build(t, "a.txt", "0101 grass", Options{}).Map
	path := filepath.Join(t.TempDir(), "a.tmx")
	exports := func(want ...string) []File {
		t.Helper()
		files := export(t, m, path)
		var got []string
		for _, f := range files {
			got = append(got, filepath.Base(write(t, f.Path, string(f.Data))))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("wrote %q, want %q", got, want)
		}
		return files
	}
	exports("a-tiles.png", "a.tmx")
	edited := strings.Replace(string(exports("a-tiles.png", "a.tmx")[1].Data), "Places", "Inns", 1)
	write(t, path, edited)
	kept := exports("a.tmx.replaced", "a-tiles-2.png", "a.tmx")[0]
	if string(kept.Data) != edited {
		t.Errorf("the copy holds %s", kept.Data)
	}
	write(t, path, "<map/>")
	exports("a.tmx.replaced2", "a-tiles-3.png", "a.tmx")
}
