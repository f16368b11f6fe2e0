package scenario

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim/internal/tree"
)

// An origin is what a scenario remembers of its file.
type origin struct {
	name        string     // of the file as it was read
	root        *tree.Node // and its keys, for their lines
	path        string
	digest      [sha256.Size]byte // of the file as last read or written
	displaced   string            // see Displaced
	mapFile     string            // absolute; empty if the map is the scenario's own
	mapRevision hexmap.Revision   // of the map as mapFile has it
	comments    comments
	climates    climateLines
}

func (o *origin) remember(path string, data []byte) {
	o.path, o.digest = absolute(path), digestOf(data)
}

func digestOf(file []byte) [sha256.Size]byte {
	hash := sha256.New()
	_, _ = giveway.Writer(hash).Write(file) // a hash takes anything
	return [sha256.Size]byte(hash.Sum(nil))
}

func absolute(path string) string {
	abs, err := filepath.Abs(path)
	if err == nil {
		return abs
	}
	return path
}

// An Overwrite is what saving to a path would replace.
type Overwrite struct {
	Exists  bool
	Changed bool   // it is this scenario's file, and something else has written to it since
	Copy    string // where Save will keep it for good, if Changed
}

// Overwrites tells what Save would replace, so that the user can be asked first.
func (s *Scenario) Overwrites(path string) Overwrite {
	old, err := disk.read(path)
	if err != nil {
		return Overwrite{Exists: !errors.Is(err, fs.ErrNotExist)}
	}
	return s.overwrites(path, old)
}

func (s *Scenario) overwrites(path string, old []byte) Overwrite {
	o := Overwrite{
		Exists:  true,
		Changed: absolute(path) == s.origin.path && digestOf(old) != s.origin.digest,
	}
	if o.Changed {
		o.Copy = path + ".changed"
		for n := 2; holdsOther(o.Copy, old); n++ {
			o.Copy = path + ".changed" + strconv.Itoa(n)
		}
	}
	return o
}

func holdsOther(path string, data []byte) bool {
	held, err := disk.read(path)
	return err == nil && !bytes.Equal(held, data)
}

// BackupPath returns where Save keeps the file that it last replaced.
func BackupPath(path string) string { return path + ".bak" }

// Save writes the scenario to a file, which is never left half written. The
// file that it replaces is kept at BackupPath or, if something else has changed
// it, at the Copy that Overwrites names.
//
// A scenario with a map_file keeps the link until its map is edited; then it
// takes a map of its own, since other scenarios may share the linked one.
func (s *Scenario) Save(path string) error { return notSaved(path, inTurn(path, s.save)) }

// Displaced returns where the last Save kept what something else had written to the file,
// or "". Overwrites cannot foresee a write that comes between itself and the Save.
func (s *Scenario) Displaced() string { return s.origin.displaced }

// Amend loads a file, changes it and saves it, with no other save in between.
func Amend(path string, change func(*Scenario)) error {
	return notSaved(path, inTurn(path, func(t turn) error {
		s, err := Load(path)
		if err != nil {
			return err
		}
		change(s)
		return s.save(t)
	}))
}

func notSaved(path string, err error) error {
	if err == nil {
		return nil
	}
	return &Error{File: path, Err: fmt.Errorf("not saved: %w", withoutPath(err))}
}

func (s *Scenario) save(t turn) error {
	path := t.path
	link := s.link(path)
	data, err := s.movedTo(path).marshal(path, link, s.Played)
	if err == nil {
		err = readable(path, data)
	}
	if err == nil {
		s.origin.displaced, err = s.supplant(t, data)
	}
	if err != nil {
		return err
	}
	if s.renames(path) {
		s.Map.RenameFiles(s.renamer(path))
	}
	if link != "" {
		s.origin.mapRevision = s.Map.Revision()
	}
	s.origin.remember(path, data)
	s.origin.root = nil // its lines are those of a file that is gone
	return nil
}

// readable keeps a value that the reader would refuse from locking the user out
// of a file, while there is still time to correct it.
func readable(path string, data []byte) error {
	_, err := ParseDraft(path, data)
	e, ok := errors.AsType[*Error](err)
	if ok {
		if e.Key != "" {
			return fmt.Errorf("%s: %w", e.Key, e.Err)
		}
		return e.Err
	}
	return err
}

// link returns the map_file for a file at path, or "" if the map has been
// edited or the linked file can no longer give it.
func (s *Scenario) link(path string) string {
	o := &s.origin
	if o.mapFile == "" || o.mapFile == absolute(path) || s.Map.Revision() != o.mapRevision {
		return ""
	}
	_, err := os.Stat(o.mapFile)
	if err != nil {
		return ""
	}
	return relativeTo(path, o.mapFile)
}

// movedTo returns the scenario with the files that its map names named from another folder.
func (s *Scenario) movedTo(path string) *Scenario {
	if !s.renames(path) {
		return s
	}
	moved := *s
	moved.Map = s.Map.Clone()
	moved.Map.RenameFiles(s.renamer(path))
	return &moved
}

// renames reports whether a file at path has other names for the files that the map names.
// A picture that was added before the first save has its whole path until then.
func (s *Scenario) renames(path string) bool {
	return s.changesFolder(path) || inFolderOf(path, s.Map.Underlay().File)
}

// inFolderOf reports whether file is a whole path, in or below the folder of path.
func inFolderOf(path, file string) bool {
	return filepath.IsAbs(file) && filepath.IsLocal(relativeTo(path, file))
}

func (s *Scenario) changesFolder(path string) bool {
	return s.Path() != "" && filepath.Dir(s.Path()) != filepath.Dir(absolute(path))
}

// renamer returns what a file at path should call each file that the scenario names.
func (s *Scenario) renamer(path string) func(string) string {
	return func(file string) string {
		if inFolderOf(path, file) {
			return relativeTo(path, file)
		}
		if filepath.IsAbs(file) || !s.changesFolder(path) {
			return file
		}
		return relativeTo(path, disk.beside(s.Path(), file))
	}
}

// relativeTo returns an absolute target as the file at path should name it.
func relativeTo(path, target string) string {
	relative, err := filepath.Rel(filepath.Dir(absolute(path)), target)
	if err == nil {
		target = relative
	}
	return filepath.ToSlash(target)
}

// supplant replaces a file, and keeps a copy of it. It returns the name of the copy if
// that holds changes which something else has made.
func (s *Scenario) supplant(t turn, data []byte) (displaced string, err error) {
	info, err := os.Stat(t.path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", t.write(data)
	}
	if err == nil {
		err = replaceable(info)
	}
	if err != nil {
		return "", err
	}
	old, err := disk.read(t.path)
	if err != nil {
		return "", err
	}
	if bytes.Equal(old, data) {
		return "", t.write(data)
	}
	if newer(old) {
		return "", errors.New("a newer Hexcrawl wrote the file that is there: save under another name")
	}
	displaced = s.overwrites(t.path, old).Copy
	err = t.keep(cmp.Or(displaced, BackupPath(t.path)), old, info.Mode().Perm())
	if err != nil {
		return "", err
	}
	return displaced, t.write(data)
}
