package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// A tally is what a run of travel comes to.
type tally struct {
	by              event.Mode
	length, onRoad  unit.Length
	road            hexmap.Road
	rowed           unit.Length
	down, up        unit.Length
	ground          []stretch
	passed, crossed []string
	steps           steps
	end             hexmap.Coord
	near            string // how the end lies to its hex's centre, if it is not there
}

type stretch struct {
	terrain string
	length  unit.Length
}

// groundsNamed is the most terrains that one sentence lists.
const groundsNamed = 3

func (t *tally) add(m *hexmap.Map, e *event.Event) {
	t.by, t.end = cmp.Or(e.By, t.by), e.At
	switch e.Kind {
	case event.Passed:
		t.passed = append(t.passed, placeName(m, e.At))
	case event.Reached:
		t.steps.taken = true
		p := m.Place(m.Hex(e.At))
		if p.Name != "" || p.Site != hexmap.NoSite {
			t.passed = append(t.passed, placeName(m, e.At))
		}
	case event.Crossed:
		if !slices.Contains(t.crossed, What(e)) {
			t.crossed = append(t.crossed, What(e))
		}
	default:
		t.addMove(m, e.Move)
		if e.What == event.UnderOars {
			t.rowed += e.Move.Length()
		}
	}
}

func (t *tally) addMove(m *hexmap.Map, move *event.Move) {
	t.length += move.Length()
	size := m.HexSize()
	switch {
	case move.End >= size:
		t.end, t.near = move.To, ""
	case move.End > size/2:
		t.end, t.near = move.To, "just short of "
	default:
		t.end, t.near = move.From, "just beyond "
	}
	if move.Road != hexmap.NoRoad {
		t.onRoad, t.road = t.onRoad+move.Length(), max(t.road, move.Road)
	}
	side, ok := m.Hex(move.From).SideTo(m.Hex(move.To))
	if ok {
		t.steps.add(m.Bearing(side))
		switch m.Cell(m.Hex(move.From)).Flow(side) {
		case hexmap.Downstream:
			t.down += move.Length()
		case hexmap.Upstream:
			t.up += move.Length()
		case hexmap.NoFlow:
		}
	}
	i := slices.IndexFunc(t.ground, func(s stretch) bool { return s.terrain == move.Terrain })
	if i < 0 {
		i, t.ground = len(t.ground), append(t.ground, stretch{terrain: move.Terrain})
	}
	t.ground[i].length += move.Length()
}

// travel tells a run of moves, crossings and places passed.
func travel(m *hexmap.Map, events []event.Event) string {
	var t tally
	for i := range events {
		t.add(m, &events[i])
	}
	if t.length == 0 {
		return fmt.Sprintf("They work their way past the %s.", list(t.crossed))
	}
	n := len(t.passed)
	if n > 0 && t.passed[n-1] == placeName(m, t.end) {
		t.passed = t.passed[:n-1]
	}
	text := fmt.Sprintf("They %s %s%s%s", t.verb(), m.Units().Format(t.length), t.steps.ways(), t.along(m))
	var asides []string
	switch {
	case len(t.crossed) > 0 && sim.TraitsOf(t.by).Medium == sim.Water:
		asides = append(asides, "carrying the boat round the "+list(t.crossed))
	case len(t.crossed) > 0:
		asides = append(asides, "crossing a "+list(t.crossed))
	}
	if len(t.passed) > 0 {
		asides = append(asides, "passing "+list(t.passed))
	}
	if len(asides) > 0 {
		text += ", " + strings.Join(asides, " and ") + ","
	}
	if m.Place(m.Hex(t.end)).Name == "" {
		t.near = ""
	}
	return text + " to " + t.near + m.Describe(t.end) + "."
}

func (t *tally) verb() string {
	switch t.rowed {
	case 0:
		return WordsFor(t.by).Verb
	case t.length:
		return "row"
	}
	return "sail and row"
}

// along says what the travel followed and crossed.
func (t *tally) along(m *hexmap.Map) string {
	traits := sim.TraitsOf(t.by)
	afloat := traits.Medium == sim.Water
	switch {
	case traits.Seagoing:
		return ""
	case afloat && t.down >= t.up && 2*t.down > t.length:
		return " downriver"
	case afloat && 2*t.up > t.length:
		return " upriver"
	case afloat:
		return " by boat"
	case traits.Medium == sim.Sky:
		return t.grounds(m, " over ")
	case t.onRoad == t.length:
		return " by " + roadName(t.road) + t.grounds(m, " through ")
	case t.onRoad > 0:
		return t.grounds(m, " through ") + fmt.Sprintf(" (%s of it by %s)", m.Units().Format(t.onRoad), roadName(t.road))
	}
	return t.grounds(m, " through ")
}

// grounds names the terrains that most of the way lay in, in the order met.
func (t *tally) grounds(m *hexmap.Map, preposition string) string {
	longest := slices.Clone(t.ground)
	slices.SortStableFunc(longest, func(a, b stretch) int { return cmp.Compare(b.length, a.length) })
	var titles []string
	for _, s := range t.ground {
		if s.terrain != "" && slices.Contains(longest[:min(len(longest), groundsNamed)], s) {
			titles = append(titles, terrainName(m, s.terrain))
		}
	}
	if len(titles) == 0 {
		return ""
	}
	return preposition + list(titles)
}

func terrainName(m *hexmap.Map, id string) string {
	t, err := m.Legend().Parse(id)
	switch {
	case err != nil:
		return id
	case t == hexmap.Clear || t == hexmap.Barren:
		return id + " ground"
	case t < hexmap.FirstCustom:
		return strings.ToLower(m.Legend().Title(t))
	default:
		return m.Legend().Title(t)
	}
}

func roadName(r hexmap.Road) string { return names.Words(r.String()) }

func placeName(m *hexmap.Map, c hexmap.Coord) string {
	p := m.Place(m.Hex(c))
	if p.Name == "" && p.Site != hexmap.NoSite {
		return "a " + p.Site.String()
	}
	return m.Describe(c)
}

// splitAtMeetings returns events in which no move runs on past an encounter, so
// that the line before one ends where it is met.
func splitAtMeetings(events []event.Event) []event.Event {
	// A day that was saved in its own words reads as it did.
	meeting := func(e event.Event) bool { return e.Kind == event.Encounter && e.Saved == event.Phrases{} }
	if !slices.ContainsFunc(events, meeting) {
		return events
	}
	var split []event.Event
	move := -1 // the latest
	for _, e := range events {
		split = append(split, e)
		switch {
		case e.Kind == event.Moved:
			move = len(split) - 1
		case e.Kind == event.Encounter && move >= 0 && split[move].Until > e.Time:
			rest := split[move]
			split[move] = rest.CutAt(e.Time)
			left := *rest.Move
			left.Start = split[move].Move.End
			rest.Time = e.Time
			rest.Move = &left
			if split[move].Move.Length() == 0 {
				split = slices.Delete(split, move, move+1)
			}
			split = append(split, rest)
			move = len(split) - 1
		}
	}
	return split
}
