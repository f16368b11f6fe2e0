package manual

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A key is a field of a struct, as a file or JSON names it.
type key struct {
	name  string
	owner reflect.Type
	field reflect.StructField
}

// keysOf lists a struct's keys under a tag, with those of the structs that it embeds.
func keysOf(typ reflect.Type, tag string) (keys []key) {
	for f := range typ.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get(tag), ",")
		switch {
		case name == "" && (f.Anonymous || options == "flat"):
			for _, inner := range keysOf(f.Type, tag) {
				inner.field.Index = slices.Concat(f.Index, inner.field.Index)
				keys = append(keys, inner)
			}
		case name != "-" && f.IsExported():
			keys = append(keys, key{cmp.Or(name, strings.ToLower(f.Name)), typ, f})
		}
	}
	return keys
}

func (k key) of(v reflect.Value) reflect.Value { return v.FieldByIndex(k.field.Index) }

// words says how the types with a spelling of their own are written.
var words = map[string]string{
	"hexmap.Coord": "hex", "hexmap.Colour": "colour", "hexmap.Terrain": "terrain", "unit.Number": "number",
	"event.Clock": "time", "dice.Expr": "dice", "rules.Span": "duration", "rules.Chance": "chance",
	"rules.Numbers": "range", "rules.Pack": "id or file", "weather.Condition": "id", "weather.Season": "id",
	"weather.Climate": "id", "sim.BandID": "name", "sim.Side": "name", "web.days": "number", "web.point": "point",
}

// rowType returns the struct that a type is or holds, or nil if it has no keys under it.
func rowType(typ reflect.Type) reflect.Type {
	kind := typ.Kind()
	switch {
	case words[typ.String()] != "":
		return nil
	case kind == reflect.Struct:
		return typ
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Map:
		return rowType(typ.Elem())
	}
	return nil
}

// takes says what a value of a type can be.
func takes(typ reflect.Type) string {
	kind := typ.Kind()
	switch {
	case words[typ.String()] != "":
		return words[typ.String()]
	case kind == reflect.Pointer:
		return takes(typ.Elem())
	case kind == reflect.Slice:
		return "list (" + takes(typ.Elem()) + ")"
	case kind == reflect.Array:
		return fmt.Sprintf("list of %d (%s)", typ.Len(), takes(typ.Elem()))
	case kind == reflect.Map:
		return "table by id"
	case kind == reflect.Uint8:
		return Codes(ids(typ))
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Float64:
		return "number"
	case typ == reflect.TypeFor[string]():
		return "text"
	case kind == reflect.String:
		return "id"
	}
	return "whole number"
}

// ids lists those of an enumeration.
func ids(typ reflect.Type) (all []string) {
	for i := range 256 {
		id := show(reflect.ValueOf(i).Convert(typ))
		if id != "" {
			all = append(all, id)
		}
	}
	return all
}

// show writes a value on one line.
func show(v reflect.Value) string {
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return ""
		}
		return show(v.Elem())
	}
	spelt, hasSpelling := reflect.TypeAssert[encoding.TextMarshaler](v)
	if hasSpelling {
		text, _ := spelt.MarshalText() // a value that has none is left blank
		return string(text)
	}
	var parts []string
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			parts = append(parts, nested(item))
		}
	case reflect.Map:
		for _, id := range sortedIDs(v) {
			parts = append(parts, show(id)+" = "+nested(v.MapIndex(id)))
		}
	case reflect.Struct:
		for _, k := range keysOf(v.Type(), "toml") {
			if !k.of(v).IsZero() {
				parts = append(parts, k.name+" = "+nested(k.of(v)))
			}
		}
	default:
		return fmt.Sprint(v)
	}
	return strings.Join(parts, ", ")
}

// nested is show, in brackets if the value has parts.
func nested(v reflect.Value) string {
	text := show(v)
	if strings.Contains(text, ", ") || strings.Contains(text, " = ") {
		return "(" + text + ")"
	}
	return text
}

// sortedIDs puts an enumeration in its own order, and other ids in the alphabet's.
func sortedIDs(table reflect.Value) []reflect.Value {
	return slices.SortedFunc(table.Seq(), func(a, b reflect.Value) int {
		if a.CanUint() {
			return cmp.Compare(a.Uint(), b.Uint())
		}
		return cmp.Compare(show(a), show(b))
	})
}

// fresh returns a struct that holds its defaults.
func fresh(typ reflect.Type) reflect.Value {
	v := reflect.New(typ)
	d, hasDefaults := reflect.TypeAssert[interface{ SetDefaults() }](v)
	if hasDefaults {
		d.SetDefaults()
	}
	return v.Elem()
}
