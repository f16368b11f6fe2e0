package planmode

import (
	"context"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

// A previewKey is all that the routes from the plan's end depend on.
type previewKey struct {
	draft  *draft
	by     sim.Mode
	vessel rules.VesselID
	apart  bool
	known  *hexmap.Map
}

func (m *mode) previewKey() previewKey {
	return previewKey{m.now, m.way.By, m.way.Vessel, m.apart, m.knownMap()}
}

func (k previewKey) preview(from sim.State) (p *plan.Preview, err error) {
	e := k.draft.engine
	l, _ := k.draft.legs.Next(sim.Leg{By: k.by, Vessel: k.vessel}, k.apart)
	if k.known != nil {
		e, err = plan.OnMap(e, from, k.known)
		if err != nil {
			return nil, err
		}
	}
	return plan.NewPreview(e, from, l)
}

// An offer is what a click on the hex under the pointer would add.
type offer struct {
	lines  []render.Line
	how    []string // a leg each
	length unit.Length
	time   string
}

type offerKey struct {
	previewKey
	aim plan.Aim
	to  hexmap.Hex
}

// offered returns the way on to a hex, or why there is none. Both are nil while
// that is being worked out.
func (m *mode) offered(c *course, to hexmap.Hex) (*offer, error) {
	key := offerKey{m.previewKey(), m.aim, to}
	ready := m.preview.need(m.Desk, key.previewKey, func(ctx context.Context, _ *desk.Job) (*plan.Preview, error) {
		p, err := key.preview(c.Last)
		if err == nil {
			err = p.Fill(ctx)
		}
		return p, err
	})
	// Flyers wait at the shore and sleds for snow, which only a rehearsal shows.
	p := m.preview.value
	if m.aim == plan.Fastest && sim.TraitsOf(key.by).Medium != sim.Sky && !sim.TraitsOf(key.by).Seasonal {
		if !ready {
			return nil, nil
		}
		if p == nil {
			return nil, m.preview.err
		}
		trip, ok := p.To(to)
		if ok {
			line := render.Line{Hexes: trip.Hexes, Kind: render.AheadLine, Mode: render.ModeOf(key.by)}
			return &offer{[]render.Line{line}, []string{plan.How(m.way)}, trip.Length, plan.Span(trip.Time, p.Day)}, nil
		}
	}
	q, _ := m.query(m.Map().Coord(to), m.apart)
	if !m.offer.need(m.Desk, key, func(ctx context.Context, _ *desk.Job) (*offer, error) { return rehearse(ctx, c, q) }) {
		return nil, nil
	}
	return m.offer.value, m.offer.err
}

// rehearse finds the best way on from a course's end, and plays it.
func rehearse(ctx context.Context, c *course, q plan.Query) (*offer, error) {
	cast, err := c.draft.cast()
	if err != nil {
		return nil, err
	}
	e := cast.Of(c.draft.who)
	legs, err := plan.Best(ctx, e, c.Last, q)
	if err != nil {
		return nil, err
	}
	it, err := plan.NewItinerary(e, plan.WithLegs(c.Last, legs))
	if err != nil {
		return nil, err
	}
	hexes := c.draft.setup.Map
	o := &offer{lines: render.PlanOverlay(hexes, it.Routes, nil).Lines, length: it.Length, time: plan.Span(it.Time, it.Legs[0].DayLength)}
	for i := range o.lines {
		o.lines[i].Kind = render.AheadLine
	}
	for i, l := range legs {
		o.how = append(o.how, plan.How(l))
		if i < len(legs)-1 {
			o.how[i] += " to " + hexes.Describe(*l.To)
		}
	}
	return o, nil
}
