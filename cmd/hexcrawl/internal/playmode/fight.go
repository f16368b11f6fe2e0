package playmode

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A fight is what the GM types in once one is over.
type fight struct {
	people      []party.Report
	damage      []int  // negative heals
	oneBlow     []bool // the damage was not many small hits
	afflictions []affliction
	hours       unit.Number
}

type affliction struct {
	who    int
	kind   party.Kind
	id     rules.ID
	save   party.Verdict
	lasts  rules.Span
	secret bool
}

// askFight takes a fight's result. The keyboard starts at the named member's damage.
func (m *mode) askFight(who string) {
	f := &fight{}
	aligned := m.Game.Setup().Party.Align(m.Game.State().Party)
	mounts := aligned.Mounts
	for i, r := range m.reports() {
		if !r.Dead && (!r.Mount || mounts[i-len(aligned.Members)].Present()) {
			f.people = append(f.people, r)
		}
	}
	if len(f.people) == 0 {
		return
	}
	f.damage = make([]int, len(f.people))
	f.oneBlow = make([]bool, len(f.people))
	first := max(slices.IndexFunc(f.people, func(r party.Report) bool { return r.Name == who }), 0)
	m.UI.Form("After the fight", "Apply", func() *ui.Node {
		return ui.Column(
			ui.Each(f.people, func(i int, _ party.Report) *ui.Node { return f.row(i, i == first) }),
			ui.Field("Hours lost", ui.Row(ui.Number(f.hours, 0, 240, ui.Set(&f.hours)).Name("Hours lost").Width(90))),
			ui.Note("Tab goes to the next. A minus sign heals."),
			ui.Field("In one blow", ui.Grid(3, f.blowBoxes()...).Gap(4)),
			ui.Each(f.afflictions, func(i int, _ affliction) *ui.Node { return f.afflictionRow(m.Doc.Rules, i) }),
			ui.Link("+ Poison, disease, curse or condition", func() {
				f.afflictions = append(f.afflictions, affliction{who: first, kind: party.Poison})
			}),
		).Gap(6)
	}, func() error {
		orders, err := f.orders()
		if err != nil || len(orders) == 0 {
			return err
		}
		return m.give("a fight", orders...)
	}).Width = 520
}

func (f *fight) row(i int, focus bool) *ui.Node {
	r, typed := f.people[i], ""
	if f.damage[i] != 0 {
		typed = strconv.Itoa(f.damage[i])
	}
	field := ui.Input(typed, func(text string) (err error) {
		f.damage[i] = 0
		if strings.TrimSpace(text) == "" {
			return nil
		}
		f.damage[i], err = strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return errors.New("a whole number")
		}
		return nil
	}).Placeholder("Damage").Name("Damage to " + r.Name).Width(90)
	if focus {
		field.Focus()
	}
	left := min(r.HP-f.damage[i], r.MaxHP)
	return ui.Field(r.Name, ui.Row(field, healthBar(left, r.MaxHP).Grow(),
		ui.Label(fmt.Sprintf("%d/%d", left, r.MaxHP)).Color(ui.Dim).Align(ui.End).Width(56)))
}

// blowBoxes stand apart from the rows, so that Tab goes from damage to damage.
func (f *fight) blowBoxes() (boxes []*ui.Node) {
	for i, r := range f.people {
		box := ui.Checkbox(r.Name, f.oneBlow[i], ui.Set(&f.oneBlow[i]))
		boxes = append(boxes, box.Name("One blow to "+r.Name).Tip("A great blow calls for a save against death or a swoon"))
	}
	return boxes
}

func (f *fight) afflictionRow(r *rules.Rules, i int) *ui.Node {
	a := &f.afflictions[i]
	var people []string
	for _, p := range f.people {
		people = append(people, p.Name)
	}
	ids := a.kind.IDs(r)
	titles := make([]string, len(ids))
	for i, id := range ids {
		titles[i] = ui.Sentence((&party.Affliction{Kind: a.kind, ID: id}).Name())
	}
	saves := a.kind == party.Poison && a.id != "" && r.Poison[a.id].System <= rules.Toxin
	if !saves {
		a.save = party.Unrolled
	}
	return ui.Column(ui.Row(
		ui.Dropdown(people, a.who, ui.Set(&a.who)).Name("Who").Width(120),
		ui.Choice(party.Kinds.Values(), a.kind, func(k party.Kind) { a.kind, a.id, a.lasts = k, "", rules.Span{} }).Name("Kind").Width(120),
		ui.Dropdown(titles, slices.Index(ids, a.id), func(i int) { a.id = ids[i] }).Name("Which").Grow(),
		ui.IconButton("close", "Remove", func() { f.afflictions = slices.Delete(f.afflictions, i, i+1) }).Quiet(),
	).Gap(4), ui.Row(
		ui.Row(ui.Checkbox("Secret", a.secret, ui.Set(&a.secret)).Tip("The players are not told")).Width(120),
		ui.If(saves, ui.Segmented([]string{"Roll the save", "They passed", "They failed"}, int(a.save), func(i int) { a.save = party.Verdict(i) }).Grow()),
		ui.If(a.kind == party.Condition && a.id != "", a.lastsField(r.Effect[a.id].Lasts)),
	).Gap(4)).Gap(4)
}

