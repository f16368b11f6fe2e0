package planmode

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

var aimTips = map[plan.Aim]string{
	plan.Fastest: "The least time in fair weather",
	plan.Safest:  "Keeps to roads, rivers and coasts, and clear of hazards, where that is not far out of the way",
	plan.Any:     "The least time, changing among the party's own mounts and vessels",
}

// toolbarRoom is how much of the top of the map the toolbar covers.
const toolbarRoom = 56

// toolbar says what a click on the map adds.
func (m *mode) toolbar() *ui.Node {
	way := m.way
	if m.aim == plan.Any {
		way = sim.Leg{By: "any"}
	}
	row := ui.Wrap(ui.Label("Go on").Color(ui.Dim).PadXY(4, 0), modeButtons("Go on ", way.By, m.travelBy),
		m.vesselChoice(way, func(v rules.VesselID) { m.way.Vessel = v }, 150), m.mountsMenu(way.By),
		ui.Switch(plan.Aims.Values(), m.aim, ui.Set(&m.aim)).Width(186).Tip(aimTips[m.aim]),
		ui.Button("Reach", func() { m.reach.on, m.reach.from = !m.reach.on, nil }).Selected(m.reach.on).
			Tip("Shade what lies within some days of the party; R does so for the hex under the pointer"),
		ui.IconButton("eye", "Plan on what the players know", func() { m.players = !m.players }).Selected(m.players),
	).Gap(8)
	return ui.Float(row, m.reachRow(),
		ui.If(m.astray && !m.reach.on, ui.Row(ui.Label("Shaded: where lost parties spend their nights").Color(ui.Dim).Grow(),
			ui.Link("Hide", func() { m.astray = false })).Size(12).PadXY(4, 0)),
		m.shadingRow(),
		ui.If(m.players, ui.Label("New routes use only what the players know").Size(12).Color(ui.Dim).PadXY(4, 0)),
	).Pad(6).Corner(ui.Start, ui.Start)
}

// modeButtons is a row of tokens, one for each way of travelling.
func modeButtons(verb string, chosen sim.Mode, choose func(sim.Mode)) *ui.Node {
	row := ui.Row().Gap(2)
	for _, by := range sim.Modes() {
		token := ui.Icon(tokenOf(by), 26).Color(ui.Dim)
		if by == chosen {
			token = badge(by, 26)
		}
		tip := verb + plan.How(sim.Leg{By: by})
		row.Add(ui.Item(token).Pad(2).Quiet().Tip(tip).Name(tip).OnClick(func() { choose(by) }))
	}
	return row
}

// vesselChoice picks a leg's vessel, if its mode has any. A width of 0 is free.
func (m *mode) vesselChoice(l sim.Leg, choose func(rules.VesselID), width float64) *ui.Node {
	kinds := m.Game.Vessels(l.By)
	if kinds == nil {
		return nil
	}
	labels := make([]string, len(kinds))
	for i, kind := range kinds {
		labels[i] = ui.Words(string(kind))
		if m.Game.Owns(kind) {
			labels[i] += " (own)"
		}
	}
	chosen := slices.Index(kinds, l.Vessel)
	if chosen < 0 {
		chosen = slices.IndexFunc(kinds, m.Game.Owns)
	}
	return ui.Dropdown(labels, chosen, func(i int) { choose(kinds[i]) }).Width(width).Name("Vessel")
}
