package convert

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// The types in this file hold Tiled's XML and its JSON alike. JSON keys match
// the fields' names, where no tag says otherwise.

type tiledMap struct {
	Type         string         `xml:"-"`
	Orientation  string         `xml:"orientation,attr"`
	Width        int            `xml:"width,attr"`
	Height       int            `xml:"height,attr"`
	TileWidth    int            `xml:"tilewidth,attr"`
	TileHeight   int            `xml:"tileheight,attr"`
	SideLength   int            `xml:"hexsidelength,attr" json:"hexsidelength"`
	StaggerAxis  string         `xml:"staggeraxis,attr"`
	StaggerIndex string         `xml:"staggerindex,attr"`
	Infinite     bool           `xml:"infinite,attr"`
	Properties   properties     `xml:"properties>property"`
	Tilesets     []tiledTileset `xml:"tileset"`
	Layers       []tiledLayer   `xml:",any"`
}

type tiledLayer struct {
	XMLName    xml.Name      `json:"-"`
	Name       string        `xml:"name,attr"`
	Class      string        `xml:"class,attr"`
	Opacity    *float64      `xml:"opacity,attr"`
	Visible    *bool         `xml:"visible,attr"`
	OffsetX    float64       `xml:"offsetx,attr"`
	OffsetY    float64       `xml:"offsety,attr"`
	Colour     string        `xml:"color,attr" json:"color"`
	Properties properties    `xml:"properties>property"`
	Objects    []tiledObject `xml:"object"`
	Layers     []tiledLayer  `xml:",any"`
	XMLData    *tiledData    `xml:"data" json:"-"`

	Encoding    string          `xml:"-"`
	Compression string          `xml:"-"`
	Data        json.RawMessage `xml:"-"`
	Chunks      []tiledChunk    `xml:"-"`
}

type tiledData struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Chunks      []tiledChunk `xml:"chunk"`
	tiledCells
}

type tiledChunk struct {
	X      int `xml:"x,attr"`
	Y      int `xml:"y,attr"`
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
	tiledCells
}

type tiledCells struct {
	Data  json.RawMessage `xml:"-"`
	Text  string          `xml:",chardata" json:"-"`
	Tiles []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}

type tiledObject struct {
	Name       string      `xml:"name,attr"`
	Type       string      `xml:"type,attr"`
	Class      string      `xml:"class,attr"`
	Template   string      `xml:"template,attr"`
	GID        uint32      `xml:"gid,attr"`
	X          float64     `xml:"x,attr"`
	Y          float64     `xml:"y,attr"`
	Width      float64     `xml:"width,attr"`
	Height     float64     `xml:"height,attr"`
	Rotation   float64     `xml:"rotation,attr"`
	Visible    *bool       `xml:"visible,attr"`
	Properties properties  `xml:"properties>property"`
	Polygon    tiledPoints `xml:"polygon"`
	Polyline   tiledPoints `xml:"polyline"`
	Text       *tiledText  `xml:"text"`
}

type tiledText struct {
	Text      string  `xml:",chardata"`
	PixelSize float64 `xml:"pixelsize,attr"`
	HAlign    string  `xml:"halign,attr"`
	VAlign    string  `xml:"valign,attr"`
}

type tiledPoints []hexmap.Point

func (p *tiledPoints) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	err := d.DecodeElement(&element, &start)
	if err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		xy := numbers(pair)
		if len(xy) != 2 {
			return fmt.Errorf("%q is not a point", clipName(pair))
		}
		*p = append(*p, hexmap.Point{X: xy[0], Y: xy[1]})
	}
	return nil
}

type property struct {
	Name    string     `xml:"name,attr"`
	Value   string     `xml:"value,attr"`
	Text    string     `xml:",chardata"` // a value of several lines
	Members properties `xml:"properties>property"`
}

type properties []property

// UnmarshalJSON reads a list of names and values or, as in a class and before
// Tiled 1.2, an object.
func (ps *properties) UnmarshalJSON(data []byte) error {
	giveway.Step()
	var v any
	err := json.Unmarshal(data, &v)
	if err != nil {
		return err
	}
	*ps = jsonProperties(v)
	return nil
}

func jsonProperties(v any) (ps properties) {
	add := func(name string, value any) {
		switch value := value.(type) {
		case map[string]any:
			ps = append(ps, property{Name: name, Members: jsonProperties(value)})
		case string, bool, float64:
			ps = append(ps, property{Name: name, Value: fmt.Sprint(value)})
		}
	}
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			fields, _ := item.(map[string]any)
			name, _ := fields["name"].(string)
			add(name, fields["value"])
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			add(name, v[name])
		}
	}
	return ps
}

func (p property) value() string {
	if p.Value == "" && len(p.Members) == 0 && strings.TrimSpace(p.Text) != "" {
		return p.Text
	}
	return p.Value
}

// get returns the value of the first of these properties that is set. Names
// match in any letter case, with or without marks between their words.
func (ps properties) get(names ...string) string {
	for _, name := range names {
		for _, p := range ps {
			if p.key() == name && p.value() != "" {
				return p.value()
			}
		}
	}
	return ""
}

func (ps properties) flag(name string) bool { return property{Value: ps.get(name)}.on() }

func (ps properties) number(name string) float64 {
	f, _ := strconv.ParseFloat(ps.get(name), 64)
	return finite(f)
}

// texts returns the values that are words, however deep they lie, and the
// names of the switches that are on. Notes are not among them.
func (ps properties) texts() (all []string) {
	for _, p := range ps {
		if p.forGM() {
			continue
		}
		v := p.value()
		switch {
		case v == "true":
			all = append(all, p.Name)
		case v != "" && v != "false" && numbers(v) == nil && cssColour(v) == "":
			all = append(all, v)
		}
		all = append(all, p.Members.texts()...)
	}
	return all
}

// gids returns the tile numbers of a layer or chunk, with their flags.
func (c tiledCells) gids(in *input, encoding, compression string) (gids []uint32, err error) {
	text := c.Text
	switch {
	case bytes.HasPrefix(c.Data, []byte("[")):
		text, encoding = string(c.Data[1:len(c.Data)-1]), "csv"
	case c.Data != nil:
		err := json.Unmarshal(c.Data, &text)
		if err != nil {
			return nil, err
		}
	}
	switch encoding {
	case "":
		for _, t := range c.Tiles {
			gids = append(gids, t.GID)
		}
		return gids, nil
	case "csv":
		for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
			gid, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%q is not the number of a tile", clipName(field))
			}
			gids = append(gids, uint32(gid))
		}
		return gids, nil
	case "base64":
		data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
		if err != nil {
			return nil, fmt.Errorf("its tiles are cut short or damaged (%w)", err)
		}
		data, err = in.decompress(data, compression)
		gids = make([]uint32, len(data)/4)
		for i := range gids {
			gids[i] = binary.LittleEndian.Uint32(data[4*i:])
		}
		return gids, err
	}
	return nil, fmt.Errorf("its encoding, %q, is not one of Tiled's", clipName(encoding))
}

func (in *input) decompress(data []byte, compression string) ([]byte, error) {
	r := bytes.NewReader(data)
	switch compression {
	case "":
		return data, nil
	case "zlib":
		return in.unpack(zlib.NewReader(r))
	case "gzip":
		return in.unpack(gzip.NewReader(r))
	case "zstd":
		d, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*MaxBytes))
		if err != nil {
			return nil, err
		}
		defer d.Close()
		return in.unpack(d, nil)
	}
	return nil, fmt.Errorf("its compression, %q, is not one of Tiled's", clipName(compression))
}
