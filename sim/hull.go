package sim

import (
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

var forHull = purpose("hull", dice.D100) // whether a ship floats

// The hull decides what wind, reefs and strain do to a ship.
type hull struct {
	*run
	today *HullToday
}

// HullToday is what a ship has been through since dawn.
type HullToday struct {
	Exposed   bool        `toml:"exposed,omitempty"` // it has been under way in a storm or worse
	Checked   bool        `toml:"hull_checked,omitempty"`
	Adrift    unit.Length `toml:"adrift,omitempty"` // sailed in winds that make leeway
	Bursts    int         `toml:"bursts,omitempty"`
	BurstEnds event.Clock `toml:"burst_ends,omitempty"`
}

func (h *hull) aboard() bool {
	s := h.state
	return s.By == Ship && s.InUse() != nil && s.Outcome == Underway
}

// anchored reports whether the ship is riding out foul weather near the coast.
func (h *hull) anchored() bool {
	pressOn := len(h.state.Plan) > 0 && h.leg().InStorm == PressOn
	return h.wind().Foul && !pressOn && !h.today.Exposed && h.world.Map.Coastal(h.here())
}

// sail notes a stretch that the ship is about to make.
func (h *hull) sail(st *step, length unit.Length) {
	wind := h.wind()
	if wind.Foul && h.world.Water(st.in) {
		h.today.Exposed = true
	}
	beating := h.state.Weather.Adverse && wind.Fills && !h.course.pace().oars
	if wind.Foul || beating {
		h.today.Adrift += length
	}
}

// enter deals with a reef, or with making port.
func (h *hull) enter(st *step) {
	s := h.state
	if h.world.Map.Place(st.to).Hazard == hexmap.Reef {
		h.checkReef()
	}
	if h.world.Water(st.b) || s.Outcome != Underway {
		return
	}
	if h.today.Exposed {
		h.checkWeather()
	}
	s.Leeway = 0
	h.today.Adrift = 0
	ship := s.InUse()
	if ship != nil && ship.Damaged {
		ship.Damaged = false
		h.emit(h.fleet.naming(event.Event{Kind: event.Repaired}))
	}
}

func (h *hull) atDusk() {
	if !h.aboard() {
		return
	}
	afloat := h.world.Map.Water(h.here())
	if h.today.Exposed || afloat && h.wind().Foul {
		h.checkWeather()
	}
	if afloat && h.state.goingOn() && !h.anchored() {
		h.makeLeeway()
	}
}

// burst is the GM's order for emergency speed.
func (h *hull) burst() {
	if !h.aboard() {
		return
	}
	span := event.Clock(h.rules.Sea.BurstMinutes) * event.Minute
	h.today.BurstEnds = h.now() + span
	h.today.Bursts++
	h.emit(event.Event{Kind: event.Told, What: event.Burst, Detail: &event.Detail{Span: span}})
	if h.today.Bursts > h.rules.Sea.SafeBursts {
		h.check(event.Event{Cause: event.Strain}, berth{})
	}
}

// ordeal is the GM's call for a check, for a cause in the GM's own words.
func (h *hull) ordeal(order *Order) {
	if !h.aboard() {
		return
	}
	lies := berth{anchored: order.Anchored}
	if order.Hurricane {
		lies.wind = weather.Hurricane
	}
	h.check(event.Event{Cause: event.Ordeal, Text: order.Cause}, lies)
}

// checkWeather makes the one check of a day of storm or worse.
func (h *hull) checkWeather() {
	if !h.today.Checked {
		h.today.Checked = true
		wind := h.state.Weather.Wind
		h.check(event.Event{Cause: h.row(event.Winds, wind.String())}, berth{h.anchored(), wind})
	}
}

func (h *hull) checkReef() {
	h.check(event.Event{Cause: h.row(event.Hazards, hexmap.Reef.String())}, berth{})
}

// A berth is how a ship lies for a check. The zero value changes nothing.
type berth struct {
	anchored bool
	wind     weather.Wind
}

// check rolls against seaworthiness. The event comes with its cause filled in.
func (h *hull) check(e event.Event, lies berth) {
	ship, sum := h.state.InUse(), h.sum()
	rating := sum.Set(unit.Whole(h.rules.Ship[ship.Kind].Seaworthiness), "seaworthiness")
	if lies.anchored {
		rating = sum.Add(rating, unit.Whole(h.rules.Sea.Anchored), "at anchor")
	}
	if lies.wind != 0 {
		rating = sum.Add(rating, unit.Whole(h.world.Wind(lies.wind).Hull), lies.wind.String())
	}
	sum.In("in 100")
	e = h.fleet.naming(e)
	e.Sum = sum
	roll := h.under(forHull, "", dice.D100, rating.Floor())
	switch {
	case roll.Passed():
		e.Kind = event.HullHeld
		h.emit(e, roll)
	case h.rules.Sinking == rules.SecondFailure && !ship.Damaged:
		ship.Damaged = true
		e.Kind = event.Damaged
		h.emit(e, roll)
	default:
		h.fleet.wreck(e, roll)
	}
}
