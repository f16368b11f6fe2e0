package scenario

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

const frozenArt = "testdata/format-2/art.toml"

func TestASaveCarriesItsArtAndKeepsItsLinks(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "old"), 0o700))
	s, err := LoadDraft(write(t, filepath.Join(dir, "old", "a.toml"), contents(t, frozenArt)))
	must(t, err)
	art := s.Map.Art()
	must(t, s.Save(filepath.Join(dir, "b.toml")))
	must(t, os.RemoveAll(filepath.Join(dir, "old")))

	moved, err := LoadDraft(filepath.Join(dir, "b.toml"))
	must(t, err)
	if !moved.Map.Art().Equal(art) || len(art.Icons) != 1 || len(art.Tiles) != 1 || art.Backdrop.Picture == nil {
		t.Errorf("the art is %+v, and was %+v", moved.Map.Art(), art)
	}
	for _, m := range []*hexmap.Map{s.Map, moved.Map} {
		keep, err := m.Find("B02")
		must(t, err)
		if m.Place(keep).Map != "old/rules.toml" || m.Parent() != "old/game.toml" {
			t.Errorf("the links are %q and %q", m.Place(keep).Map, m.Parent())
		}
	}
}

func TestALetteredFileMeansWhatOneInDigitsDoes(t *testing.T) {
	digits := contents(t, frozenArt) + "[[map.road]]\nthrough = [\"01.01\", \"02.02\"]\n[party]\nstart = \"01.02\"\n" +
		"[[party.member]]\nname = \"Ash\"\nmv = 12\n[[leg]]\nto = \"02.02\" # the keep\n"
	letters := strings.NewReplacer(`"01.01"`, `"a1"`, `"01.02"`, `"A02"`, `"02.02"`, `" b 2"`).Replace(digits)
	if marshal(t, parse(t, letters)) != marshal(t, parse(t, digits)) {
		t.Errorf("it is saved as\n%s", marshal(t, parse(t, letters)))
	}
}

func TestBadArtIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`data = "iVBOR`, `data = "!VBOR`, "not a picture in base 64"},
		{`data = "iVBOR`, `data = "AAAAA`, "not a PNG or a JPEG"},
		{`terrain = "forest-light"`, `terrain = "forset-light"`, "forest-light"},
		{`name = "banner"`, `name = " "`, "blank"},
		{`"01.01", "01.02"`, `"01.01", "01.01"`, "both pins"},
		{`0.625`, `0.3`, "pixels wide"},
		{`at = "02.02"`, `at = "C02"`, "hex C02 is off the map, which runs from A01 to B02"},
	} {
		_, err := Parse("a.toml", []byte(strings.Replace(contents(t, frozenArt), c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), "a.toml:") {
			t.Errorf("%s gives %v, want %q", c.new, err, c.want)
		}
	}
}

func TestArtFollowsEditsOfTheMap(t *testing.T) {
	s := parse(t, contents(t, frozenArt))
	before, tile := marshal(t, s), s.Map.Art().Tiles[0].Picture
	var history edit.History
	must(t, history.Edit(s.Map, "edit", func(c *edit.Change) error {
		ash, err := c.AddTerrain(hexmap.Custom{Name: "Ash"})
		must(t, err)
		salt, err := c.AddTerrain(hexmap.Custom{Name: "Salt"})
		must(t, err)
		must(t, c.SetTile(salt, tile))
		c.RemoveTerrain(ash)
		c.RemoveIcon(0)
		return c.Resize(edit.Margins{Left: 1}, hexmap.Sea)
	}))
	after := marshal(t, s)
	wantAll(t, after, "[[map.tile]]\nterrain = \"salt\"", "column_a = 1", "[map.picture]", `parent = "game.toml"`)
	if strings.Contains(after, "banner") {
		t.Errorf("the icon is still named in\n%s", after)
	}
	history.Undo()
	if marshal(t, s) != before {
		t.Errorf("after an undo it is\n%s", marshal(t, s))
	}
}

func TestAPictureAddedBeforeTheFirstSaveIsNamedFromItsFolder(t *testing.T) {
	dir := t.TempDir()
	far := filepath.ToSlash(filepath.Join(t.TempDir(), "scan.png"))
	for file, want := range map[string]string{filepath.ToSlash(dir) + "/2/scan.png": "2/scan.png", far: far} {
		s := New(parse(t, "[map]\nterrain = 'gr gr'\n[party]\nstart = '01.01'\n[[party.member]]\nname = 'Ash'\nmv = 12\n").Map)
		for range 2 { // undo can bring the whole path back
			s.Map.SetUnderlay(hexmap.Underlay{File: file})
			must(t, s.Save(filepath.Join(dir, "a.toml")))
			saved, err := LoadDraft(s.Path())
			must(t, err)
			if saved.Map.Underlay().File != want || s.Map.Underlay().File != want {
				t.Errorf("it is saved as %q and held as %q, want %q", saved.Map.Underlay().File, s.Map.Underlay().File, want)
			}
		}
	}
}
