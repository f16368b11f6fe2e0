package tree

import (
	"encoding"
	"reflect"
	"sync"
)

// A shape is what decoding needs to know of a type, which reflection is slow to tell.
type shape struct {
	of       reflect.Type
	text     bool // it is an encoding.TextUnmarshaler
	defaults bool // it is a defaulter
	stickler bool

	fields    []field
	inner     []*shape // of each field
	key, elem *shape
}

var shapeCache sync.Map

func shapeOf(t reflect.Type) *shape {
	cached, ok := shapeCache.Load(t)
	if !ok {
		cached, _ = shapeCache.LoadOrStore(t, newShape(t, map[reflect.Type]*shape{}))
	}
	return cached.(*shape)
}

// newShape takes the shapes that are begun, since a type may hold itself.
func newShape(t reflect.Type, begun map[reflect.Type]*shape) *shape {
	if begun[t] != nil {
		return begun[t]
	}
	pointer := reflect.PointerTo(t)
	s := &shape{
		of:       t,
		text:     pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()),
		defaults: pointer.Implements(reflect.TypeFor[defaulter]()),
		stickler: pointer.Implements(reflect.TypeFor[stickler]()),
	}
	begun[t] = s
	switch t.Kind() {
	case reflect.Struct:
		s.fields = fieldsOf(t)
		for _, f := range s.fields {
			s.inner = append(s.inner, newShape(t.FieldByIndex(f.index).Type, begun))
		}
	case reflect.Map:
		s.key, s.elem = newShape(t.Key(), begun), newShape(t.Elem(), begun)
	case reflect.Pointer, reflect.Slice, reflect.Array:
		s.elem = newShape(t.Elem(), begun)
	default:
	}
	return s
}
