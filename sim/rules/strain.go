package rules

import (
	"cmp"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// A Strain is the check that hard going calls for: at dusk after a hard pace, or for
// each hour of a long day. It says who rolls what, and what a failure does.
type Strain struct {
	Who    Strained  `toml:"who"`
	Roll   ID        `toml:"roll,omitempty"` // the purpose of the roll, in place of the row's id
	Dice   dice.Expr `toml:"dice"`
	Under  bool      `toml:"under,omitempty"` // a member rolls at or under Score itself
	Target int       `toml:"target,omitempty"`
	Score  Score     `toml:"score,omitempty"`
	Skill  ID        `toml:"skill,omitempty"`
	Failed Failure   `toml:"failed,inline,omitempty"`
}

// A Failure is what a failed Strain does to the one who rolled.
type Failure struct {
	Stops      bool      `toml:"stops,omitempty"`      // they cannot keep the pace again until they have rested; for members, each such day is also -1 to attack
	Dies       bool      `toml:"dies,omitempty"`       // the mount dies, and its penalty starts at `driven_penalty`
	Exhaustion int       `toml:"exhaustion,omitempty"` // levels gained
	Damage     dice.Expr `toml:"damage,omitempty"`     // hit points lost
	Text       string    `toml:"text,omitempty"`       // the journal's sentence; {who} is the roller, and {count} the hours or days in a row
	Check      ID        `toml:"check,omitempty"`      // a called check to make next
}

// Strained says whose work a hard pace is.
type Strained uint8

// Those who can be strained.
const (
	Members Strained = iota
	Mounts
)

var strainedIDs = names.NewEnum[Strained]("roller", "members", "mounts")

// MarshalText writes the id.
func (s Strained) MarshalText() ([]byte, error) { return strainedIDs.Text(s) }

// UnmarshalText reads an id.
func (s *Strained) UnmarshalText(text []byte) error { return strainedIDs.Set(s, text) }

// On reports whether there is a strain, and it falls on some.
func (s *Strain) On(who Strained) bool { return s != nil && s.Who == who }

// Purpose returns that of the strain's roll.
func (s *Strain) Purpose() dice.Purpose { return dice.Purpose(s.Roll) }

// A StrainID names a row of the table of strains.
type StrainID string

// NoStrain is the check of a pace that costs nothing.
const NoStrain StrainID = ""

const noStrainID = "none"

func (id StrainID) String() string { return cmp.Or(string(id), noStrainID) }

// MarshalText writes the id.
func (id StrainID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads an id, however it is typed.
func (id *StrainID) UnmarshalText(text []byte) error {
	*id = StrainID(names.ID(string(text)))
	if *id == noStrainID {
		*id = NoStrain
	}
	return nil
}

// strains returns the rows, each with the purpose of its roll filled in.
func (r *Rules) strains() map[StrainID]*Strain {
	all := map[StrainID]*Strain{}
	for id, s := range r.Strain {
		s.Roll = cmp.Or(s.Roll, id)
		all[StrainID(id)] = &s
	}
	return all
}

// StrainOf returns the check that a day beyond the normal distance brings at a pace, or nil.
func (s *System) StrainOf(id PaceID) *Strain {
	check := s.Pace(id).Check
	if check == NoStrain {
		return nil
	}
	return s.Strains[check]
}

func (r *Rules) checkStrains() error {
	hourly := r.Strain[ID(r.Hourly.Check)]
	if hourly.Who == Mounts || hourly.Failed.Stops {
		return fault.New("hourly.check", "the check for each hour is the members', and stops nobody: name one with exhaustion or damage")
	}
	return cmp.Or(each("strain", r.Strain, r.checkStrain), r.checkStrainRolls(), r.knownStrain("hourly.check", r.Hourly.Check),
		each("pace", r.Pace, func(p Pace) error { return r.knownStrain("check", p.Check) }))
}

func (r *Rules) knownStrain(key string, id StrainID) error {
	_, known := r.Strain[ID(id)]
	if known || id == NoStrain {
		return nil
	}
	return fault.New(key, "there is no [strain.%v]: add it, or use %q or one of %v", id, noStrainID, IDs(r.Strain))
}

func (r *Rules) checkStrain(s Strain) error {
	switch {
	case s.Dice.Count == 0 || s.Dice != dice.D(s.Dice.Count, s.Dice.Sides):
		return fault.New("dice", `a check is rolled on plain dice, such as dice = "d20": put a bonus into its target`)
	case s.Who == Mounts && (s.Under || s.Score != NoScore || s.Skill != ""):
		return fault.New("who", "a mount saves at or over its fortitude: under, score and skill are for members")
	case s.Who == Members && s.Failed.Dies:
		return fault.New("failed.dies", "only a mount dies of a hard pace: give members damage or exhaustion")
	}
	return cmp.Or(modifier("target", s.Target), fault.Range("failed.exhaustion", s.Failed.Exhaustion, 0, 100),
		fault.At("failed", r.checkOutcome(&Trial{}, &Outcome{Damage: s.Failed.Damage, Check: s.Failed.Check})))
}

// checkStrainRolls refuses two kinds of dice for one purpose, since a typed roll could fit only one.
func (r *Rules) checkStrainRolls() error {
	rolled := map[ID]dice.Expr{}
	for _, id := range IDs(r.Strain) {
		s := r.Strain[id]
		purpose := cmp.Or(s.Roll, id)
		rolled[purpose] = cmp.Or(rolled[purpose], s.Dice)
		if rolled[purpose] != s.Dice {
			return fault.New("strain."+string(id)+".dice", "another check rolls %v for %q: give this one the same dice, or a roll of its own", rolled[purpose], purpose)
		}
	}
	return nil
}
