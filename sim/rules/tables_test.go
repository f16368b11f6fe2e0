package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// These tests hold the stock travel tables to the rulebook's figures, row by row.

// expect checks rows such as "moor 4, swamp 8" against a table.
func expect[K comparable, V any](t *testing.T, table map[K]V, rows string, show func(V) any) {
	t.Helper()
	got := map[string]string{}
	for id, row := range table {
		got[fmt.Sprint(id)] = fmt.Sprint(show(row))
	}
	for row := range strings.SplitSeq(rows, ",") {
		id, want, _ := strings.Cut(strings.TrimSpace(row), " ")
		if got[id] != want {
			t.Errorf("%s is %q, want %q", id, got[id], want)
		}
	}
}

func TestTerrainTable(t *testing.T) {
	expect(t, rules.Default().Terrain, `clear 1, farmland 1, grassland 1, barren 2, scrub 2, desert-rocky 2, hills-rolling 2,
		forest-light 2, glacier 2, desert-sand 3, forest-medium 3, tundra 3, forest-heavy 4, hills-steep 4, mountains-low 4, moor 4,
		mountains-medium 6, jungle-medium 6, mountains-high 8, jungle-heavy 8, swamp 8`, func(r rules.Terrain) any { return r.Cost })
}

func TestHindranceTable(t *testing.T) {
	r := rules.Default()
	expect(t, r.Condition, `rain-light +1×1, fog +1×1, freezing +1×1, scorching +1×1, rain-heavy +0×2, snow +0×2, mud +0×2,
		rain-torrential +0×3, ice-storm +0×2, sandstorm +0×3, blizzard +0×4`,
		func(c rules.Condition) any { return fmt.Sprintf("+%v×%v", c.Add, c.Times) })
	expect(t, r.Wind, "storm 0, gale 2, hurricane 2", func(w rules.Wind) any { return w.Add })
	for kind, points := range r.Barrier {
		want := 1
		if kind == hexmap.Chasm || kind == hexmap.Cliff {
			want = 3
		}
		if points.Floor() != want || points.Ceil() != want {
			t.Errorf("a %v costs %v, want %d", kind, points, want)
		}
	}
}

func TestBoatTable(t *testing.T) {
	expect(t, rules.Default().Boat, `kayak 60 3 125 false, canoe 60 3 275 false, war-canoe 55 3 400 false, rowboat 50 2.5 300 true,
		river-curragh 20 1.5 300 true, keelboat 20 1.5 1000 true, raft 20 1.5 1000 true, barge 20 1.5 2000 true`,
		func(b rules.Boat) any { return fmt.Sprint(b.PerRound, b.Kmh, b.CargoKg, b.Sail) })
}

func TestShipTable(t *testing.T) {
	expect(t, rules.Default().Ship, `caravel 6 0 8 70, coaster 5 0 6 50, cog 5 0 6 65, curragh 3 5 16 55, drakkar 3 6 19 50,
		dromond 3 14 19 40, galleon 5 0 10 75, great-galley 5 10 18 45, knarr 6 3 19 65, longship 8 3 21 60`,
		func(s rules.Ship) any { return fmt.Sprint(s.Sail, s.Oars, s.Emergency, s.Seaworthiness) })
}

func TestWindBySeasonTable(t *testing.T) {
	const equinox = "[calm calm light moderate moderate strong storm storm gale gale hurricane]"
	for season, want := range map[weather.Season]string{
		"spring": equinox, "fall": equinox,
		weather.Summer: "[calm calm calm light light moderate moderate strong storm gale hurricane]",
		weather.Winter: "[calm light light moderate strong strong storm storm gale gale hurricane]",
	} {
		got := fmt.Sprintf("%v", rules.Default().Weather.Winds[season])
		if got != want {
			t.Errorf("%v: got %s, want %s", season, got, want)
		}
	}
}

func TestLostTable(t *testing.T) {
	expect(t, rules.Default().Terrain, `grassland 10, hills-rolling 20, sea 20, forest-light 30, mountains-medium 50, hills-steep 40,
		forest-medium 40, swamp 60, forest-heavy 70, jungle-heavy 80`, func(r rules.Terrain) any { return r.Lost })
}