func (a *affliction) lastsField(usual rules.Span) *ui.Node {
	typed, otherwise := "", "Until cured; or type 2d6 hours"
	if !a.lasts.IsZero() {
		typed = a.lasts.String()
	}
	if !usual.IsZero() {
		otherwise = "For " + usual.String()
	}
	return ui.Input(typed, func(text string) error {
		a.lasts = rules.Span{}
		if strings.TrimSpace(text) != "" && a.lasts.UnmarshalText([]byte(text)) != nil {
			return errors.New("a time, such as 2d6 hours")
		}
		return nil
	}).Placeholder(otherwise).Name("Lasts").Grow()
}

func (f *fight) orders() (orders []sim.Order, err error) {
	for i, n := range f.damage {
		if n != 0 {
			orders = append(orders, happen(party.Event{Who: f.people[i].Name, Damage: max(n, 0), Several: n > 0 && !f.oneBlow[i], Heal: max(-n, 0)}))
		}
	}
	for _, a := range f.afflictions {
		if a.id == "" {
			return nil, fmt.Errorf("choose which %v %s has", a.kind, f.people[a.who].Name)
		}
		e := party.Event{Who: f.people[a.who].Name, Save: a.save, Lasts: a.lasts, Secret: a.secret}
		*map[party.Kind]*rules.ID{party.Condition: &e.Condition, party.Poison: &e.Poison, party.Disease: &e.Disease,
			party.Curse: &e.Curse, party.Status: &e.Status}[a.kind] = a.id
		orders = append(orders, happen(e))
	}
	if f.hours.Positive() {
		orders = append(orders, sim.Order{Do: sim.Delay, Hours: f.hours})
	}
	return orders, nil
}

// askEvent takes the rarer things that can befall one member.
func (m *mode) askEvent(who string) {
	e := party.Event{Who: who}
	number := func(label string, n *int, least int) *ui.Node {
		return ui.Above(label, ui.Int(*n, least, 10_000, ui.Set(n)))
	}
	flag := func(label string, on *bool) *ui.Node { return ui.Checkbox(label, *on, ui.Set(on)) }
	healers := []string{"Nobody"}
	for _, member := range m.Game.Company().Members {
		healers = append(healers, member.Name)
	}
	healer, fall, units := 0, 0, m.Map().Units()
	m.UI.Form("What befalls "+who, "Apply", func() *ui.Node {
		return ui.Column(
			ui.Grid(3,
				number("Healed by magic", &e.Heal, 0), number("One blow's damage", &e.Damage, 0), number(units.Reword("A fall, in metres"), &fall, 0),
				number("Grievous wounds", &e.Grievous, 0), number("Levels drained", &e.Drain, 0), number("Constitution sapped", &e.Sap, 0),
				number("Exhaustion levels", &e.Exhaustion, -100), number("Mana burn", &e.ManaBurn, 0), number("Sleepless nights", &e.Sleepless, 0),
				number("Action points given", &e.ActionPoints, -100)),
			ui.Grid(3, flag("A critical hit", &e.Critical), flag("Elemental damage", &e.Elemental), flag("System shock", &e.Shock),
				flag("Stress", &e.Stress), flag("Drinks blood", &e.Blood), flag("Dispel magic", &e.Dispel), flag("Keep it secret", &e.Secret),
				flag("Reveal their secrets", &e.Reveal)),
			ui.Field("Treated by", ui.Dropdown(healers, healer, ui.Set(&healer))),
			ui.Field("For the journal", ui.String(e.Text, ui.Set(&e.Text))),
		).Gap(12)
	}, func() error {
		e.Treat = ""
		if healer > 0 {
			e.Treat = healers[healer]
		}
		e.FallMetres = units.KeptWhole(fall, unit.Metres)
		return m.give("an event", happen(e))
	}).Width = 520
}
