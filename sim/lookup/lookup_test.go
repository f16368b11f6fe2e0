package lookup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/lookup"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

// The walker makes 3 km an hour, and passes the mill after 10 km.
var vale = `
[map]
terrain = """
` + strings.Repeat("gr gr gr gr gr gr gr gr gr\n", 9) + `"""
hex = [
  { at = "01.01", gm_note = "The key is\nunder the old mill wheel." },
  { at = "01.02", name = "Old Mill", site = "ruin", note = "Near [[Château d’If|a rock]]." },
  { at = "01.03", name = "Château d’If", site = "castle", secret = true },
  { at = "09.09", name = "Łódź" },
]
label = [{ at = "09.04", text = "Millwood" }]
region = [{ name = "Dread Fen", hexes = ["01.02"], secret = true }]
[weather]
default = "fair"
[rules]
lost = false
[calendar]
note = [{ day = 40, text = "The comet returns", secret = true }]
[party]
start = "01.01"
member = [{ name = "Ash", mv = 10 }]
[[leg]]
to = "01.07"
`

func open(t testing.TB, text string) (*game.Record, *game.Game) {
	doc, err := scenario.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(&doc.Record, new(edit.History))
	err = g.Sync()
	if err != nil {
		t.Fatal(err)
	}
	return &doc.Record, g
}

func expect(t *testing.T, x *lookup.Index, cases map[string][]string) {
	t.Helper()
	x.Read(sim.MaxDays)
	for query, want := range cases {
		var got []string
		for _, hit := range x.Find(query) {
			got = append(got, hit.Title+": "+hit.Detail(query))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestOnTheMap(t *testing.T) {
	r, _ := open(t, vale)
	expect(t, lookup.OfMap(r.Map), map[string][]string{
		"mill":           {"Millwood: label", "Old Mill: ruin", "01.01: …the old mill wheel."},
		"  MILL  old ":   {"Old Mill: ruin", "01.01: …under the old mill wheel."},
		"chateau castle": {"Château d’If: secret castle"},
		"secret":         {"Château d’If: secret castle"},
		"lodz":           {"Łódź: grassland"},
		"dread":          {"Dread Fen: region"},
		"0102":           {"Old Mill: Grassland"},
		"5,4":            {"05.04: Grassland"},
		"19.09":          nil,
		"nothing at al":  nil,
	})
}

// played has a day and a hex played, and a line of each kind added to the journal.
func played(t *testing.T) (*game.Record, *game.Game) {
	r, g := open(t, vale)
	for _, goal := range []game.Goal{game.NextDay, game.NextHex} {
		g.Begin()
		g.Skip(goal)
	}
	g.SetPlayers("lines", func(p *knowledge.Settings) {
		p.Remarks = []knowledge.Remark{
			{Moment: world.Moment{Day: 1, Time: event.Hour}, Text: "Zoë sings."},
			{Moment: world.Moment{Day: 2, Time: event.Hour}, Text: "Zoë is a spy.", Secret: true},
		}
	})
	return r, g
}

func TestTheGMFindsEverythingEvenWhileLookingBack(t *testing.T) {
	r, g := played(t)
	g.Seek(world.Moment{Day: 1})
	x := lookup.ForGM(r, g)
	expect(t, x, map[string][]string{
		"ZOE":   {"Day 2: Zoë is a spy.", "Day 1: Zoë sings."},
		"comet": {"Day 40: The comet returns"},
		"day 2": {"Day 2: dawn"},
	})
	for query, want := range map[string]world.Moment{"sings": {Day: 1, Time: event.Hour}, "30 km": {Day: 1, Time: 10 * event.Hour}} {
		got := x.Find(query)[0].When
		if got.Day != want.Day || max(got.Time-want.Time, want.Time-got.Time) > event.Minute {
			t.Errorf("%q is at %v, want %v", query, got, want)
		}
	}
}

func TestPlayersFindOnlyWhatTheyKnow(t *testing.T) {
	_, g := played(t)
	x := lookup.ForPlayers(g.View())
	expect(t, x, map[string][]string{
		"zoe": {"Day 1: Zoë sings."}, "rock": {"Old Mill: Near a rock."},
		"wheel": nil, "chateau": nil, "castle": nil, "secret": nil, "dread": nil, "comet": nil, "lodz": nil, "millwood": nil, "09.09": nil,
	})
	for _, hit := range x.Find("e") {
		if g.Now().Before(hit.When) {
			t.Errorf("%q leads to %v, which is still to come", hit.Text, hit.When)
		}
	}
}

// BenchmarkLookup has ten years on a map of 1000 × 1000 hexes, of which 20,000 have notes.
func BenchmarkLookup(b *testing.B) {
	terrain := strings.Repeat(strings.Repeat("gr ", 1000)+"\n", 1000)
	r, g := open(b, "open_ended = true\n[map]\nterrain = '''\n"+terrain+"'''\n[party]\nstart = '1.1'\nmember = [{ name = 'Ash', mv = 10 }]\n")
	for i := range 20_000 {
		r.Map.SetPlace(r.Map.AtIndex(50*i), hexmap.Place{Name: fmt.Sprint("Hall ", i), GMNote: strings.Repeat("An ogre sleeps here. ", 10)})
	}
	_ = g.Sync() // it did before the notes
	g.PlayOn(3650, nil)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			lookup.ForGM(r, g)
		}
	})
	x := lookup.ForGM(r, g)
	b.Run("whole", func(b *testing.B) {
		for b.Loop() {
			x = lookup.ForGM(r, g)
			x.Read(sim.MaxDays)
		}
	})
	b.Run("find", func(b *testing.B) {
		for b.Loop() {
			x.Find("ogre here")
		}
	})
}
