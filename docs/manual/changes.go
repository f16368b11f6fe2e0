package manual

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// Changes writes what a pack's rules hold that the stock ones do not. The tables named
// go first, and each links to its keys on a page.
func Changes(pack, stock any, page string, first ...string) string {
	w := changes{page, first}
	return w.under("", reflect.ValueOf(pack), reflect.ValueOf(stock))
}

type changes struct {
	page  string
	first []string
}

func (w changes) rank(k key) int {
	i := slices.Index(w.first, k.name)
	if i < 0 {
		return len(w.first)
	}
	return i
}

func (w changes) under(path string, v, base reflect.Value) string {
	var lines [][]string
	var below string
	keys := keysOf(v.Type(), "toml")
	if path == "" {
		slices.SortStableFunc(keys, func(a, b key) int { return w.rank(a) - w.rank(b) })
	}
	for _, k := range keys {
		at := join(path, k.name)
		value := k.of(v)
		old := k.of(base)
		switch {
		case same(value, old):
		case rowType(value.Type()) == nil || value.Kind() == reflect.Struct && path != "":
			lines = append(lines, []string{Code(k.name), cmp.Or(show(value), "none"), show(old)})
		case value.Kind() == reflect.Struct:
			below += w.caption(at, value) + w.under(at, value, old)
		default:
			below += w.caption(at, value) + rowTable(changedRows(value, old), rowsOf(old, ""))
		}
	}
	return Table([]string{"Key", "Here", "Stock"}, lines) + below
}

func (w changes) caption(path string, v reflect.Value) string {
	title := new(Keys).title(path, v.Type())
	return fmt.Sprintf("[%s](%s#%s)\n\n", title, w.page, anchor(title))
}
