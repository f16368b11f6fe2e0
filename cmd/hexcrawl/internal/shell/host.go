package shell

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// A host is the desktop or the browser: the way that files come in and go out. Once in,
// they are read and written through package os in both.
type host interface {
	// game returns what ebiten is to run.
	game() ebiten.Game
	// pick asks for a file to read, or for where to write one that is then the user's.
	pick(ui.FileRequest)
	// pickSave asks where the document is to be saved.
	pickSave(ui.FileRequest)
	// saved hears that the user has saved the document to a file.
	saved(path string)
	// dropped returns the file or folder just dropped on the window, or "".
	dropped() (string, error)
	// lastCommand ends the File menu.
	lastCommand() ui.MenuItem
	// status says in the status bar whether the work is safe.
	status(saved string) *ui.Node
	// alarm is a strip under the top bar, or nil.
	alarm() *ui.Node
}
