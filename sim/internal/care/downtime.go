package care

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forWork    = purpose("work", dice.D20)   // the quality of work or a craft
	forImprove = purpose("improve", dice.D6) // whether work or a craft improves the skill
)

// Lodge pays for a day's living, and reports whether that has fed the party.
func (c *Care) Lodge(living rules.ID) bool {
	var cost unit.Number
	for range c.living() {
		cost = cost.Add(c.Rules.Downtime.Living[living])
	}
	if !cost.Positive() {
		return false
	}
	e, paid := event.Event{Kind: event.Lodged, What: event.Livings.Row(string(living)), Amount: cost}, c.pay(cost)
	if !paid {
		e.Cause = event.Unpaid
	}
	c.emit(e)
	return paid
}

// pursuits holds each pursuit, and how hard a day of it is. Each says why it
// cannot be done, or "".
var pursuits = [...]struct {
	do   func(Body, party.Task) event.ID
	hard party.Activity
}{party.Work: {Body.work, party.Ordinary}, party.Craft: {Body.craft, party.Ordinary}, party.Train: {Body.train, party.Light}}

// Pursue spends a day of downtime on a task, and reports whether it could be done.
func (c *Care) Pursue(t party.Task) bool {
	b, found := c.member(t.Who)
	if !found || b.Dead {
		return false
	}
	why := event.Unfit
	if !b.Ability().Carried {
		why = pursuits[t.Do].do(b, t)
	}
	if why != "" {
		b.idle(why, t)
		return false
	}
	b.Busy = max(b.Busy, pursuits[t.Do].hard)
	return true
}

func (b Body) idle(why event.ID, t party.Task) {
	e := event.Event{Kind: event.Idled, Cause: why}
	if why == event.Unskilled {
		e.Text, e.Amount = t.Item, unit.Whole(b.c.craftOf(t).Skill)
	}
	b.emit(e)
}

func (c *Care) craftOf(t party.Task) rules.Craft {
	return c.Rules.Downtime.Craft[cmp.Or(t.Complexity, "standard")]
}

func (b Body) work(t party.Task) event.ID {
	table := &b.c.Rules.Downtime
	quality, wage := table.WorkDC+b.against(forWork, table.WorkDC, b.Skill(t.Skill)), table.Wages[0]
	for _, w := range table.Wages {
		if quality >= w.From {
			wage = w
		}
	}
	b.c.State.Stock = b.c.State.Stock.Plus(party.Stock{Coins: wage.Coins})
	b.emit(event.Event{Kind: event.Worked, Text: wage.Title, Amount: wage.Coins})
	b.practise(t.Skill, table.WorkDC)
	return ""
}

func (b Body) craft(t party.Task) event.ID {
	craft, project := b.c.craftOf(t), &b.state.Project
	if b.Skill(t.Skill) < craft.Skill {
		return event.Unskilled
	}
	if project.Item != t.Item {
		if !b.c.pay(cmp.Or(t.Materials, craft.Materials)) {
			return event.NoMaterials
		}
		*project = party.Project{Item: t.Item}
	}
	e := event.Event{Kind: event.Crafted, Text: t.Item, Cause: event.WorksOn}
	project.Days++
	if project.Days < cmp.Or(t.Days, craft.Days) {
		b.emit(e)
		return ""
	}
	*project, e.Cause = party.Project{}, event.Finishes
	if b.against(forWork, craft.DC, b.Skill(t.Skill)) < 0 {
		e.Cause = event.Spoils
	}
	b.emit(e)
	b.practise(t.Skill, craft.DC)
	return ""
}

func (b Body) train(t party.Task) event.ID {
	table, next := &b.c.Rules.Downtime, b.Skill(t.Skill)+1
	price := table.TrainPrice.Times(max(next, 1))
	switch {
	case next > table.TrainMost:
		return event.NoTeacher
	case !b.c.pay(price):
		return event.NoTuition
	}
	b.learn(t.Skill, b.c.stock(party.Stock{Coins: price}))
	return ""
}

// practise may improve a skill, unless the task was trivial.
func (b Body) practise(skill rules.ID, dc int) {
	table := &b.c.Rules.Downtime
	if skill != "" && dc > b.Skill(skill)+table.Trivial && b.luck(forImprove, table.Improve) {
		b.learn(skill, nil)
	}
	b.flush(event.Improving)
}

func (b Body) learn(skill rules.ID, price *event.Detail) {
	lessons := &b.state.Learnt
	i := slices.IndexFunc(*lessons, func(l party.Lesson) bool { return l.Skill == skill })
	if i < 0 {
		i, *lessons = len(*lessons), append(*lessons, party.Lesson{Skill: skill})
	}
	(*lessons)[i].Points++
	b.emit(event.Event{Kind: event.Learnt, What: event.Skills.Row(string(skill)), Amount: unit.Whole(b.Skill(skill)), Detail: price})
}
