package sim

import (
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/sim/party"
	"hexcrawl/sim/world"
)

// An Engine plays the journeys of one Setup. It is cheap to make, and safe for
// concurrent use. Nothing that the Setup points to may change while it is in
// use: after an edit, make another.
type Engine struct {
	setup   Setup // as far as it concerns one band
	whole   *Setup
	who     Identity
	side    Side
	repeat  bool // its legs begin again
	world   *world.World
	listed  *party.Party   // as the scenario has it
	party   *party.Party   // in a run, with what it has bought
	scripts map[int]script // by day
	happens bool           // something is scripted to befall the party
	fair    bool
	laden   bool // a load is given
	// endless is set for an open-ended game, except when its plan is tried out as a trip.
	endless   bool
	lastOrder int // the latest day for which the Setup has one

	fields    *fields
	explored  *explored
	laws      func() Basis // what all bands share
	basis     func() Basis
	legsPrint func() string
}

// NewEngine checks a Setup and returns its engine. A Setup with no party gets
// one walker of MV 12, so that a bare map has costs and routes too.
func NewEngine(s Setup) (*Engine, error) {
	err := s.Check()
	if err != nil {
		return nil, err
	}
	if s.Party == nil {
		s.Party = &party.Party{Start: s.Map.First, Members: []party.Member{party.NewMember("A walker", 12)}}
	}
	e := &Engine{whole: &s, world: world.New(s.world()), endless: s.OpenEnded, fields: &fields{}, explored: &explored{}}
	e.laws = sync.OnceValue(e.printLaws)
	return e.For(Identity{}), nil
}

// For returns the engine of a band, which shares e's world and routes. It is nil if
// the Setup no longer has that band, or the one that it split from.
func (e *Engine) For(who Identity) *Engine {
	listing, found := e.whole.Listing(who)
	if !found {
		return nil
	}
	f := *e
	f.setup = e.whole.Of(who)
	f.who, f.side = who, listing.Side
	f.repeat = listing.Repeat && !who.Parted
	f.listed, f.party = f.setup.Party, f.setup.Party
	f.laden = listing.Laden()
	f.lastOrder = 0
	for _, o := range f.setup.Orders {
		f.lastOrder = max(f.lastOrder, o.Day)
	}
	f.scripts = scripts(&f.setup)
	f.happens = anyHappens(f.scripts)
	f.basis = sync.OnceValue(f.printBasis)
	f.legsPrint = sync.OnceValue(f.printOwnLegs)
	return &f
}

// Who returns which band the engine plays.
func (e *Engine) Who() Identity { return e.who }

// Side returns the side that its band is on.
func (e *Engine) Side() Side { return e.side }

// stranger reports whether its band is not the players'.
func (e *Engine) stranger() bool { return e.side != Players }

// Setup returns what the engine plays, as [Setup.Of] gives it. Its Party is never nil.
func (e *Engine) Setup() Setup { return e.setup }

// World returns the map, rules, calendar and sky that the engine plays in.
func (e *Engine) World() *world.World { return e.world }

// Fair returns an engine for itineraries, which shares e's routes. Every day is
// fair, nobody gets lost or meets anything, and each check gets its best face.
func (e *Engine) Fair() *Engine {
	f := *e
	f.fair = true
	f.endless = false
	return &f
}

// Trip returns an engine on which a journey ends with its plan, even in an open-ended game.
func (e *Engine) Trip() *Engine {
	if !e.endless {
		return e
	}
	f := *e
	f.endless = false
	return &f
}

// WithSeed returns an engine that rolls other dice, and shares e's routes.
func (e *Engine) WithSeed(seed int64) *Engine {
	f := *e
	f.setup.Seed = seed
	return &f
}

// OnMap returns an engine for trying steps on another map of the same frame, such as
// the one that the players have drawn.
func (e *Engine) OnMap(m *hexmap.Map) *Engine {
	f := *e
	f.setup.Map = m
	f.world = world.New(f.setup.world())
	f.fields = &fields{}
	f.explored = &explored{}
	return &f
}

// Start returns the state at the first dawn.
func (e *Engine) Start() State {
	return e.Adopt(State{Identity: e.who, Day: 1, Position: Centre(e.party.Start)})
}

// After returns the state from which a journey goes on: the next dawn, or where
// its last day is paused.
func (e *Engine) After(j Journey) State {
	if len(j) == 0 {
		return e.Start()
	}
	return e.Adopt(j.Last().Latest)
}

// Adopt returns a state with whatever has been changed in the Setup's party, legs
// and day limit since it was played.
func (e *Engine) Adopt(s State) State {
	size := e.world.Map.HexSize()
	s = e.aligned(s)
	s.Craft = s.matchCraft(e.listed.Vessels, e.listed.Start, false)
	s.Position = s.Position.moved(s.Position.Along, size)
	if s.Lost != nil {
		s.Lost.Believed = s.Lost.Believed.moved(s.Lost.Believed.Along, size)
	}
	if s.LegsPrint != e.legsPrint() {
		s.LegsPrint = e.legsPrint()
		s.LegsDone = min(s.LegsDone, len(e.setup.Legs))
		if e.repeat {
			s.LegsDone = 0
		}
		var plan []Stage
		for i, l := range e.setup.Legs[s.LegsDone:] {
			plan = append(plan, Stage{Leg: l, Nth: s.LegsDone + i + 1})
		}
		s.replan(repeating(plan, e.repeat))
	}
	disaster := s.Outcome != Underway && s.Outcome != Arrived && s.Outcome != OutOfTime
	if !disaster && !s.Today.Dawned {
		s.Outcome = s.standing(s.Day > e.setup.LastDay(), e.endless)
	}
	return s
}

// aligned returns a copy of a state in which each member and mount has its sheet.
func (e *Engine) aligned(s State) State {
	s = s.Clone()
	s.Party = e.listed.Align(s.Party)
	if s.Seeming != nil {
		s.Seeming.Party = e.listed.Align(s.Seeming.Party)
	}
	return s
}
