package sim

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The march counts how hard the party and its animals work, and what that costs them.
type march struct {
	*run
	today   *MarchToday
	walkers []walker // room to work in
}

// MarchToday is the work done since dawn.
type MarchToday struct {
	Worked      bool         `toml:"worked,omitempty"`          // the party went by land or air
	WorkedUntil event.Clock  `toml:"worked_until,omitempty"`    // the end of the latest such stretch
	Effort      event.Clock  `toml:"effort,omitempty"`          // the time that its march takes at normal pace
	Overtime    event.Clock  `toml:"overtime,omitempty"`        // marched past the pace's own hours
	Endured     int          `toml:"endured,omitempty,format2"` // the hours of that which have had their check
	Forced      bool         `toml:"forced,omitempty"`
	ForcedAt    rules.PaceID `toml:"forced_at,omitempty,format2"` // the latest pace that was
	Pressed     []Pressed    `toml:"pressed,omitempty"`
	Toiled      bool         `toml:"toiled,omitempty,format2"`    // at a search or a hunt, under an allowance
	Pace        rules.PaceID `toml:"kept_pace,omitempty,format2"` // the latest, likewise
	Spurted     event.Clock  `toml:"spurted,omitempty,format2"`   // at a pace that lasts only some hours
}

// Pressed is a mount that went at a hard pace today.
type Pressed struct {
	Name  string       `toml:"name"`
	Pace  rules.PaceID `toml:"pace"`
	Saved bool         `toml:"saved,omitempty"` // the GM called for its save before dusk
}

// Fatigue is what forced marches have left behind.
type Fatigue struct {
	Run     int         `toml:"run,omitempty"`     // forced days in a row
	Penalty int         `toml:"penalty,omitempty"` // to attacks
	Barred  bool        `toml:"barred,omitempty"`  // from forcing, until Penalty is 0
	Rested  event.Clock `toml:"rested,omitempty"`  // toward the next point of Penalty
	Idle    event.Clock `toml:"idle,omitempty"`    // since the animals last worked
}

// work notes that the party and its animals are about to go under their own power.
func (m *march) work(time event.Clock) {
	m.today.Worked = true
	m.today.WorkedUntil = m.now() + time
	m.state.Fatigue.Idle = 0
}

// walk notes a stretch on land that is about to be made, for the checks that follow.
func (m *march) walk(time event.Clock) {
	m.work(time)
	system, id := m.world.System, m.leg().Pace
	if m.allotted() {
		m.today.Pace = m.course.pace().id
		if m.course.pace().brief {
			m.today.Spurted += time
		}
	}
	if system.LongDays || m.allotted() {
		past := m.now() + time - m.paceEnds()
		m.today.Overtime += min(time, max(past, 0))
		return
	}
	p := m.course.pace()
	if p.speed == p.normal {
		m.today.Effort += time
		return
	}
	m.today.Effort += scale(time, p.speed.Parts(), p.normal.Parts())
	strain := system.StrainOf(id)
	switch {
	case strain.On(rules.Members):
		m.today.Forced = true
		m.today.ForcedAt = id
	case strain.On(rules.Mounts):
		m.pressMounts(id)
	}
}

// pressMounts notes the hardest pace that each mount has gone at.
func (m *march) pressMounts(id rules.PaceID) {
	system := m.world.System
	for i := range m.state.Party.Mounts {
		mount := &m.state.Party.Mounts[i]
		pressed := m.pressed(mount.Name)
		switch {
		case !mount.Present() || mount.Spent:
		case pressed == nil:
			m.today.Pressed = append(m.today.Pressed, Pressed{Name: mount.Name, Pace: id})
		case pressed.Pace != id && deadly(system.StrainOf(id)) && !deadly(system.StrainOf(pressed.Pace)):
			pressed.Pace = id
		}
	}
}

