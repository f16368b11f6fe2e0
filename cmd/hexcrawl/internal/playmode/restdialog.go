package playmode

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A restDialog plans days or weeks of downtime.
type restDialog struct {
	*mode
	span   span
	living rules.ID
	plans  []memberPlan

	quoted sim.Leg
	quote  sim.RestQuote
	fault  error
}

// A memberPlan is a task, which counts only if the member is busy with it.
type memberPlan struct {
	party.Task
	busy bool
}

var pursuits = []party.Pursuit{party.Work, party.Craft, party.Train}

func (m *mode) askRest() {
	d := &restDialog{mode: m, span: span{count: unit.One, units: []spanUnit{{"Days", 1}, {"Weeks", 7}}}}
	for _, member := range m.Game.State().Party.Members {
		if !member.Dead {
			d.plans = append(d.plans, memberPlan{Task: party.Task{Who: member.Name}})
		}
	}
	m.UI.Form("Rest", "Rest", d.body, func() error { return m.rest(d.leg()) }).Width = 600
}

func (d *restDialog) leg() sim.Leg {
	l := sim.Leg{RestDays: d.span.total(), Living: d.living}
	for _, p := range d.plans {
		p.Skill = rules.ID(names.ID(string(p.Skill)))
		if p.Do != party.Craft {
			p.Item, p.Complexity = "", ""
		}
		if p.busy {
			l.Downtime = append(l.Downtime, p.Task)
		}
	}
	return l
}

func (d *restDialog) body() *ui.Node {
	plans := ui.Each(d.plans, func(i int, _ memberPlan) *ui.Node { return d.planRow(&d.plans[i]) })
	return ui.Column(d.span.field(sim.TripDays), d.livingField(), plans, ui.Rule(), d.outlook())
}

func (d *restDialog) livingField() *ui.Node {
	prices := d.Doc.Rules.Downtime.Living
	livings := slices.DeleteFunc(rules.IDs(prices), func(id rules.ID) bool { return prices[id].IsZero() })
	slices.SortStableFunc(livings, func(a, b rules.ID) int { return prices[a].Compare(prices[b]) })
	labels := []string{"On their own supplies"}
	if !d.Doc.OpenEnded && !d.Game.Idle() {
		labels[0] = "As usual"
	}
	for _, id := range livings {
		labels = append(labels, fmt.Sprintf("%s: %v a day each, with meals", ui.Words(string(id)), prices[id]))
	}
	livings = slices.Insert(livings, 0, "")
	return ui.Field("Living", ui.Dropdown(labels, slices.Index(livings, d.living), func(i int) { d.living = livings[i] }))
}

func (d *restDialog) planRow(p *memberPlan) *ui.Node {
	labels, chosen := []string{"Rest"}, 0
	for i, do := range pursuits {
		labels = append(labels, ui.Words(do.String()))
		if p.busy && p.Do == do {
			chosen = i + 1
		}
	}
	choose := func(i int) {
		p.busy = i > 0
		p.Do = pursuits[max(i-1, 0)]
	}
	setSkill := func(skill string) { p.Skill = rules.ID(skill) }
	crafts := rules.IDs(d.Doc.Rules.Downtime.Craft)
	return ui.Field(p.Who, ui.Row(
		ui.Dropdown(labels, chosen, choose).Name(p.Who+"'s task").Width(84),
		ui.If(p.busy, ui.String(string(p.Skill), setSkill).Placeholder("Skill").Name(p.Who+"'s skill").Live().Grow()),
		ui.If(p.busy && p.Do == party.Craft,
			ui.String(p.Item, ui.Set(&p.Item)).Placeholder("Item").Name(p.Who+"'s item").Live().Grow(),
			ui.Choice(crafts, cmp.Or(p.Complexity, "standard"), ui.Set(&p.Complexity)).Width(112)),
	).Gap(4)).Key(p.Who)
}

// outlook says when the rest ends and what it costs, before it is ordered.
func (d *restDialog) outlook() *ui.Node {
	leg := d.leg()
	if !reflect.DeepEqual(leg, d.quoted) {
		d.quoted = leg
		d.quote, d.fault = d.Game.QuoteRest(leg)
	}
	if d.fault != nil {
		return ui.Note(ui.Sentence(d.fault.Error()))
	}
	purse := d.Game.State().Party.Stock.Coins
	cost := ui.Text(fmt.Sprintf("It costs %v in coin, before any wages. They have %v.", d.quote.Cost, purse))
	if purse.Less(d.quote.Cost) {
		cost.Color(ui.Bad)
	}
	return ui.Column(
		ui.Text("It ends at "+d.dated(d.quote.Ends)+"."),
		ui.If(d.quote.Cost.Positive(), cost),
		ui.If(d.quote.Short > 0, ui.Text(fmt.Sprintf("Their food or water gives out on day %d.", d.quote.Short)).Color(ui.Bad)),
		ui.If(d.Game.Offer().Bound, ui.Note("Then the plan goes on.")),
	).Gap(4)
}
