package tree

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A lifted string is one that is cut out of a document before it is parsed. The parser
// goes through a multi-line string a byte at a time, and a map's terrain has millions.
type lifted struct {
	text  string
	quote int // the offset of its opening quotes
	lines int
}

var quotes = []byte(`"""` + "\n")

// leastLifted is the length from which lifting saves more than it costs.
const leastLifted = 1 << 14

// lift cuts out a long multi-line string that starts near the top, if it is plain ASCII with no escapes.
func lift(data []byte) (rest []byte, _ lifted) {
	// What comes before it is parsed twice.
	head := data[:min(len(data), leastLifted)]
	for start := 0; ; {
		i := bytes.Index(head[start:], quotes)
		if i < 0 {
			return data, lifted{}
		}
		quote := start + i
		start = quote + len(quotes)
		body := data[start:][:lengthTo(data[start:], '"')]
		after := data[start+len(body):]
		if len(body) < leastLifted || !bytes.HasPrefix(after, quotes) {
			continue
		}
		if !isPlain(body) || !wantsValue(data[:quote]) {
			return data, lifted{}
		}
		return append(data[:start:start], after...), lifted{string(body), quote, bytes.Count(body, []byte("\n"))}
	}
}

// wantsValue reports whether the start of a document ends where a key's value begins,
// and not in a comment or another string.
func wantsValue(start []byte) bool {
	var p unstable.Parser
	p.Reset(append(slices.Clip(start), '0'))
	ends := false
	for p.NextExpression() {
		e := p.Expression()
		ends = e.Kind == unstable.KeyValue && int(e.Value().Raw.Offset) == len(start)
	}
	return ends
}

// isPlain reports whether a text has only line ends and printable ASCII, and no backslash.
func isPlain(text []byte) bool {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for rest := text; len(rest) > 0; {
		if len(rest) >= 16 {
			// A byte under a space or over a tilde sets a top bit.
			a := binary.LittleEndian.Uint64(rest)
			b := binary.LittleEndian.Uint64(rest[8:])
			if ((a-' '*ones)|(a+ones)|(b-' '*ones)|(b+ones))&tops == 0 {
				rest = rest[16:]
				continue
			}
		}
		if (rest[0] < ' ' || rest[0] > '~') && rest[0] != '\n' {
			return false
		}
		rest = rest[1:]
	}
	return bytes.IndexByte(text, '\\') < 0
}
