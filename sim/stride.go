package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

// The stride spends the day's hours: moving, crossing and sitting out delays.
type stride struct {
	*run
	today *StrideToday
	step  step            // the one under way
	ends  [2]hexmap.Coord // of that step
}

// StrideToday is how the hours since dawn have gone.
type StrideToday struct {
	Travel event.Clock `toml:"travel,omitempty"`
	Rest   event.Clock `toml:"rest,omitempty"`
	ByDay  event.Clock `toml:"by_day,omitempty,format2"` // of those, the hours that were not on a night leg
	Halt   string      `toml:"halt,omitempty"`           // tells the latest one reported from others
	Pace   unit.Length `toml:"pace,omitempty"`           // likewise
	// Where an allowance is counted: how long one unit takes, and how many the day gives.
	Each    event.Clock `toml:"each,omitempty,format2"`
	Allowed unit.Number `toml:"allowed,omitempty,format2"`
}

// A halt is why a party cannot go on. The zero value is no halt.
type halt struct {
	why    event.ID
	who    string
	secret bool
	wind   bool // today's wind is to blame
}

// wholeToll is an obstacle that has been crossed.
const wholeToll = 1_000_000_000_000

// current returns the step that the party is on or has chosen.
func (t *stride) current() step {
	m, p := t.world.Map, &t.state.Position
	from := m.Hex(p.From)
	side, _ := from.SideTo(m.Hex(p.To))
	st := stepFrom(m, from, side)
	if p.Along >= m.HexSize()/2 {
		st.in = st.b
	}
	return st
}

// underWay is current, without reading the map again for the second half of a step.
func (t *stride) underWay() *step {
	p := &t.state.Position
	if p.From != t.ends[0] || p.To != t.ends[1] {
		t.ends = [2]hexmap.Coord{p.From, p.To}
		t.step = t.current()
	}
	t.step.in = t.step.a
	if p.Along >= t.world.Map.HexSize()/2 {
		t.step.in = t.step.b
	}
	return &t.step
}

// travel takes the party on by at most half a step, and no later than stop. It
// reports whether anything changed.
func (t *stride) travel(stop event.Clock) bool {
	s := t.state
	if t.trials.kept && t.trials.watchDue() {
		// A party that is still held up begins no later watch, whatever has woken it.
		onStep := t.trials.today.Watch > 0 && s.Position.To != s.Position.From
		if onStep && t.halted(t.underWay()) {
			return false
		}
		if t.trials.setOut() || t.course.keptMode == nil {
			return true
		}
	}
	t.bearings.checkIfStillLost()
	if s.Position.To == s.Position.From && !t.chooseStep() {
		return true
	}
	st := t.underWay()
	if s.Position.Along > 0 && refusal(t.world, t.course.way(), st) != "" {
		// The map has been edited under the party's feet.
		t.course.place(s.Position.At())
		return true
	}
	if t.halted(st) {
		return false
	}
	changedMode := t.course.keptMode == nil
	if s.Outcome != Underway || changedMode || t.bearings.checkStep(st) {
		return true
	}
	t.today.Halt = ""
	t.reportPace()
	changes := t.course.pace().until
	if changes != 0 {
		stop = min(stop, changes)
	}
	stop = min(stop, t.march.nextCheck(), t.trials.watchEnds())
	atObstacle := s.Position.Along == t.world.Map.HexSize()/2 && s.Progress.Crossed < wholeToll
	if !atObstacle || !t.cross(st, stop) {
		t.move(st, stop)
	}
	t.march.checkHours()
	return true
}

// halted reports whether something keeps the party from a step, and if so says what.
func (t *stride) halted(st *step) bool {
	if !t.course.keptFit {
		unfit := t.upkeep.halt()
		if unfit.why != "" {
			unfit.secret = t.upkeep.seemsFit()
			return t.haltsFor(unfit)
		}
		t.course.keptFit = t.state.By != Air // flyers go on over water, fit or not
	}
	return t.moon.today.Risen && t.haltsFor(t.moon.halt()) ||
		t.world.System.Halts && t.haltsFor(t.weatherBound()) ||
		t.haltsFor(t.course.mode().halt(t.run, st))
}

// haltsFor reports whether there is a halt, and tells of one.
func (t *stride) haltsFor(h halt) bool {
	if h.why == "" {
		return false
	}
	t.reportHalt(h)
	return true
}

// reportHalt says why the party is not moving, unless it just has.
func (t *stride) reportHalt(h halt) {
	if !t.journalled {
		return
	}
	e := event.Event{Kind: event.Halted, By: t.state.By, Cause: h.why, Who: h.who, Secret: h.secret}
	if h.wind {
		e.What = event.Winds.Row(t.state.Weather.Wind.String())
	}
	key := string(e.Cause) + string(e.What) + e.Who
	if t.today.Halt != key {
		t.today.Halt = key
		t.emit(e)
	}
}

func (t *stride) reportPace() {
	if !t.journalled {
		return
	}
	p := t.course.pace()
	t.tally(p)
	if p.length == t.today.Pace {
		return
	}
	t.today.Pace = p.length
	e := event.Event{Kind: event.Paced, By: t.state.By, Who: p.who, What: p.how, Sum: &event.Sum{}}
	if p.how == "" {
		e.What = event.Paces.Row(p.id.String())
	}
	if p.how == "" && t.allotted() {
		t.namePace(&e, p)
	}
	t.course.mode().pace(t.run, e.Sum)
	t.emit(e)
}

// forgetReports lets a new leg tell its pace and its halts afresh.
func (t *stride) forgetReports() {
	t.today.Pace = 0
	t.today.Halt = ""
}

