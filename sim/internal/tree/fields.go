package tree

import (
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A field is a struct field as its toml tag describes it.
type field struct {
	key, id   string
	index     []int
	omitEmpty bool
	inline    bool
	later     bool // format 1 has no such key
}

var fieldCache sync.Map

// fieldsOf lists a struct's keys, with those of the structs in it that are
// embedded with no tag or tagged flat.
func fieldsOf(t reflect.Type) []field {
	cached, ok := fieldCache.Load(t)
	if ok {
		return cached.([]field)
	}
	var fields []field
	for i := range t.NumField() {
		f := t.Field(i)
		options := strings.Split(f.Tag.Get("toml"), ",")
		key := options[0]
		has := func(option string) bool { return slices.Contains(options[1:], option) }
		if has("flat") || key == "" && f.Anonymous && f.Type.Kind() == reflect.Struct {
			for _, inner := range fieldsOf(f.Type) {
				inner.index = append([]int{i}, inner.index...)
				fields = append(fields, inner)
			}
			continue
		}
		if key == "-" || !f.IsExported() {
			continue
		}
		if key == "" {
			key = strings.ToLower(f.Name)
		}
		fields = append(fields, field{key, keyID(key), f.Index, has("omitempty") || has("omitzero"), has("inline"), has("format2")})
	}
	fieldCache.Store(t, fields)
	return fields
}

// Keys returns the keys that the struct T takes.
func Keys[T any]() (keys []string) {
	for _, f := range fieldsOf(reflect.TypeFor[T]()) {
		keys = append(keys, f.key)
	}
	return keys
}

// A defaulter is a type whose keys do not all default to zero.
type defaulter interface{ SetDefaults() }

// A stickler is a type for which giving a key says something, even at its default.
type stickler interface {
	NoteKeys(given func(key string) bool)
	KeptKey() string
}

// sticklerAt returns the struct v as a stickler, if it is one.
func sticklerAt(v reflect.Value) (stickler, bool) {
	if !v.CanAddr() {
		return nil, false
	}
	return reflect.TypeAssert[stickler](v.Addr())
}

// fresh returns a settable value of type t that holds its defaults.
func fresh(t reflect.Type) reflect.Value {
	v := reflect.New(t)
	d, ok := v.Interface().(defaulter)
	if ok {
		d.SetDefaults()
	}
	return v.Elem()
}

// Homes returns the headings under which the struct T takes a key, down to
// depth levels. The top level is "". For a key that is itself a heading, it
// returns that heading in full.
func Homes[T any](key string, depth int) []string {
	return homes(reflect.TypeFor[T](), keyID(key), "", "", depth)
}

func homes(t reflect.Type, id, prefix, heading string, depth int) (found []string) {
	for _, f := range fieldsOf(t) {
		inner, own := t.FieldByIndex(f.index).Type, "["+prefix+f.key+"]"
		if inner.Kind() == reflect.Slice {
			inner, own = inner.Elem(), "["+own+"]"
		} else if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		table := inner.Kind() == reflect.Struct && !inner.Implements(textMarshaler) && !f.inline
		switch {
		case f.id == id && table:
			found = append(found, own)
		case f.id == id:
			found = append(found, heading)
		case table && depth > 0:
			found = append(found, homes(inner, id, prefix+f.key+".", own, depth-1)...)
		}
	}
	return found
}
