package form

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
)

var coordType = reflect.TypeFor[hexmap.Coord]()

func readsText(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// scalar reports whether a type is written as one word or number.
func scalar(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Struct, reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer:
		return readsText(t)
	default:
		return true
	}
}

// Simple reports whether the value is edited in one control, not in a table.
func (s Slot) Simple() bool {
	t := s.value.Type()
	return scalar(t) || t.Kind() != reflect.Struct && t.Kind() != reflect.Map && scalar(t.Elem())
}

// text writes a simple value as it is typed.
func text(v reflect.Value) string {
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return ""
		}
		return text(v.Elem())
	}
	m, ok := v.Interface().(encoding.TextMarshaler)
	if ok {
		written, _ := m.MarshalText() // what cannot be written shows as empty
		return string(written)
	}
	if v.Kind() != reflect.Slice && v.Kind() != reflect.Array {
		return fmt.Sprint(v.Interface())
	}
	var items []string
	for _, item := range v.Seq2() {
		items = append(items, text(item))
	}
	return strings.Join(items, separator(v.Type())+" ")
}

// separator returns what parts the items of a list. Prose has commas of its own.
func separator(list reflect.Type) string {
	if list.Elem() == reflect.TypeFor[string]() {
		return ";"
	}
	return ","
}

// parse is the inverse of text. A hex may be given by its name.
func parse(t reflect.Type, typed string, m *hexmap.Map) (v reflect.Value, err error) {
	v, typed = reflect.New(t).Elem(), strings.TrimSpace(typed)
	switch {
	case t == coordType:
		h, err := m.Find(typed)
		return reflect.ValueOf(m.Coord(h)), err
	case typed == "":
	case readsText(t):
		err = v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(typed))
	case t.Kind() == reflect.Pointer:
		v, err = parse(t.Elem(), typed, m)
		if err == nil {
			v = pointerTo(v)
		}
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return parseList(t, typed, m)
	case t.Kind() == reflect.String:
		v.SetString(typed)
	default:
		err = parseNumber(v, typed)
	}
	return v, err
}

func parseNumber(v reflect.Value, typed string) error {
	n, err := strconv.ParseInt(strings.Replace(typed, "−", "-", 1), 10, 64)
	switch {
	case err == nil && v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case err == nil && v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return errors.New("use a whole number")
	}
	return nil
}

func parseList(t reflect.Type, typed string, m *hexmap.Map) (reflect.Value, error) {
	list, items := reflect.New(t).Elem(), strings.Split(strings.TrimSuffix(typed, separator(t)), separator(t))
	if t.Kind() == reflect.Slice {
		list = reflect.MakeSlice(t, len(items), len(items))
	} else if len(items) != t.Len() {
		return list, fmt.Errorf("give %d values, with %q between", t.Len(), separator(t))
	}
	for i, typed := range items {
		item, err := parse(t.Elem(), typed, m)
		if err != nil {
			return list, err
		}
		list.Index(i).Set(item)
	}
	return list, nil
}

// enumIDs returns the ids of an enumerated type, or nil for any other.
func enumIDs(t reflect.Type) (ids []string) {
	if t.Kind() != reflect.Uint8 || !readsText(t) {
		return nil
	}
	for n := range uint64(math.MaxUint8) {
		id := text(reflect.ValueOf(uint8(n)).Convert(t))
		if id == "" && n > 0 {
			break
		}
		ids = append(ids, id)
	}
	return ids
}
