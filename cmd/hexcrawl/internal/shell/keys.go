package shell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// shortcuts lists the keys that work now, the mode's first.
func (s *shell) shortcuts() []ui.Shortcut {
	if s.takenOver {
		return slices.Concat(s.mode().Keys(), s.mapView.keys())
	}
	return slices.Concat(s.mode().Keys(), s.mapView.keys(), s.windowKeys(), s.fileKeys())
}

func (s *shell) windowKeys() (keys []ui.Shortcut) {
	for i, t := range s.Tabs {
		keys = append(keys, ui.Shortcut{Keys: fmt.Sprint("Ctrl+", i+1), Help: t.Name, Do: func() { s.Switch(t.Name) }})
	}
	return append(keys,
		ui.Shortcut{Keys: "Ctrl+Z", Help: "Undo", Do: s.undo},
		ui.Shortcut{Keys: "Ctrl+Y Ctrl+Shift+Z", Help: "Redo", Do: s.redo},
		ui.Shortcut{Keys: "F2", Help: "Rules calculators", Do: s.toggleRules},
		ui.Shortcut{Keys: "F11", Help: "Full screen", Do: func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }},
		ui.Shortcut{Keys: "?", Help: "List the keys", Do: s.showKeys},
	)
}

func (s *shell) undo() { s.tellStep("Undone", s.desk.History.Undo()) }

func (s *shell) redo() { s.tellStep("Redone", s.desk.History.Redo()) }

func (s *shell) tellStep(done, name string) {
	switch {
	case name == "":
	case s.forPlayers: // the name may tell a secret
		s.ui.Toast(done)
	default:
		s.ui.Toast(done + ": " + name)
	}
}

func (s *shell) showKeys() {
	list := func(title string, keys []ui.Shortcut) *ui.Node {
		keys = slices.DeleteFunc(slices.Clone(keys), func(k ui.Shortcut) bool { return k.Help == "" })
		return ui.If(len(keys) > 0, ui.Heading(title).Height(30), ui.Each(keys, func(_ int, k ui.Shortcut) *ui.Node {
			caps := ui.Each(strings.Fields(k.Keys), func(_ int, key string) *ui.Node { return ui.KeyCap(key) })
			return ui.Row(ui.Wrap(caps).Gap(3).Width(112), ui.Text(k.Help).Size(12).Grow())
		}))
	}
	column := func(lists ...*ui.Node) *ui.Node { return ui.Column(lists...).Gap(3).Grow() }
	s.ui.Show(&ui.Dialog{Title: "Keys", Width: 1100, Actions: []ui.Action{{Label: "Close"}}, Body: func() *ui.Node {
		var mode *ui.Node
		if len(s.Tabs) > 0 {
			mode = column(list(s.Tabs[s.tab].Name, s.mode().Keys())).Width(430)
		}
		if s.ui.Size().X < 1140 {
			others := column(list("Map", s.mapView.keys()), list("File", s.fileKeys()), list("Window", s.windowKeys()))
			return ui.Row(mode, others).Top().Gap(24)
		}
		return ui.Row(
			mode,
			column(list("Map", s.mapView.keys()), list("File", s.fileKeys())),
			column(list("Window", s.windowKeys())).Width(250),
		).Top().Gap(24)
	}})
}
