package desk

import (
	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim/lookup"
)

// A Mode is one way of working on the document: Edit, Plan or Play.
type Mode interface {
	// View describes the window. It is called for every frame drawn.
	View() View
	// Pointer hears what the pointer does over the map. Returning true from a
	// Press takes the Drags and the Release that follow. Otherwise a drag pans
	// the map, and only the Release of a click is passed on.
	Pointer(Pointer) bool
	// Keys lists the mode's shortcuts, which come before the shell's and are
	// not run while the user types.
	Keys() []ui.Shortcut
}

// A Visitor is a Mode that is told when it comes into view and goes out of it.
type Visitor interface {
	Enter()
	Leave()
}

// A Commander is a Mode whose commands are found while they, or it, are out of sight.
type Commander interface {
	// Commands lists what its panels, menus and keys offer, most of it by way of
	// [ui.Commands]. Unlike View it moves nothing, whichever mode shows.
	Commands() []command.Command
}

// A Panel takes the place of any mode's own.
type Panel interface {
	View() *ui.Node
	Commander
}

// A Topical is a Mode that knows which task of the guide is in hand.
type Topical interface{ Topic() guide.Topic }

// A Presenter is the Mode that answers the Player screen button. The shell
// switches to it first.
type Presenter interface{ Present() }

// A Guide is a Mode that has more to show of something found than the shell does,
// which is to centre the map on it.
type Guide interface{ GoTo(*lookup.Hit) }

// A View is what a mode shows. Any part may be left out.
type View struct {
	Panel  *ui.Node   // at the right, ui.PanelWidth wide; usually a ui.Scroll of ui.Sections
	Left   []*ui.Node // strips at the left, each with its own Width
	Bottom *ui.Node   // a strip below the map
	Cards  []*ui.Node // over the map, each a ui.Float pinned by Corner or Desk.Tag, or from Desk.Card
	Hint   string     // in the status bar, after the hex under the pointer

	Map     *hexmap.Map     // drawn in place of the document's, as for the players
	Overlay *render.Overlay // routes, tokens, highlights and fog
	Hide    render.Layer    // left out, besides what the desk's Style hides
	Bare    bool            // leave out the compass and the scale bar
	// Paint draws over all that, in the points that Desk.At and Desk.ToScreen give.
	Paint func(*ui.Painter)

	// ForPlayers has the shell keep what it knows of the GM's out of the window.
	ForPlayers bool
	// TakeOver fills the screen with the map and Cards alone, as for the
	// players. The shell's own keys are off but for panning and zooming, so the
	// mode must have one that ends it.
	TakeOver bool
}

// A Pointer is something the pointer did over the map.
type Pointer struct {
	ui.Pointer              // Kind, Button, modifiers and the screen point
	At         hexmap.Point // on the map's plane
	Hex        hexmap.Hex
	Edge       hexmap.Edge // the nearest side
	OnMap      bool        // Hex is inside the map's frame
}

// Click reports whether p ends a press of a button that did not become a drag.
func (p Pointer) Click(b ui.MouseButton) bool {
	return p.Kind == ui.Release && p.Button == b && !p.Moved
}
