package pasted

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/sim/rules"
)

func options() Options {
	m, _ := hexmap.New(hexmap.Frame{Columns: 1, Rows: 1}, hexmap.Clear) // a possible size
	m.SetRegions([]hexmap.Region{{Name: "The March"}})
	return Options{Name: "T", Map: m, Callable: []string{"Travellers", "The Fens"}}
}

// brief returns each table on a line.
func brief(r *Reading) string {
	var lines []string
	for _, t := range r.Tables {
		text := fmt.Sprintf("%s (%v, %s)", t.Name, t.Die(), Scope(&t, rules.Shelf{}))
		for _, e := range t.Entries {
			text += " / " + Picks(e) + " " + strings.Replace(Says(e), "roll on "+e.Table, "→"+e.Table, min(len(e.Table), 1))
			if e.Note != "" {
				text += " [" + e.Note + "]"
			}
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n")
}

var samples = map[string]string{
	"d100-ranges.txt": "T (d100, everywhere) / 1-15 2d6 mountain goats / 16-30 1d4 prospectors / 31-50 Rockfall (2d6 damage, save for half)" +
		" / 51 A hermit who knows the pass / 52-70 3d6 orcs / 71-85 1–3 ogres / 86-95 1d2 griffons / 96-99 A stone giant" +
		" / 100 The red dragon Orsolax",
	"markdown-2d6.md": "T (2d6, everywhere, 1 in 6) / 2 1 Green dragon, young / 3-4 1d4 Giant spiders [See Giant Spider]" +
		" / 5 2d4 Charcoal burners / 6-8 2d6 Wolves / 9 1d3 Will-o'-wisps / 10-11 3d6 Goblins on the hunt [See bestiary/goblin.md]" +
		" / 12 A ring of fresh mushrooms",
	"markdown-by-terrain.md": "T: Grassland (d6, grassland) / 1 2d6 wild horses / 2 1d8 nomads / 3 A merchant caravan / 4 1d4 lions" +
		" / 5 2d4 gnolls / 6 A grass fire\n" +
		"T: Forest (d6, forest-light, forest-medium, forest-heavy) / 1 1d4 boars / 2 2d4 wolves / 3 2d4 wolves / 4 1d6 elves" +
		" / 5 An owlbear / 6 A dryad\n" +
		"T: Hills/Mountains (d6, hills-rolling, hills-steep, mountains-low, mountains-medium, mountains-high) / 1 1d6 goats" +
		" / 2 1d4 shepherds / 3 2d6 kobolds / 4 An ogre / 5 1d3 harpies / 6 A wyvern\n" +
		"T: Swamp (d6, swamp) / 1 1d6 giant frogs / 2 2d4 stirges / 3 nothing / 4 A hag / 5 1d4 ghouls / 6 nothing",
	"numbered-list.txt": "T (d8, everywhere) / 1 2d4 bandits, arguing over a boot / 2 A pedlar with a lame mule / 3 1d6+1 wolves" +
		" / 4 3 pilgrims, lost / 5 A toll collector with no warrant / 6 2d4 bandits, asleep / 7 Fresh wagon tracks that leave the road" +
		" / 8 Roll twice and combine",
	"pdf-paste.txt": "T (d6, everywhere) / 1 A shepherd looks for a lost ewe. He offers a night’s shelter to anyone who helps." +
		" / 2 1d4+1 barrow wights walk in single file towards the nearest standing stone." +
		" / 3 Peat cutters have dug up a chest that holds 200 silver pieces and a bronze mask." +
		" / 4-5 A patrol from the keep: a sergeant and 2 scouts, with orders to turn back all travellers." +
		" / 6 A black hound follows the party for 1d6 hours, then howls.",
	"semicolon-bom.csv": "T: Coast, day (d7, only when called or rolled on) / 4 Fishers mending nets, wary / 2 2d4 giant crabs" +
		" / 1 Señora Ibáñez, the tax farmer\n" +
		"T: Coast, night (d5, only when called or rolled on) / 3 1d6 smugglers; one is wounded / 2 2d4 giant crabs",
	"spreadsheet.tsv": `T (d12, everywhere) / 1-3 1d6 Giant leeches / 4-5 2d4 Lizardfolk [Will trade for iron; call outsiders "dry-foots"]` +
		" / 6 2 Eel fishers [In a punt] / 7-9 1d3 Crocodiles / 10-11 1 Bog mummy [Rises at dusk. Fears fire.] / 12 1 Black hydra",
}

var shapes = map[string]string{
	"1-3 2d4 wolves":                                           "T (d3, everywhere) / 1-3 2d4 wolves",
	"1-6 a bear":                                               "T (d6, everywhere) / 1-6 a bear",
	"By night\n2-12 3 ogres":                                   "T (2d6, everywhere) / 2-12 3 ogres",
	"a bear\n1-3 wolves":                                       "T (d2, everywhere) / 1 a bear / 1 1-3 wolves",
	"1. a\n2. b\n3. c":                                         "T (d3, everywhere) / 1 a / 2 b / 3 c",
	"2-6 a\n7 b\n8-12 c":                                       "T (2d6, everywhere) / 2-6 a / 7 b / 8-12 c",
	"01-50 a\n51-00 b":                                         "T (d100, everywhere) / 1-50 a / 51-100 b",
	"d%\n00-49 a\n50-99 b":                                     "T (d00, everywhere) / 00-49 a / 50-99 b",
	"d10\n1-9 a\n0 b":                                          "T (d10, everywhere) / 1-9 a / 10 b",
	"2d4\n2, 8 a\n3 to 7 b":                                    "T (2d4, everywhere) / 2 a / 8 a / 3-7 b",
	"d66\n11-26 a\n31-66 b":                                    "T (d36, everywhere) / 1-12 a / 13-36 b",
	"1 - 2d6 wolves\n2 - 1d4*10 rats":                          "T (d2, everywhere) / 1 2d6 wolves / 2 1d4*10 rats",
	"d2\nEncounter\n1\nWolves\n2\n\nBears":                     "T (d2, everywhere) / 1 Wolves / 2 Bears",
	"Roll d6 each day, then d2:\n1 a\n2 b":                     "T (d2, everywhere) / 1 a / 2 b",
	"1 a chief and\n2 guards who\nsleep.\n2 A bear.":           "T (d2, everywhere) / 1 a chief and 2 guards who sleep. / 2 A bear.",
	"Road\n- 3 pilgrims\n- 2 ogres":                            "T (d2, everywhere) / 1 3 pilgrims / 1 2 ogres",
	"2d4 wolves\n3 pilgrims\nA bear, asleep":                   "T (d3, everywhere) / 1 2d4 wolves / 1 3 pilgrims / 1 A bear, asleep",
	"Road (2d2)\na\nb\nc":                                      "T (2d2, everywhere) / 2 a / 3 b / 4 c",
	"1,wolves\n2,\"bears, two\"":                               "T (d2, everywhere) / 1 wolves / 2 bears, two",
	"d2\tEncounter\tHD\n1\t\"Big\" Tom\t3\n2\tb":               `T (d2, everywhere) / 1 "Big" Tom [HD: 3] / 2 b`,
	"d2  Day    Night\n1   a   b\n2   c   d":                   "T: day (d2, everywhere, by day) / 1 a / 2 c\nT: night (d2, everywhere, by night) / 1 b / 2 d",
	"Bog|The March|Result\n1-3|—|a\n4|1-2|b":                   "T: Bog (d4, swamp) / 1-3 a / 4 b\nT: The March (d2, The March) / 1-2 b",
	"Weight,Name\n3,a\n1,b\nTotal,4":                           "T (d4, everywhere) / 3 a / 1 b",
	"1 Roll on the Travellers table.\n2 fog: roll on The Fens": "T (d2, everywhere) / 1 →Travellers / 2 fog: →The Fens",
	"1 roll on Dragons\n2 No encounter\n3 a well (thing)":      "T (d3, everywhere) / 1 roll on Dragons / 2 nothing / 3 a well (thing)",
	"Chance: 2-in-6\n1 a\n2 b":                                 "T (d2, everywhere, 2 in 6) / 1 a / 2 b",
	"Getting lost is 2 in 6.\n1 a\n2 b":                        "T (d2, everywhere) / 1 a / 2 b",
}

func check(t *testing.T, text, want string) {
	t.Helper()
	r, err := Read([]byte(text), options())
	if err != nil {
		t.Errorf("%q: %v", text, err)
		return
	}
	if brief(r) != want {
		t.Errorf("%q is read as\n%s\nwant\n%s", text, brief(r), want)
	}
	typed, _ := Typed([]byte(text))
	boxed, err := Read([]byte(typed), options())
	if err != nil || brief(boxed) != want || strings.Contains(typed, "\t") {
		t.Errorf("%q is typed as %q, which is read otherwise: %v", text, typed, err)
	}
	for _, table := range r.Tables {
		again, err := Read([]byte(Write(table)), options())
		if err != nil {
			t.Fatalf("%s: %v", Write(table), err)
		}
		diff := cmp.Diff(table.Entries, again.Tables[0].Entries) + cmp.Diff(table.Note, again.Tables[0].Note)
		if diff != "" {
			t.Errorf("%s is read back otherwise: %s", Write(table), diff)
		}
	}
}

func TestTablesAreRead(t *testing.T) {
	for name, want := range samples {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		check(t, string(data), want)
	}
	for text, want := range shapes {
		check(t, text, want)
	}
}

func TestProseIsKept(t *testing.T) {
	r, err := Read([]byte("# Road\nOnly in summer.\n1. a\n2. b\n\nAdd 1 by night."), Options{Map: options().Map})
	if err != nil || r.Name != "Road" || r.Tables[0].Note != "Only in summer.\nAdd 1 by night." {
		t.Errorf("read %+v, %v", r, err)
	}
}

func TestWhatIsUnsureIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no rows",
		"1 a\n2 b\n4 c":                       "line 3: no row has 3",
		"d8\n1-3 a\n4-7 b":                    "line 3: no row has 8",
		"d6\n1-3 a\n3-6 b":                    "line 3: 3 is on two rows",
		"d6\n1-5 a\n6-7 b":                    "line 3: 6-7 is outside",
		"1 a\n2 b\n\nNight\n1 c\n2 d":         "line 5: 1 is on two rows",
		"d8+d12\n2-10 a\n11-20 b":             "line 1: a table cannot be rolled on d8+d12",
		"Weight | Encounter\n1 | a\n2 b":      "line 3: this row has no |",
		"3 pilgrims\n2 ogres":                 "no dice are named",
		"Road (d4)\na\nb\nc":                  "line 1: d4 does not have one total for each",
		"d4,Encounter\n3-Jan,a\n4,b":          `line 2: "3-Jan" is not a roll`,
		"Weight;Encounter\n0;a":               `line 2: "0" is not a weight`,
		"Weight;Encounter;When\n1;a;dusk":     `line 2: "dusk" is not a time of day`,
		"d4|Result|d4|Result\n1|a|3|c":        "line 1: the columns",
		"Weight,Encounter\n1,\"a\n2,b\n3,c\n": "line 2: extraneous or missing",
		"d2\n1 caf\xe9\n2 b":                  "line 2: this is not UTF-8",
	} {
		_, err := Read([]byte(text), options())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestReadingAgainReplaces(t *testing.T) {
	tables := []rules.EncounterTable{{Name: "T: mine"}, {Name: "t", Region: "The March"}, {Name: "Last"}}
	for _, step := range []struct{ text, want string }{
		{"1 a\n2 b", "T: mine; T The March; Last; "},
		{"d2|Moor|Sea\n1-2|a|b", "T: mine; T: Moor; T: Sea; Last; "},
		{"d2|Moor|Lake\n1-2|a|b", "T: mine; T: Moor; T: Lake; Last; "},
		{"1 a\n2 b", "T: mine; T; Last; "},
	} {
		r, err := Read([]byte(step.text), options())
		if err != nil {
			t.Fatal(err)
		}
		tables = r.Into(tables)
		got := ""
		for _, table := range tables {
			got += strings.TrimSpace(table.Name+" "+table.Region) + "; "
		}
		if got != step.want {
			t.Errorf("after %q the tables are %q", step.text, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range shapes {
		f.Add(text)
	}
	o := options()
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Read([]byte(text), o)
		if err != nil {
			return
		}
		for _, table := range r.Tables {
			err = table.Check(nil)
			if err != nil {
				t.Error(err)
			}
		}
	})
}
