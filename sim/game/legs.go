package game

import (
	"slices"

	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
)

// SetLegs replaces the legs that lie ahead of [Game.Outset], as one step with a name.
// Any days that had been played after the playhead's are dropped.
func (g *Game) SetLegs(name string, ahead []sim.Leg) error {
	err := g.Sync()
	if err != nil {
		return err
	}
	setup := g.record.Setup
	setup.Legs = slices.Concat(setup.Legs[:g.Outset().LegsDone], ahead)
	err = setup.Check()
	if err != nil {
		return err
	}
	g.history.Group(name, func() {
		if g.now.Day < len(g.record.Played) {
			g.beginStep(name)
			g.days = g.days[:g.now.Day]
			g.rewritten(g.now, g.now)
		}
		edit.Set(g.history, name, &g.record.Setup, setup)
	})
	return g.Sync()
}
