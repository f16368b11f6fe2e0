package weather

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/sim/dice"
)

// A Table is drawn from once a day, with a die that has a face for each point of weight.
type Table []Draw

// A Draw is one row of a Table.
type Draw struct {
	Weight     int         `toml:"weight"`               // how many faces of the die it takes, counting from 1 up to 1,000 in all; required
	Conditions []Condition `toml:"conditions,omitempty"` // the day's weather; with none it is clear, though mud still follows torrential rain
	Wind       Wind        `toml:"wind,omitempty"`       // in place of the rolled one
	Again      []Condition `toml:"again,omitempty"`      // in place of `conditions`, if yesterday had those or these
	Seasons    []Season    `toml:"seasons,omitempty"`    // it is drawn only in these; a season that no row names takes the rows of the one that it is like
}

// Weight returns the sides of the table's die.
func (t Table) Weight() (total int) {
	for _, d := range t {
		total += d.Weight
	}
	return total
}

// in returns the rows for every season, with those for the first of a lineage that any row names.
func (t Table) in(seasons []Season) (rows Table) {
	nearest := slices.IndexFunc(seasons, func(s Season) bool {
		return slices.ContainsFunc(t, func(d Draw) bool { return slices.Contains(d.Seasons, s) })
	})
	for _, d := range t {
		if len(d.Seasons) == 0 || nearest >= 0 && slices.Contains(d.Seasons, seasons[nearest]) {
			rows = append(rows, d)
		}
	}
	return rows
}

func (t Table) draw(roll Roller) *Draw {
	face := roll(ForTable, dice.D(1, t.Weight()))
	i := 0
	for face > t[i].Weight {
		face -= t[i].Weight
		i++
	}
	return &t[i]
}

// after returns what the row brings on the day after some weather.
func (d *Draw) after(yesterday Weather) []Condition {
	had := func(conditions []Condition) bool {
		return len(conditions) > 0 && !slices.ContainsFunc(conditions, func(c Condition) bool { return !yesterday.Has(c) })
	}
	if len(d.Again) > 0 && (had(d.Conditions) || had(d.Again)) {
		return d.Again
	}
	return d.Conditions
}

// String returns what each face of the table's die brings, such as "d4: 1 ashfall; 2–4 clear".
func (t Table) String() string {
	var rows []string
	first := 1
	for _, d := range t {
		faces := fmt.Sprint(first)
		if d.Weight > 1 {
			faces = fmt.Sprintf("%d–%d", first, first+d.Weight-1)
		}
		var titles []string
		for _, c := range d.Conditions {
			titles = append(titles, c.Title())
		}
		brings := cmp.Or(strings.Join(titles, " and "), "clear")
		if len(t) == 1 {
			return "always " + brings
		}
		rows = append(rows, faces+" "+brings)
		first += d.Weight
	}
	return fmt.Sprintf("d%d: %s", t.Weight(), strings.Join(rows, "; "))
}

// String says how often a pattern brings each thing, such as "snow 2 in 6; freezing 4 in 6".
func (p Pattern) String() string {
	var parts []string
	add := func(what string, least int) {
		if least > 0 && least <= dice.D6.Sides {
			parts = append(parts, fmt.Sprintf("%s %d in 6", what, dice.D6.Sides+1-least))
		}
	}
	if p.Snows {
		add("snow", p.Wet)
	} else {
		add("rain", p.Wet)
	}
	add("freezing", p.Freezing)
	add("scorching", p.Scorching)
	if p.Sandy {
		parts = append(parts, "sand in some storms")
	}
	return cmp.Or(strings.Join(parts, "; "), "dry but for storms")
}
