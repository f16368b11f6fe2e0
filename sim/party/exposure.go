package party

import (
	"slices"

	"hexcrawl/sim/rules"
)

// Exposed reports whether the party checks for heat and cold. One of bare names
// and speeds asks only for distances.
func (p *Party) Exposed(r *rules.Rules) bool {
	switch r.Exposure {
	case rules.AlwaysExposed:
		return true
	case rules.ExposedWithSupplies:
		return p.Supplies != nil
	case rules.ExposedWithStats:
		return p.hasStats()
	default:
		return false
	}
}

func (p *Party) hasStats() bool {
	if p.Supplies != nil || p.ColdGear || p.HeatGear || p.ClimbingGear {
		return true
	}
	for i := range p.Members {
		m := &p.Members[i]
		if m.Stated != "" || m.hasStats() {
			return true
		}
	}
	return false
}

// scoreKeys names what scores returns.
var scoreKeys = []string{"con", "wis", "str", "cha", "level", "max_hp", "fortitude", "hit_die"}

func (m *Member) scores() [8]int {
	return [...]int{m.Con, m.Wis, m.Str, m.Cha, m.Level, m.MaxHP, m.Fortitude, m.HitDie}
}

var usualScores = new(NewMember("", 0)).scores()

// hasStats reports whether m's scores, hit points or gear differ from the defaults.
func (m *Member) hasStats() bool {
	skilled := len(m.Skills) > 0 || m.FirstAid+m.Healing > 0 || m.ClimbWalls > 0
	return m.scores() != usualScores || m.HP != nil || m.Armour != "" || skilled
}

// NoteKeys takes in which keys a file gave, since con = 10 is a score too.
func (m *Member) NoteKeys(given func(key string) bool) {
	i := slices.IndexFunc(scoreKeys, given)
	if i >= 0 && !m.hasStats() {
		m.Stated = scoreKeys[i]
	}
}

// KeptKey returns the key that a save must write even at its default, or "".
func (m *Member) KeptKey() string { return m.Stated }
