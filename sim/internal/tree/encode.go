package tree

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/unit"
)

// An Encoder turns Go values into the nodes that a Decoder reads them from.
type Encoder struct {
	// Sparse leaves out every key that has its default, and not only those
	// tagged omitempty.
	Sparse bool
	// Format2, unless it is nil, is set on writing a key that is tagged format2.
	Format2 *bool

	writers map[reflect.Type]func(reflect.Value) *Node
	err     error
}

// WriteAs makes e write every value of type T with a function.
func WriteAs[T any](e *Encoder, write func(T) *Node) {
	if e.writers == nil {
		e.writers = map[reflect.Type]func(reflect.Value) *Node{}
	}
	e.writers[reflect.TypeFor[T]()] = func(v reflect.Value) *Node { return write(v.Interface().(T)) }
}

// Encode returns the node that, decoded over base, gives value.
func Encode[T any](e Encoder, value, base T) (*Node, error) {
	n := e.encode(reflect.ValueOf(&value).Elem(), reflect.ValueOf(&base).Elem())
	return n, e.err
}

func (e *Encoder) encode(v, base reflect.Value) *Node {
	write := e.writers[v.Type()]
	if write != nil {
		return write(v)
	}
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return nil
		}
		if base.IsNil() {
			return e.encode(v.Elem(), fresh(v.Type().Elem()))
		}
		return e.encode(v.Elem(), base.Elem())
	}
	m, ok := reflect.TypeAssert[encoding.TextMarshaler](v)
	if ok {
		return e.encodeText(m)
	}
	switch v.Kind() {
	case reflect.Struct:
		return e.encodeStruct(v, base)
	case reflect.Map:
		return e.encodeMap(v, base)
	case reflect.Slice, reflect.Array:
		n, item := &Node{Kind: Array}, fresh(v.Type().Elem())
		for i := range v.Len() {
			if v.Kind() == reflect.Array {
				item = base.Index(i)
			}
			n.Add("", e.encode(v.Index(i), item))
		}
		return n
	}
	return e.encodeScalar(v)
}

var textMarshaler = reflect.TypeFor[encoding.TextMarshaler]()

func (e *Encoder) encodeText(m encoding.TextMarshaler) *Node {
	text, err := m.MarshalText()
	e.err = cmp.Or(e.err, err)
	n := &Node{Kind: String, Text: string(text)}
	_, ok := m.(unit.Number)
	if ok && !slices.Contains(text, '/') {
		n.Kind = Number
	}
	return n
}

func (e *Encoder) encodeScalar(v reflect.Value) *Node {
	switch {
	case v.Kind() == reflect.String:
		return &Node{Kind: String, Text: v.String()}
	case v.Kind() == reflect.Bool:
		return &Node{Kind: Bool, Text: strconv.FormatBool(v.Bool())}
	case v.CanInt():
		return &Node{Kind: Number, Text: strconv.FormatInt(v.Int(), 10)}
	case v.CanUint() && v.Uint() <= math.MaxInt64:
		return &Node{Kind: Number, Text: strconv.FormatUint(v.Uint(), 10)}
	case v.CanFloat() && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		return &Node{Kind: Number, Text: strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())}
	}
	e.err = cmp.Or(e.err, fmt.Errorf("the %v %v cannot be written to a file", v.Type(), v))
	return nil
}

func (e *Encoder) encodeStruct(v, base reflect.Value) *Node {
	giveway.Step()
	n := &Node{}
	kept := ""
	s, insists := sticklerAt(v)
	if insists {
		kept = s.KeptKey()
	}
	for _, f := range fieldsOf(v.Type()) {
		value, old := v.FieldByIndex(f.index), base.FieldByIndex(f.index)
		// An empty list or table says nothing, whatever its tag.
		optional := e.Sparse || f.omitEmpty || value.Kind() == reflect.Slice || value.Kind() == reflect.Map
		if optional && f.key != kept && same(value, old) {
			continue
		}
		c := e.encode(value, old)
		if c == nil || c.Kind == Table && len(c.Children) == 0 && value.Kind() != reflect.Pointer {
			continue
		}
		if f.later && e.Format2 != nil {
			*e.Format2 = true
		}
		c.Inline = f.inline
		n.Add(f.key, c)
	}
	return n
}

func (e *Encoder) encodeMap(v, base reflect.Value) *Node {
	n := &Node{}
	for key, value := range v.Seq2() {
		old := base.MapIndex(key)
		if !old.IsValid() {
			old = fresh(v.Type().Elem())
		} else if same(value, old) {
			continue
		}
		name := e.encode(key, key)
		if name != nil {
			n.Add(name.Text, e.encode(value, old))
		}
	}
	slices.SortFunc(n.Children, func(a, b *Node) int { return cmp.Compare(a.Key, b.Key) })
	return n
}

func same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Slice, reflect.Map:
		if a.Len() != b.Len() || a.Len() == 0 {
			return a.Len() == b.Len()
		}
	case reflect.Struct, reflect.Array, reflect.Pointer, reflect.Interface, reflect.Func:
		zeroA, zeroB := a.IsZero(), b.IsZero()
		if zeroA || zeroB {
			return zeroA == zeroB
		}
	default:
		return a.Equal(b)
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}
