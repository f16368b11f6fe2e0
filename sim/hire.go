package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// Terms are those on which a craft was hired at a market.
type Terms struct {
	LastDay int           `toml:"last_day"`     // that is paid for
	To      *hexmap.Coord `toml:"to,omitempty"` // the port, if it is for passage
}

// passageLeg returns the leg that an order for passage pays for.
func (m *market) passageLeg(o *Order) Leg {
	kind := rules.VesselID(o.Item)
	l := Leg{By: ModeOf(kind, m.rules), To: o.To}
	if TraitsOf(l.By).Medium == Water {
		l.Vessel = kind
	}
	return l
}

func (m *market) quoteHire(o *Order) (q Quote) {
	kind := rules.VesselID(o.Item)
	listed := m.rules.Market.Vessel[kind]
	if o.To == nil {
		return Quote{Coins: listed.Hire.Times(o.quantity()), Refusal: m.vesselFails(kind, listed.Hire)}
	}
	q.Refusal = m.vesselFails(kind, listed.Fare)
	if *o.To == m.state.Position.At() {
		q.Refusal = m.refuse(event.AlreadyThere)
	}
	if q.Refusal != nil {
		return q
	}
	s := *m.state
	s.Position = Centre(s.Position.At())
	s.Plan = []Stage{{Leg: m.passageLeg(o)}}
	s.Progress = Progress{}
	trial := m.engine.rehearse(s)
	q.Refusal = trial.course.ready()
	if q.Refusal != nil {
		return q
	}
	heads := s.Party.Living()
	for _, mount := range trial.state.Party.Mounts {
		if mount.Present() {
			heads++
		}
	}
	course := &trial.course
	cost := course.fieldTo(course.way(), *o.To).Cost(m.here())
	if course.pace().length <= 0 {
		return Quote{Refusal: m.refuse(event.NotOnOffer)}
	}
	time, day := Pricing{rate: course.pace().rate}.Time(cost), course.mode().until(trial)
	q.Days = max(int((time-slack+day-1)/day), 1)
	q.Coins = listed.Fare.Times(heads * q.Days)
	return q
}

// hire takes a craft on, or keeps on for longer one that is hired by the day.
func (m *market) hire(o *Order, passageDays int, e event.Event) {
	s, kind := m.state, rules.VesselID(o.Item)
	terms := Terms{LastDay: s.Day - 1, To: o.To}
	if s.Today.Night {
		terms.LastDay++ // today's travel is over
	}
	i := slices.IndexFunc(s.Craft, func(c Craft) bool { return c.Kind == kind && c.Hired != nil && m.fleet.atHand(&c) })
	if i < 0 {
		i = len(s.Craft)
		s.Craft = append(s.Craft, Craft{Kind: kind, Name: o.Name, At: s.Position.At()})
	} else if o.To == nil {
		terms.LastDay = max(terms.LastDay, s.Craft[i].Hired.LastDay)
	}
	s.Craft[i].Hired = &terms
	if o.To == nil {
		terms.LastDay += o.quantity()
		e.Kind = event.Chartered
		e.Amount = unit.Whole(o.quantity())
		m.emit(e)
	} else {
		terms.LastDay += passageDays
		e.Kind = event.Booked
		m.emit(e)
		m.orders.reorder([]Leg{m.passageLeg(o)}, nil)
	}
	m.own(s.Party.Bought)
}

// atDawn deals with each hired craft whose time is up.
func (m *market) atDawn() {
	s := m.state
	for i := len(s.Craft) - 1; i >= 0; i-- {
		c := &s.Craft[i]
		if c.Hired != nil && !c.Sunk && c.Hired.LastDay < s.Day && !m.onPassage(c) {
			m.settle(i)
		}
	}
}

// onPassage reports whether the party still means to go where it has booked a craft
// for. If so, any delay is the owner's loss.
func (m *market) onPassage(c *Craft) bool {
	port := c.Hired.To
	return port != nil && m.fleet.atHand(c) && slices.ContainsFunc(m.state.Plan, func(l Stage) bool {
		return l.To != nil && *l.To == *port && l.Mode() == ModeOf(c.Kind, m.rules)
	})
}

// settle pays for one more day of a craft that the party is still out in, and else
// gives it back.
func (m *market) settle(i int) {
	s := m.state
	c := &s.Craft[i]
	rate, purse := m.rules.Market.Vessel[c.Kind].Hire, s.Party.Stock.Coins
	afloat := m.world.Map.Water(m.here())
	underWay := s.goingOn() && !m.leg().Stays() && m.leg().Mode() == s.By
	out := underWay || !m.hasMarket(m.here())
	if !c.InUse || !afloat && (!out || purse.Less(rate)) {
		if c.InUse && s.Position.Along > 0 {
			m.course.place(s.Position.At())
		}
		m.giveBack(i)
		return
	}
	e := event.Event{Kind: event.KeptOn, What: event.Wares.Row(string(c.Kind))}
	e.Detail = &event.Detail{Stock: event.Stock{Coins: rate.Min(purse)}}
	if purse.Less(rate) {
		e.Cause = event.TooDear
	}
	m.spend(e.Detail.Stock.Coins)
	m.emit(e)
}

func (m *market) giveBack(i int) {
	m.emit(event.Event{Kind: event.Returned, What: event.Wares.Row(string(m.state.Craft[i].Kind))})
	m.partWith(i)
	m.own(m.state.Party.Bought)
}

// afterLeg ends a passage that has reached its port.
func (m *market) afterLeg() {
	i := slices.IndexFunc(m.state.Craft, func(c Craft) bool {
		return c.InUse && c.Hired != nil && c.Hired.To != nil && *c.Hired.To == m.state.Position.At()
	})
	if i >= 0 && m.world.Map.Land(m.here()) {
		m.giveBack(i)
	}
}
