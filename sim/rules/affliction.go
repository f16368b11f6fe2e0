package rules

import (
	"maps"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
)

// An ID names a row of a table that a scenario can add to, such as a poison.
type ID string

// UnmarshalText reads an id, however it is typed.
func (id *ID) UnmarshalText(text []byte) error {
	*id = ID(names.ID(string(text)))
	return nil
}

// Title returns the id as words.
func (id ID) Title() string { return names.Words(string(id)) }

// IDs returns the ids of a table, in alphabetical order.
func IDs[V any](table map[ID]V) []ID { return slices.Sorted(maps.Keys(table)) }

// Known returns an error that gives the nearest id, unless id is empty or among ids.
func Known(what string, id ID, ids []ID) error {
	if id == "" || slices.Contains(ids, id) {
		return nil
	}
	return names.Unknown(what, string(id), ids)
}

// An Effect is what an affliction does for as long as it lasts.
type Effect struct {
	Title        string      `toml:"title,omitempty"`
	Slow         unit.Number `toml:"slow,omitempty"` // the share of speed that is lost
	HalfScores   bool        `toml:"half_scores,omitempty"`
	Helpless     bool        `toml:"helpless,omitempty"`
	NoHealing    bool        `toml:"no_healing,omitempty"`
	Checks       int         `toml:"checks,omitempty"`
	Disadvantage bool        `toml:"disadvantage,omitempty"`

	// The rest is for the GM to apply in a fight.
	Attack       int    `toml:"attack,omitempty"`
	AC           int    `toml:"ac,omitempty"`
	Reflex       int    `toml:"reflex,omitempty"`
	Surprise     int    `toml:"surprise,omitempty"`
	Initiative   int    `toml:"initiative,omitempty"`
	Foes         int    `toml:"foes,omitempty"`
	SpellFailure int    `toml:"spell_failure,omitempty"`
	Note         string `toml:"note,omitempty"`
}

// An Ailment is a condition such as blindness.
type Ailment struct {
	Effect
	Penalty dice.Expr `toml:"penalty,omitempty"` // to checks, rolled when it begins
	Lasts   Span      `toml:"lasts,omitempty"`   // zero until it is cured
	Then    ID        `toml:"then,omitempty"`    // the condition that follows it
}

// Affliction holds the numbers that afflictions share.
type Affliction struct {
	Resistance   int      `toml:"resistance"`
	Run          int      `toml:"run"`
	ShakeOff     int      `toml:"shake_off"`
	Dwarf        int      `toml:"dwarf"`
	Dwarves      []ID     `toml:"dwarves"`
	InBlood      Span     `toml:"in_blood"`
	Recover      int      `toml:"recover"`
	Treated      int      `toml:"treated"`
	Gear         int      `toml:"gear"`
	Episode      Span     `toml:"episode"`
	Behaviours   []string `toml:"behaviour"`
	Deferred     int      `toml:"deferred"`
	BriefMinutes int      `toml:"brief_minutes"`
}

// A PoisonSystem says by whose rules a poison works.
type PoisonSystem uint8

// The poison systems.
const (
	ClassPoison PoisonSystem = iota
	Toxin
	BasicPoison
	TypePoison
)

// PoisonSystems holds the ids of the poison systems.
var PoisonSystems = names.NewEnum[PoisonSystem]("poison system", "class", "toxin", "basic", "type")

func (s PoisonSystem) String() string { return PoisonSystems.ID(s) }

// MarshalText writes the id.
func (s PoisonSystem) MarshalText() ([]byte, error) { return PoisonSystems.Text(s) }

// UnmarshalText reads an id.
func (s *PoisonSystem) UnmarshalText(text []byte) error { return PoisonSystems.Set(s, text) }

// A Method is how a poison gets into the body.
type Method uint8

// The methods.
const (
	AsMeant Method = iota
	Injected
	Ingested
	Contact
)

// Methods holds the ids of the methods.
var Methods = names.NewEnum[Method]("method", "", "injected", "ingested", "contact")

func (m Method) String() string { return Methods.ID(m) }

// MarshalText writes the id.
func (m Method) MarshalText() ([]byte, error) { return Methods.Text(m) }

