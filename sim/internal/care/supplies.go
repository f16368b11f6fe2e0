package care

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
)

var (
	forHunt    = purpose("hunt", dice.Expr{}) // the hours of a hunt
	forForage  = purpose("forage", dice.D20)  // whether foragers find anything
	forFind    = purpose("find", dice.Expr{}) // how much foragers find
	forBadFind = purpose("bad-find", dice.D6) // whether a bad find is poisonous
)

// A Camp is what a party finds where it stands.
type Camp struct {
	Water    bool // that is fresh
	Market   bool // where food can be bought
	AskFirst bool // but only if the GM says so
	Boarded  bool // today's meals are paid for
	Hot      bool
	Rain     bool // enough falls for the day, though not to fill the skins
}

// room returns the most that the party carries, which is at least a day's need.
func (c *Care) room() party.Stock {
	s, day := c.Party.Supplies, c.Party.Ration(c.Rules, c.State)
	return party.Stock{FoodLb: cmp.Or(s.MaxFoodLb, s.FoodLb).Max(day.FoodLb), WaterPints: cmp.Or(s.MaxWaterPints, s.WaterPints).Max(day.WaterPints)}
}

// fitting returns as much of some food and water as the party's boat has room for.
func (c *Care) fitting(more party.Stock) party.Stock {
	if c.BoatKg == 0 {
		return more
	}
	spare := unit.Whole(c.BoatKg - c.Party.LoadKg(party.Stock{})).Sub(c.State.Stock.Kg())
	return more.Within(spare)
}

// bearable returns as much of some food and water as the party cares to carry. It always
// takes enough not to be running low.
func (c *Care) bearable(more party.Stock) party.Stock {
	if c.Load == nil {
		return more
	}
	enough := c.Party.Ration(c.Rules, c.State).Share(c.Rules.Supplies.WarnDays+1, 1)
	return c.Load.Bearable(more, enough.Minus(c.State.Stock))
}

// Provision draws what water and buys what food there is room and money for.
func (c *Care) Provision(at Camp) {
	stock := &c.State.Stock
	short := c.room().Minus(*stock)
	if !at.Market || at.AskFirst {
		short.FoodLb = unit.Number{}
	}
	short = c.fitting(short)
	if !at.Water {
		short.WaterPints = unit.Number{}
	}
	short = c.bearable(short)
	if short.WaterPints.Positive() {
		stock.WaterPints = stock.WaterPints.Add(short.WaterPints)
		e := event.Event{Kind: event.Refilled, Amount: short.WaterPints}
		if c.Rules.Supplies.OwnMeasures() {
			e.Detail = c.stock(party.Stock{WaterPints: short.WaterPints})
		}
		c.emit(e)
	}
	price := c.Rules.Supplies.FoodPrice
	if price.Positive() {
		short.FoodLb = short.FoodLb.Min(unit.Whole(int(stock.Coins.Parts() / price.Parts())))
	}
	cost := short.FoodLb.Mul(price)
	if at.Market && short.FoodLb.Positive() && c.pay(cost) {
		stock.FoodLb = stock.FoodLb.Add(short.FoodLb)
		c.emit(event.Event{Kind: event.Stocked, What: event.Bought, Detail: c.stock(party.Stock{FoodLb: short.FoodLb, Coins: cost})})
	}
}

// pay spends coins, if the party has them.
func (c *Care) pay(coins unit.Number) bool {
	s := c.State
	if s.Stock.Coins.Less(coins) {
		return false
	}
	s.Stock, s.Needed = s.Stock.Minus(party.Stock{Coins: coins}), s.Needed.Plus(party.Stock{Coins: coins})
	return true
}

// A need is food or water.
type need struct {
	name, want    event.ID
	member, mount unit.Number // a day
	limit         int         // the day without it that kills, if any
	free          bool
	stock, needed *unit.Number
	without       func(*party.Health) *int
}

// Eat is the day's meal. The party's supplies must be tracked.
func (c *Care) Eat(at Camp) {
	t, s, heat := &c.Rules.Supplies, c.State, unit.One
	if at.Hot {
		heat = t.ScorchingWater
	}
	c.Provision(at)
	c.share(need{event.Water, event.Thirst, t.WaterPints.Mul(heat), t.MountWaterPints.Mul(heat), t.ThirstDays, at.Water || at.Rain || at.Boarded,
		&s.Stock.WaterPints, &s.Needed.WaterPints, func(h *party.Health) *int { return &h.Thirsty }})
	c.share(need{event.Food, event.Hunger, t.FoodLb, t.MountFoodLb, t.StarveDays, at.Boarded,
		&s.Stock.FoodLb, &s.Needed.FoodLb, func(h *party.Health) *int { return &h.Hungry }})
	c.Provision(at)
	if c.Quiet || s.Perished() {
		return
	}
	left := party.Stock{FoodLb: s.Stock.FoodLb, WaterPints: s.Stock.WaterPints}
	if t.OwnMeasures() && !t.CountsWater() {
		left.WaterPints = unit.Number{}
	}
	c.emit(event.Event{Kind: event.Ate, Detail: c.stock(left)})
	food, water := c.Party.DaysLeft(c.Rules, s)
	if water <= t.WarnDays && !at.Water {
		c.emit(event.Event{Kind: event.RunningLow, What: event.Water, Amount: unit.Whole(water)})
	}
	if food <= t.WarnDays {
		c.emit(event.Event{Kind: event.RunningLow, What: event.Food, Amount: unit.Whole(food)})
	}
}

