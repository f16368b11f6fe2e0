package rules

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/fault"
)

// asked returns all that a guard asks about.
func (g *Guard) asked() []Tag { return slices.Concat(g.If, g.Unless) }

// asked returns all that a check and its cases ask about.
func (t *Trial) asked() []Tag {
	all := t.Guard.asked()
	for _, c := range t.Cases {
		all = append(all, c.asked()...)
	}
	return all
}

// asked returns all that the checks and the distances of encounters ask about.
func (r *Rules) asked() (all []Tag) {
	for _, id := range IDs(r.Trials) {
		t := r.Trials[id]
		all = append(all, t.asked()...)
	}
	for _, d := range r.Encounter.Distances {
		all = append(all, d.asked()...)
	}
	return all
}

// StrayKinds returns the terrains that have a kind which nothing asks about.
func (r *Rules) StrayKinds() (stray []hexmap.Terrain) {
	asked := r.asked()
	for _, t := range hexmap.StockTerrains() {
		kind := Tag(r.Terrain[t].Kind)
		if kind != "" && !slices.Contains(asked, kind) {
			stray = append(stray, t)
		}
	}
	return stray
}

// checkKinds refuses a misspelt kind, which would quietly pass every check by. A new
// one is let through, since it must be there before a check can ask about it.
func (r *Rules) checkKinds() error {
	for _, t := range r.StrayKinds() {
		kind := Tag(r.Terrain[t].Kind)
		meant := names.Nearest(string(kind), r.asked())
		if meant != "" && names.Alike(kind, meant) {
			return fault.New("terrain."+t.String()+".kind", "no check asks about the kind %q: did you mean %q?", kind, meant)
		}
	}
	return nil
}
