package convert

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// meadow returns a Tiled map of two hexes, whose centres are at 14,16 and 42,16.
func meadow(inside string) string {
	return plainTMX(2, 1, namedTiles+csvLayer("", "1,1")+inside)
}

// tiledProperties writes properties from names and values in turn.
func tiledProperties(pairs ...string) string {
	text := "<properties>"
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf(`<property name=%q value=%q/>`, pairs[i], pairs[i+1])
	}
	return text + "</properties>"
}

func wantFeatures(t *testing.T, r *Result, source, want string) {
	t.Helper()
	got := features(r)
	if got != want {
		t.Errorf("%s\ngives %q,\n want %q", source, got, want)
	}
}

func TestEveryWayToMarkATiledSecret(t *testing.T) {
	const public, secret = "00.00 tower Spire", "00.00 tower Spire (secret)"
	for _, c := range []struct{ layer, class, inside, want string }{
		{`name="Sigma sites"`, "tower", "", public},
		{"", "tower", tiledProperties("secret", "No"), public},
		{"", "tower", tiledProperties("Secret", " Yes"), secret},
		{"", "tower", tiledProperties("isGMOnly", "true"), secret},
		{"", "tower", tiledProperties("secret", "false", "DM only", "1"), secret},
		{"", "tower", tiledProperties("secret", "It leans."), secret + " GM: secret: It leans."},
		{"", "tower", `<properties><property name="lore">` + tiledProperties("hidden", "true") + `</property></properties>`, secret},
		{"", "hiddenTower", "", secret},
		{`name="GMSites"`, "tower", "", secret},
		{`class="Spoilers"`, "tower", "", secret},
		{`opacity="0"`, "tower", "", secret},
		{"", "tower", tiledProperties("description", "A lich.", "loot", "40 gp"), public + " GM: A lich.\nloot: 40 gp"},
	} {
		layer := fmt.Sprintf(`<objectgroup %s><object name="Spire" type=%q x="14" y="16">%s</object></objectgroup>`, c.layer, c.class, c.inside)
		wantFeatures(t, build(t, "a.tmx", meadow(layer), Options{}), layer, c.want)
	}
}

func TestAnObjectInheritsFromItsTemplate(t *testing.T) {
	dir := t.TempDir()
	marked := tiledProperties("secret", "true", "gm_note", "Wolves.")
	write(t, filepath.Join(dir, "sites.tsx"), `<tileset objectalignment="center"><tile id="3" type="cave">`+marked+`</tile></tileset>`)
	write(t, filepath.Join(dir, "t", "a.tx"), `<template><object type="cave">`+marked+`</object></template>`)
	write(t, filepath.Join(dir, "t", "a.tj"), `{"object": {"type": "cave",
		"properties": [{"name": "secret", "value": true}, {"name": "gm_note", "value": "Wolves."}]}}`)
	write(t, filepath.Join(dir, "t", "tile.tx"), `<template><tileset firstgid="1" source="../sites.tsx"/><object gid="4"/></template>`)
	write(t, filepath.Join(dir, "t", "unseen.tx"), `<template><object type="cave" visible="0"/></template>`)
	const listed = `<tileset firstgid="50" source="sites.tsx"/>`
	const inherited = "00.00 cave Den (secret) GM: Wolves.; 01.00 cave Hollow GM: Wolves."
	for _, c := range []struct{ tilesets, template, want string }{
		{"", "t/a.tx", inherited},
		{"", "t/a.tj", inherited},
		{"", "t/tile.tx", inherited},
		{listed, "t/tile.tx", inherited},
		{"", "t/unseen.tx", "00.00 cave Den (secret); 01.00 cave Hollow"},
		{"", "lost/cave.tx", "00.00 cave Den (secret); 01.00 cave Hollow"},
	} {
		objects := fmt.Sprintf(`<objectgroup><object template=%q name="Den" x="14" y="16"/>
			<object template=%[1]q name="Hollow" x="42" y="16" visible="1">%s</object></objectgroup>`, c.template, tiledProperties("secret", "false"))
		r := buildFile(t, write(t, filepath.Join(dir, "a.tmx"), meadow(c.tilesets+objects)))
		wantFeatures(t, r, c.tilesets+c.template, c.want)
	}
}

