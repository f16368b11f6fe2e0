package field

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The switches are inputs, so that one rule can be tried under another system.

func (f *form) healingSystem() {
	f.rules.Healing = oneOf(f, "system", "Healing system", f.rules.Healing, rules.Healings.Values(), "The healing switch")
	f.fixed()
}

func (f *form) tier() {
	f.rules.Tier = oneOf(f, "tier", "Tier", f.rules.Tier, rules.Tiers.Values(), "The tier switch")
	f.fixed()
}

func (f *form) hitDie() {
	m := f.member()
	f.trait(&m.HitDie, "hit-die", "Hit die", 1, 100, "The sides of the class's hit die")
	m.Warrior = f.flag("warrior", "Warrior", m.Warrior, "A warrior's toughness is never capped")
	f.own()
	m.Monstrous = f.flag("monstrous", "1+3 HD or more", m.Monstrous, "Nor is that of a creature with so many hit dice by nature")
	f.own()
}

// worked records a figure whose arithmetic one of the party's rules writes.
func (w *work) worked(label, unitName string, rule func(*event.Sum)) unit.Number {
	sum := &event.Sum{}
	rule(sum)
	return w.figure(label, tally{sum, sum.Result}, unitName)
}

// save shows what the subject needs for a Fortitude save against a DC.
func (w *work) save(label string, dc, bonus int) check {
	target := w.worked(label, "or more on d20", func(s *event.Sum) { w.body().SaveTarget(dc, bonus, s) })
	return over("save", dice.D20, target.Floor())
}

func damage(f *form) func(*work) {
	blow := f.dice("damage", "Damage", "d8", "Dice, or a number")
	bonus := f.bonus("bonus", "Bonus", "Added after the dice, and never multiplied")
	blow.Count *= f.whole("times", "Multiplier", 1, 1, 4, "Times the dice")
	blow.Bonus += bonus
	f.hitPoints()
	f.con()
	f.fortitude()
	f.rules.Death = oneOf(f, "death", "Death rule", f.rules.Death, rules.Deaths.Values(), "The death switch")
	f.fixed()
	f.healingSystem()
	f.when(f.rules.Death == rules.ByVitality, "death = vitality")
	f.tier()
	f.trait(&f.member().HitDie, "hit-die", "Hit die", 1, 100, "The sides of the class's hit die")
	f.member().Undying = f.flag("undying", "Undying", f.member().Undying, "Damage cannot take the last point of vitality, as with a troll")
	f.own()
	f.always()
	e := party.Event{Several: f.flag("several", "Many small hits", false, "No one of them calls for a save")}
	e.Critical = f.flag("critical", "Critical hit", false, "Under graded healing, a great one leaves a grievous wound")
	e.Elemental = f.flag("elemental", "Elemental", false, "Fire, acid and the like are harder to treat")
	return func(w *work) { w.strike(blow, e) }
}

func (w *work) hurtBy(blow dice.Expr) { w.strike(blow, party.Event{}) }

// strike rolls a blow, which does at least a point, and deals it as an event.
func (w *work) strike(blow dice.Expr, e party.Event) {
	dealt := func(total int) party.Event {
		e.Damage = min(max(total, 1), mostHP)
		return e
	}
	low, high := blow.Faces()
	least, most := dealt(blow.Total(low)).Damage, dealt(blow.Total(high)).Damage
	if least == most {
		w.figure("Damage", fromInt(blow.Total(low), "").atLeast(1), "")
	} else {
		w.words("Damage", "%v: %d to %d", blow, least, most)
	}
	if !e.Several {
		w.greatBlow(most, e.Critical)
	}
	w.outlook(func(c *care.Care, b care.Body) {
		total := blow.Total(0)
		if blow.Count > 0 {
			total = c.Host.Roll("blow", b.Name, blow).Total()
		}
		happening(dealt(total))(c, b)
	})
	w.befall(dealt(w.amount("blow", blow)), w.woundLevel)
}

