package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/weather"
)

const (
	mostTrials = 200
	mostCalls  = 4 // in a chain
)

// tags returns all that a guard can ask about.
func (r *Rules) tags() []Tag {
	all := slices.Clone(fixedTags)
	for _, t := range hexmap.StockTerrains() {
		all = append(all, Tag(t.String()), Tag(r.Terrain[t].Kind))
	}
	for id := range r.Going {
		all = append(all, Tag(id))
	}
	for _, id := range r.Paces() {
		all = append(all, Tag(id.String()))
	}
	for _, w := range weather.Winds.Values() {
		all = append(all, Tag(w.String()))
	}
	for c := range maps.Keys(r.Condition) {
		all = append(all, Tag(c.String()))
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(t Tag) bool { return t == "" })
}

func knownTag(t Tag, known []Tag) error {
	if slices.Contains(known, t) {
		return nil
	}
	return fmt.Errorf("unknown circumstance %q: did you mean %q? The choices are %v", t, names.Nearest(string(t), known), known)
}

func (g *Guard) check(known []Tag) error {
	one := func(t Tag) error { return knownTag(t, known) }
	return cmp.Or(fault.Each("if", g.If, one), fault.Each("unless", g.Unless, one))
}

func (r *Rules) checkTrials() error {
	if len(r.Trials) == 0 && len(r.Encounter.Distances) == 0 {
		return nil
	}
	if len(r.Trials) > mostTrials {
		return fault.New("check", "there are %d checks: the limit is %d", len(r.Trials), mostTrials)
	}
	known := r.tags()
	err := each("check", r.Trials, func(t Trial) error {
		if t.When == Never {
			return nil
		}
		return cmp.Or(t.checkShape(), t.checkNumbers(), t.check(known),
			fault.Each("cases", t.Cases, func(c Case) error { return c.checkCase(known) }),
			fault.At("then", r.checkOutcome(&t, &t.Then)), fault.At("failed", r.checkOutcome(&t, &t.Failed)),
			fault.Each("rows", t.Rows, func(row Row) error { return r.checkOutcome(&t, &row.Outcome) }))
	})
	return cmp.Or(r.checkKinds(), err, r.checkCalls(), fault.Each("encounter.distance", r.Encounter.Distances, func(d Distance) error {
		return cmp.Or(d.check(known), CheckDice("dice", d.Dice))
	}))
}

func (c *Case) checkCase(known []Tag) error {
	return cmp.Or(c.check(known), modifier("add", c.Add), modifier("target", *cmp.Or(c.Target, new(0))))
}

func (t *Trial) checkShape() error {
	counts := t.When >= OvertimeHour
	switch {
	case t.When == Unsaid:
		return fault.New("when", "it does not say when it falls: set when to one of %v", occasionIDs.IDs())
	case (t.When == AtAnHour) != (t.Hour != dice.Expr{}):
		return fault.New("hour", `when = "hour" and the dice for that hour, such as hour = "d8", go together`)
	case !counts && (t.Free != 0 || t.FreeAdds != NoScore || t.Rises != 0):
		return fault.New("when", "free and rises count times in a row, which %q has none of: use overtime-hour, forced-day, travel-day, hungry-day or thirsty-day", t.When)
	case t.Who == WholeParty && (t.Adds != NoScore || t.Skill != "" || t.FreeAdds != NoScore || t.HinderedFrom != 0):
		return fault.New("who", `a score, a skill or exhaustion is one member's: set who to "each" or "best"`)
	case t.Dice != dice.Expr{} && t.Dice != dice.D(t.Dice.Count, t.Dice.Sides):
		return fault.New("dice", "a check is rolled on plain dice, such as d20 or 2d6: put a bonus into its target")
	case !t.Rolled() && (t.Target != 0 || len(t.Cases) > 0 || t.Failed.Harms() || t.Failed.Text != ""):
		return fault.New("dice", `nothing is rolled, so it cannot fail: add dice, such as dice = "d20"`)
	case len(t.Rows) > 0:
		var rows []Numbers
		for _, row := range t.Rows {
			rows = append(rows, row.Roll)
		}
		return checkNumbering("rows", t.Dice, rows)
	}
	return nil
}

