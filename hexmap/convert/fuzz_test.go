package convert

import (
	"testing"

	"hexcrawl/hexmap"
)

// fuzz checks that a file is either refused or becomes a sound map.
func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Read(name, data, ReadOptions{})
		if err != nil || s.frame.Len() > 1<<16 {
			return
		}
		r, err := s.Build(Options{Navigable: len(data)%2 == 0})
		_, bad := err.(*hexmap.RiverError) //nolint:errorlint // Build does not wrap it
		if bad {
			t.Fatalf("the rivers were not untangled: %v", err)
		}
		if err != nil {
			return
		}
		m := r.Map
		for _, terrain := range m.Legend().Terrains() {
			back, err := m.Legend().Parse(m.Legend().ID(terrain))
			if back != terrain {
				t.Fatalf("the id %q does not name its terrain: %v", m.Legend().ID(terrain), err)
			}
		}
		for h, c := range m.All() {
			if int(c.Terrain) >= int(hexmap.FirstCustom)+len(m.Legend()) {
				t.Fatalf("hex %v has no terrain in the legend", m.Coord(h))
			}
		}
		for _, l := range m.Labels() {
			_, inside := m.Index(l.At)
			if !inside || l.Offset.X != finite(l.Offset.X) {
				t.Fatalf("the label %+v is not on the map", l)
			}
		}
	})
}

func FuzzWorldographer(f *testing.F) {
	fuzz(f, "a.wxx", fixture(f, "vale.xml"), wxx(plainWXX("ROWS", 2, 2, "")),
		plainWXX("ROWS", 3, 3, `<labels><label rotate="NaN"><location x="NaN" y="Inf"/>x</label></labels>`+shape(`tags="river"`, 0, 0, 900, 900, 0, 500, 0, 0)))
}

func FuzzHexographer(f *testing.F) { fuzz(f, "a.hxm", fixture(f, "vale.hxm")) }

func FuzzTextMapper(f *testing.F) {
	fuzz(f, "a.txt", fixture(f, "vale.txt"), grass(3, 3)+"0101-0303-0103-0101 border \"x\"\n0101-0301-0203-0102-0201 river\nlicense x")
}

func FuzzTMX(f *testing.F) {
	fuzz(f, "a.tmx", fixture(f, "vale.tmx"), plainTMX(3, 2, namedTiles+csvLayer("", "5,5,5,6,6,2")))
}

func FuzzTMJ(f *testing.F) { fuzz(f, "a.tmj", fixture(f, "vale.tmj")) }

func FuzzHexfriend(f *testing.F) { fuzz(f, "a.hexfriend", fixture(f, "vale.hexfriend")) }
