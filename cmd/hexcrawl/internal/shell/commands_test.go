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
		if s.desk.Camera != camera || s.desk.Version() != version {
			t.Errorf("in %s, listing the commands moved the map or changed the game", mode)
		}
		for query, want := range map[string]string{
			"print": "File: Export or print… Ctrl+E", "party split": "Play › Orders: Split or regroup… X",
			"river": "Edit: River R", "resize map": "Edit › Map › Size: Grow or crop… ", "atlas": "Play › Share: Publish the atlas… ",
			"roll monster": "Play › Orders: Roll an encounter now E", "house rules": "Plan", "swim": "Rules › Water and air: Swimming",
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

func TestThePlayersViewListsNoneOfTheGMsCommands(t *testing.T) {
	s := sampleShell(t, "Edit")
	command.Find(s.allCommands(), "players view")[0].Do()
	if !s.view().ForPlayers {
		t.Fatal("the command did not switch to Play and to the players' view")
	}
	for _, secret := range []string{"hunters", "declare lost", "secrets"} {
		found := command.Find(s.allCommands(), secret)
		if len(found) > 0 {
			t.Errorf("%q finds %q", secret, found[0].Name)
		}
	}
}
