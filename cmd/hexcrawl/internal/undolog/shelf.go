package undolog

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"hash/crc32"
	"io"
	"sync"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
)

// A piece is some lines of a text, compressed.
type piece struct {
	sum    [sha256.Size]byte // of the lines
	packed []byte
}

// A text is held as pieces, which it shares with others like it.
type text struct{ pieces []*piece }

// A part is the map or the record of a state. It becomes a text when that is first wanted.
type part struct {
	path  string // of the document, from beside which it names other files
	write func() ([]byte, error)
	text  *text
}

// A shelf makes texts, and remembers them so that they share what they can.
// Its lock also guards the parts.
type shelf struct {
	mu     sync.Mutex
	pieces map[[sha256.Size]byte]*piece
	days   map[*sim.Day]*text
	packer *flate.Writer
}

func newShelf() *shelf {
	return &shelf{pieces: map[[sha256.Size]byte]*piece{}, days: map[*sim.Day]*text{}}
}

// pathEnd follows the path at the head of a part's text.
const pathEnd = "\x00"

func (s *shelf) textOf(p *part) (*text, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p.text != nil {
		return p.text, nil
	}
	data, err := p.write()
	if err != nil {
		return nil, err
	}
	p.text = s.cut(append([]byte(p.path+pathEnd), data...))
	p.write = nil
	return p.text, nil
}

// read returns what a part holds, and the path that it was written for.
func (s *shelf) read(p *part) (path string, data []byte, err error) {
	t, err := s.textOf(p)
	if err != nil {
		return "", nil, err
	}
	data, err = t.unpack()
	head, data, _ := bytes.Cut(data, []byte(pathEnd))
	return string(head), data, err
}

// lastDay returns the text of the last of some days.
func (s *shelf) lastDay(days sim.Journey) (*text, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	day := days.Last()
	if s.days[day] == nil {
		data, err := scenario.MarshalDays(days, len(days)-1)
		if err != nil {
			return nil, err
		}
		s.days[day] = s.cut(data)
	}
	return s.days[day], nil
}

// The sizes of a piece, in bytes.
const (
	usualPiece = 4 << 10
	largePiece = 64 << 10
)

// cut ends each piece at a line that is chosen by its own content, so that an edit
// leaves the other pieces as they were.
func (s *shelf) cut(data []byte) *text {
	t := &text{}
	start, end := 0, 0
	for line := range bytes.Lines(data) {
		end += len(line)
		chosen := int(crc32.ChecksumIEEE(line)%usualPiece) < len(line)
		if chosen || end-start > largePiece || end == len(data) {
			t.pieces = append(t.pieces, s.piece(data[start:end]))
			start = end
		}
	}
	return t
}

func (s *shelf) piece(lines []byte) *piece {
	giveway.Turn()
	sum := sha256.Sum256(lines)
	if s.pieces[sum] != nil {
		return s.pieces[sum]
	}
	// With a valid level, and into memory, none of this can fail.
	if s.packer == nil {
		s.packer, _ = flate.NewWriter(nil, flate.BestSpeed)
	}
	var packed bytes.Buffer
	s.packer.Reset(&packed)
	_, _ = s.packer.Write(lines)
	_ = s.packer.Close()
	s.pieces[sum] = &piece{sum, bytes.Clone(packed.Bytes())}
	return s.pieces[sum]
}

func (t *text) unpack() ([]byte, error) {
	var data bytes.Buffer
	for _, p := range t.pieces {
		_, err := io.Copy(&data, flate.NewReader(bytes.NewReader(p.packed)))
		if err != nil {
			return nil, err
		}
	}
	return data.Bytes(), nil
}

// keepOnly forgets all that a log does not hold.
func (s *shelf) keepOnly(l *Log) {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.pieces)
	for p := range l.pieces {
		s.pieces[p.sum] = p
	}
	for day, t := range s.days {
		if l.texts[t] == 0 {
			delete(s.days, day)
		}
	}
}
