package playmode

import (
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render/web"
)

// relay serves the page to this browser's other windows, since a tab has no network to listen on.
func (m *mode) relay() {
	server := m.share.server
	stop, err := browser.Relay(server, func() {
		m.Post(func() {
			if m.share.server == server {
				m.stopSharing()
				m.UI.Toast("Another tab has taken the player screen")
			}
		})
	})
	if err != nil {
		m.UI.Warn(fmt.Errorf("a second window cannot be opened: %w", err))
		m.stopSharing()
		return
	}
	m.share.hangUp = stop
}

func (m *mode) openWindow() {
	if m.share.server == nil {
		m.serve(web.SavedKey)
	}
	if m.share.server != nil {
		browser.OpenRelayed(m.share.server.Path())
	}
}

func (m *mode) windowControls() *ui.Node {
	s := &m.share
	return ui.Group(
		ui.Heading("On a TV or a second monitor"),
		ui.Row(
			ui.Note("A window with only what the players know. Drag it to the TV, or cast it. It follows this tab.").Grow(),
			ui.Button("Open a second window", m.openWindow).Icon("share"),
		).Gap(16),
		ui.If(s.server != nil, ui.Row(ui.Label(fmt.Sprint(s.viewers, " watching")).Color(ui.Good).Grow(), ui.Button("Stop", m.stopSharing))),
		ui.Note("Sharing to phones, and letting the players take part, need the desktop's Hexcrawl: a tab cannot be reached from other devices."),
	)
}
