package undolog

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/scenario"
)

var errDamaged = errors.New("its file is damaged")

// A cursor reads numbers and bytes. Once it has failed, it gives zeros.
type cursor struct {
	rest   []byte
	failed bool
}

// number reads a number that must be no more than most.
func (c *cursor) number(most int) int {
	n, size := binary.Uvarint(c.rest)
	if size <= 0 || n > uint64(most) {
		*c = cursor{failed: true}
		return 0
	}
	c.rest = c.rest[size:]
	return int(n)
}

func (c *cursor) bytes(n int) []byte {
	if n > len(c.rest) {
		*c = cursor{failed: true}
		return make([]byte, n)
	}
	data := c.rest[:n]
	c.rest = c.rest[n:]
	return data
}

func (c *cursor) digest() Digest { return Digest(binary.BigEndian.Uint32(c.bytes(4))) }

// entry returns the next entry, or false if that is torn.
func (c *cursor) entry() (kind, *cursor, bool) {
	sum := c.digest()
	body := c.bytes(c.number(len(c.rest)))
	if c.failed || len(body) == 0 || Digest(crc32.ChecksumIEEE(body)) != sum {
		return 0, nil, false
	}
	return kind(body[0]), &cursor{rest: body[1:]}, true
}

// A logReader holds what a log's numbers stand for. Nothing has the number 0.
type logReader struct {
	shelf  *shelf
	pieces []*piece
	parts  []*part
}

// readLog returns the outline of an autosave, whose document is now.
func (s *shelf) readLog(log []byte, of Digest, now *state) (Outline, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := logReader{shelf: s, pieces: []*piece{{}}, parts: []*part{nil}}
	c := r.find(log, of)
	if c == nil {
		return Outline{}, errDamaged
	}
	undo, undoErr := r.trail(c, now)
	redo, redoErr := r.trail(c, now)
	return Outline{s, now, undo, redo}, errors.Join(undoErr, redoErr)
}

// find reads a log as far as it is whole, and returns the steps of the last outline that has a digest.
func (r *logReader) find(log []byte, of Digest) (outline *cursor) {
	file := cursor{rest: log}
	for {
		k, c, whole := file.entry()
		if !whole {
			return outline
		}
		switch k {
		case pieceEntry:
			p := &piece{sum: [sha256.Size]byte(c.bytes(sha256.Size))}
			p.packed = bytes.Clone(c.rest) // so that the rest of the file can be let go
			r.pieces = append(r.pieces, p)
			r.shelf.pieces[p.sum] = p
		case textEntry:
			t := &text{}
			for len(c.rest) > 0 {
				t.pieces = append(t.pieces, r.pieces[c.number(len(r.pieces)-1)])
			}
			r.parts = append(r.parts, &part{text: t})
		case outlineEntry:
			if c.digest() == of {
				outline = c
			}
		}
	}
}

func (r *logReader) part(c *cursor) *part { return r.parts[c.number(len(r.parts)-1)] }

func (r *logReader) trail(c *cursor, near *state) (steps []step, err error) {
	for range c.number(maxSteps) {
		giveway.Turn()
		name := string(c.bytes(c.number(math.MaxUint16)))
		shared := c.number(len(near.days))
		own := c.number(sim.MaxDays + 1)
		s := &state{record: r.part(c), chart: r.part(c)}
		if s.chart == nil {
			s.chart = near.chart
		}
		s.days, err = r.days(c, near.days[:shared], own)
		if err != nil {
			return nil, err
		}
		if s.record == nil || c.failed {
			return nil, errDamaged
		}
		steps = append(steps, step{name, s})
		near = s
	}
	return steps, nil
}

// days reads so many days that follow some others.
func (r *logReader) days(c *cursor, past sim.Journey, count int) (sim.Journey, error) {
	if count == 0 {
		return past, nil
	}
	var all []byte
	var texts []*text
	for range count {
		p := r.part(c)
		if p == nil {
			return nil, errDamaged
		}
		data, err := p.text.unpack()
		if err != nil {
			return nil, err
		}
		all = append(all, data...)
		texts = append(texts, p.text)
	}
	days, err := scenario.ParseDays(all, past)
	if err != nil || len(days) != len(past)+count {
		return nil, errDamaged
	}
	for i, t := range texts {
		r.shelf.days[days[len(past)+i]] = t
	}
	return days, nil
}
