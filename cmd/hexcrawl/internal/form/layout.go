package form

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
)

const (
	perPage     = 12
	mostColumns = 8
	keyWidth    = 132
)

// Shown returns the slots that are not hidden. One that overrides its stock value always shows.
func (e *Editor) Shown(slots []Slot) []Slot {
	return slices.DeleteFunc(slices.Clone(slots), e.hidden)
}

func (e *Editor) hidden(s Slot) bool { return e.Describe(s.Path).Hidden && !s.Changed() }

// Fields sets out simple values side by side, and then the tables and lists.
func (e *Editor) Fields(slots ...Slot) *ui.Node {
	var values, boxes []*ui.Node
	slots = e.Shown(slots)
	for _, s := range slots {
		help := e.Describe(s.Path).Help
		switch {
		case s.value.Kind() == reflect.Bool:
			boxes = append(boxes, e.checkbox(s, e.label(s)).Tip(help).Key(s.id))
		case s.Simple():
			values = append(values, ui.Column(e.caption(s).Size(12).Tip(help), e.Control(s)).Gap(3).Key(s.id))
		}
	}
	body := ui.Column(ui.If(values != nil, ui.Wrap(values...).Gap(10)), ui.If(boxes != nil, ui.Wrap(boxes...).Gap(12))).Gap(10)
	for _, s := range slots {
		if !s.Simple() {
			body.Add(e.Section(s))
		}
	}
	return body
}

// Section returns a table or a list under its heading.
func (e *Editor) Section(s Slot) *ui.Node {
	help := e.Describe(s.Path).Help
	return ui.Column(ui.Row(ui.Heading(e.label(s)).Grow(), e.adder(s)).PadXY(0, 2), ui.If(help != "", ui.Note(help)), e.Body(s)).
		Gap(6).Key(s.id).Titled(e.label(s))
}

// Fold returns fields under a title that shows and hides them.
func (e *Editor) Fold(title string, slots ...Slot) *ui.Node {
	icon, body := "right", (*ui.Node)(nil)
	if e.open[title] {
		icon, body = "down", e.Fields(slots...).PadXY(12, 6)
	}
	head := ui.Item(ui.Icon(icon, 14), ui.Label(title).Grow()).Name(title).OnClick(func() { e.toggle(title) }).Unfolds()
	return ui.Column(head, body).Gap(2).Key(title)
}

// Body returns the form of any value.
func (e *Editor) Body(s Slot) *ui.Node {
	kind := s.value.Kind()
	switch {
	case s.Simple():
		return e.Control(s).Align(ui.Start)
	case kind == reflect.Map:
		return e.table(s)
	case kind == reflect.Slice || kind == reflect.Array:
		return e.list(s)
	}
	return e.Fields(s.Fields()...)
}

func (e *Editor) list(s Slot) *ui.Node {
	list := ui.Paged(s.value.Len(), perPage, func(i int) *ui.Node { return e.item(s, i) }).Gap(6)
	if s.value.Len() == 0 {
		return list
	}
	return list.Like(func() *ui.Node { return e.item(s, 0) })
}

func (e *Editor) fresh(s Slot) reflect.Value {
	f := e.Describe(s.Path)
	if f.New != nil {
		return reflect.ValueOf(f.New())
	}
	if s.value.Kind() == reflect.Slice && s.value.Len() > 0 {
		return s.value.Index(s.value.Len() - 1)
	}
	return reflect.Zero(s.value.Type().Elem())
}

// adder returns the link that adds to a list, or that adds or removes an optional table.
func (e *Editor) adder(s Slot) *ui.Node {
	name := strings.ToLower(e.label(s))
	kind := s.value.Kind()
	switch {
	case e.Describe(s.Path).Ask != nil:
		return ui.Link("+ Add", e.Describe(s.Path).Ask).Name("Add to " + name)
	case kind == reflect.Slice:
		return ui.Link("+ Add", func() { e.Warn(s.Append(e.fresh(s).Interface())) }).Name("Add to " + name)
	case kind == reflect.Pointer && s.value.IsNil():
		return ui.Link("+ Add", func() { e.Warn(s.set(pointerTo(e.fresh(s)))) }).Name("Add " + name)
	case kind == reflect.Pointer && (!s.stock.IsValid() || s.stock.IsNil()): // a file cannot unsay its pack's table
		return ui.Link("Remove", func() { e.Warn(s.set(reflect.Zero(s.value.Type()))) }).Name("Remove " + name)
	}
	return nil
}

func (e *Editor) toggle(id string) {
	if e.open == nil {
		e.open = map[string]bool{}
	}
	e.open[id] = !e.open[id]
}

