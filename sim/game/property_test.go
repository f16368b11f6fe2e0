package game_test

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/party"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

var anyHex = rapid.Custom(func(t *rapid.T) hexmap.Coord {
	return hexmap.Coord{Col: rapid.IntRange(1, 9).Draw(t, "column"), Row: rapid.IntRange(1, 14).Draw(t, "row")}
})

var anyOrder = rapid.Custom(func(t *rapid.T) sim.Order {
	to := anyHex.Draw(t, "to")
	return rapid.SampledFrom([]sim.Order{
		{Do: sim.Go, Legs: []sim.Leg{{To: &to}}},
		{Do: sim.Detour, Legs: []sim.Leg{{RestDays: unit.Fraction(1, 2)}}},
		{Do: sim.Delay, Hours: unit.Whole(3)},
		{Do: sim.SetPace, Pace: "forced"},
		{Do: sim.DeclareLost}, {Do: sim.DeclareFound}, {Do: sim.Camp},
		{Do: sim.Place, To: &to},
		{Do: sim.SetWeather, Weather: &weather.Weather{Conditions: []weather.Condition{weather.Fog}}},
		{Do: sim.Happen, Event: &party.Event{Who: "Ash", Damage: 5}},
	}).Draw(t, "order")
})

// keepsThePast fails if a change moves the party at any earlier moment.
func (x *table) keepsThePast(change func()) {
	track := func(to world.Moment) (points []hexmap.Point) {
		for _, day := range x.Days()[:min(to.Day, len(x.Days()))] { // a day not yet begun may go
			for t := event.Minute / 2; t < event.FullDay && (day.Number < to.Day || t < to.Time); t += event.Hour {
				points = append(points, x.Engine().StateAt(day, t).Position.Point(x.doc.Map))
			}
		}
		return points
	}
	now := x.Now()
	before := track(now)
	change()
	x.must(x.Sync())
	for i, p := range track(now) {
		dx, dy := p.X-before[i].X, p.Y-before[i].Y
		if dx*dx+dy*dy > 1e-9 {
			x.t.Fatalf("a change at %v moved the party in hour %d, from %v to %v", now, i, before[i], p)
		}
	}
}

// reshape edits the map, and takes the edit back if the journey no longer fits.
func (x *table) reshape(change func(*edit.Change) error) {
	if x.history.Edit(x.doc.Map, "reshape", change) == nil && x.Sync() != nil {
		x.history.Undo()
		x.history.Push(edit.Step{Name: "nothing to redo", Undo: func() {}, Redo: func() {}})
	}
}

func TestWhateverTheGMDoesTheGameReplaysAndThePastStays(tb *testing.T) {
	rapid.Check(tb, func(t *rapid.T) {
		x := open(t, plain+"[encounters]\nstarter = true\n")
		x.doc.Seed = rapid.Int64Range(0, 1000).Draw(t, "seed")
		x.doc.OpenEnded = rapid.Bool().Draw(t, "open-ended")
		x = sit(t, x.doc)
		minutes := func() event.Clock { return event.Clock(rapid.IntRange(1, 700).Draw(t, "minutes")) * event.Minute }
		day := func() int { return rapid.IntRange(1, x.Now().Day).Draw(t, "day") }
		var page view.View
		t.Repeat(map[string]func(*rapid.T){
			"run": func(*rapid.T) {
				if x.Begin() {
					x.Advance(game.TheEnd, minutes())
				}
			},
			"day": func(*rapid.T) { x.play(game.NextDay) },
			"order": func(t *rapid.T) {
				x.keepsThePast(func() { _ = x.Give("an order", anyOrder.Draw(t, "order")) })
			},
			"paint": func(t *rapid.T) {
				x.keepsThePast(func() {
					x.must(x.history.Edit(x.doc.Map, "paint", func(c *edit.Change) error {
						c.Fill(x.doc.Map.Hex(anyHex.Draw(t, "at")), rapid.SampledFrom([]hexmap.Terrain{hexmap.Scrub, hexmap.Clear, hexmap.Moor}).Draw(t, "terrain"))
						return nil
					}))
				})
			},
			"erase": func(t *rapid.T) {
				x.keepsThePast(func() {
					x.reshape(func(c *edit.Change) error {
						c.Erase(edit.Ground, x.doc.Map.Hex(rapid.OneOf(anyHex, rapid.Just(x.State().Position.At())).Draw(t, "at")))
						return nil
					})
				})
			},
			"crop": func(t *rapid.T) {
				side := rapid.IntRange(-3, 2)
				g := edit.Margins{Left: side.Draw(t, "west"), Top: rapid.IntRange(0, 1).Draw(t, "north"), Right: side.Draw(t, "east"), Bottom: side.Draw(t, "south")}
				x.keepsThePast(func() { x.reshape(func(c *edit.Change) error { return c.Resize(g, hexmap.Grassland) }) })
			},
			"type": func(*rapid.T) {
				d := x.Days()[day()-1]
				if len(d.Rolls()) > 0 {
					x.must(x.Type("typing", world.Moment{Day: d.Number}, game.Face(d.Rolls()[0], 7)))
				}
			},
			"scrub": func(*rapid.T) { x.Seek(world.Moment{Day: day(), Time: minutes()}) },
			"dawn":  func(*rapid.T) { x.BackTo(day()) },
			"tell": func(t *rapid.T) {
				at := world.Moment{Day: day(), Time: minutes()}
				x.SetPlayers("telling", func(p *knowledge.Settings) {
					if rapid.Bool().Draw(t, "in words") {
						p.Remarks = append(p.Remarks, knowledge.Remark{Moment: at, Text: "A crow."})
					} else {
						p.Reveals = append(p.Reveals, knowledge.Reveal{Moment: at, Hexes: []hexmap.Coord{anyHex.Draw(t, "at")}})
					}
				})
			},
			"evening": func(*rapid.T) {
				if x.CanBeginEvening() == nil {
					x.must(x.BeginEvening())
				}
			},
			"undo": func(*rapid.T) { x.history.Undo() },
			"redo": func(*rapid.T) { x.history.Redo() },
			"": func(t *rapid.T) {
				x.must(x.Sync())
				e := x.Pending()
				if e != nil {
					x.must(x.Veto(*e))
				}
				x.View().CopyTo(&page)
				afresh := sit(t, new(*x.doc))
				if x.Begun() && x.Engine().Edited(x.doc.Played.Last()) {
					return // it takes up the edit at its own playhead
				}
				diff := cmp.Diff(contents(tb, afresh.View()), contents(tb, &page), cmpopts.EquateEmpty())
				if diff != "" {
					t.Fatalf("the players' view differs from one worked out afresh:\n%.3000s", diff)
				}
			},
		})
		data, err := x.doc.Marshal()
		x.must(err)
		y := open(t, string(data))
		report, err := y.doc.Test()
		x.must(err)
		if len(y.doc.Played) > 0 && len(report.Failures) > 0 || y.Now() != x.Now() || y.State().Position != x.State().Position {
			t.Fatalf("saved at %v, %v; reopened at %v, %v: %v", x.Now(), x.State().Position, y.Now(), y.State().Position, report.Failures)
		}
	})
}
