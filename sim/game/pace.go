package game

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
)

// A Pacesetter says who holds the party to its speed, and what would be faster.
type Pacesetter struct {
	Text  string // such as "Mule (led) holds them to 18 km a day"
	Cures []Cure
}

// A Cure is a faster way of travelling that is at hand.
type Cure struct {
	Label string      // such as "Leave Mule"
	Daily unit.Length // that it would make
	Way   sim.Leg
}

// Pacesetter returns that of the way which [Game.Going] gives, over easy ground in fair
// weather. It has no Text if they cannot travel so.
func (g *Game) Pacesetter(chosen sim.Leg) (p Pacesetter) {
	s, way := g.present(), g.Going(chosen)
	if len(way.Leave) == 0 && len(s.Plan) > 0 {
		way.Leave = s.Plan[0].Leave
	}
	now, err := g.engine.Price(s, way)
	if err != nil || now.Who == "" || now.Daily() == 0 {
		return p
	}
	offer := func(label string, l sim.Leg) {
		price, err := g.engine.Price(s, l)
		if err == nil && price.Daily() > now.Daily() {
			p.Cures = append(p.Cures, Cure{label, price.Daily(), l})
		}
	}
	daily := DailyWords(g.engine, now)
	if sim.TraitsOf(way.By).Medium == sim.Water {
		p.Text = fmt.Sprintf("The %s makes %s in still water", rules.VesselID(now.Who).Title(), daily)
		return p
	}
	for _, l := range g.Ways() {
		if l.By != way.By && sim.TraitsOf(l.By).Medium != sim.Water {
			l.Leave = way.Leave
			offer(verb(l), l)
		}
	}
	lighter := g.withoutSlowMounts(s, way, now)
	left := lighter.Leave[len(way.Leave):]
	if len(left) > 0 {
		offer("Leave "+strings.Join(left, " and "), lighter)
	}
	who := now.Who + g.whySlow(s, way, now.Who)
	p.Text = fmt.Sprintf("%s sets the pace: %s", who, daily)
	if now.Alike {
		p.Text = names.Capital(g.record.Rules.PaceName(way.Pace)) + ": " + daily
	} else if len(p.Cures) > 0 {
		p.Text = fmt.Sprintf("%s holds them to %s", who, daily)
	}
	return p
}

// PaceHolds says where [DailyWords] is true.
const PaceHolds = "Over clear ground, in fair weather. A road can be quicker"

// DailyWords says how far a day goes over clear ground, such as "36 km a day", or what it
// allows in a pack's own unit.
func DailyWords(e *sim.Engine, p sim.Pricing) string {
	if e.World().System.Allotment != nil {
		return p.Pace.Result.String() + " " + p.Pace.Unit
	}
	return e.World().Map.Units().Format(p.Daily()) + " a day"
}

func verb(l sim.Leg) string {
	traits := sim.TraitsOf(l.By)
	switch {
	case traits.Medium == sim.Sky:
		return "Fly"
	case traits.Animals == sim.Ridden:
		return "Ride"
	case traits.Animals == sim.Led:
		return "Walk"
	}
	return "Go " + plan.How(l)
}

// withoutSlowMounts returns a way that leaves each mount which is as slow as the party.
func (g *Game) withoutSlowMounts(s sim.State, way sim.Leg, now sim.Pricing) sim.Leg {
	for price := now; price.Daily() == now.Daily() && s.Party.Mount(price.Who).Name != ""; {
		if slices.Contains(way.Leave, price.Who) {
			break
		}
		way.Leave = append(slices.Clip(way.Leave), price.Who)
		price, _ = g.engine.Price(s, way) // with no price the loop ends, and so does the offer
	}
	return way
}

// whySlow returns an aside such as " (led)", or nothing.
func (g *Game) whySlow(s sim.State, way sim.Leg, who string) string {
	traits, isMount := sim.TraitsOf(way.By), s.Party.Mount(who).Name != ""
	var why []string
	switch {
	case traits.Medium == sim.Sky:
	case isMount && traits.Animals == sim.Led:
		why = append(why, "led")
	case isMount && traits.Animals == sim.Harnessed:
		why = append(why, "in harness")
	case !isMount && traits.Animals == sim.Ridden:
		why = append(why, "with no mount to ride")
	case !isMount:
		why = append(why, "on foot")
	}
	reports := g.Setup().Party.Reports(g.record.Rules, &s.Party, true)
	i := slices.IndexFunc(reports, func(r party.Report) bool { return r.Name == who })
	if i >= 0 && len(reports[i].Signs) > 0 {
		why = append(why, reports[i].String())
	}
	if len(why) == 0 {
		return ""
	}
	return " (" + strings.Join(why, "; ") + ")"
}

// ChangeWay has the party go on with the leg under way, but travelling as another does.
func (g *Game) ChangeWay(name string, way sim.Leg) error {
	return g.changeLeg(name, func(l *sim.Leg) {
		*l = g.Switched(*l, way.By)
		l.Leave = way.Leave
	})
}

// ChangeHours has the party go on with the leg under way, but for so many hours a day.
func (g *Game) ChangeHours(name string, hours unit.Number) error {
	return g.changeLeg(name, func(l *sim.Leg) { l.Hours = &hours })
}

// changeLeg orders the plan again, with a change to the first leg that travels.
func (g *Game) changeLeg(name string, change func(*sim.Leg)) error {
	s := g.present()
	legs := plan.Ahead(s)
	i := slices.IndexFunc(legs, func(l sim.Leg) bool { return !l.Stays() })
	if i < 0 {
		return nil
	}
	change(&legs[i])
	if i == 0 && legs[i].Hexes > 0 && legs[i].Hexes == s.Plan[0].Hexes {
		legs[i].Hexes = max(legs[i].Hexes-s.Progress.Hexes, 1)
	}
	return g.Give(name, sim.Order{Do: sim.Go, Legs: legs})
}
