package plan

import (
	"container/heap"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/path"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// An arrival is a step of the plain search, which keeps its whole past.
type arrival struct {
	kit  *kit
	at   hexmap.Hex
	time event.Clock
	from *arrival
}

type arrivals []*arrival

func (a arrivals) Len() int      { return len(a) }
func (a arrivals) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *arrivals) Push(x any)   { *a = append(*a, x.(*arrival)) }

func (a arrivals) Less(i, j int) bool {
	return a[i].time < a[j].time || a[i].time == a[j].time && a[i].kit.rank < a[j].kit.rank
}

func (a *arrivals) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

func (a *arrival) used(craft int) bool {
	return a != nil && craft >= 0 && (a.kit.craft == craft || a.from.used(craft))
}

// plainCombine is Dijkstra's search through hexes and kits, with no short cut.
func plainCombine(e *sim.Engine, to hexmap.Hex) (legs []sim.Leg) {
	k, m := newKits(e, e.Start()), e.Setup().Map
	open, soonest := &arrivals{}, map[arrival]event.Clock{}
	reach := func(a arrival) {
		old, reached := soonest[arrival{kit: a.kit, at: a.at}]
		if !reached || a.time < old {
			soonest[arrival{kit: a.kit, at: a.at}] = a.time
			heap.Push(open, &a)
		}
	}
	for _, first := range k.at(e.Start(), e.Setup().Party.Start) {
		reach(arrival{kit: first, at: m.Hex(e.Setup().Party.Start)})
	}
	for open.Len() > 0 {
		a := heap.Pop(open).(*arrival)
		if a.time != soonest[arrival{kit: a.kit, at: a.at}] {
			continue
		}
		for last := (*kit)(nil); a != nil && (last != nil || a.at == to); last, a = a.kit, a.from {
			if a.kit != last {
				legs = slices.Insert(legs, 0, Through(a.kit.leg, []hexmap.Coord{m.Coord(a.at)}))
			}
		}
		if legs != nil {
			return legs
		}
		c, travelled := a.kit.Costs, a.from != nil && a.from.kit == a.kit
		for s := range hexmap.Sides {
			if m.Has(a.at.Neighbor(s)) && c.Step(a.at, s) != path.Blocked && (!travelled || c.Through == nil || c.Through(a.at)) {
				reach(arrival{a.kit, a.at.Neighbor(s), a.time + max(a.kit.Time(c.Step(a.at, s)), 1), a})
			}
		}
		if !travelled {
			continue
		}
		spot, _ := path.SpotOf(&m.Frame, a.at)
		for _, next := range k.after(a.kit, spot) {
			if next != a.kit && !a.used(next.craft) {
				reach(arrival{next, a.at, a.time + changing, a})
			}
		}
	}
	return nil
}

// someParty returns a party in a region, with mounts and craft here and there.
func someParty(t *testing.T, seed uint64, pack string) (e *sim.Engine, land func() hexmap.Coord) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	region, err := generate.New(generate.Options{Columns: 40, Rows: 34, Seed: int64(seed), Layout: hexmap.Layouts()[seed%4]})
	if err != nil {
		t.Fatal(err)
	}
	m := region.Map
	land = func() hexmap.Coord {
		for {
			h := m.AtIndex(r.IntN(m.Len()))
			if m.Land(h) {
				return m.Coord(h)
			}
		}
	}
	for range 6 {
		m.SetPlace(m.Hex(land()), hexmap.Place{Landmark: r.IntN(2) == 0, Featureless: r.IntN(2) == 0, Mud: r.IntN(2) == 0})
	}
	chosen, err := rules.BuiltIn(pack)
	if err != nil {
		t.Fatal(err)
	}
	s := sim.NewSetup(m)
	s.Rules = chosen.Rules()
	s.Party = &party.Party{Start: land(), Members: []party.Member{party.NewMember("Ash", 12)}}
	for _, name := range []string{"Bay", "Roan"}[:r.IntN(3)] {
		mount := party.NewMount(name, 6*(1+r.IntN(4)))
		mount.Fly = []int{0, 0, 0, 9}[r.IntN(4)]
		mount.At = []*hexmap.Coord{nil, nil, new(land())}[r.IntN(3)]
		s.Party.Mounts = append(s.Party.Mounts, mount)
	}
	for _, kind := range []rules.VesselID{"longship", "canoe"}[:r.IntN(3)] {
		at := land()
		for !slices.ContainsFunc(slices.Collect(m.Hex(at).Ring(1)), m.Water) {
			at = land()
		}
		s.Party.Vessels = append(s.Party.Vessels, party.Vessel{Kind: kind, At: &at})
	}
	e, err = sim.NewEngine(s)
	if err != nil {
		t.Fatal(err)
	}
	return e, land
}

func TestAnyGivesThePlainSearchsLegs(t *testing.T) {
	changes := 0
	for seed := range uint64(40) {
		e, land := someParty(t, seed, "stock")
		for range 4 {
			to := land()
			got, _ := combine(t.Context(), e, e.Start(), to)
			want := plainCombine(e, e.Setup().Map.Hex(to))
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, to %v: got %+v, want %+v", seed, to, got, want)
			}
			changes += max(len(want)-1, 0)
		}
	}
	if changes < 20 {
		t.Errorf("only %d changes of kit were tried", changes)
	}
}

func TestTheSafestRoutesShortCutsChangeNothing(t *testing.T) {
	for seed, pack := range []string{"stock", "5e", "bx", "hexploration", "cairn", "stock", "stock", "stock"} {
		e, land := someParty(t, uint64(seed), pack)
		m, straying := e.Setup().Map, e.Straying()
		for h := range m.All() {
			want := e.Explain(h, weather.Fair()).LostChance
			if straying.Chance(h) != want {
				t.Fatalf("%s: the chance at %v is %d, want %d", pack, m.Coord(h), straying.Chance(h), want)
			}
		}
		p, err := e.Price(e.Start(), sim.Leg{})
		if err != nil {
			t.Fatal(err)
		}
		for _, by := range []sim.Mode{sim.Foot, sim.Air} {
			quick, goal := cautious(e, p, by), m.Hex(land())
			got, want := path.Toward(m, quick, goal), path.Toward(m, path.Costs{Step: quick.Step}, goal)
			for h := range m.All() {
				if got.Cost(h) != want.Cost(h) {
					t.Fatalf("%s, %s: %v costs %d, want %d", pack, by, m.Coord(h), got.Cost(h), want.Cost(h))
				}
			}
		}
	}
}
