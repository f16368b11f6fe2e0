package sim

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A tryout is how a member, a mount or the party's average did on a check for hard going.
type tryout struct {
	who    string // empty for the party
	rolls  []dice.Roll
	passed bool
}

func deadly(s *rules.Strain) bool { return s != nil && s.Failed.Dies }

// forcedStrain returns the members' check for today's hard pace, or nil. A day saved
// with no word of its pace, or whose pace has been edited away, takes the first there is.
func (m *march) forcedStrain() *rules.Strain {
	system := m.world.System
	if system.StrainOf(m.today.ForcedAt).On(rules.Members) {
		return system.StrainOf(m.today.ForcedAt)
	}
	for _, id := range m.rules.Paces() {
		if system.StrainOf(id).On(rules.Members) {
			return system.StrainOf(id)
		}
	}
	return nil
}

// checkForced is the members' check after a hard day.
func (m *march) checkForced() {
	s := m.forcedStrain()
	if s == nil {
		return
	}
	f := &m.state.Fatigue
	f.Run++
	tryouts := m.tryMembers(s, f.Run*m.rules.March.DailyPenalty)
	if s.Failed.Stops {
		m.tire(tryouts)
	}
	for _, t := range tryouts {
		if !s.Failed.Stops {
			m.reportTryout(s, t)
		}
		m.pay(s, t, f.Run)
	}
}

// tire adds a forced day's fatigue, and bars another if anyone failed.
func (m *march) tire(tryouts []tryout) {
	f := &m.state.Fatigue
	f.Penalty++
	f.Rested = 0
	e := event.Event{Kind: event.March, Amount: unit.Whole(f.Penalty)}
	failed := slices.IndexFunc(tryouts, func(t tryout) bool { return !t.passed })
	if failed >= 0 {
		f.Barred = true
		e.Who = tryouts[failed].who
		e.Cause = event.Failed
	}
	var rolls []dice.Roll
	for _, t := range tryouts {
		rolls = append(rolls, t.rolls...)
	}
	m.emit(e, rolls...)
}

// tryMembers rolls for each member, or for the party's average.
func (m *march) tryMembers(s *rules.Strain, penalty int) (tryouts []tryout) {
	total, living := 0, 0
	for i := range m.state.Party.Members {
		member := &m.state.Party.Members[i]
		if member.Dead {
			continue
		}
		bonus, twice := m.upkeep.care().Member(i).Stamina(s)
		total += bonus
		living++
		if m.rules.MarchCheck == rules.EachMember {
			tryouts = append(tryouts, m.tryOut(s, member.Name, bonus-penalty, twice))
		}
	}
	if m.rules.MarchCheck == rules.Average && living > 0 {
		tryouts = append(tryouts, m.tryOut(s, "", total/living-penalty, false))
	}
	return tryouts
}

// tryOut makes one check, which a bonus makes easier whichever way it is rolled.
func (m *march) tryOut(s *rules.Strain, who string, bonus int, twice bool) tryout {
	t := tryout{who: who}
	t.rolls, t.passed = hindered(twice, func() dice.Roll {
		if s.Under {
			return m.under(s.Purpose(), who, s.Dice, s.Target+bonus)
		}
		return m.over(s.Purpose(), who, s.Dice, s.Target-bonus)
	})
	return t
}

// checkEndurance is the check for an hour past the end of a pace's day.
func (m *march) checkEndurance() {
	m.today.Endured++
	if m.allotted() || len(m.trials.tests.At[rules.OvertimeHour]) > 0 {
		m.trials.hold(rules.OvertimeHour)
		return
	}
	s := m.world.System.Strains[m.rules.Hourly.Check]
	if s == nil {
		return
	}
	for i := range m.state.Party.Members {
		if !m.state.Party.Members[i].Dead {
			m.endure(s, i)
		}
	}
}

func (m *march) endure(s *rules.Strain, member int) {
	bonus, twice := m.upkeep.care().Member(member).Stamina(s)
	t := m.tryOut(s, m.state.Party.Members[member].Name, bonus-m.rules.Hourly.EnduranceDC, twice)
	if t.passed || s.Failed.Exhaustion == 1 {
		m.emit(event.Event{Kind: event.Endured, Who: t.who}, t.rolls...)
	} else {
		m.reportTryout(s, t)
	}
	m.pay(s, t, m.today.Endured)
}

// saveMountNow is the GM's call for a pressed mount's save before dusk.
func (m *march) saveMountNow(name string) {
	for i := range m.state.Party.Mounts {
		mount := &m.state.Party.Mounts[i]
		pressed := m.pressed(mount.Name)
		if mount.Sheet.Called(name) && pressed != nil && !pressed.Saved {
			pressed.Saved = true
			m.saveMount(mount, pressed.Pace)
		}
	}
}

func (m *march) saveMount(mount *party.MountState, id rules.PaceID) {
	s := m.world.System.StrainOf(id)
	if !s.On(rules.Mounts) {
		return // an edit has taken the check from the pace
	}
	bonus := m.upkeep.mountGait(mount).Checks - mount.Sheet.Fortitude - m.countHardDay(mount, s)
	t := m.tryOut(s, mount.Name, bonus, false)
	switch {
	case t.passed:
		m.emit(event.Event{Kind: event.MountHeld, Who: t.who}, t.rolls...)
	case s.Failed.Dies:
		mount.Spent = false
		mount.Health = party.Health{Name: t.who, Dead: true}
		m.emit(event.Event{Kind: event.MountDied, Who: t.who, Fatal: true}, t.rolls...)
	case s.Failed.Stops:
		mount.Spent = true
		m.emit(event.Event{Kind: event.MountSpent, Who: t.who}, t.rolls...)
	default:
		m.reportTryout(s, t)
	}
	m.pay(s, t, mount.Pushed)
}

// countHardDay adds a day to those that a mount has had in a row, and returns their penalty.
func (m *march) countHardDay(mount *party.MountState, s *rules.Strain) int {
	table := &m.rules.March
	mount.Pushed++
	if !s.Failed.Dies {
		mount.Driven = 0
		return mount.Pushed * table.DailyPenalty
	}
	mount.Driven++
	return table.DrivenPenalty + (mount.Driven-1)*table.DailyPenalty
}

// reportTryout tells of a check for whose result the journal has no sentence of its own.
func (m *march) reportTryout(s *rules.Strain, t tryout) {
	e := event.Event{Kind: event.Tested, Who: t.who, Name: s.Roll.Title() + " check", Cause: event.Failed}
	if t.passed {
		e.Cause = event.Succeeded
	}
	m.emit(e, t.rolls...)
}

// pay does the rest of what a failure brings, after so many hard days or hours in a row:
// its words, its harm and any further check.
func (m *march) pay(s *rules.Strain, t tryout, count int) {
	if t.passed {
		return
	}
	toll := &s.Failed
	if toll.Text != "" {
		m.emit(event.Event{Kind: event.Ruled, Who: t.who, Text: care.Worded(toll.Text, t.who, count)})
	}
	if toll.Exhaustion > 0 || toll.Damage.Given() {
		m.upkeep.tend(func(c *care.Care) { c.Strain(t.who, s) })
		m.upkeep.takeStock()
	}
	if toll.Check != "" {
		m.trials.settle(care.Fallout{Calls: []rules.ID{toll.Check}}, m.sceneHere())
	}
}
