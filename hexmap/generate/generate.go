// Package generate makes new regions: coasts, ranges, rivers, forests, and
// named places joined by roads. It uses whole numbers only, so the same options
// give the same map on every platform.
package generate

import (
	"context"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// A Shape says how land and sea are laid out.
type Shape uint8

// The shapes.
const (
	AnyShape    Shape = iota // the seed picks one that has a sea
	Coast                    // sea along one side
	Gulf                     // sea reaching in between two arms of land
	Island                   // sea all round
	Archipelago              // many islands
	Inland                   // lakes only
)

// Shapes holds the ids of the shapes.
var Shapes = names.NewEnum[Shape]("shape", "any", "coast", "gulf", "island", "archipelago", "inland")

func (s Shape) String() string { return Shapes.ID(s) }

// MarshalText writes the id.
func (s Shape) MarshalText() ([]byte, error) { return Shapes.Text(s) }

// UnmarshalText reads an id.
func (s *Shape) UnmarshalText(text []byte) error { return Shapes.Set(s, text) }

// A Climate says how warm and wet a region is. Its north is always the colder.
type Climate uint8

// The climates.
const (
	Temperate Climate = iota
	Arctic
	Desert
	Tropical
)

// Climates holds the ids of the climates.
var Climates = names.NewEnum[Climate]("climate", "temperate", "arctic", "desert", "tropical")

func (c Climate) String() string { return Climates.ID(c) }

// MarshalText writes the id.
func (c Climate) MarshalText() ([]byte, error) { return Climates.Text(c) }

// UnmarshalText reads an id.
func (c *Climate) UnmarshalText(text []byte) error { return Climates.Set(c, text) }

// Options describe the region to make. Only its size is required.
type Options struct {
	Columns, Rows int
	Layout        hexmap.Layout
	Seed          int64
	Shape         Shape
	Climate       Climate
	// HexSize and Units set the map's scale, unless HexSize is zero. They do
	// not change what is on it.
	HexSize unit.Length
	Units   unit.System
	// Progress, if not nil, is told now and then how much has been done.
	Progress func(done, total int)
}

// A Region is a new map and its name.
type Region struct {
	Title string
	Map   *hexmap.Map
}

// A world is a region in the making. Its slices run beside the map's cells.
type world struct {
	Options
	m     *hexmap.Map
	title string
	dice  *dice
	namer *namer
	queue flood
	steps [2][hexmap.Sides]step // by the parity of the column or row

	span   int     // the size of the largest landforms, in hexes
	water  []bool  // lake or sea
	inland []int32 // steps from water, or on water from land
	relief []int32 // how rugged the land is, as a rank
	height []int32
	wet    []int32 // as a rank
	down   []int32 // where the water of a hex goes, or none
	order  []int32 // every hex, each after the one that its water goes to
	flow   []int32
	taken  []bool // too near a site for another
}

// New makes a region.
func New(o Options) (*Region, error) { return NewContext(context.Background(), o) }

// NewContext is New, but gives up between steps when ctx is done.
func NewContext(ctx context.Context, o Options) (*Region, error) {
	frame := hexmap.Frame{Layout: o.Layout, First: hexmap.Coord{Col: 1, Row: 1}, Columns: o.Columns, Rows: o.Rows}
	m, err := hexmap.New(frame, hexmap.Grassland)
	if err != nil {
		return nil, err
	}
	if o.HexSize != 0 {
		err := m.SetScale(o.HexSize, o.Units)
		if err != nil {
			return nil, err
		}
	}
	w := newWorld(m, o)
	stages := []func(){
		w.shapeLand, w.raiseRanges, w.poolLakes, w.fallRain, w.drain, w.runRivers, w.cover, w.settle, w.hideSites, w.letter,
		w.entitle, w.bury,
	}
	for i, stage := range stages {
		err := ctx.Err()
		if err != nil {
			return nil, err
		}
		stage()
		if o.Progress != nil {
			o.Progress(i+1, len(stages))
		}
	}
	return &Region{Title: w.title, Map: m}, nil
}

func (w *world) entitle() { w.title = w.namer.name(w.Shape.String()) }

func newWorld(m *hexmap.Map, o Options) *world {
	w := &world{Options: o, m: m, dice: &dice{mix(uint64(o.Seed))}}
	w.namer = &namer{dice: &dice{w.dice.next()}, used: map[string]bool{}}
	usual := []Shape{Island, Gulf, Archipelago, Island, Coast, Coast, Gulf, Coast}
	shape := pick(w.dice, usual)
	if w.Shape == AnyShape || w.Shape > Inland {
		w.Shape = shape
	}
	w.span = min(max(squareRoot(m.Len())*11/20, 10), 110)
	w.queue = newFlood(m.Len())
	w.findSteps()
	return w
}
