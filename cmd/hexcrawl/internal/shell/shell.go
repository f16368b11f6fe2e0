// Package shell is the window around the modes: the bars, the map with its
// panning and zooming, and everything to do with files.
package shell

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/display"
	"hexcrawl/cmd/hexcrawl/internal/store"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/scenario"
)

// A Tab is a mode with its name in the top bar.
type Tab struct {
	Name string
	New  func(*desk.Desk) desk.Mode
}

// Config says what the window is made of.
type Config struct {
	File string // to open; if empty, the last one or else the sample
	Tabs []Tab
	// Rules returns the panel that the Rules button shows.
	Rules func(*desk.Desk) desk.Panel
	// Exit ends the program when Run cannot return, as when the display has gone.
	Exit func(error)
}

// A shell is the ebiten.Game.
type shell struct {
	Config
	ui       *ui.Window
	host     host
	settings *store.Settings
	probe    probe
	boxes    boxWarning
	title    string
	stirred  time.Time // when something last happened
	quitting bool
	welcome  *ui.Dialog // while it is open
	asking   *ui.Dialog // about unsaved changes, while it is open
	palette  *ui.Dialog // as it was last opened
	reader   *reader    // likewise
	trail    []stop     // the maps whose links led to the open one

	turn       chan struct{} // full during a frame
	leastScale float64       // below 1 on a screen too small for the least window

	// These belong to the open document.
	desk       *desk.Desk
	modes      []desk.Mode
	tab        int
	rules      desk.Panel
	forPlayers bool // the last frame was
	showRules  bool
	mapView    *mapView
	autosaver  *autosaver
	exporter   *exporter
	takenOver  bool
	wasFull    bool // the window was full screen before it was taken over
}

// Run opens the window, and returns when it is closed.
func Run(c Config) error {
	s := &shell{Config: c, ui: ui.NewWindow(), turn: make(chan struct{}, 1), leastScale: 1}
	s.host = newHost(s)
	err := display.Check()
	if err != nil {
		return err
	}
	err = s.start()
	if err != nil {
		return err
	}
	s.ui.OnKey(s.helpKey)
	s.configureWindow()
	s.probe.listen()
	s.standBy()
	err = ebiten.RunGameWithOptions(s.host.game(), &ebiten.RunGameOptions{X11ClassName: "Hexcrawl", X11InstanceName: "hexcrawl"})
	s.takeTurn() // for good, since the end is now this goroutine's
	switch {
	case err != nil && s.ui.Frames() == 0:
		return s.rescue(display.CannotDraw(err))
	case err != nil:
		return s.rescue(fmt.Errorf("the window failed: %w", err))
	}
	s.closeDocument()
	return nil
}

// adopt puts a document on a new desk, with new modes.
func (s *shell) adopt(doc *scenario.Scenario, mode string) {
	old := s.desk
	s.closeDocument()
	s.desk = desk.New(s.ui, doc, s)
	if old != nil {
		s.desk.Style.Hide = old.Style.Hide
	}
	s.mapView, s.autosaver, s.modes, s.exporter = newMapView(s.desk), newAutosaver(s.desk), nil, nil
	s.trail = nil
	s.tab, s.showRules = max(0, s.tabOf(mode)), false
	for _, t := range s.Tabs {
		s.modes = append(s.modes, t.New(s.desk))
	}
	if s.Rules != nil {
		s.rules = s.Rules(s.desk)
	}
	v, ok := s.mode().(desk.Visitor)
	if ok {
		v.Enter()
	}
	s.ui.Redraw()
}

func (s *shell) closeDocument() {
	if s.desk != nil {
		s.desk.Close()
		s.autosaver.file.Close()
	}
}

func (s *shell) mode() desk.Mode {
	if len(s.modes) == 0 {
		return viewer{}
	}
	return s.modes[s.tab]
}

// A viewer is the mode of a window that has no others.
type viewer struct{}

func (viewer) View() desk.View           { return desk.View{} }
func (viewer) Pointer(desk.Pointer) bool { return false }
func (viewer) Keys() []ui.Shortcut       { return nil }

func (s *shell) tabOf(name string) int {
	return slices.IndexFunc(s.Tabs, func(t Tab) bool { return t.Name == name })
}

// Switch changes mode.
func (s *shell) Switch(name string) {
	i := s.tabOf(name)
	s.showRules = false
	if i < 0 || i == s.tab {
		return
	}
	s.ui.Commit()
	v, ok := s.mode().(desk.Visitor)
	if ok {
		v.Leave()
	}
	s.desk.History.Settle()
	s.tab, s.mapView.claimed = i, false
	v, ok = s.mode().(desk.Visitor)
	if ok {
		v.Enter()
	}
	s.ui.Redraw()
}

// Update reads input and delivers finished work.
func (s *shell) Update() error {
	defer s.takeTurn()()
	if s.ui.Frames() == 0 {
		s.fitWindow()
	}
	if s.probe.answer(s) {
		s.stirred = time.Now()
	}
	if s.quitting {
		return ebiten.Termination
	}
	defer desk.Survive(s.ui.Warn)
	now := time.Now()
	s.ui.Update(s.shortcuts)
	if s.quitting { // nothing may change, or be autosaved, after the last copy
		return ebiten.Termination
	}
	s.desk.Tick(now)
	s.autosaver.tick(now)
	s.takeDroppedFile()
	if ebiten.IsWindowBeingClosed() {
		s.quit()
	}
	s.updateTitle()
	s.watchBoxes()
	s.doze(now)
	return nil
}

// doze slows the polling of input while nothing happens, since at sixty times a
// second that alone keeps a tenth of a slow core busy. Ebiten holds on to any
// press that comes meanwhile.
func (s *shell) doze(now time.Time) {
	if s.ui.Active() {
		s.stirred = now
	} else if now.Sub(s.stirred) > 2*time.Second {
		time.Sleep(70 * time.Millisecond)
	}
}

// Draw paints a frame if anything has changed, and otherwise leaves the last.
func (s *shell) Draw(screen *ebiten.Image) {
	defer s.takeTurn()()
	s.ui.Draw(screen, s.build)
}

// Layout gives the screen one pixel for each of the display's.
func (s *shell) Layout(width, height int) (int, int) {
	density := ui.Density()
	w, h := math.Ceil(float64(width)*density), math.Ceil(float64(height)*density)
	// The interface is enlarged only as far as it still fits.
	fits := max(s.leastScale, min(float64(width)/store.MinWidth, float64(height)/store.MinHeight))
	scale := density * min(float64(s.settings.Scale)/100, fits)
	s.ui.Resize(ui.Point{X: w / scale, Y: h / scale}, scale)
	return int(w), int(h)
}
