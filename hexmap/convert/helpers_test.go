package convert

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"hexcrawl/hexmap"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func gzipped(data string) string {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, gzip.BestSpeed)
	w.Write([]byte(data)) //nolint:errcheck // it ends in a buffer
	w.Close()
	return b.String()
}

// wxx packs XML as Worldographer does.
func wxx(xml string) string { return gzipped(utf16(xml, unicode.BigEndian)) }

func build(t testing.TB, name, data string, o Options) *Result {
	t.Helper()
	s, err := Read(name, []byte(data), ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := s.Build(o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// facts lists everything on a map, a line each, for tests to compare.
func facts(m *hexmap.Map) []string {
	all := []string{fmt.Sprintf("%v %v from %v", m.Orientation, m.Shifted, m.First)}
	for row := range m.Rows {
		var codes []string
		for _, c := range m.Cells()[row*m.Columns:][:m.Columns] {
			codes = append(codes, m.Legend().Code(c.Terrain))
		}
		all = append(all, strings.Join(codes, " "))
	}
	numbers := func(hexes ...hexmap.Hex) (list string) {
		for _, h := range hexes {
			list += " " + m.Coord(h).String()
		}
		return list
	}
	var rest []string
	side := func(what string, e hexmap.Edge) {
		a, b := e.Hexes()
		if m.Coord(a).Compare(m.Coord(b)) > 0 {
			a, b = b, a
		}
		if what != "" {
			rest = append(rest, what+numbers(a, b))
		}
	}
	on := func(flag bool, word string) string { return map[bool]string{true: word}[flag] }
	for e := range m.Edges() {
		side(m.Road(e).String(), e)
		side(on(m.Barrier(e).Kind != hexmap.NoBarrier, "barrier ")+m.Barrier(e).Kind.String()+on(m.Barrier(e).Impassable, "!"), e)
	}
	for e, kind := range m.SecretRoads() {
		side("secret "+kind.String()+on(m.RoadFind(e) != 0, fmt.Sprint(" find ", m.RoadFind(e))), e)
	}
	for _, r := range m.Rivers() {
		rest = append(rest, joined(" ", "river", r.Name, on(r.Current != hexmap.DefaultCurrent, r.Current.String()))+numbers(r.Course...))
	}
	for h, p := range m.Places() {
		rest = append(rest, joined(" ", m.Coord(h).String(), p.Site.String(), p.Name, p.Hazard.String(), on(p.Secret, "(secret)"),
			on(p.Landmark, "(landmark)"), on(p.Mud, "(mud)"), on(p.Bridge, "(bridge)"), on(p.Featureless, "(featureless)"),
			on(p.Safe, "(safe)"), on(p.Find != 0, fmt.Sprint("find ", p.Find)),
			on(p.Note != "", "note: "+p.Note), on(p.GMNote != "", "GM: "+p.GMNote)))
	}
	for _, l := range m.Labels() {
		rest = append(rest, joined(" ", "label"+numbers(l.At), l.Style.String(), l.Text,
			on(l.Angle != 0, fmt.Sprint(l.Angle, "°")), on(l.Secret, "(secret)")))
	}
	for _, r := range m.Regions() {
		rest = append(rest, joined(" ", "region", r.Name, r.Colour, on(r.Secret, "(secret)"))+numbers(r.Hexes...))
	}
	slices.Sort(rest)
	return append(all, rest...)
}

// want checks a map against its facts, of which those after the terrain may be in any order.
func want(t *testing.T, m *hexmap.Map, lines ...string) {
	t.Helper()
	lines = slices.Clone(lines)
	slices.Sort(lines[min(1+m.Rows, len(lines)):])
	diff := cmp.Diff(lines, facts(m))
	if diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func warns(t *testing.T, r *Result, part string) {
	t.Helper()
	if !strings.Contains(strings.Join(r.Warnings, "\n"), part) {
		t.Errorf("no warning says %q: %q", part, r.Warnings)
	}
}

func write(t *testing.T, path, data string) string {
	t.Helper()
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		t.Fatal(err)
	}
	err = os.WriteFile(path, []byte(data), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func buildFile(t *testing.T, path string) *Result {
	t.Helper()
	s, err := ReadFile(path, ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := s.Build(Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}
