package editmode

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

// An inspector shows and edits all that is known of one hex.
type inspector struct {
	*mode
	at   hexmap.Hex
	open bool
	name focus

	awaited func() // is done for the next hex that is shown
}

func (in *inspector) hex() (hexmap.Hex, bool) { return in.at, in.open && in.Map().Has(in.at) }

func (in *inspector) show(h hexmap.Hex) {
	in.at, in.open, in.page, in.search.query = h, true, hexPage, ""
	if in.awaited != nil {
		in.awaited()
		in.awaited = nil
	}
}

func (in *inspector) rename() {
	h, ok := in.hex()
	if ok {
		in.show(h)
		in.name.ask()
	}
}

// setter returns a callback that changes one field of the place at h.
func setter[T any](m *mode, h hexmap.Hex, step string, field func(*hexmap.Place) *T) func(T) {
	return func(value T) {
		place := m.Map().Place(h)
		*field(&place) = value
		var typing string
		_, text := any(value).(string)
		if text {
			typing = step + " at " + m.Map().NumberOf(h)
		}
		m.amend(step, typing, func(c *edit.Change) { c.SetPlace(h, place) })
	}
}

func (in *inspector) view() *ui.Node {
	h, ok := in.hex()
	if !ok {
		return in.gazetteer()
	}
	return in.form(h).Listed()
}

func (in *inspector) form(h hexmap.Hex) *ui.Node {
	m, p := in.Map(), in.Map().Place(h)
	setName := setter(in.mode, h, "name a hex", func(p *hexmap.Place) *string { return &p.Name })
	paint := func(t hexmap.Terrain) { in.do("paint", func(c *edit.Change) { c.Paint(edit.Brush{Terrain: t}, h) }) }
	return ui.Column(ui.Scroll(
		in.header(h),
		ui.Column(
			ui.Field("Name", in.name.on(ui.String(p.Name, func(s string) { setName(strings.TrimSpace(s)) }).Live())),
			ui.Field("Terrain", in.terrainChoice(m.Legend().Terrains(), m.Terrain(h), paint)),
			ui.Field("Site", ui.Choice(append([]hexmap.Site{hexmap.NoSite}, hexmap.Sites.Values()...), p.Site,
				setter(in.mode, h, "change a site", func(p *hexmap.Place) *hexmap.Site { return &p.Site })).Name("Hex site")),
			ui.If(p.Site != hexmap.NoSite || p.Icon != "", ui.Field("Icon", in.iconChoice(h))),
			ui.If(m.Cell(h).HasRiver() || m.Water(h) || p.Hazard != hexmap.NoHazard,
				ui.Field("Hazard", ui.Choice(append([]hexmap.Hazard{hexmap.NoHazard}, hexmap.Hazards.Values()...), p.Hazard,
					setter(in.mode, h, "change a hazard", func(p *hexmap.Place) *hexmap.Hazard { return &p.Hazard })))),
			in.flags(h),
			ui.If(p.Secret, findField("Find of the place", p.Find,
				setter(in.mode, h, "change a find", func(p *hexmap.Place) *int { return &p.Find }))),
		).Gap(6).PadXY(ui.Padding, 10),
		ui.Rule(), in.notes(h), in.surroundings(h), in.ownMap(h),
	).Key(m.NumberOf(h))).Grow()
}

func (in *inspector) header(h hexmap.Hex) *ui.Node {
	m, t := in.Map(), in.Map().Terrain(h)
	return ui.Column(ui.Row(
		in.swatch(m.Legend(), t, 26),
		ui.Column(
			ui.Title("Hex "+m.NumberOf(h)),
			aside(in.terrainFacts(t)),
		).Gap(0).Grow(),
		ui.IconButton("close", "Close the inspector", func() { in.open = false }).Quiet().Content(),
	).Gap(10).PadXY(ui.Padding, 8), ui.Rule()).Gap(0)
}

func (in *inspector) flags(h hexmap.Hex) *ui.Node {
	place := in.Map().Place(h)
	flag := func(label, tip string, field func(*hexmap.Place) *bool) *ui.Node {
		return ui.Checkbox(label, *field(&place), setter(in.mode, h, "change a flag", field)).Tip(tip)
	}
	return ui.Grid(3,
		flag("Secret", "Players know nothing of the name, site, note or hazard", func(p *hexmap.Place) *bool { return &p.Secret }).
			Color(ui.Secret).Name("Secret hex"),
		flag("Landmark", "Seen from afar, it helps a party keep its way", func(p *hexmap.Place) *bool { return &p.Landmark }),
		flag("Featureless", "With no landmarks, it is easier to get lost here", func(p *hexmap.Place) *bool { return &p.Featureless }),
		flag("Mud", "Always muddy, whatever the weather", func(p *hexmap.Place) *bool { return &p.Mud }),
		flag("Bridge", "The river here costs nothing to cross", func(p *hexmap.Place) *bool { return &p.Bridge }),
		flag("Safe", "No encounters are checked for here", func(p *hexmap.Place) *bool { return &p.Safe }),
	).Gap(2).PadXY(0, 2)
}

