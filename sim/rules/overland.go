package rules

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
)

// A Procedure is how one travel system works.
type Procedure struct {
	Speed    Measure `toml:"speed"`
	Ground   Pricing `toml:"ground"`
	Barriers bool    `toml:"barriers"`  // they take time, and cliffs can be climbed
	LongDays bool    `toml:"long_days"` // a leg may go on past its pace's hours
}

// A Measure says which of a creature's speeds counts.
type Measure uint8

// The measures.
const (
	InMV Measure = iota
	InFeet
	NoSpeed // everyone goes alike
)

var measures = names.NewEnum[Measure]("measure of speed", "mv", "feet", "none")

// MarshalText writes the id.
func (m Measure) MarshalText() ([]byte, error) { return measures.Text(m) }

// UnmarshalText reads an id.
func (m *Measure) UnmarshalText(text []byte) error { return measures.Set(m, text) }

// A Pricing says how ground slows a party.
type Pricing uint8

// The pricings.
const (
	ByCost  Pricing = iota // points a km, with the weather
	ByGoing                // open, difficult or hazardous
	ByClass                // the goings of an allowance
)

var pricings = names.NewEnum[Pricing]("pricing of ground", "cost", "going")

// MarshalText writes the id.
func (p Pricing) MarshalText() ([]byte, error) { return pricings.Text(p) }

// UnmarshalText reads an id.
func (p *Pricing) UnmarshalText(text []byte) error { return pricings.Set(p, text) }

// A PaceID names a row of the table of paces.
type PaceID string

// Normal is the pace that every travel system has, and that a file need not name.
const Normal PaceID = ""

const normalID = "normal"

func (p PaceID) String() string { return cmp.Or(string(p), normalID) }

// MarshalText writes the id.
func (p PaceID) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads an id, however it is typed.
func (p *PaceID) UnmarshalText(text []byte) error {
	*p = PaceID(names.ID(string(text)))
	if *p == normalID {
		*p = Normal
	}
	return nil
}

// A Pace is how hard a party travels on land.
type Pace struct {
	Travel  Travel      `toml:"travel"`
	Rank    int         `toml:"rank"`
	Check   StrainID    `toml:"check"`
	Forages bool        `toml:"forages"`
	Walk    unit.Number `toml:"walk"`   // times a walker's speed
	Animal  unit.Number `toml:"animal"` // times an animal's
	Feet    int         `toml:"feet"`
	Hours   unit.Number `toml:"hours"`

	Title      string      `toml:"title,omitempty"`       // under an allowance, as are the rest: its name in the journal
	Amount     unit.Number `toml:"amount,omitempty"`      // in place of the day's allowance
	Times      unit.Number `toml:"times,omitempty"`       // times the allowance
	Add        unit.Number `toml:"add,omitempty"`         // added to the allowance
	Longer     bool        `toml:"longer,omitempty"`      // the gain comes from more hours and not more speed, so such a day is forced
	Hourly     unit.Number `toml:"hourly,omitempty"`      // what each hour past the day's gives, under `long_days`
	BarredBy   Tag         `toml:"barred_by,omitempty"`   // it cannot be kept while any member is so: `exhausted`, `hungry`, `thirsty` or `sleepless`
	TravelOnly bool        `toml:"travel_only,omitempty"` // it cannot be kept on a day with a search or a hunt
	Mounted    bool        `toml:"mounted,omitempty"`     // it can be kept only if everyone rides
	Lasts      unit.Number `toml:"lasts,omitempty"`       // it can be kept for so many hours of a day, each of which gives `hourly`
	Otherwise  PaceID      `toml:"otherwise,omitempty"`   // the pace while this one cannot be kept, in place of normal
}

// Name returns what the game calls the pace with some id, such as "slow pace".
func (p *Pace) Name(id PaceID) string { return cmp.Or(p.Title, names.Words(id.String())+" pace") }

// A System is the travel system in use, with every number filled in. One formula
// gives its speed: (MV or feet × the pace's multiplier + the pace's feet) ÷
// Divisor, in Lengths for each Time.
type System struct {
	Procedure
	Normal     Pace
	Paces      map[PaceID]*Pace // with Normal
	Allotment  *Allotment       // nil unless travel is by allowance
	Strains    map[StrainID]*Strain
	Tests      Tests
	OnlyWeighs bool // exhaustion does nothing but add to a load
	Halts      bool // some weather allows no travel

	Nightfall, Watch time.Duration // from dawn; and the length of one

	Least, Divisor unit.Number
	Length         unit.Length
	Time           time.Duration
	From, To       string // the units of the creature's speed, and of the result
}

