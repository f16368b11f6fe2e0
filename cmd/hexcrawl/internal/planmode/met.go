package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

// metShown is how many bands get a line in the odds and in the comparison.
const metShown = 2

// likely is the least chance whose places are shaded unasked.
const likely = 0.05

// shading says whose meetings are shaded: at first, those of the first likely band.
type shading struct {
	band *sim.BandID
	off  bool
}

// listedMet returns the chances that are worth a line: those of a chase, and then the likeliest.
func listedMet(o *plan.Odds) []plan.Met {
	if o == nil {
		return nil
	}
	rank := func(m plan.Met) int {
		if m.Pursues || m.Wanted {
			return m.Of + 1 + m.Runs
		}
		return m.Runs
	}
	all := slices.DeleteFunc(slices.Clone(o.Met), func(m plan.Met) bool { return rank(m) == 0 })
	slices.SortStableFunc(all, func(a, b plan.Met) int { return rank(b) - rank(a) })
	return all[:min(len(all), metShown)]
}

// shadedMet returns the meetings that are shaded, or nil.
func (m *mode) shadedMet() *plan.Met {
	if m.shaded.off || m.folded() || m.astray || m.reach.on || m.ambush.on || len(m.now.legs) == 0 {
		return nil
	}
	for _, met := range listedMet(m.shownOdds()) {
		chosen := m.shaded.band != nil && *m.shaded.band == met.Band
		if met.Runs > 0 && chosen || m.shaded.band == nil && met.Share() >= likely {
			return &met
		}
	}
	return nil
}

func (m *mode) shadingRow() *ui.Node {
	met := m.shadedMet()
	if met == nil {
		return nil
	}
	return ui.Row(ui.Label("Shaded: where they meet "+names.InSentence(met.Name)).Color(ui.Dim).Grow(),
		ui.Link("Hide", func() { m.shaded.off = true })).Size(12).PadXY(4, 0)
}

func (m *mode) metRows(o *plan.Odds, d *draft) *ui.Node {
	if m.folded() {
		return nil
	}
	return ui.Each(listedMet(o), func(_ int, met plan.Met) *ui.Node {
		colour, tip := ui.Accent, margin(met.Chance)
		if met.Pursues {
			colour = ui.Bad
		}
		if met.Runs > 0 {
			tip += " " + ui.Sentence(met.Where(d.setup.Map)) + ". Click to shade where."
		}
		return ui.Row(
			ui.Row(ui.Label(met.Chance.String()).Bold().Size(17).Color(colour), ui.Label(met.Title()).Grow()).Grow().Tip(tip).
				OnClick(func() { m.shaded, m.astray, m.reach.on = shading{band: &met.Band}, false, false }),
			ui.If(met.Runs > 0, ui.Link("Watch one", func() { m.watchRun(d, met.Seed) }).Size(12)))
	})
}

// metMeasures compares the chances of meeting the bands that matter to either plan.
func (m *mode) metMeasures() (all []measure) {
	listed := listedMet(m.shownOdds())
	if m.rival.odds.key.draft == m.rival.draft {
		listed = append(listed, listedMet(m.rival.odds.value)...)
	}
	for i, met := range listed {
		same := func(other plan.Met) bool { return other.Band == met.Band }
		if slices.ContainsFunc(listed[:i], same) {
			continue
		}
		all = append(all, measure{ui.Sentence(met.Title()), func(s side) (string, float64) {
			var c plan.Chance
			n := slices.IndexFunc(s.odds.Met, same)
			if n >= 0 {
				c = s.odds.Met[n].Chance
			}
			switch {
			case met.Wanted:
				return c.String(), c.Share()
			case met.Pursues:
				return c.String(), -c.Share()
			}
			return c.String(), 0
		}})
	}
	return all
}
