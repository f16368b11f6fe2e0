package sheet

import (
	"bufio"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render"
	"hexcrawl/render/internal/raster"
)

// The size of the pieces in which a picture is painted, to stay in the cache.
const bandHeight, pieceWidth = 256, 512

// writePNG paints bands on several cores and compresses them as they come. The
// standard encoder would need the whole picture in memory, and could not be
// stopped.
func writePNG(ctx context.Context, w io.Writer, p poster) error {
	b := p.view.Bounds
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(b.Dx())), uint32(b.Dy()))
	const depth, truecolour = 8, 2
	_, err := io.WriteString(w, "\x89PNG\r\n\x1a\n")
	if err != nil {
		return err
	}
	_, err = (chunks{w, "IHDR"}).Write(append(header, depth, truecolour, 0, 0, 0))
	if err != nil {
		return err
	}
	data := bufio.NewWriterSize(chunks{w, "IDAT"}, 1<<18)
	z, err := zlib.NewWriterLevel(data, 2)
	if err != nil {
		return err
	}
	err = p.writeBands(ctx, giveway.Writer(z))
	if err != nil {
		return err
	}
	err = z.Close()
	if err != nil {
		return err
	}
	err = data.Flush()
	if err != nil {
		return err
	}
	_, err = chunks{w, "IEND"}.Write(nil)
	return err
}

// writeBands writes the picture's rows. Each worker takes every nth band, so
// they are read back in order, and few are held at once.
func (p poster) writeBands(ctx context.Context, w io.Writer) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	bands := (p.view.Bounds.Dy() + bandHeight - 1) / bandHeight
	ready := make([]chan []byte, min(runtime.GOMAXPROCS(0), 8))
	for n := range ready {
		ready[n] = make(chan []byte)
		workers.Go(func() {
			var painter render.Painter
			var rows [2][]byte // one is being written while the other is painted
			for i := n; i < bands; i += len(ready) {
				rows[0], rows[1] = p.band(ctx, &painter, i, rows[1]), rows[0]
				select {
				case ready[n] <- rows[0]:
				case <-ctx.Done():
					return
				}
			}
		})
	}
	for i := range bands {
		select {
		case rows := <-ready[i%len(ready)]:
			_, err := w.Write(rows)
			if err != nil {
				return err
			}
			p.Progress(i+1, bands)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return ctx.Err()
}

// band returns the nth band as PNG rows: a filter byte, then each pixel's
// difference from the one above, except in the first row.
func (p poster) band(ctx context.Context, painter *render.Painter, n int, rows []byte) []byte {
	whole := p.view.Bounds
	r := image.Rect(0, n*bandHeight, whole.Dx(), (n+1)*bandHeight).Add(whole.Min).Intersect(whole)
	stride := 1 + 3*r.Dx()
	rows = slices.Grow(rows[:0], stride*r.Dy())[:stride*r.Dy()]
	pixels := make([]uint8, 4*pieceWidth*bandHeight)
	nothing := make([]uint8, 4*pieceWidth)
	for x := r.Min.X; x < r.Max.X && ctx.Err() == nil; x += pieceWidth {
		piece := &image.RGBA{Pix: pixels, Stride: 4 * pieceWidth, Rect: image.Rect(x, r.Min.Y, min(x+pieceWidth, r.Max.X), r.Max.Y)}
		raster.Paint(piece, p.scene(painter, piece.Rect).Shapes)
		for y := range r.Dy() {
			giveway.Step()
			const noFilter, upFilter = 0, 2
			in, up, out := pixels[y*piece.Stride:][:4*piece.Rect.Dx()], nothing, rows[y*stride+1+3*(x-r.Min.X):]
			rows[y*stride] = noFilter
			if y > 0 {
				rows[y*stride], up = upFilter, pixels[(y-1)*piece.Stride:]
			}
			for ; len(in) >= 4 && len(up) >= 4 && len(out) >= 3; in, up, out = in[4:], up[4:], out[3:] {
				out[0], out[1], out[2] = in[0]-up[0], in[1]-up[1], in[2]-up[2]
			}
		}
	}
	return rows
}

// chunks makes a PNG chunk of each write.
type chunks struct {
	w    io.Writer
	kind string
}

func (c chunks) Write(data []byte) (int, error) {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), []byte(c.kind), data)
	_, err := c.w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	if err != nil {
		return 0, err
	}
	return len(data), nil
}
