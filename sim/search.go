package sim

import (
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

var forSearch = purpose("search", dice.D20) // what a search finds

// inMarchingHours does some work once any delay is over, and reports whether the day
// had time for it.
func (t *stay) inMarchingHours(stop event.Clock, work func(stop event.Clock) bool) bool {
	s, day := t.state, t.world.DayLength()
	if s.Today.Ended || t.now()+slack >= day {
		return false
	}
	stop = min(stop, day)
	if s.Delay > 0 {
		t.stride.sitOutDelay(stop)
		return true
	}
	return work(stop)
}

// search spends time on searching the hex, and reports whether anyone could.
func (t *stay) search(stop event.Clock) bool {
	s := t.state
	sum := t.sum()
	whole := t.searchTime(sum)
	if whole == never {
		t.stride.reportHalt(halt{why: event.NobodyWalks})
		return false
	}
	if !t.mayPassTime() {
		return true
	}
	needed := scale(whole, wholeToll-s.Progress.Searched, wholeToll)
	left := stop - t.now()
	time := min(needed, left)
	t.emit(event.Event{Kind: event.Searched, Name: t.rules.Search.Verb, Until: t.now() + time, Sum: sum})
	t.toil(time)
	if needed > left+slack {
		s.Progress.Searched = min(s.Progress.Searched+scaleUp(int64(wholeToll), left, whole), wholeToll)
		return true
	}
	t.uncover()
	t.course.nextLeg()
	return true
}

// toil spends time on work that tires as travel does, but goes nowhere.
func (t *stay) toil(time event.Clock) {
	if t.allotted() {
		t.march.today.Toiled = true
		t.stride.tally(new(land{}.pace(t.run, nil)))
	}
	t.march.work(time)
	t.march.today.Effort += time
	t.stride.today.Travel += time
	t.stride.today.ByDay += time
	t.state.Today.Clock += time
}

// searchTime returns how long the whole of a search would take today, which is never
// if nobody can make one.
func (t *stay) searchTime(sum *event.Sum) event.Clock {
	fit, _ := t.upkeep.bearers()
	walking := land{}.pace(t.run, nil)
	switch {
	case fit == 0 || walking.length == 0:
		return never
	case t.leg().Hours != nil:
		return event.Hours(*t.leg().Hours)
	case t.rules.Search.Hours.Positive():
		return event.Hours(t.rules.Search.Hours)
	}
	m := t.world.Map
	if t.allotted() {
		return t.allottedSearch(&walking, sum)
	}
	cost := ground{}.perKm(t.world, m.Cell(t.here()), hexmap.NoRoad, t.state.Weather, sum)
	return walking.slowed(cost).timeFor(m.HexSize().Times(t.rules.Search.Widths))
}

// uncover makes the roll that ends a search. It is made whether or not anything is
// there, and the players hear the same of a failure as of an empty hex.
func (t *stay) uncover() {
	m, here, easiest := t.world.Map, t.here(), t.easiestFind()
	total := t.searchTotal(easiest)
	if easiest == 0 || total < easiest {
		t.emit(event.Event{Kind: event.FoundNothing})
		return
	}
	found := &t.state.Found
	place := m.Place(here)
	if t.hidden(here) && place.Find > 0 && total >= place.Find {
		found.Places = append(slices.Clip(found.Places), m.Coord(here))
		t.emit(event.Event{Kind: event.Discovered, What: t.row(event.Sites, place.Site.String()), Text: place.Name})
	}
	for side := range hexmap.Sides {
		// Each road that is found leaves the map of secrets, with all that joins it.
		m = t.world.Map
		edge := here.Edge(side)
		if m.RoadFind(edge) == 0 || total < m.RoadFind(edge) {
			continue
		}
		step := FoundRoad{m.Coord(here), m.Coord(here.Neighbor(side))}
		t.emit(event.Event{Kind: event.Discovered, What: t.row(event.Roads, m.SecretRoad(edge).String()), To: &step.To})
		found.Roads = append(slices.Clip(found.Roads), step)
		t.learnRoads()
	}
}

// searchTotal returns what a search comes to, which is enough for anything if it is sure.
func (t *stay) searchTotal(easiest int) int {
	if t.rules.Search.Sure {
		return math.MaxInt
	}
	sum := t.sum()
	who, bonus := t.upkeep.care().BestSearcher(sum)
	roll := t.roll(forSearch, "", dice.D20)
	if t.engine.fair {
		_, roll.Value = dice.D20.Faces()
	}
	if easiest > 0 {
		roll = roll.AtLeast(easiest - bonus)
	}
	t.emit(event.Event{Kind: event.Sought, Who: who, Sum: sum, Secret: true}, roll)
	return roll.Value + bonus
}

// easiestFind returns the least total that finds something here, or 0 if nothing can be found.
func (t *stay) easiestFind() (easiest int) {
	m, here := t.world.Map, t.here()
	consider := func(find int) {
		if find > 0 && (easiest == 0 || find < easiest) {
			easiest = find
		}
	}
	if t.hidden(here) {
		consider(m.Place(here).Find)
	}
	for side := range hexmap.Sides {
		consider(m.RoadFind(here.Edge(side)))
	}
	return easiest
}

// SearchTime returns how long a search would take the party in a state, in its
// weather, and the arithmetic of the ground. It is 0 if nobody can search.
func (e *Engine) SearchTime(s State) (event.Clock, *event.Sum) {
	sky := s.Weather
	s.Plan = []Stage{{Leg: Leg{Search: true}}}
	r, sum := e.rehearse(s), &event.Sum{}
	r.state.Weather = sky.Filled()
	time := r.stay.searchTime(sum)
	if time == never {
		return 0, nil
	}
	return time, sum
}
