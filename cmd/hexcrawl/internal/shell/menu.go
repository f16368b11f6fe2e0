package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/calendar"
	"hexcrawl/cmd/hexcrawl/internal/encounters"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/cmd/internal/version"
	"hexcrawl/hexmap/edit"
)

// commands lists the File menu without its recent files.
func (s *shell) commands() (opening, rest []ui.MenuItem) {
	return []ui.MenuItem{
			{Label: "New map…", Keys: "Ctrl+N", Do: s.newMap, Opens: true},
			{Label: "Generate a map…", Keys: "Ctrl+G", Do: s.generate, Opens: true},
			{Label: "Open…", Keys: "Ctrl+O", Do: s.open},
			{Label: "Open the sample", Do: func() { s.afterSaving(s.openSample) }},
		}, []ui.MenuItem{
			{},
			{Label: "Save", Keys: "Ctrl+S", Do: func() { s.Save(nil) }},
			{Label: "Save as…", Keys: "Ctrl+Shift+S", Do: func() { s.saveAs(nil) }},
			{},
			{Label: "Import…", Keys: "Ctrl+I", Do: s.pickImport},
			{Label: "Import a hex key…", Do: s.pickKey},
			{Label: "Export or print…", Keys: "Ctrl+E", Do: s.export, Opens: true},
			{},
			{Label: "Find…", Keys: "Ctrl+F", Do: s.find},
			{Label: "Encounter tables…", Keys: "Ctrl+T", Do: s.showTables, Opens: true},
			{Label: "Calendar…", Keys: "Ctrl+L", Do: s.showCalendar, Opens: true},
			{},
			{Label: "Find a command…", Keys: commandKey, Do: s.findCommand},
			{Label: "Guide", Keys: guideKey, Do: s.showGuide},
			{Label: "Settings…", Do: s.showSettings, Opens: true},
			s.host.lastCommand(),
		}
}

func (s *shell) fileMenu() []ui.MenuItem {
	items, rest := s.commands()
	for i, path := range s.settings.Recent {
		if i == 0 {
			items = append(items, ui.MenuItem{})
		}
		items = append(items, ui.MenuItem{
			Label: filepath.Base(path), Keys: filepath.Base(filepath.Dir(path)),
			Do: func() { s.openFile(path) },
		})
	}
	return append(items, rest...)
}

func (s *shell) fileKeys() (keys []ui.Shortcut) {
	opening, rest := s.commands()
	for _, item := range slices.Concat(opening, rest) {
		if item.Keys != "" {
			keys = append(keys, ui.Shortcut{Keys: item.Keys, Help: strings.TrimSuffix(item.Label, "…"), Do: item.Do})
		}
	}
	return keys
}

func (s *shell) showTables() {
	if s.forPlayers {
		s.ui.Toast("The tables are for the GM: leave the players' view first")
		return
	}
	encounters.Show(s.desk)
}

func (s *shell) showCalendar() {
	if s.forPlayers {
		s.ui.Toast("The calendar has the GM's notes: leave the players' view first")
		return
	}
	calendar.Show(s.desk)
}

func (s *shell) rename() {
	title := s.desk.Doc.Title
	s.ui.Form("Title", "Rename", func() *ui.Node {
		return ui.String(title, ui.Set(&title)).Name("Title").Focus()
	}, func() error {
		title = strings.TrimSpace(title)
		if title != s.desk.Doc.Title {
			edit.Set(s.desk.History, "change the title", &s.desk.Doc.Title, title)
		}
		return nil
	})
}

func (s *shell) showSettings() {
	var labels []string
	for _, scale := range store.Scales {
		labels = append(labels, fmt.Sprint(scale, "%"))
	}
	s.ui.Show(&ui.Dialog{Title: "Settings", Actions: []ui.Action{{Label: "Close"}}, Body: func() *ui.Node {
		dir, _ := store.Dir() // a system with no such folder was reported at the start
		if browser.Here {
			dir = "this browser alone"
		}
		return ui.Column(
			ui.Field("Interface size", ui.Dropdown(labels, slices.Index(store.Scales, s.settings.Scale), func(i int) {
				s.settings.Scale = store.Scales[i]
				s.keepSettings()
			})),
			s.fontSettings(),
			ui.Note("Settings and autosaves are kept in "+dir+"."),
			ui.Note("Hexcrawl "+version.String()),
		)
	}})
}
