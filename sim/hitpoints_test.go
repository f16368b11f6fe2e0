package sim_test

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/journal"
)

// linesOf returns what the GM's journal shows of a day.
func linesOf(e *sim.Engine, day *sim.Day) []journal.Line {
	return slices.DeleteFunc(journal.Lines(e.Setup().Map, day.Events), func(l journal.Line) bool { return l.Minor })
}

// wantTold checks that the first day's journal has some lines, in this order.
func wantTold(t *testing.T, p trip, want ...string) {
	t.Helper()
	e := p.engine(t)
	var all []string
	for _, l := range linesOf(e, e.Finish(nil)[0]) {
		all = append(all, l.Text)
		if len(want) > 0 && strings.HasPrefix(l.Text, want[0]) {
			want = want[1:]
		}
	}
	if len(want) > 0 {
		t.Errorf("no %q at its place in:\n%s", want[0], strings.Join(all, "\n"))
	}
}

func TestASlowDeathIsToldWholeAndAtItsTime(t *testing.T) {
	// Four rounds of 5 from 08:00. Bryn has 30 − 3.6 km to go from then.
	p := trip{terrain: row("gr", 4), member: "max_hp = 20\n" + bryn(),
		more: leg("foot", "04.01") + befalls("Ash", "hour = 1", "poison = 'basic-standard'") + typed(1, "shake-off", 6)}
	wantTold(t, p, "They walk 3.6 km", "Ash takes 20 damage from standard poison, and dies at 08:04.", "They walk 26.4 km")
}

func TestRegenerationIsToldInFull(t *testing.T) {
	// A point an hour, and at dusk twice 3 for a day in bed. The tenth point comes just after that: 9 + 6 + 10.
	p := trip{terrain: "gr", member: "con = 20\nhp = 5\nmax_hp = 30\nregenerates = true", more: rest(1)}
	wantTold(t, p, "Ash regains 9 hp by regeneration, and is at 14 of 30.", "Ash regains 6 hp",
		"Ash regains 10 hp by regeneration, and is at 30 of 30.")
}

var hitPoints = regexp.MustCompile(`(takes|regains|is at|leaves) (-?[0-9./]+) (?:damage|hp|of)`)

// readHP follows a creature's hit points through a line, and returns where it leaves them.
func readHP(t *rapid.T, l journal.Line, hp float64) float64 {
	for _, found := range hitPoints.FindAllStringSubmatch(l.Text, -1) {
		n, err := unit.ParseNumber(found[2])
		if err != nil {
			t.Fatal(err)
		}
		switch found[1] {
		case "takes":
			hp -= n.Float()
		case "regains":
			hp += n.Float()
		case "is at":
			if math.Abs(hp-n.Float()) > 0.02 {
				t.Fatalf("the journal so far comes to %v, but says %q", hp, l.Text)
			}
			fallthrough
		default:
			hp = n.Float()
		}
	}
	return hp
}

func TestTheJournalAddsUpToTheHitPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := drawOrdeal(t)
		told := map[string]float64{}
		for _, m := range e.Start().Party.Members {
			told[m.Name] = m.HP.Float()
		}
		for _, day := range e.Finish(nil) {
			for _, l := range linesOf(e, day) {
				who := l.Events[0].Who
				_, member := told[who]
				switch {
				case !member || l.Events[0].Seeming:
				case l.Kind == event.Died:
					told[who] = 0
				default:
					told[who] = readHP(t, l, told[who])
				}
			}
			for _, m := range day.Latest.Party.Members {
				if math.Abs(told[m.Name]-m.HP.Float()) > 0.02 {
					t.Fatalf("day %d leaves %s %v hp, and its journal %v", day.Number, m.Name, m.HP, told[m.Name])
				}
			}
		}
	})
}
