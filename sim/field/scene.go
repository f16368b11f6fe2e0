package field

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// A Scene is where a calculator takes its defaults from. Only Rules is needed.
type Scene struct {
	Rules *rules.Rules
	Party *party.Party // nil outside a journey
	State sim.State    // the party's health, the weather and the ship in use
	// Ground is the stock terrain that the party stands on.
	Ground hexmap.Terrain
	// Sky is how well one sees by day, in the weather of State.
	Sky rules.Visibility
	// Day is the length of a day's travel.
	Day event.Clock
	// Units are the map's, for [Result.Shown]. The rules themselves are metric.
	Units unit.System
	// Almanac tells the moon; it may be nil.
	Almanac *weather.Almanac
}

// SceneOf returns the scene of a party in some state.
func SceneOf(e *sim.Engine, s sim.State) Scene {
	w := e.World()
	return Scene{Rules: w.Rules, Party: e.Setup().Owning(&s).Party, State: s, Almanac: w.Almanac, Units: w.Map.Units(), Day: w.DayLength(),
		Sky: w.Visibility(s.Day, s.Weather, false), Ground: w.Map.Base(w.Map.Hex(s.Position.At()))}
}

// Names returns those whom a Query can be about: the members, then the mounts.
func (s Scene) Names() []string {
	if s.Party == nil {
		return nil
	}
	return s.Party.Names()
}

// A subject is the creature that a calculator is about, in a copy of its party
// that the inputs may change. A mount is taken as one more member.
type subject struct {
	who     string // empty for nobody in the party
	company party.Party
	state   party.State
	index   int
	// changed is an input that makes the case differ from the journey's own.
	changed string
}

// stranger is the name of a subject who is not in the party.
const stranger = "the character"

func (s Scene) subject(who string) (sub subject, err error) {
	if s.Party != nil && who != "" {
		i, unknown := s.Party.Find(who)
		if unknown == nil {
			return s.partyMember(i), nil
		}
		err = fault.At("who", unknown)
	} else if who != "" {
		err = fault.New("who", "there is no party to find %q in: give a scenario that has one", who)
	}
	sub = subject{company: party.Party{Members: []party.Member{party.NewMember(stranger, 12)}}}
	sub.state = sub.company.Align(party.State{})
	return sub, err
}

func (s Scene) partyMember(i int) subject {
	sub := subject{who: s.Names()[i], company: *s.Party, state: s.Party.Align(s.State.Party), index: i}
	sub.company.Members = slices.Clone(s.Party.Members)
	n := i - len(s.Party.Members)
	if n >= 0 {
		sub.index, sub.company.Members = len(s.Party.Members), append(sub.company.Members, *s.Party.Mounts[n].AsMember())
		sub.state.Members = append(sub.state.Members, party.MemberState{Health: sub.state.Mounts[n].Health})
	}
	sub.company.Mounts, sub.state.Mounts = nil, nil
	sub.state.Bought.Mounts = nil
	sub.bindSheets()
	for n := range sub.state.Members {
		// The others are there to give care: their own troubles stand still.
		for j := 0; n != sub.index && j < len(sub.state.Members[n].Afflictions); j++ {
			sub.state.Members[n].Afflictions[j].Due = 0
		}
	}
	return sub
}

// bindSheets must follow a change to the list of members.
func (s *subject) bindSheets() {
	for i := range s.state.Members {
		s.state.Members[i].Sheet = &s.company.Members[i]
	}
}

func (s *subject) member() *party.Member { return &s.company.Members[s.index] }

func (s *subject) health() *party.Health { return &s.state.Members[s.index].Health }

// can returns what the subject can do, after wounds and afflictions.
func (f *form) can() party.Ability { return f.state.Members[f.index].Ability(f.rules) }

// own marks the last input as one of the subject's own numbers.
func (f *form) own() {
	f.inputs[len(f.inputs)-1].Sheet = true
	f.fixed()
}

// fixed marks the last input as one that the journey knows better, so that a
// result for another value of it cannot be applied.
func (f *form) fixed() {
	in := f.inputs[len(f.inputs)-1]
	if in.Value != in.Default {
		f.changed = in.Label
	}
}

