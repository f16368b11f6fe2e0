package planmode

import (
	"context"
	"fmt"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

const mostReach = 14

// reach is the shading of what lies within some days of a hex.
type reach struct {
	on    bool
	from  *hexmap.Coord // nil for where the party is
	days  int
	bands task[reachKey, rings]
}

// rings is a reach as it was worked out.
type rings struct {
	*plan.Reach
	how     string
	refusal string // of the way that was asked for, if they walk instead
}

type reachKey struct {
	previewKey
	from hexmap.Coord
	days int
}

func (r *reach) show(from *hexmap.Coord) { r.on, r.from = true, from }

func (r *reach) widen(by int) { r.days = min(max(r.days+by, 1), mostReach) }

func (m *mode) toggleReach() {
	at := m.Map().Coord(m.Hover.Hex)
	r := &m.reach
	switch {
	case m.Hover.OnMap && m.Map().Has(m.Hover.Hex) && (!r.on || m.reachStart() != at):
		r.show(&at)
	case r.on:
		r.on = false
	default:
		r.show(nil)
	}
}

func (m *mode) reachStart() hexmap.Coord {
	from := m.reach.from
	if from != nil && m.Map().Check(*from) == nil {
		return *from
	}
	return m.now.from.Position.At()
}

func (m *mode) shownReach(c *course) *plan.Reach {
	if !m.reach.on || c == nil {
		return nil
	}
	key, d, way := reachKey{m.previewKey(), m.reachStart(), m.reach.days}, m.now, m.way
	m.reach.bands.need(m.Desk, key, func(context.Context, *desk.Job) (rings, error) {
		s := d.from
		s.Position = sim.Centre(key.from)
		b := rings{how: plan.How(way)}
		p, err := key.preview(s)
		if err != nil { // as when the plan ends by air, and the flyers wait far from here
			b.how, b.refusal = plan.How(sim.Leg{})+" (they cannot go "+b.how+")", ui.Sentence(err.Error())
			key.by, key.vessel = "", ""
			p, err = key.preview(s)
			if err != nil {
				return rings{}, err
			}
		}
		b.Reach = p.Reach(key.days)
		return b, nil
	})
	return m.reach.bands.value.Reach
}

// reachRow is the key to the shading.
func (m *mode) reachRow() *ui.Node {
	r := &m.reach
	if !r.on {
		return nil
	}
	row := ui.Row(ui.Label(fmt.Sprintf("From %s %s", m.Map().Describe(m.reachStart()), r.bands.value.how)).Tip(r.bands.value.refusal).Color(ui.Dim).PadXY(4, 0)).Gap(3)
	for day := 1; day <= r.days; day++ {
		tint := render.ReachTint(day, r.days)
		row.Add(ui.Row(ui.Label(fmt.Sprint(day)).Size(11).Bold().Color(ui.Backdrop)).PadXY(6, 2).Radius(3).
			Background(ui.Mix(ui.Ink, ui.Color{R: tint.R, G: tint.G, B: tint.B, A: 255}, min(float64(tint.A)/200, 1))))
	}
	row.Add(ui.Label(" days").Color(ui.Dim), ui.Spacer(),
		ui.IconButton("minus", "A day less ([)", func() { r.widen(-1) }).Quiet().Disabled(r.days == 1),
		ui.IconButton("plus", "A day more (])", func() { r.widen(1) }).Quiet().Disabled(r.days == mostReach))
	err := r.bands.err
	if err != nil {
		return ui.Text(ui.Sentence(err.Error())).Color(ui.Bad).Size(12)
	}
	return row
}
