package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
)

// A trip is a scenario in parts. Unless they say otherwise it is pointy, with
// 10 km hexes, fair weather, no getting lost, and Ash (MV 12) at 01.01.
type trip struct {
	top, layout, terrain, start, party, member, weather, rules, more string
	km                                                               int
}

func row(code string, n int) string { return strings.Repeat(code+" ", n) }

func block(code string, columns, rows int) string {
	return strings.Repeat(row(code, columns)+"\n", rows)
}

func or[T comparable](value, otherwise T) T {
	if value == *new(T) {
		return otherwise
	}
	return value
}

func (p trip) text() string {
	return fmt.Sprintf("%s\n[map]\nhex_km = %d\nlayout = %q\nterrain = '''\n%s\n'''\n[party]\nstart = %q\n%s\n"+
		"[[party.member]]\nname = 'Ash'\nmv = 12\n%s\n[weather]\n%s\n[rules]\n%s\n%s\n",
		p.top, or(p.km, 10), or(p.layout, "pointy"), p.terrain, or(p.start, "01.01"), p.party, p.member,
		or(p.weather, "default = 'fair'"), or(p.rules, "lost = false"), p.more)
}

func (p trip) setup(t testing.TB) sim.Setup {
	t.Helper()
	s, err := scenario.Parse("trip.toml", []byte(p.text()))
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup
}

func engine(t testing.TB, s sim.Setup) *sim.Engine {
	t.Helper()
	e, err := sim.NewEngine(s)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func (p trip) engine(t testing.TB) *sim.Engine {
	t.Helper()
	return engine(t, p.setup(t))
}

func (p trip) play(t testing.TB) sim.Journey {
	t.Helper()
	return p.engine(t).Finish(nil)
}

func leg(by, to string, keys ...string) string {
	return fmt.Sprintf("[[leg]]\nby = %q\nto = %q\n%s\n", by, to, strings.Join(keys, "\n"))
}

func rest(days float64) string { return fmt.Sprintf("[[leg]]\nrest_days = %v\n", days) }

func typed(day int, purpose string, value int) string {
	return fmt.Sprintf("[[roll]]\nday = %d\nfor = %q\nvalue = %d\n", day, purpose, value)
}

func pin(day int, keys ...string) string {
	return fmt.Sprintf("[[weather.day]]\nday = %d\n%s\n", day, strings.Join(keys, "\n"))
}

func order(day int, hour float64, do string, keys ...string) string {
	return fmt.Sprintf("[[order]]\nday = %d\nhour = %v\ndo = %q\n%s\n", day, hour, do, strings.Join(keys, "\n"))
}

func mount(name string, mv int, keys ...string) string {
	return fmt.Sprintf("[[party.mount]]\nname = %q\nmv = %d\n%s\n", name, mv, strings.Join(keys, "\n"))
}

func place(at string, keys ...string) string {
	return fmt.Sprintf("[[map.hex]]\nat = %q\n%s\n", at, strings.Join(keys, "\n"))
}

func river(from, to string) string {
	return fmt.Sprintf("[[map.river]]\nthrough = [%q, %q]\n", from, to)
}

func road(kind, from, to string) string {
	return fmt.Sprintf("[[map.road]]\nkind = %q\nthrough = [%q, %q]\n", kind, from, to)
}

func end(j sim.Journey) sim.State { return j[len(j)-1].Latest }

func near(a, b float64) bool { return math.Abs(a-b) < 0.001 }

func wantKm(t *testing.T, j sim.Journey, want ...float64) {
	t.Helper()
	var got []float64
	for _, d := range j {
		got = append(got, d.Travelled().Km())
	}
	if !slices.EqualFunc(got, want, near) {
		t.Errorf("km by day = %v, want %v", got, want)
	}
}

func wantEnd(t *testing.T, j sim.Journey, outcome sim.Outcome, at string) {
	t.Helper()
	s := end(j)
	if s.Outcome != outcome || s.Position.At().String() != at {
		t.Errorf("%v at %v, want %v at %s", s.Outcome, s.Position.At(), outcome, at)
	}
}

func events(j sim.Journey, k event.Kind) (found []event.Event) {
	for _, d := range j {
		for _, e := range d.Events {
			if e.Kind == k {
				found = append(found, e)
			}
		}
	}
	return found
}

// targets returns what each roll of a purpose was compared with.
func targets(j sim.Journey, purpose string) (all []int) {
	for _, d := range j {
		for _, r := range d.Rolls() {
			if string(r.For) == purpose {
				all = append(all, r.Target)
			}
		}
	}
	return all
}

func wantTargets(t *testing.T, j sim.Journey, purpose string, want ...int) {
	t.Helper()
	got := targets(j, purpose)
	if !slices.Equal(got, want) {
		t.Errorf("%s targets = %v, want %v", purpose, got, want)
	}
}

func at(col, row int) *hexmap.Coord { return &hexmap.Coord{Col: col, Row: row} }

func hours(n int64, per int64) event.Clock { return event.Hours(unit.Fraction(n, per)) }

// wantShare checks a share of runs against an exact chance, to four standard errors.
func wantShare(t *testing.T, what string, hits, runs int, exact float64) {
	t.Helper()
	got, margin := float64(hits)/float64(runs), 4*math.Sqrt(exact*(1-exact)/float64(runs))
	if math.Abs(got-exact) > margin {
		t.Errorf("%s: %.4f of %d runs, want %.4f ± %.4f", what, got, runs, exact, margin)
	}
}

// pausedAt returns a played day as it stood at a time.
func pausedAt(t rapid.TB, e *sim.Engine, day *sim.Day, at event.Clock) *sim.Day {
	t.Helper()
	band, err := e.TakeUp(day, at)
	if err != nil {
		t.Fatal(err)
	}
	return band.Day()
}

// retyped returns a day played again with one more typed die.
func retyped(e *sim.Engine, day sim.Day, die dice.Typed) *sim.Day {
	die.Day = day.Number
	day.Typed = append(slices.Clone(day.Typed), die)
	return e.Redo(day, day.Dawn).Finish()
}
