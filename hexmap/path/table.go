package path

import "hexcrawl/hexmap"

// A Spot is a hex's column and row, from the top left of its map's frame.
type Spot struct{ col, row int16 }

// SpotOf returns the spot of a hex, and whether it is inside a frame.
func SpotOf(f *hexmap.Frame, h hexmap.Hex) (Spot, bool) {
	c := f.Coord(h)
	col, row := c.Col-f.First.Col, c.Row-f.First.Row
	return Spot{int16(col), int16(row)}, uint(col) < uint(f.Columns) && uint(row) < uint(f.Rows)
}

// Hex is the inverse of [SpotOf].
func (s Spot) Hex(f *hexmap.Frame) hexmap.Hex {
	return f.Hex(hexmap.Coord{Col: f.First.Col + int(s.col), Row: f.First.Row + int(s.row)})
}

const (
	tileBits = 5
	tileSide = 1 << tileBits
)

// A Table holds a value for each spot of a frame. It takes memory only for the
// tiles that have been written to.
type Table[T any] struct {
	columns int
	tiles   []*[tileSide * tileSide]T
}

// NewTable returns a table of zero values.
func NewTable[T any](f *hexmap.Frame) Table[T] {
	columns, rows := f.Columns/tileSide+1, f.Rows/tileSide+1
	return Table[T]{columns, make([]*[tileSide * tileSide]T, columns*rows)}
}

func (s Spot) tile(columns int) int { return int(s.row>>tileBits)*columns + int(s.col>>tileBits) }

func (s Spot) inTile() uint { return uint(s.row)%tileSide*tileSide + uint(s.col)%tileSide }

// Corner returns the top left of a spot's tile.
func (s Spot) Corner() Spot { return Spot{s.col &^ (tileSide - 1), s.row &^ (tileSide - 1)} }

// Tile returns the numbers that a spot's tile spans.
func (s Spot) Tile(f *hexmap.Frame) hexmap.Area {
	first := f.Coord(s.Corner().Hex(f))
	last := hexmap.Coord{Col: first.Col + tileSide - 1, Row: first.Row + tileSide - 1}
	return hexmap.Area{Min: first, Max: last}.Intersect(f.Area())
}

// Get returns the value at a spot.
func (t *Table[T]) Get(s Spot) (value T) {
	tile := t.tiles[s.tile(t.columns)]
	if tile == nil {
		return value
	}
	return tile[s.inTile()]
}

// At returns the value at a spot, for writing.
func (t *Table[T]) At(s Spot) *T {
	tile := &t.tiles[s.tile(t.columns)]
	if *tile == nil {
		*tile = new([tileSide * tileSide]T)
	}
	return &(*tile)[s.inTile()]
}
