// Package care is what the road does to a party: supplies, wounds, afflictions,
// swimming, climbing and downtime. The day loop and the calculators both run it.
package care

import (
	"iter"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A Host rolls the dice for the party's rules, and hears what came of them.
type Host interface {
	Roll(p dice.Purpose, who string, e dice.Expr) dice.Roll
	Emit(e event.Event)
}

// A Load knows what the party can carry.
type Load interface {
	// Bearable returns how much it takes on of what it wants, which is at least what it needs of that.
	Bearable(wanted, needed party.Stock) party.Stock
}

// A Care applies the party's rules to a State, which must be aligned with the Party.
type Care struct {
	Rules *rules.Rules
	Party *party.Party
	State *party.State
	Host  Host
	Now   event.Clock // since the first dawn
	Quiet bool        // nobody reads the events
	Fair  bool        // each check goes the party's way, and each amount is middling
	Took  Took        // by what has been done, for the caller to charge
	// BoatKg, unless it is 0, is the most that the party may load itself with.
	BoatKg int
	Load   Load // nil if nothing is weighed

	rolls  []dice.Roll // for the next event
	secret bool        // what is happening is not for the players
}

// Took is the time that some deeds take. Swimmers go side by side, while
// patients are tended in turn.
type Took struct {
	Swimming event.Clock
	Tending  event.Clock
}

// A Body is one member or mount under a Care.
type Body struct {
	*party.Health
	Sheet *party.Member
	c     *Care
	state *party.MemberState // nil for a mount
	mount *party.MountState  // nil for a member
	away  bool               // a mount that was left behind
}

// Member returns the ith member.
func (c *Care) Member(i int) Body {
	s := &c.State.Members[i]
	return Body{Health: &s.Health, Sheet: s.Sheet, c: c, state: s}
}

// Mount returns the ith mount.
func (c *Care) Mount(i int) Body {
	s := &c.State.Mounts[i]
	return Body{Health: &s.Health, Sheet: s.Sheet.AsMember(), c: c, mount: s, away: s.LeftAt != nil}
}

// named returns the member or mount with a name.
func (c *Care) named(name string) (Body, bool) {
	if name == "" {
		return Body{}, false
	}
	current, err := c.Party.CurrentName(name)
	for b := range c.all() {
		if err == nil && b.Name == current {
			return b, true
		}
	}
	return Body{}, false
}

// member returns the member with a name.
func (c *Care) member(name string) (Body, bool) {
	b, found := c.named(name)
	return b, found && b.state != nil
}

// all yields the members and then the mounts, dead or alive.
func (c *Care) all() iter.Seq[Body] {
	return func(yield func(Body) bool) {
		for i := range len(c.State.Members) + len(c.State.Mounts) {
			if !yield(c.nth(i)) {
				return
			}
		}
	}
}

func (c *Care) nth(i int) Body {
	n := len(c.State.Members)
	if i >= n {
		return c.Mount(i - n)
	}
	return c.Member(i)
}

// troubled yields those who are not well, and so spares the rest any work.
func (c *Care) troubled() iter.Seq[Body] {
	return func(yield func(Body) bool) {
		for i := range len(c.State.Members) + len(c.State.Mounts) {
			if !well(c.State, i) && !yield(c.nth(i)) {
				return
			}
		}
	}
}

// living yields the members who are alive.
func (c *Care) living() iter.Seq[Body] {
	return func(yield func(Body) bool) {
		for i := range c.State.Members {
			if !c.State.Members[i].Dead && !yield(c.Member(i)) {
				return
			}
		}
	}
}

// best returns the member on their feet who scores highest, the first of equals.
func (c *Care) best(score func(Body) int) (best Body, found bool) {
	most := 0
	for b := range c.living() {
		n := score(b)
		if !b.Ability().Carried && (!found || n > most) {
			best, most, found = b, n, true
		}
	}
	return best, found
}

// Well reports whether nobody needs any care but food and water.
func Well(s *party.State) bool {
	for i := range len(s.Members) + len(s.Mounts) {
		if !well(s, i) {
			return false
		}
	}
	return true
}

// health returns that of the ith member or, past the members, mount.
func health(s *party.State, i int) *party.Health {
	n := len(s.Members)
	if i >= n {
		return &s.Mounts[i-n].Health
	}
	return &s.Members[i].Health
}

func well(s *party.State, i int) bool {
	h, full := health(s, i), 0
	n := len(s.Members)
	if i < n {
		full = s.Members[i].Sheet.MaxHP
	} else {
		full = s.Mounts[i-n].Sheet.MaxHP
	}
	return h.Dead && len(h.Afflictions) == 0 || h.HP == unit.Whole(full) && h.Unharmed()
}

// Ability returns what b can do now.
func (b Body) Ability() party.Ability {
	if b.state == nil {
		return b.mount.Ability(b.c.Rules)
	}
	return b.state.Ability(b.c.Rules)
}

// Skill returns b's score in a skill, with what downtime has taught.
func (b Body) Skill(id rules.ID) int {
	score := b.Sheet.Skills[id]
	for i := 0; b.state != nil && i < len(b.state.Learnt); i++ {
		l := b.state.Learnt[i]
		if l.Skill == id {
			score += l.Points
		}
	}
	return score
}

// isOf reports whether b is of an ancestry, with its apostrophe typed or not.
func (b Body) isOf(ancestry rules.ID) bool {
	bare := func(id rules.ID) string { return strings.ReplaceAll(names.Fold(string(id)), "'", "") }
	return bare(b.Sheet.Ancestry) == bare(ancestry)
}

func (b Body) row() *rules.ConScore { return b.c.Rules.Constitution.Row(b.Ability().Con) }

// lost returns how many hit points b is down.
func (b Body) lost() unit.Number { return unit.Whole(b.Ability().MaxHP).Sub(b.HP) }

// standing returns b's hit points, for an event.
func (b Body) standing() *event.Detail {
	if b.c.Quiet {
		return nil
	}
	return &event.Detail{HP: b.HP, Score: b.Ability().MaxHP}
}

// emit reports an event, with the rolls made since the last.
func (c *Care) emit(e event.Event) {
	if !c.Quiet {
		e.Rolls, e.Secret, c.rolls = c.rolls, e.Secret || c.secret, nil
		c.Host.Emit(e)
	}
}

func (b Body) emit(e event.Event) {
	e.Who = b.Name
	b.c.emit(e)
}

// flush reports any rolls that no event has yet taken.
func (b Body) flush(what event.ID) {
	if len(b.c.rolls) > 0 {
		b.emit(event.Event{Kind: event.Checked, What: what})
	}
}

// sum returns somewhere to record arithmetic, or nil if nobody will read it.
func (c *Care) sum() *event.Sum {
	if c.Quiet {
		return nil
	}
	return &event.Sum{}
}

// detail returns d for an event, or nil if nobody will read it.
func (c *Care) detail(d event.Detail) *event.Detail {
	if c.Quiet {
		return nil
	}
	return new(d)
}

func (c *Care) stock(s party.Stock) *event.Detail {
	d := c.detail(event.Detail{Stock: event.Stock(s)})
	if d != nil && c.Rules.Supplies.OwnMeasures() && s.FoodLb.Max(s.WaterPints).Positive() {
		d.Goods = party.Stock{FoodLb: s.FoodLb, WaterPints: s.WaterPints}.In(c.Rules)
	}
	return d
}

func (c *Care) lasting(span event.Clock) *event.Detail { return c.detail(event.Detail{Span: span}) }

// about returns an event about an affliction, with the title that the rules give
// one who has it.
func (c *Care) about(k event.Kind, a *party.Affliction) event.Event {
	return event.Event{Kind: k, What: a.Ref(), Name: a.Effect(c.Rules).Title}
}
