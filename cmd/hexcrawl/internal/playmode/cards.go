package playmode

import (
	"hexcrawl/cmd/hexcrawl/internal/calendar"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/markdown"
	"hexcrawl/cmd/hexcrawl/internal/roster"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/knowledge"
)

func (m *mode) cards(o *render.Overlay, call *ui.Node) []*ui.Node {
	return []*ui.Node{
		ui.Group(m.tags(o), ui.If(call == nil, m.legend())).Key("tags"),
		ui.Group(m.arrows(o)).Key("arrows"),
		ui.Group(m.weatherCard()).Key("weather"),
		m.viewSwitch(),
		ui.Group(m.hoverCard(m.Map())).Key("hover"),
		ui.Group(call).Key("call"),
	}
}

func (m *mode) viewSwitch() *ui.Node {
	chosen := 0
	if m.preview {
		chosen = 1
	}
	const narrow = 560 // a map on which the long labels would cover the date
	labels, width := []string{"GM view", "Players' view"}, 206.0
	if float64(m.Camera.Viewport.Dx()) < narrow*m.UI.Scale() {
		labels, width = []string{"GM", "Players"}, 136
	}
	views := ui.Segmented(labels, chosen, func(i int) { m.setPreview(i == 1) })
	return ui.Float(views.Width(width)).Pad(0).Corner(ui.End, ui.Start).Key("views")
}

func (m *mode) weatherCard() *ui.Node {
	now, almanac := m.Game.Now(), m.Game.Engine().World().Almanac
	today, night := m.pickedView().Weather, m.pickedView().Night
	if m.pickedView().Now.Day < now.Day { // the players still wait for a roll of yesterday's
		today, night = m.weatherOn(now.Day), false
	}
	return ui.Float(ui.Row(
		ui.Icon(render.SkyIcon(today, night), 38),
		ui.Column(
			ui.Label(journal.DayName(almanac, now.Day)+"  ·  "+now.Time.OfDay()).Face(ui.Serif).Size(17).
				Name("Date").Tip("Open the calendar (Ctrl+L)").OnClick(m.do(func() { calendar.Show(m.Desk) })),
			ui.Row(ui.Label(ui.Sentence(m.skyWords(today))), m.climateNote()),
			outlook(almanac.Moons(now.Day), m.skyWords(m.weatherOn(now.Day+1))),
		).Gap(1),
	).Gap(10)).PadXY(12, 8).Corner(ui.Start, ui.Start).Name("Weather").Tip("Set the weather (W)").
		OnClick(m.do(func() { m.askWeather(now.Day) }))
}

// tags label the party's token when there is something to say of it.
func (m *mode) tags(o *render.Overlay) *ui.Node {
	s := m.Game.State()
	tag := func(p sim.Position, lines ...*ui.Node) *ui.Node {
		at := m.ToScreen(o.Locate(m.Map(), render.SpotOf(m.Map(), p)))
		size := m.Camera.Viewport.Size()
		if at.X < 0 || at.Y < 0 || at.X*m.UI.Scale() > float64(size.X) || at.Y*m.UI.Scale() > float64(size.Y) {
			return nil
		}
		return m.Tag(ui.Float(lines...).PadXY(10, 6).Gap(1).Size(12), desk.Tag{Key: "party", At: at, Radius: 20, Toward: ui.Point{Y: -1}})
	}
	if m.idle() || !m.Game.OnMap() {
		return nil // the arrows are there, and the bar says it
	}
	if s.Lost == nil {
		why := m.halt()
		if why != "" {
			return ui.Group(tag(s.Position, ui.Label(ui.Sentence(why)).Color(ui.Accent)))
		}
		return nil
	}
	believed := ui.Label("They believe: " + m.Map().Number(s.Believed().At())).Color(ui.Secret)
	lines := []*ui.Node{ui.Label(lostTitle(s)).Color(ui.Bad).Face(ui.Medium), ui.Label("Really at " + m.Map().Number(s.Position.At()))}
	apart := m.Map().Hex(s.Position.At()).Distance(m.Map().Hex(s.Believed().At()))
	if float64(apart)*m.Radius() < 130 {
		return ui.Group(tag(s.Position, append(lines, believed)...))
	}
	return ui.Group(tag(s.Position, lines...), tag(s.Believed(), believed))
}

// halt returns why the party is not moving today, if it has said.
func (m *mode) halt() (why string) {
	for _, e := range event.Until(m.Game.Day().Events, m.Game.Now().Time) {
		switch e.Kind {
		case event.Halted:
			why = journal.Cause(&e)
		case event.Moved, event.SetOut:
			why = ""
		}
	}
	return why
}

