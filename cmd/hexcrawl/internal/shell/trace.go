package shell

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	pictures "hexcrawl/hexmap/picture"
	"hexcrawl/hexmap/trace"
)

// A traceStep is a page of the tracer.
type traceStep int

const (
	fitStep traceStep = iota
	nameStep
	finishStep
)

// A pictureUse is what becomes of the picture once it has been traced.
type pictureUse int

const (
	dropPicture pictureUse = iota
	pictureAsArt
	pictureUnderneath
)

// A tracer is the dialog in which a picture of a map becomes a map.
type tracer struct {
	*shell
	path   string
	scan   *trace.Scan
	dialog *ui.Dialog
	view   scanView
	step   traceStep

	clicks  []hexmap.Point // up to two hex centres, in the picture's pixels
	options trace.Options
	grid    trace.Grid
	fitting *desk.Job
	misfit  error

	tracing  *trace.Tracing // nil until a grid has been fitted
	proposed *hexmap.Map
	chosen   *hexmap.Hex // the hex to name next
	compare  bool        // the proposed map is shown in place of the picture

	scale scale
	use   pictureUse
}

func isPicture(path string) bool {
	return slices.Contains(pictures.Extensions(), strings.ToLower(filepath.Ext(path)))
}

func (s *shell) tracePicture(path string) {
	desk.Wait(s.desk, "Reading "+filepath.Base(path), func(*desk.Job) (*trace.Scan, error) {
		source, err := pictures.Open(path, trace.MaxSide)
		if err != nil {
			return nil, err
		}
		return trace.NewScan(source), nil
	}, func(scan *trace.Scan) {
		t := &tracer{shell: s, path: path, scan: scan, scale: defaultScale, view: newScanView()}
		t.options.First = hexmap.Coord{Col: 1, Row: 1}
		t.dialog = s.ui.Show(&ui.Dialog{
			Title: "Trace " + filepath.Base(path), Width: 1200, Height: 680, Body: t.body,
			Cancel: "Cancel", OnCancel: func() { t.fitting.Cancel() }, Stake: t.stake,
			Actions: []ui.Action{{Label: "Next", Do: t.next}},
		})
	})
}

// stake says what closing the dialog would lose.
func (t *tracer) stake() string {
	if t.tracing == nil || len(t.tracing.Named()) == 0 {
		return ""
	}
	return "The grid and the hexes that you have named will be lost."
}

// click takes a click on a pixel of the picture.
func (t *tracer) click(at hexmap.Point) {
	if t.step != fitStep {
		h := t.tracing.HexAt(at)
		_, inside := t.tracing.Frame.Index(h)
		if inside {
			t.chosen = &h
			t.goTo(nameStep)
		}
		return
	}
	if len(t.clicks) == 2 {
		t.fitting.Cancel()
		t.clicks, t.fitting, t.misfit = nil, nil, nil
	}
	t.clicks = append(t.clicks, at)
	if len(t.clicks) == 2 {
		a, b := t.clicks[0], t.clicks[1]
		t.fit(func() (trace.Grid, error) { return t.scan.Fit(a, b) })
	}
}

// count fits the grid to what the GM says of the two hexes.
func (t *tracer) count(o hexmap.Orientation, apart int) {
	a, b := t.clicks[0], t.clicks[1]
	t.grid.Orientation, t.grid.Apart = o, apart
	t.fit(func() (trace.Grid, error) { return t.scan.FitCounted(a, b, o, apart) })
}

// reframe reads the hexes of the same grid again, after a change to the options.
func (t *tracer) reframe() {
	grid := t.grid
	t.fit(func() (trace.Grid, error) { return grid, nil })
}

func (t *tracer) fit(find func() (trace.Grid, error)) {
	type fitted struct {
		grid    trace.Grid
		tracing *trace.Tracing
	}
	options := t.options
	t.fitting.Cancel()
	t.fitting = desk.Go(t.desk, func(*desk.Job) (f fitted, err error) {
		f.grid, err = find()
		if err == nil {
			f.tracing, err = t.scan.Trace(f.grid, options)
		}
		return f, err
	}, func(f fitted, err error) {
		t.fitting, t.grid, t.misfit = nil, f.grid, err
		if err != nil {
			return
		}
		if t.tracing != nil {
			f.tracing.Inherit(t.tracing)
		}
		t.tracing = f.tracing
		t.propose()
	})
}

// fitted reports whether the tracing is that of the latest clicks.
func (t *tracer) fitted() bool { return len(t.clicks) == 2 && t.fitting == nil && t.misfit == nil }

// propose makes the map again, and picks the next hex to ask about.
func (t *tracer) propose() {
	t.proposed, t.chosen = t.tracing.Map(), nil
	h, ok := t.tracing.Suggest()
	if ok {
		t.chosen = &h
		t.view.show(t.tracing.Centre(h))
	}
}

func (t *tracer) name(terrain hexmap.Terrain) {
	t.tracing.Name(*t.chosen, terrain)
	t.propose()
}

// reach goes to a step, if those before it are done.
func (t *tracer) reach(step traceStep) error {
	switch {
	case step > fitStep && t.fitting != nil:
		return ui.KeepOpen
	case step > fitStep && !t.fitted():
		return errors.New("click the centres of two hexes first")
	case step > nameStep && !slices.ContainsFunc(t.tracing.Named(), func(e trace.Example) bool { return e.Terrain != hexmap.Void }):
		return errors.New("name the terrain of a few hexes first")
	}
	t.goTo(step)
	return ui.KeepOpen
}

func (t *tracer) goTo(step traceStep) {
	t.step, t.dialog.Actions[0].Label = step, "Next"
	if step == finishStep {
		t.dialog.Actions[0].Label = "Make the map"
	}
}

func (t *tracer) next() error {
	if t.step < finishStep {
		return t.reach(t.step + 1)
	}
	m, tracing, use := t.tracing.Map(), t.tracing, t.use
	err := t.scale.apply(m)
	if err != nil {
		return err
	}
	desk.Wait(t.desk, "Making the map", func(*desk.Job) (*hexmap.Map, error) {
		switch use {
		case pictureUnderneath:
			m.SetUnderlay(tracing.Underlay(filepath.ToSlash(t.path)))
		case pictureAsArt:
			backdrop, err := tracing.Backdrop()
			m.SetArt(hexmap.Art{Backdrop: backdrop})
			return m, err
		}
		return m, nil
	}, t.finish)
	return ui.KeepOpen
}

// finish leaves the dialog open until the map has replaced the document, so that
// a GM who will not part with that yet has not lost the tracing.
func (t *tracer) finish(m *hexmap.Map) {
	doc := newDocument(m)
	doc.Title = strings.TrimSuffix(filepath.Base(t.path), filepath.Ext(t.path))
	t.afterSaving(func() {
		t.dialog.Close()
		t.adoptUnsaved(doc)
	})
}
