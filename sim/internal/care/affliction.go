package care

import (
	"slices"

	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The conditions that the rules bring about by themselves.
const (
	asleep   rules.ID = "asleep"
	bleeding rules.ID = "bleeding"
	confused rules.ID = "confused"
	insane   rules.ID = "insane"
	maimed   rules.ID = "maimed"
	raving   rules.ID = "raving"
	rising   rules.ID = "rising"
	shocked  rules.ID = "shocked"
	swooning rules.ID = "swooning"
)

// A cause is what harm comes from, with any name that the rules give it.
type cause struct {
	id   event.ID
	name string
}

// source returns what the affliction's damage comes from.
func source(r *rules.Rules, a *party.Affliction) cause {
	if a.Kind == party.Status {
		return cause{a.Ref(), r.Status[a.ID].Source}
	}
	return cause{id: a.Ref()}
}

func (b Body) find(id rules.ID) *party.Affliction {
	i := slices.IndexFunc(b.Afflictions, func(a party.Affliction) bool { return a.ID == id })
	if i >= 0 {
		return &b.Afflictions[i]
	}
	return nil
}

// remove takes away the afflictions that match, and returns them.
func (b Body) remove(match func(*party.Affliction) bool) (removed []party.Affliction) {
	var kept []party.Affliction
	for i, a := range b.Afflictions {
		if match(&b.Afflictions[i]) {
			removed = append(removed, a)
		} else {
			kept = append(kept, a)
		}
	}
	b.Afflictions = kept
	return removed
}
