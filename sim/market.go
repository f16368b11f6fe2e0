package sim

import (
	"cmp"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The market says what a settlement offers, and carries out orders to buy, sell and hire.
type market struct{ *run }

// A Shelf is a sort of thing that markets sell.
type Shelf uint8

// The shelves.
const (
	noShelf Shelf = iota
	SupplyShelf
	GearShelf
	MountShelf
	VesselShelf
)

func (s *Setup) shelf(item rules.ID) Shelf {
	list := &s.Rules.Market
	_, gear := list.Gear[item]
	_, mount := list.Mount[item]
	_, vessel := list.Vessel[rules.VesselID(item)]
	switch {
	case item == rules.Food || item == rules.Water || item == rules.FoodAndWater:
		return SupplyShelf
	case gear:
		return GearShelf
	case mount:
		return MountShelf
	case vessel:
		return VesselShelf
	}
	return noShelf
}

// checkPrices refuses a price for a vessel that the rules do not have.
func (s *Setup) checkPrices() error {
	known := Vessels(s.Rules)
	for _, kind := range slices.Sorted(maps.Keys(s.Rules.Market.Vessel)) {
		err := oneOf("vessel", kind, known)
		if err != nil {
			return fault.At("rules.market.vessel."+string(kind), err)
		}
	}
	return nil
}

// Deals reports whether the order is to buy, sell or hire.
func (o *Order) Deals() bool { return o.Do == Buy || o.Do == Sell || o.Do == Hire }

// quantity returns the order's days, or else its count.
func (o *Order) quantity() int { return cmp.Or(o.Days, o.Count, 1) }

const mostDays = 1000 // of supplies or of hire, in one order

func (s *Setup) checkDeal(o *Order) error {
	shelf := s.shelf(o.Item)
	passage := o.To != nil
	switch {
	case o.Item == "":
		return fault.New("item", "do = %q needs item, such as item = \"canoe\"", o.Do)
	case shelf == noShelf:
		return fault.At("item", oneOf("item", o.Item, s.Rules.Market.Items()))
	case o.Do == Hire && shelf != VesselShelf:
		return fault.New("item", "only a vessel can be hired: write do = \"buy\"")
	case o.Do == Sell && shelf == SupplyShelf:
		return fault.New("item", "markets do not buy food or water back")
	case passage && (o.Do != Hire || o.Days != 0):
		return fault.New("to", "to is for passage: give it with do = \"hire\", and without days")
	case o.Days != 0 && o.Do != Hire && shelf != SupplyShelf:
		return fault.New("days", "days is for food, water and hire: remove it")
	case o.Count != 0 && (o.Do != Buy || shelf != MountShelf):
		return fault.New("count", "count is for buying mounts: food, water and hire take days")
	case o.Price != nil && (o.Price.Less(unit.Number{}) || unit.Whole(party.MaxStock).Less(*o.Price)):
		return fault.New("price", "price = %v is out of range: use 0 to %d", o.Price, party.MaxStock)
	}
	return cmp.Or(fault.Range("days", o.Days, 0, mostDays), fault.Range("count", o.Count, 0, party.MaxSize), s.checkHex("to", o.To))
}

// hasMarket reports whether a hex has a settlement that the band knows of.
func (r *run) hasMarket(h hexmap.Hex) bool {
	m := r.world.Map
	return m.Cell(h).HasPlace() && !r.hidden(h) && slices.Contains(r.rules.Supplies.Settlements, m.Place(h).Site)
}

// launches reports whether a hex has the water that a kind of vessel needs, if it needs any.
func (m *market) launches(kind rules.VesselID, h hexmap.Hex) bool {
	land, traits := m.world.Map, TraitsOf(ModeOf(kind, m.rules))
	if traits.Medium != Water || !traits.Seagoing && land.Cell(h).HasRiver() {
		return true
	}
	for near := range h.Within(1) {
		// Ships are kept on a lake only where it has a port.
		suits := !traits.Seagoing || land.Base(near) != hexmap.Lake || land.Place(h).Site == hexmap.Port
		if land.Water(near) && suits {
			return true
		}
	}
	return false
}

// stocks returns why the market here has no such item, or "".
func (m *market) stocks(item rules.ID) event.ID {
	list, kind := &m.rules.Market, rules.VesselID(item)
	size := cmp.Or(list.Size[m.world.Map.Place(m.here()).Site], 1)
	switch {
	case !m.hasMarket(m.here()):
		return event.NoMarket
	case size < max(list.Gear[item].From, list.Mount[item].From, list.Vessel[kind].From):
		return event.TooSmall
	case m.engine.setup.shelf(item) == VesselShelf && !m.launches(kind, m.here()):
		return event.NoWater
	}
	return ""
}

// asking returns a market in which to try orders, and leave no trace.
func (e *Engine) asking(s State) *market { return &e.newRun(e.aligned(s), dice.Source{}).market }

// AtMarket reports whether the party is in a settlement.
func (e *Engine) AtMarket(s *State) bool {
	r := run{world: e.world, rules: e.world.Rules, state: s}
	return !s.Party.Perished() && r.hasMarket(r.here())
}

// OnSale returns the items of a shelf that the market has where the party is.
func (e *Engine) OnSale(s State, shelf Shelf) []rules.ID {
	m := e.asking(s)
	return slices.DeleteFunc(m.rules.Market.Items(), func(item rules.ID) bool {
		return e.setup.shelf(item) != shelf || m.stocks(item) != ""
	})
}

// Ports returns the other known settlements that a kind of vessel could put in at,
// from the nearest. There may be no route to some.
func (e *Engine) Ports(s State, kind rules.VesselID) (ports []hexmap.Coord) {
	m := e.asking(s)
	land, here := m.world.Map, m.here()
	for h := range land.Places() {
		if h != here && m.hasMarket(h) && m.launches(kind, h) {
			ports = append(ports, land.Coord(h))
		}
	}
	slices.SortFunc(ports, func(a, b hexmap.Coord) int {
		return cmp.Or(here.Distance(land.Hex(a))-here.Distance(land.Hex(b)), cmp.Compare(a.String(), b.String()))
	})
	return ports
}

// A Quote is what an order to buy, sell or hire would come to.
type Quote struct {
	Coins   unit.Number
	Days    int         // that a passage takes in fair weather
	Goods   party.Stock // the food and water
	Refusal *Refusal    // nil if it can be done
}

// Quote prices an order that [Setup.CheckOrder] has passed, for the party in a state.
func (e *Engine) Quote(s State, o Order) Quote { return e.asking(s).quote(&o) }

func (m *market) refuse(why event.ID) *Refusal { return Refuse(m.world.Map, event.Refusal{Why: why}) }

func (m *market) quote(o *Order) (q Quote) {
	missing := m.stocks(o.Item)
	switch {
	case missing == event.NoMarket || missing != "" && o.Do != Sell:
		return Quote{Refusal: m.refuse(missing)}
	case o.Do == Sell:
		q = m.quoteSale(o)
	case o.Do == Hire:
		q = m.quoteHire(o)
	default:
		q = m.quotePurchase(o)
	}
	if o.Price != nil {
		q.Coins = *o.Price
	}
	purse := m.state.Party.Stock.Coins
	if q.Refusal == nil && o.Do != Sell && purse.Less(q.Coins) {
		q.Refusal = Refuse(m.world.Map, event.Refusal{Why: event.TooDear, Price: q.Coins, Purse: purse})
	}
	return q
}

func (m *market) quotePurchase(o *Order) (q Quote) {
	list, p := &m.rules.Market, m.engine.party
	switch m.engine.setup.shelf(o.Item) {
	case SupplyShelf:
		return m.quoteSupplies(o)
	case GearShelf:
		q.Coins = m.gearPrice(o.Item)
		listed := p.GearFlags()[o.Item]
		if m.state.Party.Bought.Has(o.Item) || listed != nil && *listed {
			q.Refusal = m.refuse(event.AlreadyOwned)
		}
	case MountShelf:
		q.Coins = list.Mount[o.Item].Price.Times(o.quantity())
		if len(p.Mounts)+o.quantity() > party.MaxSize {
			q.Refusal = m.refuse(event.TooMany)
		}
	case VesselShelf, noShelf:
		kind := rules.VesselID(o.Item)
		q.Coins = list.Vessel[kind].Price
		q.Refusal = m.vesselFails(kind, q.Coins)
	}
	return q
}

func (m *market) gearPrice(item rules.ID) unit.Number {
	gear := m.rules.Market.Gear[item]
	if gear.Each {
		return gear.Price.Times(m.state.Party.Living())
	}
	return gear.Price
}

func (m *market) quoteSupplies(o *Order) (q Quote) {
	s := m.state
	day := m.engine.party.Ration(m.rules, &s.Party)
	var wanted party.Stock
	if o.Item != rules.Water {
		wanted.FoodLb = day.FoodLb.Times(o.quantity())
	}
	if o.Item != rules.Food {
		wanted.WaterPints = day.WaterPints.Times(o.quantity())
	}
	q.Goods = s.Party.Stock.Plus(wanted).Minus(s.Party.Stock) // no more than a file can keep
	q.Coins = q.Goods.FoodLb.Mul(m.rules.Supplies.FoodPrice).Add(q.Goods.WaterPints.Mul(m.rules.Market.WaterPrice))
	aboard, bound := s.InUse(), slices.ContainsFunc(s.Plan, func(l Stage) bool { return !l.Stays() })
	switch {
	case !m.upkeep.tracksSupplies() && o.Item != rules.FoodAndWater:
		// With one alone, they would begin to go without the other.
		q.Refusal = m.refuse(event.Untracked)
	case bound:
		q.Refusal = m.overloads(m.fleet.nextBoat(), q.Goods)
	case aboard != nil:
		q.Refusal = m.overloads(aboard.Kind, q.Goods)
	}
	return q
}

// vesselFails returns why a vessel cannot be had at its listed price, or nil.
func (m *market) vesselFails(kind rules.VesselID, listed unit.Number) *Refusal {
	if !listed.Positive() {
		return m.refuse(event.NotOnOffer)
	}
	return m.overloads(kind, party.Stock{})
}

// overloads returns the refusal of a boat that could not carry the load and some more, or nil.
func (m *market) overloads(kind rules.VesselID, more party.Stock) *Refusal {
	load, most := m.engine.party.LoadKg(m.state.Party.Stock.Plus(more)), m.rules.Boat[kind].CargoKg
	if most == 0 || load <= most {
		return nil
	}
	return Refuse(m.world.Map, event.Refusal{Why: event.NoRoom, Amount: load - most, Vessel: string(kind)})
}

func (m *market) quoteSale(o *Order) (q Quote) {
	list, held := &m.rules.Market, false
	switch m.engine.setup.shelf(o.Item) {
	case GearShelf:
		q.Coins = m.gearPrice(o.Item)
		held = m.state.Party.Bought.Has(o.Item)
	case MountShelf:
		q.Coins = list.Mount[o.Item].Price
		held = m.mountToSell(o) >= 0
	case VesselShelf, SupplyShelf, noShelf:
		q.Coins = list.Vessel[rules.VesselID(o.Item)].Price
		held = m.craftToSell(o) >= 0
	}
	q.Coins = q.Coins.Mul(list.Resale)
	if !held {
		q.Refusal = m.refuse(event.NotBought)
	}
	return q
}

// mountToSell returns the place among the bought mounts of the one that an order means, or -1.
func (m *market) mountToSell(o *Order) int {
	p := &m.state.Party
	return slices.IndexFunc(p.Bought.Mounts, func(b party.BoughtMount) bool {
		now := p.Mount(b.Name)
		here := now.LeftAt == nil || *now.LeftAt == m.state.Position.At()
		return b.Breed == o.Item && (o.Name == "" || b.Called(o.Name)) && here && !now.Dead
	})
}

// craftToSell is mountToSell, among the craft.
func (m *market) craftToSell(o *Order) int {
	return slices.IndexFunc(m.state.Craft, func(c Craft) bool {
		return c.Bought && c.Kind == rules.VesselID(o.Item) && (o.Name == "" || c.Name == o.Name) && m.fleet.atHand(&c)
	})
}
