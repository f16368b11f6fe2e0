package undolog

import (
	"encoding/binary"
	"hash/crc32"

	"hexcrawl/hexmap/giveway"
)

// A log file is a run of entries, each of them a checksum, a size, a kind and a body.
// Pieces and texts are numbered from 1 as they come. An outline goes with each autosave.
type kind byte

const (
	pieceEntry   kind = iota + 1 // its sum, and its packed lines
	textEntry                    // the numbers of its pieces
	outlineEntry                 // a digest, and the steps to undo and to redo
)

// A log that is written afresh holds at most maxKept bytes of states. It is written afresh
// again once it has doubled and grown by slack.
const (
	maxKept = 32 << 20
	slack   = 1 << 20
)

// A Digest ties an outline to the autosave that it was written with.
type Digest uint32

// DigestOf returns the digest of an autosave's bytes.
func DigestOf(autosave []byte) Digest { return Digest(crc32.ChecksumIEEE(autosave)) }

// A Log knows what its file holds. The zero value has an empty file.
type Log struct {
	pieces      map[*piece]int
	texts       map[*text]int
	size, limit int
	added       []byte
}

// Next returns what to add to the file before the autosave is written. The outlines of
// earlier autosaves stay in it, in case that is never done. If afresh is set, the data
// replaces the file. If it cannot be written, start again with a zero Log.
func (l *Log) Next(o Outline, of Digest) (data []byte, afresh bool) {
	if l.size > 0 && l.size < l.limit && l.add(o, of, l.limit-l.size) == nil {
		return l.take(), false
	}
	*l = Log{pieces: map[*piece]int{}, texts: map[*text]int{}}
	for _, s := range l.add(o, of, maxKept) {
		s.dropped.Store(true)
	}
	o.shelf.keepOnly(l)
	l.limit = 2*len(l.added) + slack
	return l.take(), true
}

func (l *Log) take() []byte {
	data := l.added
	l.added = nil
	l.size += len(data)
	return data
}

// A trail is one direction of an outline, as far as it has been written.
type trail struct {
	rest  []step
	near  *state
	count int
	body  []byte
}

// add writes as much of an outline as there is room for, nearest steps first. It returns
// the states at which it stopped short.
func (l *Log) add(o Outline, of Digest, room int) (stopped []*state) {
	trails := []*trail{{rest: o.undo, near: o.now}, {rest: o.redo, near: o.now}}
	for range max(len(o.undo), len(o.redo)) {
		for _, t := range trails {
			if len(t.rest) > 0 && !l.addStep(o.shelf, t, room) {
				stopped = append(stopped, t.rest[0].to)
				t.rest = nil
			}
		}
	}
	body := binary.BigEndian.AppendUint32(nil, uint32(of))
	for _, t := range trails {
		body = appendNumber(body, t.count)
		body = append(body, t.body...)
	}
	l.addEntry(outlineEntry, body)
	return stopped
}

// addStep writes a trail's next state by how it differs from the one before. It reports
// false if there is no room, or if the state is one that no file could hold.
func (l *Log) addStep(from *shelf, t *trail, room int) bool {
	giveway.Step()
	next := t.rest[0]
	shared := t.near.days.Shared(next.to.days)
	texts, err := from.textsOf(next.to, shared, next.to.chart != t.near.chart)
	if err != nil || len(l.added)+l.cost(texts) > room {
		return false
	}
	t.body = appendNumber(t.body, len(next.name))
	t.body = append(t.body, next.name...)
	t.body = appendNumber(t.body, shared)
	t.body = appendNumber(t.body, len(next.to.days)-shared)
	for _, x := range texts {
		t.body = appendNumber(t.body, l.addText(x))
	}
	t.near = next.to
	t.rest = t.rest[1:]
	t.count++
	return true
}

// textsOf returns a state's record, its map if that is new or else nil, and its days but the first so many.
func (s *shelf) textsOf(of *state, shared int, newMap bool) (texts []*text, err error) {
	texts = make([]*text, 2+len(of.days)-shared)
	texts[0], err = s.textOf(of.record)
	if err == nil && newMap {
		texts[1], err = s.textOf(of.chart)
	}
	for i := 2; err == nil && i < len(texts); i++ {
		texts[i], err = s.lastDay(of.days[:shared+i-1])
	}
	return texts, err
}

// cost returns at least as many bytes as it takes to add some texts.
func (l *Log) cost(texts []*text) (size int) {
	const overhead = 64
	for _, t := range texts {
		if t == nil || l.texts[t] != 0 {
			continue
		}
		size += overhead + binary.MaxVarintLen32*len(t.pieces)
		for _, p := range t.pieces {
			if l.pieces[p] == 0 {
				size += overhead + len(p.packed)
			}
		}
	}
	return size
}

// addText returns the number of a text, which is 0 for nil.
func (l *Log) addText(t *text) int {
	if t == nil || l.texts[t] != 0 {
		return l.texts[t]
	}
	var body []byte
	for _, p := range t.pieces {
		if l.pieces[p] == 0 {
			l.addEntry(pieceEntry, append(p.sum[:], p.packed...))
			l.pieces[p] = len(l.pieces) + 1
		}
		body = appendNumber(body, l.pieces[p])
	}
	l.addEntry(textEntry, body)
	l.texts[t] = len(l.texts) + 1
	return l.texts[t]
}

func (l *Log) addEntry(k kind, body []byte) {
	body = append([]byte{byte(k)}, body...)
	l.added = binary.BigEndian.AppendUint32(l.added, crc32.ChecksumIEEE(body))
	l.added = appendNumber(l.added, len(body))
	l.added = append(l.added, body...)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }
