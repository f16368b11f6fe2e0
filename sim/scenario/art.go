package scenario

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/picture"
	"hexcrawl/sim/internal/tree"
)

type iconKeys struct {
	Name string      `toml:"name"`           // by which a hex or a token names it
	Site hexmap.Site `toml:"site,omitempty"` // every site of this kind wears it too
	Data string      `toml:"data"`           // the picture, in base64
}

type tileKeys struct {
	Terrain string `toml:"terrain"` // the terrain's id
	Data    string `toml:"data"`    // the picture, in base64
}

type backdropKeys struct {
	Hexes   [2]hexmap.Coord `toml:"hexes"`   // two hexes that fix its place
	Centres [2][2]float64   `toml:"centres"` // the centres of those hexes, as shares of its width and height
	Data    string          `toml:"data"`    // the picture, in base64
}

// readArt reads the pictures that a [map] table carries.
func readArt(m *hexmap.Map, n *tree.Node) error {
	var token string
	err := new(tree.Decoder).Decode(n.Get("token"), &token)
	if err != nil {
		return err
	}
	r := artReader{m: m, art: hexmap.Art{Token: strings.TrimSpace(token)}}
	icons, tiles := n.Get("icon"), n.Get("tile")
	if len(icons.Items())+len(tiles.Items()) > hexmap.MaxPictures {
		return n.Errorf("a map can have at most %d icons and tiles", hexmap.MaxPictures)
	}
	d := newNumberDecoder(m.Numbering())
	err = cmp.Or(tree.Each(d, icons, r.icon), tree.Each(d, tiles, r.tile), r.backdrop(d, n.Get("picture")))
	if err != nil {
		return err
	}
	m.SetArt(r.art)
	return n.Nearest("picture").Blame(r.art.Check(m.Layout))
}

type artReader struct {
	m   *hexmap.Map
	art hexmap.Art
}

func readPicture(data string, table *tree.Node, most int) (*picture.Picture, error) {
	err := need(table, "data")
	if err != nil {
		return nil, err
	}
	p, err := picture.Parse(data, most)
	return p, table.Get("data").Blame(err)
}

func (r *artReader) icon(k iconKeys, n *tree.Node) error {
	name := strings.TrimSpace(k.Name)
	if name == "" || r.art.IconIndex(name) >= 0 {
		return n.Nearest("name").Errorf("the name %q is blank or already an icon's: choose another", tree.Clip(name))
	}
	if r.art.IconOf(hexmap.Place{Site: k.Site}) >= 0 {
		return n.Get("site").Errorf("another icon stands for every %v: keep one of the two", k.Site)
	}
	p, err := readPicture(k.Data, n, picture.IconSide*picture.IconSide)
	r.art.Icons = append(r.art.Icons, hexmap.Icon{Name: name, Site: k.Site, Picture: p})
	return err
}

func (r *artReader) tile(k tileKeys, n *tree.Node) error {
	t, err := r.m.Legend().Parse(k.Terrain)
	if err != nil {
		return n.Nearest("terrain").Blame(err)
	}
	if t == hexmap.Void || r.art.Tile(t) != nil {
		return n.Get("terrain").Errorf("%q is no terrain, or has a tile already", tree.Clip(k.Terrain))
	}
	p, err := readPicture(k.Data, n, picture.IconSide*picture.IconSide)
	r.art.Tiles = append(r.art.Tiles, hexmap.Tile{Terrain: t, Picture: p})
	return err
}

func (r *artReader) backdrop(d *tree.Decoder, n *tree.Node) error {
	if n == nil {
		return nil
	}
	var k backdropKeys
	err := cmp.Or(d.Decode(n, &k), need(n, "hexes", "centres"))
	if err != nil {
		return err
	}
	b := &r.art.Backdrop
	for i, c := range k.Hexes {
		b.Pins[i] = hexmap.Pin{Hex: r.m.Hex(c), X: k.Centres[i][0], Y: k.Centres[i][1]}
	}
	b.Picture, err = readPicture(k.Data, n, picture.MaxPixels)
	return err
}

func (k *mapKeys) addArt(m *hexmap.Map) {
	art := m.Art()
	k.Token = art.Token
	for _, icon := range art.Icons {
		k.Icons = append(k.Icons, iconKeys{icon.Name, icon.Site, icon.Picture.Text()})
	}
	for _, tile := range art.Tiles {
		if slices.Contains(m.Legend().Terrains(), tile.Terrain) {
			k.Tiles = append(k.Tiles, tileKeys{m.Legend().ID(tile.Terrain), tile.Picture.Text()})
		}
	}
	if art.Backdrop.Picture == nil || art.Backdrop.Lent {
		return
	}
	k.Picture = &backdropKeys{Data: art.Backdrop.Picture.Text()}
	for i, pin := range art.Backdrop.Pins {
		k.Picture.Hexes[i] = m.Coord(pin.Hex)
		k.Picture.Centres[i] = [2]float64{pin.X, pin.Y}
	}
}
