package shell

import (
	"cmp"
	"fmt"
	"path/filepath"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// afterSaving goes on to something that closes the document, first offering
// to save any changes.
func (s *shell) afterSaving(then func()) {
	s.ui.Commit()
	s.desk.History.Settle()
	if s.asking != nil {
		s.asking.Close()
	}
	if !s.desk.History.Dirty() {
		then()
		return
	}
	s.asking = s.ui.Show(&ui.Dialog{
		Title: "Save your changes?", Cancel: "Cancel",
		Body: func() *ui.Node { return ui.Text(fmt.Sprintf("“%s” has changes that are not saved.", s.name())) },
		Actions: []ui.Action{
			{Label: "Don't save", Do: func() error { then(); return nil }},
			{Label: "Save", Do: func() error { s.Save(then); return nil }},
		},
	})
}

// Save saves the document to its file, or asks for one.
func (s *shell) Save(saved func()) {
	if s.desk.Path == "" {
		s.saveAs(saved)
	} else {
		s.saveTo(s.desk.Path, s.handOver(saved))
	}
}

func (s *shell) saveAs(saved func()) {
	s.host.pickSave(s.inLastFolder(ui.FileRequest{
		Title: "Save as", Verb: "Save", Save: true, Path: cmp.Or(s.desk.Path, extension), Extensions: []string{extension},
		Done: func(path string) { s.saveTo(path, s.handOver(saved)) },
	}))
}

// handOver returns what follows a save that the user asked for.
func (s *shell) handOver(saved func()) func() {
	return func() {
		s.host.saved(s.desk.Path)
		if saved != nil {
			saved()
		}
	}
}

// saveTo asks before it replaces anything that the user typed elsewhere.
func (s *shell) saveTo(path string, saved func()) {
	old := s.desk.Doc.Overwrites(path)
	if !old.Changed {
		s.write(path, "", saved)
		return
	}
	text := fmt.Sprintf("Something else has written to %s since it was opened. If you save, the file as it is now will be kept as %s.",
		filepath.Base(path), filepath.Base(old.Copy))
	s.ui.Show(&ui.Dialog{
		Title: "The file has changed on disk", Width: 480, Cancel: "Cancel", Body: func() *ui.Node { return ui.Text(text) },
		Actions: []ui.Action{
			{Label: "Save as…", Do: func() error { s.saveAs(saved); return nil }},
			{Label: "Save and keep a copy", Do: func() error { s.write(path, old.Copy, saved); return nil }},
		},
	})
}

// write saves the document. Agreed is the copy of changes made elsewhere that the user knows of.
func (s *shell) write(path, agreed string, saved func()) {
	d := s.desk
	d.History.Settle()
	err := d.Doc.Save(path)
	if err != nil {
		s.ui.Fail("Saving failed", err)
		return
	}
	d.Path = d.Doc.Path()
	d.History.MarkSaved()
	s.Autosave()
	s.settings.Remember(d.Path)
	s.keepSettings()
	s.ui.Toast("Saved " + filepath.Base(path))
	kept := d.Doc.Displaced()
	if kept != "" && kept != agreed {
		// What was to follow, such as closing the window, would hide this.
		s.ui.Fail("Saved over another save", fmt.Errorf("something else wrote to %s at the same moment: its version is kept as %s",
			filepath.Base(path), filepath.Base(kept)))
		return
	}
	if saved != nil {
		saved()
	}
}
