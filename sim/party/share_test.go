package party

import (
	"reflect"
	"testing"

	"hexcrawl/hexmap/unit"
)

// eachChange changes each field under v in turn, and calls check while it is changed.
func eachChange(v reflect.Value, name string, check func(name string)) {
	switch {
	case v.Type() == reflect.TypeFor[unit.Number]():
		v.Set(reflect.ValueOf(unit.Whole(1)))
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			eachChange(value, field.Name, check)
		}
		return
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("x")
	case v.CanUint():
		v.SetUint(1)
	default:
		v.SetInt(1)
	}
	check(name)
	v.SetZero()
}

func TestOnlyEqualStatesAreShared(t *testing.T) {
	blank := State{Members: make([]MemberState, 1), Mounts: make([]MountState, 1)}
	changed := blank.Clone()
	shared := func() bool {
		s := changed
		s.ShareWith(&blank)
		return &s.Members[0] == &blank.Members[0] && &s.Mounts[0] == &blank.Mounts[0]
	}
	if !shared() {
		t.Error("equal states are not shared")
	}
	for _, creature := range []any{&changed.Members[0], &changed.Mounts[0]} {
		eachChange(reflect.ValueOf(creature).Elem(), "", func(name string) {
			if shared() {
				t.Errorf("a change of %s is lost", name)
			}
		})
	}
}
