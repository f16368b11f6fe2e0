package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
)

// An errand is what a leg goes after a band for.
type errand int

const (
	pursue errand = iota
	track
	join
)

var errandNames = []string{"Pursue", "Track", "Join"}

func errandOf(l sim.Leg) errand {
	switch {
	case l.Join != "":
		return join
	case l.ByTrail:
		return track
	}
	return pursue
}

// after returns a leg that goes after a band on the errand.
func (e errand) after(band string, l sim.Leg) sim.Leg {
	l.Pursue, l.Join, l.ByTrail = band, "", e == track
	if e == join {
		l.Pursue, l.Join = "", band
	}
	return l
}

func (m *mode) pursuitMenu() (items []ui.MenuItem) {
	for _, b := range m.others() {
		e := pursue
		if b.Side == m.Game.Describe(m.now.who).Side {
			e = join
		}
		leg := e.after(b.Name, m.way)
		items = append(items, ui.MenuItem{Label: ui.Sentence(plan.Errand(leg)), Do: func() {
			last := len(m.now.legs)
			m.UI.Warn(m.setLegs("add a leg", slices.Concat(m.now.legs, plan.Legs{leg})))
			m.open(last)
		}})
	}
	return items
}

// bandChoice picks one of the other bands.
func (m *mode) bandChoice(chosen func(game.Band) bool, choose func(game.Band)) *ui.Node {
	all := m.others()
	labels := make([]string, len(all))
	for i, b := range all {
		labels[i] = b.Name
	}
	return ui.Dropdown(labels, slices.IndexFunc(all, chosen), func(i int) { choose(all[i]) }).Name("Quarry")
}

// quarry says which band a leg goes after, and what for.
func (f legForm) quarry() *ui.Node {
	if f.now.hidden {
		return nil
	}
	name, e := f.leg.Quarry(), errandOf(f.leg)
	return ui.Group(
		ui.Field("After", f.bandChoice(func(b game.Band) bool { return names.Same(b.Name, name) }, func(b game.Band) {
			f.do("quarry", func(l *sim.Leg) { *l = e.after(b.Name, *l) })
		})),
		ui.Field("To", ui.Segmented(errandNames, int(e), func(i int) {
			f.do("errand", func(l *sim.Leg) { *l = errand(i).after(name, *l) })
		}).Tip("A pursuer knows where its quarry is. A tracker follows the trail, and can lose it.")))
}

// repeatBox makes a patrol of the plan. A party that is alone has no use for one.
func (m *mode) repeatBox() *ui.Node {
	repeats := m.Game.Repeats()
	if !repeats && (m.now.among == nil || m.folded() || len(m.now.legs) == 0 || !sim.CanRepeat(m.now.legs)) {
		return nil
	}
	return ui.Checkbox("Repeat, as a patrol", repeats, func(on bool) {
		m.UI.Warn(m.Rewrite(func() error {
			defer m.sync()
			return m.Game.SetRepeats("change whether the plan repeats", on)
		}))
	}).Tip("The legs begin again once they are done. The itinerary and the odds are for one round.")
}
