package rules

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
)

// The supplies that a market sells by the day.
const (
	Food         ID = "food"
	Water        ID = "water"
	FoodAndWater ID = "supplies"
)

// The gear that has an effect.
const (
	ColdGear     ID = "cold-gear"
	HeatGear     ID = "heat-gear"
	ClimbingGear ID = "climbing-gear"
	Lanterns     ID = "lanterns"
	Masks        ID = "masks"
)

// Market is the price list. A thing is on sale where the size is at least its From.
type Market struct {
	WaterPrice unit.Number              `toml:"water_price"` // for a pint
	Resale     unit.Number              `toml:"resale"`      // a share of the price
	Size       map[hexmap.Site]int      `toml:"size"`
	Gear       map[ID]GearPrice         `toml:"gear"`
	Mount      map[ID]Breed             `toml:"mount"`
	Vessel     map[VesselID]VesselPrice `toml:"vessel"`
}

// GearPrice is what some gear costs.
type GearPrice struct {
	Price unit.Number `toml:"price"`
	Each  bool        `toml:"each"` // for each living member
	From  int         `toml:"from"`
}

// A Breed is a kind of mount.
type Breed struct {
	Price  unit.Number `toml:"price"`
	From   int         `toml:"from"`
	MV     int         `toml:"mv"`
	Fly    int         `toml:"fly"`
	Riders int         `toml:"riders"`
	Size   Size        `toml:"size"`
	Magic  bool        `toml:"magic"`
}

// SetDefaults gives b the values of the keys that a new breed leaves out.
func (b *Breed) SetDefaults() { *b = Breed{Riders: 1, Size: Large} }

// VesselPrice is what a kind of vessel costs. It is not offered in a way whose price is 0.
type VesselPrice struct {
	Price unit.Number `toml:"price"`
	Hire  unit.Number `toml:"hire"` // a day
	Fare  unit.Number `toml:"fare"` // a day, for each member or mount
	From  int         `toml:"from"`
}

// Breeds returns the kinds of mount, from the cheapest.
func (m *Market) Breeds() []ID {
	ids := IDs(m.Mount)
	slices.SortStableFunc(ids, func(a, b ID) int { return cmp.Compare(m.Mount[a].Price.Parts(), m.Mount[b].Price.Parts()) })
	return ids
}

// Items returns the id of everything that has a price.
func (m *Market) Items() []ID {
	items := slices.Concat([]ID{FoodAndWater, Food, Water}, IDs(m.Gear), IDs(m.Mount))
	for kind := range m.Vessel {
		items = append(items, ID(kind))
	}
	slices.Sort(items)
	return items
}

func price(key string, n unit.Number) error {
	return within(key, n, unit.Number{}, unit.Whole(1_000_000))
}

func (m *Market) check() error {
	items := m.Items()
	for i := 1; i < len(items); i++ {
		if items[i] == items[i-1] {
			return fault.New("", "two things on sale are called %q: give one of them another id", items[i])
		}
	}
	return cmp.Or(
		notNegative("water_price", m.WaterPrice),
		within("resale", m.Resale, unit.Number{}, unit.One),
		each("size", m.Size, func(size int) error { return fault.Range("size", size, 0, 100) }),
		each("gear", m.Gear, func(g GearPrice) error { return price("price", g.Price) }),
		each("mount", m.Mount, Breed.check),
		each("vessel", m.Vessel, func(v VesselPrice) error {
			return cmp.Or(price("price", v.Price), notNegative("hire", v.Hire), notNegative("fare", v.Fare))
		}))
}

func (b Breed) check() error {
	return cmp.Or(
		price("price", b.Price),
		fault.Range("mv", b.MV, 1, 1000),
		fault.Range("fly", b.Fly, 0, 1000),
		fault.Range("riders", b.Riders, 0, 200))
}
