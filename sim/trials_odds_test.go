package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
)

func TestCairnsOddsEndAsItsGamesDo(t *testing.T) {
	const (
		madness = "[[event]]\nday = 2\nwho = 'Ash'\ncondition = 'insane'\n"
		tiring  = "[[event]]\nday = 2\nwho = 'Ash'\nexhaustion = 3\n"
	)
	walk := leg("foot", "09.01")
	for member, script := range map[string]string{
		"":                                  walk,
		"load_lb = 80":                      walk, // which Fatigue can make too much
		"load_lb = 92":                      walk,
		"load_lb = 90":                      order(2, 3, "camp") + walk,
		"load_lb = 60":                      tiring + walk,
		"load_lb = 70":                      leg("foot", "09.01", "pace = 'night-march'"),
		"load_lb = 70\n" + supplies(6, 0):   walk,
		"load_lb = 90\n" + mount("Bay", 12): leg("mount", "05.01") + leg("foot", "09.01", "leave = ['Bay']"),
		"wis = 9":                           order(2, 3, "camp") + walk,
		"wis = 8":                           madness + walk,
	} {
		p := trip{top: days(40), terrain: strings.Repeat("fm mm gr ", 3), member: member, rules: mayStray, more: withTables + script}
		e := p.under(t, "cairn", 6)
		for seed := range int64(30) {
			setup := e.Setup()
			setup.Seed = seed
			setup.Weather.Default = weather.Rolled
			rolled := engine(t, setup)
			j, run := rolled.Finish(nil), rolled.Estimate(rolled.Start(), seed, nil)
			played := j[len(j)-1].Latest
			if run.Day != played.Day || run.Outcome != played.Outcome || max(run.Time-played.Time, played.Time-run.Time) > event.Minute/60 {
				t.Errorf("%q, seed %d: %v on day %d, but played, %v on day %d", member, seed, run.Outcome, run.Day, played.Outcome, played.Day)
			}
		}
	}
}

// The hour of an event or an order must not bring another check for getting lost.
func TestAPartyThatIsHeldUpBeginsOneWatch(t *testing.T) {
	for name, wakes := range map[string]string{
		"nothing":  "",
		"an event": withTables,
		"an order": order(1, 10, "pace"),
	} {
		p := trip{top: days(1), terrain: row("fm", 5), rules: mayStray,
			more: wakes + leg("foot", "05.01") + pin(1, "conditions = ['catastrophic']")}
		begun := events(p.under(t, "cairn", 6).Finish(nil), event.WatchBegan)
		if len(begun) != 1 {
			t.Errorf("woken by %s, they begin %d watches, want 1", name, len(begun))
		}
	}
}
