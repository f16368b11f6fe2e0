package shell

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim/scenario"
)

// A stop is a document that a link was followed from, as it was being looked at.
type stop struct {
	path, title, mode string
	camera            render.Camera
}

// beside returns the path of a file that the document's map names.
func (s *shell) beside(file string) string {
	path := filepath.FromSlash(strings.ReplaceAll(file, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(s.desk.Path), path)
}

// nameFrom returns what the file at from calls another, so that the two can be moved together.
func nameFrom(from, path string) string {
	relative, err := filepath.Rel(filepath.Dir(from), path)
	if err != nil {
		return filepath.ToSlash(path) // it is on another drive
	}
	return filepath.ToSlash(relative)
}

// onceSaved goes on when all of the document is in a file.
func (s *shell) onceSaved(then func()) {
	s.ui.Commit()
	s.desk.History.Settle()
	switch {
	case s.desk.Path == "":
		s.saveAs(then)
	case s.desk.History.Dirty():
		s.saveTo(s.desk.Path, then)
	default:
		then()
	}
}

// crossTo saves the document and opens another. If that cannot be read, this one stays.
func (s *shell) crossTo(path string, opened func()) {
	s.onceSaved(func() {
		desk.Wait(s.desk, "Opening "+filepath.Base(path), func(*desk.Job) (*scenario.Scenario, error) {
			return scenario.LoadDraft(path)
		}, func(doc *scenario.Scenario) {
			s.onceSaved(func() { // a journey may have played on meanwhile
				s.opened(doc)
				opened()
			})
		})
	})
}

// OpenMapOf saves the document and opens the map that a hex leads to.
func (s *shell) OpenMapOf(h hexmap.Hex) {
	s.onceSaved(func() {
		trail := append(slices.Clip(s.trail), stop{s.desk.Path, s.name(), s.Tabs[s.tab].Name, s.desk.Camera})
		s.crossTo(s.beside(s.desk.Map().Place(h).Map), func() { s.trail = trail })
	})
}

// wayBack is the button that leads to the map in which this one lies, if there is one.
func (s *shell) wayBack() *ui.Node {
	parent := s.desk.Map().Parent()
	switch {
	case len(s.trail) > 0:
		return ui.Button("Back", s.goBack).Icon("left").Tip("Save, and go back to " + s.trail[len(s.trail)-1].title)
	case parent != "":
		return ui.Button("Back", func() { s.crossTo(s.beside(parent), func() {}) }).Icon("left").Tip("Save, and open " + parent)
	}
	return nil
}

func (s *shell) goBack() {
	trail, last := s.trail[:len(s.trail)-1], s.trail[len(s.trail)-1]
	s.crossTo(last.path, func() {
		s.Switch(last.mode)
		s.trail = trail
		s.desk.Camera, s.desk.CameraKept = last.camera, true
	})
}

// LinkMap asks which map a hex is to lead to.
func (s *shell) LinkMap(h hexmap.Hex) {
	m, across := s.desk.Map(), 6
	// A link names its file from this one's folder.
	whenSaved := func(do func()) {
		if s.desk.Path == "" {
			s.ui.Toast("Save this map first, so that the two can find each other")
			s.saveAs(do)
			return
		}
		do()
	}
	s.ui.Show(&ui.Dialog{
		Title: "A map of " + m.Describe(m.Coord(h)), Cancel: "Cancel", Width: 480,
		Body: func() *ui.Node {
			return ui.Column(
				ui.Text("A new map starts with this hex's terrain, site, roads and rivers. It is a file of its own."),
				ui.Field("Hexes across", ui.Int(across, generate.MinAcross, generate.MaxAcross, ui.Set(&across))),
				ui.Note("Each will be "+m.Units().Format(m.HexSize()/unit.Length(across))+"."),
			).Gap(10)
		},
		Actions: []ui.Action{
			{Label: "Choose a file…", Do: func() error {
				whenSaved(func() { s.linkFile(h) })
				return nil
			}},
			{Label: "Make a new map", Do: func() error {
				fine, err := generate.Inside(m, h, across)
				if err == nil {
					whenSaved(func() { s.linkNew(h, fine) })
				}
				return err
			}},
		},
	})
}

func (s *shell) linkFile(h hexmap.Hex) {
	s.PickFile(ui.FileRequest{
		Title: "Choose the hex's map", Verb: "Choose", Path: filepath.Dir(s.desk.Path), Extensions: []string{extension},
		Done: func(path string) {
			desk.Wait(s.desk, "Reading "+filepath.Base(path), func(*desk.Job) (*scenario.Scenario, error) {
				return scenario.LoadDraft(path)
			}, func(*scenario.Scenario) { s.ui.Warn(s.link(h, path)) })
		},
	})
}

func (s *shell) linkNew(h hexmap.Hex, fine *hexmap.Map) {
	m := s.desk.Map()
	name := fmt.Sprint(s.fileStem(), "-", strings.ReplaceAll(names.ID(m.NumberOf(h)), ".", ""), extension)
	s.PickFile(ui.FileRequest{
		Title: "Save the hex's map", Verb: "Save", Save: true, Path: s.beside(name), Extensions: []string{extension},
		Done: func(path string) {
			fine.SetParent(nameFrom(path, s.desk.Path))
			doc := newDocument(fine)
			doc.Title = "Hex " + m.NumberOf(h) // the title is public, and the place may not be
			if !m.Place(h).Secret {
				doc.Title = cmp.Or(m.Place(h).Name, doc.Title)
			}
			err := s.checkOther(path)
			if err == nil {
				err = doc.Save(path)
			}
			if err != nil {
				s.ui.Fail("Making the map failed", err)
				return
			}
			s.ui.Warn(s.link(h, path))
			s.OpenMapOf(h)
		},
	})
}

func (s *shell) checkOther(path string) error {
	own, ownErr := os.Stat(s.desk.Path)
	other, err := os.Stat(path)
	if ownErr == nil && err == nil && os.SameFile(own, other) {
		return errors.New("that is this map's own file: choose another")
	}
	return nil
}

func (s *shell) link(h hexmap.Hex, path string) error {
	return s.desk.History.Edit(s.desk.Map(), "link a map", func(c *edit.Change) error {
		p := s.desk.Map().Place(h)
		p.Map = nameFrom(s.desk.Path, path)
		c.SetPlace(h, p)
		return s.checkOther(path)
	})
}
