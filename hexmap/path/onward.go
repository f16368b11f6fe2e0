package path

import "hexcrawl/hexmap"

// Onward returns, from a field made by From, the very hexes that a field made by Toward
// would give from the root to a goal. So one search serves many goals.
func (f *Field) Onward(goal hexmap.Hex) []hexmap.Hex {
	if f.Cost(goal) == Blocked {
		return nil
	}
	// Going back by every cheapest route finds the sides that lead on to the goal.
	frame := &f.m.Frame
	onward := NewTable[uint8](frame)
	end, _ := SpotOf(frame, goal)
	for open := []Spot{end}; len(open) > 0; open = open[1:] {
		sides, h := f.sides(open[0]), open[0].Hex(frame)
		for s := range hexmap.Sides {
			if sides&(1<<s) == 0 {
				continue
			}
			before, _ := SpotOf(frame, h.Neighbor(s))
			if onward.Get(before) == 0 {
				open = append(open, before)
			}
			*onward.At(before) |= 1 << s.Opposite()
		}
	}
	route := []hexmap.Hex{f.root}
	for at := f.root; at != goal; route = append(route, at) {
		spot, _ := SpotOf(frame, at)
		s, _ := straightest(onward.Get(spot), at, f.root, goal)
		at = at.Neighbor(s)
	}
	return route
}
