package playmode

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// A stall is one page of the market.
type stall struct {
	title    string
	verb     string
	counts   string // what its quantity is of, if it has one
	quantity int
	note     string
	bare     string // in place of an empty list
	list     func(quantity int) []game.Offering
}

// The marketDialog keeps its list until something changes, since passage takes routes to price.
type marketDialog struct {
	*mode
	dialog *ui.Dialog
	stalls []stall
	chosen int

	offers []game.Offering
	listed listing
}

// A listing is all that a list of offers depends on.
type listing struct{ version, stall, quantity int }

func (m *mode) marketName() string {
	place := m.Map().Place(m.Map().Hex(m.Game.State().Position.At()))
	return "Market at " + cmp.Or(place.Name, "the "+place.Site.String())
}

func (m *mode) marketButton() *ui.Node {
	if m.run.goal != 0 || !m.Game.AtMarket() {
		return nil
	}
	button := ui.Button(m.marketName()+"…", m.do(m.openMarket)).Name("Market").Opens().Border(ui.Accent)
	return ui.Column(button.Tip("Supplies, gear, mounts, boats and passage (O)")).PadXY(0, 4)
}

func (m *mode) openMarket() {
	if !m.Game.AtMarket() {
		m.UI.Warn(sim.Refuse(m.Map(), event.Refusal{Why: event.NoMarket}))
		return
	}
	d := &marketDialog{mode: m, stalls: m.stalls()}
	d.dialog = m.UI.Show(&ui.Dialog{Title: m.marketName(), Width: 660, Height: min(600, m.UI.Size().Y-40), Cancel: "Done", Body: d.body})
}

func (m *mode) stalls() []stall {
	shelf := func(s sim.Shelf) func(int) []game.Offering {
		return func(quantity int) []game.Offering { return m.Game.Wares(s, quantity) }
	}
	const nothing = "None are to be had here."
	return []stall{
		{title: "Supplies", verb: "Buy", counts: "Days", quantity: 7, list: shelf(sim.SupplyShelf),
			note: "For the party as it is now. Water comes in skins, which they refill at rivers and wells."},
		{title: "Gear", verb: "Buy", list: shelf(sim.GearShelf), bare: nothing, note: "Each is enough for the whole party."},
		{title: "Mounts", verb: "Buy", counts: "How many", quantity: 1, list: shelf(sim.MountShelf), bare: nothing,
			note: "Rename or change them with the rest of the party, in Plan."},
		{title: "Vessels", verb: "Buy", list: shelf(sim.VesselShelf), bare: nothing,
			note: "Boats need a river or a shore, and ships the sea."},
		{title: "Hire", verb: "Hire", counts: "Days", quantity: 3, list: m.Game.Hires, bare: nothing,
			note: "If they are still out in it after that, each dawn costs another day."},
		{title: "Passage", verb: "Book", list: func(int) []game.Offering { return m.Game.Passages() },
			bare: "Nothing sails from here to another port.", note: "It takes the place of their plan. Bad weather adds nothing to the fare."},
		{title: "Sell", verb: "Sell", list: func(int) []game.Offering { return m.Game.Sales() },
			bare: "They have nothing here that they bought.", note: "Gear, mounts and vessels that came from a market."},
	}
}

func (d *marketDialog) body() *ui.Node {
	if !d.ready() {
		return ui.Column()
	}
	s := &d.stalls[d.chosen]
	now := listing{d.Version(), d.chosen + 1, s.quantity}
	if now != d.listed {
		d.listed = now
		d.offers = s.list(s.quantity)
	}
	var titles []string
	for _, other := range d.stalls {
		titles = append(titles, other.title)
	}
	rows := ui.Scroll(ui.Each(d.offers, func(_ int, o game.Offering) *ui.Node { return d.row(s, o) }))
	rows.Add(ui.If(len(d.offers) == 0, ui.Text(s.bare).PadXY(0, 12)))
	untracked := d.chosen == 0 && d.Game.Company().Supplies == nil
	rows.Add(ui.If(untracked, ui.Text("Their food and water are not counted so far. From the first purchase on they are: "+
		"the party eats each day, can go short, and feels heat and cold.").Color(ui.Accent).PadXY(0, 12)))
	return ui.Column(
		ui.Segmented(titles, d.chosen, ui.Set(&d.chosen)).Shows(),
		ui.Row(
			ui.Note(s.note).Grow(),
			ui.If(s.counts != "", ui.Label(s.counts), ui.Int(s.quantity, 1, party.MaxSize, ui.Set(&s.quantity)).Name(s.counts).Width(64)),
		).Height(36).Key(s.title),
		ui.Rule(),
		rows.Grow().Key(s.title+" list"),
		ui.Rule(),
		ui.Row(ui.Note(d.holdings()).Grow(), ui.Button("Purse: "+coins(d.purse()), d.askPurse).Name("Coins").Tip("Change the purse")),
	).Gap(8)
}

