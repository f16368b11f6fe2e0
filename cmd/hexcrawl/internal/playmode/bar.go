package playmode

import (
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/plan"
)

// roomyBar is the least width of a map whose bar spells everything out.
const roomyBar = 760

func (m *mode) mapWidth() float64 { return float64(m.Camera.Viewport.Dx()) / m.UI.Scale() }

// bar offers what a party with nothing to do can do where it is.
func (m *mode) bar() *ui.Node {
	if !m.idle() {
		return nil
	}
	c := m.choices()
	search, hunt, camp := "Search", "Forage or hunt", "Camp until dawn"
	if c.Search > 0 {
		search += ", " + game.Roughly(c.Search)
	}
	huntTip := fmt.Sprintf("Look for food and water, for %v hours", m.Doc.Rules.Forage.Hunt())
	if m.Game.Company().Supplies == nil {
		huntTip += ". " + untracked
	}
	if m.mapWidth() < roomyBar {
		hunt, camp = "Forage", "Camp"
	}
	return ui.Float(
		m.whose(),
		ui.If(!m.forPlayers(), m.barNews()),
		m.wayChoice(c),
		ui.Row(
			ui.If(m.canKeepGoing(), keyButton("A", "Keep going", m.next(m.keepGoing)).Name("Keep going").
				Tip("The same way, following any road or river, until dusk or something happens")),
			keyButton("5", search, m.next(m.search)).Name("Search").Tip("Search the hex for what is hidden").Disabled(c.Search == 0),
			keyButton("H", hunt, m.next(m.hunt)).Name("Forage or hunt").Tip(huntTip),
			keyButton("T", "Wait…", m.next(m.askWait)).Name("Wait…").Tip("Hours or days by the clock, as inside a site"),
			ui.If(!m.forPlayers(), keyButton("R", "Rest…", m.askRest).Name("Rest…").Tip("Days or weeks of downtime")),
			keyButton("0", camp, m.next(m.camp)).Name("Camp until dawn"),
		).Gap(4).Align(ui.Middle),
	).Pad(6).Border(ui.Accent).Corner(ui.Middle, ui.End)
}

func keyCap(key string) *ui.Node {
	return ui.Label(key).Size(11).Bold().PadXY(5, 1).Radius(4).Background(ui.Backdrop).Color(ui.Accent)
}

func keyButton(key, label string, click func()) *ui.Node {
	return ui.Item(keyCap(key), ui.Label(label).Face(ui.Medium)).Gap(6).PadXY(8, 6).OnClick(click).Shortcut(key)
}

// barNews says how a trip went, what the last order came to, or that the party is lost.
func (m *mode) barNews() *ui.Node {
	line := func(text string, c ui.Color) *ui.Node {
		return ui.If(text != "", ui.Text(text).Color(c).Width(min(max(m.mapWidth()-60, 300), 520)).PadXY(6, 0))
	}
	news := ui.Group(m.restSummary(), line(m.Game.Arrival(), ui.Accent))
	for _, kind := range []event.Kind{event.Discovered, event.FoundNothing, event.Foraged} {
		for _, l := range journal.Lines(m.Map(), m.Game.Happening(kind)) {
			news.Add(line(l.Text, ui.Ink))
		}
	}
	for _, text := range m.callNews(event.Discovered, event.Encounter, event.Idle) {
		news.Add(line(text, ui.Ink))
	}
	news.Add(line(m.pastNote(), ui.Dim))
	s := m.Game.State()
	if s.Lost != nil {
		news.Add(line(lostTitle(s)+": "+whereabouts(m.Map(), s), ui.Bad))
	}
	return news
}

func lostTitle(s *sim.State) string {
	if s.Lost.Knows {
		return "Lost, and they know it"
	}
	return "Hopelessly lost"
}

func whereabouts(m *hexmap.Map, s *sim.State) string {
	really, believed := m.Number(s.Position.At()), m.Number(s.Believed().At())
	if really == believed {
		return fmt.Sprintf("still at %v as they believe, but their next step may stray.", really)
	}
	return fmt.Sprintf("really at %v, they believe %v.", really, believed)
}

// wayChoice lists the ways of travelling, if there is more than one.
func (m *mode) wayChoice(c *game.Choices) *ui.Node {
	if len(c.Ways) < 2 {
		return nil
	}
	var labels []string
	for _, way := range c.Ways {
		labels = append(labels, ui.Sentence(plan.How(way)))
	}
	ways := ui.Segmented(labels, wayIndex(c), func(i int) { m.chooseWay(c.Ways[i]) })
	return ui.Row(keyCap("M"), ways.Height(26).Size(12).Width(min(110*float64(len(labels)), 480))).Gap(6).Align(ui.Middle)
}

// paceRow says who sets the pace, and offers what would be faster.
func (m *mode) paceRow() *ui.Node {
	// It changes too seldom to be worked out for each frame of a march.
	p := m.crawl.pace.get(stamp{version: m.Version()}, func() game.Pacesetter { return m.Game.Pacesetter(m.crawl.way) })
	if p.Text == "" {
		return nil
	}
	cures := ui.Each(p.Cures, func(_ int, c game.Cure) *ui.Node {
		return ui.Link(c.Label+": "+m.Map().Units().Format(c.Daily), m.do(func() { m.cure(c) }))
	})
	return ui.Column(
		ui.Note(ui.Sentence(p.Text)+".").Tip(game.PaceHolds),
		ui.If(len(p.Cures) > 0, ui.Wrap(cures).Gap(12).Size(12)),
	).Gap(2).PadXY(0, 3)
}

func (m *mode) cure(c game.Cure) {
	if m.Game.Offer().Travels {
		m.UI.Warn(m.Rewrite(func() error { return m.overrode(m.Game.ChangeWay("a change of pace", c.Way)) }))
		return
	}
	m.chooseWay(c.Way)
}
