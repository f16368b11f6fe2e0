package scenario

import (
	"bytes"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

const hiddenThings = `format = 1
[map]
terrain = "clear clear clear clear"
[[map.road]]
through = ["01.01", "03.01"]
secret = true
find = 14
[[map.road]]
through = ["03.01", "04.01"]
secret = true
[[map.hex]]
at = "02.01"
secret = true
find = 12
safe = true
`

func checkHiddenThings(t *testing.T, m *hexmap.Map) {
	t.Helper()
	at := func(col int) hexmap.Hex { return m.Hex(hexmap.Coord{Col: col, Row: 1}) }
	want := hexmap.Place{Secret: true, Find: 12, Safe: true}
	if m.Place(at(2)) != want {
		t.Errorf("the place is %+v", m.Place(at(2)))
	}
	for col, want := range map[int]int{1: 14, 2: 14, 3: 0} {
		side, _ := at(col).SideTo(at(col + 1))
		got := m.RoadFind(at(col).Edge(side))
		if got != want {
			t.Errorf("the road from column %d has a find of %d, not %d", col, got, want)
		}
	}
}

func TestFindAndSafeAreKept(t *testing.T) {
	s, err := Parse("hidden.toml", []byte(hiddenThings))
	must(t, err)
	saved, err := s.Marshal()
	must(t, err)
	if !bytes.Contains(saved, []byte("format = 2")) {
		t.Error("an older release is not warned off")
	}
	s, err = Parse("hidden.toml", saved)
	must(t, err)
	checkHiddenThings(t, s.Map)

	change := new(edit.History).Begin(s.Map, "edit")
	change.RevealRoad(s.Map.Hex(hexmap.Coord{Col: 1, Row: 1}))
	change.Reset()
	must(t, change.Resize(edit.Margins{Right: 1}, hexmap.Clear))
	checkHiddenThings(t, s.Map)
}

func TestFindOnAnOpenRoadIsRefused(t *testing.T) {
	_, err := Parse("hidden.toml", []byte(strings.Replace(hiddenThings, "secret = true\n", "", 1)))
	if err == nil || !strings.Contains(err.Error(), "only a secret road") {
		t.Errorf("the error is %v", err)
	}
}
