// Package form edits any value that a scenario file can hold, by its toml tags,
// so that a new key or rule table is in the window as soon as it is in the file.
//
// An edit never changes a value in place: it copies each slice, map and pointer
// on the way down, so old copies stay good for undo and for background work.
package form

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A Slot is one value inside a document, and the way to replace it.
type Slot struct {
	// Path is the file's keys down to it, without indexes: "party.member.mv".
	Path string

	id       string // Path, with indexes
	value    reflect.Value
	stock    reflect.Value // what it is unless overridden; invalid if there is no such thing
	optional bool
	update   func(change) error
}

type change func(old reflect.Value) reflect.Value

// Root returns the slot of a whole document, or of the part of it at a path.
// Apply must call its argument on a copy of the value as it is then, and keep the
// copy if it is sound.
func Root[T any](path string, value T, apply func(func(*T)) error) Slot {
	return Slot{Path: path, id: path, value: reflect.ValueOf(value), update: func(f change) error {
		return apply(func(v *T) { *v = f(reflect.ValueOf(*v)).Interface().(T) })
	}}
}

// Over returns the slot with the stock value that it overrides.
func (s Slot) Over(stock any) Slot {
	s.stock = reflect.ValueOf(stock)
	return s
}

// Changed reports whether the value differs from its stock.
func (s Slot) Changed() bool {
	return s.stock.IsValid() && !reflect.DeepEqual(s.value.Interface(), s.stock.Interface())
}

// Restore puts back the stock value.
func (s Slot) Restore() error { return s.set(s.stock) }

// Name returns the last key of the path.
func (s Slot) Name() string { return s.Path[strings.LastIndex(s.Path, ".")+1:] }

// Append adds an item to a slot that holds a list.
func (s Slot) Append(item any) error {
	return s.update(func(old reflect.Value) reflect.Value { return reflect.Append(copyOf(old), reflect.ValueOf(item)) })
}

func (s Slot) set(v reflect.Value) error {
	return s.update(func(reflect.Value) reflect.Value { return v })
}

// copyOf returns a shallow copy that can be changed.
func copyOf(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	switch v.Kind() {
	case reflect.Slice:
		c.Set(reflect.AppendSlice(c, v))
	case reflect.Map:
		c.Set(reflect.MakeMap(v.Type()))
		for key, value := range v.Seq2() {
			c.SetMapIndex(key, value)
		}
	default:
		c.Set(v)
	}
	return c
}

// child returns the slot of a part. Get returns the invalid Value if a whole has
// no such part, as when an item has just been removed.
func (s Slot) child(key, index string, get func(reflect.Value) reflect.Value, put func(whole, part reflect.Value)) Slot {
	c := Slot{Path: strings.Trim(s.Path+"."+key, "."), id: s.id + "." + key + index, value: get(s.value)}
	if s.stock.IsValid() {
		c.stock = get(s.stock)
	}
	c.update = func(f change) error {
		return s.update(func(old reflect.Value) reflect.Value {
			whole := copyOf(old)
			part := get(old)
			if part.IsValid() {
				put(whole, f(part))
			}
			return whole
		})
	}
	return c
}

// pointee returns the slot that a pointer, which is not nil, points to.
func (s Slot) pointee() Slot {
	return s.child("", "", reflect.Value.Elem, func(whole, part reflect.Value) { whole.Set(pointerTo(part)) })
}

func pointerTo(v reflect.Value) reflect.Value {
	p := reflect.New(v.Type())
	p.Elem().Set(v)
	return p
}

// Fields returns the slots of a struct, or of the one that a pointer points to.
// Any other value has none.
func (s Slot) Fields() (fields []Slot) {
	if s.value.Kind() == reflect.Pointer {
		if s.value.IsNil() {
			return nil
		}
		s = s.pointee()
	}
	if s.value.Kind() != reflect.Struct {
		return nil
	}
	for _, f := range reflect.VisibleFields(s.value.Type()) {
		key, options, _ := strings.Cut(f.Tag.Get("toml"), ",")
		if !f.IsExported() || key == "-" || f.Anonymous && key == "" {
			continue
		}
		c := s.child(cmp.Or(key, strings.ToLower(f.Name)), "", func(v reflect.Value) reflect.Value { return v.FieldByIndex(f.Index) },
			func(whole, part reflect.Value) { whole.FieldByIndex(f.Index).Set(part) })
		c.optional = strings.Contains(options, "omitempty")
		fields = append(fields, c)
	}
	return fields
}

// Key returns the slot at a dotted path of keys, which must exist.
func (s Slot) Key(path string) Slot {
	for key := range strings.SplitSeq(path, ".") {
		fields := s.Fields()
		s = fields[slices.IndexFunc(fields, func(f Slot) bool { return f.Name() == key })]
	}
	return s
}

// Only returns the fields that have the given keys, in that order.
func (s Slot) Only(keys ...string) (fields []Slot) {
	for _, key := range keys {
		fields = append(fields, s.Key(key))
	}
	return fields
}

// Except returns the fields that have none of the given keys.
func (s Slot) Except(keys ...string) []Slot {
	return slices.DeleteFunc(s.Fields(), func(f Slot) bool { return slices.Contains(keys, f.Name()) })
}

func (s Slot) item(i int) Slot {
	return s.child("", fmt.Sprint(i), func(v reflect.Value) reflect.Value {
		if i >= v.Len() {
			return reflect.Value{}
		}
		return v.Index(i)
	}, func(whole, part reflect.Value) { whole.Index(i).Set(part) })
}

func (s Slot) removeItem(i int) error {
	return s.update(func(old reflect.Value) reflect.Value {
		if i >= old.Len() {
			return old
		}
		return reflect.AppendSlice(copyOf(old.Slice(0, i)), old.Slice(i+1, old.Len()))
	})
}

func (s Slot) entry(key reflect.Value) Slot {
	return s.child(text(key), "", func(v reflect.Value) reflect.Value { return v.MapIndex(key) },
		func(whole, part reflect.Value) { whole.SetMapIndex(key, part) })
}

// setEntry adds an entry to a map, or with the invalid Value removes one.
func (s Slot) setEntry(key, value reflect.Value) error {
	return s.update(func(old reflect.Value) reflect.Value {
		m := copyOf(old)
		m.SetMapIndex(key, value)
		return m
	})
}

// keys returns a map's keys in the order of their values.
func (s Slot) keys() []reflect.Value {
	return slices.SortedFunc(s.value.Seq(), func(a, b reflect.Value) int {
		switch {
		case a.CanUint():
			return cmp.Compare(a.Uint(), b.Uint())
		case a.CanInt():
			return cmp.Compare(a.Int(), b.Int())
		}
		return cmp.Compare(a.String(), b.String())
	})
}
