package plan

import (
	"fmt"
	"maps"
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// Rations are an amount of food and water.
type Rations struct{ FoodLb, WaterPints int }

func (r Rations) String() string { return fmt.Sprintf("%d lb, %d pints", r.FoodLb, r.WaterPints) }

// In is String, in a game's own measures if it has any.
func (r Rations) In(s *rules.Supplies) string {
	switch {
	case !s.OwnMeasures():
		return r.String()
	case s.WaterPints.IsZero():
		return r.Food(s)
	}
	return r.Food(s) + ", " + s.Water(unit.Whole(r.WaterPints))
}

// Food returns the food in a game's words, such as "3 lb of food".
func (r Rations) Food(s *rules.Supplies) string { return s.Food(unit.Whole(r.FoodLb)) }

// Carry returns the rations that last so many in a hundred of the runs that
// arrive, with nothing bought, drawn or foraged on the way.
func (o *Odds) Carry(percent int) Rations {
	return Rations{percentile(o.food, percent), percentile(o.water, percent)}
}

// percentile returns the least value that so many in a hundred do not exceed.
func percentile(counts map[int]int, percent int) int {
	total, sum := 0, 0
	for _, n := range counts {
		total += n
	}
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		sum += counts[value]
		if 100*sum >= percent*total {
			return value
		}
	}
	return 0
}

// SuppliesText says what the day uses, and what is left if that is tracked.
func (d *Day) SuppliesText() string {
	if d.Left == nil {
		return d.Needs.In(d.measures)
	}
	return fmt.Sprintf("%s; %s left", d.Needs.In(d.measures), d.Left.In(d.measures))
}

// A bill adds up what a party eats and drinks from some dawn on, whether or not
// it has it. The engine counts that only if supplies are tracked.
type bill struct {
	party       *party.Party
	rules       *rules.Rules
	before      party.Stock
	food, water unit.Number
}

func newBill(e *sim.Engine, dawn *sim.State) bill {
	return bill{party: e.Setup().Party, rules: e.Setup().Rules, before: dawn.Party.Needed}
}

// add counts the day that has ended in a state.
func (b *bill) add(dusk *sim.State) {
	needed := &dusk.Party.Needed
	if b.party.Supplies != nil {
		b.food, b.water = needed.FoodLb.Sub(b.before.FoodLb), needed.WaterPints.Sub(b.before.WaterPints)
		return
	}
	day := b.party.Ration(b.rules, &dusk.Party)
	b.food, b.water = b.food.Add(day.FoodLb), b.water.Add(day.WaterPints)
}

func (b *bill) total() Rations { return Rations{b.food.Ceil(), b.water.Ceil()} }

func goesShort(s *sim.State) bool {
	for i := range s.Party.Members {
		m := &s.Party.Members[i]
		if !m.Dead && m.Hungry+m.Thirsty > 0 {
			return true
		}
	}
	return false
}
