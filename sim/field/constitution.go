package field

import (
	"cmp"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

func constitution(f *form) func(*work) {
	task := f.choice("task", "Task", "Read the table, make a system shock check, or roll hit points for a new level", "table", "shock", "level")
	f.trait(&f.member().Con, "con", "Con", 0, rules.MaxScore, "Constitution")
	f.tier()
	f.during("task", "table", "level")
	f.level()
	f.hitDie()
	f.during("task", "level")
	f.trait(&f.member().Classes, "classes", "Classes", 1, 10, "A level's hit points are divided among a character's classes")
	return func(w *work) {
		b := w.body()
		switch task {
		case "shock":
			target := w.worked("Needs", "or less on d100", func(s *event.Sum) { b.ShockChance(s) })
			w.chance("Withstands it", under("shock", dice.D100, target.Floor()).chance())
			w.befall(party.Event{Shock: true})
		case "level":
			w.newLevel(b)
		default:
			w.conTable(b)
		}
	}
}

func (w *work) conTable(b care.Body) {
	can := w.can()
	r := w.rules.Constitution.Row(can.Con)
	w.modifier("Toughness", r.Toughness)
	w.figure("Fatigue level", fromInt(can.Level, "hit dice").plusInt(b.FatigueLevel()-can.Level, "toughness"), "")
	w.figure("Least on a hit die", fromInt(b.LeastHP(), ""), "")
	w.figure("System shock", fromInt(r.Shock, ""), "in 100")
	w.figure("Resurrection survival", fromInt(r.Survival, ""), "in 100")
	if w.rules.Tier == rules.Traditional {
		w.words("Vitality points", "none at this tier")
	} else {
		w.figure("Vitality points", fromInt(r.Vitality, "vitality").plusInt(w.member().HitDie, "hit die"), "")
	}
	w.modifier("Fortitude saves", r.Fortitude)
	if r.Regeneration.Positive() {
		w.figure("Regeneration", from(r.Regeneration, "a turn").timesInt(int(event.Hour/event.Clock(rules.Turn)), "turns"), "hp an hour")
	}
	w.figure("Recovery", fromInt(r.Recovery, ""), "hp a day")
	w.words("Time to heal", "× %v", r.Time)
	w.words("Climbing", "%s%%", signed(r.Climbing))
	w.words("Tunnelling", "%s%%", signed(r.Tunnelling))
	if can.Con == 0 {
		w.note("With no Constitution a character is dead, or at best helpless, and cannot climb at all.")
	}
}

func (w *work) newLevel(b care.Body) {
	next, die := w.can().Level+1, dice.D(1, w.member().HitDie)
	if next > w.rules.Constitution.LastLevel {
		w.note("Past level %d toughness adds nothing, and the class says what is gained.", w.rules.Constitution.LastLevel)
	}
	w.worked("At worst", "hp", func(s *event.Sum) { b.LevelHP(next, 1, s) })
	w.worked("At best", "hp", func(s *event.Sum) { b.LevelHP(next, die.Sides, s) })
	face, sum := die.Sides, &event.Sum{}
	if w.rules.Tier != rules.Epic {
		face = w.amount("hit-die", die)
	}
	b.LevelHP(next, face, sum)
	w.say("Level %d brings %s.", next, cmp.Or(Figure{Sum: sum}.Arithmetic(), Figure{Sum: sum}.Value()))
}
