package convert

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

var errTileset = errors.New("this is a Tiled tileset: import the map that uses it")

type tiledReader struct {
	*Source
	tiledMap
	in        *input
	origin    hexmap.Coord // the number of Tiled's cell 0,0
	plane     plane
	blocks    []tileBlock
	groups    []placedLayer
	grounds   map[uint32]int32
	pictures  map[string]image.Image
	pixels    int
	templates map[string]*tiledObject // nil for one that cannot be read

	layerWords map[uint32]string // what a layer's name says of each tile on it
}

// A placedLayer is a layer with what it inherits from the groups around it.
type placedLayer struct {
	*tiledLayer
	offset hexmap.Point
	secret bool
}

// A tileBlock is a rectangle of tiles.
type tileBlock struct {
	x, y, width int
	gids        []uint32
	offset      hexmap.Point // in pixels
	secret      bool
}

func readTMX(s *Source, in *input, text []byte) error {
	r := &tiledReader{Source: s, in: in}
	err := in.decodeXML(text, &r.tiledMap)
	if err != nil {
		return err
	}
	return r.read()
}

func readTMJ(s *Source, in *input, text []byte) error {
	r := &tiledReader{Source: s, in: in}
	err := in.decodeJSON(text, &r.tiledMap)
	if err != nil {
		return err
	}
	return r.read()
}

func (r *tiledReader) read() error {
	r.Format, r.opaque, r.marked = "Tiled", true, true
	r.grounds, r.pictures, r.layerWords = map[uint32]int32{}, map[string]image.Image{}, map[uint32]string{}
	r.templates = map[string]*tiledObject{}
	layout, err := r.layout()
	if err != nil {
		return err
	}
	err = r.readProperties()
	if err != nil {
		return err
	}
	layout = renumbered(layout, r.origin)
	r.plane = tiledPlane(layout, r.origin, r.TileWidth, r.TileHeight, r.SideLength)
	if !r.Infinite {
		err := r.setFrame(hexmap.Frame{Layout: layout, First: r.origin, Columns: r.Width, Rows: r.Height})
		if err != nil {
			return err
		}
	}
	err = r.gather(r.Layers, placedLayer{})
	if err != nil {
		return err
	}
	if r.Infinite {
		var used extent
		r.eachTile(layout, func(c hexmap.Coord, _ uint32, _ bool) { used.add(c) })
		err := r.setFrame(used.frame(layout))
		if err != nil {
			return err
		}
	}
	r.loadTilesets()
	r.paintTiles()
	for _, group := range r.groups {
		for _, o := range group.Objects {
			r.readObject(group, o)
		}
	}
	return nil
}

func (r *tiledReader) layout() (l hexmap.Layout, err error) {
	o := strings.ToLower(r.Orientation)
	switch {
	case r.Type == "tileset":
		return l, errTileset
	case o == "":
		return l, errUnknownFormat
	case o == "orthogonal":
		return l, errSquare
	case o != "hexagonal":
		return l, fmt.Errorf("the map's grid is %s, made of diamonds or squares, and only hex maps can be imported", clipName(o))
	case r.TileWidth < 2 || r.TileHeight < 2 || r.SideLength < 0:
		return l, fmt.Errorf("the map's tiles cannot be %d × %d pixels with a side of %d", r.TileWidth, r.TileHeight, r.SideLength)
	}
	flat, axis := either("staggeraxis", r.StaggerAxis, "x", "y")
	even, index := either("staggerindex", r.StaggerIndex, "even", "odd")
	if !flat {
		l.Orientation = hexmap.Pointy
	}
	if !even {
		l.Shifted = hexmap.Odd
	}
	return l, cmp.Or(axis, index)
}

// tiledPlane follows Tiled in rounding sizes down to whole, even pixels.
func tiledPlane(l hexmap.Layout, origin hexmap.Coord, width, height, side int) plane {
	width, height = width&^1, height&^1
	centre := hexmap.Point{X: float64(width / 2), Y: float64(height / 2)}
	step := hexmap.Point{X: float64(width), Y: float64(height)}
	shifted := renumbered(l, origin).Shifted == hexmap.Even
	if l.Orientation == hexmap.Flat {
		step.X = float64((width-side)/2 + side)
		if shifted {
			centre.Y *= 2
		}
	} else {
		step.Y = float64((height-side)/2 + side)
		if shifted {
			centre.X *= 2
		}
	}
	return newPlane(l, origin, centre, step)
}

// readProperties restores what the export keeps in the map's properties.
func (r *tiledReader) readProperties() (err error) {
	ps := r.Properties
	r.Title, r.own = ps.get("title"), ps.get("hexcrawl") != ""
	r.aside(ps.gmNote("title", "hexcrawl", "first", "hexkm", "hexmiles"))
	first := ps.get("first")
	if first != "" {
		r.origin, err = hexmap.ParseCoord(first)
		if err != nil && r.own {
			return fmt.Errorf("the property \"first\": %w", err)
		}
	}
	for units, key := range []string{unit.Metric: "hexkm", unit.Imperial: "hexmiles"} {
		n, err := unit.ParseNumber(ps.get(key))
		if err == nil && n.Positive() && !unit.Whole(1000).Less(n) {
			r.Units = unit.System(units)
			r.HexSize = r.Units.Unit().Times(n)
		}
	}
	return nil
}

