//go:build unix

package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// keyed writes a map on which every nth hex is a named landmark, row by row, with a walk in one corner.
func keyed(b *testing.B, columns, rows, every int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "[map]\nterrain = \"\"\"\n%s\"\"\"\n", strings.Repeat(strings.Repeat("gr ", columns)+"\n", rows))
	for i := 0; i < columns*rows; i += every {
		fmt.Fprintf(&text, "[[map.hex]]\nat = \"%d.%d\"\nname = \"Tower %d\"\nsite = \"tower\"\nlandmark = true\n", 1+i%columns, 1+i/columns, i)
	}
	text.WriteString("[party]\nstart = \"01.01\"\nmember = [{name = \"Ash\", mv = 12}]\n[[leg]]\nto = \"55.45\"\n")
	path := filepath.Join(b.TempDir(), "keyed.toml")
	err := os.WriteFile(path, []byte(text.String()), 0o644)
	if err != nil {
		b.Fatal(err)
	}
	return path
}

func processorTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &used)
	if err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// tenfold has a command take turns on 3,000 keyed hexes and on 30,000, and reports the least
// processor time of each. The fewer fill a smaller map, or are spread over the same one.
func tenfold(b *testing.B, command ...string) {
	files := []string{keyed(b, 60, 50, 1), keyed(b, 200, 150, 10), keyed(b, 200, 150, 1)}
	least := []float64{math.Inf(1), math.Inf(1), math.Inf(1)}
	for b.Loop() {
		for i, file := range files {
			var said strings.Builder
			runtime.GC()
			began := processorTime(b)
			if execute(append(command, file), io.Discard, &said) != 0 {
				b.Fatal(said.String())
			}
			least[i] = min(least[i], (processorTime(b) - began).Seconds())
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*least[2], "ms/30000")
	b.ReportMetric(least[2]/least[0], "×smaller-map")
	b.ReportMetric(least[2]/least[1], "×same-map")
}

func BenchmarkLandmarks(b *testing.B) {
	for _, command := range [][]string{{"info"}, {"run"}, {"journal", "--players"}, {"odds", "--runs=1000"}, {"route", "--safest", "--to=55.45"}} {
		b.Run(command[0], func(b *testing.B) { tenfold(b, command...) })
	}
}

// BenchmarkDrawNames sets the size of a hex, which would otherwise shrink on the larger PNG.
func BenchmarkDrawNames(b *testing.B) {
	for _, format := range []string{"png", "svg", "pdf"} {
		size := "--hex-px=48"
		if format == "pdf" {
			size = "--hex-mm=12"
		}
		b.Run(format, func(b *testing.B) { tenfold(b, "draw", size, "-o", filepath.Join(b.TempDir(), "map."+format)) })
	}
}
