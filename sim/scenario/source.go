package scenario

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"hexcrawl/hexmap/giveway"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A source is where files come from.
type source struct {
	open   func(name string) (fs.File, error)
	beside func(name, relative string) string
	locate func(name string) string // gives the absolute path of a file on disk, or ""
}

var disk = source{
	open: func(name string) (fs.File, error) { return os.Open(name) },
	beside: func(name, relative string) string {
		if filepath.IsAbs(relative) {
			return relative
		}
		return filepath.Join(filepath.Dir(name), relative)
	},
	locate: func(name string) string {
		info, err := os.Stat(name)
		if err != nil || !info.Mode().IsRegular() {
			return ""
		}
		return absolute(name)
	},
}

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MB: crop the map or split the journey", MaxSize>>20)

// maxItems is more keys, commas or brackets than any real file has. One of
// little else would take gigabytes to parse.
const maxItems = 5_000_000

var errTooMany = fmt.Errorf("the file's keys and lists hold more than the limit of %d items: crop the map or split the journey", maxItems)

// sizedText returns the text of a file that is within the limits, and about how many
// lines, keys or items it has.
func sizedText(data []byte) (text []byte, items int, err error) {
	if len(data) > MaxSize {
		return nil, 0, errTooLarge
	}
	text, err = plainText(data)
	items = countItems(text)
	if items > maxItems {
		return nil, 0, errTooMany
	}
	return text, max(items, countByte(text, '\n'), countByte(text, '.')), err
}

func countItems(text []byte) int {
	return max(countByte(text, ','), countByte(text, '='), countByte(text, '[')+countByte(text, '{'))
}

// countByte gives way, since WebAssembly counts a byte at a time.
func countByte(text []byte, b byte) int {
	giveway.Turn()
	return bytes.Count(text, []byte{b})
}

func (from source) read(name string) ([]byte, error) {
	return from.readUpTo(name, MaxSize, errTooLarge)
}

func (from source) readUpTo(name string, limit int64, tooLarge error) ([]byte, error) {
	f, err := from.open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(f, limit+1))
	if int64(data.Len()) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), err
}

// plainText returns a file as UTF-8 with Unix line ends. It makes one copy at most.
func plainText(data []byte) (text []byte, err error) {
	text = bytes.TrimPrefix(data, []byte("\uFEFF"))
	switch {
	case isUTF16(data):
		text, _, err = transform.Append(unicode.BOMOverride(transform.Nop), make([]byte, 0, len(data)/2+1), data)
		return withUnixLines(text[:0], text), err
	case bytes.IndexByte(text, '\r') >= 0:
		return withUnixLines(make([]byte, 0, len(text)), text), nil
	}
	return text, nil
}

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF})
}

// inPlace changes the line ends of a file's own bytes, which spares plainText its copy.
func inPlace(data []byte) []byte {
	if isUTF16(data) || bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	return withUnixLines(data[:0], data)
}

// withUnixLines appends a text to a slice, which may be its own start.
func withUnixLines(to, text []byte) []byte {
	for {
		line, rest, more := bytes.Cut(text, []byte("\r"))
		to = append(to, line...)
		if !more {
			return to
		}
		text = bytes.TrimPrefix(rest, []byte("\n"))
		to = append(to, '\n')
	}
}
