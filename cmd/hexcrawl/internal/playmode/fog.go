package playmode

import (
	"errors"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/view"
)

func (m *mode) fogMenu() []ui.MenuItem {
	m.pause()
	p := m.Doc.Players
	sight := func(label string, all bool, radius *int) ui.MenuItem {
		chosen := p.ShowAll == all && (all || (p.Radius == nil) == (radius == nil) && (radius == nil || *radius == *p.Radius))
		return ui.MenuItem{Label: label, Checked: chosen, Do: func() { m.setSight(all, radius) }}
	}
	use := func(label string, t tool) ui.MenuItem {
		return ui.MenuItem{Label: label, Checked: m.tool == t, Do: when(!p.ShowAll, func() {
			if m.tool == t {
				t = noTool
			}
			m.tool = t
		})}
	}
	return []ui.MenuItem{
		use("Reveal hexes by dragging", revealTool), use("Hide hexes by dragging", hideTool),
		{},
		sight("They see by horizon, weather and light", false, nil),
		sight("They see only their own hex", false, new(0)),
		sight("They see one hex around", false, new(1)),
		{Label: "They see a fixed radius…", Checked: !p.ShowAll && p.Radius != nil && *p.Radius > 1, Do: m.askRadius},
		sight("No fog", true, nil),
		{},
		{Label: "Show where they went while lost", Checked: p.TrueTrack, Do: func() {
			m.setPlayers("showing the true track", func(p *knowledge.Settings) { p.TrueTrack = !p.TrueTrack })
		}},
	}
}

func (m *mode) setSight(all bool, radius *int) {
	m.setPlayers("changing the fog", func(p *knowledge.Settings) { p.ShowAll, p.Radius = all, radius })
}

func (m *mode) askRadius() {
	radius := 2
	r := m.Doc.Players.Radius
	if r != nil {
		radius = *r
	}
	m.UI.Form("A fixed radius", "Set", func() *ui.Node {
		return ui.Field("Hexes", ui.Int(radius, 0, knowledge.MaxReach, ui.Set(&radius)).Focus())
	}, func() error {
		m.setSight(false, &radius)
		return nil
	})
}

func (m *mode) reveal(hide bool, hexes ...hexmap.Hex) {
	r, name := knowledge.Reveal{Moment: m.Game.Now(), Band: m.Game.Shown().Band, Hide: hide}, "revealing"
	for _, h := range hexes {
		c := m.Map().Coord(h)
		if m.Map().Has(h) && !slices.Contains(r.Hexes, c) {
			r.Hexes = append(r.Hexes, c)
		}
	}
	if hide {
		name = "hiding"
	}
	if len(r.Hexes) > 0 {
		m.setPlayers(name, func(p *knowledge.Settings) { p.Reveals = append(p.Reveals, r) })
	}
}

func (m *mode) hexFogMenu(h hexmap.Hex) []ui.MenuItem {
	known, place := m.Game.View().Fog(h) != view.Unknown, m.Map().Place(h)
	fog := ui.MenuItem{Label: revealLabel, Do: when(!m.Doc.Players.ShowAll, func() { m.reveal(known, h) })}
	if known {
		fog.Label = "Hide from the players"
	}
	items := []ui.MenuItem{fog, {Label: "Rumour…", Do: func() { m.askRumour(m.Map().Coord(h)) }}}
	disclose := func(label string, change func(*edit.Change)) {
		items = append(items, ui.MenuItem{Label: label, Do: func() {
			m.UI.Warn(m.History.Edit(m.Map(), "revealing a secret", func(c *edit.Change) error {
				change(c)
				return nil
			}))
		}})
	}
	if place.Secret {
		place.Secret = false
		disclose(secretPlaceLabel, func(c *edit.Change) { c.SetPlace(h, place) })
	}
	for s := range hexmap.Sides {
		if m.Map().SecretRoad(h.Edge(s)) != hexmap.NoRoad {
			disclose(secretRoadLabel, func(c *edit.Change) { c.RevealRoad(h) })
			break
		}
	}
	return items
}

func (m *mode) askRumour(at hexmap.Coord) {
	here := func(r view.Rumour) bool { return r.At == at }
	r := view.Rumour{At: at}
	p := m.Map().Place(m.Map().Hex(at))
	if p.Name != "" {
		r.Text, r.Site = p.Name, p.Site
	}
	var actions []ui.Action
	set := func(rumours ...view.Rumour) {
		m.setPlayers("a rumour", func(p *knowledge.Settings) { p.Rumours = append(slices.DeleteFunc(p.Rumours, here), rumours...) })
	}
	i := slices.IndexFunc(m.Doc.Players.Rumours, here)
	if i >= 0 {
		r = m.Doc.Players.Rumours[i]
		actions = append(actions, ui.Action{Label: "Remove", Do: func() error { set(); return nil }})
	}
	sites := []string{"None"}
	for s := hexmap.Village; s <= hexmap.BridgeSite; s++ {
		sites = append(sites, ui.Words(s.String()))
	}
	m.UI.Show(&ui.Dialog{Title: "A rumour at " + m.Map().Number(at), Cancel: "Cancel", Body: func() *ui.Node {
		return ui.Column(
			ui.Field("Text", ui.String(r.Text, ui.Set(&r.Text)).Focus()),
			ui.Field("Picture", ui.Dropdown(sites, int(r.Site), func(i int) { r.Site = hexmap.Site(i) })),
			ui.Note("The players see it above the fog, whether it is true or not."),
		)
	}, Actions: append(actions, ui.Action{Label: "Place", Do: func() error {
		r.Text = strings.TrimSpace(r.Text)
		if r.Text == "" && r.Site == hexmap.NoSite {
			return errors.New("give the rumour a text or a picture")
		}
		set(r)
		return nil
	}})})
}
