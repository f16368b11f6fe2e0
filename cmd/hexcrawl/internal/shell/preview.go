package shell

import (
	"time"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/render/screen"
	"hexcrawl/render/sheet"
	"hexcrawl/sim/fault"
)

// A preview shows in a dialog the map that its settings would make. It makes
// the map again in the background whenever it is told that they have changed.
type preview[T any] struct {
	desk    *desk.Desk
	mapOf   func(T) *hexmap.Map
	picture *picture
	job     *desk.Job
	result  T
	made    bool
	err     error
	then    func(T) error // waits for the job
}

func newPreview[T any](d *desk.Desk, mapOf func(T) *hexmap.Map) *preview[T] {
	return &preview[T]{desk: d, mapOf: mapOf, picture: newPicture(d.UI)}
}

// makers bounds the maps being made at once. A cancelled one finishes the step
// that it is on, so quick changes to a huge map would otherwise fill the memory.
var makers = make(chan struct{}, 2)

func (p *preview[T]) remake(work func(*desk.Job) (T, error)) {
	p.stop()
	p.job = desk.Go(p.desk, func(j *desk.Job) (none T, err error) {
		makers <- struct{}{}
		defer func() { <-makers }()
		if j.Err() != nil {
			return none, j.Err()
		}
		return work(j)
	}, func(result T, err error) {
		p.job, p.result, p.made, p.err = nil, result, err == nil, err
		then := p.then
		if then != nil && err == nil {
			p.then = nil
			p.desk.UI.Warn(then(result))
		}
	})
}

func (p *preview[T]) stop() {
	p.job.Cancel()
	p.job, p.then = nil, nil
}

// accept is a dialog's main action: it uses the result as soon as there is one.
func (p *preview[T]) accept(use func(T) error) error {
	switch {
	case p.job != nil:
		p.then = use
		return ui.KeepOpen
	case p.err != nil:
		return ui.KeepOpen // the preview shows the error
	}
	return use(p.result)
}

func (p *preview[T]) node() *ui.Node {
	var m *hexmap.Map
	if p.made {
		m = p.mapOf(p.result)
	}
	box := p.picture.node(m, sheet.Options{})
	switch {
	case p.job != nil:
		box.Add(ui.Float(ui.Label("Making the map…"), p.desk.UI.Busy(p.job.Share())).Width(200).Corner(ui.Middle, ui.Middle))
	case p.err != nil:
		box.Add(ui.Text(ui.Sentence(fault.Text(p.err))).Color(ui.Bad).Corner(ui.Middle, ui.Middle))
	}
	return box
}

// A picture shows the whole of a map in a dialog.
type picture struct {
	window *ui.Window
	view   *screen.View
}

func newPicture(w *ui.Window) *picture { return &picture{w, screen.NewView()} }

// node returns a stack that grows, showing what the options would export. The map may be nil.
func (p *picture) node(m *hexmap.Map, o sheet.Options) *ui.Node {
	return ui.Stack(ui.If(m != nil, ui.Canvas(0, func(c *ui.Painter) {
		frame := o.Frame(m)
		// Like a page seen from afar, it keeps details that the map itself would drop at this size.
		const reduction = 0.65
		p.view.Draw(c.Target(), m, render.Overview(frame, c.Device(c.Bounds()), reduction*c.Scale()), o.Style, o.Overlay)
		if p.view.Busy() {
			p.window.RedrawAt(time.Now().Add(desk.TileWait))
		}
	}))).Background(ui.Backdrop).Grow()
}
