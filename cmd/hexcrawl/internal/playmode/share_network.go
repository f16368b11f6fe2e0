package playmode

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/skip2/go-qrcode"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render/web"
)

func (m *mode) networkControls() *ui.Node {
	return ui.Group(ui.Heading("On a TV, a second monitor or phones"), m.pageControls(), m.companyControls())
}

func (m *mode) listen(open bool) {
	s, address := &m.share, web.Loopback
	if open {
		address = web.LAN
	}
	err := s.server.Listen(address)
	s.open = open
	if err == nil {
		return
	}
	m.UI.Warn(fmt.Errorf("the page cannot be shared: %w", err))
	s.open = false
	if !open || s.server.Listen(web.Loopback) != nil {
		m.stopSharing()
	}
}

func (m *mode) pageControls() *ui.Node {
	s := &m.share
	if s.server == nil {
		return ui.Row(
			ui.Note("A live page for any browser. It needs no internet, and starts on this computer alone.").Grow(),
			ui.Button("Start the page", func() { m.serve(web.SavedKey) }).Icon("share"),
		).Gap(16)
	}
	url, picker := m.address()
	return ui.Row(
		ui.Column(
			picker,
			ui.Text(url).Name("Address").Pad(8).Radius(6).Background(ui.Backdrop),
			m.networkBox(),
			m.networkPicker(),
			m.proxyControls(),
			ui.Note(s.audience()),
			ui.Label(fmt.Sprint(s.viewers, " watching")).Color(ui.Good),
			ui.Spacer(),
			ui.Row(
				ui.Button("Copy", func() {
					if m.UI.Copy(url) {
						m.UI.Toast("Copied the address")
					}
				}),
				ui.Button("New address", func() { m.serve(web.RenewKey) }).Tip("Shut out whoever has an old one"),
				ui.Button("Stop", func() {
					m.letTakePart(false)
					m.stopSharing()
				}),
			).Gap(4),
		).Grow(),
		m.qrCode(url),
	).Top().Gap(16)
}

func (m *mode) networkBox() *ui.Node {
	return ui.Checkbox("Share on the local network", m.share.open, m.listen)
}

func (m *mode) qrCode(url string) *ui.Node {
	s := &m.share
	side := int(codeSide * m.UI.Scale())
	if s.codeFor != url || s.code.Rect.Dx() != side {
		s.code, s.codeFor = drawCode(url, side), url
	}
	return ui.Picture(s.code, codeSide, codeSide).Name("QR code")
}

// drawCode gives every module the same whole number of pixels, which scans best.
func drawCode(text string, side int) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	code, err := qrcode.New(text, qrcode.Medium)
	if err == nil { // only far longer texts fail
		modules := code.Image(-max(side/len(code.Bitmap()), 1))
		margin := (side - modules.Bounds().Dx()) / 2
		draw.Draw(picture, picture.Rect.Inset(margin), modules, image.Point{}, draw.Src)
	}
	return picture
}
