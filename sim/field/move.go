package field

import (
	"math/big"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

const roundsInTurn = int(rules.Turn / rules.Round)

func move(f *form) func(*work) {
	f.mv()
	id, gait := row(f, "pace", "Pace", "walk", f.rules.Field.Pace, "Cautious is for dungeons and buildings; to hustle is to walk where that is unwise")
	distance := f.decimal("distance", "Distance, m", 0, mostMetres, "A distance to time")
	dark := f.flag("dark", "Total darkness", false, "There is nothing to see by")
	return func(w *work) {
		t := w.pace().times(gait.Metres, id.Title())
		if dark {
			t = t.times(w.rules.March.Dark, "darkness")
		}
		speed := w.figure("Speed", t, "m a round")
		w.figure("In a turn", from(speed, "m").timesInt(roundsInTurn, "rounds"), "m")
		w.timeTo("Time", distance, speed)
		if gait.Surprise != 0 {
			w.hurried(gait.Surprise)
		} else if gait.Spots {
			w.note("Slow enough to notice traps, secret doors and other dangers.")
		}
		if dark {
			w.darkness()
		}
	}
}

// pace starts from the subject's MV, as it is now.
func (w *work) pace() tally {
	t, can := fromInt(w.member().MV, "MV"), w.can()
	if can.Carried || w.health().Dead {
		return t.but(unit.Number{}, "helpless")
	}
	return t.times(can.MV.Div(t.n), "afflictions")
}

// timeTo shows the rounds that a distance takes, if there is one and a way to cover it.
func (w *work) timeTo(label string, distance, speed unit.Number) {
	if distance.Positive() && speed.Positive() {
		w.figure(label, from(distance, "m").over(speed, "m a round"), "rounds")
	}
}

func (w *work) hurried(surprise int) {
	w.modifier("Own surprise rolls", surprise)
	w.modifier("Foes' surprise rolls", -surprise)
	w.note("Too fast to notice traps, secret doors or anything else that is hidden.")
}

func chase(f *form) func(*work) {
	c := &f.rules.Field.Chase
	gap := f.whole("gap", "Gap, m", 30, 1, mostMetres, "How far ahead those who flee are")
	ground, step := row(f, "ground", "Ground", "open", c.Metres, "Confined is streets, woods and passages")
	lead := f.bonus("fleeing-bonus", "Fleeing bonus", "Added to the initiative of those who flee")
	lead -= f.bonus("pursuing-bonus", "Pursuing bonus", "Added to the initiative of the pursuers")
	rounds := f.whole("rounds", "Rounds", 1, 1, 10, "How many rounds to run")
	return func(w *work) {
		w.figure("For each point of initiative", fromInt(step, ground.Title()+" ground"), "m")
		w.hurried(c.Surprise)
		swing := margins(c.Initiative)
		w.chance("The gap opens in a round", marginOver(swing, -lead))
		w.chance("The gap closes in a round", marginOver(swing, lead))
		w.chance("Caught within "+names.Count(rounds, "round"), caught(swing, lead, (gap+step-1)/step, rounds))
		run := 0
		for run < rounds && gap > 0 {
			run++
			margin := w.amount("fleeing", c.Initiative) - w.amount("pursuing", c.Initiative) + lead
			gap += margin * step
			if gap > 0 {
				w.say("Round %d: %s m, so the gap is %d m.", run, signed(margin*step), gap)
			} else {
				w.say("Round %d: the pursuers catch up.", run)
			}
		}
		w.takes(event.Clock(run) * round)
	}
}

// marginOver returns the chance that one throw beats the other by more than n.
func marginOver(swing map[int]*big.Rat, n int) *big.Rat {
	p := never()
	for margin, q := range swing {
		if margin > n {
			p.Add(p, q)
		}
	}
	return p
}

// caught returns the chance that a lead of some points is gone within some rounds.
func caught(swing map[int]*big.Rat, bonus, points, rounds int) *big.Rat {
	// Whole weights over one denominator are far quicker to add than fractions.
	all := new(big.Int).Set(swing[len(swing)/2].Denom())
	weights := map[int]*big.Int{}
	for margin, p := range swing {
		weights[margin] = new(big.Rat).Mul(p, new(big.Rat).SetInt(all)).Num()
	}
	free := map[int]*big.Int{points: big.NewInt(1)}
	for range rounds {
		next := map[int]*big.Int{}
		for at, n := range free {
			for margin, weight := range weights {
				to := at + margin + bonus
				if to > 0 {
					if next[to] == nil {
						next[to] = new(big.Int)
					}
					next[to].Add(next[to], new(big.Int).Mul(n, weight))
				}
			}
		}
		free = next
	}
	away := new(big.Int)
	for _, n := range free {
		away.Add(away, n)
	}
	return not(new(big.Rat).SetFrac(away, all.Exp(all, big.NewInt(int64(rounds)), nil)))
}
