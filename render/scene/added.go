package scene

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// MaxFontSize is the most bytes in a font that can be added.
const MaxFontSize = 64 << 20

var (
	errFontTooLarge = fmt.Errorf("a font can be at most %d MB", MaxFontSize>>20)
	errNotAFont     = errors.New("it is not a TrueType or OpenType font (.ttf, .otf or .ttc)")
	errFontDamaged  = errors.New("the font is damaged or cut short")
	errNoOutlines   = errors.New("the font has no outlines to draw letters with")
)

var fontChanges atomic.Int64

// FontChanges counts the times that fonts have been added or dropped. Text that
// was measured or drawn under another count may now look different.
func FontChanges() int { return int(fontChanges.Load()) }

// ReadFont returns the bytes of a font's file, unless there are too many.
func ReadFont(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFontSize+1))
	if len(data) > MaxFontSize {
		return nil, errFontTooLarge
	}
	return data, err
}

// AddFont has a font, or a collection of them, draw the letters that the
// embedded ones lack. It is tried before the system's. It keeps data.
func AddFont(data []byte) error {
	err := checkTables(data)
	if err != nil {
		return err
	}
	var spares []spare
	err = errFontDamaged
	survives(func() { spares, err = sparesIn(data) })
	if err != nil {
		return err
	}
	shaper.Lock()
	defer shaper.Unlock()
	shaper.useAdded(slices.Concat(spares, shaper.added.spares))
	return nil
}

// DropFonts undoes every [AddFont].
func DropFonts() {
	shaper.Lock()
	defer shaper.Unlock()
	shaper.useAdded(nil)
}

func (s *lineShaper) useAdded(spares []spare) {
	s.added = shelf{spares: spares}
	s.forget()
	boxed.clear()
	fontChanges.Add(1)
}

func sparesIn(data []byte) ([]spare, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) == 0 {
		return nil, errFontDamaged
	}
	var spares []spare
	sum := crc32.ChecksumIEEE(data)
	for i, loader := range loaders {
		letters, err := lettersOf(loader)
		if err != nil {
			return nil, errFontDamaged
		}
		lists := func(r rune) (listed bool) {
			survives(func() { _, listed = letters.Lookup(r) })
			return listed
		}
		about, _ := font.Describe(loader, nil)
		read := sync.OnceValue(func() *typeface { return readFont(fmt.Sprint(sum, i), loader) })
		spares = append(spares, spare{font.NormalizeFamily(about.Family), about.Aspect, lists, read})
	}
	first := spares[0].read()
	if first == nil {
		return nil, errFontDamaged
	}
	for letters := first.face.Cmap.Iter(); letters.Next(); {
		r, _ := letters.Char()
		if first.draws(r) {
			return spares, nil
		}
	}
	return nil, errNoOutlines
}

func lettersOf(loader *opentype.Loader) (font.Cmap, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	letters, _, err := font.ProcessCmap(table, tables.FPNone)
	return letters, err
}

// checkTables refuses a file whose tables lie beyond its end. The library
// allocates whatever length a table claims, and passes over one that is cut short.
func checkTables(data []byte) error {
	const header, record, mostFonts = 12, 16, 256
	size := uint64(len(data))
	number := func(at uint64) uint64 { return uint64(binary.BigEndian.Uint32(data[at:])) }
	if size < header || !slices.Contains([]string{"\x00\x01\x00\x00", "OTTO", "true", "ttcf"}, string(data[:4])) {
		return errNotAFont
	}
	starts := []uint64{0}
	if string(data[:4]) == "ttcf" {
		if number(8) > mostFonts || header+4*number(8) > size {
			return errFontDamaged
		}
		starts = nil
		for i := range number(8) {
			starts = append(starts, number(header+4*i))
		}
	}
	for _, start := range starts {
		if start+header > size {
			return errFontDamaged
		}
		for i := range number(start+4) >> 16 {
			at := start + header + i*record
			if at+record > size || number(at+8)+number(at+12) > size {
				return errFontDamaged
			}
		}
	}
	return nil
}
