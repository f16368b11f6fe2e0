package weather

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
)

const (
	defaultMoonDays = 28
	defaultFullMoon = 15
	leastMoonDays   = 2
	mostMoonDays    = 1000
	mostMoons       = 100
)

// A Moon is one of the sky's moons. Only the moon of a calendar that lists none
// has no name.
type Moon struct {
	Name string      `toml:"name"` // the moon's name
	Days unit.Number `toml:"days"` // from one full moon to the next; it is full on the nearest night
	Full int         `toml:"full"` // a day of the journey on which it is full
}

// moons returns the calendar's moons, however it gives them.
func (c Calendar) moons() []Moon {
	if c.Moonless || len(c.Moons) > 0 {
		return c.Moons
	}
	return []Moon{{Days: unit.Whole(cmp.Or(c.MoonDays, defaultMoonDays)), Full: cmp.Or(c.FullMoon, defaultFullMoon)}}
}

func (c Calendar) checkMoons() error {
	lone := c.MoonDays != 0 || c.FullMoon != 0
	switch {
	case c.Moonless && (lone || len(c.Moons) > 0):
		return fault.New("moonless", "the calendar has a moon and is moonless too: leave one of them out")
	case lone && len(c.Moons) > 0:
		return fault.New("moon", "moon_days and full_moon are for a calendar with no [[calendar.moon]]: give each moon its own days and full")
	case len(c.Moons) > mostMoons:
		return fault.New("moon", "there are too many moons: the limit is %d", mostMoons)
	}
	return cmp.Or(
		fault.Range("moon_days", cmp.Or(c.MoonDays, defaultMoonDays), leastMoonDays, mostMoonDays),
		fault.Range("full_moon", c.FullMoon, -MaxDays, MaxDays),
		fault.Each("moon", c.Moons, Moon.check),
	)
}

func (m Moon) check() error {
	switch {
	case strings.TrimSpace(m.Name) == "":
		return fault.New("name", "a moon needs a name")
	case m.Days.Less(unit.Whole(leastMoonDays)) || unit.Whole(mostMoonDays).Less(m.Days):
		return fault.New("days", "%s cannot go round in %v days: use %d to %d", m.Name, m.Days, leastMoonDays, mostMoonDays)
	}
	return fault.Range("full", m.Full, -MaxDays, MaxDays)
}

// A Phase is how a moon looks.
type Phase uint8

// The phases. Each full and new moon lasts one night.
const (
	NewMoon Phase = iota
	Waxing
	FullMoon
	Waning
)

var phases = names.NewEnum[Phase]("phase", "new", "waxing", "full", "waning")

func (p Phase) String() string { return phases.ID(p) }

// A Face is a moon on one night.
type Face struct {
	Name  string
	Phase Phase
	Round float64 // how far it has gone since it was full, from 0 to 1; for pictures
}

// on returns the moon on the night after a day. With a period such as 29.5, it is
// full on the nearest night.
func (m Moon) on(day int) Face {
	period := m.Days.Parts()
	since := unit.Whole(day-m.Full).Parts() + unit.Scale/2
	age := (since%period + period) % period / unit.Scale
	half := period / 2 / unit.Scale
	face := Face{Name: m.Name, Phase: Waxing, Round: float64(age) / m.Days.Float()}
	switch {
	case age == 0:
		face.Phase = FullMoon
	case age < half:
		face.Phase = Waning
	case age == half:
		face.Phase = NewMoon
	}
	return face
}

// String returns words such as "Ember full", or "full moon" if it has no name.
func (f Face) String() string {
	if f.Name == "" {
		return f.Phase.String() + " moon"
	}
	return f.Name + " " + f.Phase.String()
}

// Faces are all the moons on one night.
type Faces []Face

// String returns a list such as "Ember full, Pearl waning", or "" if there is no moon.
func (all Faces) String() string {
	words := make([]string, len(all))
	for i, f := range all {
		words[i] = f.String()
	}
	return strings.Join(words, ", ")
}

// Moons returns the moons on the night after a day.
func (a *Almanac) Moons(day int) Faces {
	all := make(Faces, len(a.moons))
	for i, m := range a.moons {
		all[i] = m.on(day)
	}
	return all
}

// FullMoons returns those of the moons that have names and are full after a day.
func (a *Almanac) FullMoons(day int) Faces {
	return slices.DeleteFunc(a.Moons(day), func(f Face) bool { return f.Name == "" || f.Phase != FullMoon })
}

// Moonlit reports whether any moon is full, and so lights the night after a day.
func (a *Almanac) Moonlit(day int) bool {
	return slices.ContainsFunc(a.moons, func(m Moon) bool { return m.on(day).Phase == FullMoon })
}

// WakesCurses reports whether the first moon is full after a day. Curses answer to
// that one alone, so that more moons do not make them worse.
func (a *Almanac) WakesCurses(day int) bool {
	return len(a.moons) > 0 && a.moons[0].on(day).Phase == FullMoon
}
