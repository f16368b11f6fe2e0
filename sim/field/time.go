package field

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// Applying a result charges its time. A swim and a treatment need nothing here,
// since their events charge their own.

func inHours(span event.Clock) unit.Number { return unit.Fraction(int64(span), int64(event.Hour)) }

// delay adds lost time to what is applied.
func (w *work) delay(span event.Clock) {
	order := sim.Order{Do: sim.Delay, Hours: inHours(span)}
	switch {
	case !order.Hours.Positive():
	case w.Orders != nil:
		w.Orders = append(w.Orders, order)
	case w.Refusal == "":
		w.offer(nil, order)
	}
}

func (s *Scene) resting() bool { return len(s.State.Plan) > 0 && s.State.Plan[0].Stays() }

// takes charges part of a day. At night, or on a rest, there is time to spare.
func (w *work) takes(span event.Clock) {
	if !w.scene.State.Today.Night && !w.scene.resting() {
		w.delay(span)
	}
}

// takesToGo charges the whole rounds that a distance takes.
func (w *work) takesToGo(distance, speed unit.Number) {
	if speed.Positive() {
		w.takes(event.Clock(distance.Div(speed).Ceil()) * round)
	}
}

// takesDays charges whole days, less those for which the party is staying put
// anyway, so that several members can spend the same ones.
func (w *work) takesDays(days int) {
	s := &w.scene.State
	left := unit.Whole(days)
	if w.scene.resting() {
		rested := unit.Fraction(int64(s.Progress.Rested), int64(w.scene.Day))
		left = left.Sub(unit.Whole(s.Plan[0].RestDays.Sub(rested).Ceil()))
	}
	// A delay comes out of the hours of travel, if there is any still to do.
	day := event.FullDay
	if slices.ContainsFunc(s.Plan, func(l sim.Stage) bool { return !l.Stays() }) {
		day = w.scene.Day
	}
	heldUp := max(s.Delay, s.WaitEnds-w.start())
	w.delay(event.Hours(left.Mul(inHours(day))) - heldUp)
}
