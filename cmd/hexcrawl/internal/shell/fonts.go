package shell

import (
	"path/filepath"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render/scene"
)

// A boxWarning tells of letters that have been drawn as boxes.
type boxWarning struct {
	text      string
	dismissed string // the text that the GM last closed
}

// watchBoxes asks for a frame when the last one met a letter that no font has.
func (s *shell) watchBoxes() {
	text := scene.NoFontHas(scene.Boxed())
	if text != s.boxes.text {
		s.boxes.text = text
		s.ui.Redraw()
	}
}

// boxStrip is kept from the players, since the letters may be a secret's.
func (s *shell) boxStrip(v desk.View) *ui.Node {
	if s.boxes.text == "" || s.boxes.text == s.boxes.dismissed || v.ForPlayers {
		return nil
	}
	return ui.Group(
		ui.Row(
			ui.Label(s.boxes.text).Color(ui.Accent).Grow(),
			ui.Button("Add a font…", func() { s.pickFont(nil) }),
			ui.IconButton("close", "Hide this warning", func() { s.boxes.dismissed = s.boxes.text }),
		).PadXY(14, 5),
		ui.Rule(),
	)
}

// pickFont asks for a font and adds it. If added is not nil, it is then called.
func (s *shell) pickFont(added func()) {
	folder := s.settings.Folder
	add := func(path string) {
		s.settings.Folder = folder // maps are not kept among fonts
		name := filepath.Base(path)
		desk.Wait(s.desk, "Adding the font", func(*desk.Job) (string, error) { return name, store.AddFont(path) }, func(string) {
			s.ui.Toast("Added " + name)
			if added != nil {
				added()
			}
		})
	}
	s.PickFile(ui.FileRequest{Title: "Add a font", Verb: "Add", Extensions: []string{".ttf", ".otf", ".ttc"}, Done: add})
}

// fontSettings lists the fonts that the GM has added.
func (s *shell) fontSettings() *ui.Node {
	chips := ui.Each(store.Fonts(), func(_ int, name string) *ui.Node {
		return ui.Chip(name, func() { s.ui.Warn(store.RemoveFont(name)) })
	})
	add := ui.Button("Add a font…", func() { s.pickFont(nil) }).Tip("For letters other than Latin, Greek and Cyrillic")
	return ui.Field("Fonts", ui.Wrap(chips, add))
}
