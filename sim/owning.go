package sim

import (
	"cmp"
	"slices"

	"hexcrawl/sim/fault"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// HasShopped reports whether the party has anything that the Setup does not give it.
func (s *State) HasShopped() bool {
	return !s.Party.Bought.Empty() || slices.ContainsFunc(s.Craft, Craft.paidFor)
}

// Owning returns the Setup with a party that has all that it has bought or hired by
// some state. It is for checks and questions, and not to be played or saved.
func (s Setup) Owning(state *State) Setup {
	if s.Party == nil || !state.HasShopped() {
		return s
	}
	p := *s.Party.With(state.Party.Bought)
	p.Vessels = slices.Clip(p.Vessels)
	for _, c := range state.Craft {
		if c.paidFor() && !c.Sunk {
			p.Vessels = append(p.Vessels, party.Vessel{Kind: c.Kind, Name: c.Name})
		}
	}
	s.Party = &p
	return s
}

// Foreseen is Owning, for all that the Setup's own orders would buy or hire. Its
// legs, events and rolls may count on those.
func (s Setup) Foreseen() Setup {
	var end State
	bought := &end.Party.Bought
	for _, o := range s.deals() {
		switch s.shelf(o.Item) {
		case SupplyShelf:
			bought.Supplies = true
		case MountShelf:
			count := min(o.quantity(), party.MaxSize-len(bought.Mounts))
			bought.Mounts = append(bought.Mounts, s.Party.With(*bought).NewMounts(s.Rules, o.Item, o.Name, count)...)
		case VesselShelf:
			end.Craft = append(end.Craft, Craft{Kind: rules.VesselID(o.Item), Name: o.Name, Bought: true})
		case GearShelf, noShelf:
		}
	}
	return s.Owning(&end)
}

// deals returns the Setup's orders to buy or hire, in order of time.
func (s *Setup) deals() (deals []Order) {
	for _, o := range s.Orders {
		if o.Do == Buy || o.Do == Hire {
			deals = append(deals, o)
		}
	}
	slices.SortStableFunc(deals, func(a, b Order) int { return cmp.Or(cmp.Compare(a.Day, b.Day), byTime(a, b)) })
	return deals
}

// owning returns an engine whose party has what it has bought by a state.
func (e *Engine) owning(s *State) *Engine {
	if e.party == e.listed && !s.HasShopped() {
		return e
	}
	f := *e
	f.setup.Party = e.listed
	f.setup = f.setup.Owning(s)
	f.party = f.setup.Party
	return &f
}

// Belongings are all that a party has bought, as the GM would have it corrected.
type Belongings struct {
	party.Bought
	Vessels []party.Vessel `toml:"vessels,omitempty"` // the vessels that were bought
}

func (s *Setup) checkBelongings(b *Belongings) error {
	if b == nil {
		return fault.New("bought", "do = %q needs bought", Amend)
	}
	owner := *s
	owner.Party = &party.Party{Start: s.Party.Start, Members: s.Party.Members, Vessels: b.Vessels}
	if len(b.Members) > 0 {
		owner.Party.Members = b.Members
	}
	for _, m := range b.Mounts {
		owner.Party.Mounts = append(owner.Party.Mounts, m.Mount)
	}
	return fault.At("bought", owner.checkParty())
}

// amend puts other belongings in place of what has been bought.
func (m *market) amend(b *Belongings) {
	s := m.state
	s.Craft = s.matchCraft(b.Vessels, s.Position.At(), true)
	m.own(b.Bought)
}