func (f *form) trait(n *int, name, label string, low, high int, help string) {
	*n = f.whole(name, label, *n, low, high, help)
	f.own()
}

func (f *form) mv() { f.trait(&f.member().MV, "mv", "MV", 1, mostMV, "Movement value") }

func (f *form) con() { f.trait(&f.member().Con, "con", "Con", 1, rules.MaxScore, "Constitution") }

func (f *form) str() { f.trait(&f.member().Str, "str", "Str", 1, rules.MaxScore, "Strength") }

func (f *form) wis() { f.trait(&f.member().Wis, "wis", "Wis", 1, rules.MaxScore, "Wisdom") }

func (f *form) level() { f.trait(&f.member().Level, "level", "Level", 0, 100, "Experience level") }

func (f *form) fortitude() {
	f.trait(&f.member().Fortitude, "fortitude", "Fortitude", 1, 30, "The target of a Fortitude save")
}

func (f *form) actionPoints() {
	s := &f.state.Members[f.index]
	s.PointsUsed = f.member().ActionPoints - f.whole("action-points", "Action points", f.body().ActionPoints(), 0, 100, "One is spent to cheat death")
	f.own()
}

// hitPoints asks for the most and the present hit points.
func (f *form) hitPoints() {
	m, h := f.member(), f.health()
	lost := unit.Whole(m.MaxHP).Sub(h.HP)
	f.trait(&m.MaxHP, "max-hp", "Full HP", 1, mostHP, "Hit points when unhurt")
	h.HP = h.HP.Min(unit.Whole(m.MaxHP))
	if lost.IsZero() {
		h.HP = unit.Whole(m.MaxHP)
	}
	now := h.HP.Floor()
	hp := f.whole("hp", "HP now", now, min(now, 1), m.MaxHP, "Hit points now, up to the full number")
	if hp != now {
		h.HP = unit.Whole(hp)
	}
	f.own()
}

const none = "none"

func (f *form) armour() rules.Armour {
	m := f.member()
	m.Armour = oneOf(f, "armour", "Armour", m.Armour, append([]rules.ID{none}, rules.IDs(f.rules.Armour)...), "What is worn")
	if m.Armour == none {
		m.Armour = ""
	}
	f.own()
	return f.rules.Armour[m.Armour]
}

// ancestry asks for the subject's people. It offers all that any rule names, and
// the subject's own. One that the table of senses lacks has a human's.
func (f *form) ancestry() (rules.ID, rules.Ancestry) {
	m, table := f.member(), f.rules.Field.Ancestry
	ids := slices.Concat(rules.IDs(table), rules.IDs(f.rules.Climb.Ancestry), f.rules.Affliction.Dwarves)
	slices.Sort(ids)
	ids = slices.Compact(ids)
	usual := rules.ID("human")
	i := slices.IndexFunc(ids, func(id rules.ID) bool { return plain(string(id)) == plain(string(m.Ancestry)) })
	if i >= 0 {
		usual = ids[i]
	} else if m.Ancestry != "" {
		usual, ids = m.Ancestry, append(ids, m.Ancestry)
	}
	id := oneOf(f, "ancestry", "Ancestry", usual, ids, "The character's people")
	f.own()
	if id != usual {
		m.Ancestry = id
	}
	senses, known := table[id]
	if known {
		return id, senses
	}
	return id, table["human"]
}

// skill asks for the subject's score in a skill, with what downtime has added.
func (f *form) skill(id rules.ID, name, label string) int {
	return f.skillOf(f.index, id, name, label)
}

func (f *form) skillOf(member int, id rules.ID, name, label string) int {
	s, score := &f.state.Members[member], f.care(&f.state, nil).Member(member).Skill(id)
	given := f.whole(name, label, score, -30, 30, "The score in the skill, which is added to the d20")
	f.own()
	s.Learnt = append(s.Learnt, party.Lesson{Skill: id, Points: given - score})
	return given
}

func (f *form) wind() weather.Wind {
	return oneOf(f, "wind", "Wind", f.scene.State.Weather.Filled().Wind, weather.Winds.Values(), "The wind's strength")
}
