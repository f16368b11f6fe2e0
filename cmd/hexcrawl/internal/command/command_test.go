package command

import (
	"slices"
	"testing"
)

var sample = []Command{
	{Name: "Export or print…", Where: "File", Key: "Ctrl+E"},
	{Name: "Reveal hexes by dragging", Mode: "Play", Where: "Fog"},
	{Name: "No fog", Mode: "Play", Where: "Fog"},
	{Name: "Split or regroup…", Mode: "Play", Where: "Orders", Key: "X"},
	{Name: "Split the party, or regroup", Mode: "Play", Key: "X"},
	{Name: "Road", Mode: "Edit", Key: "D", About: "draw roads and trails"},
	{Name: "Next day", Mode: "Play", Key: "D"},
	{Name: "Set the weather…", Mode: "Play", Where: "Orders"},
	{Name: "Weather", Mode: "Plan"},
	{Name: "Players' view", Mode: "Play"},
	{Name: "Pick Élodie", Mode: "Play"},
}

func TestFind(t *testing.T) {
	for query, want := range map[string][]string{
		"PRINT":           {"Export or print…"},
		"image":           {"Export or print…"},
		"fog":             {"No fog", "Reveal hexes by dragging"},
		"fog reveal":      {"Reveal hexes by dragging"},
		"party  split":    {"Split or regroup…"},
		"split the party": {"Split or regroup…"},
		"scouts":          {"Split or regroup…"},
		"trail":           {"Road"},
		"wether":          {"Set the weather…", "Weather"},
		"weather":         {"Weather", "Set the weather…"},
		"players view":    {"Players' view"},
		"elo":             {"Pick Élodie"},
		"fog day":         nil,
	} {
		var got []string
		for _, c := range Find(Merged(sample), query) {
			got = append(got, c.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestAGMsOwnWordsFindTheWindows(t *testing.T) {
	all := []Command{{Name: "Party…"}, {Name: "Put the party here"}, {Name: "Roll an encounter now"}, {Name: "Rumour…"}}
	for query, want := range map[string]int{"rations": 0, "teleport": 1, "dice": 2, "gossip": 3} {
		found := Find(all, query)
		if len(found) == 0 || found[0].Name != all[want].Name {
			t.Errorf("%q finds %v, want %q first", query, found, all[want].Name)
		}
	}
}

func TestWhatIsInAClosedDialogIsFoundByItsOwnNameAndComesSecond(t *testing.T) {
	export := Command{Name: "Export…"}
	all := []Command{export.Leading("PDF", Command{Name: "Grid"}), export, {Name: "Grid", Mode: "Edit"}}
	for query, want := range map[string][]string{
		"export":   {""},
		"grid":     {"Edit", "Export › PDF"},
		"pdf grid": {"Export › PDF"},
	} {
		var got []string
		for _, c := range Find(all, query) {
			got = append(got, c.Path())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds those in %q, want %q", query, got, want)
		}
	}
}

func TestAKeyIsOneCommandInEachMode(t *testing.T) {
	merged := Merged(sample)
	if len(merged) != len(sample)-1 {
		t.Errorf("%d of %d are left, want all but the second X", len(merged), len(sample))
	}
}

func TestAPageOpensBeforeItsCommandRuns(t *testing.T) {
	var done []string
	note := func(s string) func() { return func() { done = append(done, s) } }
	On("Map", note("open"), []Command{{Name: "Grid", Do: note("run")}})[0].Do()
	if !slices.Equal(done, []string{"open", "run"}) {
		t.Errorf("did %q", done)
	}
}
