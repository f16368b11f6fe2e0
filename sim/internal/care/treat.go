package care

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forTreatment = purpose("treatment", dice.D100) // a treatment roll
	forMedicine  = purpose("medicine", dice.D20)   // a medicine check
)

// The skills that the rules use.
const (
	endurance rules.ID = "endurance"
	medicine  rules.ID = "medicine"
	nature    rules.ID = "nature"
)

// An offer is the care that one member can give a patient.
type offer struct {
	by     Body
	healer bool // it is healing, and not first aid
	grade  rules.Skill
	chance int // in 100
	sum    *event.Sum
}

func (b Body) woundLevel() rules.WoundLevel {
	return b.c.Rules.Wounds.Level(b.lost(), b.Ability().MaxHP)
}

// succeeds makes the treatment roll of an offer. A novice who fails one who is
// near death spends an action point on it.
func (b Body) succeeds(o offer) bool {
	levels := b.c.Rules.Wounds.Levels
	return b.check(forTreatment, dice.AtMost, o.chance, o.by.Ability().Disadvantage).Passed() ||
		o.grade == rules.Rudimentary && b.woundLevel() == levels[len(levels)-1] && o.by.spendPoint(event.ToTreat)
}

// offerFrom returns what a carer can do for b, if b's wounds are within their skill.
func (b Body) offerFrom(carer *party.Member, sum *event.Sum) (offer, bool) {
	r := b.c.Rules
	level := b.woundLevel()
	o, penalty := offer{healer: true, grade: carer.Healing, sum: sum}, level.HealingPenalty
	if o.grade < max(level.Healing, rules.Rudimentary) {
		o.healer, o.grade, penalty = false, carer.FirstAid, level.FirstAidPenalty
		if o.grade < max(level.FirstAid, rules.Rudimentary) || level.FirstAidDays > 0 && b.Held >= level.FirstAidDays {
			return o, false
		}
	}
	sum.In("in 100")
	chance := sum.Set(unit.Whole(r.Treatment.Chance[o.grade]), o.grade.String())
	if o.grade == rules.Rudimentary {
		chance = sum.Add(chance, unit.Whole(-penalty), level.Title)
	}
	if b.Burnt {
		chance = sum.Add(chance, unit.Whole(-r.Treatment.Elemental), "elemental damage")
	}
	o.chance = sum.Add(chance, unit.Whole(-b.hampered(o.grade)), "toxin").Floor()
	return o, true
}

// hampered returns the worst penalty that b's toxins put on treatment.
func (b Body) hampered(grade rules.Skill) (worst int) {
	for _, a := range b.Afflictions {
		p := b.c.Rules.Poison[a.ID]
		switch {
		case a.Kind != party.Poison:
		case grade == rules.Rudimentary:
			worst = max(worst, p.HampersRudimentary)
		default:
			worst = max(worst, p.Hampers)
		}
	}
	return worst
}

// TreatmentChance returns a carer's chance in 100 on a treatment roll for b, and
// whether b's wounds are within their skill at all.
func (b Body) TreatmentChance(carer *party.Member, sum *event.Sum) (chance int, able bool) {
	o, able := b.offerFrom(carer, sum)
	return o.chance, able
}

// bestCare returns the offer of the best healer on their feet, or else of the
// best at first aid.
func (b Body) bestCare() (best offer, found bool) {
	for carer := range b.c.living() {
		if carer.Sheet.Healing+carer.Sheet.FirstAid == 0 || b.away || carer.Ability().Carried {
			continue
		}
		o, able := b.offerFrom(carer.Sheet, b.c.sum())
		o.by = carer
		if able && (!found || o.healer && !best.healer || o.healer == best.healer && o.grade > best.grade) {
			best, found = o, true
		}
	}
	return best, found
}

