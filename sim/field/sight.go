package field

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

const (
	infravision = "infravision"
	darkvision  = "darkvision"
)

func (f *form) eyes() string {
	usual := "normal"
	if slices.ContainsFunc(f.rules.Field.Dark.Darkvision, func(id rules.ID) bool { return plain(string(id)) == plain(string(f.member().Ancestry)) }) {
		usual = darkvision
	}
	return oneOf(f, "eyes", "Eyes", usual, []string{"normal", infravision, darkvision}, "How the watcher sees in the dark")
}

func sight(f *form) func(*work) {
	water := &f.rules.Field.Water
	wet := f.choice("where", "Where", "In the open, or under water", "air", "underwater") != "air"
	f.during("where", "air")
	visibility := oneOf(f, "visibility", "Visibility", f.scene.Sky, rules.Visibilities.Values(), "The light and the weather; light-fog is also snow, dense-fog a blizzard")
	size := oneOf(f, "size", "Size of target", rules.Medium, rules.Sizes.Values(), "How big the thing to be seen is")
	eyes := f.eyes()
	f.during("where", "underwater")
	kind, surface := row(f, "water", "Water", "fresh", water.Sight, "Salt water is murkier")
	depth := f.whole("depth", "Depth, m", 0, 0, 10_000, "How far below the surface")
	usual := rules.ID("sunny")
	if f.scene.State.Weather.Has(weather.Overcast) {
		usual = "overcast"
	}
	sky, share := row(f, "sky", "Sky", usual, water.Sky, "The light above the water")
	return func(w *work) {
		if !wet {
			w.ranges(visibility, size, eyes)
			return
		}
		t := fromInt(surface, kind.Title()+" water").plusInt(-depth/water.SightStep*water.SightStep, "depth").atLeast(0)
		if w.figure("Sees for", t.times(share, sky.Title()), "m").IsZero() {
			w.darkness()
		}
	}
}

var sightings = [...]string{"Movement seen", "Spotted", "Type known", "Detail known"}

// ranges shows the four distances at which a creature of some size is made out.
func (w *work) ranges(v rules.Visibility, size rules.Size, eyes string) {
	dark, label := &w.rules.Field.Dark, rules.ID(v.String()).Title()
	dim := v == rules.Twilight || v == rules.MoonlitNight || v == rules.DarkNight
	if dim && eyes == darkvision {
		v, label = rules.ClearSky, darkvision
	}
	r := w.rules.Sight.Ranges[v]
	metres := [...]int{r.Movement, r.Spotted, r.Type, r.Detail}
	last := len(metres) - 1
	for i, title := range sightings {
		t := fromInt(metres[i], label)
		steps := int(rules.Medium) - int(size)
		if steps > 0 {
			t = t.but(unit.Whole(metres[min(i+steps, last)]), size.String())
			for range i + steps - last {
				t = t.times(dark.Smaller, size.String())
			}
		} else if i < last {
			times := unit.One
			for range -steps {
				times = times.Mul(dark.Larger)
			}
			t = t.times(times, size.String())
		}
		w.figure(title, t, "m")
	}
	if dim && eyes == infravision {
		w.infravision()
	}
	if v == rules.ClearSky {
		w.figure("The horizon", from(w.rules.Sight.HorizonKm, ""), "km")
		w.figure("High peaks", from(w.rules.Sight.PeaksKm, ""), "km")
	}
}

func (w *work) infravision() {
	w.figure("Warm things show within", fromInt(w.rules.Field.Dark.Infravision, infravision), "m")
	w.note("Infravision shows heat in shades of grey. It misses cold things, and fails in magical darkness.")
}

func (w *work) darkness() {
	d := &w.rules.Field.Dark
	w.modifier("Attacks in the dark", d.Attack)
	w.modifier("Reflex saves in the dark", d.Reflex)
	w.words("AC in the dark", "%s, and %d at best", signed(d.AC), d.BestAC)
}

func light(f *form) func(*work) {
	id, source := ranked(f, "source", "Light", "torch", f.rules.Field.Light, func(l rules.Light) int64 { return l.Radius.Parts() }, "What gives the light")
	eyes := f.eyes()
	hours := f.decimal("hours", "Hours", 1, 10_000, "How long it must burn")
	distance := f.decimal("distance", "Distance, m", 0, mostMetres, "How far off something is, to learn whether it is lit")
	wet := f.flag("underwater", "Under water", false, "The light is below the surface")
	return func(w *work) {
		reach := func(n unit.Number) tally {
			if wet {
				return from(n, id.Title()).times(w.rules.Field.Water.Light, "under water")
			}
			return from(n, id.Title())
		}
		label := "Radius"
		if source.Width.Positive() {
			label = "Length of the beam"
		}
		radius := w.figure(label, reach(source.Radius), "m")
		if source.Width.Positive() {
			w.figure("Width at its end", reach(source.Width), "m")
		}
		if source.Minutes > 0 {
			w.figure("Fuel", from(hours.Times(60), "minutes").over(unit.Whole(source.Minutes), "each"), source.Fuel)
		} else {
			w.words("Fuel", "none: it lasts as its magic does")
		}
		if distance.Positive() {
			w.verdict(!radius.Less(distance), "It is lit.", "It is beyond the light.")
		}
		w.beyondLight(eyes)
	}
}

func (w *work) beyondLight(eyes string) {
	switch eyes {
	case darkvision:
		w.note("Darkvision needs no light: it sees as far as by day, in colour, cold things too.")
		return
	case infravision:
		w.infravision()
	}
	w.words("Speed in the dark", "× %v", w.rules.March.Dark)
	w.darkness()
}
