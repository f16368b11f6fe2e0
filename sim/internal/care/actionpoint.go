package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
)

// ActionPoints returns how many b has left.
func (b Body) ActionPoints() int {
	if b.state == nil {
		return 0
	}
	return max(b.Sheet.ActionPoints-b.state.PointsUsed, 0)
}

// spendPoint has b spend an action point to some end, if there is one to spend.
func (b Body) spendPoint(end event.ID) bool {
	if b.ActionPoints() == 0 {
		return false
	}
	b.state.PointsUsed++
	b.emit(event.Event{Kind: event.Dared, What: end, Amount: unit.Whole(b.ActionPoints())})
	return true
}

// grantPoints gives action points, or takes them away.
func (b Body) grantPoints(n int) {
	if n != 0 && b.state != nil {
		b.state.PointsUsed = b.Sheet.ActionPoints - max(b.ActionPoints()+n, 0)
		b.emit(event.Event{Kind: event.Dared, Amount: unit.Whole(b.ActionPoints())})
	}
}
