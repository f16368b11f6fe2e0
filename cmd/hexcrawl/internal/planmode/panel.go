package planmode

import (
	"cmp"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim"
	"hexcrawl/sim/weather"
)

func (m *mode) panel(c *course) *ui.Node {
	if m.Doc.Party == nil {
		return ui.Scroll(
			ui.Section("Party", nil, ui.Title("Nobody is on this map yet"),
				ui.Text("Click the hex where the party starts. Then click where it is going, and the route, the days and the odds appear here.")),
			ui.Section("Meanwhile", nil, ui.Note("Point at a hex to see what it costs, or press R to see how far a walker gets from it."),
				m.setupLinks()))
	}
	return ui.Column(
		m.planSections(c),
		ui.Column(m.oddsCard(c), m.footer(c)).PadXY(ui.Padding, 10).Gap(10),
	).Gap(0)
}

func (m *mode) footer(c *course) *ui.Node {
	begin := "Begin journey"
	if m.Game.Begun() {
		begin = "Resume journey"
	}
	return ui.Row(
		ui.Button("Roll again", m.rollAgain).Icon("die").Tip("New dice, for the journey's forecast and for the trials"),
		ui.Button(begin, func() { m.Shell.Switch("Play") }).Primary().Icon("play").Grow().Disabled(c != nil && c.refusal != nil),
	)
}

// A tab is what the panel shows when it has no room for both.
type tab int

const (
	legsTab tab = iota
	daysTab
)

// planSections is the party, the legs and the itinerary: one above the other if
// that leaves a few days in sight, and otherwise on two tabs.
func (m *mode) planSections(c *course) *ui.Node {
	const allButLegs = 660 // the bars, the party, the odds, the headings and three days
	days := m.itinerarySection(c)
	if m.chosen != none || m.apart {
		m.tab = legsTab
	}
	if days == nil || m.UI.Size().Y >= allButLegs+legsHeight(len(m.now.legs)) {
		return ui.Scroll(m.partySection(c), m.legsSection(c), days).Key("legs")
	}
	tabs := ui.Column(ui.Segmented([]string{"Party and legs", "Itinerary · " + count(len(c.Days), "day")}, int(m.tab), func(i int) {
		m.tab, m.chosen, m.apart = tab(i), none, false
	}).Height(28).Content()).PadXY(ui.Padding, 0)
	if m.tab == daysTab {
		return ui.Group(ui.Column().Height(8), tabs, ui.Scroll(days).Key("days"))
	}
	return ui.Group(ui.Column().Height(8), tabs, ui.Scroll(m.partySection(c), m.legsSection(c)).Key("legs"))
}

func (m *mode) rollAgain() {
	m.trials++
	m.UI.Warn(m.change("roll again", func(s *sim.Setup) { s.Seed = desk.FreshSeed() }))
}

func (m *mode) partySection(c *course) *ui.Node {
	var by sim.Mode
	var pace *ui.Node
	if c != nil && c.pace.text != "" {
		by = c.pace.by
		pace = ui.Label(c.pace.text).Size(12).Color(ui.Dim).Tip(c.pace.arithmetic)
	}
	title, name := "Party", ui.Label(cmp.Or(m.Game.Setup().Party.Name, "The party")).Bold().Size(14)
	if m.Game.Several() && !m.now.hidden {
		title, name = "Band", m.picker().Node().PadXY(6, 2)
	}
	return ui.Section(title, m.setupLinks(), ui.Row(badge(by, 32), ui.Column(name,
		ui.Label(m.partyDetail()).Size(12).Color(ui.Dim).Tip(m.partyDetail()), pace).Gap(0).Grow(),
	).Gap(12), loadNote(c))
}

func (m *mode) setupLinks() *ui.Node {
	link := func(label string, p page) *ui.Node { return ui.Link(label, func() { m.editSetup(p) }) }
	return ui.Row(link("Weather", weatherPage), link("House rules", switchesPage),
		ui.If(m.Doc.Party != nil, link("Edit", partyPage).Name("Edit the party"))).Gap(12)
}

func (m *mode) partyDetail() string {
	p := m.Game.Company()
	who := []string{count(len(p.Members), "traveller")}
	n := len(p.Mounts)
	if n > 0 {
		who = append(who, count(n, "mount"))
	}
	n = len(p.Vessels)
	if n > 0 {
		who = append(who, count(n, "vessel"))
	}
	today := m.Game.Now().Day
	season := string(m.now.engine.World().Season(today))
	if m.Doc.Weather.Default == weather.AlwaysFair {
		season = "always fair"
	}
	return dotted(strings.Join(who, ", "), cmp.Or(m.now.engine.World().Almanac.When(today), season))
}
