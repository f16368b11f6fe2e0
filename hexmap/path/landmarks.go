package path

import (
	"context"
	"math"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// smallestLand is the fewest hexes, joined by steps, that get landmarks. Fewer are soon searched.
const smallestLand = 32

// chooseLandmarks spaces them round the rim of each land. No route joins two lands,
// so one table of heights serves a landmark of each.
func chooseLandmarks(ctx context.Context, steps *Steps) (chosen [landmarks][]Spot, err error) {
	seen := NewTable[bool](&steps.m.Frame)
	var land []Spot
	searched := 0
	for i := range steps.m.Len() {
		first := Spot{int16(i % steps.m.Columns), int16(i / steps.m.Columns)}
		if seen.Get(first) {
			continue
		}
		*seen.At(first) = true
		land = append(land[:0], first)
		for n := 0; n < len(land); n++ {
			if searched%heedEvery == 0 && ctx.Err() != nil {
				return chosen, ctx.Err()
			}
			searched++
			giveway.Step()
			for s := range hexmap.Sides {
				to, inside := steps.Beside(land[n], s)
				if inside && !seen.Get(to) && steps.Cost(land[n], s) != Blocked {
					*seen.At(to) = true
					land = append(land, to)
				}
			}
		}
		if len(land) < smallestLand {
			continue
		}
		for n, post := range rim(land) {
			chosen[n] = append(chosen[n], nearest(land, post))
		}
	}
	return chosen, nil
}

// rim returns evenly spaced spots on the edge of the least box round some, its corners among them.
func rim(land []Spot) (posts [landmarks]Spot) {
	low, high := land[0], land[0]
	for _, s := range land {
		low = Spot{min(low.col, s.col), min(low.row, s.row)}
		high = Spot{max(high.col, s.col), max(high.row, s.row)}
	}
	const each = landmarks / 4
	for i := range int16(each) {
		across, down := (high.col-low.col)*i/each, (high.row-low.row)*i/each
		posts[i] = Spot{low.col + across, low.row}
		posts[each+i] = Spot{high.col, low.row + down}
		posts[2*each+i] = Spot{high.col - across, high.row}
		posts[3*each+i] = Spot{low.col, high.row - down}
	}
	return posts
}

func nearest(land []Spot, to Spot) (best Spot) {
	least := math.MaxInt
	for _, s := range land {
		col, row := int(s.col-to.col), int(s.row-to.row)
		if col*col+row*row < least {
			best, least = s, col*col+row*row
		}
	}
	return best
}
