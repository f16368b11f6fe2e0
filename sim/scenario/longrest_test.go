package scenario

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
)

// longRest returns a game, played out, of so many who do nothing but rest.
func longRest(t testing.TB, members, days int) *Scenario {
	text := fmt.Sprintf("day_limit = %d\n%s[[leg]]\nrest_days = %[1]d\n[party]\nstart = '1.1'\n", days, tiny)
	for i := range members {
		text += fmt.Sprintf("[[party.member]]\nname = 'M%d'\nmv = 12\n", i)
	}
	s := parse(t, text)
	g, err := s.Ready()
	must(t, err)
	g.Finish()
	return s
}

func TestDaysOfRestShareTheirMembers(t *testing.T) {
	played := longRest(t, 3, 9)
	stepped := parse(t, marshal(t, played))
	read := stepped.Played
	stepped.Played = nil
	g, err := stepped.Ready()
	must(t, err)
	for range 5 {
		g.Advance(game.NextDay, 2*event.FullDay)
	}
	for name, j := range map[string]sim.Journey{"played": played.Played, "read": read, "stepped": g.Days()[:3]} {
		first := &j[0].Latest.Party.Members[0]
		for _, day := range j[1:] {
			if &day.Dawn.Party.Members[0] != first || &day.Latest.Party.Members[0] != first {
				t.Errorf("day %d, as %s, has a copy of its own", day.Number, name)
			}
		}
	}
}

func TestDaysAreWrittenAlikeWithAndWithoutComments(t *testing.T) {
	const comment = "  # a quiet day"
	plain := marshal(t, longRest(t, 3, 4)) + "\n# The foot.\n"
	commented := strings.Replace(plain, "[[played]]", "[[played]]"+comment, 1)
	if marshal(t, parse(t, plain)) != plain || marshal(t, parse(t, commented)) != commented {
		t.Error("the file does not come back as it was")
	}
}

// BenchmarkLongRest plays and saves 200 members for 10,000 days, and reports the peak of the heap.
func BenchmarkLongRest(b *testing.B) {
	path := filepath.Join(b.TempDir(), "a.toml")
	for b.Loop() {
		var err error
		peak := peakHeap(func() { err = longRest(b, 200, 10_000).Save(path) })
		must(b, err)
		info, err := os.Stat(path)
		must(b, err)
		b.ReportMetric(peak/float64(info.Size()), "x-file-size")
	}
}
