package giveway

import (
	"io"
	"slices"
)

// piece is the most bytes that pass between two turns.
const piece = 64 << 10

// Reader returns r with a [Turn] in each read, for a library that decodes in one long call.
func Reader(r io.Reader) io.Reader { return reader{r} }

type reader struct{ io.Reader }

func (r reader) Read(p []byte) (int, error) {
	Turn()
	return r.Reader.Read(p[:min(len(p), piece)])
}

// Writer is [Reader] for a library that encodes. It passes a long write on in pieces, so
// it can also stand before one that compresses.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ io.Writer }

func (w writer) Write(p []byte) (written int, err error) {
	for part := range slices.Chunk(p, piece) {
		Turn()
		n, err := w.Writer.Write(part)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
