// Package folder keeps a set of files in a folder that may hold other people's too.
// A list in the folder says which are ours, by their names and contents.
package folder

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"hexcrawl/hexmap/giveway"
)

// List is the name of the list.
const List = "hexcrawl-atlas.txt"

const (
	heading = "# The files of a Hexcrawl atlas. Publishing again replaces or removes these, and no others."
	scratch = ".hexcrawl-atlas.tmp"
)

// Files are contents by their paths, which have slashes.
type Files map[string][]byte

// An entry says that a file is ours if it has these contents.
type entry struct{ name, sum string }

func entryOf(name string, data []byte) entry {
	giveway.Turn()
	return entry{name, fmt.Sprintf("%x", sha256.Sum256(data))}
}

// A folder is one that is being written. Nothing leads out of its root, not even a link.
type folder struct {
	*os.Root
	ours map[entry]bool
}

// Write puts files in a folder, and removes the rest of those that it put there before.
// It changes nothing if another's file is in the way. It returns the names of files that
// it would have removed, but that someone has changed.
func Write(dir string, files Files) (left []string, err error) {
	err = os.MkdirAll(dir, 0o777)
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	f := &folder{Root: root, ours: map[entry]bool{}}
	left, err = f.update(files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return left, nil
}

func (f *folder) update(files Files) (left []string, err error) {
	err = f.readList()
	if err != nil {
		return nil, err
	}
	due, err := f.outdated(files)
	if err != nil {
		return nil, err
	}
	wanted := map[entry]bool{}
	for name, data := range files {
		wanted[entryOf(name, data)] = true
	}
	// Until the end the list has both old and new, so that a job cut short can be done again.
	maps.Copy(f.ours, wanted)
	err = f.writeList(f.ours)
	if err != nil {
		return nil, err
	}
	for _, name := range due {
		err = f.put(name, files[name])
		if err != nil {
			return nil, err
		}
	}
	left, err = f.removeAllBut(files)
	if err != nil {
		return nil, err
	}
	return left, f.writeList(wanted)
}

func inTheWay(name string) error {
	return fmt.Errorf("%s is not the atlas's own, or has been changed: move it away, or choose another folder", name)
}

func (f *folder) readList() error {
	data, err := f.ReadFile(List)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	rest, ours := strings.CutPrefix(strings.TrimPrefix(string(data), "\ufeff"), heading)
	if !ours {
		return inTheWay(List)
	}
	for line := range strings.Lines(rest) {
		words := strings.Fields(line)
		if len(words) == 2 {
			f.ours[entry{name: words[1], sum: words[0]}] = true
		}
	}
	return nil
}

func (f *folder) writeList(entries map[entry]bool) error {
	var lines []string
	for e := range entries {
		lines = append(lines, e.sum+"  "+e.name+"\n")
	}
	slices.Sort(lines)
	return f.put(List, []byte(heading+"\n"+strings.Join(lines, "")))
}

// owns forgives the line ends that Git gives a text on Windows.
func (f *folder) owns(name string, data []byte) bool {
	return f.ours[entryOf(name, data)] || f.ours[entryOf(name, bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))]
}

// outdated returns the files that must be written, with those in folders first, since
// the others refer to them.
func (f *folder) outdated(files Files) (due []string, err error) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		old, err := f.ReadFile(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case bytes.Equal(old, files[name]):
			continue
		case !f.owns(name, old):
			return nil, inTheWay(name)
		}
		due = append(due, name)
	}
	slices.SortStableFunc(due, func(a, b string) int { return strings.Count(b, "/") - strings.Count(a, "/") })
	return due, nil
}

// put never leaves half a file, which would pass for another's.
func (f *folder) put(name string, data []byte) error {
	giveway.Turn()
	err := f.MkdirAll(path.Dir(name), 0o777)
	if err != nil {
		return err
	}
	err = f.WriteFile(scratch, data, 0o666)
	if err != nil {
		return err
	}
	return f.Rename(scratch, name)
}

func (f *folder) removeAllBut(files Files) (left []string, err error) {
	for e := range f.ours {
		_, wanted := files[e.name]
		if wanted {
			continue
		}
		data, err := f.ReadFile(e.name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil || !f.owns(e.name, data):
			left = append(left, e.name)
			continue
		}
		err = f.Remove(e.name)
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(left)
	return slices.Compact(left), nil
}
