package field

import (
	"cmp"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// aboard returns the kind of vessel that the party is in, or "".
func (s *Scene) aboard() rules.VesselID {
	c := s.State.InUse()
	if c != nil && s.State.Outcome == sim.Underway {
		return c.Kind
	}
	return ""
}

func vessel(f *form) func(*work) {
	r := f.rules
	kind := oneOf(f, "vessel", "Vessel", cmp.Or(f.scene.aboard(), "caravel"), append(r.Boats(), r.Ships()...), "A boat or a ship")
	sky := weather.Weather{Wind: f.wind()}
	sky.Adverse = f.flag("adverse", "Adverse wind", f.scene.State.Weather.Adverse, "The wind is against them")
	boat, isBoat := r.Boat[kind]
	f.when(isBoat, "a boat")
	current := f.decimal("current", "Current, km/h", 0, 100, "The river's speed")
	return func(w *work) {
		if isBoat {
			w.boat(kind, boat, sky, current)
		} else {
			w.ship(r.Ship[kind], sky)
		}
	}
}

func (w *work) boat(kind rules.VesselID, b rules.Boat, sky weather.Weather, current unit.Number) {
	wind, sail := w.rules.Wind[sky.Wind], unit.One
	if b.Sails(wind, sky.Adverse) {
		sail = w.rules.River.Sail
	}
	w.figure("In a round", fromInt(b.PerRound, kind.Title()).times(sail, "under sail"), "m")
	kmh := w.figure("In still water", from(b.Kmh, kind.Title()).times(sail, "under sail"), "km/h")
	if current.Positive() {
		w.figure("Downstream", from(kmh, "").plus(current, "current"), "km/h")
		w.figure("Upstream", from(kmh, "").plus(current.Times(-1), "current").atLeast(0), "km/h")
	}
	if b.CargoKg > 0 {
		w.figure("Cargo", fromInt(b.CargoKg, ""), "kg")
	}
	if b.LengthM[1].Positive() {
		w.words("Length", "%v to %v m", b.LengthM[0], b.LengthM[1])
	}
	if wind.Foul {
		w.note("On a journey, boats moor in a %v.", sky.Wind)
	}
}

func (w *work) ship(s rules.Ship, sky weather.Weather) {
	wind := w.rules.Wind[sky.Wind]
	inRound := func(label string, kmh, factor unit.Number, why string) {
		if kmh.Positive() {
			w.figure(label, from(kmh, "km/h").times(factor, why).timesInt(w.rules.Sea.RoundMetres, "m"), "m a round")
		}
	}
	factor, why := w.rules.Sea.SailFactor(wind, sky)
	inRound("Under sail", s.Sail, factor, why)
	if s.Oars.Positive() {
		factor, why = wind.Oars, sky.Wind.String()
	}
	inRound("Under oars", s.Oars, factor, why)
	inRound("At emergency speed", s.Emergency, factor, why)
	w.note("Emergency speed lasts %d minutes before it strains the ship and its crew.", w.rules.Sea.BurstMinutes)
	if wind.Foul {
		w.note("A day of %v calls for a hull check.", sky.Wind)
	}
}

func hull(f *form) func(*work) {
	aboard := f.scene.aboard()
	kind := oneOf(f, "ship", "Ship", aboard, f.rules.Ships(), "The kind of ship")
	f.fixed()
	cause := f.text("cause", "Because of the", "collision", "What tries the hull, for the journal")
	anchored := f.flag("anchored", "At anchor", false, "The ship rides at anchor")
	hurricane := f.flag("hurricane", "In a hurricane", false, "The check is for a hurricane")
	return func(w *work) {
		t := fromInt(w.rules.Ship[kind].Seaworthiness, kind.Title())
		if anchored {
			t = t.plusInt(w.rules.Sea.Anchored, "at anchor")
		}
		if hurricane {
			t = t.plusInt(w.rules.Wind[weather.Hurricane].Hull, "hurricane")
		}
		failed := "The ship sinks."
		c := w.scene.State.InUse()
		if w.rules.Sinking == rules.SecondFailure && (kind != aboard || !c.Damaged) {
			failed = "The ship is damaged: another failure will sink it."
		}
		w.who = "" // the roll is the ship's, whoever is chosen
		w.try("The hull holds", w.orLess("hull", dice.D100, t), "The hull holds.", failed)
		_, atSea := w.rules.Ship[aboard]
		if atSea || w.scene.Party == nil {
			w.offer(w.Rolls, sim.Order{Do: sim.CheckHull, Cause: cause, Anchored: anchored, Hurricane: hurricane})
		} else {
			w.Refusal = "the party is not aboard a ship"
		}
	}
}

func missile(f *form) func(*work) {
	wind, needs := f.wind(), f.needed()
	siege := f.flag("siege", "Siege engine", false, "A ballista or catapult, and no ordinary missile")
	return func(w *work) {
		m := &w.rules.Field.Missile
		if wind >= m.AllStopped || wind >= m.LightStopped && !siege {
			w.chance("Hits", never())
			w.say("No such shot can be made in a %v.", wind)
		} else {
			t := fromInt(needs, "usually")
			if wind >= m.Hampered {
				t = t.plusInt(-m.Penalty, "wind")
			}
			w.try("Hits", w.orMore("attack", t), "A hit.", "A miss.")
		}
		switch wind {
		case weather.Gale:
			w.note("A gale can fell small trees and flimsy buildings.")
		case weather.Hurricane:
			w.note("A hurricane wrecks even sound buildings.")
		default:
		}
	}
}