// holdings says what the party has, so that each deal shows.
func (d *marketDialog) holdings() string {
	food, water := d.Game.Setup().Party.DaysLeft(d.Doc.Rules, &d.Game.State().Party)
	var all []string
	if food != party.Plenty {
		all = append(all, "food for "+names.Count(food, "day"))
	}
	if water != party.Plenty {
		all = append(all, "water for "+names.Count(water, "day"))
	}
	all = append(all, d.Game.Belongings()...)
	if len(all) == 0 {
		return ""
	}
	return "They have: " + strings.Join(all, ", ") + "."
}

func (d *marketDialog) row(s *stall, o game.Offering) *ui.Node {
	title := d.title(o.Order)
	detail := ui.Note(d.detail(o))
	price := ui.Label(coins(o.Coins)).Align(ui.End).Width(96)
	switch {
	case o.Refusal == nil:
	case o.Refusal.Why == event.TooDear:
		price.Color(ui.Bad)
	case o.Refusal.Why == event.AlreadyOwned:
		detail = ui.Note(ui.Sentence(o.Refusal.Error())).Color(ui.Good)
	default:
		detail = ui.Note(ui.Sentence(o.Refusal.Error())).Color(ui.Bad)
	}
	button := ui.Button(s.verb, func() { d.take(s.verb+" "+title, o.Order) }).Name(s.verb + " " + title).Width(64)
	if o.Refusal != nil {
		button.Quiet().Color(ui.Dim) // a click still says why not
	}
	return ui.Row(ui.Column(ui.Label(title), detail).Gap(1).Grow(), price, button).Gap(12).PadXY(8, 4)
}

func (d *marketDialog) take(name string, o sim.Order) {
	err := d.give(strings.ToLower(name), o)
	d.UI.Warn(err)
	if err == nil && o.To != nil {
		d.dialog.Close() // they are off
	}
}

func (d *marketDialog) title(o sim.Order) string {
	switch {
	case o.To != nil:
		return d.Map().Describe(*o.To) + " by " + o.Item.Title()
	case o.Item == rules.FoodAndWater:
		return "Food and water"
	}
	return cmp.Or(o.Name, ui.Words(string(o.Item)))
}

// detail says what a thing is good for.
func (d *marketDialog) detail(o game.Offering) string {
	r, item := d.Doc.Rules, o.Order.Item
	breed, isMount := r.Market.Mount[item]
	boat, isBoat := r.Boat[rules.VesselID(item)]
	ship, isShip := r.Ship[rules.VesselID(item)]
	_, isVessel := r.Market.Vessel[rules.VesselID(item)]
	switch {
	case o.Order.To != nil && isBoat && !boat.Mounts && len(d.Game.State().Party.Mounts) > 0:
		return names.Count(o.Days, "day") + " in fair weather; mounts stay behind"
	case o.Order.To != nil:
		return names.Count(o.Days, "day") + " in fair weather"
	case isMount:
		return breedWords(r, breed)
	case isBoat:
		return d.boatWords(boat)
	case isShip && r.Travel == rules.ByAllowance:
		return dailyWords(r, ship.Daily.Max(ship.DailyOars))
	case isShip:
		return fmt.Sprintf("%s, times the wind; seaworthiness %d", d.hourly(ship.Sail.Max(ship.Oars)), ship.Seaworthiness)
	case isVessel:
		return "Needs an animal to pull it"
	case o.Goods != party.Stock{}:
		return o.Goods.In(r)
	}
	return gearWords(r, item)
}
