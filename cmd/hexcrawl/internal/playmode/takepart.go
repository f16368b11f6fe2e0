package playmode

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/tabletop"
	"hexcrawl/sim/world"
)

// A company is the players who take part, as the window last saw them.
type company struct {
	tabletop.Snapshot
	table   *tabletop.Table
	changed <-chan struct{}
	removal int  // the version of the history at which pins were last removed
	ownDice bool // play stops at their rolls, and asks for them
}

func newCompany(g *game.Game) company {
	t := tabletop.New(g.Pins())
	return company{Snapshot: t.All(), table: t, changed: t.Changed(), removal: -1}
}

// hearPlayers fetches what the players have done since the last frame.
func (m *mode) hearPlayers() {
	c := &m.company
	if c.Open && m.showing && !m.UI.Modal() && m.ready() {
		m.collectRolls()
	}
	m.withhold()
	select {
	case <-c.changed:
	default:
		return
	}
	c.changed = c.table.Changed()
	c.Snapshot = c.table.All()
	pins, changed := c.table.NewPins()
	if changed {
		m.Game.SetPins(pins)
		m.Touch()
	}
	m.UI.Redraw()
}

func (m *mode) withhold() {
	if m.company.table.Withhold(m.Game) {
		m.share.version = -1
		m.UI.Redraw()
	}
}

// askSince follows a step of play, before anyone is shown it. It reports whether the
// players have rolls to make.
func (m *mode) askSince(before world.Moment) bool {
	c := &m.company
	if !c.ownDice || !c.table.AskSince(m.Game, before) {
		return false
	}
	m.withhold()
	return true
}

func (m *mode) collectRolls() {
	typed, err := m.company.table.Collect(m.Game)
	if err != nil && !m.forPlayers() {
		m.UI.Warn(err)
	}
	for _, a := range typed {
		m.journal.editing = rollKey{}
		m.UI.Toast(fmt.Sprintf("%s rolled %d on %v", a.By, a.Roll.Value, a.Roll.Dice))
		m.changed()
	}
}

// stand goes before each view that is published.
func (m *mode) stand() {
	t := m.company.table
	switch {
	case !t.Open():
	case m.share.still != nil:
		t.Stand(m.share.still.Footings())
	case m.ready():
		t.Stand(m.Game.Footings())
	}
}

func (m *mode) letTakePart(on bool) {
	m.company.table.SetOpen(on)
	m.share.version = -1
}

// companyControls is the Share dialog's part on taking part.
func (m *mode) companyControls() *ui.Node {
	c := &m.company
	if m.share.server == nil {
		return nil
	}
	ownDice := ui.Checkbox("Stop for their rolls", c.ownDice, func(on bool) { c.ownDice = on }).
		Tip("Play pauses and asks for each roll of theirs, before they see what came of it")
	return ui.Column(ui.Row(
		m.takePartBox().Grow(),
		ui.If(len(c.Players)+len(c.ShutOut) > 0, ui.Link(fmt.Sprintf("Players (%d)…", len(c.Players)), m.showPlayers)),
		ui.If(len(c.Pins) > 0, ui.Link(fmt.Sprintf("Pins (%d)…", len(c.Pins)), func() { m.showPins(nil) })),
	).Gap(16), ui.If(c.Open, ownDice))
}

func (m *mode) takePartBox() *ui.Node {
	return ui.Checkbox("Let the players take part", m.company.Open, m.letTakePart).
		Tip("They can propose routes, leave pins, point, and roll when you ask")
}

func (m *mode) showPlayers() {
	c := &m.company
	m.UI.Show(&ui.Dialog{Title: "Who is taking part", Width: 520, Cancel: "Close", Body: func() *ui.Node {
		people := ui.Scroll().Gap(4).MaxHeight(m.UI.Size().Y * 0.6)
		for _, p := range c.Players {
			people.Add(personRow(p, "in", ui.Button("Shut out", func() { c.table.ShutOut(p) }).Tip("Their device can neither write nor watch")))
		}
		for _, p := range c.ShutOut {
			people.Add(personRow(p, "out", ui.Button("Let back in", func() { c.table.LetIn(p.Device) })))
		}
		return people.Add(ui.If(len(c.Players)+len(c.ShutOut) == 0, ui.Note("Nobody has joined.")))
	}})
}

func personRow(p tabletop.Player, key string, button *ui.Node) *ui.Node {
	return ui.Row(ui.Label(dotted(p.Name, p.Character)).Grow(), ui.Label(p.Device.Address).Color(ui.Dim).Size(12), button).Key(fmt.Sprint(key, p))
}

// askButton lets the GM ask for a roll, if it is a player's own and someone is there to make it.
func (m *mode) askButton(day int, e *event.Event, r dice.Roll) *ui.Node {
	c, band := &m.company, m.Game.Picked()
	players := c.Playing(band.Band, r.Who)
	asked := slices.IndexFunc(c.Asks, func(a tabletop.Ask) bool { return a.Is(band, day, r) })
	switch {
	case asked >= 0:
		return ui.Note("Asked. If you play on first, this roll stands.").Color(ui.Accent)
	case len(players) == 0 || !tabletop.Theirs(m.Game, e, r):
		return nil
	}
	return ui.Button("Ask "+whom(players)+" to roll", func() { c.table.Ask(m.Game, day, e, r) }).Icon("share")
}

func whom(players []string) string {
	if len(players) == 1 {
		return clipped(players[0], 20)
	}
	return "the players"
}

// clipped puts a player's words on one short line.
func clipped(words string, most int) string {
	letters := []rune(strings.Join(strings.Fields(words), " "))
	if len(letters) <= most {
		return string(letters)
	}
	return string(letters[:most-1]) + "…"
}