// UnmarshalText reads an id.
func (m *Method) UnmarshalText(text []byte) error { return Methods.Set(m, text) }

// A Poison is one row of any of the four systems.
type Poison struct {
	Effect
	System PoisonSystem `toml:"system"`
	Method Method       `toml:"method,omitempty"`
	Onset  Span         `toml:"onset,omitempty"`
	Fail   dice.Expr    `toml:"fail,omitempty"` // damage
	Save   dice.Expr    `toml:"save,omitempty"`
	Kills  bool         `toml:"kills,omitempty"`  // on a failed save
	Begins ID           `toml:"begins,omitempty"` // a condition, at once
	Brings ID           `toml:"brings,omitempty"` // and one on failing
	Lasts  Span         `toml:"lasts,omitempty"`

	// Toxins only.
	DC                 int       `toml:"dc,omitempty"`
	SparesLevel        int       `toml:"spares_level,omitempty"` // from which it wounds and does not kill
	Hampers            int       `toml:"hampers,omitempty"`
	HampersRudimentary int       `toml:"hampers_rudimentary,omitempty"`
	SecondSave         int       `toml:"second_save,omitempty"`
	Relief             dice.Expr `toml:"relief,omitempty"`
	Grace              Span      `toml:"grace,omitempty,format2"` // for which a passed save puts off the damage
	Least              int       `toml:"least,omitempty"`
	Dispelled          ID        `toml:"dispelled,omitempty"` // what is left of it once its magic is gone
}

// A Disease exhausts until it is thrown off.
type Disease struct {
	Effect
	Every   Span `toml:"every,omitempty"` // zero for each night
	Spreads int  `toml:"spreads,omitempty"`
	Magical bool `toml:"magical,omitempty"`
}

// A Lunacy is what the full moon does to the cursed.
type Lunacy uint8

// What the full moon can do.
const (
	Unmoved Lunacy = iota
	Transforms
	Turns
)

// Lunacies holds the ids of what the full moon can do.
var Lunacies = names.NewEnum[Lunacy]("moon effect", "", "transforms", "turns")

func (l Lunacy) String() string { return Lunacies.ID(l) }

// MarshalText writes the id.
func (l Lunacy) MarshalText() ([]byte, error) { return Lunacies.Text(l) }

// UnmarshalText reads an id.
func (l *Lunacy) UnmarshalText(text []byte) error { return Lunacies.Set(l, text) }

// A Curse stays until magic lifts it.
type Curse struct {
	Effect
	Moon Lunacy `toml:"moon,omitempty"`
}

// Spoilage is what an on-hit effect can ruin.
type Spoilage uint8

// What can be ruined.
const (
	SpoilsNothing Spoilage = iota
	SpoilsWeapons
	SpoilsBelongings
)

// Spoilages holds the ids of what can be ruined.
var Spoilages = names.NewEnum[Spoilage]("gear", "", "weapons", "belongings")

func (s Spoilage) String() string { return Spoilages.ID(s) }

// MarshalText writes the id.
func (s Spoilage) MarshalText() ([]byte, error) { return Spoilages.Text(s) }

// UnmarshalText reads an id.
func (s *Spoilage) UnmarshalText(text []byte) error { return Spoilages.Set(s, text) }

// A Status is an effect that comes with a hit.
type Status struct {
	Effect
	Source      string    `toml:"source,omitempty"` // of the damage, if not its id
	Resist      bool      `toml:"resist,omitempty"`
	Target      int       `toml:"target,omitempty"`
	Damage      dice.Expr `toml:"damage,omitempty"`
	Leeches     bool      `toml:"leeches,omitempty"` // the attacker gains the damage
	Elemental   bool      `toml:"elemental,omitempty"`
	Lasts       Span      `toml:"lasts,omitempty"`
	RoundResist bool      `toml:"round_resist,omitempty"`
	RoundDamage dice.Expr `toml:"round_damage,omitempty"`
	Spoils      Spoilage  `toml:"spoils,omitempty"`
	Poison      ID        `toml:"poison,omitempty"`
	Dispels     bool      `toml:"dispels,omitempty"` // dispelling magic ends it
}
