package field

import (
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap/unit"
)

// Shown returns the result with its figures and sentences in a map's units.
func (r *Result) Shown(units unit.System) *Result {
	shown := *r
	shown.Figures = slices.Clone(r.Figures)
	for i, f := range r.Figures {
		shown.Figures[i] = Figure{f.Label, f.Sum.Shown(units), units.Reword(f.Words)}
	}
	shown.Notes = reworded(r.Notes, units)
	shown.Outcome = reworded(r.Outcome, units)
	return &shown
}

func reworded(lines []string, units unit.System) []string {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = units.Reword(line)
	}
	return lines
}

// measure returns the unit that ends the input's label, as in "Depth, m".
func (in *Input) measure() unit.Measure {
	_, name, _ := strings.Cut(in.Label, ", ")
	return unit.Measure(name)
}

// Shown returns the input as a form sets it out in a map's units. What is typed
// there comes back through [Input.Kept].
func (in *Input) Shown(units unit.System) Input {
	shown, m := *in, in.measure()
	shown.Help = units.Reword(in.Help)
	if !units.Converts(m) {
		return shown
	}
	shown.Label = units.Reword(in.Label)
	shown.Low, shown.High = units.ShownWhole(in.Low, m), units.ShownWhole(in.High, m)
	n, _ := unit.ParseNumber(in.Value) // Parse has spelt it
	shown.Value = units.Shown(n, m).String()
	if in.Kind == Whole {
		shown.Value = strconv.Itoa(units.ShownWhole(n.Floor(), m))
	}
	return shown
}

// Kept returns the input's value for one that the shown input has parsed.
func (in *Input) Kept(value string, units unit.System) string {
	m := in.measure()
	if !units.Converts(m) {
		return value
	}
	if in.Kind == Whole {
		typed, _ := strconv.Atoi(value) // Parse has spelt it
		return strconv.Itoa(units.KeptWhole(typed, m))
	}
	typed, _ := unit.ParseNumber(value) // likewise
	text, _ := units.Kept(typed, m).Min(unit.Whole(in.High)).MarshalText()
	return string(text)
}
