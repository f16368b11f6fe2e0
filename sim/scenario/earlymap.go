package scenario

import (
	"bytes"
	"errors"

	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/tree"
)

// errIrregular says that a map has to be read from all of its nodes after all.
var errIrregular = errors.New("the map cannot be read as it is parsed")

// An earlyMap lays a map's lists on its terrain while the file is still being parsed,
// which spares a large one most of its nodes. It takes only what a save writes: sound
// items that follow the terrain, name no place and have no comments.
type earlyMap struct {
	places int // about so many will come

	reader  *mapReader
	decoder *tree.Decoder
	ground  int // the count of the keys that the terrain was read with
}

func newEarlyMap(text []byte) *earlyMap {
	return &earlyMap{places: bytes.Count(text, []byte("[[map.hex]]"))}
}

// take reads an item of a list under [map], and reports whether it did.
func (e *earlyMap) take(ofMap, list, item *tree.Node) (taken bool, err error) {
	if !list.Is("hex", "road", "river", "barrier", "label") {
		return false, nil
	}
	if e.reader == nil {
		m, err := readGround(ofMap)
		if err != nil {
			return false, errIrregular
		}
		e.reader = newMapReader(m, e.places)
		e.decoder = newNumberDecoder(m.Numbering())
		e.ground = groundSize(ofMap)
	}
	if item.Commented() || e.reader.list(e.decoder, list, item) != nil {
		return false, errIrregular
	}
	return true, nil
}

// groundSize counts the tables that a later heading could add to what readGround reads.
func groundSize(ofMap *tree.Node) int {
	return len(groundOf(ofMap).Children) + len(ofMap.Get("custom_terrain").Items())
}

// finish reads what is left of the map.
func (e *earlyMap) finish(ofMap *tree.Node) (*hexmap.Map, error) {
	if e == nil || e.reader == nil {
		return readMap(ofMap)
	}
	for _, list := range ofMap.Only("hex", "road", "river", "barrier", "label").Children {
		if list.Commented() {
			return nil, errIrregular
		}
	}
	// A fault is told from the whole list, which has its lines.
	if groundSize(ofMap) != e.ground || e.reader.rest(ofMap) != nil {
		return nil, errIrregular
	}
	return e.reader.m, nil
}