// tend adds a day's care to graded healing. Only a healer helps on a hard day.
func (b Body) tend(hp unit.Number, day party.Activity, sum *event.Sum) unit.Number {
	o, ok := b.bestCare()
	if !ok || day == party.Strenuous && !o.healer {
		return hp
	}
	switch {
	case b.woundLevel().FirstAidDays == 0:
		b.Held = 0
	case !o.healer:
		b.Held++
	}
	t, skill := b.c.Rules.Treatment.FirstAid[o.grade], "first aid"
	if o.healer {
		t, skill = b.c.Rules.Treatment.Healing[o.grade], "healing"
	}
	if t.Rolled > t.Sure && b.succeeds(o) {
		t.Sure = t.Rolled
	}
	return sum.Add(hp, unit.Whole(t.Sure), "for "+o.by.Name+"'s "+skill)
}

// TreatmentHours returns how long it takes to treat b, or 0 if an action will do.
func (b Body) TreatmentHours() unit.Number {
	diseased := slices.ContainsFunc(b.Afflictions, func(a party.Affliction) bool { return a.Kind == party.Disease })
	if diseased || b.ManaBurn > 0 || b.dressable() {
		return b.c.Rules.Mending.TreatmentHours
	}
	return unit.Number{}
}

// dressable reports whether treatment can give b hit points at once.
func (b Body) dressable() bool {
	return b.c.Rules.Healing == rules.HourlyHealing && b.lost().Positive() && b.hindrance() == ""
}

// Treat has a carer tend b: bleeding, a swoon, a toxin, disease, mana burn and, under
// hourly healing, injury.
func (b Body) Treat(carer Body) {
	done := false
	say := func(what event.ID) {
		b.emit(event.Event{Kind: event.Treated, Name: carer.Name, What: what})
		done = true
	}
	if carer.Dead || carer.Ability().Carried {
		b.emit(event.Event{Kind: event.Unhealed, Cause: event.CarerUnfit, Name: carer.Name})
		return
	}
	b.c.Took.Tending += event.Hours(b.TreatmentHours())
	if len(b.remove(func(a *party.Affliction) bool { return a.ID == bleeding })) > 0 {
		say(event.BleedingStopped)
	}
	if carer.Sheet.FirstAid+carer.Sheet.Healing > 0 && len(b.remove(func(a *party.Affliction) bool { return a.ID == swooning })) > 0 {
		say(event.CameRound)
		then := b.c.Rules.Effect[swooning].Then
		if then != "" {
			b.Suffer(then, rules.Span{})
		}
	}
	done = b.treatWaiting(carer) || done
	for i := range b.Afflictions {
		a := &b.Afflictions[i]
		if a.Kind == party.Disease {
			secret := b.c.secret
			b.c.secret = secret || a.Secret
			say(b.treatDisease(a, carer))
			b.c.secret = secret
		}
	}
	wisdom, table := Modifier(carer.Ability().Wis), &b.c.Rules.Mending
	if b.ManaBurn > 0 && carer.medicine(table.ManaDC) {
		say(event.BloodLet)
		b.easeMana(max(1+wisdom, 1))
	} else if b.ManaBurn > 0 {
		say(event.ManaUnchanged)
	}
	if b.dressable() {
		hp := 1 + wisdom
		if carer.medicine(table.InjuryDC) {
			hp = carer.amount(forHealing, table.Injury) + wisdom
		}
		b.gain(unit.Whole(max(hp, 1)), event.Event{Kind: event.Healed, Cause: event.ByCarer, Name: carer.Name})
	} else if !done {
		say(event.NothingToTreat)
	}
}

func (b Body) medicine(dc int) bool {
	return b.against(forMedicine, dc, Modifier(b.Ability().Wis)+b.Skill(medicine)) >= 0
}

// treatDisease returns how the treatment went.
func (b Body) treatDisease(a *party.Affliction, carer Body) event.ID {
	r, grade := b.c.Rules, carer.Sheet.Healing
	a.Tended = a.Tended || grade > rules.Unskilled
	switch {
	case r.Disease[a.ID].Magical:
		return event.DiseaseMagical
	case grade > rules.Unskilled && carer.check(forTreatment, dice.AtMost, r.Treatment.Chance[grade], carer.Ability().Disadvantage).Passed():
		a.Odds = sure
		return event.DiseasePassing
	case grade == rules.Unskilled && carer.medicine(r.Mending.DiseaseDC):
		a.Odds = max(a.Odds, r.Affliction.Treated)
		return event.DiseaseEased
	}
	return event.DiseaseUnchanged
}