// greatBlow shows the saves that a blow of up to so many points can call for.
func (w *work) greatBlow(most int, critical bool) {
	r, dc := w.rules, w.member().Fortitude
	if r.DiesAtZero() && most >= r.Wounds.Massive {
		w.save("Against massive damage", dc, 0)
	}
	if r.Healing == rules.GradedHealing && most*100 >= w.can().MaxHP*r.Wounds.Heavy {
		bonus := 0
		if critical {
			bonus = -r.Wounds.Critical
		}
		w.save("Against a swoon", dc, bonus)
	}
}

// outlook shows how likely a step is to kill or fell the subject.
func (w *work) outlook(do step) {
	at := w.body().DeadAt()
	if at < 0 {
		w.figure("Dead at", fromInt(at, ""), "hp")
	}
	all := w.futures(do)
	w.foresee("Dies", all, dead)
	w.risk("Falls unconscious", all, func(h *party.Health) bool { return !h.Dead && !h.HP.Positive() })
	w.risk("Swoons", all, func(h *party.Health) bool { return h.Has("swooning") })
}

// woundLevel says how bad the subject's wounds are, and who can tend them.
func (w *work) woundLevel(_ *care.Care, b care.Body) {
	full := b.Ability().MaxHP
	lost := unit.Whole(full).Sub(b.HP)
	if !b.Dead && lost.Positive() {
		l := w.rules.Wounds.Level(lost, full)
		w.say("They are %s, which takes %v first aid or %v healing to tend.", l.Title, l.FirstAid, l.Healing)
	}
}

func raise(f *form) func(*work) {
	h := f.health()
	f.con()
	f.tier()
	f.trait(&h.Raised, "raised", "Times raised before", 0, rules.MaxScore, "Nobody is raised more often than their Constitution")
	wish := f.flag("wish", "By a wish", false, "A wish cannot fail, and costs nothing")
	return func(w *work) {
		can := w.can()
		if !h.Dead && (h.LostLevels == 0 || can.Level > 0) {
			w.changed, h.Dead, h.HP = "Being dead", true, unit.Number{}
		}
		if h.Dead && !wish {
			if w.rules.Tier != rules.Epic {
				w.figure("Needs", fromInt(w.rules.Constitution.Row(can.Con).Survival, "survival"), "or less on d100")
			}
			if w.rules.Tier == rules.Traditional {
				w.figure("Constitution after", fromInt(can.Con, "Con").plusInt(-1, "for good"), "")
			}
		}
		e := party.Event{Raise: !wish, Wish: wish}
		w.foresee("Lives", w.futures(happening(e)), func(h *party.Health) bool { return !h.Dead })
		w.befall(e)
		if w.changed == "Being dead" && w.who != "" {
			w.Refusal = w.who + " is not dead"
		}
	}
}

func drain(f *form) func(*work) {
	levels := f.whole("levels", "Levels drained", 1, 1, 100, "How many the touch takes")
	f.level()
	f.hitPoints()
	f.con()
	f.hitDie()
	f.tier()
	low := f.whole("xp-low", "XP for new level", 0, 0, 100_000_000, "Where the level that they fall to begins")
	high := f.whole("xp-high", "XP for the next", 0, 0, 100_000_000, "Where the level above that begins")
	return func(w *work) {
		level := w.can().Level
		after := w.figure("Level after", fromInt(level, "level").plusInt(-levels, "drained").atLeast(0), "")
		w.words("Full hit points lost", "d%d and toughness, a level", w.member().HitDie)
		if high > low && after.Positive() {
			w.figure("Experience", fromInt(care.DrainedXP(low, high), "halfway between the two"), "xp")
		}
		if levels > level {
			w.chance("Dies", certain())
			w.note("In %v they rise undead, at half their old level, and serve their slayer until it is destroyed.", w.rules.Wounds.Rises)
		} else {
			w.note("The powers and spells of the lost levels go at once. At level 0 another drain kills; raising or a wish gives back level 1.")
		}
		w.befall(party.Event{Drain: levels})
	}
}
