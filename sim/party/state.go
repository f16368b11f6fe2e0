package party

import (
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// A State is how a band is at one moment. Each member and mount is one value,
// which can be moved to another State. Its times count from the first dawn.
type State struct {
	Members []MemberState `toml:"members,inline,omitempty"`
	Mounts  []MountState  `toml:"mounts,inline,omitempty"`

	Stock  Stock `toml:"stock,inline,omitempty"`  // in hand
	Needed Stock `toml:"needed,inline,omitempty"` // full rations so far, had or not; coins spent
	// Packed is what the Party started with, so that an edit to it can be passed on.
	Packed Stock `toml:"packed,inline,omitempty"`

	Bought Bought `toml:"bought,inline,omitempty,format2"`
}

// A Stock is an amount of food, water and money.
type Stock struct {
	FoodLb     unit.Number `toml:"food_lb,omitempty"`
	WaterPints unit.Number `toml:"water_pints,omitempty"`
	Coins      unit.Number `toml:"coins,omitempty"`
}

// Plus returns s with o added, whose amounts may be negative. None falls below 0.
func (s Stock) Plus(o Stock) Stock { return s.plus(o, 1) }

// Minus returns s with o taken away. No amount falls below 0.
func (s Stock) Minus(o Stock) Stock { return s.plus(o, -1) }

// plus returns s + sign × o, held between 0 and the most that a file can keep.
func (s Stock) plus(o Stock, sign int) Stock {
	add := func(a, b unit.Number) unit.Number {
		return a.Add(b.Times(sign)).Max(unit.Number{}).Min(unit.Whole(MaxStock))
	}
	return Stock{add(s.FoodLb, o.FoodLb), add(s.WaterPints, o.WaterPints), add(s.Coins, o.Coins)}
}

// Health is how a member or a mount is.
type Health struct {
	Name        string       `toml:"name"`
	HP          unit.Number  `toml:"hp"`
	Dead        bool         `toml:"dead,omitempty"`
	Afflictions []Affliction `toml:"afflictions,omitempty"`
	Immune      []rules.ID   `toml:"immune,omitempty"` // diseases thrown off
	Toll
}

// Toll is all that a creature has suffered beside its hit points and
// afflictions. It is zero for one that has come to no harm.
type Toll struct {
	Exhaustion  int  `toml:"exhaustion,omitempty"`
	Hungry      int  `toml:"hungry,omitempty"`               // days in a row
	Thirsty     int  `toml:"thirsty,omitempty"`              // likewise
	HalfWatered bool `toml:"half_watered,omitempty,format2"` // the latest thirsty day had half a ration
	HalfFed     bool `toml:"half_fed,omitempty,format2"`     // the latest of the hungry days is only half of one
	ManaBurn    int  `toml:"mana_burn,omitempty"`
	Awake       int  `toml:"awake,omitempty"`     // hours
	Sleepless   int  `toml:"sleepless,omitempty"` // nights still to come

	Grievous int  `toml:"grievous,omitempty"` // days of rest still needed
	Burnt    bool `toml:"burnt,omitempty"`    // some of the damage is elemental
	BedDays  int  `toml:"bed_days,omitempty"` // in a row
	Held     int  `toml:"held,omitempty"`     // days for which first aid has stood in for a healer

	// What is lost for a time.
	TiredCon    int `toml:"tired_con,omitempty"`
	TiredStr    int `toml:"tired_str,omitempty"`
	TiredAttack int `toml:"tired_attack,omitempty"`
	Sapped      int `toml:"sapped,omitempty"` // Constitution, to a toxin
	ShockSpent  int `toml:"shock_spent,omitempty"`

	// What is lost for good.
	LostCon    int  `toml:"lost_con,omitempty"`
	LostLevels int  `toml:"lost_levels,omitempty"`
	LostHP     int  `toml:"lost_hp,omitempty"` // from the maximum
	Raised     int  `toml:"raised,omitempty"`  // times
	Gone       bool `toml:"gone,omitempty"`    // past raising, short of a wish

	NextHour     event.Clock `toml:"next_hour,omitempty"` // when an hour of mending ends
	NextRegrowth event.Clock `toml:"next_regrowth,omitempty"`
	Busy         Activity    `toml:"busy,omitempty"`    // today, beyond what the party did
	Wearied      bool        `toml:"wearied,omitempty"` // today brought exhaustion
}

// A MemberState is how one member is.
type MemberState struct {
	Sheet *Member `toml:"-"` // nil in a saved state, until [Party.Align]
	Health
	Learnt  []Lesson `toml:"learnt,omitempty"`
	Project Project  `toml:"project,omitempty"`
	// PointsUsed counts the action points spent, less any that were given.
	PointsUsed int    `toml:"points_used,omitempty"`
	Streak     Streak `toml:"streak,inline,omitempty,format2"`
}

// A Lesson is what downtime has added to a skill.
type Lesson struct {
	Skill  rules.ID `toml:"skill"`
	Points int      `toml:"points"`
}

// A Project is something that is being crafted.
type Project struct {
	Item string `toml:"item,omitempty"`
	Days int    `toml:"days,omitempty"` // spent on it
}

// A MountState is how one mount is.
type MountState struct {
	Sheet *Mount `toml:"-"` // nil in a saved state, until [Party.Align]
	Health
	LeftAt *hexmap.Coord `toml:"left_at,omitempty"` // nil while it is with the party
	Spent  bool          `toml:"spent,omitempty"`   // it cannot be pressed until it has rested
	Pushed int           `toml:"pushed,omitempty"`  // hard days in a row
	Driven int           `toml:"driven,omitempty"`  // driven days in a row
}

// Present reports whether the mount is alive and with the party.
func (m MountState) Present() bool { return !m.Dead && m.LeftAt == nil }

// Clone returns a copy that later changes to either do not reach.
func (s State) Clone() State {
	s.Members, s.Mounts = slices.Clone(s.Members), slices.Clone(s.Mounts)
	for i := range s.Members {
		s.Members[i].unshare()
		s.Members[i].Learnt = slices.Clone(s.Members[i].Learnt)
	}
	for i := range s.Mounts {
		s.Mounts[i].unshare()
	}
	return s
}

func (h *Health) unshare() {
	h.Afflictions, h.Immune = slices.Clone(h.Afflictions), slices.Clone(h.Immune)
}

// Align returns the state of p's members and mounts, each with its sheet: as in
// s for those that it has, and fresh for the rest. The zero State gives the start.
func (p *Party) Align(s State) State {
	p = p.With(s.Bought)
	s = s.Clone()
	packed := Stock{Coins: p.Coins}
	if p.Supplies != nil {
		packed.FoodLb = p.Supplies.FoodLb
		packed.WaterPints = p.Supplies.WaterPints
	}
	added, removed := packed.Minus(s.Packed), s.Packed.Minus(packed)
	aligned := State{Stock: s.Stock.Plus(added).Minus(removed), Needed: s.Needed, Packed: packed, Bought: s.Bought}
	for i := range p.Members {
		m := &p.Members[i]
		now := MemberState{Health: Health{HP: unit.Whole(startHP(m.HP, m.MaxHP))}}
		n := p.kept(m.Name, m.Formerly, len(s.Members), func(n int) string { return s.Members[n].Name })
		if n >= 0 {
			now = s.Members[n]
		}
		now.Sheet, now.Name = m, m.Name
		now.HP = now.HP.Min(unit.Whole(m.MaxHP))
		aligned.Members = append(aligned.Members, now)
	}
	for i := range p.Mounts {
		m := &p.Mounts[i]
		now := MountState{Health: Health{HP: unit.Whole(startHP(m.HP, m.MaxHP))}, LeftAt: m.At}
		n := p.kept(m.Name, m.Formerly, len(s.Mounts), func(n int) string { return s.Mounts[n].Name })
		if n >= 0 {
			now = s.Mounts[n]
		}
		now.Sheet, now.Name = m, m.Name
		now.HP = now.HP.Min(unit.Whole(m.MaxHP))
		aligned.Mounts = append(aligned.Mounts, now)
	}
	return aligned
}

// kept returns which of so many names in a state is a creature's own, now or
// formerly, or -1. A former name that another has since taken is theirs.
func (p *Party) kept(name string, formerly []string, count int, nameOf func(int) string) int {
	for n := range count {
		if nameOf(n) == name {
			return n
		}
	}
	for n := range count {
		old := nameOf(n)
		if called(old, name, formerly) && !slices.Contains(p.Names(), old) {
			return n
		}
	}
	return -1
}

// called reports whether a typed name is a creature's own, now or formerly.
func called(typed, name string, formerly []string) bool {
	return names.Same(typed, name) || slices.ContainsFunc(formerly, func(old string) bool { return names.Same(typed, old) })
}

// Perished reports whether every member is dead.
func (s *State) Perished() bool {
	for i := range s.Members {
		if !s.Members[i].Dead {
			return false
		}
	}
	return true
}

// String returns the stock in words, such as "3 lb of food and 1 pint of water".
func (s Stock) String() string {
	var parts []string
	add := func(n unit.Number, one, many string) {
		if n == unit.One {
			many = one
		}
		if n.Positive() {
			parts = append(parts, n.String()+many)
		}
	}
	add(s.FoodLb, " lb of food", " lb of food")
	add(s.WaterPints, " pint of water", " pints of water")
	add(s.Coins, " coin", " coins")
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, " and ")
}

// WithoutSheets returns a copy of the state as a file holds it.
func (s State) WithoutSheets() State {
	s.Members = slices.Clone(s.Members)
	s.Mounts = slices.Clone(s.Mounts)
	for i := range s.Members {
		s.Members[i].Sheet = nil
	}
	for i := range s.Mounts {
		s.Mounts[i].Sheet = nil
	}
	return s
}

// Member returns the state of the member of some name, which is zero if there is none.
func (s *State) Member(name string) MemberState {
	i := slices.IndexFunc(s.Members, func(m MemberState) bool { return m.Name == name })
	if i < 0 {
		return MemberState{}
	}
	return s.Members[i]
}

// Mount is Member for a mount.
func (s *State) Mount(name string) MountState {
	i := slices.IndexFunc(s.Mounts, func(m MountState) bool { return m.Name == name })
	if i < 0 {
		return MountState{}
	}
	return s.Mounts[i]
}
