package world

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/rules"
)

// On hexes of 10 km, a landmark shows for two, or for ten from high mountains.
func TestALandmarkShowsAsFarAsTheRulesSay(t *testing.T) {
	for seed := range uint64(8) {
		r := rand.New(rand.NewPCG(seed, 1))
		m, err := hexmap.New(hexmap.Frame{Layout: hexmap.Layouts()[seed%4], First: hexmap.Coord{Col: -3, Row: 2}, Columns: 70, Rows: 40}, hexmap.Grassland)
		if err != nil {
			t.Fatal(err)
		}
		var landmarks []hexmap.Hex
		for i := range 30 {
			h := m.AtIndex(r.IntN(m.Len()))
			m.SetPlace(h, hexmap.Place{Landmark: true})
			landmarks = append(landmarks, h)
			if i < 3 {
				m.SetTerrain(h, hexmap.MountainsHigh)
			}
		}
		w := New(Spec{Map: m, Rules: rules.Default()})
		inSight := slices.Collect(w.InSightOfLandmarks(m.Area()))
		for from := range m.All() {
			want := slices.ContainsFunc(landmarks, func(h hexmap.Hex) bool {
				return from.SquaredSpan(h) <= 2*2 || m.Terrain(h) == hexmap.MountainsHigh && from.SquaredSpan(h) <= 10*10
			})
			if w.SeesLandmark(from) != want || slices.Contains(inSight, from) != want {
				t.Fatalf("seed %d: from %v, whether one shows should be %v", seed, m.Coord(from), want)
			}
		}
	}
}
