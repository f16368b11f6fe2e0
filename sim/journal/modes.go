package journal

import (
	"cmp"

	"hexcrawl/sim"
)

// ModeWords are how a way of travelling is spoken of.
type ModeWords struct {
	Verb   string // as in "they walk"
	Manner string // as in "on foot"
	setOut string // for a mode that has no craft
}

var modeWords = map[sim.Mode]ModeWords{
	sim.Foot:  {"walk", "on foot", "set out on foot"},
	sim.Mount: {"ride", "mounted", "mount and set out"},
	sim.Wagon: {Verb: "drive"},
	sim.Sled:  {Verb: "sledge"},
	sim.Ship:  {Verb: "sail"},
	sim.Air:   {Verb: "fly", setOut: "take wing"},
}

// WordsFor returns the words for a mode.
func WordsFor(by sim.Mode) ModeWords {
	by = cmp.Or(by, sim.Foot)
	w := modeWords[by]
	w.Verb = cmp.Or(w.Verb, "travel")
	w.Manner = cmp.Or(w.Manner, "by "+string(by))
	return w
}
