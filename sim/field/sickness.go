package field

import (
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

func disease(f *form) func(*work) {
	id, d := row(f, "disease", "Disease", "basic-disease", f.rules.Disease, "Which disease")
	task := f.choice("task", "Task", "Give it, risk catching it, play out its whole course, or cure it", "infect", "expose", "course", "cure")
	f.during("task", "infect", "expose", "course")
	f.trait(&f.health().Exhaustion, "exhaustion", "Exhaustion", 0, len(f.rules.Exhaustion.Levels), "Levels of exhaustion so far")
	f.during("task", "infect", "expose")
	secret := f.secret()
	f.during("task", "course")
	treated := f.flag("treated", "Treated", false, "A medicine check has been passed, with the right remedies")
	f.during("task", "expose")
	rounds := f.whole("rounds", "Rounds close by", 1, 1, 100, "Rounds spent within 1.5 m of the sick")
	masked := f.flag("masked", "Face covered", f.member().Masked, "A covered face keeps it out")
	return func(w *work) {
		if task == "cure" {
			w.cure(id)
			return
		}
		steps := w.illness(id, d, treated)
		switch task {
		case "course":
			w.play(steps...)
		case "expose":
			if !w.catches(d, rounds, masked) {
				return
			}
			fallthrough
		default:
			w.befall(party.Event{Disease: id, Secret: secret}, course)
		}
	}
}

// illness shows how a disease is likely to end, and returns the steps of its course.
func (w *work) illness(id rules.ID, d rules.Disease, treated bool) []step {
	a, last := &w.rules.Affliction, len(w.rules.Exhaustion.Levels)
	begin := func(_ *care.Care, b care.Body) {
		if !b.Has(id) {
			b.Infect(id)
		}
		i := slices.IndexFunc(b.Afflictions, func(a party.Affliction) bool { return a.ID == id })
		if i >= 0 && treated {
			b.Afflictions[i].Odds = a.Treated
		}
	}
	bout := func(c *care.Care, b care.Body) {
		switch {
		case b.Dead || !b.Has(id):
		case d.Every.IsZero():
			c.Now += event.FullDay
			c.Night(event.FullDay, false)
		default:
			c.Wait(max(care.Due(c.State)-c.Now, 0))
		}
	}
	every := "a night"
	if !d.Every.IsZero() {
		every = d.Every.String()
	}
	w.words("A level of exhaustion after", "%s", every)
	w.figure("Bouts that kill", fromInt(last, "levels").plusInt(-w.health().Exhaustion, "so far").atLeast(1), "")
	if d.Magical {
		w.note("Only magic cures it, though a herbalist can name it.")
	} else {
		w.note("Each bout is escaped for good on %d in 6, or %d in 6 after a DC %d medicine check.", a.Recover, a.Treated, w.rules.Mending.DiseaseDC)
	}
	w.foresee("Dies of it, once ill", w.futuresAfter(begin, bout, last), dead)
	return append([]step{begin}, slices.Repeat([]step{bout}, last)...)
}

func (w *work) catches(d rules.Disease, rounds int, masked bool) bool {
	if masked || d.Spreads == 0 {
		w.chance("Catches it", never())
		return w.verdict(false, "", "It cannot reach them through the air.")
	}
	w.chance("Catches it", not(every(not(inSix(d.Spreads)), rounds)))
	for range rounds {
		if w.passes(under("spread", dice.D6, d.Spreads)) {
			return true
		}
	}
	return w.verdict(false, "", "They do not catch it.")
}

func curse(f *form) func(*work) {
	id, c := row(f, "curse", "Curse", "basic-curse", f.rules.Curse, "Which curse")
	task := f.choice("task", "Task", "Lay it, see what the full moon does, or remove it", "lay", "moon", "cure")
	f.during("task", "lay")
	secret := f.secret()
	f.when(task != "cure" && c.Moon == rules.Turns, "vampirism")
	e := party.Event{Curse: id, Secret: secret, Blood: f.flag("blood", "Has drunk blood", false, "They give in before the first full moon has passed")}
	return func(w *work) {
		if task == "cure" {
			w.cure(id)
			return
		}
		w.effect(c.Effect)
		if c.Disadvantage {
			even := over("check", dice.D20, 11)
			even.twice = true
			w.chance("An even chance becomes", even.chance())
		}
		if c.Moon != rules.Unmoved {
			w.nextMoon()
			w.note("%s", map[rules.Lunacy]string{
				rules.Transforms: "On the night of each full moon they are a beast, and not their own master.",
				rules.Turns:      "If they drink blood before the first full moon has passed, they die and rise as a vampire.",
			}[c.Moon])
		}
		w.note("Only magic removes a curse.")
		if task == "moon" {
			w.play(happening(e), func(_ *care.Care, b care.Body) { b.FullMoon() })
		} else {
			w.befall(e)
		}
	}
}

func (w *work) nextMoon() {
	for days := 0; w.scene.Almanac != nil && days < 1000; days++ {
		if w.scene.Almanac.WakesCurses(w.scene.State.Day + days) {
			w.figure("The full moon is in", fromInt(days, ""), "days")
			return
		}
	}
}

const insane rules.ID = "insane"

func insanity(f *form) func(*work) {
	task := f.choice("task", "Task", "Put the insane under stress, drive someone mad, or cure them", "stress", "inflict", "cure")
	f.during("task", "stress")
	f.wis()
	help := f.whole("help-rounds", "Rounds of help", 0, 0, 20, "Rounds for which a trusted ally has calmed them")
	f.fixed()
	f.during("task", "inflict")
	lasts := f.span("lasts", "Lasts", rules.Span{}, "Such as 30 minutes or d4 days; 0 until it is cured")
	return func(w *work) {
		a := &w.rules.Affliction
		switch task {
		case "cure":
			w.cure(insane)
			return
		case "inflict":
			w.note("Madness of %d minutes or less is confusion, as the spell.", a.BriefMinutes)
			w.befall(party.Event{Condition: insane, Lasts: lasts})
			return
		}
		can := w.can()
		c := w.orLess("stress", dice.D20, fromInt(can.Wis, "Wis").plusInt(can.Checks, "afflictions").plusInt(help, "help"))
		w.chance("Keeps their head", w.personal(c).chance())
		low, high := a.Episode.Dice.Faces()
		w.words("A fit lasts", "%v to %v", event.Clock(a.Episode.Dice.Total(low))*event.Clock(a.Episode.Unit),
			event.Clock(a.Episode.Dice.Total(high))*event.Clock(a.Episode.Unit))
		w.note("In a fit they can defend themselves and cast spells, but with no sense or plan: %s.", w.rules.Effect["raving"].Note)
		e := party.Event{Stress: help == 0}
		if !w.health().Has(insane) {
			e.Condition = insane
		}
		w.befall(e, func(_ *care.Care, b care.Body) {
			if help > 0 {
				b.StressWith(help)
			}
		})
	}
}
