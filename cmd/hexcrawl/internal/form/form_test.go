//go:build window

package form

import (
	"reflect"
	"testing"

	"hexcrawl/sim/rules"
)

// leaves calls f for every simple value in a slot.
func leaves(s Slot, f func(Slot)) {
	kind := s.value.Kind()
	switch {
	case s.Simple():
		f(s)
	case kind == reflect.Map:
		for _, key := range s.keys() {
			leaves(s.entry(key), f)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range s.value.Len() {
			leaves(s.item(i), f)
		}
	default:
		for _, field := range s.Fields() {
			leaves(field, f)
		}
	}
}

func TestEveryStockRuleReadsBackAsItIsShown(t *testing.T) {
	n := 0
	leaves(Root("rules", rules.Default(), nil), func(s Slot) {
		n++
		if s.value.Kind() == reflect.Bool {
			return
		}
		v, err := parse(s.value.Type(), text(s.value), nil)
		if err != nil || !reflect.DeepEqual(v.Interface(), s.value.Interface()) && text(s.value) != "" {
			t.Errorf("%s = %q reads back as %v, %v", s.Path, text(s.value), v, err)
		}
	})
	if n < 1000 {
		t.Errorf("only %d values were reached", n)
	}
}

func TestEditsLeaveTheOldValueAlone(t *testing.T) {
	old := rules.Default()
	now := old
	root := Root("rules", old, func(edit func(**rules.Rules)) error {
		edit(&now)
		return nil
	})
	leaves(root, func(s Slot) {
		err := s.set(reflect.Zero(s.value.Type()))
		if err != nil {
			t.Fatal(err)
		}
	})
	if !reflect.DeepEqual(old, rules.Default()) {
		t.Error("an edit reached the old rules")
	}
	leaves(Root("rules", now, nil), func(s Slot) {
		if !s.value.IsZero() {
			t.Errorf("%s is still %s", s.Path, text(s.value))
		}
	})
}
