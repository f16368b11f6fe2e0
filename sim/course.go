package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

// The course begins and ends legs, and says which way they go. It keeps what it
// has worked out from the state until it is told to forget.
type course struct {
	*run
	keptMode mode
	keptWay  way
	keptPace pace
	paced    bool
	keptFit  bool // nothing in the party's health halts it
	// The latest stretch of land, and the speed over it.
	keptStretch stretch
	keptRate    rate
	keptLeader  leader

	// The latest mode that was looked up, which is seldom another.
	lastBy   Mode
	lastMode mode

	key   fieldKey
	field *path.Field
}

// Progress is how far the first leg of the plan has got.
type Progress struct {
	Begun  bool         `toml:"begun,omitempty"`
	Via    int          `toml:"via,omitempty"`    // waypoints passed
	Origin hexmap.Coord `toml:"origin,omitempty"` // where its route was last planned from
	Rested event.Clock  `toml:"rested,omitempty"`
	Hexes  int          `toml:"hexes,omitempty,format2"` // entered
	// WaitEnds is when a wait is over, counted from the first dawn.
	WaitEnds event.Clock `toml:"wait_ends,omitempty,format2"`
	// Searched is how much of a search is done, in parts of wholeToll.
	Searched int64 `toml:"searched,omitempty,format2"`
	// HuntLeft is how much longer a hunt takes, once that has been rolled.
	HuntLeft event.Clock `toml:"hunt_left,omitempty,format2"`
	// Crossed is how much of the obstacle at mid-step is behind, in parts of wholeToll.
	Crossed int64 `toml:"crossed,omitempty"`
	// Delta is set where a followed river has ended in swamp and a check is due.
	Delta bool `toml:"delta,omitempty"`

	Chase ChaseProgress `toml:",flat"`
}

// forget must follow any change to the plan, the party or the weather.
func (c *course) forget() {
	c.keptLeader.known = false
	c.forgetDay()
}

// forgetDay is forget, where only the day and its weather have changed.
func (c *course) forgetDay() {
	c.keptMode = nil
	c.keptWay = nil
	c.paced = false
	c.keptFit = false
	c.keptStretch = stretch{}
	c.flight.counted = false
}

// by returns how the first leg travels, which is on foot once its team is gone.
func (c *course) by() Mode {
	if c.state.Progress.Begun {
		return c.state.By
	}
	return c.leg().Mode()
}

func (c *course) mode() mode {
	if c.keptMode == nil {
		if c.by() != c.lastBy {
			c.lastBy, c.lastMode = c.by(), modes[c.by()].mode
		}
		c.keptMode = c.lastMode
	}
	return c.keptMode
}

func (c *course) way() way {
	if c.keptWay == nil {
		c.keptWay = c.mode().way(c.run)
	}
	return c.keptWay
}

func (c *course) pace() *pace {
	expired := c.keptPace.until != 0 && c.now() >= c.keptPace.until
	if !c.paced || expired {
		c.keptPace = c.mode().pace(c.run, nil)
		c.paced = true
	}
	return &c.keptPace
}

func (c *course) fieldTo(w way, goal hexmap.Coord) *path.Field {
	key := fieldKey{w, c.world.Map.Hex(goal)}
	if key != c.key {
		c.key = key
		c.field = c.engine.field(key)
	}
	return c.field
}

// waypoint returns the hex that the leg makes for next. The leg must have a goal.
func (c *course) waypoint() hexmap.Coord { return c.leg().waypoint(c.state.Progress.Via) }

// planned returns the side by which the leg's route leaves a hex, for a party
// that has passed so many waypoints and planned from origin.
func (c *course) planned(at hexmap.Coord, via int, origin hexmap.Coord) (hexmap.Side, bool) {
	m, l := c.world.Map, c.leg()
	switch {
	case l.To != nil:
		return c.fieldTo(c.way(), l.waypoint(via)).Next(m.Hex(at), m.Hex(origin))
	case l.Quarry() != "":
		return c.chase.planned(m.Hex(at))
	}
	side, _ := alongLine(m, m.Hex(at), m.Hex(origin), l.Heading.Vector())
	st := stepFrom(m, m.Hex(at), side)
	return side, refusal(c.world, c.way(), &st) == ""
}

// nextSide is planned, for the party as it stands.
func (c *course) nextSide() (hexmap.Side, bool) {
	s := c.state
	return c.planned(s.Position.From, s.Progress.Via, s.Progress.Origin)
}

func (c *course) arrived() bool {
	s := c.state
	passed := s.Progress.Via
	c.leg().passWaypoints(s.Position, &s.Progress.Via, &s.Progress.Origin)
	if s.Progress.Via != passed {
		c.keptWay = nil
	}
	counted := c.leg().Hexes > 0 && s.Progress.Hexes >= c.leg().Hexes
	return counted || c.leg().endsAt(s.Position, s.Progress.Via)
}