// chooseStep points the party at its next hex, and reports whether there is one.
func (t *stride) chooseStep() bool {
	s, m := t.state, t.world.Map
	var side hexmap.Side
	var open bool
	// The step that has just ended knows whether there is a place here.
	stepped := t.ends[0] != t.ends[1] && t.ends[1] == s.Position.From
	if !stepped || t.step.b.HasPlace() {
		t.others.leaveCopy()
	}
	switch {
	case s.Lost != nil:
		side, open = t.bearings.drift()
	case t.leg().Quarry() != "":
		return t.chase.chooseStep()
	default:
		side, open = t.course.nextSide()
	}
	switch {
	case open:
		s.Position.To = m.Coord(m.Hex(s.Position.From).Neighbor(side))
	case s.Lost != nil:
		s.Today.Ended = true
		// The way that they believe they are on is open, so to say this would tell them.
		t.emit(event.Event{Kind: event.Halted, By: s.By, Cause: event.Barred, Secret: !s.Lost.Knows})
	case t.leg().To != nil:
		t.course.strand(t.course.noRoute(s.Position.From))
	default:
		t.reportHalt(halt{why: event.Barred})
		t.course.nextLeg()
	}
	return open
}

// cross works at the obstacle at mid-step, and reports whether there is one.
func (t *stride) cross(st *step, stop event.Clock) bool {
	s, sum := t.state, t.sum()
	whole, obstacle := t.course.mode().toll(t.run, st, sum)
	if whole == 0 {
		return false
	}
	if s.Progress.Crossed == 0 && t.upkeep.triesCliff(st) {
		return true
	}
	if !t.mayPassTime() {
		return true
	}
	needed := scale(whole, wholeToll-s.Progress.Crossed, wholeToll)
	left := stop - t.now()
	if needed <= left+slack {
		s.Progress.Crossed = wholeToll
	} else {
		s.Progress.Crossed = min(s.Progress.Crossed+scaleUp(int64(wholeToll), left, whole), wholeToll)
	}
	time := min(needed, left)
	t.emit(event.Event{Kind: event.Crossed, By: s.By, What: t.row(event.Obstacles, obstacle), Until: t.now() + time, Sum: sum})
	t.spend(st, 0, time)
	return true
}

// move goes to the end of the half step, or as far as there is time for.
func (t *stride) move(st *step, stop event.Clock) {
	if !t.mayPassTime() {
		return
	}
	s, size, sum := t.state, t.world.Map.HexSize(), t.sum()
	speed := t.course.mode().rate(t.run, st, sum)
	start := s.Position
	length := start.halfEnd(size) - start.Along
	needed := speed.timeFor(length)
	left := stop - t.now()
	if needed > left+slack {
		length = min(length, speed.lengthIn(left))
	}
	time := min(needed, left)
	if t.journalled {
		move := &event.Move{From: start.From, To: start.To, Start: start.Along, End: start.Along + length,
			Terrain: t.world.Terrain(st.in.Terrain).ID, Road: st.road()}
		t.emit(event.Event{Kind: event.Moved, By: s.By, What: t.manner(), Until: t.now() + time, Move: move, Sum: sum, Secret: s.Lost != nil})
		t.bearings.believe(length, time)
	}
	t.spend(st, length, time)
	s.Position = start.moved(start.Along+length, size)
	if s.Position.Along == 0 {
		s.Progress.Crossed = 0
		t.countHex()
		t.enter(st)
	}
}

// manner says how the party moves, where its mode does not.
func (t *stride) manner() event.ID {
	if t.course.pace().rowed {
		return event.UnderOars
	}
	return ""
}

func (t *stride) countHex() {
	if t.leg().Hexes > 0 {
		t.state.Progress.Hexes++
	}
}

func (t *stride) spend(st *step, length unit.Length, time event.Clock) {
	s := t.state
	t.course.mode().spent(t.run, st, length, time)
	s.Travelled += length
	s.Time += time
	s.Today.Clock += time
	t.today.Travel += time
	if !t.leg().Night {
		t.today.ByDay += time
	}
}

// enter deals with reaching a hex's centre.
func (t *stride) enter(st *step) {
	s := t.state
	found := s.Lost != nil && t.bearings.findByFeature(st)
	s.Progress.Delta = st.flow() == hexmap.Downstream && t.world.EndsInSwamp(st.b)
	if t.journalled && st.b.HasPlace() && !found && !t.course.arrived() {
		p := t.world.Map.Place(st.to)
		if p.Name != "" || p.Site != hexmap.NoSite {
			t.emit(event.Event{Kind: event.Passed, Secret: t.hidden(st.to) || s.Lost != nil})
		}
	}
	if st.b.HasPlace() {
		t.others.leaveCopy()
	}
	t.course.mode().enter(t.run, st)
	if s.Outcome == Underway {
		t.upkeep.onEntering(st.to)
	}
}

// lieUp waits for nightfall, no later than stop.
func (t *stride) lieUp(stop event.Clock) {
	if t.mayPassTime() {
		t.emit(event.Event{Kind: event.Waited, Cause: event.ForNight, Until: stop})
		t.state.Today.Clock = stop
	}
}

// sitOutDelay spends time on a delay, no later than stop.
func (t *stride) sitOutDelay(stop event.Clock) {
	if !t.mayPassTime() {
		return
	}
	s := t.state
	span := min(s.Delay, stop-t.now())
	t.emit(event.Event{Kind: event.Delayed, Until: t.now() + span})
	s.Delay -= span
	s.Today.Clock += span
}
