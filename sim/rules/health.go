package rules

import (
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
)

// Healing picks the system by which wounds mend.
type Healing uint8

// The healing systems.
const (
	SimpleHealing Healing = iota
	RecoveryHealing
	GradedHealing
	HourlyHealing
)

// Healings holds the ids of the healing systems.
var Healings = names.NewEnum[Healing]("healing system", "simple", "recovery", "graded", "hourly")

func (h Healing) String() string { return Healings.ID(h) }

// MarshalText writes the id.
func (h Healing) MarshalText() ([]byte, error) { return Healings.Text(h) }

// UnmarshalText reads an id.
func (h *Healing) UnmarshalText(text []byte) error { return Healings.Set(h, text) }

// Death picks what happens at 0 hit points.
type Death uint8

// The death rules.
const (
	AtZero Death = iota
	AtMinusTen
	ByVitality
)

// Deaths holds the ids of the death rules.
var Deaths = names.NewEnum[Death]("death rule", "zero", "minus-ten", "vitality")

func (d Death) String() string { return Deaths.ID(d) }

// MarshalText writes the id.
func (d Death) MarshalText() ([]byte, error) { return Deaths.Text(d) }

// UnmarshalText reads an id.
func (d *Death) UnmarshalText(text []byte) error { return Deaths.Set(d, text) }

// A Tier picks the variant of the Constitution rules.
type Tier uint8

// The tiers.
const (
	Traditional Tier = iota
	Heroic
	Epic
)

// Tiers holds the ids of the tiers.
var Tiers = names.NewEnum[Tier]("tier", "traditional", "heroic", "epic")

func (t Tier) String() string { return Tiers.ID(t) }

// MarshalText writes the id.
func (t Tier) MarshalText() ([]byte, error) { return Tiers.Text(t) }

// UnmarshalText reads an id.
func (t *Tier) UnmarshalText(text []byte) error { return Tiers.Set(t, text) }

// A Skill is a grade of first aid or healing.
type Skill uint8

// The grades.
const (
	Unskilled Skill = iota
	Rudimentary
	Standard
	Specialised
)

// Skills holds the ids of the grades.
var Skills = names.NewEnum[Skill]("grade of skill", "none", "rudimentary", "standard", "specialised")

func (s Skill) String() string { return Skills.ID(s) }

// MarshalText writes the id.
func (s Skill) MarshalText() ([]byte, error) { return Skills.Text(s) }

// UnmarshalText reads an id.
func (s *Skill) UnmarshalText(text []byte) error { return Skills.Set(s, text) }

// Wounds holds what damage does.
type Wounds struct {
	Massive       int          `toml:"massive"`
	DeadAt        int          `toml:"dead_at"`
	Bleeding      int          `toml:"bleeding"`
	Heavy         int          `toml:"heavy"`
	Critical      int          `toml:"critical"`
	Grievous      dice.Expr    `toml:"grievous"`
	GrievousRate  int          `toml:"grievous_rate"`
	ShockCost     int          `toml:"shock_cost"`
	ShockRecovery int          `toml:"shock_recovery"`
	RaisedHP      int          `toml:"raised_hp"`
	Rises         Span         `toml:"rises"`
	FallMetres    int          `toml:"fall_metres"`
	FallDie       int          `toml:"fall_die"`
	FallMost      int          `toml:"fall_most"`
	Levels        []WoundLevel `toml:"level,inline"`
}

// A WoundLevel is a band of lost hit points, and the skill needed to tend it.
type WoundLevel struct {
	UpTo            int    `toml:"up_to"` // in 100
	Title           string `toml:"title"`
	FirstAid        Skill  `toml:"first_aid"`
	FirstAidPenalty int    `toml:"first_aid_penalty,omitempty"`
	FirstAidDays    int    `toml:"first_aid_days,omitempty"` // for which it helps; 0 for no limit
	Healing         Skill  `toml:"healing"`
	HealingPenalty  int    `toml:"healing_penalty,omitempty"`
}

// Level returns the band of a creature that is so many hit points down.
func (w *Wounds) Level(lost unit.Number, full int) WoundLevel {
	for _, l := range w.Levels {
		if !unit.Whole(full * l.UpTo).Less(lost.Times(100)) {
			return l
		}
	}
	return w.Levels[len(w.Levels)-1]
}

// Fall returns the damage for a fall of so many metres.
func (w *Wounds) Fall(metres int) dice.Expr {
	if metres < w.FallMetres {
		return dice.Expr{}
	}
	return dice.D(min(metres/w.FallMetres, w.FallMost), w.FallDie)
}

