package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
)

// An Outcome is how a journey ended.
type Outcome uint8

// The outcomes.
const (
	Underway Outcome = iota
	Arrived
	Wrecked
	Stranded
	Perished
	OutOfTime
	Joined // it has become part of another band
)

// Outcomes holds the ids of the outcomes.
var Outcomes = names.NewEnum[Outcome]("outcome", "underway", "arrived", "wrecked", "stranded", "perished", "out-of-time", "joined")

func (o Outcome) String() string { return Outcomes.ID(o) }

// MarshalText writes the id.
func (o Outcome) MarshalText() ([]byte, error) { return Outcomes.Text(o) }

// UnmarshalText reads an id.
func (o *Outcome) UnmarshalText(text []byte) error { return Outcomes.Set(o, text) }

// A State is everything that the rest of a journey depends on, beside its Setup.
type State struct {
	Identity
	Day      int             `toml:"day"` // the day that is next, or under way
	Outcome  Outcome         `toml:"outcome,omitempty"`
	Position Position        `toml:"position,inline"`
	Wreck    *hexmap.Coord   `toml:"wreck,omitempty"` // where the latest was
	Lost     *Lost           `toml:"lost,inline,omitempty"`
	Weather  weather.Weather `toml:"weather,inline,omitempty"`  // at dawn, still yesterday's
	Climate  weather.Climate `toml:"climate,omitempty,format2"` // of Weather, if it is a region's

	Travelled unit.Length `toml:"travelled,omitempty"` // along the track, without leeway
	Time      event.Clock `toml:"time,omitempty"`      // spent travelling
	TimesLost int         `toml:"times_lost,omitempty"`
	Capsizes  int         `toml:"capsizes,omitempty"`

	Plan     []Stage  `toml:"plan,inline,omitempty"` // the leg under way, and those after it
	Progress Progress `toml:"progress,inline,omitempty"`
	LegsDone int      `toml:"legs_done,omitempty"` // of the Setup's legs
	// LegsPrint tells whether the Setup's legs have changed since Plan was taken from them.
	LegsPrint string      `toml:"legs_print,omitempty"`
	Delay     event.Clock `toml:"delay,omitempty"` // hours of travel that are still to be lost
	// WaitEnds is when a wait by the clock is over, counted from the first dawn.
	WaitEnds event.Clock `toml:"wait_ends,omitempty,format2"`

	By      Mode        `toml:"by,omitempty"` // the latest way of travelling
	Craft   []Craft     `toml:"craft,inline,omitempty"`
	Leeway  unit.Length `toml:"leeway,omitempty"` // less than a hex, to starboard
	Fatigue Fatigue     `toml:"fatigue,inline,omitempty"`
	Party   party.State `toml:"party,inline"`
	Seeming *Seeming    `toml:"seeming,inline,omitempty,format2"` // nil unless the party has a secret

	Found  Found   `toml:"found,inline,omitempty,format2"`
	Copies []Copy  `toml:"copies,inline,omitempty,format2"` // replaced, and never changed
	Host   *BandID `toml:"host,omitempty,format2"`          // the band that it has joined

	Today Today `toml:"today,inline,omitempty"` // zero at dawn
}

// A Stage is a leg in a State's plan.
type Stage struct {
	Leg
	Nth    int  `toml:"nth,omitempty"`            // its place among the Setup's legs, from 1; 0 if the GM ordered it
	Repeat bool `toml:"repeat,omitempty,format2"` // once done, it goes to the end of the plan
}

// Today is what has happened since dawn that the rest of the day depends on.
// Each part of the rules declares its own share, in its own file.
type Today struct {
	Clock  event.Clock  `toml:"clock,omitempty"`
	Rolls  []dice.Count `toml:"rolls,omitempty"`
	Dawned bool         `toml:"dawned,omitempty,format2"` // the weather is today's
	Ended  bool         `toml:"ended,omitempty"`          // there will be no more travel
	Idle   bool         `toml:"idle,omitempty,format2"`   // the GM has been told that there is nothing to do
	Asleep bool         `toml:"asleep,omitempty,format2"` // its journey is over, and time does not tell on it
	Night  bool         `toml:"night,omitempty"`          // the checks at dusk have been made

	Stride   StrideToday   `toml:",flat"`
	Bearings BearingsToday `toml:",flat"`
	March    MarchToday    `toml:",flat"`
	Hull     HullToday     `toml:",flat"`
	Flight   FlightToday   `toml:",flat"`
	Moon     MoonToday     `toml:",flat"`
	Watch    WatchToday    `toml:",flat"`
	Trials   TrialsToday   `toml:",flat"`
	Upkeep   UpkeepToday   `toml:",flat"`
	Others   OthersToday   `toml:",flat"`
}

