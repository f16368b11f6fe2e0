// Package key reads a hex key as GMs have it, and writes one: CSV, TSV, Markdown
// tables, headings with prose, plain lines, and folders of Obsidian notes.
//
// Only text that is labelled for the players is public. [Open] reads a key, and
// [Key.Plan] says what it would change in a map.
package key

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/note"
)

// The limits of a key.
const (
	MaxSize  = 16 << 20 // bytes, of a file or of all a folder's notes
	maxFiles = 50_000   // in a folder, of any kind
)

var errTooLong = fmt.Errorf("this is too long for a hex key: the limit is %d MB", MaxSize>>20)

// Each line or cell costs a hundred times its length to read.
const (
	maxLines = 1_000_000
	maxCells = 4_000_000
)

var errTooMany = fmt.Errorf("this is too long for a hex key: the limits are %d lines and %d cells", maxLines, maxCells)

// An extent is how much of the limits some files take.
type extent struct{ lines, cells int }

func (e *extent) add(data []byte) error {
	count := func(s string) int { return bytes.Count(data, []byte(s)) }
	e.lines += max(count("\n"), count("\r"))
	e.cells += max(count(","), count(";"), count("\t"), count("|"))
	if e.lines > maxLines || e.cells > maxCells {
		return errTooMany
	}
	return nil
}

// errNoKey says that a text has nothing about any hex.
var errNoKey = errors.New(`this is not a hex key: it has no column headed "Hex", ` +
	`and no heading, line or note that starts with a hex's number, such as "0203 Harrow"`)

// Extensions lists the endings of the files that may hold a key.
func Extensions() []string { return []string{".csv", ".tsv", ".md", ".txt"} }

// A Likeness says how plainly a text is a key.
type Likeness uint8

// The likenesses.
const (
	Doubtful Likeness = iota // it is more like a table to roll on
	Numbered                 // its lines start with hexes' numbers, as a Text Mapper map's do too
	Certain
)

// A Key is what a GM has written about the hexes of one map.
type Key struct {
	Likeness Likeness

	entries []*entry
	strays  []string // text about no hex of the map
	remarks remarks
}

// An entry is what one row, heading, line or note says of its hex.
type entry struct {
	hexmap.Place
	hex    hexmap.Hex
	where  string // such as "line 4"
	open   bool   // it says outright that the place is no secret
	hinted bool   // its name has a word such as "hidden"
}

// tell adds a paragraph to the GM's note.
func (e *entry) tell(text string) { e.GMNote = paragraphs(e.GMNote, strings.TrimSpace(text)) }

// summary returns all that an entry says, for a GM's note.
func (e *entry) summary() string {
	return paragraphs(joined(", ", e.Name, e.Site.String(), e.Hazard.String(), Marks(e.Place)), e.Note, e.GMNote)
}

// A reader holds a key while it is read.
type reader struct {
	Key
	m       *hexmap.Map
	byHex   map[hexmap.Hex]*entry
	repeats map[hexmap.Hex][]string // what later entries say of a hex
	targets note.Targets
	found   bool // some entry, on the map or not
}

func newReader(m *hexmap.Map) *reader {
	return &reader{m: m, byHex: map[hexmap.Hex]*entry{}, repeats: map[hexmap.Hex][]string{}}
}

// Open reads the key in a file, or in a folder of notes, for a map.
func Open(ctx context.Context, path string, m *hexmap.Map) (*Key, error) {
	k, err := open(ctx, path, m)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return k, nil
}

func open(ctx context.Context, path string, m *hexmap.Map) (*Key, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if info.IsDir() {
		return readFolder(ctx, os.DirFS(path), m)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Read(filepath.Base(path), data, m)
}

// Read reads the key in one file, whose form it tells from its contents.
func Read(name string, data []byte, m *hexmap.Map) (*Key, error) {
	if len(data) > MaxSize {
		return nil, errTooLong
	}
	err := new(extent).add(data)
	if err != nil {
		return nil, err
	}
	lines, err := cells.Lines(data, "key")
	if err != nil {
		return nil, err
	}
	lines = unfenced(lines)
	r := newReader(m)
	records, broken := r.records(lines)
	n := parseNote(name, lines)
	switch {
	case n.Get(hexProperty) != "":
		r.readNotes([]Note{n})
	case records != nil || broken != nil:
		r.readSheet(records, broken)
	default:
		r.readProse(lines)
	}
	_, named := r.numberIn(n.stem())
	if !r.found && named {
		r = newReader(m)
		r.readNotes([]Note{n})
	}
	return r.finish()
}

func (r *reader) finish() (*Key, error) {
	if !r.found {
		return nil, errNoKey
	}
	for h, texts := range r.repeats {
		r.byHex[h].tell(paragraphs(texts...))
	}
	return &r.Key, nil
}

// add takes an entry for the hex c, unless there is no such hex or it has one.
func (r *reader) add(e *entry, c hexmap.Coord) {
	r.found = true
	e.hex = r.m.Hex(c)
	first := r.byHex[e.hex]
	err := r.m.Check(c)
	switch {
	case err != nil:
		r.reject(e, r.m.Number(c), err)
	case first != nil:
		r.remarks.add("%s: hex %s is also in %s, so this goes in its GM note.", e.where, r.m.Number(c), first.where)
		first.Secret = first.Secret || e.Secret
		r.repeats[e.hex] = append(r.repeats[e.hex], e.summary())
	default:
		r.byHex[e.hex] = e
		r.entries = append(r.entries, e)
	}
}

// reject keeps the text of an entry that has no hex.
func (r *reader) reject(e *entry, number string, cause error) {
	r.remarks.add("%s: %v. Its text goes in the GM's note on the whole map.", e.where, cause)
	r.stray(joined(": ", number, e.summary()))
}

func (r *reader) stray(text string) {
	text = strings.TrimSpace(text)
	if text != "" {
		r.strays = append(r.strays, text)
	}
}

// remarks are sentences for the GM, of which only so many are worth reading.
type remarks struct {
	said []string
	more int
}

func (r *remarks) add(format string, args ...any) {
	const most = 200
	if len(r.said) == most {
		r.more++
		return
	}
	r.said = append(r.said, oneLine(fmt.Sprintf(format, args...)))
}

func (r *remarks) all() []string {
	all := append([]string{}, r.said...)
	if r.more > 0 {
		all = append(all, fmt.Sprintf("There are %d more remarks like these.", r.more))
	}
	return all
}
