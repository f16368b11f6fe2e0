package field

import (
	"cmp"
	"math/big"
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

func swim(f *form) func(*work) {
	table := &f.rules.Swim
	burst := f.choice("task", "Task", "Swim a distance, or put on one round's burst", "distance", "burst") == "burst"
	f.during("task", "distance")
	distance := f.whole("distance", "Distance, m", 1000, 0, 1_000_000, "How far there is to swim")
	stroke, k := ranked(f, "stroke", "Stroke", "steady", table.Stroke, func(k rules.Stroke) int64 { return k.Speed.Parts() }, "How hard they go")
	water, every := ranked(f, "water", "Water", cmp.Or(table.Wind[f.scene.State.Weather.Wind], "calm"), table.Water,
		func(minutes int) int64 { return -int64(cmp.Or(minutes, mostMetres)) }, "Choppy is also against the tide, and rough against a heavy one")
	f.con()
	f.always()
	f.str()
	f.mv()
	armour := f.armour()
	f.during("task", "burst")
	exceptional := f.flag("exceptional", "Exceptional Strength", false, "Strength 18 with a percentile")
	return func(w *work) {
		speed := w.worked("Speed", "m a round", func(s *event.Sum) { w.body().SwimSpeed(stroke, s) })
		switch {
		case armour.Metal:
			w.note("Metal armour sinks them at once: they walk along the bottom, for as long as they can hold their breath.")
		case burst:
			w.burst(speed, exceptional)
		default:
			w.stamina(k, every)
		}
		if !burst && distance > 0 {
			w.timeTo("Time, with no rests", unit.Whole(distance), speed)
			w.crossing(distance, water, stroke)
		}
	}
}

func (w *work) burst(speed unit.Number, exceptional bool) {
	water, can := &w.rules.Field.Water, w.can()
	w.figure("In a burst", from(speed, "m").times(water.Burst, ""), "m a round")
	t := fromInt(can.Str, "Str").over(two, "").down()
	if exceptional {
		t = fromInt(water.Exceptional, "exceptional Strength")
	}
	c := w.orLess("burst", dice.D20, t.plusInt(can.Checks, "afflictions"))
	w.try("Makes the burst", w.personal(c), "They surge ahead for a round.", "They go no faster than usual.")
}

// stamina shows how a stroke and the water wear a swimmer down.
func (w *work) stamina(k rules.Stroke, every int) {
	can, table, spell := w.can(), &w.rules.Swim, event.Clock(k.Minutes)*event.Minute
	if k.Hard {
		w.note("Each %v in the water costs a point each of Strength and Constitution, and %s to attack. At 0 they drown.", spell, signed(-k.Attack))
	} else {
		w.figure("Without tiring", fromInt(can.Con, "Con"), "hours")
		w.note("Once they tire, each %v costs a point of Constitution, and %s to attack. At 0 they drown.", spell, signed(-k.Attack))
	}
	if every > 0 {
		w.words("The water calls for a check every", "%v", event.Clock(every)*event.Minute)
	}
	if every > 0 || k.Hard {
		w.chance("Passes a check, while fresh", w.personal(under("swim", dice.D20, can.Con+can.Checks)).chance())
		w.note("A failed check means %d minutes of treading water.", table.TreadMinutes)
	}
}

func (w *work) crossing(metres int, water, stroke rules.ID) {
	e := party.Event{SwimMetres: metres, SwimIn: water, Stroke: stroke}
	swims := happening(e)
	const label = "Gets there"
	table := &w.rules.Swim
	every := table.Water[water]
	if every > 0 && table.TreadMinutes%every == 0 && table.Stroke[stroke].Minutes%every == 0 && !w.can().Disadvantage {
		// Every spell between checks is as long as any other.
		x := w.explorer()
		p := x.afloat(swims, nil, tallies{}, map[tallies]*big.Rat{})
		if x.finished() {
			w.chance(label, p)
		}
	} else {
		w.foresee(label, w.futures(swims), func(h *party.Health) bool { return !h.Dead })
	}
	w.befall(e, w.toll)
}

// toll says what a swim has cost one who lives.
func (w *work) toll(_ *care.Care, b care.Body) {
	before, table := w.health(), &w.rules.Swim
	if b.TiredCon <= before.TiredCon {
		return
	}
	points := table.Recovery
	if b.TiredStr > 0 {
		points = table.HardRecovery
	}
	w.say("It costs %d Constitution, %d Strength and %s to attack. A day of rest gives back %v of each score, and %v of the penalty.",
		b.TiredCon-before.TiredCon, b.TiredStr-before.TiredStr, signed(before.TiredAttack-b.TiredAttack), points, table.AttackRecovery)
}

type tallies struct{ passed, failed int }

// afloat returns the chance of finishing a swim in which only the number of
// checks passed and failed matters, and not their order. That leaves thousands
// of cases of what would be billions.
func (x *explorer) afloat(swims step, faces []int, so tallies, known map[tallies]*big.Rat) *big.Rat {
	p := known[so]
	if p != nil {
		return p
	}
	p = never()
	state, rolls, ok := x.attempt(&x.state, swims, faces)
	switch {
	case !ok:
	case len(rolls) > len(faces):
		r := rolls[len(faces)]
		for _, b := range x.branchesOf(r) {
			next := tallies{so.passed, so.failed + 1}
			r.Value = b.face
			if r.Passed() {
				next = tallies{so.passed + 1, so.failed}
			}
			p.Add(p, both(b.p, x.afloat(swims, append(slices.Clip(faces), b.face), next, known)))
		}
	case !state.Members[x.index].Dead:
		p = certain()
	}
	known[so] = p
	return p
}
