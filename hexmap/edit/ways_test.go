package edit_test

import (
	"errors"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
)

func TestDrawRiver(t *testing.T) {
	for name, test := range map[string]struct{ drags, want []string }{
		"stops in the first sea hex": {[]string{"1.3 1.4 1.5 1.6"}, []string{"1.3 1.4 1.5"}},
		"drawn inland is turned":     {[]string{"1.6 1.5 1.4 1.3"}, []string{"1.3 1.4 1.5"}},
		"stops at the map's edge":    {[]string{"1.2 1.1 1.0"}, []string{"1.2 1.1"}},
		"carries on from a mouth":    {[]string{"1.1 1.2", "1.2 1.3"}, []string{"1.1 1.2 1.3"}},
		"carries on to a source":     {[]string{"1.2 1.3", "1.1 1.2"}, []string{"1.1 1.2 1.3"}},
		"joins as a tributary":       {[]string{"1.1 1.2 1.3", "2.1 1.2"}, []string{"1.1 1.2 1.3", "2.1 1.2"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := drawn(t, "cl cl", "cl cl", "cl cl", "la cl", "se se", "se se")
			for _, drag := range test.drags {
				river(t, begin(m), drag)
			}
			wantRivers(t, m, test.want...)
		})
	}
}

func TestImpossibleRiversChangeNothing(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 2, 3)
	river(t, begin(m), "1.1 1.2 1.3")
	c := begin(m)
	_, err := c.DrawRiver(chain(m, "2.2"))
	if !errors.Is(err, edit.ErrShortRiver) {
		t.Errorf("a river of one hex gave %v", err)
	}
	_, err = c.DrawRiver(chain(m, "1.2 2.1 1.1"))
	if err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("a river back to its source gave %v", err)
	}
	if !c.Empty() {
		t.Error("a refused river left a step to undo")
	}
	wantRivers(t, m, "1.1 1.2 1.3")
}

func TestReverseRiver(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 2, 3)
	c := begin(m)
	river(t, c, "2.1 1.2")
	river(t, c, "1.1 1.2 1.3")
	i, ok := edit.RiverAt(m, at(m, "1.2"))
	if !ok || i != 1 {
		t.Fatalf("the river at the fork is %d, %v; want the one that flows on", i, ok)
	}
	must(t, c.ReverseRiver(i))
	wantRivers(t, m, "2.1 1.2", "1.3 1.2 1.1")
	north, _ := at(m, "1.2").SideTo(at(m, "1.1"))
	if m.Cell(at(m, "1.2")).Flow(north) != hexmap.Downstream {
		t.Error("the water does not flow north")
	}
}

func TestRevealRoadFollowsOneRoad(t *testing.T) {
	m := blank(t, hexmap.Layout{}, 3, 3)
	c := begin(m)
	c.LayRoad(chain(m, "1.1 1.2 1.3"), hexmap.Trail, true)
	c.LayRoad(chain(m, "3.1 3.2"), hexmap.Highway, true)
	far, other := edge(m, "1.2", "1.3"), edge(m, "3.1", "3.2")
	if m.Road(far) != hexmap.NoRoad {
		t.Fatal("a secret trail shows as a road")
	}
	c.RevealRoad(at(m, "1.1"))
	if m.Road(far) != hexmap.Trail || m.SecretRoad(far) != hexmap.NoRoad {
		t.Error("the far end of the trail is still secret")
	}
	if m.Road(other) != hexmap.NoRoad || m.SecretRoad(other) != hexmap.Highway {
		t.Error("a road that does not join it was revealed")
	}
}
