package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim/scenario"
)

// reopen opens the document that was open last, or says why the sample shows in its
// place. Kept holds its autosave, if it has no file and that is still there.
func (s *shell) reopen(kept []store.Recovery) {
	last := s.settings.Last
	err := s.openLast(last, kept)
	if err == nil {
		s.restoreView(last)
		return
	}
	s.settings.Last = store.Last{}
	s.keepSettings()
	s.ui.Fail("Your last game cannot be reopened, so this is the sample", err)
}

func (s *shell) openLast(last store.Last, kept []store.Recovery) (err error) {
	defer desk.Survive(func(cause error) { err = cause })
	if len(kept) > 0 {
		s.settings.Last = store.Last{}
		s.keepSettings()
		return s.recover(kept[0], kept[0].Overtaken())
	}
	path := cmp.Or(last.Path, last.Kept)
	_, err = os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is no longer in %s", filepath.Base(path), filepath.Dir(path))
	}
	if last.Path == "" {
		return errors.New("another window has it open")
	}
	doc, err := scenario.LoadDraft(path)
	if err != nil {
		return err
	}
	s.resume(doc)
	return nil
}

// restoreView puts back the camera. A game that has begun is in Play already, and
// anything else goes back to the mode that it was left in.
func (s *shell) restoreView(last store.Last) {
	if len(s.desk.Doc.Played) == 0 {
		s.Switch(last.Mode)
	}
	sound := last.Zoom > 0 && last.Zoom <= render.MaxZoom && !math.IsNaN(last.X+last.Y)
	if sound {
		s.desk.Camera.Center = hexmap.Point{X: last.X, Y: last.Y}
		s.desk.Camera.Zoom = last.Zoom
		s.desk.CameraKept = s.tab == s.tabOf("Play")
	}
}

// noteLast remembers the open document for the next start. A look at the sample
// leaves the one before it to be reopened.
func (s *shell) noteLast(kept string) {
	d := s.desk
	if d.Path == "" && kept == "" {
		return
	}
	last := store.Last{Path: d.Path, Kept: kept}
	discarded := d.History.Dirty() && kept == "" // the camera may be where the saved party never was
	if !discarded && len(s.Tabs) > 0 {
		last.Mode = s.Tabs[s.tab].Name
		last.X = d.Camera.Center.X
		last.Y = d.Camera.Center.Y
		last.Zoom = d.Camera.Zoom
	}
	s.settings.Last = last
}

// keepUnsaved leaves a document that has changes but no file as an autosave, and
// returns that. It returns "" for any other, or if the disk fails.
func (s *shell) keepUnsaved() string {
	s.ui.Commit()
	s.desk.History.Settle()
	if s.desk.Path != "" || !s.desk.History.Dirty() {
		return ""
	}
	s.Autosave()
	return s.autosaver.file.Leave()
}
