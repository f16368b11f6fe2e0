package rules

import (
	"cmp"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

const mostDamage = 10_000

// CheckDice returns a fault at the key unless all that e can come to is from 0 to 10,000.
func CheckDice(key string, e dice.Expr) error {
	low, high := e.Faces()
	if e.Total(low) < 0 || e.Total(high) > mostDamage {
		return fault.New(key, "%s = %q is out of range: it must come to between 0 and %d", key, e, mostDamage)
	}
	return nil
}

func rows[T any](key string, table []T, check func(T) error) error {
	if len(table) == 0 {
		return fault.New(key, "%s has no rows: give it at least one", key)
	}
	return fault.Each(key, table, check)
}

func (r *Rules) checkParty() error {
	return cmp.Or(fault.At("wounds", r.Wounds.check()), fault.At("mending", r.Mending.check()),
		fault.At("constitution", r.Constitution.check()), fault.At("sleep", r.Sleep.check()),
		rows("exhaustion.level", r.Exhaustion.Levels, Effect.check), factor("exhaustion.carrying", r.Exhaustion.Carrying),
		r.checkAfflictions(), r.checkSupplies(), fault.At("swim", r.Swim.check()), fault.At("climb", r.Climb.check()),
		fault.At("downtime", r.Downtime.check()))
}

func (w *Wounds) check() error {
	return cmp.Or(fault.Range("massive", w.Massive, 1, mostDamage+1), fault.Range("dead_at", w.DeadAt, -1000, 0),
		fault.Range("bleeding", w.Bleeding, 1, 1000), CheckDice("grievous", w.Grievous),
		fault.Range("grievous_rate", w.GrievousRate, 0, 1000), fault.Range("raised_hp", w.RaisedHP, 1, mostDamage),
		fault.Range("fall_metres", w.FallMetres, 1, 1000), fault.Range("fall_die", w.FallDie, 1, 100),
		fault.Range("fall_most", w.FallMost, 1, 100),
		rows("level", w.Levels, func(l WoundLevel) error { return fault.Range("up_to", l.UpTo, 1, 1000) }))
}

func (m *Mending) check() error {
	return cmp.Or(notNegative("rest", m.Rest), notNegative("bed", m.Bed), fault.Range("week", m.Week, 1, 1000),
		notNegative("travel", m.Travel), notNegative("light", m.Light), notNegative("complete", m.Complete),
		notNegative("complete_least", m.CompleteLeast), notNegative("hour", m.Hour), CheckDice("injury", m.Injury),
		within("treatment_hours", m.TreatmentHours, unit.Number{}, hours))
}

func (c *Constitution) check() error {
	if len(c.Scores) != MaxScore+1 {
		return fault.New("score", "the table has %d rows: give one for each score from 0 to %d", len(c.Scores), MaxScore)
	}
	return fault.Each("score", c.Scores, func(s ConScore) error {
		return cmp.Or(factor("time", s.Time), notNegative("regeneration", s.Regeneration))
	})
}

func (s *Sleep) check() error {
	return cmp.Or(fault.Range("needed_hours", s.NeededHours, 0, 24), fault.Range("exhaustion_hours", s.ExhaustionHours, 1, 10_000),
		rows("limit", s.Limits, func(l SleepLimit) error { return fault.Range("period", l.Period, 1, 10_000) }))
}

func (e Effect) check() error {
	return cmp.Or(within("slow", e.Slow, unit.Number{}, unit.Fraction(99, 100)), fault.Range("checks", e.Checks, -100, 100))
}

func (r *Rules) checkAfflictions() error {
	condition := func(key string, id ID) error { return fault.At(key, Known("condition", id, IDs(r.Effect))) }
	a := &r.Affliction
	return cmp.Or(
		fault.Range("affliction.resistance", a.Resistance, 1, 6), fault.Range("affliction.run", a.Run, 1, 10),
		rows("affliction.behaviour", a.Behaviours, func(string) error { return nil }),
		each("poison", r.Poison, func(p Poison) error {
			return cmp.Or(p.check(), CheckDice("fail", p.Fail), CheckDice("save", p.Save), CheckDice("relief", p.Relief),
				condition("begins", p.Begins), condition("brings", p.Brings), fault.At("dispelled", Known("poison", p.Dispelled, IDs(r.Poison))))
		}),
		each("disease", r.Disease, func(d Disease) error { return cmp.Or(d.check(), fault.Range("spreads", d.Spreads, 0, 6)) }),
		each("curse", r.Curse, Curse.check),
		each("status", r.Status, func(s Status) error {
			return cmp.Or(s.check(), fault.Range("target", s.Target, 0, 6), CheckDice("damage", s.Damage),
				CheckDice("round_damage", s.RoundDamage), fault.At("poison", Known("poison", s.Poison, IDs(r.Poison))))
		}),
		each("effect", r.Effect, func(c Ailment) error {
			return cmp.Or(c.check(), CheckDice("penalty", c.Penalty), condition("then", c.Then))
		}))
}

func (r *Rules) checkSupplies() error {
	s, t := &r.Supplies, &r.Temperature
	checks := func(key string, o Ordeal) error { return fault.Range("temperature."+key+".checks", o.Checks, 0, 24) }
	return cmp.Or(notNegative("supplies.food_lb", s.FoodLb), notNegative("supplies.water_pints", s.WaterPints),
		notNegative("supplies.mount_food_lb", s.MountFoodLb), notNegative("supplies.mount_water_pints", s.MountWaterPints),
		factor("supplies.scorching_water", s.ScorchingWater), notNegative("supplies.food_price", s.FoodPrice),
		r.checkWant("supplies.starve_days", s.StarveDays, HungryDay), r.checkWant("supplies.thirst_days", s.ThirstDays, ThirstyDay),
		fault.At("forage", CheckDice("hours", r.Forage.Hours)),
		fault.At("forage.poison", Known("poison", r.Forage.Poison, IDs(r.Poison))),
		each("forage.terrain", r.Forage.Terrain, func(b Biome) error {
			return cmp.Or(CheckDice("food", b.Food), CheckDice("water", b.Water))
		}),
		checks("freezing", t.Freezing), checks("ice_storm", t.IceStorm), checks("blizzard", t.Blizzard), checks("scorching", t.Scorching))
}

func (s *Swim) check() error {
	return cmp.Or(factor("metres_per_mv", s.MetresPerMV), factor("bottom", s.Bottom),
		fault.Range("tread_minutes", s.TreadMinutes, 0, 1440), fault.Range("river_metres", s.RiverMetres, 0, 100_000),
		CheckDice("recovery", s.Recovery), CheckDice("hard_recovery", s.HardRecovery), CheckDice("attack_recovery", s.AttackRecovery),
		each("water", s.Water, func(minutes int) error { return fault.Range("", minutes, 0, 1440) }),
		each("wind", s.Wind, func(id ID) error { return Known("water", id, IDs(s.Water)) }),
		each("stroke", s.Stroke, func(k Stroke) error {
			return cmp.Or(factor("speed", k.Speed), fault.Range("minutes", k.Minutes, 1, 1440))
		}))
}

func (c *Climb) check() error {
	return cmp.Or(factor("metres_per_mv", c.MetresPerMV), factor("thief", c.Thief),
		fault.Range("cliff_metres", c.CliffMetres, 1, 10_000), within("search_hours", c.SearchHours, unit.Fraction(1, 10), hours),
		fault.At("cliff_surface", Known("surface", cmp.Or(c.CliffSurface, "none"), IDs(c.Surface))),
		each("surface", c.Surface, func(s Surface) error {
			return cmp.Or(fault.Each("speed", s.Speed[:], func(n unit.Number) error { return notNegative("", n) }),
				fault.At("modifier", Known("modifier", s.Modifier, IDs(c.Modifier))))
		}))
}

func (d *Downtime) check() error {
	return cmp.Or(fault.At("usual_living", Known("way of living", d.UsualLiving, IDs(d.Living))),
		each("living", d.Living, func(n unit.Number) error { return notNegative("", n) }), notNegative("train_price", d.TrainPrice),
		rows("wage", d.Wages, func(w Wage) error { return notNegative("coins", w.Coins) }),
		each("craft", d.Craft, func(c Craft) error {
			return cmp.Or(fault.Range("days", c.Days, 1, 10_000), notNegative("materials", c.Materials))
		}))
}