// ready fits the party out for the first leg and checks that it has a route.
func (c *course) ready() *Refusal {
	s := c.state
	s.By = c.leg().Mode()
	s.Progress.Begun = true
	s.Position = s.Position.Settled()
	s.Progress.Origin = s.Position.To
	c.forget()
	c.fleet.gatherMounts()
	refused := c.mode().outfit(c.run)
	c.forget()
	if refused != nil || c.leg().To == nil {
		return refused
	}
	c.turnIfQuicker()
	if c.fieldTo(c.way(), c.waypoint()).Cost(c.world.Map.Hex(s.Position.To)) == path.Blocked {
		return c.noRoute(s.Position.To)
	}
	return nil
}

func (c *course) beginLeg() {
	refused := c.ready()
	if refused != nil {
		if refused.Why == event.NotHired && c.state.InUse() == nil {
			c.state.By = Foot
		}
		c.strand(refused)
		return
	}
	c.bearings.planAfresh()
	if c.leg().Quarry() != "" {
		c.chase.setOut()
		return
	}
	c.reportSetOut()
}

func (c *course) reportSetOut() {
	s, l := c.state, c.leg()
	c.stride.forgetReports()
	if !c.journalled {
		return
	}
	e := event.Event{Kind: event.SetOut, By: s.By, To: l.To, Amount: unit.Whole(l.Hexes)}
	if l.To == nil {
		e.Cause = event.Bearings.Row(l.Heading.String())
	}
	c.emit(c.fleet.naming(e))
}

// turnIfQuicker turns round a party that plans again in the middle of a step.
func (c *course) turnIfQuicker() {
	if c.state.Position.Along > 0 {
		c.turnToward(c.fieldTo(c.way(), c.waypoint()).Cost)
	}
}

// turnToward is turnIfQuicker, for a goal with some cost from each hex.
func (c *course) turnToward(cost func(from hexmap.Hex) path.Cost) {
	s, size := c.state, c.world.Map.HexSize()
	st := c.stride.current()
	if refusal(c.world, c.way(), &st) != "" {
		c.place(s.Position.At())
		return
	}
	back, on := cost(st.from), cost(st.to)
	if s.Lost != nil || back == path.Blocked {
		return
	}
	whole := c.way().cost(c.world, st)
	behind := scale(whole, s.Position.Along, size)
	if on == path.Blocked || back+behind < on+whole-behind {
		c.turnRound()
	}
}

func (c *course) turnRound() {
	s := c.state
	s.Position = s.Position.reversed(c.world.Map.HexSize())
	s.Progress.Origin = s.Position.To
	s.Progress.Crossed = 0
}

// place puts the party at a hex's centre, from where it plans again.
func (c *course) place(at hexmap.Coord) {
	s := c.state
	if c.journalled {
		c.emit(event.Event{Kind: event.Placed, To: &at, Move: Centre(at).Mark(), Secret: s.Lost != nil})
	}
	s.Position = Centre(at)
	s.Progress.Origin = at
	s.Progress.Crossed = 0
	if s.Lost != nil {
		s.Lost.From = at
	}
	c.forget()
}

func (c *course) strand(why *Refusal) {
	c.state.Outcome = Stranded
	c.emit(event.Event{Kind: event.Stranded, Detail: &event.Detail{Refusal: why.Refusal}, Secret: true})
}

// noteArrival ends a leg whose goal has just been reached.
func (c *course) noteArrival() {
	if c.state.goingOn() && c.state.Progress.Begun && c.arrived() {
		c.finishLeg()
	}
}

func (c *course) finishLeg() {
	if c.state.Lost != nil && c.leg().To != nil {
		c.bearings.find(event.AtGoal, nil)
	}
	e := event.Event{Kind: event.Reached, By: c.by(), Amount: unit.Whole(c.leg().Hexes), Secret: c.state.Lost != nil && c.state.Lost.Knows}
	if len(c.state.Plan) == 1 && !c.state.Plan[0].Repeat {
		e.Cause = event.LastGoal
	}
	c.emit(e)
	c.nextLeg()
	c.market.afterLeg()
}

func (c *course) nextLeg() {
	s := c.state
	s.LegsDone = max(s.LegsDone, s.Plan[0].Nth)
	done := s.Plan[0]
	s.Plan = s.Plan[1:]
	if done.Repeat && !c.once {
		c.others.goRound(done)
	}
	if len(s.Plan) == 0 {
		s.Plan = nil
	}
	s.Progress = Progress{Crossed: s.Progress.Crossed, Delta: s.Progress.Delta}
	c.forget()
}
