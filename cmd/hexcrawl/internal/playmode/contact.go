package playmode

import (
	"cmp"
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/roster"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/knowledge"
)

// contacts returns the sightings and meetings that are yet to be put away.
func (m *mode) contacts() []game.Contact {
	if m.bands.dealt == m.Game.Now() {
		return nil
	}
	return m.Game.OpenContacts()
}

// toTell reports whether the GM has a say in what the players hear of a contact.
func (m *mode) toTell(c game.Contact) bool {
	return m.Game.Describe(c.Band).Ours && !m.Game.Describe(c.Other).Ours
}

// unheard reports whether the players wait for the GM's word on a contact.
func (m *mode) unheard() bool {
	return slices.ContainsFunc(m.Game.OpenContacts(), func(c game.Contact) bool { return m.toTell(c) && !c.Told })
}

// contactCard says who has sighted or met whom, and offers what may come of it.
func (m *mode) contactCard(all []game.Contact) *ui.Node {
	const most = 20
	rows := ui.Each(all[:min(len(all), most)], func(i int, c game.Contact) *ui.Node {
		onward := ui.If(i == 0, ui.Button("Go on", m.leaveContacts).Primary())
		return ui.Column(ui.If(i > 0, ui.Rule()), m.contactRows(c), ui.Row(m.contactActions(c).Grow(), onward)).Gap(6).Key(fmt.Sprint(i))
	})
	return ui.Float(
		ui.Scroll(rows).Gap(8).PadXY(10, 0).MaxHeight(m.UI.Size().Y/3), // the scrollbar lies in the margin
		m.otherCalls(),
	).PadXY(2, 10).Border(ui.Secret).Width(460).Corner(ui.Middle, ui.End)
}

func (m *mode) contactRows(c game.Contact) *ui.Node {
	own, other := m.Game.Describe(c.Band), m.Game.Describe(c.Other)
	title, verb, where := "Meeting", "meets", "at "+m.Map().Describe(c.Event.At)
	if c.Event.Kind == event.Sighted {
		title, verb, where = "Sighting", "sights", "near "+m.Map().Describe(*cmp.Or(c.Event.To, &c.Event.At))
	}
	name := func(b game.Band) *ui.Node {
		return ui.Row(roster.Dot(b), ui.Label(b.Name).Bold()).Gap(5).Tip("Pick this band").OnClick(func() { m.picker().Pick(b.Identity) })
	}
	said, hears := -1, "The players are yet to hear"
	if c.Told {
		said, hears = int(c.Say), "The players get"
	}
	hear := ui.Segmented([]string{knowledge.AMarker: "A marker", knowledge.ItsName: "Its name", knowledge.Nothing: "Nothing"}, said, func(i int) {
		m.Game.Tell(c, knowledge.Say(i))
		m.changed()
	})
	return ui.Group(
		ui.Row(
			ui.Heading(title).Color(ui.Secret).Grow(),
			ui.Label(fmt.Sprintf("Day %d, %s, %s", m.Game.Now().Day, c.Event.Time.OfDay(), where)).Color(ui.Dim).Size(12)),
		ui.Wrap(name(own), ui.Label(verb), name(other)).Size(14),
		ui.If(!own.Ours && !other.Ours, m.quietRow(c)),
		ui.If(m.toTell(c), ui.Row(
			ui.Label(hears).Color(ui.Dim).Tip("If you go on without choosing, they get a marker"),
			hear.Primary().Height(28).Size(12).Grow())),
	)
}

// quietRow offers to play on, and not to stop for such strangers again.
func (m *mode) quietRow(c game.Contact) *ui.Node {
	link := func(label string, quiet func()) *ui.Node {
		return ui.Link(label, func() {
			quiet()
			m.changed()
			m.leaveContacts()
		}).Tip("Their journals and lanes still have it. Orders can bring the stops back")
	}
	return ui.Row(
		ui.Label("Stop asking about").Color(ui.Dim),
		link("These two", func() { m.Game.QuietPair(c) }),
		link("Strangers among themselves", m.Game.QuietStrangers),
	).Gap(12).Size(12)
}

func (m *mode) contactActions(c game.Contact) *ui.Node {
	action := func(label, tip string, ask func()) *ui.Node {
		return ui.Button(label, func() {
			m.Game.Pick(c.Band)
			m.notePick()
			ask()
		}).Tip(m.Game.Describe(c.Band).Name+": "+tip).PadXY(9, 0)
	}
	met := c.Event.Kind == event.MetBand
	return ui.Wrap(
		ui.If(met, action("Join", "become part of the other band", func() { m.UI.Warn(m.joinNow(c)) })),
		ui.If(met, action("Regroup…", "move some from one band to the other", func() { m.askRegroup(c.Other) })),
		ui.If(!met, action("Pursue…", "go after them", func() { m.askPursuit(c.Other) })),
		action("Flee…", "get away from them", func() { m.askFlight(c.Other) }),
		action("Delay…", "lose some hours, as to a parley", func() { m.askDelayOf(c) }),
		ui.If(met, action("Fight…", "enter the result", func() { m.askFight("") })),
	).Gap(4)
}

