package generate

import (
	"testing"

	"hexcrawl/hexmap"
)

func TestARegionIsReadyToSearch(t *testing.T) {
	for seed := range int64(10) {
		region, err := New(Options{Columns: 40, Rows: 30, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		m, places, steps := region.Map, 0, 0
		for _, p := range m.Places() {
			if p.Safe != p.Site.Settlement() || p.Secret != (p.Find > 0) || p.Secret && (p.GMNote == "" || p.Landmark) {
				t.Errorf("seed %d has %+v", seed, p)
			}
			places += min(p.Find, 1)
		}
		for e := range m.SecretRoads() {
			if m.RoadFind(e) == 0 || m.Road(e) != hexmap.NoRoad {
				t.Errorf("seed %d has a secret trail that cannot be found, or lies on a road", seed)
			}
			steps++
		}
		if places < 5 || steps == 0 {
			t.Errorf("seed %d hides only %d places and %d steps of trail", seed, places, steps)
		}
	}
}