// Clone returns a copy that playing on from either does not reach.
func (s State) Clone() State {
	if s.Lost != nil {
		s.Lost = new(*s.Lost)
	}
	// Plan is shared: it is only ever cut from the front or replaced.
	s.Craft = slices.Clone(s.Craft)
	s.Party = s.Party.Clone()
	s.Seeming = s.Seeming.clone()
	s.Weather.Conditions = slices.Clone(s.Weather.Conditions)
	s.Today.Rolls = slices.Clone(s.Today.Rolls)
	s.Today.March.Pressed = slices.Clone(s.Today.March.Pressed)
	return s
}

// ShareWith is [party.State.ShareWith] for the party, as it is and as it seems.
func (s *State) ShareWith(o *State) {
	s.Party.ShareWith(&o.Party)
	if s.Seeming != nil && o.Seeming != nil {
		s.Seeming = new(*s.Seeming)
		s.Seeming.Party.ShareWith(&o.Seeming.Party)
	}
}

// goingOn reports whether the party has a leg left, and can go on with it.
func (s *State) goingOn() bool { return s.Outcome == Underway && len(s.Plan) > 0 }

// countingDown reports whether the leg under way is for a time or a number of hexes, and
// so would be longer if it began again.
func (s *State) countingDown() bool {
	return s.goingOn() && (s.Plan[0].Stays() || s.Plan[0].Hexes > 0)
}

// Idle reports whether the party has nothing to do.
func (s *State) Idle() bool { return len(s.Plan) == 0 && s.waitLeft() == 0 }

// elapsed returns the time since the first dawn.
func (s *State) elapsed() event.Clock { return event.Clock(s.Day-1)*event.FullDay + s.Today.Clock }

func (s *State) waitLeft() event.Clock {
	return max(max(s.WaitEnds, s.Progress.WaitEnds)-s.elapsed(), 0)
}

// standing returns the outcome of a journey that has met no disaster.
func (s *State) standing(timeUp, endless bool) Outcome {
	switch {
	case s.Idle() && endless:
		return Underway
	case s.Idle():
		return Arrived
	case timeUp:
		return OutOfTime
	}
	return Underway
}

// replan gives the party other legs. The first keeps its progress if it is the
// one that was under way.
func (s *State) replan(plan []Stage) {
	sameLeg := len(plan) > 0 && len(s.Plan) > 0 && printLegs(plan[0].Leg) == printLegs(s.Plan[0].Leg)
	if !sameLeg || s.Outcome == Wrecked {
		s.Progress = Progress{Crossed: s.Progress.Crossed, Chase: s.SetbacksIn(plan)}
		s.Position = s.Position.Settled()
	}
	s.Plan = plan
	if !s.Party.Perished() && s.Outcome != Joined {
		s.Outcome = Underway
	}
}

// At returns the hex that the journey has come to. After a wreck that is the
// wreck's own, though any survivors' Position is on the shore.
func (s *State) At() hexmap.Coord {
	if s.Outcome == Wrecked && s.Wreck != nil {
		return *s.Wreck
	}
	return s.Position.At()
}

// Believed returns where the party thinks that it is.
func (s *State) Believed() Position {
	if s.Lost != nil {
		return s.Lost.Believed
	}
	return s.Position
}

// Going returns how the party gets about now: after a wreck, on foot if it is ashore.
func (s *State) Going(m *hexmap.Map) Mode {
	if s.Outcome == Wrecked && m.Land(m.Hex(s.Position.At())) {
		return Foot
	}
	return s.By
}
