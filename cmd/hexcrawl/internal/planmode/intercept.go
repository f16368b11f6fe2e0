package planmode

import (
	"context"
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

// An ambush is the search for a place to head off another band.
type ambush struct {
	on     bool
	quarry sim.Identity
	pace   rules.PaceID
	found  task[ambushKey, *plan.Interception]
}

type ambushKey struct {
	draft  *draft
	quarry sim.Identity
	by     sim.Mode
	vessel rules.VesselID
	pace   rules.PaceID
}

func (m *mode) beginAmbush() {
	m.ambush.on = true
	if !slices.ContainsFunc(m.others(), m.ambush.isQuarry) || m.ambush.found.key.draft == nil {
		m.ambush.quarry = m.others()[0].Identity
	}
}

func (a *ambush) isQuarry(b game.Band) bool { return b.Identity == a.quarry }

func (k ambushKey) work(ctx context.Context, _ *desk.Job) (*plan.Interception, error) {
	cast, err := k.draft.cast()
	if err != nil {
		return nil, err
	}
	return plan.Intercept(ctx, k.draft.among.On(cast), k.draft.from, sim.Leg{By: k.by, Vessel: k.vessel, Pace: k.pace}, k.quarry)
}

// ambushBody asks whom to head off and how, and draws the answer.
func (m *mode) ambushBody(o *render.Overlay) *ui.Node {
	a := &m.ambush
	paces := m.Game.Paces(m.way)
	if !slices.Contains(paces, a.pace) || sim.TraitsOf(m.way.By).Medium != sim.Land {
		a.pace = rules.Normal
	}
	body := ui.Group(
		ui.Row(ui.Heading("Intercept").Grow(), ui.IconButton("close", "Stop intercepting", func() { a.on = false }).Quiet()),
		ui.Field("Head off", m.bandChoice(a.isQuarry, func(b game.Band) { a.quarry = b.Identity })),
		ui.If(sim.TraitsOf(m.way.By).Medium == sim.Land, ui.Field("Pace", ui.Choice(paces, a.pace, ui.Set(&a.pace)).Name("Pace to intercept"))))
	key := ambushKey{m.now, a.quarry, m.way.By, m.way.Vessel, a.pace}
	switch {
	case !slices.ContainsFunc(m.others(), a.isQuarry):
		return body
	case !a.found.need(m.Desk, key, key.work):
		return body.Add(ui.Note("Working…"))
	case a.found.err != nil:
		return body.Add(ui.Text(ui.Sentence(a.found.err.Error()) + ".").Color(ui.Bad).Size(12))
	}
	found := a.found.value
	o.Lines = append(o.Lines, render.Line{Hexes: found.Hexes, Kind: render.AheadLine, Mode: render.ModeOf(m.way.By)})
	o.Highlights = append(o.Highlights, render.Highlight{
		Hexes:  []hexmap.Hex{m.Map().Hex(found.At)},
		Colour: ui.Accent,
		Fill:   ui.Fade(ui.Accent, 0.35),
	})
	verdict := "At " + m.Map().Describe(found.At) + ", with " + plan.Lapse(found.Spare) + " to spare"
	if found.Stays {
		verdict = "At " + m.Map().Describe(found.At) + ", where it stays"
	}
	return body.Add(ui.Text(verdict).Bold().Tip("Show it").OnClick(func() { m.CenterOn(m.Map().Hex(found.At)) }),
		ui.Note(fmt.Sprintf("Going %s in fair weather, they get there on %s. The other band is there from %s.", plan.How(m.way), when(found.Arrive), when(found.Due))),
		ui.Button("Make this the plan", func() {
			a.on = false
			m.UI.Warn(m.setLegs("intercept a band", found.Legs))
		}).Primary())
}
