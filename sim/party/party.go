// Package party holds who travels, what they own, and what the road has done to
// them. A [Party] is what a scenario says of them, a [State] is how they are now,
// and an [Event] is something that befalls them.
package party

import (
	"cmp"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// MaxSize is the most members, and the most mounts, that a party can have.
const MaxSize = 200

// MaxStock is the most food, water or money that a party can have.
const MaxStock = 1_000_000

// A Party is everything under [party] in a scenario.
type Party struct {
	Name         string       `toml:"name,omitempty"`             // its name; another band must have one of its own
	Formerly     []string     `toml:"formerly,omitempty,format2"` // earlier names, which played days use; the window writes them on a rename
	Start        hexmap.Coord `toml:"start"`                      // where it sets out; required
	Navigator    bool         `toml:"navigator,omitempty"`        // they have a navigator or guide, and so seldom get lost
	RiverGuide   bool         `toml:"river_guide,omitempty"`      // spares the pilot's checks at rapids and falls
	LostModifier int          `toml:"lost_modifier,omitempty"`    // added to the chance of getting lost, as for a map or tools
	CargoKg      int          `toml:"cargo_kg,omitempty"`         // what a boat must carry
	Coins        unit.Number  `toml:"coins,omitempty"`            // the purse
	ClimbingGear bool         `toml:"climbing_gear,omitempty"`    // they have ropes and pitons
	ColdGear     bool         `toml:"cold_gear,omitempty"`        // they are equipped for the cold
	HeatGear     bool         `toml:"heat_gear,omitempty"`        // they are equipped for the heat
	Members      []Member     `toml:"member,omitempty"`           // a traveller, who needs a `name` and either `mv` or `speed_ft`
	Supplies     *Supplies    `toml:"supplies,omitempty"`         // without this table, food and water are not tracked
	Mounts       []Mount      `toml:"mount,omitempty"`            // an animal, which needs a `name` and either `mv` or `speed_ft`
	Vessels      []Vessel     `toml:"vessel,omitempty"`           // a boat, ship, wagon or sled that they own
}

// A Member is one of the party.
type Member struct {
	Name     string     `toml:"name"`                       // the member's name
	Formerly []string   `toml:"formerly,omitempty,format2"` // earlier names, which played days use
	MV       int        `toml:"mv"`                         // the movement rate
	Con      int        `toml:"con,omitempty"`              // Constitution, from 1 to 25
	Wis      int        `toml:"wis,omitempty"`              // Wisdom, from 1 to 25
	Str      int        `toml:"str,omitempty"`              // Strength, from 1 to 25
	Level    int        `toml:"level,omitempty"`            // the character's level
	MaxHP    int        `toml:"max_hp,omitempty"`           // full hit points
	HP       *int       `toml:"hp,omitempty"`               // hit points at the start; without it, full
	SpeedFt  int        `toml:"speed_ft,omitempty"`         // speed in feet, for the hourly system and some packs
	Fly      int        `toml:"fly,omitempty"`              // flying speed
	Magic    bool       `toml:"magic,omitempty"`            // the flight is magical
	Size     rules.Size `toml:"size,omitempty"`             // how large they are, which counts in the air

	LoadLb *unit.Number `toml:"load_lb,omitempty,format2"` // the weight of their own gear; nothing slows a band until someone has a load, even of 0
	LoadKg *unit.Number `toml:"load_kg,omitempty,format2"` // the same in kilograms

	Cha          int              `toml:"cha,omitempty"`           // Charisma, from 1 to 25
	Fortitude    int              `toml:"fortitude,omitempty"`     // the target of a save; the Constitution table's modifier is added to the die
	HitDie       int              `toml:"hit_die,omitempty"`       // the faces of a hit die
	Warrior      bool             `toml:"warrior,omitempty"`       // toughness has no cap
	Monstrous    bool             `toml:"monstrous,omitempty"`     // has 1+3 hit dice or more by nature, so toughness has no cap
	Classes      int              `toml:"classes,omitempty"`       // the classes among which a level's hit points are divided
	ActionPoints int              `toml:"action_points,omitempty"` // spent unasked, to stop bleeding, outlive a deadly toxin or save a patient near death
	Regrowth     int              `toml:"regrowth,omitempty"`      // hit points regained each round, or each hour below 0
	Undying      bool             `toml:"undying,omitempty"`       // damage leaves the last point of vitality, as with a troll
	Regenerates  bool             `toml:"regenerates,omitempty"`   // Constitution's regeneration works under any system of healing
	Ancestry     rules.ID         `toml:"ancestry,omitempty"`      // any word; some have modifiers under `[rules.climb]` and `[rules.field]`
	Armour       rules.ID         `toml:"armour,omitempty"`        // an id from `[rules.armour]`
	Encumbrance  int              `toml:"encumbrance,omitempty"`   // steps below base speed, for climbing
	Weapons      int              `toml:"weapons,omitempty"`       // how many can corrode
	Masked       bool             `toml:"masked,omitempty"`        // safe from airborne disease
	ClimbWalls   int              `toml:"climb_walls,omitempty"`   // a thief's chance in 100
	FirstAid     rules.Skill      `toml:"first_aid,omitempty"`     // skill at first aid
	Healing      rules.Skill      `toml:"healing,omitempty"`       // skill as a healer
	Skills       map[rules.ID]int `toml:"skills,inline,omitempty"` // bonuses, such as `{ nature = 3 }`; the stock rules add nature, medicine, endurance and perception

	// Stated is a key that the file gives at its default, where nothing else shows
	// that the member has more than a name and speeds.
	Stated string `toml:"-"`
}

// SetDefaults gives m the values of the keys that a file leaves out.
func (m *Member) SetDefaults() {
	*m = Member{Con: 10, Wis: 10, Str: 10, Level: 1, MaxHP: 8, SpeedFt: 30, Size: rules.Medium,
		Cha: 10, Fortitude: 14, HitDie: 8, Classes: 1, Weapons: 1}
}

// UsualMV is a human's.
const UsualMV = 12

// NewMember returns an ordinary member.
func NewMember(name string, mv int) (m Member) {
	m.SetDefaults()
	m.Name, m.MV = name, mv
	return m
}

// A Mount is an animal that is ridden, led or harnessed.
type Mount struct {
	Name      string        `toml:"name"`                       // the animal's name
	Formerly  []string      `toml:"formerly,omitempty,format2"` // earlier names, which played days use
	MV        int           `toml:"mv"`                         // the movement rate
	SpeedFt   int           `toml:"speed_ft,omitempty"`         // speed in feet; without it, from `mv`
	Fly       int           `toml:"fly,omitempty"`              // flying speed
	Magic     bool          `toml:"magic,omitempty"`            // the flight is magical
	Size      rules.Size    `toml:"size,omitempty"`             // how large it is, for loads and in the air
	Fortitude int           `toml:"fortitude,omitempty"`        // the target of its saves
	Riders    int           `toml:"riders,omitempty"`           // how many it carries
	MaxHP     int           `toml:"max_hp,omitempty"`           // full hit points
	HP        *int          `toml:"hp,omitempty"`               // hit points at the start; without it, full
	At        *hexmap.Coord `toml:"at,omitempty"`               // where it waits until a leg starts there; without it, it is with the party

	LoadLb    *unit.Number `toml:"load_lb,omitempty,format2"`    // the weight of its tack and packs
	LoadKg    *unit.Number `toml:"load_kg,omitempty,format2"`    // the same in kilograms
	CarriesLb int          `toml:"carries_lb,omitempty,format2"` // what it carries at full speed, with any rider; without it, by its size
}

// SetDefaults gives m the values of the keys that a file leaves out.
func (m *Mount) SetDefaults() { *m = Mount{Size: rules.Large, Fortitude: 14, Riders: 1, MaxHP: 16} }

// NewMount returns an ordinary mount.
func NewMount(name string, mv int) (m Mount) {
	m.SetDefaults()
	m.Name, m.MV = name, mv
	return m
}

// A Vessel is a boat, ship, wagon or sled that the party owns.
type Vessel struct {
	Kind rules.VesselID `toml:"kind"`           // `wagon`, `sled`, or the id of a boat or ship
	Name string         `toml:"name,omitempty"` // its name
	At   *hexmap.Coord  `toml:"at,omitempty"`   // where it lies; without it, at the party's start
}

// Supplies are the food and water that the party carries.
type Supplies struct {
	FoodLb        unit.Number `toml:"food_lb"`                        // the food that they start with
	WaterPints    unit.Number `toml:"water_pints"`                    // the water that they start with
	MaxFoodLb     unit.Number `toml:"max_food_lb,omitempty"`          // the most that they buy, even if it slows them; without it, what they start with
	MaxWaterPints unit.Number `toml:"max_water_pints,omitempty"`      // the most that they draw, even if it slows them; without it, what they start with
	ForageBelow   int         `toml:"forage_below_days,omitempty"`    // they hunt unbidden on any day that starts with fewer days of food or water
	HalfRations   bool        `toml:"half_rations,omitempty,format2"` // the members eat half, under rules that allow it
}

// Check returns the first fault in the party, leaving hexes and vessels to the
// journey, which knows the map.
func (p *Party) Check(r *rules.Rules) error {
	switch {
	case len(p.Members) == 0:
		return fault.New("member", "the party has no members: add a [[party.member]] with a name and mv")
	case len(p.Members) > MaxSize || len(p.Mounts) > MaxSize:
		return fault.New("member", "the party is too large: the limit is %d members and %d mounts", MaxSize, MaxSize)
	}
	taken := map[string]bool{}
	name := func(name string) error {
		key := names.Fold(name)
		switch {
		case strings.TrimSpace(name) == "":
			return fault.New("name", "every member and mount needs a name")
		case taken[key]:
			return fault.New("name", "two of the party are called %q: give each its own name", name)
		default:
			taken[key] = true
			return nil
		}
	}
	return cmp.Or(
		fault.Range("lost_modifier", p.LostModifier, -200, 200), fault.Range("cargo_kg", p.CargoKg, 0, 10_000_000),
		inRange("coins", p.Coins, 0), fault.At("supplies", p.Supplies.check()),
		fault.Each("member", p.Members, func(m Member) error {
			return cmp.Or(name(m.Name), m.check(), m.checkTraits(r), checkGear(m.LoadLb, m.LoadKg))
		}),
		fault.Each("mount", p.Mounts, func(m Mount) error { return cmp.Or(name(m.Name), m.check(), checkGear(m.LoadLb, m.LoadKg)) }))
}

const (
	maxMV    = rules.MaxSpeed
	maxScore = rules.MaxScore
	maxSkill = 30
	maxHP    = 10_000

	maxActionPoints = 100
)

func (m Member) check() error {
	return cmp.Or(fault.Range("mv", m.MV, 1, maxMV), fault.Range("con", m.Con, 1, maxScore),
		fault.Range("wis", m.Wis, 1, maxScore), fault.Range("str", m.Str, 1, maxScore),
		fault.Range("level", m.Level, 0, 100), fault.Range("max_hp", m.MaxHP, 1, maxHP),
		fault.Range("hp", startHP(m.HP, m.MaxHP), 1, m.MaxHP),
		fault.Range("speed_ft", m.SpeedFt, 1, maxMV), fault.Range("fly", m.Fly, 0, maxMV))
}

func (m Member) checkTraits(r *rules.Rules) error {
	for _, id := range rules.IDs(m.Skills) {
		err := fault.Range("skills."+string(id), m.Skills[id], -maxSkill, maxSkill)
		if err != nil {
			return err
		}
	}
	return cmp.Or(fault.Range("cha", m.Cha, 1, maxScore), fault.Range("fortitude", m.Fortitude, 1, 30),
		fault.Range("hit_die", m.HitDie, 1, 100), fault.Range("encumbrance", m.Encumbrance, 0, 10),
		fault.Range("weapons", m.Weapons, 0, 10), fault.Range("climb_walls", m.ClimbWalls, 0, 200),
		fault.Range("classes", m.Classes, 1, 10), fault.Range("action_points", m.ActionPoints, 0, maxActionPoints),
		fault.Range("regrowth", m.Regrowth, 0, 100), known("armour", m.Armour, r.Armour))
}

func (s *Supplies) check() error {
	if s == nil {
		return nil
	}
	return cmp.Or(inRange("food_lb", s.FoodLb, 0), inRange("water_pints", s.WaterPints, 0),
		inRange("max_food_lb", s.MaxFoodLb, 0), inRange("max_water_pints", s.MaxWaterPints, 0),
		fault.Range("forage_below_days", s.ForageBelow, 0, 1000))
}

func inRange(key string, n unit.Number, low int) error {
	if n.Less(unit.Whole(low)) || unit.Whole(MaxStock).Less(n) {
		return fault.New(key, "%s = %v is out of range: use %d to %d", key, n, low, MaxStock)
	}
	return nil
}

// known returns a fault at the key unless id is empty or in the table.
func known[V any](key string, id rules.ID, table map[rules.ID]V) error {
	_, ok := table[id]
	if ok || id == "" {
		return nil
	}
	return fault.At(key, rules.Known(key, id, rules.IDs(table)))
}

func (m Mount) check() error {
	return cmp.Or(fault.Range("mv", m.MV, 1, maxMV), fault.Range("speed_ft", m.SpeedFt, 0, maxMV),
		fault.Range("fly", m.Fly, 0, maxMV), fault.Range("fortitude", m.Fortitude, 1, 30),
		fault.Range("carries_lb", m.CarriesLb, 0, mostGear),
		fault.Range("riders", m.Riders, 0, MaxSize), fault.Range("max_hp", m.MaxHP, 1, maxHP),
		fault.Range("hp", startHP(m.HP, m.MaxHP), 1, m.MaxHP))
}

func startHP(hp *int, full int) int {
	if hp == nil {
		return full
	}
	return *hp
}

// Called reports whether a typed name is the mount's own, now or formerly.
func (m *Mount) Called(typed string) bool { return called(typed, m.Name, m.Formerly) }
