package rules

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/weather"
)

// Field holds the numbers for what lasts rounds, which only the calculators
// read. Its distances are in metres.
type Field struct {
	Pace     map[ID]Gait     `toml:"pace"`
	Chase    Chase           `toml:"chase"`
	Water    Underwater      `toml:"water"`
	Rope     Rope            `toml:"rope"`
	Dark     Dark            `toml:"dark"`
	Light    map[ID]Light    `toml:"light"`
	Ancestry map[ID]Ancestry `toml:"ancestry"`
	Door     Door            `toml:"door"`
	Unseen   Unseen          `toml:"unseen"`
	Aerial   Aerial          `toml:"aerial"`
	Missile  Missile         `toml:"missile"`
}

// A Gait is one way of moving for a round.
type Gait struct {
	Metres   unit.Number `toml:"metres"` // for each point of MV
	Surprise int         `toml:"surprise"`
	Spots    bool        `toml:"spots"`
}

// Chase holds how a gap opens and closes.
type Chase struct {
	Initiative dice.Expr  `toml:"initiative"`
	Metres     map[ID]int `toml:"metres"`
	Surprise   int        `toml:"surprise"`
}

// Underwater holds the rules for bursts, breath, diving and seeing below.
type Underwater struct {
	Burst       unit.Number        `toml:"burst"`
	Exceptional int                `toml:"exceptional"`
	BreathCon   int                `toml:"breath_con"`
	BreathCheck int                `toml:"breath_check"`
	Descend     unit.Number        `toml:"descend"`
	Rise        unit.Number        `toml:"rise"`
	Float       unit.Number        `toml:"float"`
	JumpStep    unit.Number        `toml:"jump_step"`
	JumpDepth   unit.Number        `toml:"jump_depth"`
	JumpWater   unit.Number        `toml:"jump_water"`
	Running     unit.Number        `toml:"running"`
	JumpMost    unit.Number        `toml:"jump_most"`
	Sight       map[ID]int         `toml:"sight"`
	SightStep   int                `toml:"sight_step"`
	Sky         map[ID]unit.Number `toml:"sky"`
	Light       unit.Number        `toml:"light"`
}

// Rope holds what ropes and pitons do.
type Rope struct {
	PitonFall  int         `toml:"piton_fall"`
	PitonLoose int         `toml:"piton_loose"`
	EachFaller int         `toml:"each_faller"`
	Rappel     unit.Number `toml:"rappel"`
	Held       int         `toml:"held"`
	Free       int         `toml:"free"`
}

// Dark holds what darkness does, and what size does to being seen.
type Dark struct {
	Attack      int         `toml:"attack"`
	Reflex      int         `toml:"reflex"`
	AC          int         `toml:"ac"`
	BestAC      int         `toml:"best_ac"`
	Infravision int         `toml:"infravision"`
	Darkvision  []ID        `toml:"darkvision"`
	Larger      unit.Number `toml:"larger"`
	Smaller     unit.Number `toml:"smaller"`
}

// A Light is something to see by.
type Light struct {
	Radius  unit.Number `toml:"radius"`
	Width   unit.Number `toml:"width,omitempty"`
	Minutes int         `toml:"minutes,omitempty"`
	Fuel    string      `toml:"fuel,omitempty"`
}

// An Ancestry is how sharp one people's senses are.
type Ancestry struct {
	Hearing int  `toml:"hearing"`
	Keen    bool `toml:"keen"`
}

// Door holds the rules for forcing doors and finding hidden ones.
type Door struct {
	Die      dice.Expr   `toml:"die"`
	Strength unit.Number `toml:"strength"`
	Failure  int         `toml:"failure"`
	Secret   unit.Number `toml:"secret"`
	Wall     unit.Number `toml:"wall"`
	Passing  int         `toml:"passing"`
	Known    int         `toml:"known"`
	Keen     Finding     `toml:"keen"`
	Rest     Finding     `toml:"rest"`
}

// Finding is the chances in 6 of finding a hidden door.
type Finding struct {
	Passing   int `toml:"passing"`   // to notice a door in passing
	Secret    int `toml:"secret"`    // to find a secret door
	Concealed int `toml:"concealed"` // to find a concealed door
}

// Unseen holds the penalties of invisibility and mirrors.
type Unseen struct {
	Attack   int `toml:"attack"`
	Handling int `toml:"handling"`
	Will     int `toml:"will"`
	Mirror   int `toml:"mirror"`
}

// Aerial holds the rules for a fight in the air.
type Aerial struct {
	SpeedStep int              `toml:"speed_step"`
	SpeedMost int              `toml:"speed_most"`
	Dive      int              `toml:"dive"`
	Above     int              `toml:"above"`
	Crash     dice.Expr        `toml:"crash"`
	CrashMost int              `toml:"crash_most"`
	Stall     unit.Number      `toml:"stall"`
	Speeds    []SpeedClass     `toml:"speed,inline"` // from the slowest
	Manoeuvre map[ID]Manoeuvre `toml:"manoeuvre"`
}

// A SpeedClass is a band of flying MV.
type SpeedClass struct {
	Title string `toml:"title"`
	From  int    `toml:"from"`
}

// A Manoeuvre is one class of agility in the air.
type Manoeuvre struct {
	Class    int         `toml:"class"` // 1 is the best
	Turns    int         `toml:"turns"`
	Rounds   int         `toml:"rounds"`
	Momentum unit.Number `toml:"momentum"`
}

// Missile holds what the wind does to shooting.
type Missile struct {
	Penalty      int          `toml:"penalty"`
	Hampered     weather.Wind `toml:"hampered"`
	LightStopped weather.Wind `toml:"light_stopped"`
	AllStopped   weather.Wind `toml:"all_stopped"`
}

// SeesInDark reports whether an ancestry has darkvision.
func (r *Rules) SeesInDark(ancestry ID) bool {
	return slices.Contains(r.Field.Dark.Darkvision, ancestry)
}