// pressed returns how a mount has been pressed today, or nil.
func (m *march) pressed(name string) *Pressed {
	for i := range m.today.Pressed {
		if m.today.Pressed[i].Name == name {
			return &m.today.Pressed[i]
		}
	}
	return nil
}

// hardDay reports whether the party has gone farther than a day at normal pace takes it.
func (m *march) hardDay() bool { return m.today.Effort > m.world.DayLength()+slack }

// atDusk makes the checks that a hard day calls for.
func (m *march) atDusk() {
	s := m.state
	hard := s.Outcome != Perished && m.hardDay()
	if hard && m.today.Forced {
		m.checkForced()
	} else {
		s.Fatigue.Run = 0
	}
	for i := range s.Party.Mounts {
		mount := &s.Party.Mounts[i]
		pressed := m.pressed(mount.Name)
		switch {
		case pressed != nil && pressed.Saved:
		case pressed != nil && hard && !mount.Dead:
			m.saveMount(mount, pressed.Pace)
		default:
			mount.Pushed, mount.Driven = 0, 0
		}
	}
	if m.unchecked() > slack {
		m.checkEndurance() // for the part of an hour
	}
	if !m.today.Worked {
		// Animals rest aboard, and on a day that the weather takes.
		m.restMounts(max(m.world.DayLength()-m.stride.today.Rest, 0))
	}
}

// paceEnds returns when the party has kept up its pace for as long as it easily can.
func (m *march) paceEnds() event.Clock {
	return max(m.marchEnds(event.Hours(m.world.System.Pace(m.leg().Pace).Hours)), m.marchStarts())
}

// spurtLeft returns how much longer today they can keep a pace that lasts only some hours.
func (m *march) spurtLeft(p *rules.Pace) event.Clock { return event.Hours(p.Lasts) - m.today.Spurted }

// unchecked returns the overtime since the latest endurance check.
func (m *march) unchecked() event.Clock {
	return m.today.Overtime - event.Clock(m.today.Endured)*event.Hour
}

// nextCheck returns when an hour of overtime ends, if the party marches on.
func (m *march) nextCheck() event.Clock {
	hourly := m.world.System.LongDays && !m.allotted() || len(m.trials.tests.At[rules.OvertimeHour]) > 0 && m.allotted()
	if !hourly || TraitsOf(m.state.By).Medium != Land {
		return never
	}
	return max(m.now(), m.paceEnds()) + event.Hour - m.unchecked()
}

// checkHours makes the check for an hour of overtime that has just ended.
func (m *march) checkHours() {
	if m.unchecked()+slack >= event.Hour {
		m.checkEndurance()
	}
}

// days returns how long so many days of rest take.
func (m *march) days(n unit.Number) event.Clock {
	return scale(m.world.DayLength(), n.Parts(), oneParts)
}

// recover gives the party and its animals a span of rest.
func (m *march) recover(span event.Clock) {
	f := &m.state.Fatigue
	each := m.days(m.rules.March.RecoveryDays)
	f.Rested += span
	for f.Penalty > 0 && f.Rested+slack >= each {
		f.Rested = max(f.Rested-each, 0)
		f.Penalty--
		if f.Penalty == 0 {
			f.Barred = false
			m.emit(event.Event{Kind: event.Recovered})
		}
	}
	if f.Penalty == 0 {
		f.Rested = 0
	}
	m.restMounts(span)
}

func (m *march) restMounts(span event.Clock) {
	f, mounts := &m.state.Fatigue, m.state.Party.Mounts
	if !slices.ContainsFunc(mounts, func(mount party.MountState) bool { return mount.Spent }) {
		return
	}
	f.Idle += span
	if f.Idle+slack < m.days(m.rules.March.MountRestDays) {
		return
	}
	f.Idle = 0
	for i := range mounts {
		if mounts[i].Spent {
			mounts[i].Spent = false
			m.emit(event.Event{Kind: event.Recovered, Who: mounts[i].Name})
		}
	}
}
