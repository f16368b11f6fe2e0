package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/sim"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/rules"
)

// The limits of pack files.
const (
	maxPackSize  = 1 << 20 // bytes
	maxPackItems = 50_000
	maxPackFiles = 8 // that build on one another
)

var errPackTooLarge = fmt.Errorf("the file is larger than a pack's limit of %d MB: keep only what differs from the pack that it is based on", maxPackSize>>20)

// A packCopy is a [[pack_copy]] table: a pack file as it was when the game took it up.
type packCopy struct {
	File string `toml:"file"` // the pack file's name
	Text string `toml:"text"` // its text
}

// A packReader follows a pack key, and then each based_on in turn.
type packReader struct {
	from   source
	save   string       // the name of the file that has the copies
	copies []*tree.Node // of the files still to come, in order
	chain  []string     // the files so far
}

// readPack returns the pack that a scenario names.
func (from source) readPack(name string, root *tree.Node) (rules.Pack, error) {
	id, copies := root.Get("rules").Get("pack"), root.Get("pack_copy")
	err := new(tree.Decoder).Decode(copies, new([]packCopy))
	for _, c := range copies.Items() {
		err = cmp.Or(err, need(c, "file", "text"))
	}
	if id == nil || err != nil {
		return rules.Pack{}, err
	}
	r := packReader{from: from, save: name, copies: copies.Items()}
	return r.find(name, id)
}

// find returns the pack that a key of some file names.
func (r *packReader) find(namer string, key *tree.Node) (rules.Pack, error) {
	if key.Kind != tree.String {
		return rules.Pack{}, key.Blame(key.Mismatch(`a pack's name in quotes, such as "5e"`))
	}
	if !rules.IsPackFile(key.Text) {
		p, err := rules.BuiltIn(key.Text)
		return p, key.Blame(err)
	}
	id := strings.ReplaceAll(strings.TrimSpace(key.Text), `\`, "/")
	name := r.from.beside(namer, id)
	if len(r.copies) > 0 && r.copies[0].Get("file").Text == id {
		return r.readCopy(id, name)
	}
	r.copies = nil
	switch {
	case slices.ContainsFunc(r.chain, func(above string) bool { return absolute(above) == absolute(name) }):
		return rules.Pack{}, key.Errorf("the pack builds on itself (%s, then %s): base it on another file, or on one of %s",
			strings.Join(r.chain, ", then "), name, builtInIDs())
	case len(r.chain) >= maxPackFiles:
		return rules.Pack{}, key.Blame(errPacksTooDeep)
	}
	text, err := r.from.readPackText(name)
	if err != nil {
		return rules.Pack{}, key.Errorf("cannot read %s (%w): give its path from this file's folder, or one of %s", name, withoutPath(err), builtInIDs())
	}
	p, err := r.read(id, name, text)
	return p, inFile(name, err)
}

var errPacksTooDeep = fmt.Errorf("more than the limit of %d pack files build on one another: merge some", maxPackFiles)

func builtInIDs() string {
	var ids []string
	for _, p := range rules.Packs() {
		ids = append(ids, p.ID())
	}
	return strings.Join(ids, ", ")
}

func (r *packReader) read(id, name string, text []byte) (rules.Pack, error) {
	if countItems(text) > maxPackItems {
		return rules.Pack{}, fmt.Errorf("a pack's keys and lists hold more than the limit of %d items", maxPackItems)
	}
	r.chain = append(r.chain, name)
	source := rules.PackSource{ID: id, Path: r.from.locate(name), Text: text}
	find := func(base *tree.Node) (rules.Pack, error) { return r.find(name, base) }
	return rules.ReadPack(source, find, checkPack)
}

func checkPack(r *rules.Rules) error { return cmp.Or(r.Check(), sim.CheckMemberFields(r)) }

// readCopy reads the next copy in place of a file. A fault in it is at its line of the save.
func (r *packReader) readCopy(id, name string) (rules.Pack, error) {
	text := r.copies[0].Get("text")
	r.copies = r.copies[1:]
	switch {
	case len(text.Text) > maxPackSize:
		return rules.Pack{}, inFile(r.save, text.Blame(errPackTooLarge))
	case len(r.chain) >= maxPackFiles:
		return rules.Pack{}, inFile(r.save, text.Blame(errPacksTooDeep))
	}
	p, err := r.read(id, name, []byte(text.Text))
	at, inCopy := err.(*tree.Error) //nolint:errorlint // one that is wrapped is of another file
	if inCopy {
		err = &Error{r.save, text.LineOf(at.Line - 1), at.Key, fmt.Errorf("in the copy of %s: %w", id, at.Err)}
	}
	return p, err
}

func (from source) readPackText(name string) ([]byte, error) {
	data, err := from.readUpTo(name, maxPackSize, errPackTooLarge)
	if err != nil {
		return nil, err
	}
	return plainText(data)
}

// LoadPack returns a built-in pack by its id, or reads a pack file.
func LoadPack(name string) (rules.Pack, error) {
	if !rules.IsPackFile(name) {
		return rules.BuiltIn(name)
	}
	text, err := disk.readPackText(name)
	if err != nil {
		return rules.Pack{}, inFile(name, err)
	}
	r := packReader{from: disk}
	p, err := r.read(filepath.Base(name), name, text)
	return p, inFile(name, err)
}

// ErrSamePack says that there is no change to a pack file to take up.
var ErrSamePack = errors.New("the pack file has not changed")

// ChangedPack returns the scenario's pack as its files now have it. The error is
// [ErrSamePack] if they are as they were, or the pack's own is not on this computer.
func (s *Scenario) ChangedPack() (rules.Pack, error) {
	mine := s.Rules.Pack
	path := mine.Source().Path
	if path == "" {
		return mine, ErrSamePack
	}
	now, err := LoadPack(path)
	if err == nil && now.Equal(mine) || disk.locate(path) == "" {
		return mine, ErrSamePack
	}
	return now, err
}

// packName returns what a file at path, which may be "", should call a pack.
func packName(path string, p rules.Pack) string {
	if path == "" || p.Source().Path == "" {
		return p.ID()
	}
	return relativeTo(path, p.Source().Path)
}

// packCopies returns the copies that a file at path carries.
func packCopies(path string, p rules.Pack) (copies []packCopy) {
	for _, layer := range p.Layers() {
		if layer.Own() {
			copies = append(copies, packCopy{layer.ID(), string(layer.Source().Text)})
		}
	}
	if len(copies) > 0 {
		copies[0].File = packName(path, p)
	}
	return copies
}

// SavePack writes the scenario's rules as a pack file, and returns that pack. Any
// file that it replaces is kept at [BackupPath]. It never replaces a scenario.
func (s *Scenario) SavePack(path, name, credit string) (rules.Pack, error) {
	text, err := s.Rules.AsPack(name, credit)
	if err != nil {
		return rules.Pack{}, err
	}
	old, _ := disk.read(path) // one that cannot be read fails in supplant
	switch {
	case hasMap(old):
		err = errors.New("that file is a map or a game: give the pack another name")
	case len(text) > maxPackSize:
		err = errPackTooLarge
	default:
		err = inTurn(path, func(t turn) error {
			_, err := s.supplant(t, text)
			return err
		})
	}
	if err != nil {
		return rules.Pack{}, inFile(path, err)
	}
	return LoadPack(path)
}
