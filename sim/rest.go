package sim

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/party"
	"hexcrawl/sim/world"
)

// A RestQuote is what a rest will come to, if nothing breaks into it.
type RestQuote struct {
	Ends  world.Moment
	Cost  unit.Number // of the living, lessons and materials, before any wages
	Short int         // the first day on which someone goes without food or water, or 0
}

// QuoteRest tries out a rest leg from a state, with money enough for all of it.
func (e *Engine) QuoteRest(s State, rest Leg) (RestQuote, error) {
	err := e.owning(&s).setup.checkLeg(&rest)
	if err != nil {
		return RestQuote{}, err
	}
	day := e.world.DayLength()
	begins := min(s.Today.Clock+s.waitLeft(), day)
	hours := begins + scale(day, rest.RestDays.Parts(), oneParts)
	nights := max(hours-slack, 0) / day
	quote := RestQuote{Ends: world.Moment{Day: s.Day + int(nights), Time: min(hours-nights*day, day)}}

	s = s.Clone()
	s.replan([]Stage{{Leg: rest}})
	s.Progress = Progress{}
	s.Party.Stock.Coins = unit.Whole(party.MaxStock)
	s.Party.Needed.Coins = unit.Number{}
	wants := func(m party.MemberState) bool { return m.Hungry > 0 || m.Thirsty > 0 }
	end := e.Fair().Run(s, e.setup.Seed, func(s *State) {
		if quote.Short == 0 && slices.ContainsFunc(s.Party.Members, wants) {
			quote.Short = s.Day - 1
		}
	})
	quote.Cost = end.Party.Needed.Coins
	return quote, nil
}
