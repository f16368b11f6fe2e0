package convert

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"strconv"
)

// sealed ends an export with its checksum, by which a later export knows that
// nobody has worked on it.
func sealed(text []byte) []byte {
	return fmt.Appendf(bytes.Clone(text), "<!-- crc32 %08x -->\n", crc32.ChecksumIEEE(text))
}

func untouched(export []byte) bool {
	end := bytes.LastIndex(export, []byte("<!-- crc32"))
	return end >= 0 && bytes.Equal(sealed(export[:end]), export)
}

// keepEdited returns a copy to write of the map at path, or else its text if it
// is an export that may simply be replaced.
func keepEdited(path string) (copies []File, replaced []byte, err error) {
	old, err := newInput("", ReadOptions{}).file(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, nil
	case err != nil:
		return nil, nil, err
	case len(old) == 0 || untouched(old):
		return nil, old, nil
	}
	return []File{Copy(path, old)}, nil, nil
}

// Copy returns where to keep for good the old contents of a file that a new map
// replaces: in NAME.replaced, or NAME.replaced2 and so on if that holds something else.
func Copy(path string, old []byte) File {
	kept := path + ".replaced"
	for n := 2; ; n++ {
		held, err := os.ReadFile(kept)
		if err != nil || bytes.Equal(held, old) {
			return File{kept, old}
		}
		kept = path + ".replaced" + strconv.Itoa(n)
	}
}
