package tree

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// A Decoder copies nodes over Go values. What a table leaves out keeps its
// value, in structs and maps alike; a list is replaced whole. It never writes
// through a map, slice or pointer that the value held before.
type Decoder struct {
	readers []reader
	last    scratch // of Each
}

type reader struct {
	kind reflect.Kind // sooner compared than the type
	of   reflect.Type
	read func(*Node, reflect.Value) error
}

// ReadAs makes d read every scalar of type T with a function, in place of any earlier one.
func ReadAs[T any](d *Decoder, read func(*Node) (T, error)) {
	one := func(n *Node, v reflect.Value) (err error) {
		*v.Addr().Interface().(*T), err = read(n)
		return n.Blame(err)
	}
	// Most of a large map's values are in such lists, which need no reflection.
	many := func(list *Node, v reflect.Value) error {
		values := slices.Grow([]T(nil), len(list.Items()))
		for _, n := range list.Items() {
			value, err := read(n)
			if err != nil {
				return n.Blame(err)
			}
			values = append(values, value)
		}
		*v.Addr().Interface().(*[]T) = slices.Clip(values)
		return nil
	}
	t := reflect.TypeFor[T]()
	d.readers = slices.Insert(d.readers, 0, reader{t.Kind(), t, one}, reader{reflect.Slice, reflect.TypeFor[[]T](), many})
}

// Decode copies n, unless it is nil, over what the pointer points to. Its
// errors are of type *Error.
func (d *Decoder) Decode(n *Node, pointer any) error {
	if n == nil {
		return nil
	}
	return d.decode(n, reflect.ValueOf(pointer).Elem())
}

