package party

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// A Report is one member or mount as a party list shows them.
type Report struct {
	Name         string
	HP, MaxHP    int // a fraction of a hit point does not count yet
	Dead         bool
	Mount        bool
	ActionPoints int
	Signs        []Sign // the gravest first; none for the well
}

// A Sign is one thing that is amiss.
type Sign struct {
	Title  string   // a word or three, such as "exhaustion 2"
	Detail string   // what it does, if anything
	Cure   rules.ID // the Event.Cure that removes it, if one does
	Secret bool     // for the GM alone
}

// String returns the signs in a line, such as "wounded, debilitated, hungry".
func (r Report) String() string {
	titles := make([]string, len(r.Signs))
	for i, s := range r.Signs {
		titles[i] = s.Title
	}
	return strings.Join(titles, ", ")
}

// Reports describes each member, and then each mount. Without gm, what the
// players have not been told is left out.
func (p *Party) Reports(r *rules.Rules, s *State, gm bool) (all []Report) {
	// A played day's state may be older than an edit to the party.
	aligned := p.Align(*s)
	for i := range aligned.Members {
		m := &aligned.Members[i]
		report := m.report(r, m.Ability(r), gm)
		report.ActionPoints = max(m.Sheet.ActionPoints-m.PointsUsed, 0)
		all = append(all, report)
	}
	for i := range aligned.Mounts {
		m := &aligned.Mounts[i]
		report := m.report(r, m.Ability(r), gm)
		report.Mount = true
		if m.Spent && !m.Dead {
			report.Signs = append(report.Signs, Sign{Title: "spent", Detail: "cannot be pressed until it has rested"})
		}
		all = append(all, report)
	}
	return all
}

func (h *Health) report(r *rules.Rules, a Ability, gm bool) Report {
	report := Report{Name: h.Name, HP: h.HP.Floor(), MaxHP: a.MaxHP, Dead: h.Dead}
	if h.HP.Positive() {
		report.HP = max(report.HP, 1)
	}
	add := func(when bool, title, detail string) {
		if when {
			report.Signs = append(report.Signs, Sign{Title: title, Detail: detail})
		}
	}
	add(h.Dead && !h.Gone, "dead", "")
	add(h.Dead && h.Gone, "dead", "it would take a wish")
	add(!h.Dead && !h.HP.Positive(), "unconscious", "must be carried")
	for i := range h.Afflictions {
		f := &h.Afflictions[i]
		if (gm || !f.Secret) && (!h.Dead || f.Kind == Condition && f.Due > 0) {
			detail := Describe(f.Effect(r))
			if gm && f.Until > 0 {
				detail = strings.TrimPrefix(fmt.Sprintf("%s; until day %d at %s", detail, f.Until/event.FullDay+1, (f.Until%event.FullDay).OfDay()), "; ")
			}
			report.Signs = append(report.Signs, Sign{f.Title(r), detail, f.ID, f.Secret})
		}
	}
	if h.Dead {
		return report
	}
	add(h.Thirsty > 0, "thirsty", want(h.Thirsty, r.Supplies.ThirstDays, "water"))
	add(h.Hungry > 0, "hungry", want(h.Hungry, r.Supplies.StarveDays, "food"))
	levels := r.Exhaustion.Levels
	if h.Exhaustion > 0 {
		level := levels[min(h.Exhaustion, len(levels))-1]
		add(true, cmp.Or(level.Title, fmt.Sprint("exhaustion ", h.Exhaustion)), Describe(level))
	}
	add(h.Grievous > 0, "grievous wound", fmt.Sprintf("days in bed still needed: %d", h.Grievous))
	lost := unit.Whole(a.MaxHP).Sub(h.HP)
	add(lost.Positive() && h.HP.Positive(), r.Wounds.Level(lost, a.MaxHP).Title, "")
	add(h.Awake > 0, "sleepless", fmt.Sprintf("awake for %d hours", h.Awake))
	add(h.TiredCon+h.TiredStr+h.TiredAttack+h.Sapped > 0, "weakened",
		fmt.Sprintf("Constitution %d, Strength %d, %+d to attack", a.Con, a.Str, -h.TiredAttack))
	add(h.LostLevels > 0, "drained", fmt.Sprint("level ", a.Level))
	add(h.ManaBurn > 0, fmt.Sprint("mana burn ", h.ManaBurn), "")
	return report
}

// want says for how many days someone has gone without, of those that kill if any do.
func want(days, deadly int, what string) string {
	if deadly == 0 {
		return fmt.Sprintf("day %d without %s", days, what)
	}
	return fmt.Sprintf("no healing; day %d of %d without %s", days, deadly, what)
}

// Describe returns an effect in words, such as "−4 to attack, −4 to AC".
func Describe(e rules.Effect) string {
	var parts []string
	add := func(when bool, text string) {
		if when {
			parts = append(parts, text)
		}
	}
	number := func(n int, what string) {
		add(n != 0, strings.Replace(fmt.Sprintf("%+d to %s", n, what), "-", "−", 1))
	}
	add(e.Helpless, "helpless")
	add(e.Slow.Positive(), fmt.Sprintf("speed × %v", unit.One.Sub(e.Slow)))
	add(e.HalfScores, "ability scores halved")
	add(e.NoHealing, "no healing")
	add(e.Disadvantage, "the worse of two rolls on attacks and checks")
	number(e.Checks, "checks and saves")
	number(e.Attack, "attack")
	number(e.AC, "AC")
	number(e.Reflex, "Reflex saves")
	number(e.Surprise, "surprise")
	number(e.Initiative, "initiative")
	number(e.Foes, "foes' attacks")
	add(e.SpellFailure > 0, fmt.Sprintf("%d%% of spoken spells fail", e.SpellFailure))
	add(e.Note != "", e.Note)
	return strings.Join(parts, ", ")
}

// Ration returns the food and water that the living need for an ordinary day.
// It answers for a party whose supplies are not tracked, too.
func (p *Party) Ration(r *rules.Rules, s *State) (day Stock) {
	for i := range s.Members {
		if !s.Members[i].Dead {
			day = day.plus(Stock{FoodLb: r.Supplies.FoodLb, WaterPints: r.Supplies.WaterPints}, 1)
		}
	}
	for i := range s.Mounts {
		if s.Mounts[i].Present() {
			day = day.plus(Stock{FoodLb: r.Supplies.MountFoodLb, WaterPints: r.Supplies.MountWaterPints}, 1)
		}
	}
	return day
}

// Plenty is the days left of something that is not tracked, or not needed.
const Plenty = 1 << 30

// DaysLeft returns for how many whole days the food and the water will last.
func (p *Party) DaysLeft(r *rules.Rules, s *State) (food, water int) {
	days := func(have, need unit.Number) int {
		if p.Supplies == nil && !s.Bought.Supplies || !need.Positive() {
			return Plenty
		}
		return int(min(have.Parts()/need.Parts(), Plenty))
	}
	day := p.Ration(r, s)
	for i := 0; p.OnHalfRations(r) && i < len(s.Members); i++ {
		if !s.Members[i].Dead {
			day.FoodLb = day.FoodLb.Sub(r.Supplies.FoodLb.Div(unit.Whole(2)))
		}
	}
	return days(s.Stock.FoodLb, day.FoodLb), days(s.Stock.WaterPints, day.WaterPints)
}

// OnHalfRations reports whether the members eat half by choice.
func (p *Party) OnHalfRations(r *rules.Rules) bool {
	return r.Supplies.HalfFood && p.Supplies != nil && p.Supplies.HalfRations
}
