// Package undolog carries a document's undo history through a crash.
//
// Steps are closures, and cannot be written down. So a [Keeper] notes the document as it
// is before each, which costs a step next to nothing, and a [Log] writes those states out
// beside the autosave. They are written as a save would be, in pieces that they share.
// A recovered step is undone by reading the state before it.
package undolog

import (
	"sync/atomic"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
)

// maxSteps is how many steps are kept each way.
const maxSteps = 1000

// A state is the document between two steps.
type state struct {
	record, chart *part // states that have the same map have the same chart
	days          sim.Journey
	dropped       atomic.Bool // by a log that had no room for it
}

// A Keeper follows the history of an open document. Its methods are for the
// goroutine that changes the document.
type Keeper struct {
	doc     *scenario.Scenario
	history *edit.History
	path    func() string
	report  func(error)

	shelf  *shelf
	states map[edit.State]*state

	chart    *part // the map as it was at a revision
	revision hexmap.Revision
	frozen   *hexmap.Frozen
}

// NewKeeper starts to follow a history. Path gives the document's file, or "". Report
// hears of a recovered step that cannot be carried out.
func NewKeeper(doc *scenario.Scenario, history *edit.History, path func() string, report func(error)) *Keeper {
	k := &Keeper{doc: doc, history: history, path: path, report: report, shelf: newShelf(), states: map[edit.State]*state{}}
	history.OnLeave = k.note
	return k
}

func (k *Keeper) note() {
	if len(k.states) > 3*maxSteps {
		k.Outline()
	}
	k.states[k.history.State()] = k.current()
}

func (k *Keeper) current() *state {
	path, record := k.path(), k.doc.Record
	write := func() ([]byte, error) { return scenario.MarshalRecord(path, record) }
	return &state{record: &part{path: path, write: write}, chart: k.currentChart(), days: record.Played}
}

func (k *Keeper) currentChart() *part {
	// Only steps change the map, so a state that is come back to has the one that it had.
	known := k.states[k.history.State()]
	switch {
	case known != nil:
		k.chart = known.chart
	case k.chart == nil || k.revision != k.doc.Map.Revision():
		frozen := k.doc.Map.Freeze(k.frozen)
		k.frozen = frozen
		k.chart = &part{path: k.path(), write: func() ([]byte, error) { return scenario.MarshalMap(frozen.Thaw()) }}
	}
	k.revision = k.doc.Map.Revision()
	return k.chart
}

// A step is an undo or a redo, and where it leads.
type step struct {
	name string
	to   *state
}

// An Outline is the history at one moment, for a [Log] on any goroutine.
type Outline struct {
	shelf      *shelf
	now        *state
	undo, redo []step // nearest first
}

// Outline returns the history as it stands, and forgets the states that it cannot reach.
func (k *Keeper) Outline() Outline {
	here := k.history.State()
	if k.states[here] == nil {
		k.states[here] = k.current()
	}
	o := Outline{shelf: k.shelf, now: k.current()}
	kept := make(map[edit.State]*state, len(k.states))
	kept[here] = k.states[here]
	follow := func(stops []edit.Stop) (steps []step) {
		for _, stop := range stops {
			s := k.states[stop.To]
			if s == nil || s.dropped.Load() {
				break
			}
			kept[stop.To] = s
			steps = append(steps, step{stop.Name, s})
		}
		return steps
	}
	undo, redo := k.history.Stops(maxSteps)
	o.undo = follow(undo)
	o.redo = follow(redo)
	k.states = kept
	return o
}

// Resume gives a recovered document its history back, from the log that was written with
// its autosave. After an error the document and its history are as they were.
func (k *Keeper) Resume(log []byte, of Digest) error {
	o, err := k.shelf.readLog(log, of, k.current())
	if err != nil {
		return err
	}
	var undo, redo []edit.Step
	near := o.now
	for _, s := range o.undo {
		undo = append(undo, edit.Step{Name: s.name, Undo: k.goTo(s.to), Redo: k.goTo(near)})
		near = s.to
	}
	near = o.now
	for _, s := range o.redo {
		redo = append(redo, edit.Step{Name: s.name, Undo: k.goTo(near), Redo: k.goTo(s.to)})
		near = s.to
	}
	k.history.Resume(undo, redo)
	k.states = map[edit.State]*state{k.history.State(): o.now}
	back, forth := k.history.Stops(maxSteps)
	for i, stop := range back {
		k.states[stop.To] = o.undo[i].to
	}
	for i, stop := range forth {
		k.states[stop.To] = o.redo[i].to
	}
	return nil
}

// goTo returns one direction of a recovered step. It prefers the state as it was last
// left, since play goes on after the step that began it.
func (k *Keeper) goTo(recovered *state) func() {
	return func() {
		here := k.history.State()
		if k.states[here] == nil {
			k.states[here] = recovered
		}
		err := k.restore(k.states[here])
		if err != nil {
			delete(k.states, here)
			k.report(err)
		}
	}
}

// restore reads all of a state before it changes the document.
func (k *Keeper) restore(s *state) error {
	m := k.doc.Map
	if s.chart != k.chart {
		path, text, err := k.shelf.read(s.chart)
		if err != nil {
			return err
		}
		m, err = scenario.ParseMap(text, path, k.path())
		if err != nil {
			return err
		}
	}
	path, text, err := k.shelf.read(s.record)
	if err != nil {
		return err
	}
	record, err := scenario.ParseRecord(path, text, m, s.days)
	if err != nil {
		return err
	}
	if m != k.doc.Map {
		k.doc.Map.Swap(m)
	}
	record.Map = k.doc.Map
	record.Pins = k.doc.Pins // the players' own
	k.doc.Record = record
	return nil
}
