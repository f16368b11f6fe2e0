package idle

import (
	"cmp"
	"slices"
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// A file is a record, with what the rows ask of it worked out once.
type file struct {
	*game.Record
	bands   []band
	system  *rules.System
	lastDay int
	pins    map[int]*weather.Pin // the one that wins on each day

	// What is planned or ordered, or has been in the played days.
	modes   map[sim.Mode]bool
	strains map[rules.Strained]bool
	paces   map[rules.PaceID]bool
	climbs  bool
	losable bool
	mingle  bool // members and gear may pass between bands

	terrains func() map[hexmap.Terrain]bool
	hasCliff func() bool
}

func newFile(r *game.Record) *file {
	f := &file{
		Record:  r,
		bands:   bandsOf(r),
		system:  r.Rules.System(),
		lastDay: max(r.LastDay(), len(r.Played)),
		pins:    map[int]*weather.Pin{},
		modes:   map[sim.Mode]bool{},
		strains: map[rules.Strained]bool{},
		paces:   map[rules.PaceID]bool{},
		losable: r.Rules.Lost,
	}
	f.terrains = sync.OnceValue(func() map[hexmap.Terrain]bool { return terrainsOn(r.Map) })
	f.hasCliff = sync.OnceValue(func() bool { return hasCliff(r.Map) })
	for i, pin := range r.Weather.Pins {
		for day := max(pin.Day, 1); day <= min(max(pin.Day, pin.Until), sim.MaxDays); day++ {
			f.pins[day] = &r.Weather.Pins[i]
		}
	}
	for _, b := range f.bands {
		for _, l := range b.legs {
			f.noteLeg(l)
		}
	}
	f.noteOrders(r.Orders)
	for _, whole := range r.Played {
		for day := range whole.Bands() {
			f.noteOrders(day.Orders)
			f.losable = f.losable || day.Latest.Lost != nil
			if day.Latest.By != "" {
				f.modes[day.Latest.By] = true
			}
		}
	}
	return f
}

func (f *file) noteLeg(l sim.Leg) {
	f.modes[l.Mode()] = true
	f.notePace(l.Pace)
	f.climbs = f.climbs || l.Climb
	f.mingle = f.mingle || l.Join != ""
}

func (f *file) notePace(id rules.PaceID) {
	f.paces[id] = true
	strain := f.system.StrainOf(id)
	if strain != nil {
		f.strains[strain.Who] = true
	}
}

func (f *file) noteOrders(orders []sim.Order) {
	for _, o := range orders {
		if o.Do == sim.Hire && o.To != nil {
			f.noteLeg(sim.Leg{By: sim.ModeOf(rules.VesselID(o.Item), f.Rules), To: o.To})
		}
		for _, l := range o.Legs {
			f.noteLeg(l)
		}
		f.notePace(o.Pace)
		f.losable = f.losable || o.Do == sim.DeclareLost
		f.mingle = f.mingle || o.Do == sim.Send
	}
}

// planned reports whether the file says how the party goes. Until it does, any way may count.
func (f *file) planned() bool { return len(f.Legs) > 0 }

func (f *file) neverBy(m sim.Mode) bool { return f.planned() && !f.modes[m] }

func (f *file) noShip() bool { return f.neverBy(sim.Ship) }

func (f *file) noBoat() bool { return f.neverBy(sim.Boat) }

func (f *file) neverLost() bool { return !f.losable }

func (f *file) neverStrains(who rules.Strained) bool { return f.planned() && !f.strains[who] }

func (f *file) graded() bool { return f.Rules.Healing == rules.GradedHealing }

func (f *file) traditional() bool { return f.Rules.Tier == rules.Traditional }

func (f *file) fair() bool { return f.Weather.Default == weather.AlwaysFair }

func (f *file) noChecks() bool { return !f.Encounters.Starter && len(f.Encounters.Tables) == 0 }

func (f *file) noEncounters() bool { return f.noChecks() && !f.OrdersMeeting() }

// stands reports whether checks use a table by itself.
func (f *file) stands(t *rules.EncounterTable) bool { return f.Encounters.Shelf(f.Rules).Stands(t) }

// starterUnused reports whether the starter tables are off, and nothing can call one.
func (f *file) starterUnused() bool {
	calls := func(e rules.EncounterEntry) bool { return e.Table != "" }
	caller := func(t rules.EncounterTable) bool { return slices.ContainsFunc(t.Entries, calls) }
	return !f.Encounters.Starter && !f.OrdersMeeting() && !slices.ContainsFunc(f.Encounters.Tables, caller)
}

func (f *file) noFlyers() bool { return f.noBand(flies) }

func (f *file) exposed(p *party.Party) bool { return p.Exposed(f.Rules) }

func (f *file) cannotClimb(l leg) bool {
	climb := &f.Rules.Climb
	return climb.Surface[climb.CliffSurface].Tools && f.lacks(l, climbs)
}

// exposedByRopes reports whether climbing gear is all that makes a band more
// than names and speeds, and so check for heat and cold.
func (f *file) exposedByRopes(p *party.Party) bool {
	bare := *p
	bare.ClimbingGear = false
	return f.exposed(p) != f.exposed(&bare)
}

// covered reports whether later pins take all of a pin's days.
func (f *file) covered(p *weather.Pin) bool {
	for day := max(p.Day, 1); day <= min(max(p.Day, p.Until), sim.MaxDays); day++ {
		if f.pins[day] == p {
			return false
		}
	}
	return true
}

// groundless reports whether a table is only for terrains that the map lacks.
func (f *file) groundless(t *rules.EncounterTable) bool {
	return len(t.Terrain) > 0 && !slices.ContainsFunc(t.Terrain, func(id string) bool {
		terrain, _ := f.Map.Legend().Parse(id)
		return f.terrains()[terrain]
	})
}

// repeated reports whether an earlier table is for the very same places and times.
func (f *file) repeated(t *rules.EncounterTable) bool {
	for i := range f.Encounters.Tables {
		first := &f.Encounters.Tables[i]
		if first.When == t.When && slices.Equal(first.Terrain, t.Terrain) && names.Same(first.Region, t.Region) && f.stands(first) {
			return first != t && f.stands(t)
		}
	}
	return false
}

// ownTableEverywhere reports whether the file's tables leave no gap for the starter ones.
func (f *file) ownTableEverywhere() bool {
	return slices.ContainsFunc(f.Encounters.Tables, func(t rules.EncounterTable) bool {
		return t.When == rules.AnyWatch && len(t.Terrain) == 0 && t.Region == "" && f.stands(&t)
	})
}

// terrainsOn returns a map's terrains, and those that its own are like.
func terrainsOn(m *hexmap.Map) map[hexmap.Terrain]bool {
	found := map[hexmap.Terrain]bool{}
	for _, c := range m.Cells() {
		if !found[c.Terrain] {
			found[c.Terrain] = true
			found[m.Legend().Base(c.Terrain)] = true
			found[cmp.Or(m.Legend().Relief(c.Terrain), c.Terrain)] = true
		}
	}
	return found
}

func hasCliff(m *hexmap.Map) bool {
	for e := range m.Edges() {
		if m.Barrier(e).Kind == hexmap.Cliff {
			return true
		}
	}
	return false
}
