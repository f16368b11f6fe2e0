package convert

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	_ "image/jpeg" // tile pictures give unmatched terrains their colour
	_ "image/png"
	"path"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

type tiledTileset struct {
	FirstGID   uint32     `xml:"firstgid,attr"`
	Source     string     `xml:"source,attr"`
	Name       string     `xml:"name,attr"`
	TileWidth  int        `xml:"tilewidth,attr"`
	TileHeight int        `xml:"tileheight,attr"`
	TileCount  int        `xml:"tilecount,attr"`
	Spacing    int        `xml:"spacing,attr"`
	Margin     int        `xml:"margin,attr"`
	Alignment  string     `xml:"objectalignment,attr" json:"objectalignment"`
	Image      tiledImage `xml:"image"`
	Tiles      tiledTiles `xml:"tile"`
	Terrains   []named    `xml:"terraintypes>terrain"`
	WangSets   []struct {
		Colours []named `xml:"wangcolor" json:"colors"`
		Tiles   []struct {
			TileID uint32    `xml:"tileid,attr"`
			WangID indexList `xml:"wangid,attr"`
		} `xml:"wangtile" json:"wangtiles"`
	} `xml:"wangsets>wangset"`
	OldProperties map[uint32]properties `xml:"-" json:"tileproperties"`

	unread  bool
	byID    map[uint32]tiledTile
	painted map[uint32]string // the terrain that Tiled's brushes give each tile
}

type named struct {
	Name string `xml:"name,attr"`
}

type tiledTile struct {
	ID         uint32     `xml:"id,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"`
	Terrain    indexList  `xml:"terrain,attr"`
	Image      tiledImage `xml:"image"`
	Properties properties `xml:"properties>property"`
}

type tiledTiles []tiledTile

// UnmarshalJSON reads a list or, as before Tiled 1.2, an object keyed by id.
func (ts *tiledTiles) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*[]tiledTile)(ts))
	}
	var byID map[uint32]tiledTile
	err := json.Unmarshal(data, &byID)
	for id, t := range byID {
		t.ID = id
		*ts = append(*ts, t)
	}
	return err
}

type tiledImage struct {
	Source string `xml:"source,attr"`
}

func (i *tiledImage) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &i.Source) }

// An indexList is numbers between commas, in an attribute or a JSON array.
type indexList string

func (l *indexList) UnmarshalJSON(data []byte) error {
	*l = indexList(bytes.Trim(data, "[]"))
	return nil
}

// commonest returns the name that the list points to most often.
func (l indexList) commonest(all []named, base int) (name string) {
	counts, most := map[int]int{}, 0
	for field := range strings.SplitSeq(string(l), ",") {
		i, err := strconv.Atoi(strings.TrimSpace(field))
		if err == nil && base <= i && i < base+len(all) {
			counts[i]++
			if counts[i] > most {
				name, most = all[i-base].Name, counts[i]
			}
		}
	}
	return name
}

