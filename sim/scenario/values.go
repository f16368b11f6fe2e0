package scenario

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/internal/tree"
)

// newDecoder returns a decoder that takes the name of a place on m, which may
// be nil, wherever it wants a hex.
func newDecoder(m *hexmap.Map) *tree.Decoder {
	g := gazetteer{m: m}
	if m != nil {
		g.numbering = m.Numbering()
	}
	return g.decoder()
}

// newNumberDecoder returns a decoder that takes only numbers for hexes.
func newNumberDecoder(n hexmap.Numbering) *tree.Decoder {
	g := gazetteer{numbering: n}
	return g.decoder()
}

func (g *gazetteer) decoder() *tree.Decoder {
	d := new(tree.Decoder)
	tree.ReadAs(d, g.read)
	tree.ReadAs(d, readLength)
	return d
}

func newEncoder(sparse bool) tree.Encoder {
	e := tree.Encoder{Sparse: sparse}
	tree.WriteAs(&e, writeLength)
	tree.WriteAs(&e, writeNames)
	return e
}

// writeNames writes one name as format 1 has it, without a list.
func writeNames(who sim.Names) *tree.Node {
	list := &tree.Node{Kind: tree.Array}
	for _, name := range who {
		list.Add("", &tree.Node{Kind: tree.String, Text: name})
	}
	if len(who) == 1 {
		return list.Children[0]
	}
	return list
}

// lengthPlaces is the number of decimal places in which kilometres are exact.
const lengthPlaces = 9

func writeLength(l unit.Length) *tree.Node {
	text := big.NewRat(int64(l), int64(unit.Kilometre)).FloatString(lengthPlaces)
	return &tree.Node{Kind: tree.Number, Text: strings.TrimSuffix(strings.TrimRight(text, "0"), ".")}
}

// readLength takes the digits as they stand, since a float would round them.
func readLength(n *tree.Node) (unit.Length, error) {
	whole, part, _ := strings.Cut(n.Text, ".")
	l, err := strconv.ParseInt(whole+(part + "000000000")[:lengthPlaces], 10, 64)
	if err != nil || n.Kind != tree.Number || strings.ContainsAny(part, "eE") {
		return 0, n.Mismatch("kilometres, such as 12.5")
	}
	return unit.Length(l), nil
}

// readResult reads a number that was worked out in play, which may be larger
// than any that a person can type.
func readResult(n *tree.Node) (unit.Number, error) {
	const largest = 1e12
	whole, part, _ := strings.Cut(n.Text, ".")
	typed, err := unit.ParseNumber(n.Text)
	units, wholeErr := strconv.ParseInt(whole, 10, 64)
	if err == nil || wholeErr != nil || units < 0 || units > largest {
		return typed, err
	}
	fraction, err := unit.ParseNumber("0." + part)
	return unit.FromParts(units * unit.Scale).Add(fraction), err
}

// A gazetteer finds hexes by name without searching the map for each.
type gazetteer struct {
	m         *hexmap.Map
	numbering hexmap.Numbering
	byName    map[string][]hexmap.Hex
}

func (g *gazetteer) read(n *tree.Node) (hexmap.Coord, error) {
	if n.Kind == tree.Number {
		return hexmap.Coord{}, fmt.Errorf("a hex needs quotes: write %q", tree.Clip(n.Text))
	}
	if n.Kind != tree.String {
		return hexmap.Coord{}, n.Mismatch(`a hex in quotes, such as "03.04"`)
	}
	c, err := hexmap.ParseCoord(tree.Clip(n.Text))
	if err == nil {
		return c, nil
	}
	c, err = g.numbering.Parse(tree.Clip(n.Text))
	if g.m == nil || err == nil && g.m.Area().Contains(c) {
		return c, err
	}
	if g.byName == nil {
		g.byName = map[string][]hexmap.Hex{}
		for h, p := range g.m.Places() {
			name := names.Fold(p.Name)
			if name != "" {
				g.byName[name] = append(g.byName[name], h)
			}
		}
	}
	found := g.byName[names.Fold(n.Text)]
	if len(found) == 1 {
		return g.m.Coord(found[0]), nil
	}
	h, err := g.m.Find(n.Text)
	return g.m.Coord(h), err
}

// need returns an error if a table lacks one of the keys.
func need(table *tree.Node, keys ...string) error {
	for _, key := range keys {
		if table.Get(key) == nil {
			return table.Errorf("%q is missing: add it under this heading", key)
		}
	}
	return nil
}
