package field

import (
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// longestRecovery is the most days, or hours, that are waited for a recovery.
const longestRecovery = 5000

func heal(f *form) func(*work) {
	by := f.choice("by", "By", "Days or hours of rest, a spell or potion, or an hour's treatment", "rest", "magic", "treatment")
	f.healingSystem()
	if f.who == "" {
		f.health().HP = unit.One // so that there is something to heal
	}
	f.hitPoints()
	f.during("by", "rest")
	f.con()
	f.level()
	f.trait(&f.member().Regrowth, "regrowth", "Regenerates a round", 0, 100, "The hit points that a monster regains each round")
	day := oneOf(f, "activity", "Activity", party.InBed, party.Activities.Values(), "How hard each day is")
	f.during("by", "magic")
	spell := f.dice("amount", "Heals", "d8", "Dice, or a number")
	f.when(by == "treatment" || by == "rest" && f.rules.Healing == rules.GradedHealing, "by = treatment, or system = graded")
	carer := f.carer()
	return func(w *work) {
		lost := w.figure("Down by", fromInt(w.can().MaxHP, "full").plus(w.health().HP.Times(-1), "now"), "hp")
		if lost.Positive() {
			w.words("Wounds", "%s", w.rules.Wounds.Level(lost, w.can().MaxHP).Title)
		}
		switch by {
		case "magic":
			w.chance("Made whole", reaches(spell, unit.Whole(w.can().MaxHP).Sub(w.health().HP).Ceil()))
			w.note("Hit points over the full number are wasted, and no poison is cured.")
			w.befall(party.Event{Heal: max(w.amount("spell", spell), 1)})
		case "treatment":
			w.treatment(carer)
		default:
			w.tending(carer)
			w.recovery(day)
		}
	}
}

// carer asks who gives treatment, and returns their place in the company.
func (f *form) carer() int {
	if f.who == "" {
		f.company.Members = append(f.company.Members, party.NewMember("the carer", 12))
		f.state.Members = append(f.state.Members, f.company.Align(party.State{}).Members[1])
		f.bindSheets()
	}
	var all []string
	best, most := "", -1
	for i, m := range f.company.Members {
		if i == f.index && f.who == "" {
			continue
		}
		score := 100*int(m.Healing) + 10*int(m.FirstAid) + m.Skills["medicine"]
		if score > most {
			best, most = m.Name, score
		}
		all = append(all, m.Name)
	}
	needs := f.needs
	if f.who == "" {
		f.needs = "who"
	}
	name := oneOf(f, "carer", "Carer", best, all, "The member who gives the care")
	i := slices.IndexFunc(f.company.Members, func(m party.Member) bool { return m.Name == name })
	m := &f.company.Members[i]
	f.needs = needs
	m.FirstAid = oneOf(f, "first-aid", "Carer's first aid", m.FirstAid, rules.Skills.Values(), "The carer's grade of first aid")
	f.own()
	m.Healing = oneOf(f, "healing", "Carer's healing", m.Healing, rules.Skills.Values(), "The carer's grade of healing")
	f.own()
	f.during("by", "treatment")
	f.trait(&m.Wis, "wis", "Carer's Wis", 1, rules.MaxScore, "The carer's Wisdom")
	f.skillOf(i, "medicine", "medicine", "Carer's medicine")
	return i
}

// tending shows the chance of a carer's treatment roll, if they can make one.
func (w *work) tending(carer int) {
	m, sum := &w.company.Members[carer], &event.Sum{}
	_, able := w.body().TreatmentChance(m, sum)
	if able && w.rules.Healing == rules.GradedHealing {
		w.figure("A treatment roll needs", tally{sum, sum.Result}, "or less on d100")
	} else if !able && m.FirstAid+m.Healing > 0 {
		w.note("These wounds are beyond the carer's skill.")
	}
	full := w.can().MaxHP
	days := w.rules.Wounds.Level(unit.Whole(full).Sub(w.health().HP), full).FirstAidDays
	if days > 0 && w.rules.Healing == rules.GradedHealing {
		w.note("First aid helps one so badly hurt for %s. After that it takes a healer.", names.Count(days, "day"))
	}
}

func (w *work) treatment(carer int) {
	w.tending(carer)
	e, hp := party.Event{Treat: w.company.Members[carer].Name}, w.health().HP
	if w.rules.Healing == rules.HourlyHealing {
		w.foresee("Regains hit points", w.futures(happening(e)), func(h *party.Health) bool { return hp.Less(h.HP) })
	}
	w.note("Treatment stops bleeding, rouses from a swoon, and helps with disease and mana burn. Only under hourly healing does it restore hit points at once.")
	w.befall(e)
	hours := w.body().TreatmentHours()
	if hours.Positive() {
		w.figure("Takes", from(hours, ""), "hours")
	} else {
		w.words("Takes", "an action")
	}
}

// regrowth shows when a monster that regenerates is whole, if nothing hinders it.
func (w *work) regrowth() (healed bool) {
	var took event.Clock
	w.suppose(func(c *care.Care, b care.Body) {
		c.Quiet = true
		for c.Settle(); b.NextRegrowth > 0; {
			c.Wait(b.NextRegrowth - c.Now)
		}
		took, healed = c.Now-w.start(), !b.HP.Less(unit.Whole(b.Ability().MaxHP))
	})
	if healed {
		w.figure("Whole after", fromInt(int(took/round), ""), "rounds")
		w.note("Below 0 hit points, a round's regeneration takes an hour.")
	}
	return healed
}

// recovery shows how fast the subject heals, and when they are whole.
func (w *work) recovery(day party.Activity) {
	if w.member().Regrowth > 0 && w.regrowth() {
		return
	}
	hourly, spans, healed := w.rules.Healing == rules.HourlyHealing, 0, false
	events := w.suppose(func(c *care.Care, b care.Body) {
		whole := func() bool { return !b.HP.Less(unit.Whole(b.Ability().MaxHP)) }
		for b.Busy = party.InBed; spans < longestRecovery && !b.Dead && !whole(); spans++ {
			c.Quiet = spans > 0
			if hourly {
				c.Wait(event.Hour)
				continue
			}
			c.Wait(event.FullDay)
			b.Mend(day)
			c.Night(event.FullDay, false)
		}
		healed = whole()
	})
	for _, e := range events {
		if e.Who == w.member().Name && e.Sum != nil && e.Kind == event.Healed {
			w.figure("On the first day", tally{e.Sum, e.Sum.Result}, "hp")
		} else if e.Who == w.member().Name && e.Kind == event.Unhealed {
			w.note("Nothing heals: %s.", e.Cause)
		}
	}
	switch {
	case spans == 0 && healed:
		w.note("There is nothing to heal.")
	case !healed:
		w.words("Whole after", "never, as things are")
	case hourly:
		w.figure("For each hour of rest", from(w.rules.Mending.Hour, ""), "hp")
		w.figure("Whole after", fromInt(spans, ""), "hours")
	default:
		w.figure("Whole after", fromInt(spans, ""), "days")
	}
	if w.rules.Healing == rules.GradedHealing && healed && spans > 0 {
		w.note("That is if every treatment roll that can pass does.")
	}
}
