package rules

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
)

// A Portion is a game's own measure of food or water.
type Portion struct {
	One   string      `toml:"one,omitempty"`   // the name of one
	Many  string      `toml:"many,omitempty"`  // the name of several
	Short string      `toml:"short,omitempty"` // the name where there is little room
	Size  unit.Number `toml:"size,omitempty"`  // in pounds or pints; 1 unless told
}

// Each returns the pounds or pints in one.
func (p Portion) Each() unit.Number { return cmp.Or(p.Size, unit.One) }

// Heading names a count of them. Usual is the heading for pounds or pints.
func (p Portion) Heading(usual string) string { return cmp.Or(names.Capital(p.Many), usual) }

func (p Portion) words(n unit.Number, one, many string) string {
	n = n.Div(p.Each())
	if n == unit.One {
		return "1 " + cmp.Or(p.One, p.Many, one)
	}
	return n.String() + " " + cmp.Or(p.Many, p.One, many)
}

// Figure returns some pounds or pints in a few letters. Usual is what those are for short.
func (p Portion) Figure(n unit.Number, usual string) string {
	if p != (Portion{}) {
		usual = p.Short
	}
	return strings.TrimSpace(fmt.Sprint(n.Div(p.Each()).Floor(), " ", usual))
}

// Food returns some pounds of food in the game's words.
func (s *Supplies) Food(lb unit.Number) string {
	return s.FoodUnit.words(lb, "lb of food", "lb of food")
}

// Water returns some pints of water in the game's words.
func (s *Supplies) Water(pints unit.Number) string {
	return s.WaterUnit.words(pints, "pint of water", "pints of water")
}

// CountsWater reports whether anyone in the game needs any.
func (s *Supplies) CountsWater() bool { return s.WaterPints.Max(s.MountWaterPints).Positive() }

// OwnMeasures reports whether the game has any but pounds and pints.
func (s *Supplies) OwnMeasures() bool { return s.FoodUnit != Portion{} || s.WaterUnit != Portion{} }

// Hunt returns the hours of a hunt that is a leg of its own.
func (f *Forage) Hunt() dice.Expr { return cmp.Or(f.HuntHours, f.Hours) }

// A Distance is how far off an encounter begins, where it holds.
type Distance struct {
	Guard
	Dice dice.Expr `toml:"dice"` // what is rolled
}
