package scenario

import (
	"cmp"
	"encoding"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/rules"
)

const frozenFiles = "testdata/format-*/*.toml"

// The frozen files use the keys of their format, each as a save writes it. Never
// change them: a later version must keep every value, and play any journey on to its end.
func TestFrozenFilesOpenWhole(t *testing.T) {
	files, err := filepath.Glob(frozenFiles)
	if err != nil || len(files) == 0 {
		t.Fatal("no files", err)
	}
	for _, file := range files {
		t.Run(strings.TrimPrefix(file, "testdata/"), func(t *testing.T) {
			s, err := Load(file)
			must(t, err)
			frozen, err := tree.Parse([]byte(contents(t, file)))
			must(t, err)
			saved, err := tree.Parse([]byte(marshal(t, s)))
			must(t, err)
			checkKept(t, frozen.Without("format", "map_file", "rules"), saved)
			overrides := frozen.Get("rules")
			if overrides != nil {
				// A save leaves out the rules that have their stock value.
				all, err := tree.Encode(newEncoder(false), *s.Rules, rules.Rules{})
				must(t, err)
				checkKept(t, overrides, all)
			}
			if s.Party == nil {
				return
			}
			ready, err := s.Ready()
			must(t, err)
			want := sim.Arrived
			if s.OpenEnded {
				want = sim.Underway
			}
			got := bands.Journey(ready.Cast().Finish(s.Played), "").Outcome()
			if got != want {
				t.Errorf("the journey ends %v", got)
			}
		})
	}
}

func checkKept(t *testing.T, frozen, saved *tree.Node) {
	if saved == nil || saved.Text != frozen.Text || frozen.Kind == tree.Array && len(saved.Children) != len(frozen.Children) {
		t.Errorf("line %d: %s was not kept", frozen.Line, frozen.Path())
		return
	}
	for i, c := range frozen.Children {
		if frozen.Kind == tree.Array {
			checkKept(t, c, saved.Children[i])
		} else {
			checkKept(t, c, saved.Get(c.Key))
		}
	}
}

// A key that is added goes in a new file in the folder of the latest format.
func TestFrozenFilesUseEveryKey(t *testing.T) {
	files, err := filepath.Glob(frozenFiles)
	must(t, err)
	used := map[string]bool{}
	noteKeys(reflect.TypeFor[file](), nil, used)
	for _, name := range files {
		root, err := tree.Parse([]byte(contents(t, name)))
		must(t, err)
		noteKeys(reflect.TypeFor[file](), root, used)
	}
	for key, ok := range used {
		if !ok {
			t.Errorf("no frozen file has %s", key)
		}
	}
}

// noteKeys marks the keys of a type, and of those under it, that a node has. With
// no node it lists them all as unused.
func noteKeys(t reflect.Type, n *tree.Node, used map[string]bool) {
	kind := t.Kind()
	switch {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
	case kind == reflect.Pointer, n == nil && (kind == reflect.Slice || kind == reflect.Map):
		noteKeys(t.Elem(), n, used)
	case kind == reflect.Slice || kind == reflect.Map:
		for _, item := range n.Children {
			noteKeys(t.Elem(), item, used)
		}
	case kind == reflect.Struct:
		for f := range t.Fields() {
			key, options, _ := strings.Cut(f.Tag.Get("toml"), ",")
			if key == "" && (f.Anonymous || options == "flat") {
				noteKeys(f.Type, n, used)
			} else if key != "-" && f.IsExported() {
				key = cmp.Or(key, strings.ToLower(f.Name))
				id := t.String() + " " + key
				_, listed := used[id]
				if !listed || n.Get(key) != nil {
					used[id] = n != nil
					noteKeys(f.Type, n.Get(key), used)
				}
			}
		}
	}
}

// A change that makes these days come out differently must raise the procedures in
// sim/basis.go, so that a GM's saved days are skipped and not failed.
func TestAFrozenGameReplaysOrIsSkipped(t *testing.T) {
	s, err := Load("testdata/format-2/game.toml")
	must(t, err)
	report, err := s.Test()
	must(t, err)
	if len(report.Failures) > 0 || report.Replayed+len(report.Skipped) == 0 {
		t.Errorf("%+v", report)
	}
}
