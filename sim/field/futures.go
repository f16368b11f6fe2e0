package field

import (
	"fmt"
	"math/big"
	"slices"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
)

// Exact chances for the party's rules come from running those very rules under
// every way that the dice can fall, so no rule is written a second time.

// That work is bounded, to a fraction of a second. Its unit is the time of one roll.
const (
	mostEffort = 1_500_000
	runEffort  = 75
	sumEffort  = 10
)

// A spread holds the ways that things can stand, each with its chance.
type spread map[*party.State]*big.Rat

func (s spread) add(state *party.State, p *big.Rat) {
	if s[state] != nil {
		p = either(s[state], p)
	}
	s[state] = p
}

// A script is a Host whose dice show the faces that it is given, and then their least.
type script struct {
	faces []int
	rolls []dice.Roll
}

func (s *script) Roll(p dice.Purpose, who string, e dice.Expr) dice.Roll {
	r := dice.Roll{For: p, Who: who, Nth: len(s.rolls) + 1, Dice: e}
	r.Value, _ = e.Faces()
	if len(s.rolls) < len(s.faces) {
		r.Value = s.faces[len(s.rolls)]
	}
	s.rolls = append(s.rolls, r)
	return r
}

func (s *script) Emit(e event.Event) {
	for _, r := range e.Rolls {
		s.rolls[r.Nth-1] = r
	}
}

// A branch is a face that stands for all those with the same effect.
type branch struct {
	face int
	p    *big.Rat
}

// An explorer tries every fall of the dice.
type explorer struct {
	*work
	effort   int
	branches map[check][]branch
	known    map[string]*party.State // one of each that differs for the subject
}

func (w *work) explorer() *explorer {
	return &explorer{work: w, branches: map[check][]branch{}, known: map[string]*party.State{}}
}

// branchesOf splits a check into passing and failing, and any other roll into
// its sums. The first branch holds the least face.
func (x *explorer) branchesOf(r dice.Roll) []branch {
	k := check{dice: r.Dice, test: r.Test, target: r.Target}
	known, ok := x.branches[k]
	if ok {
		return known
	}
	var all []branch
	low, high := r.Dice.Faces()
	if r.Test == dice.NoTest {
		counts, total := ways(r.Dice), new(big.Int).Exp(big.NewInt(int64(r.Dice.Sides)), big.NewInt(int64(r.Dice.Count)), nil)
		for i, n := range counts {
			all = append(all, branch{low + i, new(big.Rat).SetFrac(n, total)})
		}
	} else {
		p := k.chance()
		r.Value = low
		if !r.Passed() {
			p = not(p)
		}
		all = []branch{{low, p}}
		if !p.IsInt() {
			all = append(all, branch{high, not(p)})
		}
	}
	x.branches[k] = all
	return all
}

// attempt takes a step from a state with the first dice showing some faces. It
// reports false once the explorer has done all the work that it may.
func (x *explorer) attempt(from *party.State, do step, faces []int) (party.State, []dice.Roll, bool) {
	if x.effort > mostEffort {
		return party.State{}, nil, false
	}
	state, host := from.Clone(), &script{faces: faces}
	c := x.care(&state, host)
	do(c, c.Member(x.index))
	rewind(&state, c.Now-x.start())
	x.effort += runEffort + len(host.rolls)
	return state, host.rolls, true
}

// rewind moves a state back in time and drops its tallies, so that futures which
// are alike are equal however late they come.
func rewind(s *party.State, by event.Clock) {
	back := func(t *event.Clock) {
		if *t > 0 {
			*t -= by
		}
	}
	for i := range s.Members {
		h := &s.Members[i].Health
		back(&h.NextHour)
		back(&h.NextRegrowth)
		for j := range h.Afflictions {
			a := &h.Afflictions[j]
			back(&a.Due)
			back(&a.Until)
			a.Taken = 0
		}
	}
}

// explore adds to a spread every way that a step can go once its first dice
// have shown some faces, which they do with chance p.
func (x *explorer) explore(from *party.State, do step, faces []int, p *big.Rat, to spread) {
	state, rolls, ok := x.attempt(from, do, faces)
	if !ok {
		return
	}
	for _, r := range rolls[len(faces):] {
		branches := x.branchesOf(r)
		for _, b := range branches[1:] {
			x.explore(from, do, append(slices.Clip(faces), b.face), both(p, b.p), to)
		}
		p, faces = both(p, branches[0].p), append(slices.Clip(faces), r.Value)
	}
	h := &state.Members[x.index]
	key := fmt.Sprint(h.HP.Parts(), h.PointsUsed, h.Dead, h.Toll, h.Afflictions)
	if x.known[key] == nil {
		x.known[key] = &state
	}
	to.add(x.known[key], p)
}

// futures returns all the ways that a step can turn out for the subject, or nil
// if they are too many to count.
func (w *work) futures(do step) spread { return w.futuresAfter(do, nil, 0) }

// futuresAfter is futures for a first step and then another, n times over.
func (w *work) futuresAfter(first, each step, n int) spread {
	x, now, follows := w.explorer(), spread{}, map[*party.State]spread{}
	x.explore(&w.state, first, nil, certain(), now)
	for ; n > 0 && x.effort <= mostEffort; n-- {
		next := spread{}
		for from, p := range now {
			if follows[from] == nil {
				follows[from] = spread{}
				x.explore(from, each, nil, certain(), follows[from])
			}
			for to, q := range follows[from] {
				next.add(to, both(p, q))
			}
			x.effort += len(follows[from]) * sumEffort
		}
		now = next
	}
	if !x.finished() {
		return nil
	}
	return now
}

// finished reports whether everything was counted, and notes it if not.
func (x *explorer) finished() bool {
	if x.effort > mostEffort {
		x.note("There are too many ways for this to go for its exact chance to be counted.")
	}
	return x.effort <= mostEffort
}

// share returns the chance that the subject ends up some way.
func (w *work) share(all spread, so func(*party.Health) bool) *big.Rat {
	p := never()
	for state, q := range all {
		if so(&state.Members[w.index].Health) {
			p.Add(p, q)
		}
	}
	return p
}

// foresee shows the chance that the subject ends up some way, if it is known.
func (w *work) foresee(label string, all spread, so func(*party.Health) bool) {
	if all != nil {
		w.chance(label, w.share(all, so))
	}
}

// risk is foresee for something that is worth a line only if it can happen.
func (w *work) risk(label string, all spread, so func(*party.Health) bool) {
	p := w.share(all, so)
	if p.Sign() > 0 {
		w.chance(label, p)
	}
}

func dead(h *party.Health) bool { return h.Dead }