// Each decodes the items of a list in turn, and hands over each with its node.
func Each[T any](d *Decoder, list *Node, use func(T, *Node) error) error {
	item := d.scratch(reflect.TypeFor[T]())
	for _, n := range list.Items() {
		item.value.SetZero()
		err := d.decodeItem(n, item.value, item.shape)
		if err == nil {
			err = use(*item.value.Addr().Interface().(*T), n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A scratch is a value that is decoded over again and again.
type scratch struct {
	value reflect.Value
	shape *shape
}

func (d *Decoder) scratch(t reflect.Type) scratch {
	if d.last.shape == nil || d.last.shape.of != t {
		d.last = scratch{reflect.New(t).Elem(), shapeOf(t)}
	}
	return d.last
}

func (d *Decoder) decode(n *Node, v reflect.Value) error { return d.decodeAs(n, v, shapeOf(v.Type())) }

func (d *Decoder) decodeAs(n *Node, v reflect.Value, s *shape) error {
	if len(n.Text) > maxWord && (s.text || s.of.Kind() == reflect.String && s.of != plainString) {
		return n.Blame(errLongWord)
	}
	for i := range d.readers {
		if d.readers[i].kind == v.Kind() && d.readers[i].of == s.of {
			return d.readers[i].read(n, v)
		}
	}
	if s.text {
		if n.Kind <= Array {
			return n.Blame(n.Mismatch("a single value"))
		}
		return n.Blame(v.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(n.Text)))
	}
	switch v.Kind() {
	case reflect.Pointer:
		target := fresh(s.elem.of)
		if !v.IsNil() {
			target.Set(v.Elem())
		}
		v.Set(target.Addr())
		return d.decodeAs(n, target, s.elem)
	case reflect.Struct, reflect.Map:
		if n.Kind != Table {
			return n.Blame(n.Mismatch(fmt.Sprintf("a table, headed [%s]", n.Path())))
		}
		if v.Kind() == reflect.Map {
			return d.decodeMap(n, v, s)
		}
		return d.decodeStruct(n, v, s)
	case reflect.Slice, reflect.Array:
		return d.decodeList(n, v, s)
	}
	return n.Blame(decodeScalar(n, v))
}

func (d *Decoder) decodeStruct(n *Node, v reflect.Value, s *shape) error {
	giveway.Step()
	for _, c := range n.Children {
		i, err := fieldFor(c, s.fields)
		if err == nil {
			err = d.decodeAs(c, v.FieldByIndex(s.fields[i].index), s.inner[i])
		}
		if err != nil {
			return err
		}
	}
	if s.stickler {
		v.Addr().Interface().(stickler).NoteKeys(func(key string) bool { return n.Get(key) != nil })
	}
	return nil
}

// CheckKeys returns an error if a table has a key that the struct T lacks.
func CheckKeys[T any](n *Node) error {
	for _, c := range n.Children {
		_, err := fieldFor(c, fieldsOf(reflect.TypeFor[T]()))
		if err != nil {
			return err
		}
	}
	return nil
}

// fieldFor returns the place among some fields of a node's key.
func fieldFor(n *Node, fields []field) (int, error) {
	for i := range fields {
		if fields[i].id == n.id {
			return i, nil
		}
	}
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return 0, &Error{n.Line, n.parent.Path(), &UnknownKey{n.Key, names.Unknown("key", n.Key, keys)}}
}

// An UnknownKey is the cause of an Error at a key that its table does not take.
type UnknownKey struct {
	Key string
	error
}

func (d *Decoder) decodeMap(n *Node, v reflect.Value, s *shape) error {
	merged := reflect.MakeMapWithSize(v.Type(), v.Len()+len(n.Children))
	for key, value := range v.Seq2() {
		merged.SetMapIndex(key, value)
	}
	for _, c := range n.Children {
		key := fresh(v.Type().Key())
		err := d.decodeAs(&Node{Kind: String, Text: c.Key, Line: c.Line, parent: n}, key, s.key)
		if err != nil {
			return err
		}
		if key.Kind() == reflect.String && !merged.MapIndex(key).IsValid() {
			id := reflect.ValueOf(names.ID(c.Key)).Convert(key.Type())
			if v.MapIndex(id).IsValid() {
				key = id
			}
		}
		value := fresh(v.Type().Elem())
		old := merged.MapIndex(key)
		if old.IsValid() {
			value.Set(old)
		}
		err = d.decodeAs(c, value, s.elem)
		if err != nil {
			return err
		}
		merged.SetMapIndex(key, value)
	}
	v.Set(merged)
	return nil
}

func (d *Decoder) decodeList(n *Node, v reflect.Value, s *shape) error {
	items := n.Items()
	decode := d.decodeAs
	switch {
	case v.Kind() == reflect.Array && len(items) != v.Len():
		return n.Errorf("give a list of %d values here, not %d", v.Len(), len(items))
	case v.Kind() == reflect.Slice:
		v.SetZero()
		v.Grow(len(items))
		v.SetLen(len(items))
		v.SetCap(len(items))
		decode = d.decodeItem
	}
	for i, item := range items {
		err := decode(item, v.Index(i), s.elem)
		if err != nil {
			return err
		}
	}
	return nil
}

// decodeItem decodes over a value that is zero.
func (d *Decoder) decodeItem(n *Node, v reflect.Value, s *shape) error {
	if s.defaults && n.Kind == Table {
		v.Addr().Interface().(defaulter).SetDefaults()
	}
	return d.decodeAs(n, v, s)
}

var plainString = reflect.TypeFor[string]()

func decodeScalar(n *Node, v reflect.Value) error {
	switch {
	case v.Kind() == reflect.String:
		if n.Kind != String {
			return n.Mismatch("text in quotes")
		}
		text := n.ownText()
		if v.Type() != plainString {
			text = names.ID(text) // a string type with a name of its own is an id
		}
		v.SetString(text)
	case v.Kind() == reflect.Bool:
		if n.Kind != Bool {
			return n.Mismatch("true or false, without quotes")
		}
		v.SetBool(n.Text == "true")
	case v.CanFloat():
		f, err := n.Float()
		v.SetFloat(f)
		return err
	case v.CanInt() || v.CanUint():
		return decodeInteger(n, v)
	default:
		return errors.New("this cannot be set from a file")
	}
	return nil
}

func decodeInteger(n *Node, v reflect.Value) error {
	f, err := n.Float()
	if err != nil {
		return err
	}
	i, err := strconv.ParseInt(n.Text, 0, 64)
	if err != nil {
		if f != math.Trunc(f) {
			return n.Mismatch("a whole number")
		}
		i = int64(f)
	}
	// An int is held to 32 bits, so that a file reads the same on every platform.
	switch {
	case err != nil && math.Abs(f) > 1<<53, v.Kind() == reflect.Int && i != int64(int32(i)):
	case v.CanInt() && !v.OverflowInt(i):
		v.SetInt(i)
		return nil
	case v.CanUint() && i >= 0 && !v.OverflowUint(uint64(i)):
		v.SetUint(uint64(i))
		return nil
	}
	return fmt.Errorf("%s is out of range: use a number nearer 0", Clip(n.Text))
}

// Float returns the value of a finite number.
func (n *Node) Float() (float64, error) {
	if n.Kind != Number {
		return 0, n.Mismatch("a number, without quotes")
	}
	digits := strings.TrimLeft(n.Text, "+-")
	if len(digits) > 1 && digits[0] == '0' && strings.Contains("0123456789_", digits[1:2]) {
		return 0, fmt.Errorf("%s starts with 0: leave the 0 out", Clip(n.Text))
	}
	i, err := strconv.ParseInt(n.Text, 0, 64)
	if err == nil {
		return float64(i), nil
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(n.Text, "_", ""), 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, fmt.Errorf("%s is not a usable number: write one such as 3 or 1.5", Clip(n.Text))
	}
	return f, nil
}

// Mismatch returns the error for a node that is not the sort of value wanted.
func (n *Node) Mismatch(want string) error {
	got := Clip(n.Text)
	switch n.Kind {
	case Table:
		got = "a table"
	case Array:
		got = "a list"
	case String:
		got = strconv.Quote(got)
	default:
	}
	return fmt.Errorf("expected %s, not %s", want, got)
}
