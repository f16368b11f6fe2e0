package playmode

import (
	"errors"
	"math"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/roster"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// bandState is what Play keeps for a game of several bands.
type bandState struct {
	inHand  sim.Identity  // that the rest of the mode's state is about
	putBy   *sim.Identity // the GM's pick, while the players look on
	dealt   world.Moment  // whose contacts have been put away
	overlay *render.Overlay
}

func (m *mode) picker() roster.Picker {
	return roster.Picker{Desk: m.Desk, Picked: func() {
		m.pause()
		m.notePick()
		m.centre()
	}}
}

// notePick follows a change of the picked band, whoever made it. While the players look
// on, that is the band which they are shown, or the controls would tell of another.
func (m *mode) notePick() {
	b := &m.bands
	switch {
	case m.forPlayers():
		if b.putBy == nil {
			b.putBy = new(m.Game.Picked())
		}
		m.Game.Pick(m.Game.Shown())
	case b.putBy != nil:
		if m.gmWanted() {
			m.Game.Attend()
		} else {
			m.Game.Pick(*b.putBy)
		}
		b.putBy = nil
	}
	if b.dealt != m.Game.Now() {
		b.dealt = world.Moment{}
	}
	if b.inHand == m.Game.Picked() {
		return
	}
	b.inHand = m.Game.Picked()
	m.crawl = crawl{dealtWith: m.crawl.dealtWith, members: m.crawl.members}
	m.journal.editing, m.journal.opened, m.journal.earlier = rollKey{}, lineKey{}, 0
	m.journal.turned++
	m.follow()
}

// attend brings the GM to the band that play has stopped for.
func (m *mode) attend() {
	if m.forPlayers() {
		return
	}
	m.Game.Attend()
	if m.Game.Picked() != m.bands.inHand {
		m.notePick()
		m.centre()
	}
}

// gmWanted reports whether play has stopped for something that the players' view does not show.
func (m *mode) gmWanted() bool {
	if m.run.goal != 0 {
		return false
	}
	ours := func(who sim.Identity) bool { return m.Game.Describe(who).Ours }
	elsewhere := func(c game.Call) bool {
		return ours(c.Band) && c.Band.Band != m.Game.Shown().Band && !m.dealtWith(c.Band)
	}
	return m.Game.Pending() != nil || m.meeting() || m.unheard() || slices.ContainsFunc(m.Game.Calls(), elsewhere)
}

// pickedView is what the picked band knows, for its weather and its beliefs.
func (m *mode) pickedView() *view.View { return m.Game.ViewOf(m.Game.Picked()) }

// bandHeading is the picker, with what the band is about and whether the players see it.
func (m *mode) bandHeading() *ui.Node {
	b, shown := m.Game.Describe(m.Game.Picked()), m.Game.Describe(m.Game.Shown())
	about := "Strangers"
	switch {
	case b.Band == shown.Band && !m.Game.Accompanied():
		about = ""
	case b.Band == shown.Band:
		about = "The players see this band"
	case b.Ours:
		about = "The players see " + names.InSentence(shown.Name)
	}
	quarry := m.Game.Quarry(b.Identity)
	show := ui.Link("Show this one", m.do(func() {
		m.UI.Warn(m.Game.Show(b.Identity))
		m.changed()
	})).Tip("The page and the players' screen will show what this band knows")
	return ui.Column(
		m.picker().Node(),
		ui.If(about != "", ui.Row(ui.Label(about).Color(ui.Dim).Grow(), ui.If(b.Ours && b.Band != shown.Band, show)).Size(12).Height(20)),
		ui.If(quarry != "", ui.Label("They are going after "+names.InSentence(quarry)).Size(12).Color(ui.Accent)),
	).Gap(2)
}

// bandOrders lists the orders that concern other bands.
func (m *mode) bandOrders() []ui.MenuItem {
	items := []ui.MenuItem{{Label: "Split or regroup…", Keys: "X", Opens: true, Do: func() { m.askSplit("") }}}
	others := m.otherBands()
	if len(others) > 0 {
		items = append(items,
			ui.MenuItem{Label: "Go and join…", Opens: true, Do: func() { m.askJoin(others[0].Identity) }},
			ui.MenuItem{Label: "Pursue…", Opens: true, Do: func() { m.askPursuit(m.likelyFoe()) }},
			ui.MenuItem{Label: "Flee…", Opens: true, Do: func() { m.askFlight(m.likelyFoe()) }},
		)
	}
	if m.Game.AnyQuiet() {
		items = append(items, ui.MenuItem{Label: "Stop again when strangers meet", Do: m.do(func() {
			m.Game.StopForAll()
			m.changed()
		})})
	}
	return append(items, m.picker().AddItem(), ui.MenuItem{})
}

// otherBands returns the living ones on the map: those of the picked band's side first, and then the nearest.
func (m *mode) otherBands() []game.Band {
	own := m.Game.Describe(m.Game.Picked())
	all := slices.DeleteFunc(m.Game.Bands(), func(b game.Band) bool {
		return !b.OnMap || b.Band == own.Band || m.Game.StateOf(b.Identity).Party.Perished()
	})
	rank := func(b game.Band) int {
		apart := m.hexOf(own.Identity).Distance(m.hexOf(b.Identity))
		if !m.allied(b) {
			return apart + m.Map().Columns + m.Map().Rows
		}
		return apart
	}
	slices.SortStableFunc(all, func(a, b game.Band) int { return rank(a) - rank(b) })
	return all
}

func (m *mode) allied(b game.Band) bool {
	own := m.Game.Describe(m.Game.Picked())
	return b.Listed() == own.Listed() || b.Ours && own.Ours || b.Side != "" && b.Side == own.Side
}

// likelyFoe returns the nearest stranger, or failing that the nearest friend.
func (m *mode) likelyFoe() sim.Identity {
	all := m.otherBands()
	return all[max(slices.IndexFunc(all, func(b game.Band) bool { return !m.allied(b) }), 0)].Identity
}

func (m *mode) hexOf(who sim.Identity) hexmap.Hex {
	return m.Map().Hex(m.Game.StateOf(who).Position.At())
}

// hexBandMenu is what a hex's menu offers for the bands in it.
func (m *mode) hexBandMenu(h hexmap.Hex) (items []ui.MenuItem) {
	const most = 3
	if !m.Game.Several() {
		return nil
	}
	here := slices.DeleteFunc(m.otherBands(), func(b game.Band) bool { return m.hexOf(b.Identity) != h })
	for _, b := range here[:min(len(here), most)] {
		items = append(items, ui.MenuItem{Label: "Pick " + b.Name, Do: func() { m.picker().Pick(b.Identity) }})
		if m.allied(b) {
			items = append(items, ui.MenuItem{Label: "Go and join " + b.Name + "…", Do: func() { m.askJoin(b.Identity) }})
			continue
		}
		items = append(items,
			ui.MenuItem{Label: "Pursue " + b.Name + "…", Do: func() { m.askPursuit(b.Identity) }},
			ui.MenuItem{Label: "Flee from " + b.Name + "…", Do: func() { m.askFlight(b.Identity) }},
		)
	}
	return append(items, ui.MenuItem{Label: "Add a band here…", Do: func() { m.picker().Add(m.Map().Coord(h)) }}, ui.MenuItem{})
}

// bandUnder returns the band, other than the picked one, whose token is under the pointer.
func (m *mode) bandUnder(p desk.Pointer) (who sim.Identity, found bool) {
	o := m.bands.overlay
	if m.forPlayers() || o == nil || !m.Game.Several() {
		return who, false
	}
	nearest := max(0.5*m.Radius(), 14)
	for _, t := range o.Tokens {
		if t.Caption == "" && t.Kind != render.PartyToken || p.Hex.Distance(t.At.From) > 3 {
			continue
		}
		spot := o.Locate(m.Map(), t.At)
		at := m.ToScreen(hexmap.Point{X: spot.X + t.Aside.X, Y: spot.Y + t.Aside.Y})
		apart := math.Hypot(at.X-p.X, at.Y-p.Y)
		if apart < nearest {
			nearest, who, found = apart, sim.Identity{Band: t.Band}, true
		}
	}
	all := m.Game.Bands()
	i := slices.IndexFunc(all, func(b game.Band) bool { return b.Band == who.Band })
	if !found || i < 0 || who.Band == m.Game.Picked().Band {
		return who, false
	}
	return all[i].Identity, true
}

// Rewrite is the desk's, but tells the players nothing of other bands.
func (m *mode) Rewrite(do func() error) error {
	if m.amongStrangers() {
		return errors.New("they have joined strangers, and only the GM can give those orders")
	}
	if m.forPlayers() {
		return m.RewriteAlone(do)
	}
	return m.Desk.Rewrite(do)
}

// amongStrangers reports whether the players look on at a band that has left their side.
func (m *mode) amongStrangers() bool {
	return m.forPlayers() && m.Game.Several() && !m.Game.Describe(m.Game.Picked()).Ours
}
