package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

var forLost = purpose("lost", dice.D00) // whether they get lost; it reads 0 to 99

// The bearings decide whether the party knows where it is.
type bearings struct {
	*run
	today *BearingsToday
}

// BearingsToday is what has been done today about getting lost.
type BearingsToday struct {
	Checked bool `toml:"checked,omitempty"`
}

// Lost is what is known of a party that is hopelessly lost.
type Lost struct {
	Bearing hexmap.Bearing `toml:"bearing,omitempty"`
	From    hexmap.Coord   `toml:"from"` // where the line of drift starts
	// Believed is where they think that they are, with its own Via and Origin.
	Believed Position     `toml:"believed"`
	Via      int          `toml:"via,omitempty"`
	Origin   hexmap.Coord `toml:"origin"`
	Knows    bool         `toml:"knows,omitempty"` // they have learnt that they are lost
}

// checkStep makes the checks that a step calls for, and reports whether the
// party got lost.
func (b *bearings) checkStep(st *step) bool {
	s, mode := b.state, b.course.mode()
	if s.Lost != nil || !b.rules.Lost || b.engine.fair || b.leg().ByTrail {
		return false
	}
	if ownBearings(b.world.System) {
		return !b.today.Checked && mode.strays(b.run, st.to) && b.tryOwn(st)
	}
	if s.Progress.Delta && mode.strays(b.run, st.from) {
		s.Progress.Delta = false
		if b.getsLost(st.from, false) {
			return true
		}
	}
	followed := st.road() >= hexmap.Trail || st.flow() != hexmap.NoFlow
	if b.today.Checked || followed || !mode.strays(b.run, st.to) {
		return false
	}
	b.today.Checked = true
	return b.getsLost(st.to, st.road() == hexmap.PoorTrail)
}

// getsLost makes one check on the ground of a hex, and reports whether it failed.
func (b *bearings) getsLost(ground hexmap.Hex, poorTrail bool) bool {
	roll, sum := b.check(ground, poorTrail)
	return b.follow(!roll.Passed(), sum, roll)
}

// tryOwn makes the game's own checks for a step, and reports whether the party got lost.
func (b *bearings) tryOwn(st *step) bool {
	if len(b.trials.tests.Bearing) == 0 {
		return false
	}
	r := b.trials.reckon(b.sceneOn(st, st.to))
	b.today.Checked = r.made
	return r.made && b.follow(r.lost, r.sum, r.rolls...)
}

// follow does what a check has brought, and reports whether that is to get lost.
func (b *bearings) follow(lost bool, sum *event.Sum, rolls ...dice.Roll) bool {
	if !lost {
		b.emit(event.Event{Kind: event.KeptCourse, Sum: sum, Secret: true}, rolls...)
		return false
	}
	b.emit(event.Event{Kind: event.GotLost, Sum: sum, Secret: true}, rolls...)
	b.lose(hexmap.NoBearing)
	return true
}

func (b *bearings) check(ground hexmap.Hex, poorTrail bool) (dice.Roll, *event.Sum) {
	sum := b.sum()
	going := wayfinding{from: b.here(), ground: ground, sky: b.state.Weather, poorTrail: poorTrail, dark: b.inTheDark()}
	return b.over(forLost, "", dice.D00, b.engine.lostChance(going, sum)), sum
}

// lose sets the party adrift, on a rolled bearing unless one is given.
func (b *bearings) lose(bearing hexmap.Bearing) {
	s := b.state
	if s.Lost == nil {
		s.TimesLost++
		s.Lost = &Lost{Believed: s.Position.Settled(), Via: s.Progress.Via, Origin: s.Progress.Origin}
	}
	b.today.Checked = true
	b.setDrift(bearing)
}

// checkIfStillLost makes a lost party's first check of the day, and gives it the
// day's bearing.
func (b *bearings) checkIfStillLost() {
	if b.state.Lost == nil || b.today.Checked {
		return
	}
	b.today.Checked = true
	if !b.course.mode().strays(b.run, b.here()) || b.engine.fair {
		b.find(event.BySight, nil)
		return
	}
	switch {
	case b.rules.LostRecovery != rules.Daily:
	case ownBearings(b.world.System):
		r := b.trials.reckon(b.sceneHere())
		if b.recover(r.lost, r.sum, r.rolls...) {
			return
		}
	default:
		roll, sum := b.check(b.here(), false)
		if b.recover(!roll.Passed(), sum, roll) {
			return
		}
	}
	b.setDrift(hexmap.NoBearing)
}

