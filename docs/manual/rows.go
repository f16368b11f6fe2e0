package manual

import (
	"reflect"
	"slices"
)

// A row is one struct of a list or a map. Those of a list have no id.
type row struct {
	id    string
	value reflect.Value
}

func rowsOf(v reflect.Value, id string) (rows []row) {
	switch v.Kind() {
	case reflect.Struct:
		return []row{{id, v}}
	case reflect.Map:
		for _, each := range sortedIDs(v) {
			rows = append(rows, rowsOf(v.MapIndex(each), join(id, show(each)))...)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			rows = append(rows, row{id, item})
		}
	}
	return rows
}

// find returns the row with an id. Those of a list are never found, since a list is replaced whole.
func find(rows []row, id string) (reflect.Value, bool) {
	i := slices.IndexFunc(rows, func(r row) bool { return r.id == id })
	if i < 0 || id == "" {
		return reflect.Value{}, false
	}
	return rows[i].value, true
}

// changedRows leaves out the rows that a base has too.
func changedRows(v, base reflect.Value) []row {
	return slices.DeleteFunc(rowsOf(v, ""), func(r row) bool {
		old, found := find(rowsOf(base, ""), r.id)
		return found && same(old, r.value)
	})
}

func same(a, b reflect.Value) bool { return show(a) == show(b) }

// rowTable has a column for each key in which a row differs from its base, or else from a blank one.
// If those would be too many to read, it gives each row as a line.
func rowTable(rows, base []row) string {
	const widest = 12
	if len(rows) == 0 {
		return ""
	}
	blank := fresh(rows[0].value.Type())
	head := []string{"Id"}
	cells := make([][]string, len(rows))
	lines := make([][]string, len(rows))
	for i, r := range rows {
		cells[i] = []string{Code(r.id)}
		lines[i] = []string{Code(r.id), show(r.value)}
	}
	for _, k := range keysOf(blank.Type(), "toml") {
		differs := func(r row) bool {
			old, found := find(base, r.id)
			if !found {
				old = blank
			}
			return !same(k.of(r.value), k.of(old))
		}
		if slices.ContainsFunc(rows, differs) {
			head = append(head, Code(k.name))
			for i, r := range rows {
				cells[i] = append(cells[i], cell(k.of(r.value)))
			}
		}
	}
	if len(head) > widest {
		return Table([]string{"Id", "Keys"}, lines)
	}
	return Table(head, cells)
}

// cell lets what is true stand out, and leaves out dice and the like that were never given.
func cell(v reflect.Value) string {
	switch {
	case !v.IsZero():
	case v.Kind() == reflect.Bool:
		return "–"
	case v.Kind() == reflect.Struct && words[v.Type().String()] != "number":
		return ""
	}
	return show(v)
}
