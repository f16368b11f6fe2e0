package undolog

import (
	"testing"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/scenario"
)

// BenchmarkStroke times a stroke on a map of 1000 × 1000, and then logging it. It gives
// the best of each, beside the best time to write the document.
func BenchmarkStroke(b *testing.B) {
	m, err := hexmap.New(hexmap.Frame{Columns: 1000, Rows: 1000}, hexmap.Grassland)
	if err != nil {
		b.Fatal(err)
	}
	doc, history := scenario.New(m), new(edit.History)
	keeper := NewKeeper(doc, history, func() string { return "" }, func(err error) { b.Error(err) })
	var log Log
	best := map[string]time.Duration{"stroke": time.Hour, "log": time.Hour, "marshal": time.Hour}
	timed := func(name string, work func()) {
		start := time.Now()
		work()
		best[name] = min(best[name], time.Since(start))
	}
	for i := 0; b.Loop(); i++ {
		timed("stroke", func() {
			c := history.Begin(m, "paint")
			c.Paint(edit.Brush{Terrain: hexmap.Moor}, m.AtIndex(i*7919%m.Len()))
			c.Commit()
			keeper.note() // as the next stroke would
		})
		timed("log", func() { log.Next(keeper.Outline(), 0) })
		timed("marshal", func() { _, err = doc.Marshal() })
	}
	b.ReportMetric(0, "ns/op")
	for name, d := range best {
		b.ReportMetric(float64(d.Microseconds()), "µs/"+name)
	}
}
