package shell

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/packs"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render"
	"hexcrawl/scenarios"
	"hexcrawl/sim/scenario"
)

const extension = ".toml"

// PickFile opens the file dialog in the folder last used.
func (s *shell) PickFile(r ui.FileRequest) { s.host.pick(s.inLastFolder(r)) }

func (s *shell) inLastFolder(r ui.FileRequest) ui.FileRequest {
	if r.Path != "" && r.Path == filepath.Ext(r.Path) {
		r.Path = s.fileStem() + r.Path
	}
	if !filepath.IsAbs(r.Path) {
		r.Path = filepath.Join(s.settings.Folder, r.Path)
	}
	done := r.Done
	r.Done = func(path string) {
		s.settings.Folder = filepath.Dir(path)
		done(path)
	}
	return r
}

// fileStem returns the name to suggest for the document's files.
func (s *shell) fileStem() string {
	path := s.desk.Path
	if path != "" {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	words := strings.FieldsFunc(strings.ToLower(s.name()), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	if len(words) == 0 {
		return "map"
	}
	return strings.Join(words, "-")
}

func (s *shell) open() {
	s.PickFile(ui.FileRequest{Title: "Open", Verb: "Open", Extensions: []string{extension}, Done: s.openFile})
}

// openFile replaces the document only once the file has been read, so a bad one
// costs nothing. Another tool's map is imported.
func (s *shell) openFile(path string) {
	if mayBeKey(path) {
		s.importKeyOrMap(path)
		return
	}
	if slices.Contains(importable(), strings.ToLower(filepath.Ext(path))) {
		s.importFile(path, "")
		return
	}
	desk.Wait(s.desk, "Opening "+filepath.Base(path), func(*desk.Job) (*scenario.Scenario, error) {
		return scenario.LoadDraft(path)
	}, func(doc *scenario.Scenario) {
		unsaved := s.desk.History.Dirty()
		s.afterSaving(func() {
			if unsaved && !s.desk.History.Dirty() {
				s.openFile(path) // the save may have been to this very file
			} else {
				s.opened(doc)
			}
		})
	})
}

func (s *shell) opened(doc *scenario.Scenario) {
	s.resume(doc)
	s.settings.Remember(doc.Path())
	s.keepSettings()
}

// resume opens a document in the mode that its work has reached. One whose
// journey has a fault still opens, since the window is the place to mend it.
func (s *shell) resume(doc *scenario.Scenario) {
	mode, fault := "Plan", doc.Check()
	switch {
	case doc.Party == nil:
		mode = "Edit"
	case len(doc.Played) > 0 && fault == nil:
		mode = "Play"
	}
	s.adopt(doc, mode)
	packs.MentionChange(s.desk)
	unknown := render.UnknownArt(doc.Setup)
	if len(unknown) > 0 {
		s.ui.Toast(unknown[0])
	}
	if fault != nil {
		s.ui.Fail("The journey needs mending", doc.Locate(fault))
	}
}

func (s *shell) openSample() {
	doc, err := scenarios.Sample()
	if err != nil {
		s.ui.Fail("Opening the sample failed", err)
		return
	}
	s.resume(doc)
}

// adoptUnsaved opens a document that exists nowhere else.
func (s *shell) adoptUnsaved(doc *scenario.Scenario) {
	s.resume(doc)
	s.desk.Touch()
}

func (s *shell) takeDroppedFile() {
	path, err := s.host.dropped()
	if path == "" && err == nil || s.takenOver {
		return
	}
	switch {
	case err != nil:
		s.ui.Warn(err)
	case s.welcome != nil:
		s.closeWelcome()
		s.openFile(path)
	case s.ui.Modal():
		s.ui.Warn(errors.New("close the dialog, and then drop the file again"))
	default:
		s.openFile(path)
	}
}
