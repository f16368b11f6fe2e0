// Package convert reads the maps of Worldographer, Hexographer, Text Mapper,
// Tiled, Hexfriend, Hex Kit and Azgaar's generator, and writes Tiled maps.
//
// An import has two steps. [ReadFile] reads the file into a [Source], whose
// [Source.Names] say what each of the other tool's names was taken to mean.
// [Source.Build] then makes the map, with any meanings that were chosen by
// hand. Nothing here uses the network.
package convert

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"hexcrawl/hexmap/convert/internal/azgaar"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
)

// Extensions lists the endings of the files that may hold a map to import.
func Extensions() []string {
	return []string{".wxx", ".hxm", ".txt", ".md", ".tmx", ".tmj", ".json", ".hexfriend", ".map", ".gz"}
}

// ReadOptions adjust how a file is read. The zero value suits most files.
type ReadOptions struct {
	// Level picks one of Source.Levels. The default is the first.
	Level string
	// Progress, if not nil, is told now and then how much has been read.
	Progress func(done, total int)
}

// A Source is another tool's map, read but not yet turned into one of ours.
type Source struct {
	Format  string      // the tool's name, for people
	Title   string      // the map's own, or else the file's name
	Levels  []string    // the zoom levels or storeys in the file, if there are several
	HexSize unit.Length // zero unless the file gives a scale
	Units   unit.System

	sketch
	gridless *gridless // nil if the file has hexes of its own
}

// ReadFile reads a map, whose format it tells from its contents. It also reads
// the tilesets and includes that the file names, if they are local files.
func ReadFile(path string, o ReadOptions) (*Source, error) {
	return ReadFileContext(context.Background(), path, o)
}

// ReadFileContext is ReadFile, but gives up when ctx is done.
func ReadFileContext(ctx context.Context, path string, o ReadOptions) (*Source, error) {
	in := newInput(filepath.Dir(path), o)
	in.ctx = ctx
	data, err := in.file(path)
	if err != nil {
		return nil, err
	}
	return in.parse(path, data)
}

// Read is ReadFile for a map that is already in memory. It opens no other
// file, so the tiles of an external tileset go without their names.
func Read(name string, data []byte, o ReadOptions) (*Source, error) {
	in := newInput("", o)
	err := in.spend(len(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return in.parse(name, data)
}

func (in *input) parse(path string, data []byte) (*Source, error) {
	s := &Source{sketch: newSketch()}
	err := in.fill(s, path, data)
	if err != nil {
		err = cmp.Or(in.stopped(), err)
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	base := filepath.Base(path)
	s.Title = cmp.Or(oneLine(s.Title), strings.TrimSuffix(base, filepath.Ext(base)))
	in.progress(len(data), len(data))
	return s, nil
}

func (in *input) fill(s *Source, path string, data []byte) error {
	text, err := in.text(data)
	if err != nil {
		return err
	}
	read, err := readerFor(path, text)
	if err != nil {
		return err
	}
	err = read(s, in, text)
	if err != nil {
		return err
	}
	if len(s.Levels) == 0 && in.Level != "" {
		return fmt.Errorf("there is no level %q: the map has only one", in.Level)
	}
	if len(s.Levels) == 1 {
		s.Levels = nil
	}
	return s.finish()
}

// A reader fills a source from the text of one format.
type reader func(s *Source, in *input, text []byte) error

var (
	hexographerStart = regexp.MustCompile(`^\d+\s*,\s*\d+\s*,`)
	xmlRoot          = regexp.MustCompile(`(?s)^(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<(\w+)([^>]*)`)
	errUnknownFormat = errors.New("this is not a map from Worldographer, Hexographer, Text Mapper, Tiled, Hexfriend, Hex Kit or Azgaar's generator")
)

// sniffed is how much of a file's start is searched for its format.
const sniffed = 1 << 14

func readerFor(path string, text []byte) (reader, error) {
	text = bytes.TrimSpace(text)
	start := text[:min(len(text), sniffed)]
	ext := strings.ToLower(filepath.Ext(path))
	root := xmlRoot.FindSubmatch(start)
	switch {
	case len(text) == 0:
		return nil, errors.New("the file is empty")
	case azgaar.IsSave(start):
		return readAzgaar, nil
	case root != nil && string(root[1]) == "map":
		if ext == ".wxx" || bytes.Contains(root[2], []byte("hexOrientation")) {
			return readWorldographer, nil
		}
		return readTMX, nil
	case root != nil && string(root[1]) == "tileset":
		return nil, errTileset
	case text[0] == '{':
		return jsonReader(ext, text)
	case ext == ".hxm" || hexographerStart.Match(start) && bytes.Contains(text, []byte("elevation:")):
		return readHexographer, nil
	case ext == ".wxx" || ext == ".tmx":
		return nil, errors.New("the file has no <map> element: it is cut short or is not a map")
	case ext == ".map":
		return nil, errors.New("this .map file is not from Azgaar's Fantasy Map Generator or Hex Kit")
	case ext == ".toml":
		return nil, errors.New("a TOML file needs no importing: open it instead")
	}
	return readTextMapper, nil
}

func jsonReader(ext string, text []byte) (reader, error) {
	has := func(key string) bool { return bytes.Contains(text, []byte(`"`+key+`"`)) }
	switch {
	case azgaar.IsExport(text):
		return readAzgaar, nil
	case ext == ".map" || has("infoLayer") && has("topStaggered"):
		return readHexKit, nil
	case ext == ".hexfriend" || has("TerrainField") || has("hexarray"):
		return readHexfriend, nil
	case ext == ".tmj" || has("layers") || has("tilewidth") || has("compressionlevel"):
		return readTMJ, nil
	}
	return nil, errUnknownFormat
}

// pickLevel returns the index of the level to read, and warns of the others.
func (s *Source) pickLevel(want string) (int, error) {
	if want == "" {
		if len(s.Levels) > 1 {
			s.warn("Only level %s of %d was read. Choose another level to import the rest.", s.Levels[0], len(s.Levels))
		}
		return 0, nil
	}
	for i, level := range s.Levels {
		if names.Same(strings.TrimLeft(level, "0"), strings.TrimLeft(want, "0")) {
			return i, nil
		}
	}
	return 0, names.Unknown("level", want, s.Levels)
}
