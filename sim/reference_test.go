package sim

import (
	"maps"
	"slices"
	"testing"

	"hexcrawl/docs/manual"
	"hexcrawl/sim/rules"
)

func TestReferenceOfRolls(t *testing.T) {
	comments := manual.Declared(t, "purpose", "sim", "sim/internal/care")
	maps.Copy(comments, manual.Declared(t, "dice.Purpose", "sim/weather"))
	stock := rules.Default()
	for _, s := range stock.System().Strains {
		comments[string(s.Purpose())] = "a check for hard going, under `[strain]`"
	}
	all := purposesUnder(stock)
	var rows [][]string
	for _, p := range slices.Sorted(maps.Keys(all)) {
		thrown := "as the rule says"
		if all[p] != anyDice {
			thrown = all[p].String()
		}
		rows = append(rows, []string{manual.Code(string(p)), thrown, manual.Described(t, string(p), comments[string(p)])})
	}
	manual.Keep(t, "file-format.md", "rolls", manual.Table([]string{"`for`", "Dice", "Decides"}, rows))
}
