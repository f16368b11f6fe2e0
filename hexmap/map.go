package hexmap

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"hexcrawl/hexmap/unit"
)

// The limits of a map.
const (
	MaxSide     = 2000 // columns, and rows
	MinHexSize  = 10 * unit.Metre
	MaxHexSize  = 1000 * unit.Kilometre
	maxNumber   = 900_000 // keeps every hex's number within six digits
	defaultSize = 10 * unit.Kilometre
)

// A Frame is the shape of a map.
type Frame struct {
	Layout
	First         Coord // the number of the top left hex
	Columns, Rows int
}

// Area returns the numbers that the frame spans.
func (f Frame) Area() Area {
	return Area{f.First, Coord{f.First.Col + f.Columns - 1, f.First.Row + f.Rows - 1}}
}

// Len returns the number of positions in the frame, holes included.
func (f Frame) Len() int { return f.Columns * f.Rows }

// Index returns the position of h in row order, for arrays that run beside the
// map, and whether h is inside the frame.
func (f Frame) Index(h Hex) (int, bool) {
	c := f.Coord(h)
	col, row := c.Col-f.First.Col, c.Row-f.First.Row
	return row*f.Columns + col, uint(col) < uint(f.Columns) && uint(row) < uint(f.Rows)
}

// AtIndex is the inverse of Index.
func (f Frame) AtIndex(i int) Hex {
	return f.Hex(Coord{f.First.Col + i%f.Columns, f.First.Row + i/f.Columns})
}

// A Map is a block of hexes and what lies on them. Any number of goroutines
// may read one that nobody is changing. Slices that its methods return are
// shared: replace them through a setter, and never change them in place.
type Map struct {
	Frame // read only

	hexSize     unit.Length
	units       unit.System
	cells       []Cell
	legend      Legend
	secretRoads map[Edge]secretRoad
	rivers      []River
	currents    map[Edge]unit.Number // where not DefaultCurrent
	places      map[Hex]Place
	landmarks   []uint64 // a bit for each cell, or nil
	labels      []Label
	regions     []Region
	underlay    Underlay
	art         Art
	drifts      map[Hex]Hex
	numbering   Numbering
	parent      string
	revisions   revisions
}

// New returns a map of 10 km hexes that all have the given terrain.
func New(f Frame, fill Terrain) (*Map, error) {
	if f.Columns < 1 || f.Rows < 1 || f.Columns > MaxSide || f.Rows > MaxSide {
		return nil, fmt.Errorf("a map of %d × %d hexes is not possible: each side must be from 1 to %d",
			f.Columns, f.Rows, MaxSide)
	}
	if abs(f.First.Col) > maxNumber || abs(f.First.Row) > maxNumber {
		return nil, fmt.Errorf("the first hex cannot be %v: its numbers must be within ±%d", f.First, maxNumber)
	}
	cells := make([]Cell, f.Len())
	if fill != Void {
		for i := range cells {
			cells[i].Terrain = fill
		}
	}
	return &Map{
		Frame:       f,
		hexSize:     defaultSize,
		cells:       cells,
		secretRoads: map[Edge]secretRoad{},
		places:      map[Hex]Place{},
		revisions:   newRevisions(f),
	}, nil
}

// Clone returns a copy that later changes to either map do not reach.
func (m *Map) Clone() *Map {
	c := *m
	c.cells = slices.Clone(m.cells)
	c.secretRoads = maps.Clone(m.secretRoads)
	c.places = maps.Clone(m.places)
	c.drifts = maps.Clone(m.drifts)
	c.landmarks = slices.Clone(m.landmarks)
	c.revisions.blocks = slices.Clone(m.revisions.blocks)
	return &c
}

// HexSize returns the distance from one hex's centre to the next.
func (m *Map) HexSize() unit.Length { return m.hexSize }

// Units returns the system in which the map's distances are shown.
func (m *Map) Units() unit.System { return m.units }

// HexSizes says how large a hex can be, in round numbers.
func HexSizes(units unit.System) string {
	if units == unit.Imperial {
		return "0.01 to 621 mi"
	}
	return "0.01 to 1000 km"
}

