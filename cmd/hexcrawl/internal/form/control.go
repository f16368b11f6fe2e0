package form

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

// A Field is what a form is told about a path. All of it may be left out.
type Field struct {
	Label   string
	Help    string
	Empty   string   // what no value means
	Choices []string // for a string or a list of them
	Width   float64
	Measure unit.Measure // of a number that a map in miles shows in another unit
	Times   int          // if above 1, a whole number is shown and typed as so many times itself
	Hidden  bool         // the program keeps it, or the game has no use for it
	Lead    []string     // for a list of tables: the keys that show before More
	Ask     func()       // for a list: adds to it by a dialog of its own
	New     func() any   // for a list, an optional table or a table with no rows: a sound new one
}

// An Editor builds the forms of one dialog.
type Editor struct {
	Map      *hexmap.Map
	Warn     func(error) // for a refusal that has no field to show under
	Describe func(path string) Field

	open map[string]bool
}

func (e *Editor) label(s Slot) string {
	f := e.Describe(s.Path)
	label := cmp.Or(f.Label, ui.Words(s.Name()))
	if f.Measure == "" {
		return label
	}
	return e.Map.Units().Reword(label)
}

// choices returns the ids that a value, or each item of a list, can have.
func (e *Editor) choices(s Slot) []string {
	t := s.value.Type()
	if !scalar(t) {
		t = t.Elem()
	}
	ids := e.Describe(s.Path).Choices
	if ids == nil {
		ids = enumIDs(t)
	}
	optional := s.value.Kind() == reflect.Pointer || s.optional && s.value.Kind() == reflect.String
	if ids != nil && optional {
		ids = slices.Compact(append([]string{""}, ids...))
	}
	return ids
}

func (e *Editor) enter(s Slot, typed string) error {
	v, err := parse(s.value.Type(), typed, e.Map)
	if err != nil {
		return err
	}
	f := e.Describe(s.Path)
	if f.scales(v) {
		return s.setScaled(v, f.Times)
	}
	if e.Map.Units().Converts(f.Measure) && text(v) == text(e.shownValue(s.value, f)) {
		return nil // it would come back rounded
	}
	return s.set(e.keptValue(v, f))
}

// roomForError is the narrowest field that a refusal can be read under.
const roomForError = 140

// Control returns the widget for a simple value, at the width that suits it.
func (e *Editor) Control(s Slot) *ui.Node {
	f, choices, kind := e.Describe(s.Path), e.choices(s), s.value.Kind()
	var n *ui.Node
	switch {
	case kind == reflect.Bool:
		n = e.checkbox(s, "")
	case kind == reflect.Slice && choices != nil && s.optional:
		n = e.chips(s, choices)
	case kind != reflect.Slice && kind != reflect.Array && choices != nil:
		n = ui.Dropdown(titles(choices, f.Empty), slices.Index(choices, text(s.value)), func(i int) { e.Warn(e.enter(s, choices[i])) })
	default:
		n = ui.Input(e.shown(s, f), func(typed string) error {
			err := e.enter(s, typed)
			if e.width(s) < roomForError {
				e.Warn(err) // and the field goes back to what it was
				return nil
			}
			return err
		}).Placeholder(f.Empty)
	}
	tip := f.Help
	if s.Changed() {
		tip = strings.TrimSpace(tip + " The pack has " + cmp.Or(text(e.shownValue(s.stock, f)), "none") + ".")
		n.Color(ui.Accent)
	}
	return n.Tip(tip).Width(e.width(s)).Name(e.label(s)).Key(s.id)
}

func (e *Editor) checkbox(s Slot, label string) *ui.Node {
	return ui.Checkbox(label, s.value.Bool(), func(on bool) { e.Warn(s.set(reflect.ValueOf(on).Convert(s.value.Type()))) })
}

func (e *Editor) shown(s Slot, f Field) string {
	v := reflect.Indirect(s.value)
	switch {
	case v.IsValid() && v.Type() == coordType:
		return e.Map.Describe(v.Interface().(hexmap.Coord))
	case f.Empty != "" && s.value.IsZero():
		return ""
	}
	return text(e.shownValue(s.value, f))
}

func (e *Editor) width(s Slot) float64 {
	t := s.value.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	f := e.Describe(s.Path)
	switch {
	case f.Width > 0:
		return f.Width
	case t.Kind() == reflect.Slice && s.optional:
		return 260
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return 580
	case t.Kind() == reflect.String || t == coordType || e.choices(s) != nil:
		return 128
	}
	return max(62, ui.Font{Size: 12}.Width(e.label(s))+4, ui.Font{}.Width(f.Empty)+22)
}

func titles(ids []string, empty string) []string {
	labels := make([]string, len(ids))
	for i, id := range ids {
		labels[i] = cmp.Or(empty, "None")
		if id != "" {
			labels[i] = ui.Words(id)
		}
	}
	return labels
}

// chips edits a set of ids.
func (e *Editor) chips(s Slot, choices []string) *ui.Node {
	row := ui.Wrap().Gap(4)
	for i, item := range s.value.Seq2() {
		row.Add(ui.Chip(ui.Words(text(item)), func() { e.Warn(s.removeItem(int(i.Int()))) }))
		choices = slices.DeleteFunc(slices.Clone(choices), func(id string) bool { return id == text(item) })
	}
	return row.Add(ui.MenuButton("+ Add", func() (items []ui.MenuItem) {
		for _, id := range choices {
			items = append(items, ui.MenuItem{Label: ui.Words(id), Do: func() {
				item, err := parse(s.value.Type().Elem(), id, e.Map)
				if err == nil {
					e.Warn(s.Append(item.Interface()))
				}
			}})
		}
		return items
	}).Name("Add to " + strings.ToLower(e.label(s))))
}

// Row returns a simple value between its label and its help.
func (e *Editor) Row(s Slot) *ui.Node {
	control := e.Control(s).Width(max(e.width(s), 100))
	return ui.Row(e.caption(s).Width(130), ui.Column(control.Align(ui.Start)).Width(max(e.width(s), 150)),
		ui.Note(e.Describe(s.Path).Help).Grow()).Gap(12).Key(s.id)
}

// caption is a slot's label, in the accent if the stock value is overridden.
func (e *Editor) caption(s Slot) *ui.Node {
	if s.Changed() {
		return ui.Label(e.label(s)).Color(ui.Accent)
	}
	return ui.Label(e.label(s)).Color(ui.Dim)
}
