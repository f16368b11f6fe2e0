package field

import (
	"math/big"

	"hexcrawl/sim/dice"
)

// ways returns in how many ways some dice show each sum, from their least.
func ways(e dice.Expr) []*big.Int {
	counts := []*big.Int{big.NewInt(1)}
	for range e.Count {
		// One more die makes each count the sum of a window of the old ones.
		next, window := make([]*big.Int, len(counts)+e.Sides-1), new(big.Int)
		for i := range next {
			if i < len(counts) {
				window.Add(window, counts[i])
			}
			if i >= e.Sides {
				window.Sub(window, counts[i-e.Sides])
			}
			next[i] = new(big.Int).Set(window)
		}
		counts = next
	}
	return counts
}

// odds returns the chance that the sum of some dice's faces is one that matches.
func odds(e dice.Expr, match func(faces int) bool) *big.Rat {
	low, _ := e.Faces()
	hits, all := new(big.Int), new(big.Int)
	for i, n := range ways(e) {
		all.Add(all, n)
		if match(low + i) {
			hits.Add(hits, n)
		}
	}
	return new(big.Rat).SetFrac(hits, all)
}

// reaches returns the chance that some dice come to n or more.
func reaches(e dice.Expr, n int) *big.Rat {
	return odds(e, func(faces int) bool { return e.Total(faces) >= n })
}

// margins returns the chance of each difference between two throws of some dice.
func margins(e dice.Expr) map[int]*big.Rat {
	// Dice are symmetrical, so a difference is spread like a sum of both throws.
	counts, all := ways(dice.D(2*e.Count, e.Sides)), new(big.Int)
	for _, n := range counts {
		all.Add(all, n)
	}
	chances := map[int]*big.Rat{}
	for i, n := range counts {
		chances[i-len(counts)/2] = new(big.Rat).SetFrac(n, all)
	}
	return chances
}

func certain() *big.Rat { return big.NewRat(1, 1) }

func never() *big.Rat { return new(big.Rat) }

func not(p *big.Rat) *big.Rat { return new(big.Rat).Sub(certain(), p) }

// both is the chance of two things that are independent.
func both(p, q *big.Rat) *big.Rat { return new(big.Rat).Mul(p, q) }

// either is the chance of two things that cannot both happen.
func either(p, q *big.Rat) *big.Rat { return new(big.Rat).Add(p, q) }

// every is the chance that something happens n times in a row.
func every(p *big.Rat, n int) *big.Rat {
	power := big.NewInt(int64(max(n, 0)))
	return new(big.Rat).SetFrac(new(big.Int).Exp(p.Num(), power, nil), new(big.Int).Exp(p.Denom(), power, nil))
}

// inSix is the chance of n or less on a d6.
func inSix(n int) *big.Rat { return big.NewRat(int64(min(max(n, 0), 6)), 6) }