// recover does what a lost party's check has brought, and reports whether it is found.
func (b *bearings) recover(lost bool, sum *event.Sum, rolls ...dice.Roll) bool {
	if lost {
		b.emit(event.Event{Kind: event.StillLost, Sum: sum, Secret: true}, rolls...)
	} else {
		b.find(event.ByReckoning, sum, rolls...)
	}
	return !lost
}

// planAfresh starts a lost party's belief on a new leg.
func (b *bearings) planAfresh() {
	lost := b.state.Lost
	if lost == nil {
		return
	}
	lost.Believed = lost.Believed.Settled()
	lost.Via = b.state.Progress.Via
	lost.Origin = lost.Believed.To
}

// findByFeature ends the loss at a hex that can be recognised, and reports whether it did.
func (b *bearings) findByFeature(st *step) bool {
	m, goal := b.world.Map, b.leg().To
	place := m.Place(st.to)
	var how event.ID
	switch {
	case goal != nil && m.Hex(*goal) == st.to:
		how = event.ByStumbling
	case place.Site != hexmap.NoSite && !b.hidden(st.to):
		how = event.ByPlace
	case st.b.BestRoad() == hexmap.Highway:
		how = event.ByRoad
	case st.b.BestRoad() == hexmap.Trail:
		how = event.ByTrail
	case st.b.HasRiver():
		how = event.ByRiver
	case b.world.Water(st.a) && m.Coastal(st.to):
		how = event.ByCoast
	default:
		return false
	}
	b.find(how, nil)
	return true
}

func (b *bearings) find(how event.ID, sum *event.Sum, rolls ...dice.Roll) {
	s := b.state
	e := event.Event{Kind: event.Found, Cause: how, Sum: sum}
	if how == event.ByStumbling && !s.Lost.Knows && s.Lost.Believed.At() == s.Position.At() {
		e.Cause = event.Unawares
		e.Secret = true
	}
	s.Lost = nil
	s.Position = s.Position.Settled()
	s.Progress.Origin = s.Position.To
	b.course.keptWay = nil
	b.emit(e, rolls...)
	if s.goingOn() && s.Progress.Begun && b.leg().To != nil {
		b.course.turnIfQuicker()
	}
}

// declareLost is the GM's word that the party is lost.
func (b *bearings) declareLost(bearing hexmap.Bearing) {
	if b.state.Lost == nil {
		b.emit(event.Event{Kind: event.GotLost, Secret: true})
	}
	b.lose(bearing)
}

// declareFound is the GM's word that the party knows where it is.
func (b *bearings) declareFound() {
	b.today.Checked = true
	if b.state.Lost != nil {
		b.state.Today.Ended = false
		b.find(event.ByReckoning, nil)
	}
}

// wayfinding is a party in one hex that is entering the ground of another.
type wayfinding struct {
	from, ground    hexmap.Hex
	sky             weather.Weather
	poorTrail, dark bool
}

// lostChance returns the chance in 100 of getting lost.
func (e *Engine) lostChance(going wayfinding, sum *event.Sum) int {
	w := e.world
	cell, table := w.Map.Cell(going.ground), &w.Rules.LostChance
	terrain := w.Terrain(cell.Terrain)
	rain, fog := w.Murk(going.sky)
	landmark := !rain && !fog && w.SeesLandmark(going.from)
	chance := sum.Set(unit.Whole(terrain.Lost), terrain.Title)
	add := func(applies bool, points int, label string) {
		if applies {
			chance = sum.Add(chance, unit.Whole(points), label)
		}
	}
	add(e.party.Navigator, table.Navigator, "navigator")
	add(landmark, table.Landmark, "landmark")
	add(rain, table.Rain, "rain")
	add(fog, table.Fog, "fog or mist")
	add(going.sky.Has(weather.Overcast), table.Overcast, "overcast")
	add(going.poorTrail, table.PoorTrail, "poor trail")
	add(cell.Featureless() && !landmark, table.NoLandmarks, "no landmarks")
	add(going.dark, table.Darkness, "darkness")
	add(true, e.party.LostModifier, "guides and maps")
	sum.In("in 100")
	return sum.Within(chance, unit.Number{}, unit.Whole(100)).Floor()
}
