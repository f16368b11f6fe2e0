package key

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/note"
)

// vale is what each of the files in testdata says.
var vale = []struct {
	col, row       int
	name           string
	sight, secrets string
}{
	{2, 3, "Harrow", "Forty roofs round a well. The inn is the Three Geese.", "pays the bandits of 0602 to stay away."},
	{4, 5, "The Drowned Bell", "A belfry leans out of the reeds.", "The crypt holds 300 gp."},
	{6, 2, "Wolf's Den", "", `Their chief, "Red" Maud, is the reeve's sister.`},
	{7, 4, "Crow Keep", "Black banners hang from the gate.", "The castellan is a doppelgänger."},
	{9, 6, "", "Nine grey stones stand in a ring.", "A tenth appears at full moon."},
	{10, 1, "Saint Orla's Shrine", "A lamp burns above the pass.", "The hermit knows a dry way to 0405."},
}

func TestEachFormOfKey(t *testing.T) {
	// A P for each hex of vale whose sight is labelled for the players.
	for file, public := range map[string]string{
		"key.csv": "PP-PPP", "key-table.md": "PP-PPP", "key-spreadsheet.tsv": "------",
		"key-headings.md": "PP-PP-", "key-lines.txt": "---P--", "obsidian": "PP-P-P",
	} {
		t.Run(file, func(t *testing.T) {
			m := grassland(t, 10)
			m.SetPlace(at(m, 7, 4), hexmap.Place{Name: "Crow Keep", Note: "A toll.", GMNote: "Unpaid."})
			k, err := Open(t.Context(), filepath.Join("testdata", file), m)
			must(t, err)
			p := k.Plan(m, "", Add)
			apply(m, p)
			if len(p.Changes) != len(vale) {
				t.Errorf("changed %s", told(m))
			}
			for i, want := range vale {
				got := m.Place(at(m, want.col, want.row))
				sight, private := strings.TrimSpace(strings.TrimPrefix(got.Note, "A toll.")), note.Unlinked(got.GMNote)
				if public[i] != 'P' && strings.Contains(private, want.sight) {
					want.sight = ""
				}
				if got.Name != want.name || sight != want.sight || public[i] != 'P' && sight != "" || !strings.Contains(private, want.secrets) || got.Secret {
					t.Errorf("got %+v, want %+v", got, want)
				}
				if strings.Contains(private, "Uplands") || strings.Contains(private, "villain") {
					t.Errorf("%s has text of no hex: %q", want.name, private)
				}
			}
			keep := m.Place(at(m, 7, 4))
			if !strings.HasPrefix(keep.Note, "A toll.") || !strings.HasPrefix(keep.GMNote, "Unpaid.") {
				t.Errorf("the keep lost its notes: %+v", keep)
			}
			if strings.Contains(p.MapNote, "The reeve is the villain.") != (file == "key-headings.md") {
				t.Errorf("the map's note is %q", p.MapNote)
			}
			k, err = Open(t.Context(), filepath.Join("testdata", file), m)
			must(t, err)
			again := k.Plan(m, p.MapNote, Add)
			if len(again.Changes) > 0 || again.Same != len(vale) || again.MapNote != p.MapNote {
				t.Errorf("the second import changes %+v", again)
			}
		})
	}
}