func stem(file string) string {
	base := path.Base("/" + strings.ReplaceAll(file, `\`, "/"))
	return strings.Trim(strings.TrimSuffix(base, path.Ext(base)), "/")
}

// loadTilesets reads the external tilesets. A missing one does not stop the import.
func (r *tiledReader) loadTilesets() {
	for i := range r.Tilesets {
		set := &r.Tilesets[i]
		source, first := set.Source, set.FirstGID
		if source != "" {
			err := r.decodeBeside(source, set)
			if err != nil {
				r.warn("The tileset %s was not read (%v), so its tiles have no names and its objects are secret.", clipName(source), err)
				*set = tiledTileset{unread: true}
			}
			set.Source, set.FirstGID, set.Name = source, first, cmp.Or(set.Name, stem(source))
		}
		set.index()
	}
	slices.SortStableFunc(r.Tilesets, func(a, b tiledTileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	for i := 1; i < len(r.Tilesets); i++ {
		set := &r.Tilesets[i-1]
		if set.TileCount == 0 {
			set.TileCount = int(min(r.Tilesets[i].FirstGID-set.FirstGID, gidBits))
		}
	}
}

// decodeBeside reads a tileset or a template, in XML or JSON.
func (r *tiledReader) decodeBeside(file string, into any) error {
	data, err := r.in.beside(file)
	if err != nil {
		return err
	}
	data, err = r.in.text(data)
	if err != nil {
		return err
	}
	quiet := &input{}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return quiet.decodeJSON(data, into)
	}
	return quiet.decodeXML(data, into)
}

func (set *tiledTileset) index() {
	set.byID, set.painted = map[uint32]tiledTile{}, map[uint32]string{}
	for _, t := range set.Tiles {
		set.byID[t.ID], set.painted[t.ID] = t, t.Terrain.commonest(set.Terrains, 0)
	}
	for id, ps := range set.OldProperties {
		t := set.byID[id]
		t.Properties = ps
		set.byID[id] = t
	}
	for _, wang := range set.WangSets {
		for _, t := range wang.Tiles {
			set.painted[t.TileID] = cmp.Or(set.painted[t.TileID], t.WangID.commonest(wang.Colours, 1))
		}
	}
}

// gidBits leaves out the flags that flip and turn a tile.
const gidBits = 0x0fff_ffff

func (r *tiledReader) tileset(gid uint32) *tiledTileset {
	i, _ := slices.BinarySearchFunc(r.Tilesets, gid+1, func(set tiledTileset, gid uint32) int { return cmp.Compare(set.FirstGID, gid) })
	if i == 0 {
		return &tiledTileset{}
	}
	return &r.Tilesets[i-1]
}

func (r *tiledReader) tile(gid uint32) tiledTile {
	set := r.tileset(gid)
	return set.byID[gid-set.FirstGID]
}

// secretTile reports whether a tile is for the GM only, wherever it is put.
func (r *tiledReader) secretTile(gid uint32) bool {
	t := r.tile(gid)
	if t.Properties.public() {
		return false
	}
	named := saysSecret(t.Class) || saysSecret(t.Type) || saysSecret(stem(t.Image.Source))
	return named || t.Properties.secret()
}

// tileName returns the best name that the tileset has for a tile, or its number.
func (r *tiledReader) tileName(gid uint32, role Role) string {
	set := r.tileset(gid)
	id := gid - set.FirstGID
	t := set.byID[id]
	name := t.Properties.get("terrain")
	if name != "" && numbers(name) == nil {
		return name
	}
	candidates := slices.Concat([]string{t.Type, t.Class}, t.Properties.texts(), []string{set.painted[id], stem(t.Image.Source)})
	if set.TileCount == 1 {
		candidates = append(candidates, set.Name, stem(set.Image.Source))
	}
	name = bestName(role, candidates...)
	if name != "" {
		return name
	}
	return joined(" ", cmp.Or(r.layerWords[gid], kindWord(set.Name)), fmt.Sprintf("tile %d", gid))
}

// kindWord returns the name of a layer or tileset if it is one word that says
// what all of its tiles are, such as "Forests".
func kindWord(name string) string {
	name = clipName(name)
	parts := slices.DeleteFunc(split(name), func(word string) bool { return word == "terrain" })
	r := readName(name, Ground)
	if len(parts) != 1 || r.terrain == Unmatched && r.line == Unmatched {
		return ""
	}
	return name
}

// noteLayer remembers what a layer's name says about its tiles.
func (r *tiledReader) noteLayer(name string, gids []uint32) {
	word := kindWord(name)
	if word == "" {
		return
	}
	for _, gid := range gids {
		gid &= gidBits
		if r.layerWords[gid] == "" && len(r.layerWords) < maxStacks {
			r.layerWords[gid] = word
		}
	}
}

// groundName is tileName for a tile on a layer, whose look it also notes.
func (r *tiledReader) groundName(gid uint32) int32 {
	name, ok := r.grounds[gid]
	if ok || r.overflow {
		return name
	}
	name = r.name(r.tileName(gid, Ground), Ground)
	r.grounds[gid] = name
	set, n := r.tileset(gid), &r.names[name]
	id := gid - set.FirstGID
	ps := set.byID[id].Properties
	if r.own && ps.get("like") != "" {
		r.customs[n.Text] = customTerrain(ps)
	} else if n.Colour == "" && readName(n.Text, Ground).meaning() == Unmatched {
		n.Colour = r.tileColour(set, id)
	}
	return name
}

// customTerrain reads what the export wrote about one of a map's own terrains.
func customTerrain(ps properties) hexmap.Custom {
	c := hexmap.Custom{Name: oneLine(ps.get("title")), Colour: cssColour(ps.get("colour"))}
	c.Like, _ = hexmap.Legend(nil).Parse(ps.get("like"))
	c.Relief, _ = hexmap.Legend(nil).Parse(ps.get("relief"))
	c.Glyph, _ = hexmap.Legend(nil).Parse(ps.get("glyph"))
	cost, err := unit.ParseNumber(ps.get("cost"))
	if err == nil && cost.Positive() && cost.Floor() < 1000 {
		c.Cost = cost
	}
	lost, err := strconv.Atoi(ps.get("lost"))
	if err == nil && 0 <= lost && lost <= 100 {
		c.Lost = &lost
	}
	return c
}

// maxPixels bounds the pictures that are decoded for their colours.
const maxPixels = 1 << 24

func (r *tiledReader) picture(set *tiledTileset, file string) image.Image {
	if file == "" || strings.Contains(file, "://") {
		return nil
	}
	if !path.IsAbs(file) {
		file = path.Join(path.Dir(set.Source), file)
	}
	picture, tried := r.pictures[file]
	if tried {
		return picture
	}
	r.pictures[file] = nil
	data, err := r.in.beside(file)
	if err != nil {
		return nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || int64(size.Width)*int64(size.Height) > int64(maxPixels-r.pixels) {
		return nil
	}
	r.pixels += size.Width * size.Height
	picture, _, err = image.Decode(bytes.NewReader(data))
	if err == nil {
		r.pictures[file] = picture
	}
	return r.pictures[file]
}

// tileColour returns the average colour of a tile, if its picture can be found.
func (r *tiledReader) tileColour(set *tiledTileset, id uint32) string {
	own := r.picture(set, set.byID[id].Image.Source)
	if own != nil {
		return average(own, own.Bounds())
	}
	sheet := r.picture(set, set.Image.Source)
	across, down := set.TileWidth+set.Spacing, set.TileHeight+set.Spacing
	if sheet == nil || across < 1 || down < 1 {
		return ""
	}
	columns := max((sheet.Bounds().Dx()-set.Margin+set.Spacing)/across, 1)
	x, y := set.Margin+int(id)%columns*across, set.Margin+int(id)/columns*down
	return average(sheet, image.Rect(x, y, x+set.TileWidth, y+set.TileHeight).Intersect(sheet.Bounds()))
}

func average(picture image.Image, area image.Rectangle) string {
	const samples = 16
	var red, green, blue, alpha float64
	for y := area.Min.Y; y < area.Max.Y; y += area.Dy()/samples + 1 {
		for x := area.Min.X; x < area.Max.X; x += area.Dx()/samples + 1 {
			r, g, b, a := picture.At(x, y).RGBA()
			red, green, blue, alpha = red+float64(r), green+float64(g), blue+float64(b), alpha+float64(a)
		}
	}
	if alpha == 0 {
		return ""
	}
	return rgb(red/alpha, green/alpha, blue/alpha).String()
}
