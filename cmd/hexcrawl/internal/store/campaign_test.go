package store

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
)

// A campaign is a party that wanders a generated region, a hex at a time.
type campaign struct {
	*game.Game
	doc      *scenario.Scenario
	history  *edit.History
	autosave *Autosave
	page     view.View
}

func newCampaign(b *testing.B, days int) *campaign {
	region, err := generate.New(generate.Options{Columns: 60, Rows: 45, Seed: 3})
	must(b, err)
	c := &campaign{doc: scenario.New(region.Map), history: new(edit.History)}
	c.doc.OpenEnded = true
	c.doc.Encounters.Starter = true
	c.doc.Party = &party.Party{Members: []party.Member{party.NewMember("Ash", 12), party.NewMember("Bryn", 12)}}
	for h := range region.Map.Places() {
		if region.Map.Land(h) {
			c.doc.Party.Start = region.Map.Coord(h)
		}
	}
	c.Game = game.New(&c.doc.Record, c.history)
	keeper := keep(b, c.doc, c.history)
	must(b, c.Sync())
	choices := rand.New(rand.NewPCG(1, 2))
	for c.Now().Day < days {
		open := c.openSteps()
		c.do(b, open[choices.IntN(len(open))].Leg)
	}
	// Both games are timed on the same day's work, whatever has come before.
	c.Skip(game.NextDay)
	must(b, c.Give("found", sim.Order{Do: sim.DeclareFound}, sim.Order{Do: sim.Place, To: &c.doc.Party.Start}))
	c.do(b, sim.Leg{RestDays: unit.Whole(1)})
	c.Skip(game.NextDay)
	must(b, c.Give("fair weather", sim.Order{Do: sim.SetWeather, Weather: &weather.Weather{}}))
	c.autosave = NewAutosave(func(err error) { b.Error(err) })
	c.autosave.History = keeper
	b.Cleanup(c.autosave.Close)
	c.show()
	c.save()
	return c
}

func (c *campaign) openSteps() []sim.NextStep {
	steps := c.Steps(sim.Leg{})
	return slices.DeleteFunc(steps[:], func(s sim.NextStep) bool { return s.Refusal != nil })
}

func (c *campaign) do(b *testing.B, l sim.Leg) {
	must(b, c.Explore("a step", l))
	for !c.Idle() && c.Begin() {
		c.Skip(game.TheEnd)
	}
}

// show does what the window and the players' page do after each change.
func (c *campaign) show() {
	c.View().CopyTo(&c.page)
	render.RecentOverlay(c.Engine(), c.Days(), c.Now().Time)
}

func (c *campaign) save() {
	c.autosave.Write(c.doc, "")
	c.autosave.Flush()
}

// BenchmarkLongGame sets a step, an autosave and an undo on day 3,650 beside those
// on day 10. The two take turns.
func BenchmarkLongGame(b *testing.B) {
	emptyHome(b)
	games := []*campaign{newCampaign(b, 10), newCampaign(b, 3650)}
	var steps, saves, undos [2][]time.Duration
	timed := func(times *[]time.Duration, work func()) {
		start := time.Now()
		work()
		*times = append(*times, time.Since(start))
	}
	for b.Loop() {
		for i, c := range games {
			timed(&steps[i], func() {
				must(b, c.Give("a step", sim.Order{Do: sim.Go, Legs: c.openSteps()[0].Legs}))
				c.Skip(game.TheEnd)
				c.show()
			})
			if c.Day().Travelled() != c.doc.Map.HexSize() {
				b.Fatalf("the step on day %d went %v, and not one hex", c.Now().Day, c.Day().Travelled())
			}
			timed(&saves[i], c.save)
			timed(&undos[i], func() {
				c.history.Undo()
				must(b, c.Sync())
				c.show()
			})
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][2][]time.Duration{"step": steps, "autosave": saves, "undo": undos} {
		early, late := median(times[0]), median(times[1])
		b.ReportMetric(float64(early.Microseconds()), "µs/"+name)
		b.ReportMetric(float64(late)/float64(early), fmt.Sprintf("late/early-%s", name))
	}
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// BenchmarkLoadLongGame gives the most heap that reading 3,650 days holds, the text
// and garbage included, as a multiple of the file's size.
func BenchmarkLoadLongGame(b *testing.B) {
	emptyHome(b)
	path := b.TempDir() + "/campaign.toml"
	size := 0
	b.Run("play", func(b *testing.B) {
		doc := newCampaign(b, 3650).doc
		text, err := doc.Marshal()
		must(b, err)
		size = len(text)
		must(b, scenario.WriteFile(path, text))
		b.SkipNow() // the game is let go, so that it is not counted
	})
	b.Run("load", func(b *testing.B) {
		var most uint64
		for b.Loop() {
			most = max(most, peakHeap(func() {
				_, err := scenario.Load(path)
				must(b, err)
			}))
		}
		b.ReportMetric(float64(size)/1e6, "MB/file")
		b.ReportMetric(float64(most)/float64(size), "heap/file")
	})
}

// peakHeap returns by how much the heap grows at most during some work.
func peakHeap(work func()) uint64 {
	heap := func() uint64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	before, done := heap(), make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for most := before; ; {
		select {
		case <-done:
			return max(most, heap()) - before
		case <-time.After(time.Millisecond):
			most = max(most, heap())
		}
	}
}
