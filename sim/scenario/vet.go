package scenario

import (
	"cmp"
	"hash/maphash"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/internal/tree"
)

// A file's nodes take a hundred bytes for each key or item, so one with many is first
// looked through in pieces. That takes as long again as reading it. A file of the size
// and density of a real map is spared all but its start, and a long game all but its first days.
const (
	manyItems    = 20_000
	usualSize    = 16 << 20
	usualSpacing = 16 // bytes to an item, at the least
	firstDays    = 10
)

// maxListed bounds the items under one key, but for the map's and the players' hexes.
const maxListed = 200_000

// A vetter finds the faults that show in a piece of a file. It must refuse no file that reads.
type vetter struct {
	whole   bool // it looks past the first piece
	mapOnly bool

	days   int
	listed map[string]int // by key

	hasMap, hasTerrain, hasCustoms bool

	noTerrain error
	badGround error           // unless a terrain of the map's own comes later
	ground    *hexmap.Map     // once its terrain has been read
	named     map[uint64]bool // the hashes of the places' names
	stranger  *tree.Node      // the first hex that is given as no number
	seed      maphash.Seed
}

// vet returns the first fault of a text with so many items, if it can be found cheaply.
func vet(text []byte, items int, mapOnly bool) error {
	if items < manyItems {
		return nil
	}
	whole := len(text) > usualSize || len(text) < items*usualSpacing
	return newVetter(whole, mapOnly).sift(text)
}

func newVetter(whole, mapOnly bool) *vetter {
	return &vetter{whole: whole, mapOnly: mapOnly, listed: map[string]int{}, named: map[uint64]bool{}, seed: maphash.MakeSeed()}
}

func (v *vetter) sift(text []byte) error {
	ended, err := tree.Sift(text, func(root *tree.Node) (bool, error) {
		err := v.look(root)
		return !v.whole || v.days >= firstDays, err
	})
	switch {
	case !ended:
		return err
	case !v.hasMap:
		return &tree.Error{Line: 1, Err: errNoMap}
	case !v.hasTerrain && v.noTerrain != nil:
		return v.noTerrain
	case v.badGround != nil && !v.hasCustoms:
		return v.badGround
	case v.stranger != nil && !v.named[v.hash(v.stranger.Text)]:
		return v.stranger.Errorf("%q is neither a hex's number nor the name of a place", tree.Clip(v.stranger.Text))
	}
	return nil
}

func (v *vetter) hash(name string) uint64 {
	const longest = 1 << 16 // folding costs many times a name's length
	return maphash.String(v.seed, names.Fold(name[:min(len(name), longest)]))
}

func (v *vetter) look(root *tree.Node) error {
	err := checkFormat(root)
	if err != nil {
		return err
	}
	// Played days may be read apart from their map.
	v.hasMap = v.hasMap || len(root.Only("map", "map_file", "played").Children) > 0
	err = v.lookAtMap(root)
	if err != nil || v.mapOnly {
		return err
	}
	for _, day := range root.Get("played").Items() {
		if day.Get("events") != nil && day.Get("dusk") != nil {
			v.days++
		}
	}
	d := dayDecoder(nil)
	tree.ReadAs(d, readAnyHex)
	return cmp.Or(
		d.Decode(root.Without("map"), new(file)), v.count(root.Without("map", "players")),
		needEach(root.Get("party").Get("member"), "name"), needEach(root.Get("party").Get("mount"), "name"),
		needEach(root.Get("band"), "start"), needEach(root.Get("roll"), "day", "for", "value"))
}

// readAnyHex takes any text for a hex, since it may be a name.
func readAnyHex(n *tree.Node) (hexmap.Coord, error) {
	if n.Kind == tree.String {
		return hexmap.Coord{}, nil
	}
	return new(gazetteer).read(n)
}

// needEach is need for the items of a list that no other piece has a part of.
func needEach(list *tree.Node, keys ...string) error {
	items := list.Items()
	for i := 1; i < len(items)-1; i++ {
		err := need(items[i], keys...)
		if err != nil {
			return err
		}
	}
	return nil
}

// count adds up the long lists and tables under a node.
func (v *vetter) count(n *tree.Node) error {
	const long = 100
	if len(n.Children) > long {
		v.listed[n.Path()] += len(n.Children)
		if v.listed[n.Path()] > maxListed {
			return n.Errorf("there are more than the limit of %d of these", maxListed)
		}
	}
	for _, c := range n.Children {
		err := v.count(c)
		if err != nil {
			return err
		}
	}
	return nil
}
