package pasted

import (
	"fmt"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/rules"
)

// Rival says which of the first so many own tables on a shelf checks would use
// ahead of t, because it fits just as closely. With none it returns "".
func Rival(t *rules.EncounterTable, s rules.Shelf, earlier int, l hexmap.Legend) string {
	mine := func(id string) bool {
		return slices.ContainsFunc(t.Terrain, func(own string) bool {
			a, _ := l.Parse(id) // the tables' check has passed both
			b, _ := l.Parse(own)
			return a == b
		})
	}
	for _, o := range s.Own[:earlier] {
		ground := len(o.Terrain)+len(t.Terrain) == 0 || slices.ContainsFunc(o.Terrain, mine)
		if ground && o.When == t.When && names.Same(o.Region, t.Region) && s.Stands(&o) && s.Stands(t) {
			return fmt.Sprintf("Where both apply, checks use %q and not %q: give one another terrain, region or time.", o.Name, t.Name)
		}
	}
	return ""
}
