package field

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// settle offers an event that changes the party's purse, if it can be afforded.
func (w *work) settle(e party.Event) {
	e.Who = w.who
	switch {
	case w.who == "" || e.Coins.IsZero() && e.Learn == "":
		return
	case w.scene.State.Party.Stock.Coins.Less(e.Coins.Times(-1)):
		w.Refusal = "the party has too few coins"
	default:
		w.offer(nil, sim.Order{Do: sim.Happen, Event: &e})
	}
	if !e.Coins.IsZero() {
		w.say("The purse changes by %s.", minus(e.Coins.String()))
	}
}

// pursue plays a task of so many days to its end, with money enough.
func (w *work) pursue(t party.Task, do party.Pursuit, days int) {
	t.Do, t.Days, w.state.Stock.Coins = do, 1, unit.Whole(purse)
	done := false
	after, _ := w.play(func(c *care.Care, _ care.Body) { done = c.Pursue(t) })
	e := party.Event{Coins: after.Stock.Coins.Sub(w.state.Stock.Coins)}
	if w.care(&after, nil).Member(w.index).Skill(t.Skill) > w.body().Skill(t.Skill) {
		e.Learn = t.Skill
	}
	w.settle(e)
	if done && w.who != "" {
		w.takesDays(days)
	}
}

// practice shows the chance that a task teaches something.
func (w *work) practice(dc, score int) {
	p, table := never(), &w.rules.Downtime
	if dc > score+table.Trivial {
		p = inSix(table.Improve)
	}
	w.chance("The skill improves", p)
}

func (w *work) labour(t party.Task, score int) {
	table, can := &w.rules.Downtime, w.can()
	bonus := w.figure("Added to the d20", fromInt(score, t.Skill.Title()).plusInt(can.Checks, "afflictions"), "").Floor()
	least := func(n int) check { return w.personal(over("work", dice.D20, n-bonus)) }
	for i, wage := range table.Wages {
		p := least(wage.From).chance()
		if i+1 < len(table.Wages) {
			p.Sub(p, least(table.Wages[i+1].From).chance())
		}
		w.chance("A "+wage.Title+" day, for "+party.Stock{Coins: wage.Coins}.String(), p)
	}
	w.practice(table.WorkDC, score)
	w.pursue(t, party.Work, 1)
	if len(w.Rolls) > 0 && !can.Disadvantage {
		w.Rolls[0].Test = dice.NoTest // a day's work is graded, and cannot fail
	}
}

func (w *work) craft(t party.Task, craft rules.Craft, score int) {
	w.figure("Time", fromInt(craft.Days, ""), "days")
	w.figure("Materials", from(craft.Materials, ""), "coins")
	if score < craft.Skill {
		w.chance("It comes out well", never())
	} else {
		w.chance("It comes out well", w.orMore("work", fromInt(craft.DC, "DC").plusInt(-score, t.Skill.Title())).chance())
		w.practice(craft.DC, score)
	}
	w.pursue(t, party.Craft, craft.Days)
}

func (w *work) train(t party.Task, score int) {
	table := &w.rules.Downtime
	if score < table.TrainMost {
		w.figure("A day's lesson", from(table.TrainPrice, "").timesInt(max(score+1, 1), "the new score"), "coins")
	}
	w.figure("The most that can be taught", fromInt(table.TrainMost, ""), "")
	w.pursue(t, party.Train, 1)
}

func (w *work) manaBurn(points int) {
	e, hours := party.Event{ManaBurn: points}, 0
	w.suppose(func(c *care.Care, b care.Body) {
		c.Quiet = true
		for happening(e)(c, b); b.ManaBurn > 0 && hours < longestRecovery; hours++ {
			c.Wait(event.Hour)
		}
	})
	w.figure("An hour's rest removes", fromInt(1, "").plusInt(care.Modifier(w.can().Cha), "Cha").atLeast(1), "")
	w.figure("Gone after", fromInt(hours, ""), "hours")
	w.note("An hour's bloodletting, on a DC %d medicine check, removes more: see heal, by treatment.", w.rules.Mending.ManaDC)
	w.befall(e)
}
