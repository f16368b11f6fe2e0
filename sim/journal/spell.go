package journal

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

// A spell is one creature's losses and gains of hit points, round after round or
// hour after hour, with no other news of them between. It is told as one line.
type spell []event.Event

// gradual reports whether an event is a round's harm or an hour's healing.
func gradual(e *event.Event) bool { return e.Kind == event.Suffered || e.Kind == event.Mended }

// endedBy reports whether an event is the spell's last round: the one that kills
// or makes whole.
func (s spell) endedBy(e *event.Event) bool {
	switch e.Kind {
	case event.Died:
		return hasAmount(e) && slices.ContainsFunc(s, func(o event.Event) bool { return Cause(&o) == Cause(e) })
	case event.Healed:
		return e.Cause == event.ByRegeneration || e.Cause == event.ByRest
	default:
		return false
	}
}

// spellsIn returns the spells among some events, each by the place of its last.
func spellsIn(events []event.Event) map[int]spell {
	spells := map[int]spell{}
	// What only seems to befall a creature is a story of its own.
	type story struct {
		who     string
		seeming bool
	}
	open := map[story]int{} // the place of a spell that may go on
	for i := range events {
		e := &events[i]
		whose := story{e.Who, e.Seeming}
		last, going := open[whose]
		s := spells[last]
		switch {
		case going && e.Secret == s[0].Secret && (gradual(e) || s.endedBy(e)):
			delete(spells, last)
			spells[i] = append(s, *e)
		case gradual(e):
			spells[i] = spell{*e}
		}
		if gradual(e) {
			open[whose] = i
		} else if !tellers[e.Kind].minor {
			delete(open, whose)
		}
	}
	return spells
}

// A share is all that one cause did in a spell.
type share struct {
	cause string
	gain  bool
	hp    unit.Number
}

func (s share) String() string {
	switch {
	case s.gain:
		return fmt.Sprintf("regains %v hp %s", s.hp, s.cause)
	case s.cause == "":
		return fmt.Sprintf("takes %v damage", s.hp)
	}
	return fmt.Sprintf("takes %v damage from %s", s.hp, s.cause)
}

func shareOf(e *event.Event) share {
	return share{cause: Cause(e), gain: e.Kind == event.Mended || e.Kind == event.Healed, hp: e.Amount}
}

func (s spell) shares() (all []share) {
	for i := range s {
		next := shareOf(&s[i])
		n := slices.IndexFunc(all, func(o share) bool { return o.cause == next.cause && o.gain == next.gain })
		if n < 0 {
			all = append(all, next)
		} else {
			all[n].hp = all[n].hp.Add(next.hp)
		}
	}
	return all
}

func (s spell) String() string {
	var parts []string
	for _, share := range s.shares() {
		parts = append(parts, share.String())
	}
	last := &s[len(s)-1]
	end := "is at " + What(last)
	if last.Kind == event.Died {
		end = "dies at " + last.Time.OfDay()
	}
	return fmt.Sprintf("%s %s, and %s.", last.Who, strings.Join(parts, ", "), end)
}