func findField(name string, find int, set func(int)) *ui.Node {
	const tip = "A search finds it on this or more: d20 + Wisdom bonus + perception. With 0, only you can reveal it"
	return ui.Field("Find", ui.Int(find, 0, hexmap.MaxFind, set).Name(name).Tip(tip))
}

var secretPaper = ui.Mix(ui.Backdrop, ui.Color{R: 0x5b, G: 0x3f, B: 0xa0, A: 0xff}, 0.2)

func (in *inspector) notes(h hexmap.Hex) *ui.Node {
	p, lines, seen := in.Map().Place(h), 3, "Shown once found"
	if in.UI.Size().Y < 800 {
		lines = 2
	}
	if p.Secret {
		seen = "Hidden while secret"
	}
	return ui.Column(
		ui.Row(ui.Heading("Public note").Icon("eye").Grow(), aside(seen)),
		ui.Editor(p.Note, lines, setter(in.mode, h, "write a note", func(p *hexmap.Place) *string { return &p.Note })).Name("Public note"),
		ui.Row(ui.Heading("GM-only note").Icon("lock").Color(ui.Secret).Grow(), aside("Never shown to players")).PadXY(0, 2),
		ui.Editor(p.GMNote, lines, setter(in.mode, h, "write a GM note", func(p *hexmap.Place) *string { return &p.GMNote })).
			Background(secretPaper).Border(ui.Fade(ui.Secret, 0.5)).Name("GM note"),
	).Gap(6).PadXY(ui.Padding, 10)
}

// surroundings lists the roads, barriers, river and regions that touch a hex.
func (in *inspector) surroundings(h hexmap.Hex) *ui.Node {
	m := in.Map()
	var chips []*ui.Node
	var reveal, find *ui.Node
	chip := func(label string, remove func(*edit.Change)) *ui.Node {
		chips = append(chips, ui.Chip(ui.Words(label), func() { in.do("remove from a hex", remove) }).Size(12))
		return chips[len(chips)-1]
	}
	for s := range hexmap.Sides {
		e, way := h.Edge(s), " "+compass[m.Bearing(s)]
		r := m.Road(e)
		if r != hexmap.NoRoad {
			chip(r.String()+way, func(c *edit.Change) { c.SetRoad(e, hexmap.NoRoad) })
		}
		r = m.SecretRoad(e)
		if r != hexmap.NoRoad {
			chip("secret "+r.String()+way, func(c *edit.Change) { c.SetSecretRoad(e, hexmap.NoRoad) }).Color(ui.Secret)
			reveal = ui.Link("Reveal the road", func() { in.do("reveal a road", func(c *edit.Change) { c.RevealRoad(h) }) })
			find = findField("Find of the road", m.RoadFind(e), func(n int) {
				in.do("change a find", func(c *edit.Change) { c.SetFindFrom(h, n) })
			})
		}
		b := m.Barrier(e)
		if b.Kind != hexmap.NoBarrier {
			chip(barrierName(b)+way, func(c *edit.Change) { c.SetBarrier(e, hexmap.Barrier{}) })
		}
	}
	i, ok := edit.RiverAt(m, h)
	if ok {
		chips = append(chips, ui.Chip(cmp.Or(m.Rivers()[i].Name, "River"), nil).Size(12).Color(ui.Water))
	}
	for _, r := range m.Regions() {
		if slices.Contains(r.Hexes, h) {
			chips = append(chips, ui.Chip(r.Name, nil).Size(12))
		}
	}
	return ui.If(len(chips) > 0, ui.Rule(), ui.Column(
		ui.Row(ui.Heading("Also here").Grow(), reveal), ui.Wrap(chips...), find,
	).PadXY(ui.Padding, 10))
}

var compass = [...]string{"", "N", "NE", "E", "SE", "S", "SW", "W", "NW"}

func barrierName(b hexmap.Barrier) string {
	if b.Impassable {
		return "impassable " + b.Kind.String()
	}
	return b.Kind.String()
}
