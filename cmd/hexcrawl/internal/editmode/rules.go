package editmode

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// terrainFacts says in a line what a terrain does to travel.
func (m *mode) terrainFacts(t hexmap.Terrain) string {
	legend := m.Map().Legend()
	if legend.Base(t).Water() {
		return "Crossed by boat or ship"
	}
	if m.Doc.Rules.Travel == rules.ByAllowance { // which has no use for points
		return "Its cost is in the pack's rule tables"
	}
	ground := m.Doc.Rules.Ground(legend, t)
	units := m.Map().Units()
	cost, points := units.Shown(ground.Cost, unit.PointsPerKm), "points"
	if cost == unit.One {
		points = "point"
	}
	return fmt.Sprintf("%v %s %s · lost chance %d%%", cost, points, units.Reword("a km"), ground.Lost)
}

func (m *mode) stockRules(t hexmap.Custom) (cost, lost string) {
	ground := m.Doc.Rules.Ground(hexmap.Legend{t}, hexmap.FirstCustom)
	return m.Map().Units().Shown(ground.Cost, unit.PointsPerKm).String(), strconv.Itoa(ground.Lost)
}

// misfit returns why the journey could not go on over a map, or "".
func (m *mode) misfit(over *hexmap.Map) string {
	setup := m.Doc.Setup
	setup.Map = over
	err := setup.Check()
	last := len(m.Doc.Played) - 1
	if err == nil && last >= 0 {
		at := m.Doc.Played[last].Latest.Position
		err = fault.At("played", cmp.Or(over.Check(at.From), over.Check(at.To)))
	}
	f, ok := errors.AsType[*fault.Fault](err)
	if ok {
		return ui.Sentence(subject(f.Key) + err.Error() + ".")
	}
	return ""
}

// subject names for people the part of the journey that a fault's key lies in.
func subject(key string) string {
	top, _, _ := strings.Cut(key, ".")
	switch {
	case top == "leg":
		return "" // its faults name the leg themselves
	case key == "party.start":
		return "the party's start: "
	case top == "played":
		return "where the party is now: "
	default:
		return top + ": "
	}
}

// A journeyWatch says when an edit has taken away what the journey needs.
type journeyWatch struct {
	*mode
	version   int // of the document when it was last checked, plus one
	problem   string
	dismissed string
}

func (w *journeyWatch) cards() []*ui.Node {
	now := w.Version() + 1
	if now != w.version {
		w.version, w.problem = now, w.misfit(w.Map())
	}
	if w.problem == "" || w.problem == w.dismissed {
		w.dismissed = w.problem
		return nil
	}
	return []*ui.Node{ui.Float(
		ui.Row(
			ui.Label("The journey no longer fits the map").Bold().Color(ui.Bad).Grow(),
			ui.IconButton("close", "Dismiss", func() { w.dismissed = w.problem }).Quiet().Height(22),
		),
		ui.Note(w.problem+" Undo the edit, or change the journey in Plan."),
	).Width(340).Corner(ui.Start, ui.Start)}
}

// renameInTables keeps the encounter tables of a region when it is renamed.
func (m *mode) renameInTables(from, to string) {
	tables, changed := slices.Clone(m.Doc.Encounters.Tables), false
	for i, t := range tables {
		if t.Region != "" && names.Same(t.Region, from) {
			tables[i].Region, changed = to, true
		}
	}
	if changed {
		edit.Set(m.History, "rename a region", &m.Doc.Encounters.Tables, tables)
	}
}
