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

	"hexcrawl/hexmap/names"
)

// A Decoder copies nodes over Go values. What a table leaves out keeps its
// value, in structs and maps alike; a list is replaced whole. It never writes
// through a map, slice or pointer that the value held before.
type Decoder struct {
	readers map[reflect.Type]func(*Node, reflect.Value) error
}

// ReadAs makes d read every scalar of type T with a function.
func ReadAs[T any](d *Decoder, read func(*Node) (T, error)) {
	if d.readers == nil {
		d.readers = map[reflect.Type]func(*Node, reflect.Value) error{}
	}
	d.readers[reflect.TypeFor[T]()] = func(n *Node, v reflect.Value) error {
		value, err := read(n)
		v.Set(reflect.ValueOf(value))
		return err
	}
}

// Decode copies n, unless it is nil, over what the pointer points to. Its
// errors are of type *Error.
func (d *Decoder) Decode(n *Node, pointer any) error {
	if n == nil {
		return nil
	}
	return d.decode(n, reflect.ValueOf(pointer).Elem())
}

func (d *Decoder) decode(n *Node, v reflect.Value) error {
	if read := d.readers[v.Type()]; read != nil {
		return n.Blame(read(n, v))
	}
	if u, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		if n.Kind <= Array {
			return n.Blame(n.Mismatch("a single value"))
		}
		return n.Blame(u.UnmarshalText([]byte(n.Text)))
	}
	switch v.Kind() {
	case reflect.Pointer:
		target := fresh(v.Type().Elem())
		if !v.IsNil() {
			target.Set(v.Elem())
		}
		v.Set(target.Addr())
		return d.decode(n, target)
	case reflect.Struct, reflect.Map:
		if n.Kind != Table {
			return n.Blame(n.Mismatch(fmt.Sprintf("a table, headed [%s]", n.Path())))
		}
		if v.Kind() == reflect.Map {
			return d.decodeMap(n, v)
		}
		return d.decodeStruct(n, v)
	case reflect.Slice, reflect.Array:
		return d.decodeList(n, v)
	}
	return n.Blame(decodeScalar(n, v))
}

func (d *Decoder) decodeStruct(n *Node, v reflect.Value) error {
	fields := fieldsOf(v.Type())
	for _, c := range n.Children {
		f, err := fieldFor(c, fields)
		if err != nil {
			return err
		}
		if err := d.decode(c, v.FieldByIndex(f.index)); err != nil {
			return err
		}
	}
	s, minds := sticklerAt(v)
	if minds {
		s.NoteKeys(func(key string) bool { return n.Get(key) != nil })
	}
	return nil
}

// CheckKeys returns an error if a table has a key that the struct T lacks.
func CheckKeys[T any](n *Node) error {
	for _, c := range n.Children {
		if _, err := fieldFor(c, fieldsOf(reflect.TypeFor[T]())); err != nil {
			return err
		}
	}
	return nil
}

func fieldFor(n *Node, fields []field) (field, error) {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.id == n.id }); i >= 0 {
		return fields[i], nil
	}
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return field{}, &Error{n.Line, n.parent.Path(), &UnknownKey{n.Key, names.Unknown("key", n.Key, keys)}}
}

// An UnknownKey is the cause of an Error at a key that its table does not take.
type UnknownKey struct {
	Key string
	error
}

func (d *Decoder) decodeMap(n *Node, v reflect.Value) error {
	merged := reflect.MakeMapWithSize(v.Type(), v.Len()+len(n.Children))
	for key, value := range v.Seq2() {
		merged.SetMapIndex(key, value)
	}
	for _, c := range n.Children {
		key := fresh(v.Type().Key())
		if err := d.decode(&Node{Kind: String, Text: c.Key, Line: c.Line, parent: n}, key); err != nil {
			return err
		}
		if key.Kind() == reflect.String && !merged.MapIndex(key).IsValid() {
			if id := reflect.ValueOf(names.ID(c.Key)).Convert(key.Type()); v.MapIndex(id).IsValid() {
				key = id
			}
		}
		value := fresh(v.Type().Elem())
		if old := merged.MapIndex(key); old.IsValid() {
			value.Set(old)
		}
		if err := d.decode(c, value); err != nil {
			return err
		}
		merged.SetMapIndex(key, value)
	}
	v.Set(merged)
	return nil
}

func (d *Decoder) decodeList(n *Node, v reflect.Value) error {
	items := n.Items()
	switch {
	case v.Kind() == reflect.Array && len(items) != v.Len():
		return n.Errorf("give a list of %d values here, not %d", v.Len(), len(items))
	case len(items) == 0:
		v.SetZero()
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if v.Kind() == reflect.Slice && item.Kind == Table {
			v.Index(i).Set(fresh(v.Type().Elem()))
		}
		if err := d.decode(item, v.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func decodeScalar(n *Node, v reflect.Value) error {
	switch {
	case v.Kind() == reflect.String:
		if n.Kind != String {
			return n.Mismatch("text in quotes")
		}
		v.SetString(n.Text)
		if v.Type() != reflect.TypeFor[string]() {
			// A string type with a name of its own is an id.
			v.SetString(names.ID(n.Text))
		}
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
	if digits := strings.TrimLeft(n.Text, "+-"); len(digits) > 1 && digits[0] == '0' && strings.Contains("0123456789_", digits[1:2]) {
		return 0, fmt.Errorf("%s starts with 0: leave the 0 out", Clip(n.Text))
	}
	if i, err := strconv.ParseInt(n.Text, 0, 64); err == nil {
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
