package playmode

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render/web"
	"hexcrawl/sim/game"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

const (
	publishEvery = 100 * time.Millisecond // while the token moves
	codeSide     = 200
)

// A share is the players' live page. It has no server until the GM asks for one.
type share struct {
	server  *web.Server
	open    bool   // to the local network
	hangUp  func() // in a browser, stops answering its other windows
	gateway gateway
	viewers int
	secret  web.Key // from which the bands' own addresses are made
	offered string  // the address that the dialog shows, if it is a band's

	version int // of the document, when it was last published
	now     world.Moment
	due     time.Time
	still   *game.Still // what it shows while the GM is in another mode

	code    *image.Gray
	codeFor string
}

// Present answers the Player screen button with both ways to watch.
func (m *mode) Present() {
	m.pause()
	if !m.canShow() {
		return
	}
	m.shareDialog = m.UI.Show(&ui.Dialog{Title: "Show the players", Width: 620, Cancel: "Close", Body: m.shareBody})
}

// canShow reports whether there is a view for the players, and if not says why.
func (m *mode) canShow() bool {
	err := m.Game.Sync()
	if m.Game.Engine() == nil {
		m.UI.Warn(err)
	}
	return m.Game.Engine() != nil
}

func (m *mode) openShare() {
	m.Present()
	if m.share.server == nil && m.Game.Engine() != nil {
		m.serve(web.SavedKey)
	}
}

func (m *mode) serve(key func() (web.Key, error)) {
	s := &m.share
	k, err := key()
	secret, unsaved := web.SavedSecret()
	err = cmp.Or(err, unsaved)
	if err != nil {
		m.UI.Warn(fmt.Errorf("the page will have another address next time: %w", err))
	}
	open, way := s.open, s.gateway
	m.stopSharing()
	s.server, s.secret = web.New(k), secret
	s.setGateway(way)
	s.server.SetTable(m.company.table)
	s.server.Publish(m.Game.View())
	m.publishBands()
	m.holdPage()
	if browser.Here {
		m.relay()
	} else {
		m.listen(open)
	}
}

// holdPage keeps the work of other modes off the page, so that players never watch a
// secret being drawn.
func (m *mode) holdPage() {
	s := &m.share
	s.still = nil
	s.version = -1
	if s.server != nil && !m.showing {
		s.still = m.Game.Still()
	}
}

func (m *mode) stopSharing() {
	if m.share.server != nil {
		m.share.server.Close()
	}
	if m.share.hangUp != nil {
		m.share.hangUp()
	}
	m.share, m.Notice = share{}, ""
}

// publish keeps the page up to date.
func (m *mode) publish(now time.Time) {
	s := &m.share
	if s.server == nil {
		return
	}
	n := s.server.Viewers()
	if n != s.viewers || m.Notice == "" {
		s.viewers, m.Notice = n, fmt.Sprint("Live page: ", n, " watching")
		m.UI.Redraw()
	}
	if now.Before(s.due) || s.version == m.Version() && s.now == m.Game.Now() && !s.server.Awaited() {
		return
	}
	m.stand()
	v := m.pageView()
	if v != nil {
		s.server.Publish(v)
	}
	m.publishBands()
	s.version, s.now, s.due = m.Version(), m.Game.Now(), now.Add(publishEvery)
}

// pageView returns what the page should show, or nil if there is nothing to.
func (m *mode) pageView() *view.View {
	if m.share.still != nil {
		return m.share.still.View(m.Map())
	}
	_ = m.Game.Sync() // a fault is shown in the panel
	if m.Game.Engine() == nil {
		return nil
	}
	return m.Game.View()
}

func (m *mode) shareBody() *ui.Node {
	elsewhere := m.windowControls
	if !browser.Here {
		elsewhere = m.networkControls
	}
	return ui.Column(
		ui.Heading("On this screen"),
		ui.Row(
			ui.Note("Only their map and journal show. Your keys still play the journey, and Escape comes back.").Grow(),
			ui.Button("Fill the screen", func() {
				m.shareDialog.Close()
				m.fillScreen()
			}).Icon("screen").Primary().Tip("P").Shortcut("P"),
		).Gap(16),
		ui.Rule(),
		elsewhere(),
		ui.Rule(),
		ui.Heading("Between games"),
		m.atlasControls(),
	).Gap(10)
}
