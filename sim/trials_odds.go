package sim

import (
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// This file spares a run of the odds the checks that cannot change how it ends. All of it
// is for a party that is well, since a meeting can tell on the insane, and exhaustion on the sick.

// passesBy returns the heaviest outcome that the run has no need of now.
func (t *trials) passesBy() rules.Weight {
	switch {
	case !t.forOdds || !t.upkeep.allWell:
		return rules.Weightless
	case t.world.System.OnlyWeighs && !t.load.counts && !t.upkeep.tired:
		return rules.Tiring
	}
	return rules.Words
}

// blank reports whether the run has no need of a watch's check at an hour.
func (t *trials) blank(test *rules.Test, watch int, light rules.Weight) bool {
	switch {
	case light == rules.Weightless:
		return false
	case test.Weight <= light:
		return true
	case test.ByNight && event.Clock(watch+1)*t.watchLength() <= t.world.Nightfall():
		return true
	}
	return test.Drawn && test.RowWeight(t.draw(test, watch).Total()) <= light
}

// putsOff reports whether the run rolls for a watch only once it begins. By then most
// parties are in camp, where fewer checks fall.
func (t *trials) putsOff(begins, from event.Clock) bool {
	return t.forOdds && !t.state.Today.Night && begins >= from && begins >= t.world.DayLength()
}

// shortWay reports whether a check can be made for all the members at once.
func (t *trials) shortWay(test *rules.Test) bool {
	return t.forOdds && t.upkeep.allWell && t.world.System.OnlyWeighs && test.Alike
}

// tiresAll makes such a check if it at most tires or rests them, and reports whether it did.
func (t *trials) tiresAll(test *rules.Test) bool {
	outcome := &test.Then
	if test.Drawn {
		outcome = test.Row(t.sitting.Draw.Total())
	}
	if outcome.Weight() > rules.Tiring {
		return false
	}
	t.upkeep.tired = t.upkeep.care().TireAll(outcome.Exhaustion)
	if !t.load.bears(outcome.Exhaustion) {
		t.course.forget()
		t.stirred = true
	}
	return true
}
