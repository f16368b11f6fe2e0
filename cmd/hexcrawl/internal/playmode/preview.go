package playmode

import (
	"cmp"
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// playersWindow is the window with the players looking on. Like their screen it is
// made from their view alone, but for the controls and the sign that the GM is wanted.
func (m *mode) playersWindow() desk.View {
	v := m.Game.View()
	hint := fmt.Sprintf("Day %d, %s   ·   V goes back to the GM's view", v.Now.Day, v.PartOfDay())
	if m.tool != noTool {
		hint = toolHints[m.tool]
	}
	window := desk.View{ForPlayers: true, Map: v.Map, Overlay: render.PlayersOverlay(v), Panel: m.playersPanel(v), Hint: hint}
	m.markTool(window.Overlay)
	wanted := m.gmWanted()
	window.Bare = m.idle() // the bar lies where the scale bar does
	window.Cards = []*ui.Node{
		ui.Group(m.arrows(window.Overlay)).Key("arrows"),
		ui.Group(ui.If(!wanted, m.bar())).Key("bar"),
		ui.Group(todayCard(v)).Key("today"),
		m.viewSwitch(),
		ui.Group(m.hoverCard(v.Map)).Key("hover"),
		ui.Group(ui.If(wanted, ui.Float(ui.Label("Over to the GM  ·  V").Color(ui.Dim)).PadXY(12, 6).Corner(ui.End, ui.End))).Key("wanted"),
	}
	return window
}

func todayCard(v *view.View) *ui.Node {
	day := fmt.Sprint("Day ", v.Now.Day)
	if v.Date != "" {
		day += "  ·  " + v.Date
	}
	return ui.Float(ui.Row(
		ui.Icon(render.SkyIcon(v.Weather, v.Night), 38),
		ui.Column(
			ui.Label(day).Face(ui.Serif).Size(17),
			ui.Label(ui.Sentence(v.Weather.String())),
			ui.Label(dotted(v.PartOfDay(), moons(v.Moons))).Size(11).Color(ui.Dim),
		).Gap(1),
	).Gap(10)).PadXY(12, 8).Corner(ui.Start, ui.Start)
}

func (m *mode) playersPanel(v *view.View) *ui.Node {
	health := ui.Scroll().MaxHeight(m.UI.Size().Y / 4)
	for _, r := range v.Members {
		if !r.Mount || len(r.Signs) > 0 {
			health.Add(healthRow(r))
		}
	}
	supplies := append(supply("food", v.FoodDays), supply("water", v.WaterDays)...)
	supplies = append(supplies, coins(v.Coins)+" in the purse")
	journal := ui.Scroll().Follow().Content()
	for _, day := range v.Journal[max(len(v.Journal)-daysShown, 0):] {
		if day.Absent {
			continue
		}
		lines := ui.Each(day.Lines, func(_ int, l view.Line) *ui.Node { return m.markSought(ui.Text(l.Text), day.Day, l.Text) })
		journal.Add(ui.Column(ui.Rule(), m.dateLink(ui.Display(day.Heading), world.Moment{Day: day.Day}), lines).Gap(6).PadXY(ui.Padding, 4).Key(fmt.Sprint("day", day.Day)))
	}
	journal.Add(m.wayToLatest())
	return ui.Column(
		ui.Column(
			ui.Heading(cmp.Or(v.Party, "The party")),
			health,
			ui.Each(supplies, func(_ int, text string) *ui.Node { return ui.Note(ui.Sentence(text)) }),
		).Gap(2).PadXY(ui.Padding, 8),
		ui.Group(journal.Grow()).Key(fmt.Sprint("players' journal", m.journal.turned)),
		ui.Rule(),
		ui.Row(m.transport(), ui.Column(ui.MenuButton("Fog", m.fogMenu)).Grow()).Top().PadXY(ui.Padding, 8),
	).Gap(0)
}
