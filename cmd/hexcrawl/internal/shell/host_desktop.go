//go:build !js

package shell

import (
	"errors"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// A desktop is the host whose files are the user's own.
type desktop struct{ *shell }

func newHost(s *shell) host { return desktop{s} }

func (d desktop) game() ebiten.Game          { return d.shell }
func (d desktop) pick(r ui.FileRequest)      { d.ui.PickFile(r) }
func (d desktop) pickSave(r ui.FileRequest)  { d.ui.PickFile(r) }
func (desktop) saved(string)                 {}
func (desktop) status(saved string) *ui.Node { return ui.Label(saved) }
func (desktop) alarm() *ui.Node              { return nil }

func (d desktop) lastCommand() ui.MenuItem {
	return ui.MenuItem{Label: "Quit", Keys: "Ctrl+Q", Do: d.quit}
}

// dropped returns where a dropped file really is, since a map may name others beside it.
func (desktop) dropped() (string, error) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return "", nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return "", err
	}
	if len(entries) != 1 {
		return "", errors.New("drop one file or folder at a time")
	}
	file, ok := entries[0].(ebiten.AbsPather)
	if !ok {
		return "", errors.New("that is not a file on this computer")
	}
	return file.AbsPath(), nil
}
