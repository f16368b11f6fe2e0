package editmode

import (
	"image"
	"math"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/picture"
	"hexcrawl/render"
)

// paletteOrder sets related terrains side by side, three to a row.
var paletteOrder = []hexmap.Terrain{
	hexmap.Clear, hexmap.Farmland, hexmap.Grassland,
	hexmap.Sea, hexmap.Lake, hexmap.Swamp,
	hexmap.ForestLight, hexmap.ForestMedium, hexmap.ForestHeavy,
	hexmap.MountainsLow, hexmap.MountainsMedium, hexmap.MountainsHigh,
	hexmap.HillsRolling, hexmap.HillsSteep, hexmap.Moor,
	hexmap.Scrub, hexmap.DesertRocky, hexmap.DesertSand,
	hexmap.Barren, hexmap.Tundra, hexmap.Glacier,
	hexmap.JungleMedium, hexmap.JungleHeavy,
}

var shorten = strings.NewReplacer("Medium", "Med.", "mountains", "mtns")

func (p *paints) palette() *ui.Node {
	legend := p.Map().Legend()
	// The stock terrains fit without scrolling in a window of 720 pixels.
	radius := min(max((p.UI.Size().Y-360)/18, 16), 27)
	pad := min(max((p.UI.Size().Y-700)/36, 2), 6)
	tile := func(_ int, t hexmap.Terrain) *ui.Node {
		n := ui.Tile(p.swatch(legend, t, radius), shorten.Replace(legend.Title(t)), func() { p.terrain = t }).
			PadXY(0, pad).Gap(0).Name(legend.Title(t)).Selected(t == p.current()).Reveal(t == p.current())
		tip := legend.Title(t) + "\n" + p.terrainFacts(t)
		if t >= hexmap.FirstCustom {
			n.OnDoubleClick(func() { p.editTerrain(t) })
			tip += "\nDouble-click to change it"
		}
		return n.Tip(tip)
	}
	add := ui.Tile(ui.Icon("plus", 20).Height(math.Round(radius*math.Sqrt(3))), "Your own", func() { p.editTerrain(hexmap.Void) }).
		PadXY(0, pad).Gap(0).Tip("Add a terrain with its own cost, colour and glyph")
	return ui.Scroll(
		ui.Row(ui.Heading("Terrain")).PadXY(8, 0),
		ui.Grid(3, ui.Each(paletteOrder, tile), ui.Each(legend.Terrains()[hexmap.FirstCustom-1:], tile), add).Gap(1),
	).Gap(6).PadXY(4, 10)
}

// sizes is the choice of brush size, with any more options below it.
func (p *paints) sizes(more ...*ui.Node) *ui.Node {
	hexes := func(radius int) string { return plural(1+3*radius*(radius+1), "hex", "hexes") }
	const pictured = 3
	buttons := ui.Grid(pictured + 1)
	for radius := range pictured {
		buttons.Add(ui.Item(p.dots(radius).Grow()).Pad(3).Selected(radius == p.radius).OnClick(func() { p.radius = radius }).
			Name(hexes(radius)).Tip(hexes(radius) + "; [ and ] change the size"))
	}
	larger := func() { p.radius = min(max(p.radius+1, pictured), maxRadius) }
	buttons.Add(ui.Item(ui.Spacer(), ui.Icon("plus", 18), ui.Spacer()).Pad(0).Gap(0).Selected(p.radius >= pictured).OnClick(larger).Tip("Larger still"))
	return group("Brush size", aside(hexes(p.radius)), buttons, ui.Column(more...).Gap(2))
}

// dots is a picture of a brush.
func (p *paints) dots(radius int) *ui.Node {
	colour := ui.Dim
	if radius == p.radius {
		colour = ui.Accent
	}
	return ui.Canvas(36, func(pt *ui.Painter) {
		for h := range (hexmap.Hex{}).Within(radius) {
			c, mid := p.Map().Center(h), pt.Bounds().Center()
			pt.Circle(ui.Point{X: mid.X + 4.2*c.X, Y: mid.Y + 4.2*c.Y}, 3, colour)
		}
	})
}

// swatches keeps the pictures of terrains, by how they look.
type swatches map[swatchKey]image.Image

type swatchKey struct {
	base, glyph hexmap.Terrain
	relief      hexmap.Terrain
	colour      string
	orientation hexmap.Orientation
	pixels      int
	own         *picture.Picture
}

// tile draws one hex of a terrain.
func (m *mode) tile(p *ui.Painter, legend hexmap.Legend, t hexmap.Terrain, centre ui.Point, radius float64) {
	const most = 400
	custom, _ := legend.Custom(t)
	key := swatchKey{legend.Base(t), custom.Glyph, custom.Relief, custom.Colour, m.Map().Orientation, int(math.Ceil(radius * p.Scale())), nil}
	if slices.Equal(legend, m.Map().Legend()) { // and not a draft
		key.own = m.Map().Art().Tile(t)
	}
	if m.swatches == nil || len(m.swatches) > most {
		m.swatches = swatches{}
	}
	if m.swatches[key] == nil {
		m.swatches[key] = render.TerrainTile(legend, t, key.own, key.orientation, key.pixels)
	}
	size := m.swatches[key].Bounds().Size()
	w, h := float64(size.X)/p.Scale(), float64(size.Y)/p.Scale()
	p.Image(m.swatches[key], ui.Rect{X: centre.X - w/2, Y: centre.Y - h/2, W: w, H: h})
}

// swatch is a picture of a terrain, as tall in either orientation as a flat hex
// of the given radius.
func (m *mode) swatch(legend hexmap.Legend, t hexmap.Terrain, radius float64) *ui.Node {
	half := math.Round(radius * math.Sqrt(3) / 2)
	if m.Map().Orientation == hexmap.Pointy {
		radius = half
	}
	return ui.Canvas(2*half, func(p *ui.Painter) {
		m.tile(p, legend, t, p.Bounds().Center(), math.Floor(radius))
	}).Width(2 * math.Ceil(radius))
}

// terrainChoice is a dropdown of some terrains, by their titles.
func (m *mode) terrainChoice(terrains []hexmap.Terrain, chosen hexmap.Terrain, choose func(hexmap.Terrain)) *ui.Node {
	titles, at := make([]string, len(terrains)), none
	for i, t := range terrains {
		titles[i] = m.Map().Legend().Title(t)
		if t == chosen {
			at = i
		}
	}
	return ui.Dropdown(titles, at, func(i int) { choose(terrains[i]) })
}

// none is the index of no item.
const none = -1
