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
	work    workState

	// Each of these is done once.
	uncovered, persisted, toldOutdated bool
}

// A workState says how safe the open document is.
type workState uint8

const (
	workSaved   workState = iota // or it has no changes
	workKeeping                  // its autosave is due, or being written
	workKept
	workNotKept
)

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
	t.noteWork(current, file)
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

// noteWork hears whether the autosave is up to date, and of its file if it has one.
func (t *browserTab) noteWork(current bool, file string) {
	work := workKept
	switch {
	case !t.desk.History.Dirty():
		work = workSaved
	case !current:
		work = workKeeping
	case file == "" || browser.Trouble() != "":
		work = workNotKept
	}
	browser.SetUnkept(work == workKeeping || work == workNotKept)
	if work != t.work {
		t.work = work
		t.ui.Redraw()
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

// status tells saving from keeping, since changes that are only kept go when another document is opened.
func (t *browserTab) status(saved string) *ui.Node {
	kept := "Kept in this browser alone"
	switch {
	case t.trouble != "" || t.work == workNotKept:
		return ui.Link(dotted(saved, "Not kept"), t.showKept).Color(ui.Bad)
	case t.work == workKeeping:
		kept = "Keeping in this browser…"
	}
	return ui.Link(dotted(saved, kept), t.showKept).Tip("Save downloads a copy that is yours")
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
