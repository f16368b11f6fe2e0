package game_test

import (
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
)

func TestADraftedBandGoesItsOwnWayAtItsOwnSpeed(t *testing.T) {
	for _, by := range []sim.Mode{sim.Foot, sim.Mount, sim.Wagon, sim.Air} {
		x := open(t, strip)
		d := x.Carried(x.NewDraft(hexmap.Coord{Col: 2, Row: 1}), by)
		d.Name, d.Speed, d.Errand, d.Goal = "Strangers", 10, game.GoesToAndFro, "08.01"
		x.must(x.AddDraft(d))
		again := x.DraftOf(x.Picked())
		if again.By != by || again.Speed != 10 || again.Place != "02.01" || again.Ours {
			t.Errorf("by %v, it reads back as %+v", by, again)
		}
		x.until(1, 1)
		if x.State().By != by || by == sim.Foot && x.State().Travelled != 3*unit.Kilometre {
			t.Errorf("by %v, it has gone %v by %v", by, x.State().Travelled, x.State().By)
		}
		again.Speed = 20
		x.must(x.EditDraft(x.Picked(), again))
		if x.DraftOf(x.Picked()).Speed != 20 {
			t.Errorf("by %v, the new speed is lost", by)
		}
	}
}

func TestNewRidersGoHalfAsFarAgainAsWalkers(t *testing.T) {
	x := open(t, strip)
	d := x.Carried(x.NewDraft(hexmap.Coord{Col: 2, Row: 1}), sim.Mount)
	d.Name, d.Errand, d.Goal = "Riders", game.GoesThere, "09.01"
	x.must(x.AddDraft(d))
	x.until(1, 5)
	// A human walks 12 × 3 km in ten hours.
	if x.State().Travelled/unit.Metre != 27_000 {
		t.Errorf("in five hours they ride %v; want 1.5 × 18 km", x.State().Travelled)
	}
}
