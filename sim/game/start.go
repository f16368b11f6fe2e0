package game

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/party"
)

// homes holds the places that a party sets out from, the likeliest first.
var homes = []hexmap.Site{hexmap.Town, hexmap.City, hexmap.Village}

// Home returns where a new party would start: in the town nearest the middle of the
// map, or failing that in some other settlement, or at least on land.
func (g *Game) Home() hexmap.Coord {
	m := g.record.Map
	middle := m.AtIndex(m.Rows/2*m.Columns + m.Columns/2)
	best, least := middle, -1
	consider := func(h hexmap.Hex, rank int) {
		score := rank*(m.Columns+m.Rows) + h.Distance(middle)
		if least < 0 || score < least {
			best, least = h, score
		}
	}
	for h, p := range m.Places() {
		rank := slices.Index(homes, p.Site)
		if rank >= 0 && !p.Secret && m.Land(h) {
			consider(h, rank)
		}
	}
	if least >= 0 {
		return m.Coord(best)
	}
	for h := range m.All() {
		if m.Land(h) {
			consider(h, 0)
		}
	}
	return m.Coord(best)
}

// StartAt gives a map its party, as [Game.Enlist] makes it, and so begins an open-ended game.
func (g *Game) StartAt(name string, at hexmap.Coord, members string) error {
	p := &party.Party{Start: at}
	g.Enlist(p, members, g.UsualSpeed())
	edit, err := g.CheckParty(p)
	if err != nil {
		return err
	}
	return g.EditParty(name, edit)
}