// Mending holds the rates of the healing systems.
type Mending struct {
	ByChecks bool `toml:"by_checks,omitempty,format2"` // only the game's own checks restore hit points at the end of a day

	Rest           unit.Number `toml:"rest"`
	Bed            unit.Number `toml:"bed"`
	Week           int         `toml:"week"`
	Travel         unit.Number `toml:"travel"`
	Light          unit.Number `toml:"light"`
	Complete       unit.Number `toml:"complete"`
	CompleteLeast  unit.Number `toml:"complete_least"`
	SleepOver      int         `toml:"sleep_over"`
	Sleep          Span        `toml:"sleep"`
	LongSleepOver  int         `toml:"long_sleep_over"`
	LongSleep      Span        `toml:"long_sleep"`
	Hour           unit.Number `toml:"hour"`
	TreatmentHours unit.Number `toml:"treatment_hours"`
	InjuryDC       int         `toml:"injury_dc"`
	Injury         dice.Expr   `toml:"injury"`
	DiseaseDC      int         `toml:"disease_dc"`
	ManaDC         int         `toml:"mana_dc"`
}

// Treatment holds what a carer can do.
type Treatment struct {
	Chance    map[Skill]int     `toml:"chance"`
	FirstAid  map[Skill]Tending `toml:"first_aid"`
	Healing   map[Skill]Tending `toml:"healing"`
	Elemental int               `toml:"elemental"`
}

// Tending is the hit points that a day's care adds, without and with a passed roll.
type Tending struct {
	Sure   int `toml:"sure"`   // hit points a day, always
	Rolled int `toml:"rolled"` // hit points a day, on a passed roll
}

// MaxScore is the greatest ability score.
const MaxScore = 25

// Constitution holds what each score is worth.
type Constitution struct {
	ToughnessCap int        `toml:"toughness_cap"`
	LastLevel    int        `toml:"last_level"`
	Scores       []ConScore `toml:"score,inline"` // from 0 to MaxScore
}

// A ConScore is one row of the Constitution table.
type ConScore struct {
	Toughness    int         `toml:"toughness"`
	LeastHP      int         `toml:"least_hp"`
	Shock        int         `toml:"shock"`
	Survival     int         `toml:"survival"`
	Vitality     int         `toml:"vitality"`
	Fortitude    int         `toml:"fortitude"`
	Regeneration unit.Number `toml:"regeneration"` // hit points a turn
	Recovery     int         `toml:"recovery"`
	Time         unit.Number `toml:"time"`
	Climbing     int         `toml:"climbing"`
	Tunnelling   int         `toml:"tunnelling"`
}

// Row returns the row of a score, or the nearest that the table has.
func (c *Constitution) Row(score int) *ConScore { return &c.Scores[min(max(score, 0), MaxScore)] }

// Sleep holds both sets of rules for going without it.
type Sleep struct {
	NeededHours     int          `toml:"needed_hours"`
	ExhaustionHours int          `toml:"exhaustion_hours"`
	Penalty         int          `toml:"penalty"`
	Collapse        Span         `toml:"collapse"`
	Limits          []SleepLimit `toml:"limit,inline"`
}

// A SleepLimit is how long, in hours, those with at least some Constitution can stay awake.
type SleepLimit struct {
	Con    int `toml:"con"`
	Free   int `toml:"free"`
	Period int `toml:"period"`
	Most   int `toml:"most"`
}

// Limit returns the row for a Constitution score.
func (s *Sleep) Limit(con int) SleepLimit {
	limit := s.Limits[0]
	for _, l := range s.Limits {
		if l.Con <= con {
			limit = l
		}
	}
	return limit
}

// PenaltyAfter returns the graded system's penalty for so many hours awake.
func (s *Sleep) PenaltyAfter(hours, con int) int {
	l := s.Limit(con)
	return max(min(hours, l.Most)-l.Free, 0) / l.Period * s.Penalty
}

// Exhaustion holds what its levels do.
type Exhaustion struct {
	Levels   []Effect    `toml:"level,inline"`
	Carrying unit.Number `toml:"carrying"`
	Lasts    bool        `toml:"lasts,omitempty,format2"` // only the game's own checks ease it, in place of a night's sleep
	Says     string      `toml:"says,omitempty,format2"`  // the journal's sentence for a new level, with {who} and {level}
	Over     string      `toml:"over,omitempty,format2"`  // its sentence for the end of exhaustion
	Kills    bool        `toml:"kills,omitempty,format2"` // the last level kills
}

// DiesAtZero reports whether hit points are all that a creature has. Traditional
// characters have no vitality.
func (r *Rules) DiesAtZero() bool {
	return r.Death == AtZero || r.Death == ByVitality && r.Tier == Traditional
}
