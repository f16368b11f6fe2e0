package editmode

import (
	"fmt"
	"image"
	"math"
	"path/filepath"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
	"hexcrawl/sim/fault"
)

// A pictureTool loads the picture to trace over, and lines it up with the hexes.
type pictureTool struct {
	*mode
	path   string // of the picture that is loaded, or loading
	job    *desk.Job
	image  *image.RGBA
	err    error
	hidden bool
	pin    *hexmap.Point
}

// follow keeps the picture in step with the map's Underlay, through undo too.
func (t *pictureTool) follow() {
	path := filepath.FromSlash(t.Map().Underlay().File)
	if path != "" && !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(t.Path), path)
	}
	if path != t.path {
		t.job.Cancel()
		t.path, t.image, t.err = path, nil, nil
		if path != "" {
			t.job = desk.Go(t.Desk, loader(path), func(img *image.RGBA, err error) { t.image, t.err = img, browser.Explain(err) })
		}
	}
	if path == "" && t.tool == t {
		t.use(t.selects)
		t.UI.Redraw()
	}
	shown := t.image
	if t.hidden {
		shown = nil
	}
	if shown != t.Style.Underlay {
		t.Style.Underlay = shown
		t.UI.Redraw()
	}
}

func loader(path string) func(*desk.Job) (*image.RGBA, error) {
	return func(*desk.Job) (*image.RGBA, error) { return render.LoadUnderlay("", hexmap.Underlay{File: path}) }
}

func (t *pictureTool) choose() {
	t.Shell.PickFile(ui.FileRequest{
		Title: "Choose a picture to trace", Verb: "Choose", Extensions: []string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"},
		Done: func(path string) {
			desk.Wait(t.Desk, "Reading the picture", loader(path), func(img *image.RGBA) {
				t.job.Cancel()
				t.path, t.image, t.err, t.hidden = path, img, nil, false
				t.set("add a picture", "", t.fitted(hexmap.Underlay{File: t.nameOf(path), Opacity: 0.5}))
				t.use(t)
			})
		},
	})
}

// nameOf names a file from the document's folder if it has one, so that the two
// can be moved together.
func (t *pictureTool) nameOf(path string) string {
	relative, err := filepath.Rel(filepath.Dir(t.Path), path)
	if err == nil && t.Path != "" {
		path = relative
	}
	return filepath.ToSlash(path)
}

func (t *pictureTool) fitted(u hexmap.Underlay) hexmap.Underlay {
	extent := render.Extent(t.Map().Frame)
	u.Corner, u.Width = hexmap.Point(extent.Min), extent.Size().X
	return u
}

func (t *pictureTool) set(step, thing string, u hexmap.Underlay) {
	t.amend(step, thing, func(c *edit.Change) { c.SetUnderlay(rounded(u)) })
}

func rounded(u hexmap.Underlay) hexmap.Underlay {
	u.Corner = hexmap.Point{X: hundredths(u.Corner.X), Y: hundredths(u.Corner.Y)}
	u.Width, u.Opacity = hundredths(u.Width), hundredths(u.Opacity)
	return u
}

func (t *pictureTool) opacity() *ui.Node {
	u := t.Map().Underlay()
	return ui.Slider(u.Opacity, func(share float64) {
		u.Opacity = max(share, 0.05)
		t.set("fade the picture", "picture strength", u)
	}).Name("Picture strength")
}

// section is the picture's part of the Map page.
func (t *pictureTool) section() *ui.Node {
	const title = "Picture underneath"
	u := t.Map().Underlay()
	if u.File == "" {
		return ui.Section(title, ui.Link("Choose…", t.choose), ui.Note("Trace over a scan, a sketch or another program's map. Players never see it."))
	}
	var problem *ui.Node
	if t.err != nil {
		problem = ui.Text(fault.Text(t.err)).Color(ui.Bad).Size(12)
	}
	return ui.Section(title, ui.Link("Change…", t.choose),
		ui.Checkbox("Show "+filepath.Base(u.File), !t.hidden, func(on bool) { t.hidden = !on }),
		problem, ui.Field("Strength", t.opacity()),
		ui.Grid(2, ui.Button("Line up", func() { t.use(t) }).Icon("move"), ui.Button("Remove", t.remove).Icon("trash")),
		ui.If(t.image != nil, ui.Link("Keep it as the map's art", t.keep).Tip("In place of our terrain, for the players too, and saved in the file")),
	)
}

func (t *pictureTool) options() *ui.Node {
	u := t.Map().Underlay()
	return ui.Scroll(group("Line up the picture", nil,
		ui.Note("Drag it until one of its hexes sits on one of the map's. Then click there to pin it, and Shift-drag a far hex into place."),
		ui.Column(
			ui.Above(fmt.Sprintf("Strength, %.0f%%", 100*u.Opacity), t.opacity()),
			ui.Button("Fit to the map", func() { t.set("move the picture", "", t.fitted(u)) }).Icon("fit"),
		).Disabled(u.File == ""),
		ui.Button("Done", func() { t.use(brushTool{&t.paints}) }).Primary(),
	))
}

func (t *pictureTool) remove() { t.set("remove the picture", "", hexmap.Underlay{}) }

func (t *pictureTool) hint() string {
	return "Drag to move the picture, click to set the pin, Shift-drag to stretch it from the pin"
}

func (t *pictureTool) preview(v *preview) {
	v.draw(func(p *ui.Painter) {
		at := t.ToScreen(t.pinned())
		p.Circle(at, 7, ui.Backdrop)
		p.Circle(at, 5, ui.Accent)
	})
}

// pinned returns the point that stays still while the picture is stretched.
func (t *pictureTool) pinned() hexmap.Point {
	if t.pin == nil {
		return t.Map().Underlay().Corner
	}
	return *t.pin
}

func (t *pictureTool) press(from desk.Pointer) *drag {
	start, pin := t.Map().Underlay(), t.pinned()
	if start.File == "" {
		return nil
	}
	c := t.begin("move the picture")
	return &drag{
		change: c,
		move: func(p desk.Pointer) {
			if !p.Moved {
				return
			}
			u := start
			u.Corner = hexmap.Point{X: start.Corner.X + p.At.X - from.At.X, Y: start.Corner.Y + p.At.Y - from.At.Y}
			if from.Shift {
				by := math.Min(math.Max(span(pin, p.At), 0.5)/math.Max(span(pin, from.At), 0.5), 10)
				u.Corner = hexmap.Point{X: pin.X + (start.Corner.X-pin.X)*by, Y: pin.Y + (start.Corner.Y-pin.Y)*by}
				u.Width = min(max(start.Width*by, 1), 10*hexmap.MaxSide)
			}
			c.Reset()
			c.SetUnderlay(rounded(u))
		},
		end: func(p desk.Pointer) {
			if !p.Moved {
				t.pin = &p.At
			}
		},
	}
}