func TestWhatAKeyGives(t *testing.T) {
	for text, want := range map[string]string{
		// Names.
		"0101 Tansy Mill: The miller is a werewolf.":     "01.01|Tansy Mill {The miller is a werewolf.}",
		"0101 THE MILLER IS A WEREWOLF.":                 "01.01 {THE MILLER IS A WEREWOLF.}",
		"- **0101 St. Orla's Well.** Dry.":               "01.01|St. Orla's Well {Dry.}",
		"**0101** Den (hidden cave): Wolves.":            "01.01|Den|cave (secret) {Wolves.}",
		"0101 Secret Door: Behind the falls.":            "01.01|Secret Door (secret) {Behind the falls.}",
		"## 0101 Mill (haunted)":                         "01.01|Mill {haunted}",
		"## 0101 The miller is a werewolf":               "01.01 {The miller is a werewolf}",
		"0101 Mill\n====\nRats.":                         "01.01|Mill {Rats.}",
		"# Key\n## 0101 Mill\n## GM only\n### 0102 Lair": "01.01|Mill; 01.02|Lair (secret)",
		"0101 forest\n0102 hills":                        "01.01 {forest}; 01.02 {hills}",

		// Labels.
		"0101 Players: A mill. GM: Rats.":                                  "01.01|A mill. {Rats.}",
		"0101 Mill: Rats. Players: A wheel. Treasure: 5 gp.":               "01.01|Mill|A wheel. {Rats.\n\nTreasure: 5 gp.}",
		"0101 Mill\nPlayers: A wheel.\nLoot: 5 gp.":                        "01.01|Mill|A wheel. {Loot: 5 gp.}",
		"0101 Mill\n- Players: A wheel.\n- Rats below.":                    "01.01|Mill|A wheel. {- Rats below.}",
		"0101 Mill\nPlayers: A wheel. (GM: it is a mimic)":                 "01.01|Mill|A wheel. {(GM: it is a mimic)}",
		"0101 Mill\nNot for players: Rats.":                                "01.01|Mill {Not for players: Rats.}",
		"0101 Mill: Never tell the\nplayers: rats.":                        "01.01|Mill {Never tell the players: rats.}",
		"## 0101\n> Read aloud: A wheel.\nRats.":                           "01.01|A wheel. {Rats.}",
		"## 0101\n### Players\nA wheel.\n#### Loot\n5 gp.":                 "01.01|A wheel. {#### Loot\n5 gp.}",
		"## 0101\n### GM\nPlayers: will hate it.":                          "01.01 {Players: will hate it.}",
		"## 0101\nPlayers: A wheel. <!-- a\n\nmimic -->":                   "01.01|A wheel. {a\n\nmimic}",
		"## 0101\n> [!note] Players\n> A wheel.\n> > [!secret]\n> > Rats.": "01.01|A wheel. {Rats.}",
		"## 0101\nPlayers: A wheel. ![[the mimic.png]]":                    "01.01|A wheel. {![[the mimic.png]]}",

		// Wrapped lines.
		"0101 Mill: The flour goes to\n0102. Rats.":   "01.01|Mill {The flour goes to 0102. Rats.}",
		"0101 Mill: Rats.\n2000 gp lie under it.":     "01.01|Mill {Rats.\n2000 gp lie under it.}",
		"0101 Mill: Rats.\n1.5 miles of tunnel, too.": "01.01|Mill {Rats.\n1.5 miles of tunnel, too.}",

		// Tables.
		"My key\n\n HEX ; Players ; Hidden from players\n101;A wheel.;Rats.":             "01.01|A wheel. {Hidden from players: Rats.}",
		"Hex,Players\n0101,A wheel. %%A mimic.%%":                                        "01.01|A wheel. {A mimic.}",
		"Hex,Name,Secret\n0101,Den,YES\n0102,Inn,Rats.":                                  "01.01|Den (secret); 01.02|Inn {Rats.}",
		"Hex,GM,Players\n0101,Rats, and a mimic,A wheel.":                                "01.01 {0101, Rats, and a mimic, A wheel.}",
		"Hex,Name\n2.03,Inn\n2.1,Den":                                                    "02.03|Inn; 02.10|Den",
		"```csv\nHex,Name\n\"1,001\",Inn\n２０３,Den\n```":                                  "02.03|Den; 10.01|Inn",
		"Hex,Name\n2.3,Inn\n2.1,Den":                                                     "02.01|Den; 02.03|Inn",
		"X,Y,Name,Terrain,Type\n2,3,Inn,Swamp,Tavern":                                    "02.03|Inn {Terrain: Swamp\n\nType: Tavern}",
		"0101,Inn,village,Rats.\n0102,Den,cave,":                                         "01.01|Inn|village {Rats.}; 01.02|Den|cave",
		"Hex,Notes\n0101,A 6\" nail":                                                     `01.01 {A 6" nail}`,
		"| Hex | Name |\n|-|-|\n| 0101 | Inn |\n\n| Name | Hex |\n|-|-|\n| Den | 0102 |": "01.01|Inn; 01.02|Den",

		// A note.
		"---\nhex: 0101\nname: Den\ntags: [secret]\n---\nRats.": "01.01|Den (secret) {tags: secret\n\nRats.}",
	} {
		m := grassland(t, 10)
		bringIn(t, m, text, Add)
		if told(m) != want {
			t.Errorf("%q\ngives %q,\n want %q", text, told(m), want)
		}
	}
}

