//go:build promises

package promises

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A kind is one of JSON's types.
type kind string

const (
	null    kind = "null"
	boolean kind = "boolean"
	number  kind = "number"
	text    kind = "string"
	list    kind = "list"
	object  kind = "object"
)

// A shape counts the kinds of value seen at each path, such as ".journal[].day".
// It is gathered over many answers, because which optional fields one answer
// has may change when a rule is corrected.
type shape map[string]map[kind]int

func (s shape) add(path string, value any) {
	if s[path] == nil {
		s[path] = map[kind]int{}
	}
	switch value := value.(type) {
	case nil:
		s[path][null]++
	case bool:
		s[path][boolean]++
	case float64:
		s[path][number]++
	case string:
		s[path][text]++
	case []any:
		s[path][list]++
		for _, item := range value {
			s.add(path+"[]", item)
		}
	case map[string]any:
		s[path][object]++
		for key, field := range value {
			s.add(path+"."+key, field)
		}
	}
}

func (s shape) kinds(path string) []kind { return slices.Sorted(maps.Keys(s[path])) }

// always reports whether a path is a field that every object around it had.
func (s shape) always(path string) bool {
	if path == "" || strings.HasSuffix(path, "[]") {
		return false
	}
	seen := 0
	for _, count := range s[path] {
		seen += count
	}
	parent := path[:strings.LastIndex(path, ".")]
	return seen == s[parent][object]
}

// broken lists what a reader of the old shape would miss in today's.
func broken(old, today shape) []string {
	var faults []string
	for _, path := range slices.Sorted(maps.Keys(old)) {
		isNew := func(k kind) bool { return old[path][k] == 0 }
		onlyNull := []kind{null}
		wasFilled := !slices.Equal(old.kinds(path), onlyNull)
		emptied := slices.Equal(today.kinds(path), onlyNull)
		switch {
		case today[path] == nil:
			faults = append(faults, fmt.Sprintf("the field %s is gone", path))
		case wasFilled && (emptied || slices.ContainsFunc(today.kinds(path), isNew)):
			faults = append(faults, fmt.Sprintf("the field %s was %v, and is %v", path, old.kinds(path), today.kinds(path)))
		case old.always(path) && !today.always(path):
			faults = append(faults, fmt.Sprintf("the field %s was always there, and is now left out at times", path))
		}
	}
	return faults
}

func TestBrokenShapes(t *testing.T) {
	const before = `[{"km": 1, "target": null, "note": "a"}, {"km": 2, "target": 3}]`
	for after, want := range map[string][]string{
		`[{"km": 9, "target": 1, "note": "b", "added": true}]`: nil,
		`[{"kms": 1, "target": 1, "note": "a"}]`:               {"the field [].km is gone"},
		`[{"km": "1", "target": 1, "note": "a"}]`:              {"the field [].km was [number], and is [string]"},
		`[{"km": 1, "target": null, "note": "a"}]`:             {"the field [].target was [null number], and is [null]"},
		`[{"km": 1, "target": 1, "note": "a"}, {"target": 1}]`: {"the field [].km was always there, and is now left out at times"},
	} {
		old, today := shape{}, shape{}
		old.add("", decode[any](t, before))
		today.add("", decode[any](t, after))
		diff := cmp.Diff(want, broken(old, today))
		if diff != "" {
			t.Errorf("%s (-want +got):\n%s", after, diff)
		}
	}
}