// gather lists the tiles and the object layers, from the bottom up.
func (r *tiledReader) gather(layers []tiledLayer, parent placedLayer) error {
	for i := range layers {
		l := placedLayer{&layers[i], parent.offset, parent.secret}
		l.offset.X, l.offset.Y = l.offset.X+l.OffsetX, l.offset.Y+l.OffsetY
		l.secret = l.secret || r.secretLayer(l.tiledLayer)
		note := l.Properties.gmNote()
		if note != "" {
			r.aside(joined("\n", l.Name, note))
		}
		if len(l.Objects) > 0 {
			r.groups = append(r.groups, l)
		}
		err := r.decodeTiles(l)
		if err != nil {
			return fmt.Errorf("the layer %q: %w", clipName(l.Name), err)
		}
		err = r.gather(l.Layers, l)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *tiledReader) secretLayer(l *tiledLayer) bool {
	unseen := l.Visible != nil && !*l.Visible || l.Opacity != nil && *l.Opacity == 0
	// The export marks each secret on its own, so its layers are hidden only to work on others.
	if r.own && slices.Contains(exportedLayers, l.Name) {
		unseen = false
	}
	return unseen || saysSecret(l.Name) || saysSecret(l.Class) || l.Properties.secret()
}

var exportedLayers = []string{"Terrain", "Regions", "Rivers", "Barriers", "Roads", "Places", "Labels"}

func (r *tiledReader) decodeTiles(l placedLayer) error {
	data := l.XMLData
	if data == nil || l.XMLName.Local != "layer" { // a picture has data too
		if l.Data == nil && l.Chunks == nil {
			return nil
		}
		data = &tiledData{l.Encoding, l.Compression, l.Chunks, tiledCells{Data: l.Data}}
	}
	chunks := data.Chunks
	if !r.Infinite && len(chunks) == 0 {
		chunks = []tiledChunk{{Width: r.Width, Height: r.Height, tiledCells: data.tiledCells}}
	}
	for _, c := range chunks {
		gids, err := c.gids(r.in, data.Encoding, data.Compression)
		if err != nil {
			return err
		}
		if c.Width < 1 || len(gids)%c.Width != 0 || len(gids)/c.Width != c.Height {
			return fmt.Errorf("it should have %d × %d tiles but has %d", c.Width, c.Height, len(gids))
		}
		r.noteLayer(l.Name, gids)
		r.blocks = append(r.blocks, tileBlock{c.X, c.Y, c.Width, gids, l.offset, l.secret})
	}
	return nil
}

// eachTile visits every tile, in the hex where Tiled draws it.
func (r *tiledReader) eachTile(l hexmap.Layout, f func(c hexmap.Coord, gid uint32, secret bool)) {
	for _, b := range r.blocks {
		for i, gid := range b.gids {
			if gid&gidBits == 0 {
				continue
			}
			c := hexmap.Coord{Col: r.origin.Col + b.x + i%b.width, Row: r.origin.Row + b.y + i/b.width}
			if b.offset != (hexmap.Point{}) {
				pixel := r.plane.pixelOf(l.Center(l.Hex(c)))
				c = l.Coord(l.HexAt(r.plane.at(pixel.X+b.offset.X, pixel.Y+b.offset.Y)))
			}
			f(c, gid&gidBits, b.secret)
		}
	}
}

// A tileUse is what a tile says of each hex that it is put in.
type tileUse struct {
	secret bool
	note   string
	site   bool
}

// paintTiles stacks the layers. A secret tile is ground only where the hex has
// no other; elsewhere it is a secret feature.
func (r *tiledReader) paintTiles() {
	uses := map[uint32]*tileUse{}
	var secrets []placedTile
	r.eachTile(r.frame.Layout, func(c hexmap.Coord, gid uint32, secret bool) {
		r.overflow = r.overflow || len(r.marks) > maxStacks || len(uses) > maxStacks
		h := r.frame.Hex(c)
		index, inside := r.frame.Index(h)
		if !inside || r.overflow {
			return
		}
		use := uses[gid]
		if use == nil {
			site := readName(r.tileName(gid, Feature), Feature).feature != Unmatched
			use = &tileUse{r.secretTile(gid), r.tile(gid).Properties.tileNote(), site}
			uses[gid] = use
		}
		r.note(h, use.note)
		if !use.secret && !use.site {
			use.note = "" // what is said of a kind of ground is kept once
		}
		if secret || use.secret {
			secrets = append(secrets, placedTile{int32(index), gid})
		} else {
			r.paint(index, r.groundName(gid))
		}
	})
	r.paintSecrets(secrets)
}

type placedTile struct {
	index int32 // in the frame
	gid   uint32
}

func (r *tiledReader) paintSecrets(tiles []placedTile) {
	features := map[uint32]int32{}
	for _, t := range tiles {
		h := r.frame.AtIndex(int(t.index))
		switch {
		case r.overflow:
		case r.cells[t.index] == 0:
			r.paint(int(t.index), r.groundName(t.gid))
			r.hidden = append(r.hidden, h)
		default:
			_, ok := features[t.gid]
			if !ok {
				features[t.gid] = r.name(r.tileName(t.gid, Feature), Feature)
			}
			r.marks = append(r.marks, mark{h, features[t.gid], hexmap.Place{Secret: true}})
			r.overflow = r.overflow || len(r.marks) > maxStacks
		}
	}
}
