package sheet

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"hexcrawl/scenarios"
	"hexcrawl/sim/view"
)

func TestALongRecapRunsToMorePages(t *testing.T) {
	s, err := scenarios.Sample()
	if err != nil {
		t.Fatal(err)
	}
	g, err := s.Ready()
	if err != nil {
		t.Fatal(err)
	}
	r, err := g.Recap(1)
	if err != nil {
		t.Fatal(err)
	}
	pages := func(lines ...string) int {
		r.Sections = []view.Section{{Heading: "Day 1", Lines: lines}}
		var file bytes.Buffer
		err := WriteRecap(&file, r, A4)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.Count(file.Bytes(), []byte("/Type /Page\n"))
	}
	// A page of 1,684 dots holds fewer than 66 lines of 25.65.
	short := pages(`(a) \ 🐉`)
	many := pages(slices.Repeat([]string{"They rest."}, 200)...)
	long := pages(strings.Repeat("on and ", 3000))
	if short != 1 || many < 4 || long < 3 {
		t.Errorf("one line takes %d pages, 200 take %d, and a very long one %d", short, many, long)
	}
}
