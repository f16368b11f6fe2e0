package sheet

import (
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert"
	"hexcrawl/hexmap/generate"
	"hexcrawl/render"
)

func region(b *testing.B, columns, rows int) *hexmap.Map {
	b.Helper()
	r, err := generate.New(generate.Options{Columns: columns, Rows: rows, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	return r.Map
}

// BenchmarkAgainstTiled draws a 200 × 200 map, and has Tiled draw our export of it
// at the same size: with the tiles of hexsim export, and with ones half as wide.
func BenchmarkAgainstTiled(b *testing.B) {
	m := region(b, 200, 200)
	for _, radius := range []int{16, 32} {
		dir := b.TempDir()
		tmx, out := filepath.Join(dir, "map.tmx"), filepath.Join(dir, "map.png")
		files, err := convert.Tiled(m, convert.Export{Path: tmx, Tile: func(t hexmap.Terrain) image.Image {
			return render.TerrainTile(m.Legend(), t, m.Art().Tile(t), m.Orientation, radius)
		}})
		for i := 0; i < len(files) && err == nil; i++ {
			err = os.WriteFile(files[i].Path, files[i].Data, 0o644)
		}
		if err != nil {
			b.Fatal(err)
		}
		width := (3*m.Columns + 1) * radius / 2
		b.Run(fmt.Sprintf("%dpx/ours", width), func(b *testing.B) {
			for b.Loop() {
				err := os.WriteFile(out, write(b, m, Options{Width: width, Bare: true}), 0o644)
				if err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("%dpx/tmxrasterizer", width), func(b *testing.B) {
			_, err := exec.LookPath("tmxrasterizer")
			if err != nil {
				b.Skip(err)
			}
			for b.Loop() {
				said, err := exec.Command("tmxrasterizer", "-platform", "offscreen", tmx, out).CombinedOutput()
				if err != nil {
					b.Fatalf("%v: %s", err, said)
				}
			}
		})
	}
}

// BenchmarkExport gives the time for each hex, which should stay level at ten
// times the hexes.
func BenchmarkExport(b *testing.B) {
	for _, o := range []Options{{Format: PNG, HexPixels: 48}, {Format: SVG, HexPixels: 48}, {Format: PDF, HexMM: 10}} {
		for _, m := range []*hexmap.Map{region(b, 80, 50), region(b, 250, 160)} {
			b.Run(fmt.Sprintf("%v/%d", o.Format, m.Len()), func(b *testing.B) {
				for b.Loop() {
					err := Write(b.Context(), io.Discard, m, o)
					if err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*m.Len()), "ns/hex")
			})
		}
	}
}
