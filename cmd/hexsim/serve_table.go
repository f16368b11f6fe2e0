package main

import (
	"context"
	"slices"
	"sync"

	"hexcrawl/sim/scenario"
	"hexcrawl/sim/tabletop"
	"hexcrawl/sim/view"
)

// A pinKeeper writes the players' pins to a file, and nothing of the days that are played.
type pinKeeper struct {
	file   string
	table  *tabletop.Table
	saved  []view.Pin
	behind bool // the last write failed
}

// keepPins saves a table's pins as they change, until it is stopped and has saved the last.
func keepPins(c *console, file string, t *tabletop.Table) (stop func()) {
	k := pinKeeper{file: file, table: t, saved: t.All().Pins}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { k.run(ctx, c) })
	return func() {
		cancel()
		running.Wait()
	}
}

func (k *pinKeeper) run(ctx context.Context, c *console) {
	for last := false; !last; {
		last = ctx.Err() != nil
		changed := k.table.Changed()
		warned := k.behind && !last
		err := k.save()
		if err != nil && !warned {
			c.warnf("the players' pins are not saved: %v", err)
		}
		select {
		case <-ctx.Done():
		case <-changed:
		}
	}
}

func (k *pinKeeper) save() error {
	pins, changed := k.table.NewPins()
	if !changed && !k.behind {
		return nil
	}
	k.behind = true
	err := scenario.Amend(k.file, func(s *scenario.Scenario) { // the GM may have saved it meanwhile
		all := slices.Concat(without(s.Pins, without(k.saved, pins)), without(pins, k.saved))
		s.Pins = all[:min(len(all), view.MaxPins)]
	})
	if err == nil {
		k.saved, k.behind = pins, false
	}
	return err
}

// without returns some pins, less one for each of some others.
func without(pins, others []view.Pin) (rest []view.Pin) {
	count := map[view.Pin]int{}
	for _, p := range others {
		count[p]++
	}
	for _, p := range pins {
		count[p]--
		if count[p] < 0 {
			rest = append(rest, p)
		}
	}
	return rest
}
