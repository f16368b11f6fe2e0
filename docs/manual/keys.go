package manual

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// anyRow stands in a path for the id of a row.
const anyRow = ".ID"

// listedChoices ends a comment in a data file. A table has a column for them.
var listedChoices = regexp.MustCompile(`: [\w-]+( \| [\w-]+)+$`)

// Keys writes a section for each table under a struct: its keys, and any rows that it holds.
type Keys struct {
	T        *testing.T
	JSON     bool              // the keys are JSON's, and not TOML's
	Comments map[string]string // by path, in place of the fields' own
	Closed   []string          // tables whose keys are not listed here

	shown map[reflect.Type]string // the heading under which each struct's keys stand
}

// Of writes the keys of a struct, whose values are their defaults.
func (w *Keys) Of(value any) string {
	w.shown = map[reflect.Type]string{}
	// A table of the top level keeps its keys, even if one that comes earlier holds its like.
	for _, k := range slices.Backward(keysOf(reflect.TypeOf(value), w.tag())) {
		w.shown[rowType(k.field.Type)] = w.title(k.name, k.field.Type)
	}
	return w.body("", reflect.ValueOf(value), "")
}

func (w *Keys) tag() string {
	if w.JSON {
		return "json"
	}
	return "toml"
}

func (w *Keys) meaning(path string, k key) string {
	inData := listedChoices.ReplaceAllString(w.Comments[strings.ReplaceAll(path, anyRow, "")], "")
	return Described(w.T, k.owner.String()+"."+k.field.Name, cmp.Or(inData, fieldComment(w.T, k.owner, k.field.Name)))
}

// body is the table of a struct's keys, then its rows, and then the tables under it.
func (w *Keys) body(path string, v reflect.Value, rows string) string {
	const fewKeys = 3 // so many are said again, and more are referred to
	var lines [][]string
	var borrowed, below string
	for _, k := range keysOf(v.Type(), w.tag()) {
		at, value := join(path, k.name), k.of(v)
		inner := rowType(k.field.Type)
		switch {
		case k.owner != v.Type() && w.shown[k.owner] != "" && k.owner.NumField() > fewKeys:
			borrowed = "It also has all the keys of " + w.shown[k.owner] + ".\n\n"
		case slices.Contains(w.Closed, at):
			lines = append(lines, []string{Code(k.name), "", "", w.meaning(at, k)})
		case inner == nil:
			lines = append(lines, []string{Code(k.name), takes(k.field.Type), w.defaultOf(value), w.meaning(at, k)})
		case w.shownElsewhere(at, k) && (value.Kind() == reflect.Struct || len(rowsOf(value, "")) == 0):
			lines = append(lines, []string{Code(k.name), "the keys of " + w.shown[inner], w.defaultOf(value), w.meaning(at, k)})
		default:
			below += w.section(at, k, value)
		}
	}
	head := []string{"Key", "Takes", "Default", "Meaning"}
	if w.JSON {
		head = []string{"Field", "Holds", "", "Meaning"}
	}
	return borrowed + Table(head, lines) + rows + below
}

func (w *Keys) shownElsewhere(path string, k key) bool {
	title := w.shown[rowType(k.field.Type)]
	return title != "" && title != w.title(path, k.field.Type)
}

// defaultOf leaves a zero out, unless it is an enumeration's and so has a name.
func (w *Keys) defaultOf(v reflect.Value) string {
	if w.JSON || v.IsZero() && v.Kind() != reflect.Uint8 {
		return ""
	}
	return show(v)
}

func (w *Keys) section(path string, k key, v reflect.Value) string {
	inner := rowType(v.Type())
	title := w.title(path, v.Type())
	text := w.heading(path, title) + w.meaning(path, k) + "\n\n"
	rows := ""
	if v.Kind() != reflect.Struct {
		rows = rowTable(rowsOf(v, ""), nil)
		v = fresh(inner)
	}
	if w.shownElsewhere(path, k) {
		return text + "Its keys are those of " + w.shown[inner] + ".\n\n" + rows
	}
	w.shown[inner] = title
	if k.field.Type.Kind() == reflect.Map {
		path += anyRow
	}
	return text + w.body(path, v, rows)
}

// title spells a table as a file would head it.
func (w *Keys) title(path string, typ reflect.Type) string {
	switch {
	case typ.Kind() == reflect.Pointer:
		return w.title(path, typ.Elem())
	case typ.Kind() == reflect.Map:
		return w.title(path+anyRow, typ.Elem())
	case w.JSON && typ.Kind() == reflect.Slice:
		return Code(path + "[]")
	case w.JSON:
		return Code(path)
	case typ.Kind() == reflect.Slice:
		return Code("[[" + path + "]]")
	}
	return Code("[" + path + "]")
}

// heading makes none for JSON, whose parts are too small to be looked up by themselves.
func (w *Keys) heading(path, title string) string {
	switch {
	case w.JSON:
		return title + ": "
	case strings.Contains(path, "."):
		return "### " + title + "\n\n"
	}
	return "## " + title + "\n\n"
}
