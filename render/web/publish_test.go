package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

func quietly(int, int) {}

// replayTo is the replay of a game that has got as far as a moment.
func replayTo(g *game.Game, now world.Moment) view.Replay {
	return func(at world.Moment) *view.View {
		if now.Before(at) {
			at = now
		}
		return g.ViewAt(at)
	}
}

func replayOf(t rapid.TB, s *scenario.Scenario) view.Replay {
	g, err := s.Open()
	check(t, err)
	replay, err := g.Replay(sim.Identity{})
	check(t, err)
	return replay
}

// atlasBytes returns the names and contents of all of an atlas's files.
func atlasBytes(t rapid.TB, replay view.Replay, closest int) (all []byte) {
	site, err := atlasFiles(context.Background(), replay, closest, quietly)
	check(t, err)
	for _, name := range slices.Sorted(maps.Keys(site)) {
		all = append(append(all, name...), site[name]...)
	}
	return all
}

func (h history[T]) at(stop int) (things []T) {
	for _, s := range h.spells {
		if s.from <= stop && stop < s.until {
			things = append(things, s.thing)
		}
	}
	return things
}

func wantSame[T comparable](t rapid.TB, what string, stop int, kept, fresh history[T]) {
	set := func(things []T) map[string]bool {
		all := map[string]bool{}
		for _, thing := range things {
			all[fmt.Sprint(thing)] = true
		}
		return all
	}
	diff := cmp.Diff(set(fresh.at(0)), set(kept.at(stop)))
	if diff != "" {
		t.Fatalf("the %s at stop %d: %s", what, stop, diff)
	}
}

func TestEachStopIsWhatAnAtlasOfThatDayWouldShow(t *testing.T) {
	lost := plain(t, 40)
	lost.DayLimit, lost.Rolls = 4, []dice.Typed{{Day: 2, For: "lost"}}
	short := sample(t)
	short.DayLimit = 4
	for _, s := range []*scenario.Scenario{lost, short} {
		g := newTable(t, s).game
		replay := replayOf(t, s)
		stops := stopsBefore(replay.Present())
		kept := newChronicle(replay.Present(), len(stops), -2)
		for i, at := range stops {
			check(t, kept.add(t.Context(), replay(at), true, quietly))
			fresh := newChronicle(g.ViewAt(s.End()), len(stops), -2)
			check(t, fresh.add(t.Context(), g.ViewAt(at), true, quietly))
			wantSame(t, "tiles", i, kept.Plates, fresh.Plates)
			wantSame(t, "places", i, kept.Places, fresh.Places)
			wantSame(t, "hexes", i, kept.faces, fresh.faces)
		}
		if len(stops) != 4 || len(kept.faces.at(0)) >= len(kept.faces.at(3)) {
			t.Errorf("%d stops, at which they know %d hexes and then %d", len(stops), len(kept.faces.at(0)), len(kept.faces.at(3)))
		}
	}
}

func TestALongGameHasEachOfItsLatestDaysAndAShareOfTheRest(t *testing.T) {
	for days, want := range map[int]int{1: 1, 2: 2, 100: 100, 101: 1 + 35 + 29, 3650: 1 + 69 + 29} {
		stops := stopsBefore(&view.View{Token: new(view.Token), Now: world.Moment{Day: days, Time: event.Hour}})
		if len(stops) != want || days > 1 && stops[want-1].Day != days-1 {
			t.Errorf("%d days have %d earlier stops, want %d: %v", days, len(stops), want, stops)
		}
	}
}

func TestWhatTheGMCoveredAgainIsAtNoStop(t *testing.T) {
	s := plain(t, 40)
	s.DayLimit = 3
	slip := []hexmap.Coord{{Col: 3, Row: 3}}
	s.Map.SetPlace(s.Map.Hex(slip[0]), hexmap.Place{Name: "Farthing", Site: hexmap.Village})
	newTable(t, s)
	s.Players.Reveals = []knowledge.Reveal{
		{Moment: world.Moment{Day: 1, Time: event.Hour}, Hexes: slip},
		{Moment: world.Moment{Day: 3, Time: event.Hour}, Hexes: slip, Hide: true},
	}
	if bytes.Contains(atlasBytes(t, replayOf(t, s), -6), []byte("Farthing")) {
		t.Error("the atlas has a place that was covered again")
	}
	s.Playhead = world.Moment{Day: 2, Time: event.Hour}
	early := atlasBytes(t, replayOf(t, s), -6)
	if !bytes.Contains(early, []byte("Farthing")) || bytes.Contains(early, []byte(`"day":3`)) {
		t.Error("the atlas is not of the playhead")
	}
}

func TestTheAtlasNamesNoOtherSiteAndHasNoModule(t *testing.T) {
	site, err := atlasFiles(t.Context(), replayOf(t, plain(t, 40)), -6, quietly)
	check(t, err)
	forbidden := regexp.MustCompile(`(?m)https?:|(src|href)="/|url\(/|^(import|export)\b|type="module"`)
	for _, name := range []string{"index.html", "base.css", "atlas.css", "atlas.js", "palette.css"} {
		if len(site[name]) == 0 || forbidden.Match(site[name]) {
			t.Errorf("%s has %d bytes, and %q", name, len(site[name]), forbidden.Find(site[name]))
		}
	}
}

func TestACancelledAtlasWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	dir := t.TempDir()
	_, err := WriteAtlas(ctx, dir, replayOf(t, plain(t, 40)), func(int, int) { cancel() })
	written, _ := os.ReadDir(dir)
	if !errors.Is(err, context.Canceled) || len(written) > 0 {
		t.Errorf("wrote %v: %v", written, err)
	}
}

func TestAMapPastTheLimitIsRefused(t *testing.T) {
	m, err := hexmap.New(hexmap.Frame{Columns: 501, Rows: 500}, hexmap.Clear)
	check(t, err)
	_, err = WriteAtlas(t.Context(), t.TempDir(), replayOf(t, scenario.New(m)), quietly)
	if err == nil || !strings.Contains(err.Error(), "250500 hexes") {
		t.Error(err)
	}
}

// whollyKnown returns a generated region with no party.
func whollyKnown(t testing.TB, side int) view.Replay {
	r, err := generate.New(generate.Options{Columns: side, Rows: side, Seed: 1})
	check(t, err)
	return replayOf(t, scenario.New(r.Map))
}

// BenchmarkAtlas gives the size of an atlas, and the time to write it.
func BenchmarkAtlas(b *testing.B) {
	forest, err := hexmap.New(hexmap.Frame{Columns: 100, Rows: 100}, hexmap.ForestHeavy) // the most ink to a hex
	check(b, err)
	journey := sample(b)
	newTable(b, journey)
	for name, replay := range map[string]view.Replay{"100x100": whollyKnown(b, 100), "forest": replayOf(b, scenario.New(forest)), "sample": replayOf(b, journey)} {
		b.Run(name, func(b *testing.B) {
			var p Published
			var err error
			for b.Loop() {
				p, err = WriteAtlas(b.Context(), b.TempDir(), replay, quietly)
				check(b, err)
			}
			b.ReportMetric(float64(p.Bytes)/1e6, "MB")
			b.ReportMetric(float64(p.Files), "files")
			if p.Bytes >= 15e6 {
				b.Errorf("%v is over 15 MB", p)
			}
		})
	}
}
