package scenario

import (
	"errors"

	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/tree"
)

// A document is a parsed file, with its own map if it has one.
type document struct {
	root     *tree.Node
	m        *hexmap.Map
	mapFault error
}

// readDocument refuses a format that this version cannot read. It hands the played days
// to a reader as it goes. With no reader, the file is wanted only for its map.
func readDocument(data []byte, days *dayReader) (document, error) {
	text, items, err := sizedText(data)
	if err == nil {
		err = vet(text, items, days == nil)
	}
	if err != nil {
		return document{}, err
	}
	if items >= manyItems {
		doc, err := parseDocument(text, days, newEarlyMap(text))
		if !errors.Is(err, errIrregular) && !errors.Is(doc.mapFault, errIrregular) {
			return doc, err
		}
		days.forget()
	}
	return parseDocument(text, days, nil)
}

// parseDocument takes a nil earlyMap to read the map from all of its nodes.
func parseDocument(text []byte, days *dayReader, early *earlyMap) (doc document, err error) {
	doc.root, err = tree.Stream(text, func(root, list, item *tree.Node) (bool, error) {
		ofMap := root.Get("map")
		switch {
		case list == root.Get("played"):
			days.take(item)
		case early != nil && list == ofMap.Get(list.Key):
			return early.take(ofMap, list, item)
		}
		return false, nil
	})
	if err == nil {
		err = checkFormat(doc.root)
	}
	if err == nil && doc.root.Get("map") != nil {
		doc.m, doc.mapFault = early.finish(doc.root.Get("map"))
	}
	return doc, err
}

// peek calls look with the start of a file, unless that is not TOML.
func peek(data []byte, look func(root *tree.Node) (enough bool)) {
	text, _, err := sizedText(data)
	if err == nil {
		_, _ = tree.Sift(text, func(root *tree.Node) (bool, error) { return look(root), nil })
	}
}

// newer reports whether a later version wrote a file.
func newer(data []byte) bool {
	var format int
	peek(data, func(root *tree.Node) bool {
		_ = new(tree.Decoder).Decode(root.Get("format"), &format) // then it is no version's
		return true
	})
	return format > Format
}

// hasMap reports whether a file has a map, or names one.
func hasMap(data []byte) (found bool) {
	peek(data, func(root *tree.Node) bool {
		found = root.Get("map") != nil || root.Get("map_file") != nil
		return found
	})
	return found
}

func checkFormat(root *tree.Node) error {
	format := Format
	err := new(tree.Decoder).Decode(root.Get("format"), &format)
	switch {
	case format > Format:
		return root.Get("format").Errorf(
			"this file is format %d, and this version reads up to format %d: install a newer Hexcrawl", format, Format)
	case format < 1:
		return root.Get("format").Errorf("there is no format %d: write format = %d", format, Format)
	}
	return err
}