// SetScale sets the size of a hex and the units to show.
func (m *Map) SetScale(size unit.Length, units unit.System) error {
	if size < MinHexSize || size > MaxHexSize {
		typed := unit.Format(size.Km()*units.Factor(unit.Kilometres), 4)
		return fmt.Errorf("a hex of %s %s is not possible: use %s", typed, units.Name(unit.Kilometres), HexSizes(units))
	}
	m.hexSize, m.units = size, units
	m.touchAll()
	return nil
}

// Legend returns the map's own terrains.
func (m *Map) Legend() Legend { return m.legend }

// SetLegend replaces the map's own terrains. Cells keep their Terrain values.
func (m *Map) SetLegend(l Legend) {
	m.legend = l
	m.touchAll()
}

// Cell returns the cell of h, which is the zero Cell outside the map.
func (m *Map) Cell(h Hex) Cell {
	i, ok := m.Index(h)
	if ok {
		return m.cells[i]
	}
	return Cell{}
}

// Cells returns every cell in the order of Index, for loops that must be fast.
func (m *Map) Cells() []Cell { return m.cells }

// Terrain returns the terrain of h, which is Void outside the map.
func (m *Map) Terrain(h Hex) Terrain {
	i, inside := m.Index(h)
	if !inside {
		return Void
	}
	return m.cells[i].Terrain
}

// Base returns the stock terrain that h has or is like.
func (m *Map) Base(h Hex) Terrain { return m.legend.Base(m.Terrain(h)) }

// Has reports whether h is on the map: inside the frame, and not a hole.
func (m *Map) Has(h Hex) bool { return m.Terrain(h) != Void }

// Water reports whether h is lake or sea.
func (m *Map) Water(h Hex) bool { return m.Base(h).Water() }

// Land reports whether h is on the map and not water.
func (m *Map) Land(h Hex) bool { return m.Has(h) && !m.Water(h) }

// Coastal reports whether h is water that touches land.
func (m *Map) Coastal(h Hex) bool {
	if !m.Water(h) {
		return false
	}
	for s := range Sides {
		if m.Land(h.Neighbor(s)) {
			return true
		}
	}
	return false
}

// SetTerrain changes the terrain of h. It does nothing outside the frame.
func (m *Map) SetTerrain(h Hex, t Terrain) {
	c := m.change(h)
	if c != nil {
		c.Terrain = t
	}
}

// change returns the cell of h for writing, or nil outside the frame.
func (m *Map) change(h Hex) *Cell {
	i, ok := m.Index(h)
	if !ok {
		return nil
	}
	m.touch(h)
	return &m.cells[i]
}

// All yields every hex on the map, row by row.
func (m *Map) All() iter.Seq2[Hex, Cell] { return m.In(m.Area()) }

// In yields the hexes of the map that lie in an area, row by row.
func (m *Map) In(a Area) iter.Seq2[Hex, Cell] {
	a = a.Intersect(m.Area())
	return func(yield func(Hex, Cell) bool) {
		for row := a.Min.Row; row <= a.Max.Row; row++ {
			start := (row-m.First.Row)*m.Columns - m.First.Col
			for col := a.Min.Col; col <= a.Max.Col; col++ {
				c := m.cells[start+col]
				if c.Terrain != Void && !yield(m.Hex(Coord{col, row}), c) {
					return
				}
			}
		}
	}
}

// Line returns the hexes on the straight line from a to b, both included.
// Where the line runs along a side it takes the hex that is on the map, and
// then the one with the lower number.
func (m *Map) Line(a, b Hex) []Hex {
	return a.line(b, func(x, y Hex) bool {
		if m.Has(x) != m.Has(y) {
			return m.Has(x)
		}
		return m.Coord(x).Compare(m.Coord(y)) < 0
	})
}

// Join returns an unbroken chain of neighbours through the given hexes.
func (m *Map) Join(through []Hex) []Hex {
	if len(through) == 0 {
		return nil
	}
	chain := []Hex{through[0]}
	for i, h := range through[1:] {
		chain = append(chain, m.Line(through[i], h)[1:]...)
	}
	return chain
}

func (m *Map) byNumber(a, b Hex) int { return m.Coord(a).Compare(m.Coord(b)) }
