package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

var forLeeway = purpose("leeway", dice.D2) // the side to which a ship is set; 1 is port

// makeLeeway sets the ship sideways by a share of the day's distance.
func (h *hull) makeLeeway() {
	s := h.state
	set := h.adrift().Times(h.rules.Sea.Leeway)
	if set == 0 {
		return
	}
	coin := h.roll(forLeeway, "", dice.D2)
	e := event.Event{Kind: event.Leeway, What: event.Starboard, Amount: set.In(unit.Kilometre)}
	if coin.Value == 1 {
		e.What = event.Port
		set = -set
	}
	s.Leeway += set
	shift, reef := h.sideways()
	p := shifted(h.world.Map, s.Position.Settled(), shift)
	if h.journalled {
		e.To = new(p.At())
		e.Move = p.Mark()
		h.emit(e, coin)
	}
	s.Position = p
	if shift == (hexmap.Hex{}) {
		return
	}
	s.Progress.Origin = p.To
	h.shiftBelief(shift)
	if reef {
		h.checkReef()
	}
}

// adrift returns the distance on which leeway is reckoned. A hurricane drives a
// ship as far as a whole day of storm would.
func (h *hull) adrift() unit.Length {
	if h.state.Weather.Wind != weather.Hurricane {
		return h.today.Adrift
	}
	day := h.leg().hours(h.rules.Sea.Hours)
	p := shipPace(h.world, h.state.InUse().Kind, weather.Weather{Wind: weather.Storm}, day, nil)
	if p.oars {
		day = oarHours(h.rules, day)
	}
	return p.lengthIn(day)
}

// shiftBelief moves where a lost crew thinks that it is, since it knows its leeway.
func (h *hull) shiftBelief(shift hexmap.Hex) {
	m, lost := h.world.Map, h.state.Lost
	if lost == nil {
		return
	}
	p := shifted(m, lost.Believed, shift)
	if afloat(m, p) {
		lost.Believed = p
		lost.Origin = p.To
		h.emit(event.Event{Kind: event.Believed, By: h.state.By, Move: p.Mark(), Secret: true})
	}
}

// sideways spends whole hexes of leeway, stopping short of land and on a reef,
// and returns how far they move the ship.
func (h *hull) sideways() (shift hexmap.Hex, reef bool) {
	s, m := h.state, h.world.Map
	ahead, size := h.heading(), m.HexSize()
	line := hexmap.Vector{X: -ahead.Y, Y: ahead.X}
	if s.Leeway < 0 {
		line = hexmap.Vector{X: ahead.Y, Y: -ahead.X}
		size = -size
	}
	for s.Leeway/size >= 1 && !reef {
		next := shift.Neighbor(h.bearings.keepTo(shift, hexmap.Hex{}, line))
		p := shifted(m, s.Position.Settled(), next)
		if !afloat(m, p) {
			s.Leeway = 0
			break
		}
		shift = next
		reef = m.Place(m.Hex(p.At())).Hazard == hexmap.Reef
		s.Leeway -= size
	}
	s.Leeway %= size
	return shift, reef
}

// heading returns the way that the bow points.
func (h *hull) heading() hexmap.Vector {
	s := h.state
	var side hexmap.Side
	switch {
	case s.Position.To != s.Position.From:
		side = h.stride.current().side
	case s.Lost != nil:
		return h.bearings.driftLine()
	case s.Progress.Begun:
		side, _ = h.course.nextSide()
	}
	return h.world.Map.Vector(hexmap.Hex{}.Neighbor(side))
}

func afloat(m *hexmap.Map, p Position) bool { return m.Water(m.Hex(p.From)) && m.Water(m.Hex(p.To)) }

func shifted(m *hexmap.Map, p Position, by hexmap.Hex) Position {
	p.From = m.Coord(m.Hex(p.From).Add(by))
	p.To = m.Coord(m.Hex(p.To).Add(by))
	return p
}
