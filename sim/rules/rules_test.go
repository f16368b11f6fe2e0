package rules

import (
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/weather"
)

func TestStockRulesAreComplete(t *testing.T) {
	r := Default()
	err := r.Check()
	if err != nil {
		t.Fatal(err)
	}
	for name, counts := range map[string][2]int{
		"terrains":   {len(r.Terrain), len(hexmap.StockTerrains())},
		"barriers":   {len(r.Barrier), len(hexmap.BarrierKinds.Values())},
		"winds":      {len(r.Wind), len(weather.Winds.Values())},
		"conditions": {len(r.Condition), len(weather.StockConditions())},
		"climates":   {len(r.Weather.Climates), 4},
		"boats":      {len(r.Boat), 8},
		"ships":      {len(r.Ship), 10},
	} {
		if counts[0] != counts[1] {
			t.Errorf("%d %s, want %d", counts[0], name, counts[1])
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	r := Default()
	c := r.Clone()
	diff := cmp.Diff(r, c, cmp.AllowUnexported(unit.Number{}))
	if diff != "" {
		t.Fatal(diff)
	}
	c.Terrain[hexmap.Moor] = Terrain{}
	c.Weather.Winds["spring"][0] = weather.Gale
	wind := Default().Weather.Winds["spring"][0]
	if wind != weather.Calm || r.Weather.Winds["spring"][0] != wind {
		t.Errorf("a 2 in spring is %v after a clone was changed, want calm", wind)
	}
	got := r.Terrain[hexmap.Moor].Cost
	if got != unit.Whole(4) {
		t.Errorf("moor costs %v after its clone was changed, want 4", got)
	}
	if c.Check() == nil {
		t.Error("a terrain that costs nothing passed the check")
	}
}

// The entries are worded in the plural, so their dice must not show 1.
func TestStarterEncountersComeInTwosOrMore(t *testing.T) {
	oneDie := regexp.MustCompile(`\b1?d\d+ `)
	for _, table := range Default().Encounter.Starter {
		for _, entry := range table.Entries {
			if oneDie.MatchString(entry.Text) {
				t.Errorf("%q can roll 1", entry.Text)
			}
		}
	}
}
