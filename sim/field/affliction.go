package field

import (
	"cmp"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// curing asks whether the affliction is to be taken away, and puts the inputs
// that follow in play only if not.
func (f *form) curing(label string) bool {
	cure := f.flag("cure", label, false, "Take it away, by magic or a remedy")
	f.when(!cure, "no cure")
	return cure
}

func (f *form) secret() bool {
	return f.flag("secret", "Keep from players", false, "Once applied, only the GM is told of it")
}

func (w *work) cure(id rules.ID) {
	if w.who == "" {
		w.say("It ends. No hit points come back.")
	} else {
		w.befall(party.Event{Cure: id})
	}
}

// effect shows what an affliction does while it lasts.
func (w *work) effect(e rules.Effect) {
	text := party.Describe(e)
	if text != "" {
		w.note("Meanwhile: %s.", text)
	}
}

func (w *work) diceFigure(label string, e dice.Expr) {
	if e != (dice.Expr{}) {
		w.words(label, "%v", e)
	}
}

func (f *form) horizon() int {
	return f.whole("rounds", "Look ahead, rounds", 10, 1, 30, "How many rounds the chances cover")
}

// rounds shows how an event that works round by round is likely to stand after some.
func (w *work) rounds(e party.Event, n int) {
	all := w.futuresAfter(happening(e), aRound, n)
	within := " within " + names.Count(n, "round")
	w.foresee("Over"+within, all, func(h *party.Health) bool { return !h.Dead && !running(care.Body{Health: h}) })
	w.foresee("Dead"+within, all, dead)
}

func poison(f *form) func(*work) {
	id, p := ranked(f, "poison", "Poison", "class-a", f.rules.Poison, func(p rules.Poison) int64 { return int64(p.System) }, "Its id names its system")
	cure := f.curing("Neutralise it")
	f.hitPoints()
	e, saves := party.Event{Poison: id, Secret: f.secret()}, p.System <= rules.Toxin
	f.when(!cure && saves, "a class poison or a toxin")
	f.con()
	e.Save, _ = party.Verdicts.Parse(f.choice("save", "Save", "Whether the save has been made at the table", "unrolled", "passed", "failed"))
	f.when(!cure && p.System == rules.ClassPoison, "a class poison")
	f.fortitude()
	by := oneOf(f, "method", "Given by", p.Method, rules.Methods.Values(), "How it gets into the body")
	if p.System == rules.ClassPoison {
		e.Method = by
	}
	f.when(!cure && p.SparesLevel > 0, "toxin-deadly")
	f.level()
	f.actionPoints()
	f.when(!cure && p.Dispelled != "", "toxin-deadly")
	e.Dispel = f.flag("dispelled", "Dispelled", false, "It was made by magic, which has been dispelled")
	if e.Dispel {
		p = f.rules.Poison[p.Dispelled]
	}
	f.when(!cure && p.System == rules.BasicPoison, "a basic poison")
	f.ancestry()
	f.when(!cure && !saves, "a basic or type poison")
	rounds := f.horizon()
	return func(w *work) {
		if cure {
			w.cure(id)
			return
		}
		w.effect(p.Effect)
		if saves {
			w.dose(p, e)
		} else {
			w.lingering(p)
			w.rounds(e, rounds)
		}
		w.befall(e, course)
	}
}

// dose shows a poison that is met by one save.
func (w *work) dose(p rules.Poison, e party.Event) {
	if p.System == rules.Toxin && p.DC == 0 {
		w.note("It does no damage, and takes %d%% off rudimentary treatment.", p.HampersRudimentary)
		return
	}
	if !p.Onset.IsZero() {
		w.words("Onset", "%v", p.Onset)
	}
	switch {
	case p.Kills && (p.SparesLevel == 0 || w.can().Level < p.SparesLevel && w.body().ActionPoints() == 0):
		w.words("On a failed save", "death")
	case p.Brings != "":
		w.words("On a failed save", "%s for %v", p.Brings.Title(), p.Lasts)
	default:
		w.words("On a failed save", "%v damage", p.Fail)
	}
	w.words("On a save", "%v damage", p.Save)
	if !p.Grace.IsZero() {
		w.words("A save puts it off for", "%v", p.Grace)
	}
	if e.Save == party.Unrolled {
		w.chance("Saves", w.save("The save needs", cmp.Or(p.DC, w.member().Fortitude), 0).chance())
	}
	if e.Method != p.Method && e.Method != rules.Contact && p.Method != rules.Contact {
		w.note("Given the wrong way, it does nothing at all on a save.")
	}
	if p.Hampers > 0 {
		w.note("It takes %d%% off treatment, and %d%% off rudimentary treatment.", p.Hampers, p.HampersRudimentary)
	}
	w.outlook(func(c *care.Care, b care.Body) {
		happening(e)(c, b)
		course(c, b)
	})
}

// lingering shows a poison that works each round.
func (w *work) lingering(p rules.Poison) {
	a := &w.rules.Affliction
	if p.System == rules.BasicPoison {
		w.words("Each round", "%v damage", p.Fail)
		w.note("After each round's damage it ends on %d in 6, or %d in 6 for a dwarf. Doses stack.", a.ShakeOff, a.Dwarf)
		return
	}
	w.figure("To resist", fromInt(a.Resistance, ""), "or more on d6")
	w.words("Each failure", "%v damage", p.Fail)
	w.note("%d passes in a row end it. %d failures in a row leave them %s.", a.Run, a.Run, cmp.Or(w.rules.Effect[p.Brings].Title, p.Brings.Title()))
}

func status(f *form) func(*work) {
	id, s := row(f, "effect", "Effect", "ignite", f.rules.Status, "What the hit brings")
	cure := f.curing("Remove it")
	e := party.Event{Status: id, Target: f.whole("target", "Target on d6", 0, 0, 6, "The least d6 on which it takes hold; 0 if it already has")}
	f.hitPoints()
	rounds := f.horizon()
	return func(w *work) {
		if cure {
			w.cure(cmp.Or(s.Poison, id))
			return
		}
		if e.Target > 0 {
			w.chance("Takes hold", over("hit", dice.D6, e.Target).chance())
		}
		if s.Resist || s.RoundResist {
			target := w.figure("To resist", fromInt(cmp.Or(s.Target, w.rules.Affliction.Resistance), ""), "or more on d6")
			w.chance("Resists, each time", over("resist", dice.D6, target.Floor()).chance())
		}
		w.diceFigure("Damage at once", s.Damage)
		w.diceFigure("Damage each round", s.RoundDamage)
		if !s.Lasts.IsZero() {
			w.words("Lasts", "%v", s.Lasts)
		}
		if s.Poison != "" {
			w.lingering(w.rules.Poison[s.Poison])
		}
		if s.Spoils != rules.SpoilsNothing {
			w.chance("Spoils "+s.Spoils.String()+", each roll", reaches(dice.D(2, 6), w.rules.Affliction.Gear))
		}
		if s.Leeches {
			w.note("The attacker gains the damage, up to its full hit points.")
		}
		w.effect(s.Effect)
		w.rounds(e, rounds)
		w.befall(e, course)
	}
}

func condition(f *form) func(*work) {
	id, c := row(f, "condition", "Condition", "stunned", f.rules.Effect, "Stunned is not the on-hit stun, which is under status")
	cure := f.curing("End it")
	lasts := f.span("lasts", "Lasts", c.Lasts, "Such as 3 rounds or 2d6 hours; 0 for the usual time, or until it is cured")
	return func(w *work) {
		if cure {
			w.cure(id)
			return
		}
		w.effect(c.Effect)
		w.diceFigure("Off all rolls", c.Penalty)
		if c.SpellFailure > 0 {
			w.chance("A spoken spell fails", under("spell", dice.D100, c.SpellFailure).chance())
		}
		w.befall(party.Event{Condition: id, Lasts: lasts})
	}
}
