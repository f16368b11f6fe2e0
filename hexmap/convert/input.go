package convert

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hexcrawl/hexmap/giveway"
)

// MaxBytes is the most that an import reads, and the most that it unpacks.
const MaxBytes = 64 << 20

var errTooLarge = fmt.Errorf("the map is larger than the limit of %d MB, which also applies after unpacking", MaxBytes>>20)

// An input hands out the bytes of one import, within its limits.
type input struct {
	ReadOptions
	folder         string // empty if no other file may be read
	read, unpacked int
	ctx            context.Context // may be nil
}

func newInput(folder string, o ReadOptions) *input { return &input{ReadOptions: o, folder: folder} }

func (in *input) progress(done, total int) {
	if in.Progress != nil {
		in.Progress(done, total)
	}
}

func (in *input) stopped() error {
	giveway.Step()
	if in.ctx == nil {
		return nil
	}
	return in.ctx.Err()
}

func (in *input) spend(n int) error {
	if n > MaxBytes-in.read {
		return errTooLarge
	}
	in.read += n
	return nil
}

func (in *input) file(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	// Opening a pipe or a device could wait for ever.
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	err = in.spend(int(min(info.Size(), MaxBytes+1)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(f, data)
	return data, err
}

var errRemote = errors.New("it is on the network, and imports never fetch anything")

// beside reads a file that the map refers to.
func (in *input) beside(ref string) ([]byte, error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	switch {
	case strings.Contains(ref, "://") || strings.HasPrefix(ref, "//"):
		return nil, errRemote
	case in.folder == "":
		return nil, os.ErrNotExist
	case filepath.IsAbs(ref):
		return in.file(ref)
	}
	return in.file(filepath.Join(in.folder, ref))
}

// unpack reads what a decompressor yields.
func (in *input) unpack(r io.Reader, err error) ([]byte, error) {
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(giveway.Reader(r), int64(MaxBytes-in.unpacked)+1))
	}
	in.unpacked += len(data)
	if in.unpacked > MaxBytes {
		return nil, errTooLarge
	}
	if err != nil {
		return nil, fmt.Errorf("the packed data is cut short or damaged (%w)", err)
	}
	return data, nil
}

// text returns a file as UTF-8.
func (in *input) text(data []byte) (text []byte, err error) {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		data, err = in.unpack(gzip.NewReader(bytes.NewReader(data)))
		if err != nil {
			return nil, err
		}
	}
	decoded := bytes.NewBuffer(make([]byte, 0, len(data)+bytes.MinRead))
	_, err = decoded.ReadFrom(transform.NewReader(giveway.Reader(bytes.NewReader(data)), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	text = decoded.Bytes()
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("%w: it is not text, or is UTF-16 without a byte order mark", errUnknownFormat)
	}
	if !utf8.Valid(text) {
		n := 1
		for line := range bytes.Lines(text) {
			if !utf8.Valid(line) {
				break
			}
			n++
		}
		return nil, fmt.Errorf("line %d is not UTF-8: save the file as UTF-8", n)
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// eachLine calls f with each line that is not blank, and the line's number.
func (in *input) eachLine(text []byte, f func(n int, line string) error) error {
	n, done := 0, 0
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		n, done = n+1, done+len(line)
		if n%4096 == 0 {
			in.progress(done, len(text))
			if in.stopped() != nil {
				return in.stopped()
			}
		}
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		err := f(n, line)
		if err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
	}
	return nil
}

// A meter reports progress as a decoder reads.
type meter struct {
	*input
	text []byte
	done int
}

func (m *meter) Read(p []byte) (int, error) {
	if m.done == len(m.text) {
		return 0, io.EOF
	}
	n := copy(p, m.text[m.done:])
	m.done += n
	m.progress(m.done, len(m.text))
	return n, m.stopped()
}

// controlRef matches references to the control characters that XML 1.1 allows
// and encoding/xml does not.
var controlRef = regexp.MustCompile(`&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?:[0-8bcefBCEF]|1[[:xdigit:]]));`)

// maxElements bounds the memory that decoding takes, since an element of a few
// bytes becomes a struct of hundreds.
const maxElements = 1_500_000

func (in *input) decodeXML(text []byte, v any) error {
	count := func(s string) int { return bytes.Count(text, []byte(s)) }
	if count("<")-count("</")-count("<tile gid")-count("<tile/>") > maxElements {
		return errTooIntricate
	}
	// The text is UTF-8 by now, whatever it declares, and encoding/xml refuses version 1.1.
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("<?xml")) {
		_, text, _ = bytes.Cut(text, []byte("?>"))
	}
	if bytes.Contains(text, []byte("&#")) {
		text = controlRef.ReplaceAll(text, nil)
	}
	if hasControls(text) {
		text = []byte(dropControls(string(text)))
	}
	d := xml.NewDecoder(&meter{input: in, text: text})
	d.Strict = false // names are not always escaped
	err := d.Decode(v)
	if err == nil {
		return nil
	}
	line, _ := d.InputPos()
	if d.InputOffset() == int64(len(text)) {
		return fmt.Errorf("the file is cut short at line %d", line)
	}
	return fmt.Errorf("line %d is damaged: %w", line, err)
}

func hasControls(text []byte) bool {
	for part := range slices.Chunk(text, 1<<16) {
		giveway.Turn()
		if bytes.ContainsFunc(part, isControl) {
			return true
		}
	}
	return false
}

// errWrongType leaves everything else in the file decoded.
var errWrongType = errors.New("a value is of the wrong kind")

func (in *input) decodeJSON(text []byte, v any) error {
	if bytes.Count(text, []byte("{")) > maxElements {
		return errTooIntricate
	}
	err := json.NewDecoder(giveway.Reader(&meter{input: in, text: text})).Decode(v)
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n")) }
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if ok {
		return fmt.Errorf("line %d is damaged: %w", lineAt(syntax.Offset), err)
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if ok {
		return fmt.Errorf("%w: %q cannot be a %s", errWrongType, wrong.Field, wrong.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the file is cut short at line %d", lineAt(MaxBytes))
	}
	return err
}
