package sheet

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"hexcrawl/hexmap/giveway"
)

// Fpdf would compress every page and template in its one call of Output, which would freeze
// a browser's tab. So it is told not to, and the streams are packed here.

const flate = "/Filter /FlateDecode "

// A packer compresses streams as Fpdf would, but gives way.
type packer struct{ z *zlib.Writer }

func newPacker() packer {
	z, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is sound
	return packer{z}
}

func (p packer) pack(stream []byte) []byte {
	var packed bytes.Buffer
	p.z.Reset(&packed)
	_, _ = giveway.Writer(p.z).Write(stream) // a buffer takes anything
	_ = p.z.Close()
	return packed.Bytes()
}

// packPage takes the finished page away from Fpdf, where merely copying them all would stall.
// It has no method that returns a page, hence the reflection.
func (d *pdf) packPage() {
	if d.PageNo() == 0 {
		return
	}
	page := (*bytes.Buffer)(reflect.ValueOf(d.Fpdf).Elem().FieldByName("pages").Index(d.PageNo()).UnsafePointer())
	d.packed = append(d.packed, d.packer.pack(page.Bytes()))
	*page = bytes.Buffer{}
}

// finish writes the document.
func (d *pdf) finish(w io.Writer) error {
	d.packPage()
	var out bytes.Buffer
	err := d.Output(giveway.Writer(&out))
	if err != nil {
		return err
	}
	return rewrite(giveway.Writer(w), out.Bytes(), d.mended)
}

// mended returns what is to be written in place of an object, as pieces.
func (d *pdf) mended(object []byte) [][]byte {
	const emptyPage, catalogue = "<</Length 0>>\nstream\n", "<<\n/Type /Catalog\n"
	switch {
	case bytes.HasPrefix(object, []byte(emptyPage)):
		page := d.packed[0]
		d.packed = d.packed[1:]
		return [][]byte{fmt.Appendf(nil, "<<%s/Length %d>>\nstream\n", flate, len(page)), page, object[len(emptyPage):]}
	case bytes.HasPrefix(object, []byte("<</Type /XObject\n/Subtype /Form\n")):
		return [][]byte{d.mendedTemplate(object)}
	case bytes.HasPrefix(object, []byte(catalogue)):
		// Fpdf cannot ask viewers to print at 100%.
		return [][]byte{[]byte(catalogue + "/ViewerPreferences <</PrintScaling /None>>\n"), object[len(catalogue):]}
	}
	return [][]byte{object}
}

// mendedTemplate packs a template. Fpdf lists every font among its resources, and some viewers
// then load them all for each tree and hill, which makes a page twenty times slower to show.
// The stamps use no font, so the list is renamed.
func (d *pdf) mendedTemplate(object []byte) []byte {
	const end = "\nendstream\nendobj\n"
	keys, rest, _ := bytes.Cut(object[len("<<"):], []byte("/Length "))
	keys = bytes.Replace(keys, []byte("]\n/Font"), []byte("]\n/Idle"), 1)
	_, stream, _ := bytes.Cut(rest, []byte("\nstream\n"))
	packed := d.packer.pack(bytes.TrimSuffix(stream, []byte(end)))
	return fmt.Appendf(nil, "<<%s%s/Length %d >>\nstream\n%s%s", flate, keys, len(packed), packed, end)
}

// rewrite writes Fpdf's file with each object, less its first line, mended in the order that
// they stand. It changes the file's table of offsets to suit.
func rewrite(w io.Writer, file []byte, mended func(object []byte) [][]byte) error {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	trailer := file[table:bytes.LastIndex(file, []byte("startxref"))]
	entries := map[int][]byte{} // the digits in the table, by the offset that they give
	for line := range bytes.Lines(trailer) {
		digits, isObject := bytes.CutSuffix(line, []byte(" 00000 n \n"))
		if isObject {
			offset, _ := strconv.Atoi(string(digits)) // Fpdf has just written it
			entries[offset] = digits
		}
	}
	starts := append(slices.Sorted(maps.Keys(entries)), table)
	pieces, size := [][]byte{file[:starts[0]]}, starts[0]
	for i, start := range starts[:len(entries)] {
		copy(entries[start], fmt.Sprintf("%010d", size))
		body := start + bytes.IndexByte(file[start:], '\n') + 1
		for _, piece := range slices.Insert(mended(file[body:starts[i+1]]), 0, file[start:body]) {
			pieces = append(pieces, piece)
			size += len(piece)
		}
	}
	for _, piece := range append(pieces, trailer, fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", size)) {
		_, err := w.Write(piece)
		if err != nil {
			return err
		}
	}
	return nil
}
