package path

import (
	"context"
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// Bounds say how little a route can cost, so that a search can leave most of the map
// alone. They are never changed, and hold only for the map that they were made on.
//
// Each landmark gives every hex a height, which falls by no more than a step costs.
// So a route costs at least its fall.
type Bounds struct {
	m       *hexmap.Map
	unit    uint // a height is a cost, shifted by so many bits
	heights [landmarks]Table[height]
	edited  int // hexes, since the landmarks were chosen
}

// A height is the summit less the cost from a landmark, and zero beyond its reach.
type height uint32

const (
	summit    height = math.MaxUint32
	landmarks        = 12
	// heightBits is how finely heights divide the cheapest step.
	heightBits = 10
	// Ground that is made dearer needs no repair, but loosens the bounds. So they are
	// made afresh once one hex in so many has been edited.
	editedParts = 20
	// heedEvery is how many hexes are searched between looks at a context.
	heedEvery = 2048
)

// Prepare returns the bounds for some Local costs on a map, which must not change afterwards.
func Prepare(ctx context.Context, m *hexmap.Map, c Costs) (*Bounds, error) {
	b := &Bounds{m: m, unit: max(bandBits(c.Least), heightBits) - heightBits}
	steps := NewSteps(m, c)
	chosen, err := chooseLandmarks(ctx, steps)
	if err != nil {
		return nil, err
	}
	for i := range b.heights {
		b.heights[i] = NewTable[height](&m.Frame)
		for _, at := range chosen[i] {
			*b.heights[i].At(at) = summit
		}
		err = b.raise(ctx, steps, &b.heights[i], nil, chosen[i])
		if err != nil {
			return nil, err
		}
	}
	return b, nil
}

// Repair returns the bounds for an edited map, on which a step between the same two cells
// costs what it did. It searches only from the cells that differ and as far as they make
// routes cheaper, and shares the rest with b.
func (b *Bounds) Repair(ctx context.Context, m *hexmap.Map, c Costs) (*Bounds, error) {
	if m.Frame != b.m.Frame {
		return Prepare(ctx, m, c)
	}
	steps := NewSteps(m, c)
	edited, around := steps.changedFrom(b.m)
	mended := &Bounds{m: m, unit: b.unit, edited: b.edited + edited}
	if mended.edited > m.Len()/editedParts {
		return Prepare(ctx, m, c)
	}
	for i := range b.heights {
		old := &b.heights[i]
		mended.heights[i] = Table[height]{old.columns, slices.Clone(old.tiles)}
		err := mended.raise(ctx, steps, &mended.heights[i], old, around)
		if err != nil {
			return nil, err
		}
	}
	return mended, nil
}

// changedFrom counts the cells that differ on another map, and returns them with their neighbours.
func (t *Steps) changedFrom(old *hexmap.Map) (n int, around []Spot) {
	was, cells := old.Cells(), t.m.Cells()
	listed := NewTable[bool](&t.m.Frame)
	list := func(s Spot, inside bool) {
		if inside && !listed.Get(s) {
			*listed.At(s) = true
			around = append(around, s)
		}
	}
	for i := range cells {
		if cells[i] == was[i] {
			continue
		}
		n++
		at := Spot{int16(i % t.m.Columns), int16(i / t.m.Columns)}
		list(at, true)
		for s := range hexmap.Sides {
			list(t.Beside(at, s))
		}
	}
	return n, around
}

// raise lifts heights, outward from some spots, until no step falls by more than it
// costs. It copies a tile that it shares with an older table before writing to it.
func (b *Bounds) raise(ctx context.Context, steps *Steps, heights, older *Table[height], from []Spot) error {
	q := &queue{shift: bandBits(steps.costs.Least >> b.unit)}
	push := func(at Spot, h height) { q.push(entry{Cost(summit - h), at}, q.band(Cost(summit-h))) }
	for _, at := range from {
		push(at, heights.Get(at))
	}
	least, searched := steps.costs.Least>>b.unit, 0
	for band := q.take(); band != nil; band = q.take() {
		for _, e := range band {
			if searched%heedEvery == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			searched++
			giveway.Step()
			here := Cost(heights.Get(e.Spot))
			if here != Cost(summit)-e.cost {
				continue
			}
			for s := range hexmap.Sides {
				to, inside := steps.Beside(e.Spot, s)
				if !inside || Cost(heights.Get(to)) >= here-least {
					continue
				}
				step := steps.Cost(e.Spot, s)
				there := here - step>>b.unit
				if step != Blocked && there > Cost(heights.Get(to)) {
					heights.own(to, older)
					*heights.At(to) = height(there)
					push(to, height(there))
				}
			}
		}
	}
	return nil
}

// own copies a spot's tile, if it is still that of an older table.
func (t *Table[T]) own(s Spot, older *Table[T]) {
	i := s.tile(t.columns)
	if older != nil && t.tiles[i] != nil && t.tiles[i] == older.tiles[i] {
		t.tiles[i] = new(*t.tiles[i])
	}
}
