package scenario

import (
	"cmp"

	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/tree"
)

// mapLists are the keys of [map] that name hexes on it, and what each of their items needs.
var mapLists = []struct {
	key   string
	needs []string
}{
	{"hex", []string{"at"}},
	{"road", []string{"through"}},
	{"river", []string{"through"}},
	{"barrier", []string{"kind", "between"}},
	{"label", []string{"text", "at"}},
	{"region", nil},
}

func (v *vetter) lookAtMap(root *tree.Node) error {
	n := root.Get("map")
	if n == nil || n.Kind != tree.Table {
		return nil
	}
	v.readGround(root, n)
	d := newDecoder(nil)
	tree.ReadAs(d, v.readHex)
	err := cmp.Or(
		d.Decode(n.Without("first", "picture"), new(mapKeys)),
		v.lookAtHexes(n.Get("hex")),
		v.count(n.Only("custom_terrain", "icon", "tile")))
	for _, list := range mapLists {
		err = cmp.Or(err, needEach(n.Get(list.key), list.needs...))
	}
	return err
}

func (v *vetter) readGround(root, n *tree.Node) {
	v.hasCustoms = v.hasCustoms || n.Get("custom_terrain") != nil
	if n.Get("terrain") == nil {
		v.noTerrain = need(n, "terrain")
		return
	}
	v.hasTerrain = true
	if v.whole && !root.Partial() && !n.Partial() {
		v.ground, v.badGround = readGround(n)
	}
}

// readHex refuses a number that is off the map, and remembers a name to look for.
func (v *vetter) readHex(n *tree.Node) (hexmap.Coord, error) {
	if n.Kind != tree.String || v.ground == nil {
		return readAnyHex(n)
	}
	c, err := hexmap.ParseCoord(tree.Clip(n.Text))
	switch {
	case err == nil && !v.ground.Area().Contains(c):
		return c, v.ground.Check(c)
	case err != nil && v.stranger == nil && !v.isLettered(n.Text):
		v.stranger = n
	}
	return c, nil
}

func (v *vetter) isLettered(text string) bool {
	_, err := hexmap.Numbering{Lettered: true}.Parse(tree.Clip(text))
	_, ownErr := v.ground.ParseNumber(tree.Clip(text))
	return err == nil || ownErr == nil
}

// lookAtHexes notes the places' names, and refuses a hex that the piece keys twice.
func (v *vetter) lookAtHexes(list *tree.Node) error {
	lines := map[string]int{}
	for _, n := range list.Items() {
		at, name := n.Get("at"), n.Get("name")
		if name != nil && v.whole {
			v.named[v.hash(name.Text)] = true
		}
		if at == nil || at.Kind != tree.String {
			continue
		}
		if lines[at.Text] > 0 {
			return keyedTwice(at, tree.Clip(at.Text), lines[at.Text])
		}
		lines[at.Text] = n.Line
	}
	return nil
}
