package giveway

import "io"

// Reader returns r with a [Turn] in each read, for a library that decodes in one long call.
func Reader(r io.Reader) io.Reader { return reader{r} }

type reader struct{ io.Reader }

func (r reader) Read(p []byte) (int, error) {
	Turn()
	return r.Reader.Read(p)
}

// Writer is [Reader] for a library that encodes.
func Writer(w io.Writer) io.Writer { return writer{w} }

type writer struct{ io.Writer }

func (w writer) Write(p []byte) (int, error) {
	Turn()
	return w.Writer.Write(p)
}
