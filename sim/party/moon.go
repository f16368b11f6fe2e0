package party

import (
	"slices"

	"hexcrawl/sim/rules"
)

// Suffers reports whether a living creature has an affliction of some kind.
func (h *Health) Suffers(k Kind) bool {
	return !h.Dead && slices.ContainsFunc(h.Afflictions, func(a Affliction) bool { return a.Kind == k })
}

// BeastCurse returns the curse that makes a beast of a creature under the full moon, or nil.
func (h *Health) BeastCurse(r *rules.Rules) *Affliction {
	for i := range h.Afflictions {
		a := &h.Afflictions[i]
		if !h.Dead && a.Kind == Curse && !a.Dormant && r.Curse[a.ID].Moon == rules.Transforms {
			return a
		}
	}
	return nil
}
