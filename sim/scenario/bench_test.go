package scenario

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
)

// patchwork returns a square map of mixed terrain, with a road and a place for
// every ten rows.
func patchwork(b *testing.B, side int) *Scenario {
	m, err := hexmap.New(hexmap.Frame{Columns: side, Rows: side}, hexmap.Clear)
	must(b, err)
	random := rand.New(rand.NewPCG(1, 1))
	for i := range m.Len() {
		m.SetTerrain(m.AtIndex(i), hexmap.Terrain(1+random.IntN(int(hexmap.Sea))))
	}
	for row := 0; row < side; row += 10 {
		h := m.AtIndex(row * side)
		m.SetPlace(h, hexmap.Place{Name: fmt.Sprint("Town ", row), Site: hexmap.Town})
		for range 10 {
			m.SetRoad(h.Edge(0), hexmap.Highway)
			h = h.Neighbor(0)
		}
	}
	return New(m)
}

// BenchmarkLoad reports its time as a multiple of a bare go-toml decode of the
// same bytes, taken turn about, in all and best against best; and the memory that the map keeps.
func BenchmarkLoad(b *testing.B) {
	region, err := generate.New(generate.Options{Columns: 1000, Rows: 1000, Seed: 1})
	must(b, err)
	generated := marshal(b, New(region.Map))
	for _, c := range []struct{ name, text string }{
		{"316x316", marshal(b, patchwork(b, 316))},
		{"1000x1000", marshal(b, patchwork(b, 1000))},
		{"generated", generated},
		{"commented", strings.Replace(generated, "[[map.hex]]", "[[map.hex]] # the capital", 1)},
	} {
		b.Run(c.name, func(b *testing.B) {
			data := []byte(c.text)
			var ours, bare []time.Duration
			for b.Loop() {
				start := time.Now()
				_, err := Parse("a.toml", data)
				ours = append(ours, time.Since(start))
				b.StopTimer()
				must(b, err)
				start = time.Now()
				must(b, toml.Unmarshal(data, new(map[string]any)))
				bare = append(bare, time.Since(start))
				b.StartTimer()
			}
			b.ReportMetric(float64(total(ours))/float64(total(bare)), "x-bare-decode")
			b.ReportMetric(float64(slices.Min(ours))/float64(slices.Min(bare)), "x-at-best")
			before := liveBytes()
			s, _ := Parse("a.toml", data)
			b.ReportMetric((liveBytes()-before)/float64(s.Map.Len()), "bytes/hex")
			runtime.KeepAlive(data)
		})
	}
}

func total(times []time.Duration) (sum time.Duration) {
	for _, t := range times {
		sum += t
	}
	return sum
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkMarshal(b *testing.B) {
	for _, side := range []int{316, 1000} {
		b.Run(fmt.Sprint(side, "x", side), func(b *testing.B) {
			for s := patchwork(b, side); b.Loop(); {
				marshal(b, s)
			}
		})
	}
}

// BenchmarkSavedGame writes and reads the played days of a long walk.
func BenchmarkSavedGame(b *testing.B) {
	for _, days := range []int{30, 300} {
		s := parse(b, coast+"[[leg]]\nto = '4.3'\nvia = ["+strings.Repeat("'4.3', '1.1', ", 100)+"]")
		s.DayLimit, s.Rules.Lost = days, false
		ready, err := s.Ready()
		must(b, err)
		e := ready.Engine()
		s.Played = e.Finish(nil)
		text := marshal(b, s)
		b.Run(fmt.Sprint("write/", len(s.Played)), func(b *testing.B) {
			for b.Loop() {
				marshal(b, s)
			}
			b.ReportMetric(float64(len(text)/len(s.Played)), "bytes/day")
		})
		b.Run(fmt.Sprint("read/", len(s.Played)), func(b *testing.B) {
			for b.Loop() {
				parse(b, text)
			}
		})
	}
}
