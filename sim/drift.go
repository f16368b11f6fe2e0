package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

var (
	forDrift = purpose("drift", dice.D8) // a lost party's bearing; a d6 under that house rule
	forVeer  = purpose("veer", dice.D2)  // which of two hexes a lost party takes
)

func driftDie(r *rules.Rules) dice.Expr {
	if r.DriftDie == rules.SidesD6 {
		return dice.D6
	}
	return dice.D8
}

// setDrift starts a lost party's line, on a rolled bearing unless one is given.
func (b *bearings) setDrift(bearing hexmap.Bearing) {
	s := b.state
	var rolls []dice.Roll
	if bearing == hexmap.NoBearing {
		roll := b.roll(forDrift, "", driftDie(b.rules))
		rolls = []dice.Roll{roll}
		bearing = b.bearingOf(roll.Value)
	}
	s.Position = s.Position.Settled()
	s.Lost.From = s.Position.To
	s.Lost.Bearing = bearing
	if !b.journalled {
		return
	}
	e := event.Event{Kind: event.Drifted, What: event.Bearings.Row(bearing.String()), Secret: true}
	if s.Position.Along > 0 {
		// The step that they are on is finished first.
		e.Cause = event.Bearings.Row(b.world.Map.Bearing(b.stride.current().side).String())
	}
	b.emit(e, rolls...)
}

// bearingOf reads a face of the drift die.
func (b *bearings) bearingOf(face int) hexmap.Bearing {
	if b.rules.DriftDie != rules.SidesD6 {
		return hexmap.Bearing(face)
	}
	// The faces go clockwise round the sides, from north or just after it.
	const firstSide = hexmap.Side(4)
	m := b.world.Map
	return m.Bearing(firstSide.Turn(face - 1 + int(m.Orientation)))
}

// driftLine returns the direction of a lost party's bearing, which under the d6 is a side's.
func (b *bearings) driftLine() hexmap.Vector {
	m, bearing := b.world.Map, b.state.Lost.Bearing
	for side := range hexmap.Sides {
		if b.rules.DriftDie == rules.SidesD6 && m.Bearing(side) == bearing {
			return m.Vector(hexmap.Hex{}.Neighbor(side))
		}
	}
	return bearing.Vector()
}

// drift returns the side by which a lost party goes on, if it can.
func (b *bearings) drift() (hexmap.Side, bool) {
	m, s, way := b.world.Map, b.state, b.course.way()
	at := m.Hex(s.Position.From)
	side := b.keepTo(at, m.Hex(s.Lost.From), b.driftLine())
	st := stepFrom(m, at, side)
	return side, refusal(b.world, way, &st) == "" && through(b.world, way, st.to)
}

// keepTo is alongLine with ties settled by a coin.
func (b *bearings) keepTo(at, origin hexmap.Hex, line hexmap.Vector) hexmap.Side {
	m := b.world.Map
	side, other := alongLine(m, at, origin, line)
	if side == other {
		return side
	}
	coin := b.roll(forVeer, "", dice.D2)
	if coin.Value == 2 {
		side = other
	}
	b.emit(event.Event{Kind: event.Veered, What: b.row(event.Bearings, m.Bearing(side).String()), Secret: true}, coin)
	return side
}

// alongLine returns the forward side that keeps closest to a line from origin.
// The two results differ if there is a tie.
func alongLine(m *hexmap.Map, at, origin hexmap.Hex, line hexmap.Vector) (side, other hexmap.Side) {
	least := int64(-1)
	for s := range hexmap.Sides {
		next := at.Neighbor(s)
		// A step at right angles to the line is only nearly so in whole numbers.
		if line.Dot(m.Vector(next.Sub(at))) < hexmap.StepLength*hexmap.StepLength/10 {
			continue
		}
		off := line.Cross(m.Vector(next.Sub(origin)))
		off = max(off, -off)
		switch {
		case least < 0 || off < least:
			side, other = s, s
			least = off
		case off == least:
			other = s
		}
	}
	return side, other
}

// believe moves a lost party's believed position along its plan, by a length
// that it is about to cover in so much time.
func (b *bearings) believe(length unit.Length, time event.Clock) {
	s, lost := b.state, b.state.Lost
	if lost == nil {
		return
	}
	size, start := b.world.Map.HexSize(), b.now()
	for done := unit.Length(0); done < length && b.chooseBelieved(); {
		p := lost.Believed
		piece := min(length-done, p.halfEnd(size)-p.Along)
		done += piece
		until := start + scale(time, done, length)
		move := &event.Move{From: p.From, To: p.To, Start: p.Along, End: p.Along + piece}
		b.emit(event.Event{Kind: event.Believed, By: s.By, What: b.stride.manner(), Until: until, Move: move, Secret: true})
		s.Today.Clock = until
		lost.Believed = p.moved(p.Along+piece, size)
		b.leg().passWaypoints(lost.Believed, &lost.Via, &lost.Origin)
		if b.leg().endsAt(lost.Believed, lost.Via) {
			b.realise()
		}
	}
	s.Today.Clock = start
}

// chooseBelieved points the believed position at its next hex, if there is one.
func (b *bearings) chooseBelieved() bool {
	m, lost := b.world.Map, b.state.Lost
	p := &lost.Believed
	if p.To != p.From {
		return true
	}
	b.leg().passWaypoints(*p, &lost.Via, &lost.Origin)
	side, open := b.course.planned(p.From, lost.Via, lost.Origin)
	if !open {
		b.realise()
		return false
	}
	p.To = m.Coord(m.Hex(p.From).Neighbor(side))
	return true
}

// realise tells the party that it is lost, unless it really is coming up to its goal.
func (b *bearings) realise() {
	p, goal := b.state.Position, b.leg().To
	arriving := goal != nil && p.To == *goal && p.Along >= b.world.Map.HexSize()/2
	if !b.state.Lost.Knows && !arriving {
		b.state.Lost.Knows = true
		b.emit(event.Event{Kind: event.Realised})
	}
}