// System returns the travel system that the switch picks.
func (r *Rules) System() *System {
	s := &System{Procedure: r.Overland[r.Travel], Strains: r.strains(), Tests: r.tests(), Nightfall: 12 * time.Hour, Watch: 24 * time.Hour}
	s.OnlyWeighs = !r.tirednessTells()
	for _, c := range r.Condition {
		s.Halts = s.Halts || c.Halts
	}
	march, hourly := &r.March, &r.Hourly
	switch {
	case r.Travel == ByAllowance:
		s.allot(r)
	case s.Speed == InMV:
		s.Normal = Pace{Walk: march.Walk, Animal: march.Animal, Hours: march.Hours}
		s.Divisor = unit.One
		s.Length, s.Time = unit.Kilometre, unit.Hours(march.Hours)
		s.From, s.To = "MV", "points a day"
	default:
		s.Normal = Pace{Walk: unit.One, Animal: unit.One, Feet: hourly.Normal.Feet, Hours: hourly.Normal.Hours}
		s.Least, s.Divisor = unit.One, hourly.FeetPerMPH
		s.Length, s.Time = unit.Mile, time.Hour
		s.From, s.To = "ft", "mph"
	}
	stock := map[PaceID]Pace{
		"forced":  {Walk: march.Forced},
		"pushed":  {Animal: march.Pushed},
		"driven":  {Animal: march.Driven},
		"quick":   {Feet: hourly.Quick.Feet, Hours: hourly.Quick.Hours},
		"careful": {Feet: hourly.Careful.Feet, Hours: hourly.Careful.Hours},
	}
	s.Paces = map[PaceID]*Pace{Normal: &s.Normal}
	for id, p := range r.Pace {
		if p.Travel != r.Travel {
			continue
		}
		p.Walk = cmp.Or(p.Walk, stock[id].Walk, s.Normal.Walk)
		p.Animal = cmp.Or(p.Animal, stock[id].Animal, s.Normal.Animal)
		p.Feet = cmp.Or(p.Feet, stock[id].Feet)
		p.Hours = cmp.Or(p.Hours, stock[id].Hours, s.Normal.Hours)
		s.Paces[id] = &p
	}
	return s
}

// Pace returns a pace. One that an edit has taken from the rules goes as normal.
func (s *System) Pace(id PaceID) *Pace {
	if id == Normal {
		return &s.Normal
	}
	return cmp.Or(s.Paces[id], &s.Normal)
}

// Paces returns those of the travel system in use: normal first, and then by rank.
func (r *Rules) Paces() []PaceID {
	var ids []PaceID
	for _, id := range slices.Sorted(maps.Keys(r.Pace)) {
		if r.Pace[id].Travel == r.Travel {
			ids = append(ids, id)
		}
	}
	slices.SortStableFunc(ids, func(a, b PaceID) int { return cmp.Compare(r.Pace[a].Rank, r.Pace[b].Rank) })
	return slices.Insert(ids, 0, Normal)
}

func (r *Rules) checkPaces() error {
	_, set := r.Pace[Normal]
	if set {
		return fault.New("pace.normal", "the normal pace has its numbers under [rules.march] and [rules.hourly]: set them there")
	}
	return cmp.Or(each("pace", r.Pace, Pace.check), each("pace", r.Pace, r.checkSpurt), each("overland", r.Overland, func(p Procedure) error {
		if p.Speed == NoSpeed {
			return fault.New("speed", `only an allowance can do without a speed: use "mv" or "feet"`)
		}
		return nil
	}))
}

// checkSpurt checks a pace that cannot always be kept.
func (r *Rules) checkSpurt(p Pace) error {
	if p.Travel != r.Travel {
		return nil
	}
	other := r.Pace[p.Otherwise]
	switch {
	case p.Lasts.Positive() && !p.Hourly.Positive():
		return fault.New("lasts", "a pace that lasts only some hours needs what each gives: add hourly")
	case !slices.Contains(r.Paces(), p.Otherwise):
		return fault.New("otherwise", "there is no %v pace: use one of %v", p.Otherwise, r.Paces())
	case other.Lasts.Positive() || other.Mounted || other.BarredBy != "" || other.TravelOnly:
		return fault.New("otherwise", "the %v pace cannot always be kept either: name one that can", p.Otherwise)
	}
	return ifGiven(dayLength, "lasts", p.Lasts)
}

func (p Pace) check() error {
	allots := p.Amount != unit.Number{} || p.Times != unit.Number{} || p.Add != unit.Number{}
	switch {
	case allots && p.Travel != ByAllowance:
		return fault.New("travel", `amount, times and add change an allowance: give the pace travel = "allowance"`)
	case p.Travel == ByAllowance && p.Check != NoStrain:
		return fault.New("check", `a pace by allowance has its checks under [check]: set check = "none"`)
	case p.BarredBy != "" && !p.BarredBy.Personal():
		return fault.At("barred_by", knownTag(p.BarredBy, slices.DeleteFunc(slices.Clone(fixedTags), func(t Tag) bool { return !t.Personal() })))
	}
	return cmp.Or(ifGiven(factor, "walk", p.Walk), ifGiven(factor, "animal", p.Animal),
		ifGiven(dayLength, "hours", p.Hours), modifier("feet", p.Feet), ifGiven(positive, "amount", p.Amount),
		ifGiven(factor, "times", p.Times), notNegative("add", p.Add), ifGiven(positive, "hourly", p.Hourly))
}
