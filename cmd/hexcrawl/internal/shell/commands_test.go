//go:build window

package shell

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/editmode"
	"hexcrawl/cmd/hexcrawl/internal/planmode"
	"hexcrawl/cmd/hexcrawl/internal/playmode"
	"hexcrawl/cmd/hexcrawl/internal/rulespanel"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/scenarios"
)

// sampleShell has the sample open in a mode, and draws no frames.
func sampleShell(t *testing.T, mode string) *shell {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	tabs := []Tab{{"Edit", editmode.New}, {"Plan", planmode.New}, {"Play", playmode.New}}
	s := &shell{Config: Config{Tabs: tabs, Rules: rulespanel.New}, ui: ui.NewWindow(), settings: &store.Settings{}}
	s.host = newHost(s)
	s.ui.Resize(ui.Point{X: 1280, Y: 720}, 1)
	doc, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	s.adopt(doc, mode)
	t.Cleanup(s.closeDocument)
	return s
}

func TestCommandsAreFoundFromEveryMode(t *testing.T) {
	for _, mode := range []string{"Edit", "Plan", "Play"} {
		s := sampleShell(t, mode)
		s.view()
		camera, version := s.desk.Camera, s.desk.Version()
		all := s.allCommands()
		all = append(all, s.buriedCommands(all)...)
		if s.desk.Camera != camera || s.desk.Version() != version || s.ui.Modal() {
			t.Errorf("in %s, listing the commands moved the map, changed the game or opened a dialog", mode)
		}
		for query, want := range map[string]string{
			"print": "File: Export or print… Ctrl+E", "party split": "Play › Orders: Split or regroup… X",
			"river": "Edit: River R", "resize map": "Edit › Map › Size: Grow or crop… ", "atlas": "Play › Share: Publish the atlas… ",
			"roll monster": "Play › Orders: Roll an encounter now E", "house rules": "Plan", "swim": "Rules › Water and air: Swimming",
			"pdf": "Export or print: PDF", "foundry": "Export or print › Other tools › As: Foundry", "qr": "Play › Share: Show the QR",
			"load": "Plan › The journey › Travellers: Load", "monsoon": "Plan: Climates and seasons…", "odds": "Plan › Odds: Show the odds…",
			"split leg": "Plan › Click the route: Split the leg here", "gm note": "Edit › Click a hex: GM note",
		} {
			found := command.Find(all, query)
			if len(found) == 0 {
				t.Errorf("in %s, %q finds nothing", mode, query)
				continue
			}
			got := fmt.Sprintf("%s: %s %s", found[0].Path(), found[0].Name, found[0].Key)
			if !strings.HasPrefix(got, want) {
				t.Errorf("in %s, %q finds %q first, want %q", mode, query, got, want)
			}
		}
	}
}

func TestALineOfAClosedDialogSetsOnlyWhatAwaitsConsent(t *testing.T) {
	s := sampleShell(t, "Edit")
	run := func(query string) string {
		all := s.allCommands()
		command.Find(append(all, s.buriedCommands(all)...), query)[0].Do()
		defer s.topDialog().Close()
		return s.topDialog().Title
	}
	version := s.desk.Version()
	for _, query := range []string{"cairn", "navigator", "remove from travellers", "warhorse"} {
		if run(query) != "The journey" || s.desk.Version() != version {
			t.Errorf("%q changed the game, or did not open the journey's dialog", query)
		}
	}
	run("one page")
	s.buriedCommands(s.allCommands())
	if exportKinds[s.exporter.kind] != "PDF" || s.exporter.fit != fitOnePage {
		t.Errorf("the export is %s with fit %d, want one page of PDF", exportKinds[s.exporter.kind], s.exporter.fit)
	}
}

func TestThePlayersViewListsNoneOfTheGMsCommands(t *testing.T) {
	s := sampleShell(t, "Edit")
	command.Find(s.allCommands(), "players view")[0].Do()
	if !s.view().ForPlayers {
		t.Fatal("the command did not switch to Play and to the players' view")
	}
	for _, secret := range []string{"hunters", "declare lost", "mournwood", "gm note"} {
		found := command.Find(append(s.allCommands(), s.buriedCommands(s.allCommands())...), secret)
		if len(found) > 0 {
			t.Errorf("%q finds %q", secret, found[0].Name)
		}
	}
}