func TestBadRowsAreNamedAndTheRestRead(t *testing.T) {
	for _, text := range []string{
		"Hex,Name,Players\n0101,Inn,\n9901,Far Isle,\n0101,Den,A hole.\n0102,Mill,",
		"Key\n0101 Inn\n9901 Far Isle\n0101 Den: Players: A hole.\n0102 Mill",
		"# Key\n## 0101 Inn\n## 9901 Far Isle\n## 0101 Den: Players: A hole.\n## 0102 Mill",
	} {
		m := grassland(t, 3)
		p := bringIn(t, m, text, Add)
		said := strings.Join(p.Remarks, "\n")
		if told(m) != "01.01|Inn {Den\n\nA hole.}; 01.02|Mill" || p.MapNote != "99.01: Far Isle" ||
			!strings.Contains(said, "line 3: hex 99.01 is off the map") || !strings.Contains(said, "line 4: hex 01.01 is also in line 2") {
			t.Errorf("%q gives %q and %q, saying %s", text, told(m), p.MapNote, said)
		}
	}
}

func TestNothingIsReplacedWithoutAWord(t *testing.T) {
	const text = "Hex,Name,Site,Players,GM\n0101,Inn,town,A sign. It creaks.,Mice."
	for how, want := range map[Merge]string{
		Add:     "01.01|Inn|town|A sign. It creaks. {Rats.\n\nMice.\n\nFormerly Mill.}",
		Replace: "01.01|Inn|town|A sign. It creaks. {Mice.}",
	} {
		m := grassland(t, 1)
		m.SetPlace(at(m, 1, 1), hexmap.Place{Name: "Mill", Site: hexmap.Village, Note: "A sign.", GMNote: "Rats."})
		said := strings.Join(bringIn(t, m, text, how).Remarks, "\n")
		if told(m) != want || !strings.Contains(said, `"Mill" becomes "Inn"`) || !strings.Contains(said, `"village" becomes "town"`) ||
			strings.Contains(said, `"Rats." is replaced`) != (how == Replace) {
			t.Errorf("got %q, saying %s", told(m), said)
		}
	}
}

func TestLetteredNumbers(t *testing.T) {
	for _, text := range []string{"Hex,Name\nb3,Inn", "B03 Inn", "## Inn (B3)"} {
		m := grassland(t, 3)
		m.SetNumbering(hexmap.Numbering{Lettered: true, ColumnA: 1})
		bringIn(t, m, text, Add)
		if told(m) != "B03|Inn" {
			t.Errorf("%q gives %q", text, told(m))
		}
	}
}

func TestWhatIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1. Wolves\n2. Bears":                     errNoKey.Error(),
		"Hex,Name\n0101,Zo\xeb":                   "line 2: this is not UTF-8",
		strings.Repeat("0101 Inn\n", MaxSize/9+1): "the limit is 16 MB",
	} {
		_, err := Read("key.txt", []byte(text), grassland(t, 3))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
	_, err := Open(t.Context(), "testdata/none.csv", grassland(t, 3))
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestAFolderOfNotes(t *testing.T) {
	folder := fstest.MapFS{}
	for file, text := range map[string]string{
		"0101 Inn.md":        "See [[Hexes/Den#Cellar|below]] and [[Aldous]].",
		"Hexes/Den.md":       "---\nhex: 01.10\n---\n",
		"0103.md":            "---\nsecret: true\nname: a: b\n---\n# Lair",
		"Lost.md":            "---\nhex: far\n---\nNear [[Den]].",
		"2024-01-05.md":      "We played.",
		".trash/0102 Old.md": "Gone.",
		"0104.md":            "Zo\xeb",
	} {
		folder[file] = &fstest.MapFile{Data: []byte(text)}
	}
	m := grassland(t, 10)
	k, err := readFolder(t.Context(), folder, m)
	must(t, err)
	p := k.Plan(m, "", Add)
	apply(m, p)
	const want = "01.01|Inn {See [[01.10|below]] and [[Aldous]].}; 01.03 {secret: true\nname: a: b\n\n# Lair}; 01.10|Den"
	said := strings.Join(p.Remarks, "\n")
	if told(m) != want || !strings.Contains(said, "0104.md: line 1") || !strings.Contains(said, "Lost.md") {
		t.Errorf("got %q, saying %s", told(m), said)
	}
	const loose = "## 2024-01-05\n\nWe played.\n\n## Lost\n\n- hex: far\n\nNear [[01.10|Den]]."
	if p.MapNote != loose || k.Plan(m, loose, Add).MapNote != loose {
		t.Errorf("the whole map's note is %q", p.MapNote)
	}
}
