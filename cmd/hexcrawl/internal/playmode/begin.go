package playmode

import (
	"hexcrawl/cmd/hexcrawl/internal/packs"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
)

// noParty is the panel of a map on which no game has begun.
func (m *mode) noParty() *ui.Node {
	home := *m.crawl.home.get(stamp{version: m.Version()}, m.Game.Home)
	return ui.Scroll(ui.Section("Play", nil,
		ui.Text("This map has no party yet. Name them if you like, and click the hex where they start."),
		ui.Field("Names", ui.String(m.crawl.members, ui.Set(&m.crawl.members)).Placeholder("Ash, Bo, Cora").Name("Names").Live()),
		ui.Field("Rules", packs.Chooser(m.Desk)),
		ui.Button("Start at "+m.Map().Describe(home), func() { m.startAt(home) }).Primary().Icon("play"),
		ui.Note("They begin on foot. Speeds, mounts and supplies can be set in Plan at any time."),
	))
}

func (m *mode) startAt(at hexmap.Coord) {
	m.UI.Warn(m.Game.StartAt("place the party", at, m.crawl.members))
	m.framed = false
}
