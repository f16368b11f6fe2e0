package idle

import (
	"path"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/game"
	"hexcrawl/sim/rules"
)

// A Scope tells the keys of [rules] that belong to a game from those that only lie under it.
type Scope struct {
	unread  []string        // patterns, in which "*" is any row
	own     map[string]bool // nil if the game is the stock one, however much it is changed
	unasked []string        // keys of the party that the game has no use for
}

// ScopeOf returns the scope of a record's rules. A game that travels by allowance has
// few of the stock rules, so only what its pack or a house rule gives is its own.
func ScopeOf(r *game.Record) Scope {
	var s Scope
	f := newFile(r)
	for _, row := range systemRows {
		for _, table := range row.where(f) {
			for key := range strings.FieldsSeq(row.keys) {
				s.unread = append(s.unread, strings.Trim(table+"."+key, "."))
			}
		}
	}
	if len(r.Rules.Trials) == 0 {
		s.unread = append(s.unread, "rules.terrain.*.kind")
	}
	if !r.Rules.Supplies.HalfFood {
		s.unasked = []string{"party.supplies.half_rations"}
	}
	if r.Rules.Travel != rules.ByAllowance {
		s.unread = append(s.unread, allowanceColumns...)
		return s
	}
	s.own = map[string]bool{"rules.sinking": true}
	if len(f.system.Tests.Bearing) > 0 {
		s.own["rules.lost"] = true
		s.own["rules.drift-die"] = true
		s.own["rules.lost-recovery"] = true
	}
	s.unasked = append(s.unasked, "party.lost_modifier", "party.climbing_gear")
	if !r.Rules.Supplies.CountsWater() {
		s.unasked = append(s.unasked, "party.supplies.water_pints", "party.supplies.max_water_pints")
	}
	if r.Rules.Exposure == rules.NeverExposed {
		s.unasked = append(s.unasked, "party.cold_gear", "party.heat_gear")
	}
	for _, key := range r.Rules.GivenKeys() {
		steps := stepsOf("rules." + key)
		for n := range steps {
			s.own[column(steps[:n+1])] = true
		}
	}
	return s
}

// allowanceColumns are those that the stock tables have only for travel by allowance.
var allowanceColumns = strings.Fields(`rules.terrain.*.going rules.condition.*.harder
	rules.boat.*.daily rules.ship.*.daily rules.ship.*.daily_oars
	rules.pace.*.title rules.pace.*.amount rules.pace.*.times rules.pace.*.add rules.pace.*.longer
	rules.pace.*.hourly rules.pace.*.barred_by rules.pace.*.travel_only
	rules.pace.*.lasts rules.pace.*.mounted rules.pace.*.otherwise`)

func stepsOf(key string) []string {
	steps := strings.Split(key, ".")
	for i := range steps {
		steps[i] = names.ID(steps[i])
	}
	return steps
}

// column spells a key so that it is the same in each row of its table.
func column(steps []string) string {
	const row = 2 // after "rules" and the table
	if len(steps) > row+1 {
		steps = slices.Concat(steps[:row], []string{"*"}, steps[row+1:])
	}
	return strings.Join(steps, ".")
}

// Reads reports whether a key such as "rules.road.cost" counts under the travel system.
func (s Scope) Reads(key string) bool {
	return !slices.ContainsFunc(s.unread, func(pattern string) bool {
		matches, _ := path.Match(pattern, key) // an id that spoils its pattern matches nothing
		return matches
	})
}

// Has reports whether a key is one of the game's own.
func (s Scope) Has(key string) bool {
	return s.Reads(key) && (s.own == nil || s.own[column(stepsOf(key))])
}

// Asks reports whether the game has a use for a key such as "party.cold_gear".
func (s Scope) Asks(key string) bool { return !slices.Contains(s.unasked, key) }