// joinNow has the lesser band join the greater: strangers the players, and any the party.
func (m *mode) joinNow(c game.Contact) error {
	from, to := c.Other, c.Band
	if from.Band == "" || to.Parted && !from.Parted && !m.toTell(c) {
		from, to = to, from
	}
	return m.Rewrite(func() error { return m.overrode(m.Game.Join(from, to)) })
}

// askDelayOf holds up both bands of a meeting, and one that has only sighted another.
func (m *mode) askDelayOf(c game.Contact) {
	if c.Event.Kind != event.MetBand {
		m.askDelay()
		return
	}
	hours := unit.One
	m.UI.Form("Lose some hours", "Lose them", func() *ui.Node {
		return ui.Column(ui.Field("Hours", ui.Number(hours, 0.01, 240, ui.Set(&hours)).Focus()), ui.Note("Both bands lose them."))
	}, func() error {
		return m.Rewrite(func() error { return m.overrode(m.Game.DelayBoth(c, hours)) })
	})
}

// settleContacts gives the players a marker for whatever the GM has said nothing of.
func (m *mode) settleContacts() {
	for _, c := range m.contacts() {
		if m.toTell(c) && !c.Told {
			m.Game.Tell(c, knowledge.AMarker)
			m.changed()
		}
	}
	m.bands.dealt = m.Game.Now()
}

// leaveContacts plays on, unless the players may want to give their band an order first.
func (m *mode) leaveContacts() {
	theirs := slices.ContainsFunc(m.contacts(), func(c game.Contact) bool { return m.Game.Describe(c.Band).Ours })
	m.settleContacts()
	if !m.Game.Idle() || !theirs {
		m.toggle()
	}
}

// whose heads a card with the picked band's name, and leads to others that want the GM.
func (m *mode) whose() *ui.Node {
	if m.forPlayers() || !m.Game.Several() {
		return nil
	}
	b := m.Game.Describe(m.Game.Picked())
	return ui.Row(roster.Dot(b), ui.Label(b.Name).Bold(), m.otherCalls()).Gap(6).PadXY(4, 0).Align(ui.Start)
}

func (m *mode) otherCalls() *ui.Node {
	const most = 2
	calls := slices.DeleteFunc(m.Game.Calls(), func(c game.Call) bool {
		return c.Band.Band == m.Game.Picked().Band || m.dealtWith(c.Band)
	})
	return ui.Each(calls[:min(len(calls), most)], func(_ int, c game.Call) *ui.Node {
		return ui.Link("Also stopped: "+m.Game.Describe(c.Band).Name, func() { m.picker().Pick(c.Band) }).Size(12).PadXY(6, 0)
	})
}

// callNews returns the sentences for what the picked band has stopped play for.
func (m *mode) callNews(skip ...event.Kind) (news []string) {
	if m.forPlayers() || !m.Game.Several() {
		return nil
	}
	for _, c := range m.Game.Calls() {
		if c.Band.Band != m.Game.Picked().Band {
			continue
		}
		for _, l := range journal.Lines(m.Map(), c.Events) {
			if !slices.Contains(skip, l.Kind) && l.Text != "" {
				news = append(news, l.Text)
			}
		}
	}
	return news
}

// bandCard is for a stop that has no card of its own, and for a band that cannot be ordered.
func (m *mode) bandCard() *ui.Node {
	if !m.Game.Several() {
		return nil
	}
	news := m.callNews(event.Encounter)
	s := m.Game.State()
	switch {
	case !m.Game.OnMap():
		b, _ := m.Game.Listing(m.Game.Picked())
		news = []string{fmt.Sprintf("They are not on the map until day %d, at %s. Plan can give them legs.", max(b.FirstDay, 1), m.Map().Describe(b.Start))}
	case s.Party.Perished():
		news = []string{"All of them are dead. What they alone knew, nobody will learn from them."}
	case len(news) == 0 && !slices.ContainsFunc(m.Game.Calls(), func(c game.Call) bool { return !m.dealtWith(c.Band) }):
		return nil
	}
	lines := ui.Each(news, func(_ int, line string) *ui.Node { return ui.Text(line).PadXY(4, 0) })
	return ui.Float(m.whose(), lines, ui.Button("Go on", m.toggle).Primary().Align(ui.End)).Border(ui.Accent).Width(420).Corner(ui.Middle, ui.End)
}

// dealtWith reports whether a band's encounter at the playhead has been put away.
func (m *mode) dealtWith(who sim.Identity) bool {
	return m.crawl.dealtWith[who.Band].now == m.Game.Now()
}

// pastNote says what an order would do to the other bands, if they have gone on from here.
func (m *mode) pastNote() string {
	if m.forPlayers() || !m.Game.ReplaysOthers() {
		return ""
	}
	return "This is the past. An order here plays the other bands again, with the orders that they had."
}