func (t *Trial) checkNumbers() error {
	low, high := t.Hour.Faces()
	if t.When == AtAnHour && (t.Hour.Total(low) < 1 || t.Hour.Total(high) > 24) {
		return fault.New("hour", "%v does not fit in a day: use dice that give 1 to 24", t.Hour)
	}
	return cmp.Or(modifier("target", t.Target), modifier("rises", t.Rises), fault.Range("free", t.Free, 0, 1000),
		fault.Range("free_least", t.FreeLeast, 0, 1000), fault.Range("hindered_from", t.HinderedFrom, 0, 100),
		fault.Range("twice_on", t.TwiceOn, 0, 1000))
}

func (r *Rules) checkOutcome(t *Trial, o *Outcome) error {
	more := *o
	more.Lost = false
	acts := more.Harms() || more.Feeds() || more.Soothes() || more.Check != ""
	switch {
	case o.Lost && (t.When != FirstTravel && t.When != EachWatch || t.Who == Everyone):
		return fault.New("lost", `the way is lost by one roll on the move: use when = "travel" or "watch", and who = "party" or "best"`)
	case acts && t.losesWay():
		return fault.New("lost", "a check that can lose the way does nothing else: give the rest a check of its own")
	case o.Check != "" && t.When == Called && t.Who == Everyone:
		return fault.New("check", `a called check that each member makes cannot call another: set who to "party" or "best"`)
	case o.Check != "" && r.Trials[o.Check].When != Called && r.Trials[o.Check].When != Never:
		called := slices.DeleteFunc(IDs(r.Trials), func(id ID) bool { return r.Trials[id].When != Called })
		return fault.New("check", `%q cannot be called: give it when = "called", or name one of %v`, o.Check, called)
	}
	return cmp.Or(fault.Range("exhaustion", o.Exhaustion, -100, 100), fault.Range("rest_days", o.RestDays, 0, 100),
		within("delay_hours", o.DelayHours, unit.Number{}, hours),
		CheckDice("damage", o.Damage), CheckDice("heal", o.Heal), CheckDice("food", o.Food), CheckDice("water", o.Water),
		fault.Each("food_by_hands", o.FoodByHand, func(e dice.Expr) error { return CheckDice("dice", e) }))
}

// checkCalls refuses a chain of checks that is long, as one with a loop is.
func (r *Rules) checkCalls() error {
	depth := map[ID]int{}
	for range mostCalls + 1 {
		for _, id := range IDs(r.Trials) {
			t := r.Trials[id]
			for _, o := range t.outcomes() {
				if o.Check != "" {
					depth[id] = max(depth[id], depth[o.Check]+1)
				}
			}
			if depth[id] > mostCalls {
				return fault.New("check."+string(id), "check %s calls itself, or a chain of more than %d others: break the chain", id, mostCalls)
			}
		}
	}
	return nil
}

func (r *Rules) checkMeasures() error {
	s := &r.Supplies
	return cmp.Or(
		ifGiven(positive, "supplies.food_unit.size", s.FoodUnit.Size),
		ifGiven(positive, "supplies.water_unit.size", s.WaterUnit.Size),
		CheckDice("forage.hunt_hours", r.Forage.HuntHours),
		ifGiven(dayLength, "search.hours", r.Search.Hours),
		ifGiven(positive, "encounter.distance_feet", r.Encounter.DistanceFeet))
}

// checkWant checks the day without food or water that kills, which a game with
// checks of its own for that may leave at 0.
func (r *Rules) checkWant(key string, days int, when Occasion) error {
	if days == 0 && r.tries(when) {
		return nil
	}
	return fault.Range(key, days, 1, 10_000)
}
