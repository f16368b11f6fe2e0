package game

import (
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/party"
)

// Party returns the party as it is at the playhead, in the form of the setup's: its
// start is where it is, and its hit points, coins and supplies are what it has left.
// It is the caller's to edit, and is nil if there is no party.
func (g *Game) Party() *party.Party {
	if g.record.Party == nil {
		return nil
	}
	p := unshared(g.record.Party)
	if !g.underway() {
		return p
	}
	s := g.engine.Adopt(*g.State())
	p = unshared(p.With(s.Party.Bought))
	p.Vessels = append(p.Vessels, boughtVessels(&s)...)
	p.Start = s.Position.At()
	p.Coins = s.Party.Stock.Coins
	if p.Supplies != nil {
		p.Supplies.FoodLb = s.Party.Stock.FoodLb
		p.Supplies.WaterPints = s.Party.Stock.WaterPints
	}
	reports := g.record.Party.Reports(g.record.Rules, &s.Party, true)
	for i := range p.Members {
		p.Members[i].HP = &reports[i].HP
	}
	for i := range p.Mounts {
		p.Mounts[i].HP = &reports[len(p.Members)+i].HP
		p.Mounts[i].At = s.Party.Mounts[i].LeftAt
	}
	for _, c := range s.Craft {
		if c.Owned > 0 {
			p.Vessels[c.Owned-1].At = &c.At
		}
		if c.Owned > 0 && c.InUse {
			p.Vessels[c.Owned-1].At = nil
		}
	}
	return p
}

// underway reports whether the party has a present that is not its start.
func (g *Game) underway() bool { return g.Begun() && g.Sync() == nil }

// unshared returns a copy whose lists and supplies can be changed in place.
func unshared(p *party.Party) *party.Party {
	c := *p
	c.Members = slices.Clone(c.Members)
	c.Mounts = slices.Clone(c.Mounts)
	c.Vessels = slices.Clone(c.Vessels)
	if c.Supplies != nil {
		c.Supplies = new(*c.Supplies)
	}
	return &c
}

// A PartyEdit is a checked change to the party, which has yet to be made.
type PartyEdit struct {
	setup  sim.Setup
	orders []sim.Order // for what differs from the present
}

// Orders reports whether the edit gives any, and so drops the days after the playhead's.
func (e PartyEdit) Orders() bool { return len(e.orders) > 0 }

// CheckParty works out how to make the party an edited copy of [Game.Party]. What the
// journey wears down is changed by orders at the playhead, and the rest in the setup.
func (g *Game) CheckParty(edited *party.Party) (PartyEdit, error) {
	shown := g.Party()
	e := PartyEdit{setup: g.record.Setup}
	e.setup.Party = unshared(edited)
	if shown == nil {
		e.setup.OpenEnded = true // a game begun at the table has no goal
	}
	if shown != nil && g.underway() {
		c := correction{game: g, shown: shown, first: g.record.Party.With(g.State().Party.Bought), sheet: e.setup.Party}
		err := c.work()
		if err != nil {
			return e, err
		}
		e.orders = c.orders
	}
	if shown != nil {
		err := g.followNames(&e.setup)
		if err != nil {
			return e, err
		}
	}
	err := e.setup.Check()
	if err != nil && g.record.Check() == nil {
		return e, err
	}
	return e, nil
}

// EditParty makes an edit, as one step with a name.
func (g *Game) EditParty(name string, e PartyEdit) (err error) {
	g.history.Group(name, func() {
		if e.Orders() {
			err = g.Give(name, e.orders...)
		}
		if err == nil {
			g.setSetup(name, e.setup)
		}
	})
	return err
}

// PartyWithMounts returns [Game.Party] with so many more of a kind of mount, each
// numbered, which wait where the plan ends.
func (g *Game) PartyWithMounts(kind party.Mount, n int) *party.Party {
	p := g.Party()
	end := g.Legs().End(p.Start)
	if end != p.Start {
		kind.At = &end
	}
	for range n {
		mount := kind
		mount.Name = g.UnusedName(p, kind.Name)
		p.Mounts = append(p.Mounts, mount)
	}
	return p
}
