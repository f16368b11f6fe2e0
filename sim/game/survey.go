package game

import "hexcrawl/sim"

// Use has the game's routes found with a survey, for as long as that fits the map and the rules.
func (g *Game) Use(s *sim.Survey) {
	g.survey = s
	if g.cast != nil {
		g.cast.Party().Use(s)
	}
}