func (m *mode) legend() *ui.Node {
	key := func(label string, draw func(*ui.Painter)) *ui.Node {
		return ui.Row(ui.Canvas(14, draw).Width(24), ui.Label(label)).Gap(6)
	}
	keys := ui.Row().Gap(14)
	if float64(m.Camera.Viewport.Dx())/m.UI.Scale() < 1080 {
		keys = ui.Column().Gap(2) // clear of the scale bar
	}
	return ui.Float(keys.Add(
		key("True track", func(p *ui.Painter) {
			p.Fill(ui.Rect{Y: 5, W: 24, H: 4}, 2, render.BandColour(m.Game.Describe(m.Game.Picked())))
		}),
		ui.If(m.Game.State().TimesLost > 0, key("Believed", func(p *ui.Painter) {
			for x := 3.0; x < 24; x += 6 {
				p.Circle(ui.Point{X: x, Y: 7}, 2, ui.Secret)
			}
		})),
		ui.If(!m.Doc.Players.ShowAll, key("Unseen by players", func(p *ui.Painter) {
			p.Polygon([]ui.Point{{X: 8, Y: 7}, {X: 12}, {X: 20}, {X: 24, Y: 7}, {X: 20, Y: 14}, {X: 12, Y: 14}}, ui.Mix(ui.Dim, ui.Panel, 0.45))
		})),
	)).PadXY(12, 8).Size(12).Corner(ui.End, ui.End)
}

// hoverCard tells of the hex under the pointer, if anything is written about it.
func (m *mode) hoverCard(shown *hexmap.Map) *ui.Node {
	h := m.Hover.Hex
	p := shown.Place(h)
	if !m.Hover.OnMap || m.run.goal != 0 || m.tool != noTool || m.UI.Dragging() || m.UI.Modal() || p.Note+p.GMNote == "" {
		return nil
	}
	if !m.preview && h == m.keyHex() && (m.keyBeside() || m.tab == keyTab) {
		return nil // its key says all that
	}
	return m.Card(h,
		ui.Label(shown.Describe(shown.Coord(h))).Bold(),
		ui.If(p.Note != "", markdown.Typesetter{}.Blocks(m.parsed.of(p.Note))),
		ui.If(p.GMNote != "", markdown.Typesetter{}.Blocks(m.parsed.of(p.GMNote)).Color(ui.Secret)),
	).Width(280).Gap(4).Size(12)
}

// callCard is what play has stopped for: a fatal roll, an encounter, or the next order.
func (m *mode) callCard() *ui.Node {
	if m.run.goal != 0 {
		return nil
	}
	fatal := m.Game.Fatalities()
	if len(fatal) > 0 {
		return m.fatalCard(fatal)
	}
	met := m.Game.Happening(event.Encounter)
	if m.meeting() {
		return m.encounterCard(&met[len(met)-1])
	}
	contacts := m.contacts()
	if len(contacts) > 0 {
		return m.contactCard(contacts)
	}
	s, summary := m.Game.State(), m.restSummary()
	switch {
	case m.Game.Idle():
		return m.bar()
	case m.Game.Over():
		return ui.Float(m.whose(), ui.Text(journal.Summary(m.Map(), *s)).Size(14), ui.If(s.Outcome != sim.Perished, ui.Note("To go on, click a hex for new orders."))).
			Border(ui.Accent).Width(420).Corner(ui.Middle, ui.End)
	case summary != nil:
		return ui.Float(summary, ui.Button("Go on", m.toggle).Primary().Align(ui.End)).Border(ui.Accent).Corner(ui.Middle, ui.End)
	}
	return m.bandCard()
}

func (m *mode) lineOf(e event.Event) journal.Line {
	if e.Kind == event.Died {
		// The day's line has the rounds of harm that led to it.
		for _, l := range journal.Lines(m.Map(), m.Game.DaysOf(m.Game.PendingBand())[m.Game.Now().Day-1].Events) {
			if l.Kind == e.Kind && l.Time == e.Time && l.Events[0].Who == e.Who {
				return l
			}
		}
	}
	lines := journal.Lines(m.Map(), []event.Event{e})
	if len(lines) > 0 {
		return lines[0]
	}
	return journal.Line{}
}

func (m *mode) fatalCard(fatal []event.Event) *ui.Node {
	b := m.Game.Describe(m.Game.PendingBand())
	return ui.Float(
		ui.If(m.Game.Several(), ui.Row(roster.Dot(b), ui.Link(b.Name, func() { m.picker().Pick(b.Identity) }).Bold()).Gap(6)),
		ui.Heading("The players have not seen this").Color(ui.Bad),
		ui.Scroll(ui.Each(fatal, func(_ int, e event.Event) *ui.Node {
			line := m.lineOf(e)
			return ui.Row(
				ui.Column(ui.Text(line.Text).Size(14), ui.Each(line.Explain(m.Map()), func(_ int, row string) *ui.Node { return ui.Note(row) })).Gap(1).Grow(),
				ui.Button("Veto", func() {
					m.UI.Warn(m.Game.Veto(e))
					m.changed()
				}).Primary().Tip("It does not happen: a failed roll counts as a narrow pass"),
			).PadXY(0, 4)
		})).MaxHeight(m.UI.Size().Y/3),
		ui.Row(
			ui.Button("Undo to dawn", func() { m.backTo(m.Game.Now().Day) }), ui.Spacer(),
			ui.Button("Let it stand", func() {
				m.Game.LetStand()
				m.changed()
			}),
		),
	).Border(ui.Bad).Width(480).Corner(ui.Middle, ui.End)
}

func (m *mode) remark(text string, secret bool) {
	m.setPlayers("a journal line", func(p *knowledge.Settings) {
		p.Remarks = append(p.Remarks, knowledge.Remark{Moment: m.Game.Now(), Band: m.Game.Picked().Band, Text: text, Secret: secret})
	})
}

func (m *mode) setPlayers(name string, change func(*knowledge.Settings)) {
	m.Game.SetPlayers(name, change)
	m.changed()
}
