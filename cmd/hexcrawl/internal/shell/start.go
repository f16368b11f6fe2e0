package shell

import (
	"cmp"
	"path/filepath"

	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/scenarios"
)

// start opens the sample, and then whatever the user should see instead.
func (s *shell) start() error {
	settings, err := store.LoadSettings()
	s.settings = settings
	s.ui.Warn(err)
	s.ui.Warn(store.UseFonts())
	sample, err := scenarios.Sample()
	if err != nil {
		return err
	}
	s.resume(sample)
	var kept, crashed []store.Recovery
	for _, r := range store.Abandoned() {
		if r.File == s.settings.Last.Kept {
			kept = append(kept, r)
		} else {
			crashed = append(crashed, r)
		}
	}
	begin := func() {
		switch {
		case s.File != "":
			s.openFile(s.File)
		case s.settings.Last.Path != "" || s.settings.Last.Kept != "":
			s.reopen(kept)
		case !s.settings.Welcomed:
			s.showWelcome()
		}
	}
	s.offerRecovery(crashed, begin)
	return nil
}

func (s *shell) showWelcome() {
	choice := func(icon, title, detail string, do func()) *ui.Node {
		return ui.Item(ui.Icon(icon, 30).Color(ui.Accent), ui.Lines(title, detail)).Pad(10).Gap(14).Name(title).
			OnClick(func() { s.closeWelcome(); do() })
	}
	s.welcome = s.ui.Show(&ui.Dialog{Title: "Welcome to Hexcrawl", Width: 500, OnCancel: s.closeWelcome, Body: func() *ui.Node {
		return ui.Column(
			ui.Text("Make a hex map, and explore it at the table or plan a journey across it.").Color(ui.Dim),
			choice("flag", "Explore the sample", s.name()+", with a party ready to set out", func() {}),
			choice("brush", "Draw a new map", "Start from a blank sheet of hexes", s.newMap),
			choice("die", "Generate a map", "Coasts, mountains, rivers and towns from a seed", s.generate),
			choice("folder", "Import a map", "Worldographer, Azgaar, Hex Kit, Tiled and others, or a picture", s.pickImport),
			ui.Note("The sample is open, since you have no game yet. From now on your last one opens. At any time, F1 opens the guide and Ctrl+K finds a command."),
		)
	}})
}

func (s *shell) closeWelcome() {
	s.welcome.Close()
	s.welcome, s.settings.Welcomed = nil, true
	s.keepSettings()
}

// offerRecovery asks about each autosave in turn until one is taken up, and
// calls otherwise if none is.
func (s *shell) offerRecovery(found []store.Recovery, otherwise func()) {
	if len(found) == 0 {
		otherwise()
		return
	}
	r, next := found[0], func() { s.offerRecovery(found[1:], otherwise) }
	name := cmp.Or(r.Title, "Untitled")
	if r.Path != "" {
		name += " (" + filepath.Base(r.Path) + ")"
	}
	overtaken := r.Overtaken()
	s.ui.Show(&ui.Dialog{
		Title: "Recover unsaved work?", Width: 480, Cancel: "Not now", OnCancel: next,
		Body: func() *ui.Node {
			return ui.Column(
				ui.Text("This was not saved when Hexcrawl stopped:"),
				ui.Item(ui.Lines(name, "Autosaved "+r.Time.Format("Monday 2 January, 15:04"))),
				ui.If(overtaken, ui.Note("Its file has changed since, so the recovered work will need a new name.")),
			)
		},
		Actions: []ui.Action{
			{Label: "Discard", Do: func() error { s.ui.Warn(r.Remove()); next(); return nil }},
			{Label: "Recover", Do: func() error { return s.recover(r, overtaken) }},
		},
	})
}

func (s *shell) recover(r store.Recovery, overtaken bool) error {
	doc, err := r.Open()
	if err != nil {
		return err
	}
	s.resume(doc)
	s.desk.Path = r.Path
	if overtaken {
		s.desk.Path = ""
	}
	s.autosaver.resumeHistory(r)
	s.desk.Touch()
	// The old copy goes only once this run has one of its own.
	s.Autosave()
	if s.autosaver.file.Flush() {
		s.ui.Warn(r.Remove())
	}
	return nil
}
