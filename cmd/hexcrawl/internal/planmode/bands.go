package planmode

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/roster"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/game"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/world"
)

// A lens says which band a draft is for. Nothing worked out under one is shown under another.
type lens struct {
	who    sim.Identity
	hidden bool // there are others, and they are left out for the players' sake
}

func (m *mode) lens() lens {
	return lens{m.Game.Picked(), m.players && m.Game.Several()}
}

// meet gives the draft the other bands, on its own copy of the map.
func (d *draft) meet(all *bands.Outset) error {
	if all.Alone() || d.hidden {
		return nil
	}
	cast, err := bands.New(d.setup)
	if err == nil {
		d.among, d.engine = all.On(cast), cast.Of(d.who)
	}
	return err
}

func (m *mode) picker() roster.Picker { return roster.Picker{Desk: m.Desk, Picked: m.sync} }

// subject names the band that is planned for.
func (m *mode) subject() string {
	if m.now.who.Band == "" {
		return "the party"
	}
	return "the band"
}

// others returns the bands that the picked one can go after.
func (m *mode) others() []game.Band {
	return slices.DeleteFunc(m.Game.Bands(), func(b game.Band) bool { return b.Band == m.now.who.Band })
}

// folded reports whether the other bands are kept out of sight, as they are until one
// has set out or the GM asks for them.
func (m *mode) folded() bool { return !m.wanted && m.now.among != nil && !m.Game.Accompanied() }

// drawBands puts the others and their plans under an overlay, and gives that the picked band's colour.
func (m *mode) drawBands(o *render.Overlay, c *course) {
	if c.draft.who.Band != "" {
		own := render.BandColour(m.Game.Describe(c.draft.who))
		for i := range o.Lines {
			o.Lines[i].Colour = own
		}
		for i := range o.Nights {
			o.Nights[i].Colour = own
		}
	}
	if m.now.among == nil || m.folded() {
		return
	}
	var lines []render.Line
	for _, t := range c.outlook.Tracks {
		colour := render.BandColour(m.Game.Describe(t.Who))
		for _, coords := range t.Lines {
			line := render.Line{Kind: render.OtherPlanLine, Colour: colour}
			for _, at := range coords {
				line.Hexes = append(line.Hexes, m.Map().Hex(at))
			}
			lines = append(lines, line)
		}
	}
	o.Lines = append(lines, o.Lines...)
	o.AddOtherBands(m.Game)
	for _, b := range m.others() {
		if !b.OnMap {
			token := render.BandToken(m.Game, b)
			token.Caption += ", " + m.picker().Whereabouts(b)
			o.Tokens = slices.Insert(o.Tokens, 0, token)
		}
	}
}

const (
	bandsWidth     = 320
	crossingsShown = 3
	roomForBoth    = 1080 // the narrowest window in which the card clears the comparison
)

// bandsCard says where the plan crosses the others', and sends the band after one of them.
func (m *mode) bandsCard(c *course, o *render.Overlay) *ui.Node {
	crowded := len(m.Game.Kept()) > 0 && m.UI.Size().X < roomForBoth && !m.ambush.on
	if m.now.among == nil || c == nil || crowded {
		return nil
	}
	if m.folded() {
		open := ui.Link("Other bands", func() { m.wanted = true }).Tip("Show the plans of those that set out later, and the odds of meeting them")
		return ui.Float(open).PadXY(12, 6).Corner(ui.End, ui.End).Key("bands")
	}
	card := ui.Float().Width(bandsWidth).Gap(4).Corner(ui.End, ui.End).Key("bands")
	if m.ambush.on {
		return card.Add(m.ambushBody(o))
	}
	all := c.outlook.Crossings
	card.Add(ui.Row(ui.Heading("Crossings").Grow().Tip("In fair weather, with nobody lost"), ui.If(len(m.others()) > 0,
		ui.Link("Go after", nil).Menu(m.pursuitMenu).Tip("Add a leg that pursues or joins another band"),
		ui.Link("Intercept", m.beginAmbush).Tip("Find the earliest place to head off another band"))).Gap(12))
	for i := range all {
		o.Highlights = append(o.Highlights, render.Highlight{Hexes: []hexmap.Hex{m.Map().Hex(all[i].At)},
			Colour: render.BandColour(m.Game.Describe(all[i].Identity)), Dashed: !all[i].Meets})
		if i < crossingsShown {
			card.Add(m.crossingRow(c, &all[i]))
		}
	}
	if len(all) > crossingsShown {
		card.Add(ui.Link(fmt.Sprint("All ", len(all)), func() { m.showCrossings(c) }).Size(12))
	}
	return card.Add(ui.If(len(all) == 0, ui.Note("This plan crosses no other band's. Go after one, or press J to plan for it.")))
}

func (m *mode) crossingRow(c *course, x *plan.Crossing) *ui.Node {
	detail := dotted(m.Map().Describe(x.At), when(x.Moment))
	if len(c.Days) > 0 && x.Day > c.Days[len(c.Days)-1].Number {
		detail = dotted(detail, "after the plan ends")
	}
	return ui.Item(roster.Dot(m.Game.Describe(x.Identity)), ui.Lines(x.Words(), detail)).Quiet().PadXY(4, 2).Gap(8).
		Tip(dotted(x.Words(), detail)).OnClick(func() { m.CenterOn(m.Map().Hex(x.At)) })
}

func (m *mode) showCrossings(c *course) {
	const perPage = 8
	all := c.outlook.Crossings
	m.UI.Show(&ui.Dialog{Title: "Crossings", Cancel: "Close", Body: func() *ui.Node {
		return ui.Paged(len(all), perPage, func(i int) *ui.Node { return m.crossingRow(c, &all[i]) }).Gap(2)
	}})
}

func when(at world.Moment) string { return fmt.Sprintf("day %d, %s", at.Day, at.Time.OfDay()) }
