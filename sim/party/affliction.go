package party

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// A Kind says which table an affliction comes from.
type Kind uint8

// The kinds of affliction.
const (
	Condition Kind = iota
	Poison
	Disease
	Curse
	Status
)

// Kinds holds the ids of the kinds of affliction.
var Kinds = names.NewEnum[Kind]("kind of affliction", "condition", "poison", "disease", "curse", "status")

func (k Kind) String() string { return Kinds.ID(k) }

// MarshalText writes the id.
func (k Kind) MarshalText() ([]byte, error) { return Kinds.Text(k) }

// UnmarshalText reads an id.
func (k *Kind) UnmarshalText(text []byte) error { return Kinds.Set(k, text) }

// IDs returns the afflictions of this kind that an Event can name.
func (k Kind) IDs(r *rules.Rules) []rules.ID {
	return [...][]rules.ID{rules.IDs(r.Effect), rules.IDs(r.Poison), rules.IDs(r.Disease), rules.IDs(r.Curse), rules.IDs(r.Status)}[k]
}

// A Verdict is the result of a save that was made at the table.
type Verdict uint8

// The verdicts. Unrolled leaves the save to the dice.
const (
	Unrolled Verdict = iota
	Passed
	Failed
)

// Verdicts holds the ids of the verdicts.
var Verdicts = names.NewEnum[Verdict]("save", "", "passed", "failed")

func (v Verdict) String() string { return Verdicts.ID(v) }

// MarshalText writes the id.
func (v Verdict) MarshalText() ([]byte, error) { return Verdicts.Text(v) }

// UnmarshalText reads an id.
func (v *Verdict) UnmarshalText(text []byte) error { return Verdicts.Set(v, text) }

// An Affliction is one poison, disease, curse, on-hit effect or condition, and
// how far it has run.
type Affliction struct {
	Kind   Kind        `toml:"kind"`
	ID     rules.ID    `toml:"id"`
	Due    event.Clock `toml:"due,omitempty"`   // when it next acts, if ever
	Until  event.Clock `toml:"until,omitempty"` // when it ends, if by itself
	From   rules.ID    `toml:"from,omitempty"`  // the poison that brought it
	Secret bool        `toml:"secret,omitempty"`

	Save       Verdict `toml:"save,omitempty"`
	Misapplied bool    `toml:"misapplied,omitempty"`
	Run        int     `toml:"run,omitempty"`     // resistance rolls passed in a row; negative for failed
	Taken      int     `toml:"taken,omitempty"`   // damage so far
	Penalty    int     `toml:"penalty,omitempty"` // as rolled
	Odds       int     `toml:"odds,omitempty"`    // in 6 that a treated disease ends
	Fed        bool    `toml:"fed,omitempty"`     // the cursed has drunk blood
	Dormant    bool    `toml:"dormant,omitempty"` // its moon has passed
	Doubled    bool    `toml:"doubled,omitempty"` // the next fit lasts twice as long

	Tended bool `toml:"tended,omitempty,format2"` // a carer has had their try: today's, for a disease
	Waits  bool `toml:"waits,omitempty,format2"`  // a toxin that was saved against has yet to strike
	Relief int  `toml:"relief,omitempty,format2"` // what treatment takes off its damage
}

// Effect returns what the affliction does while it lasts.
func (a *Affliction) Effect(r *rules.Rules) (e rules.Effect) {
	switch a.Kind {
	case Condition:
		e = r.Effect[a.ID].Effect
	case Poison:
		e = r.Poison[a.ID].Effect
	case Disease:
		e = r.Disease[a.ID].Effect
	case Curse:
		e = r.Curse[a.ID].Effect
	case Status:
		e = r.Status[a.ID].Effect
	}
	e.Checks, e.Attack = e.Checks-a.Penalty, e.Attack-a.Penalty
	return e
}

// Title returns the affliction as a party list shows it, such as "class P poison".
func (a *Affliction) Title(r *rules.Rules) string { return cmp.Or(a.Effect(r).Title, a.Name()) }

// Name returns the affliction as a noun, such as "stun" for one whose title is "reeling".
func (a *Affliction) Name() string {
	system, grade, _ := strings.Cut(string(a.ID), "-")
	switch {
	case a.Kind != Poison || grade == "":
		return a.ID.Title()
	case len(grade) == 1:
		return system + " " + strings.ToUpper(grade) + " poison"
	case system == "toxin":
		return grade + " toxin"
	case system == "basic":
		return grade + " poison"
	}
	return a.ID.Title()
}

// Has reports whether h suffers from the affliction with an id.
func (h *Health) Has(id rules.ID) bool {
	return slices.ContainsFunc(h.Afflictions, func(a Affliction) bool { return a.ID == id })
}

// Ref returns the affliction as an event names it.
func (a *Affliction) Ref() event.ID { return event.Table(a.Kind.String()).Row(string(a.ID)) }