func TestATileKeepsItsSecretsWhereverItIsPut(t *testing.T) {
	tileset := `<tileset firstgid="20"><tile id="0" type="cave">` + tiledProperties("secret", "true", "gm_note", "Wolves.") + `</tile>
		<tile id="1">` + tiledProperties("notes", "A swamp hag walks here.") + `</tile></tileset><tileset firstgid="30" source="lost.tsx"/>`
	object := func(gid int) string {
		return fmt.Sprintf(`<objectgroup><object name="Den" type="cave" gid="%d" y="32" width="28" height="32"/></objectgroup>`, gid)
	}
	for inside, want := range map[string]string{
		object(20):           "00.00 cave Den (secret) GM: Wolves.",
		object(30):           "00.00 cave Den (secret)",
		csvLayer("", "0,20"): "01.00 cave (secret) GM: Wolves.",
	} {
		wantFeatures(t, build(t, "a.tmx", meadow(tileset+inside), Options{}), inside, want)
	}
	// A note is not the name of a terrain.
	want(t, build(t, "a.tmx", plainTMX(2, 1, tileset+csvLayer("", "21,21")), Options{}).Map,
		"pointy odd from 00.00", "tile-21 tile-21", "00.00 GM: A swamp hag walks here.")
}

func TestASecretRoadUnderTheGroundIsNotDrawn(t *testing.T) {
	text := plainTMX(2, 1, namedTiles+csvLayer(`visible="0"`, "5,5")+csvLayer("", "1,1"))
	wantFeatures(t, build(t, "a.tmx", text, Options{}), text, "00.00 (secret) GM: road_NE; 01.00 (secret) GM: road_NE")
}

func TestSecretsAddedToAnExportStaySecret(t *testing.T) {
	own := tiledProperties("hexcrawl", "1")
	for attributes, want := range map[[2]string]string{
		{`name="GM"`, ""}:                 "00.00 Den (secret)",
		{`name="Later" visible="0"`, ""}:  "00.00 Den (secret)",
		{`name="Places"`, `visible="0"`}:  "00.00 Den (secret)",
		{`name="Places" visible="0"`, ""}: "00.00 Den",
	} {
		layer := fmt.Sprintf(`<objectgroup %s><object name="Den" x="14" y="16" %s/></objectgroup>`, attributes[0], attributes[1])
		wantFeatures(t, build(t, "a.tmx", meadow(own+layer), Options{}), layer, want)
	}
}

func TestAWorldographerTagCanMarkASecret(t *testing.T) {
	path := shape(`tags="secret trail"`, 150, 150, 150, 450)
	wantFeatures(t, build(t, "a.wxx", blankWXX(path), Options{}), path, "secret trail 00.00 00.01")
	ruin := `<features><feature type="Ruins" tags="GM"><location x="150" y="150"/></feature></features>`
	wantFeatures(t, build(t, "a.wxx", blankWXX(ruin), Options{}), ruin, "00.00 ruin (secret)")
}

func TestTextMapperShowsPlayersOnlyWhatItDraws(t *testing.T) {
	for line, want := range map[string]string{
		`0101 grass # the "Red Duke" hides here`:       `01.01 GM: the "Red Duke" hides here`,
		`0101 grass "Inn #2"`:                          "01.01 Inn #2",
		`0101 grass trap="A pit"`:                      "01.01 GM: trap: A pit",
		`0101 grass cave secret "Den"`:                 "01.01 cave Den (secret) GM: secret",
		`0101 hidden-temple`:                           "01.01 temple (secret)",
		`0101 grass cave where the word is "marigold"`: `01.01 GM: grass cave where the word is "marigold"`,
		`0101 Alte Mühle: verflucht`:                   "01.01 GM: Alte Mühle: verflucht",
		`0101-0102 secret trail`:                       "01.01 GM: secret trail; secret trail 01.01 01.02",
		`0101-0102 road watched by spies`:              "01.01 GM: road watched by spies; road 01.01 01.02",
	} {
		r := build(t, "a.txt", grass(1, 3)+line, Options{})
		wantFeatures(t, r, line, want)
		if len(r.Map.Legend()) > 0 {
			t.Errorf("%s made the terrains %v", line, r.Map.Legend())
		}
	}
}

func TestAHexKeyIsNotTakenForAMap(t *testing.T) {
	key := strings.Join([]string{"0101 Old Quay: Its ferryman drowns his fares.", `0102 A vault opens to "marigold".`, "0103 swamp"}, "\n")
	_, err := Read("key.txt", []byte(key), ReadOptions{})
	if !errors.Is(err, errHexKey) {
		t.Errorf("got %v", err)
	}
}
