package shell

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

func (s *shell) configureWindow() {
	// One update for each frame, or typed letters repeat when frames lag.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// A frame that is not drawn then costs nothing.
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(store.MinWidth, store.MinHeight, -1, -1)
	w, h := ebiten.Monitor().Size()
	ebiten.SetWindowSize(min(s.settings.Width, w), min(s.settings.Height, h))
	ebiten.SetWindowIcon([]image.Image{ui.Logo(16), ui.Logo(32), ui.Logo(48), ui.Logo(128)})
	s.updateTitle()
}

// fitWindow centres the new window in the work area, and shrinks it if it must.
func (s *shell) fitWindow() {
	area := ui.WorkArea()
	if area.Empty() {
		return
	}
	least := image.Pt(min(store.MinWidth, area.Dx()), min(store.MinHeight, area.Dy()))
	s.leastScale = min(float64(least.X)/store.MinWidth, float64(least.Y)/store.MinHeight)
	size := image.Pt(min(s.settings.Width, area.Dx()), min(s.settings.Height, area.Dy()))
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	ebiten.SetWindowSizeLimits(least.X, least.Y, -1, -1)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowPosition(corner.X, corner.Y)
}

// name returns what the document is called.
func (s *shell) name() string {
	file := ""
	if s.desk.Path != "" {
		file = strings.TrimSuffix(filepath.Base(s.desk.Path), filepath.Ext(s.desk.Path))
	}
	return cmp.Or(s.desk.Doc.Title, file, "Untitled")
}

func (s *shell) updateTitle() {
	title := s.name() + " – Hexcrawl"
	if s.desk.History.Dirty() {
		title = "• " + title
	}
	if title != s.title {
		s.title = title
		ebiten.SetWindowTitle(title)
	}
}

// takeOver fills the screen for a mode that asks to, and afterwards gives it back.
func (s *shell) takeOver(on bool) {
	if on == s.takenOver {
		return
	}
	s.takenOver = on
	if on {
		s.wasFull = ebiten.IsFullscreen()
		s.ui.ClearToasts()
	}
	ebiten.SetFullscreen(on || s.wasFull)
}

func (s *shell) quit() {
	kept := s.keepUnsaved()
	if kept != "" {
		s.end(kept)
		return
	}
	s.afterSaving(func() { s.end("") })
}

func (s *shell) end(kept string) {
	if !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		s.settings.Width, s.settings.Height = ebiten.WindowSize()
	}
	s.noteLast(kept)
	s.keepSettings()
	s.quitting = true
}

func (s *shell) keepSettings() { s.ui.Warn(s.settings.Save()) }