// share hands out whole rations: members before mounts, and first to those who
// have gone longest without.
func (c *Care) share(n need) {
	s := c.State
	order := make([]int, 0, 16)
	for i := range len(s.Members) + len(s.Mounts) {
		m := i - len(s.Members)
		if m < 0 && !s.Members[i].Dead || m >= 0 && s.Mounts[m].Present() {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(min(a/len(s.Members), 1), min(b/len(s.Members), 1)), *n.without(health(s, b))-*n.without(health(s, a)))
	})
	for _, i := range order {
		ration, days := n.member, n.without(health(s, i))
		if i >= len(s.Members) {
			ration = n.mount
		}
		if n.name == event.Food && c.Rules.Supplies.HalfFood && c.eatsHalf(n, i) {
			continue
		}
		halves := n.name == event.Water && c.Rules.Supplies.HalfWater
		if halves {
			health(s, i).HalfWatered = false
		}
		*n.needed = n.needed.Add(ration).Min(unit.Whole(party.MaxStock))
		switch {
		case n.free:
			*days = 0
		case !n.stock.Less(ration):
			*n.stock, *days = n.stock.Sub(ration), 0
		case n.limit > 0 && *days+1 >= n.limit:
			c.nth(i).die(n.want)
		case halves && !n.stock.Times(2).Less(ration):
			*n.stock = n.stock.Sub(ration.Div(unit.Whole(2)))
			*days++
			health(s, i).HalfWatered = true
			c.nth(i).emit(event.Event{Kind: event.Deprived, What: event.HalfTheWater, Amount: unit.One})
		default:
			*days++
			c.nth(i).emit(event.Event{Kind: event.Deprived, What: n.name, Amount: unit.Whole(*days)})
		}
	}
}

// eatsHalf gives a member half of their food, by choice or because that is all there
// is, and reports whether it did. Hungry counts a day from its first half.
func (c *Care) eatsHalf(n need, i int) bool {
	h, half := health(c.State, i), n.member.Div(unit.Whole(2))
	chosen, short := c.Party.OnHalfRations(c.Rules), n.stock.Less(n.member)
	fatal := n.limit > 0 && h.Hungry+1 >= n.limit
	if i >= len(c.State.Members) || n.free || !half.Positive() || n.stock.Less(half) || !chosen && !short || fatal {
		h.HalfFed = h.HalfFed && short && !n.free
		return false
	}
	eaten := n.member
	if chosen {
		eaten = half
	}
	*n.needed = n.needed.Add(eaten).Min(unit.Whole(party.MaxStock))
	*n.stock = n.stock.Sub(half)
	h.HalfFed = !h.HalfFed
	if h.HalfFed {
		h.Hungry++
	}
	c.nth(i).emit(event.Event{Kind: event.Deprived, What: event.HalfTheFood, Amount: unit.One})
	return true
}

// Short reports whether supplies are so low that the party hunts unbidden.
func (c *Care) Short() bool {
	food, water := c.Party.DaysLeft(c.Rules, c.State)
	return min(food, water) < c.Party.Supplies.ForageBelow
}

// Hunt returns how long a stop to look for food and water takes.
func (c *Care) Hunt(takes dice.Expr) event.Clock {
	hours := c.amount(forHunt, "", takes)
	c.emit(event.Event{Kind: event.Hunted, Amount: unit.Whole(hours)})
	return event.Clock(hours) * event.Hour
}

func (b Body) lore() int { return Modifier(b.Ability().Wis) + b.Skill(nature) }

// Forage has the member who knows nature best search some ground.
func (c *Care) Forage(ground hexmap.Terrain) {
	b, ok := c.best(Body.lore)
	if ok {
		b.Forage(ground)
		c.Settle()
	}
}

// Forage has b search some ground for food and water.
func (b Body) Forage(ground hexmap.Terrain) {
	table := &b.c.Rules.Forage
	biome := table.Terrain[ground]
	margin := b.against(forForage, biome.DC, b.lore())
	switch {
	case margin >= 0:
		found := party.Stock{FoodLb: unit.Whole(b.amount(forFind, biome.Food)), WaterPints: unit.Whole(b.amount(forFind, biome.Water))}
		found = b.c.fitting(found)
		b.c.State.Stock = b.c.State.Stock.Plus(found)
		b.emit(event.Event{Kind: event.Foraged, Detail: b.c.stock(found)})
	case -margin >= table.BadBy && table.Poison != "" && b.mishap(forBadFind, table.Bad):
		b.emit(event.Event{Kind: event.Foraged, What: event.BadFind})
		b.Poison(table.Poison, 0, party.Unrolled)
	default:
		b.emit(event.Event{Kind: event.Foraged})
	}
}
