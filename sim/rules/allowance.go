package rules

import (
	"cmp"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

// An Allowance is the travel system in which a day gives so much of a game's own
// unit to spend: miles, activities, watches.
type Allowance struct {
	Unit      string      `toml:"unit,omitempty"`       // the name of what a day gives, such as "league"
	Units     string      `toml:"units,omitempty"`      // its plural
	HexMiles  unit.Number `toml:"hex_miles,omitempty"`  // the unit is counted, and a hex of this size costs some; without it, the unit is a distance
	UnitMiles unit.Number `toml:"unit_miles,omitempty"` // the length of a unit that is a distance; 1 unless told

	Hours       unit.Number `toml:"hours,omitempty"`        // the hours that the day's units are spread over
	LightHours  unit.Number `toml:"light_hours,omitempty"`  // from dawn to nightfall; 12 unless told
	LongDays    bool        `toml:"long_days,omitempty"`    // a leg may ask for more hours
	Watches     []string    `toml:"watches,omitempty"`      // names for equal parts of the whole day, from dawn
	FairWeather string      `toml:"fair_weather,omitempty"` // what a game with no wind calls a day with no condition; the journal then leaves the wind out

	Speed      Measure     `toml:"speed,omitempty"`       // what is read from a character's sheet; `fly` is in the same measure
	SpeedTimes unit.Number `toml:"speed_times,omitempty"` // turns the sheet's number into the game's, which the window asks for
	SpeedTitle string      `toml:"speed_title,omitempty"` // the game's name for that number
	MostDrawn  unit.Number `toml:"most_drawn,omitempty"`  // the most speed that a wagon or a sled has

	Land      Grant `toml:"land,inline,omitempty"` // what a day on land gives: by `amount`, `divide` or `steps`
	Air       Grant `toml:"air,inline,omitempty"`  // the same for flyers, over the hours of `[air]`; without it, as on land
	Sleepless int   `toml:"sleepless,omitempty"`   // the steps by which a night awake makes the going harder
}

// A Grant says how much a day gives: one amount, a share of the speed, or a row for it.
type Grant struct {
	Amount unit.Number `toml:"amount,omitempty"`       // a fixed number of units
	Divide unit.Number `toml:"divide,omitempty"`       // the speed is divided by this
	Hourly bool        `toml:"hourly,omitempty"`       // that quotient is for each hour
	Steps  []GrantStep `toml:"steps,inline,omitempty"` // a table by speed
}

// A GrantStep is what a day gives from one speed up.
type GrantStep struct {
	From   unit.Number `toml:"from"`           // the least speed
	Amount unit.Number `toml:"amount"`         // the units that it gives
	Most   unit.Number `toml:"most,omitempty"` // the most that any pace makes of it
}

// BySpeed reports whether a creature's speed counts.
func (g *Grant) BySpeed() bool { return g.Divide.Positive() || len(g.Steps) > 0 }

// Given reports whether the grant has been filled in.
func (g *Grant) Given() bool { return g.Amount.Positive() || g.BySpeed() }

// Step returns the row for a speed. The grant must have rows.
func (g *Grant) Step(speed unit.Number) GrantStep {
	row := g.Steps[0]
	for _, s := range g.Steps {
		if !speed.Less(s.From) {
			row = s
		}
	}
	return row
}

// Counted reports whether ground costs units, and does not slow a distance.
func (a *Allowance) Counted() bool { return a.HexMiles.Positive() }

// Name returns the unit as it follows a number.
func (a *Allowance) Name(n unit.Number) string {
	if n == unit.One {
		return a.Unit
	}
	return a.Units
}

// A Going is one class of ground.
type Going struct {
	Title  string      `toml:"title,omitempty"`  // its name in the journal
	Cost   unit.Number `toml:"cost,omitempty"`   // the units for a hex, if they are counted
	Speed  unit.Number `toml:"speed,omitempty"`  // times the distance, if they are not
	Easier ID          `toml:"easier,omitempty"` // the going that is one step easier
	Harder ID          `toml:"harder,omitempty"` // the going that is one step harder
	Rough  bool        `toml:"rough,omitempty"`  // wagons need a road or a trail
}

// A Way is what a road, a river or the air does to the going.
type Way struct {
	Going  ID          `toml:"going,omitempty"`  // in place of the ground's
	Easier int         `toml:"easier,omitempty"` // steps by which the going is easier
	Add    unit.Number `toml:"add,omitempty"`    // added to the day's distance, on a river
	Speed  unit.Number `toml:"speed,omitempty"`  // times that distance
}

// Ways holds each way. Off the land the ground does not count.
type Ways struct {
	Road      Way `toml:"road,inline,omitempty"`       // on a road
	Trail     Way `toml:"trail,inline,omitempty"`      // on a trail
	PoorTrail Way `toml:"poor_trail,inline,omitempty"` // on a poor trail
	Water     Way `toml:"water,inline,omitempty"`      // afloat
	Upriver   Way `toml:"upriver,inline,omitempty"`    // going up a river
	Downriver Way `toml:"downriver,inline,omitempty"`  // going down a river
	Air       Way `toml:"air,inline,omitempty"`        // flying
}

// A Class is a Going, linked to its neighbours. The easiest and the hardest link to themselves.
type Class struct {
	Going
	ID       ID
	Down, Up *Class
}

// A Passage is a Way with its going looked up.
type Passage struct {
	Way
	Title string
	Class *Class // nil leaves the ground's
}

// An Allotment is an Allowance, ready for the day loop.
type Allotment struct {
	*Allowance
	Ground                         [hexmap.FirstCustom]*Class
	Roads                          [hexmap.Highway + 1]Passage
	Water, Upriver, Downriver, Sky Passage
}

func (r *Rules) allotment() *Allotment {
	classes := map[ID]*Class{}
	for id, g := range r.Going {
		g.Title = cmp.Or(g.Title, id.Title())
		classes[id] = &Class{Going: g, ID: id}
	}
	for _, c := range classes {
		c.Down = cmp.Or(classes[c.Easier], c)
		c.Up = cmp.Or(classes[c.Harder], c)
	}
	unhindered := &Class{Going: Going{Cost: unit.One, Speed: unit.One}}
	unhindered.Down, unhindered.Up = unhindered, unhindered
	a := &Allotment{Allowance: &r.Allowance}
	for t := range a.Ground {
		a.Ground[t] = cmp.Or(classes[r.Terrain[hexmap.Terrain(t)].Going], unhindered)
	}
	pass := func(w Way, title string, otherwise *Class) Passage {
		w.Speed = cmp.Or(w.Speed, unit.One)
		return Passage{w, title, cmp.Or(classes[w.Going], otherwise)}
	}
	a.Roads[hexmap.NoRoad] = pass(Way{}, "", nil)
	a.Roads[hexmap.PoorTrail] = pass(r.Way.PoorTrail, "on a poor trail", nil)
	a.Roads[hexmap.Trail] = pass(r.Way.Trail, "on a trail", nil)
	a.Roads[hexmap.Highway] = pass(r.Way.Road, "on a road", nil)
	a.Water = pass(r.Way.Water, "on the water", unhindered)
	a.Upriver = pass(r.Way.Upriver, "upriver", a.Water.Class)
	a.Downriver = pass(r.Way.Downriver, "downriver", a.Water.Class)
	a.Sky = pass(r.Way.Air, "in the air", unhindered)
	return a
}

// allot fills in the system from the allowance.
func (s *System) allot(r *Rules) {
	a := &r.Allowance
	s.Allotment = r.allotment()
	s.Procedure = Procedure{Speed: a.Speed, Ground: ByClass, LongDays: a.LongDays}
	s.Normal = Pace{Walk: unit.One, Animal: unit.One, Hours: a.Hours}
	s.Length = unit.Mile.Times(cmp.Or(a.HexMiles, a.UnitMiles, unit.One))
	s.Time = unit.Hours(a.Hours)
	s.Nightfall = cmp.Or(unit.Hours(a.LightHours), s.Nightfall)
	s.Watch = 24 * time.Hour / time.Duration(max(len(a.Watches), 1))
}
