package shell

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/giveway"
)

const (
	frameTime = 40 * time.Millisecond // that each half of a frame may take before it too gives way
	noteEvery = time.Second           // for the camera, while it moves
)

// A browserTab is the host in a browser. A tab closes without a word, so it keeps all that
// the next start needs as it goes.
type browserTab struct {
	*shell
	posted chan func() // by the page's events, for the next frame

	drop    string // the file that was dropped, until the shell takes it
	trouble string // why work is not being kept
	kept    string // this tab's autosave, when it was last noted
	noted   time.Time

	// Each of these is done once.
	uncovered, persisted, toldOutdated bool
}

func newHost(s *shell) host {
	t := &browserTab{shell: s, posted: make(chan func(), 16)}
	browser.OnDrop(func(batch string, err error) { t.posted <- func() { t.takeDrop(batch, err) } })
	return t
}

func (t *browserTab) game() ebiten.Game {
	browser.OnLeave(t.keepNow)
	return t
}

// Update is the shell's, and then keeps the work.
func (t *browserTab) Update() error {
	giveway.Allow(frameTime)
	err := t.shell.Update()
	defer t.takeTurn()()
	defer desk.Survive(t.ui.Warn)
	for range len(t.posted) {
		(<-t.posted)()
		t.ui.Redraw()
	}
	t.keep()
	t.heedPage()
	return err
}

// Draw is the shell's. Work that the frame has started waits until it is on the screen.
func (t *browserTab) Draw(screen *ebiten.Image) {
	giveway.Allow(frameTime)
	t.shell.Draw(screen)
	giveway.Allow(0)
	if !t.uncovered {
		t.uncovered = true
		browser.Shown()
	}
}

func (t *browserTab) heedPage() {
	trouble := browser.Trouble()
	if trouble != t.trouble {
		t.trouble = trouble
		t.ui.Redraw()
	}
	if !t.toldOutdated && !t.takenOver && browser.Outdated() {
		t.toldOutdated = true
		t.ui.Toast("There is a new version of Hexcrawl: reload the page to use it")
	}
}

// keep notes which document the next start is to open, and has the browser ask before
// it closes a tab whose work is not kept.
func (t *browserTab) keep() {
	file, settled := t.autosaver.file.Settled()
	current := settled && t.autosaver.written == t.desk.Version()
	safe := current && file != "" && browser.Trouble() == ""
	browser.SetUnkept(t.desk.History.Dirty() && !safe)
	if !current {
		return
	}
	before := t.settings.Last
	if t.kept != "" && t.kept == before.Kept && file == "" {
		t.settings.Last = store.Last{Path: before.Path} // that autosave is gone
	}
	t.kept = file
	t.noteLast(file)
	last := t.settings.Last
	sameFile := last.Path == before.Path && last.Kept == before.Kept
	if last == before || sameFile && time.Since(t.noted) < noteEvery {
		t.settings.Last = before
		return
	}
	t.noted = time.Now()
	t.keepSettings()
	if !t.persisted && last != (store.Last{}) {
		t.persisted = true
		browser.Persist()
	}
}

// keepNow does not wait for a pause in the changes, since a hidden tab gets no frames.
func (t *browserTab) keepNow() {
	defer t.takeTurn()()
	defer desk.Survive(t.ui.Warn)
	if t.autosaver.written != t.desk.Version() {
		t.Autosave()
	}
	t.autosaver.file.Flush()
	t.noted = time.Time{}
	t.keep()
}

func (t *browserTab) lastCommand() ui.MenuItem {
	return ui.MenuItem{Label: "Kept in this browser…", Do: t.showKept}
}

func (t *browserTab) status(string) *ui.Node {
	if t.trouble != "" {
		return ui.Link("Not kept", t.showKept).Color(ui.Bad)
	}
	return ui.Link("Kept in this browser alone", t.showKept).Tip("Save downloads a copy that is yours")
}

func (t *browserTab) alarm() *ui.Node {
	if t.trouble == "" {
		return nil
	}
	return ui.Row(
		ui.Text("Your work is not being kept, because "+t.trouble+". Save it before you close this tab.").Bold().Color(ui.Backdrop).Grow(),
		ui.Button("Save a copy", func() { t.Save(nil) }),
	).PadXY(14, 6).Background(ui.Bad)
}