// item is one table of a list, with its lesser fields folded away.
func (e *Editor) item(list Slot, i int) *ui.Node {
	s := list.item(i)
	buttons := ui.Row().Gap(0)
	var body *ui.Node
	if s.value.Kind() == reflect.Struct {
		fields := s.Fields()
		lead := e.Describe(list.Path).Lead
		if lead != nil {
			label := "Fewer"
			if !e.open[s.id] {
				label, fields = "More", s.Only(lead...)
			}
			buttons.Add(ui.Button(label, func() { e.toggle(s.id) }).Quiet().Tip("More or fewer fields").Unfolds())
		}
		body = e.Fields(fields...)
	} else {
		body = e.Body(s)
	}
	buttons.Add(ui.If(list.value.Kind() == reflect.Slice, ui.IconButton("trash", "Remove", func() { e.Warn(list.removeItem(i)) }).Quiet().
		Name("Remove from "+strings.ToLower(e.label(list)))))
	return ui.Row(body.Grow(), ui.Column(buttons)).Top().PadXY(10, 8).Border(ui.Line).Radius(6).Key(fmt.Sprint(s.id, "of", list.value.Len()))
}

// table sets out a map: as a grid if its rows are short, and else as rows that unfold.
func (e *Editor) table(s Slot) *ui.Node {
	keys := slices.DeleteFunc(s.keys(), func(key reflect.Value) bool { return e.hidden(s.entry(key)) })
	rows := ui.Column().Gap(4)
	loose := ui.Wrap().Gap(10)
	for i, key := range keys {
		row := s.entry(key)
		remove := ui.If(!row.stock.IsValid(), ui.IconButton("trash", "Remove "+text(key), func() { e.Warn(s.setEntry(key, reflect.Value{})) }).Quiet())
		columns := e.columns(row)
		switch {
		case row.Simple():
			loose.Add(ui.Row(ui.Column(e.caption(row).Size(12), e.Control(row)).Gap(3), remove).Gap(0).Key(row.id))
		case columns != nil:
			rows.Add(ui.If(i == 0, e.header(columns)), e.gridRow(row, columns).Add(remove))
		default:
			rows.Add(e.folded(row, remove))
		}
	}
	if len(keys) > 0 && s.entry(keys[0]).Simple() {
		rows.Add(loose)
	}
	return rows.Add(e.newEntry(s, keys))
}

// columns returns a row's fields if they fit across a grid, or nil.
func (e *Editor) columns(row Slot) []Slot {
	if row.Simple() || row.value.Kind() != reflect.Struct {
		return nil
	}
	fields := slices.DeleteFunc(row.Fields(), func(f Slot) bool { return e.Describe(f.Path).Hidden })
	if len(fields) > mostColumns || slices.ContainsFunc(fields, func(f Slot) bool { return !f.Simple() || e.width(f) > keyWidth }) {
		return nil
	}
	return fields
}

func (e *Editor) header(columns []Slot) *ui.Node {
	row := ui.Row(ui.Column().Width(keyWidth)).Gap(6).Size(12).Color(ui.Dim)
	for _, c := range columns {
		row.Add(ui.Label(e.label(c)).Width(e.width(c)).Tip(e.Describe(c.Path).Help))
	}
	return row
}

func (e *Editor) gridRow(row Slot, columns []Slot) *ui.Node {
	n := ui.Row(e.caption(row).Width(keyWidth)).Gap(6).Key(row.id)
	for _, c := range columns {
		n.Add(e.Control(c).Name(e.label(row) + " " + strings.ToLower(e.label(c))))
	}
	return n
}

func (e *Editor) folded(row Slot, remove *ui.Node) *ui.Node {
	icon, body := "right", (*ui.Node)(nil)
	if e.open[row.id] {
		icon, body = "down", ui.Column(e.Body(row)).PadXY(12, 6)
	}
	head := ui.Item(ui.Icon(icon, 14), ui.Label(e.label(row)).Grow(), ui.If(row.Changed(), ui.Label("Changed").Color(ui.Accent))).Grow().OnClick(func() { e.toggle(row.id) })
	return ui.Column(ui.Row(head, remove), body).Gap(2).Key(row.id)
}

// newEntry adds a row to a table whose ids are the GM's to choose.
func (e *Editor) newEntry(s Slot, keys []reflect.Value) *ui.Node {
	t := s.value.Type()
	if t.Key().Kind() != reflect.String {
		return nil
	}
	like := reflect.Zero(t.Elem())
	if len(keys) > 0 {
		like = s.value.MapIndex(keys[0])
	} else if e.Describe(s.Path).New != nil {
		like = e.fresh(s)
	}
	return ui.Input("", func(typed string) error {
		key, err := parse(t.Key(), typed, e.Map)
		switch {
		case err != nil || text(key) == "":
			return err
		case s.value.MapIndex(key).IsValid():
			return fmt.Errorf("there is already a row called %s", text(key))
		}
		return s.setEntry(key, like)
	}).Placeholder(cmp.Or(e.Describe(s.Path).Empty, "Name another, and press Enter")).Width(240).Align(ui.Start).
		Name("Add to " + strings.ToLower(e.label(s))).Key(fmt.Sprint("new", len(keys)))
}
