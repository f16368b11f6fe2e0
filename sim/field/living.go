package field

import (
	"cmp"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

const hoursInDay = 24

func sleep(f *form) func(*work) {
	hours := f.whole("hours", "Hours awake", 72, 0, 10_000, "Since they last slept")
	f.con()
	return func(w *work) {
		s, con := &w.rules.Sleep, w.member().Con-w.health().LostCon
		limit := s.Limit(con)
		w.figure("Awake without penalty", fromInt(limit.Free, ""), "hours")
		w.figure("Awake at the most", fromInt(limit.Most, ""), "hours")
		penalty := s.PenaltyAfter(hours, con)
		w.words("Under graded healing", "%s, or %s%%", signed(-penalty), signed(-penalty*pointInD20))
		w.figure("Under hourly healing", fromInt(hours, "hours").over(unit.Whole(s.ExhaustionHours), "").down(), "exhaustion")
		w.note("The graded penalty grows by %d every %d hours. A night's sleep is %d hours.", s.Penalty, limit.Period, s.NeededHours)
		if hours >= limit.Most {
			w.note("Under graded healing they have dropped asleep by now.")
		}
		nights := (hours - w.health().Awake) / hoursInDay
		if nights > 0 && w.who != "" {
			w.say("To be awake so long, %s goes without sleep for %s from tonight.", w.who, names.Count(nights, "night"))
			w.offer(nil, sim.Order{Do: sim.Happen, Event: &party.Event{Who: w.who, Sleepless: nights}})
		}
	}
}

func forage(f *form) func(*work) {
	table := &f.rules.Forage
	ground := oneOf(f, "terrain", "Terrain", cmp.Or(f.scene.Ground, hexmap.Grassland), slices.Sorted(maps.Keys(table.Terrain)), "The ground that is searched")
	f.wis()
	nature := f.skill("nature", "nature", "Nature")
	moving := f.flag("careful", "While travelling carefully", false, "They look as they go, and lose no time")
	return func(w *work) {
		biome := table.Terrain[ground]
		c := w.orMore("forage", fromInt(biome.DC, "DC").plusInt(-care.Modifier(w.can().Wis), "Wis").plusInt(-nature, "nature"))
		w.words("A find is", "%v lb of food, %v pints", biome.Food, biome.Water)
		w.chance("Finds food and water", c.chance())
		c.target -= table.BadBy - 1
		if table.Poison != "" {
			w.chance("Finds something poisonous", both(not(c.chance()), inSix(table.Bad)))
		}
		w.note(blind)
		if !moving {
			w.words("Takes", "%v hours", table.Hours)
		}
		after, rolls := w.play(func(_ *care.Care, b care.Body) { b.Forage(ground) })
		e := party.Event{Who: w.who, Text: w.who + " forages"}
		// What follows a bad find is the poison's doing, which the journey plays again.
		bad := slices.IndexFunc(rolls, func(r dice.Roll) bool { return r.For == "bad-find" && r.Passed() })
		if bad < 0 {
			rolls = nil
		} else {
			e.Poison, rolls = table.Poison, rolls[bad+1:]
		}
		hours := 0
		if !moving {
			hours = w.amount("hunt", table.Hours)
			w.say("The hunt takes %s.", names.Count(hours, "hour"))
		}
		if w.company.Supplies != nil {
			e.FoodLb, e.WaterPints = after.Stock.FoodLb.Sub(w.state.Stock.FoodLb), after.Stock.WaterPints.Sub(w.state.Stock.WaterPints)
		}
		w.offer(rolls, sim.Order{Do: sim.Happen, Event: &e})
		w.takes(event.Clock(hours) * event.Hour)
	}
}

// purse is what a calculator assumes that the subject can pay.
const purse = 1_000_000

func downtime(f *form) func(*work) {
	table := &f.rules.Downtime
	task := f.choice("task", "Task", "The cost of living, a day's work, making something, a day's lesson, or resting off mana burn",
		"work", "craft", "train", "living", "mana")
	f.during("task", "work", "craft", "train")
	t := party.Task{Who: f.member().Name, Item: "the piece"}
	_ = t.Skill.UnmarshalText([]byte(cmp.Or(f.text("skill", "Skill", "trade", "The name of the skill that is used"), "trade"))) // any text is an id
	score := f.skill(t.Skill, "score", "Score in it")
	f.during("task", "craft")
	var craft rules.Craft
	t.Complexity, craft = ranked(f, "complexity", "Complexity", "standard", table.Craft, func(c rules.Craft) int64 { return int64(c.DC) }, "How hard the thing is to make")
	f.during("task", "living")
	style, daily := ranked(f, "living", "Living", table.UsualLiving, table.Living, unit.Number.Parts, "How well they live")
	days := f.whole("days", "Days", 7, 1, 10_000, "For how long")
	f.during("task", "mana")
	burn := f.whole("burn", "Mana burn", 6, 1, 1000, "Points of mana burn that they take")
	f.trait(&f.member().Cha, "cha", "Cha", 1, rules.MaxScore, "Charisma")
	return func(w *work) {
		switch task {
		case "living":
			w.settle(party.Event{Coins: w.figure("Cost", from(daily, style.Title()).timesInt(days, "days"), "coins").Times(-1)})
		case "mana":
			w.manaBurn(burn)
		case "craft":
			w.craft(t, craft, score)
		case "train":
			w.train(t, score)
		default:
			w.labour(t, score)
		}
	}
}
