package sim_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
)

func TestAFailedMarchDoesWhatItsRowSays(t *testing.T) {
	// Constitution 10 adds nothing, so the first hard day needs 7 + 1 on 2d6, and the second 7 + 2.
	const slog = `[rules.strain.march]
dice = "2d6"
under = false
target = 7
failed = { stops = false, exhaustion = 2, text = "{who} is footsore on day {count}." }
`
	j := trip{top: "day_limit = 2", terrain: row("gr", 30),
		more: slog + typed(1, "march", 12) + typed(2, "march", 2) + leg("foot", "30.01", "pace = 'forced'")}.play(t)
	wantTargets(t, j, "march", 8, 9)
	got := end(j)
	if got.Party.Members[0].Exhaustion != 2 || got.Fatigue.Barred || got.Fatigue.Penalty != 0 {
		t.Errorf("exhaustion %d and %+v, want 2 levels and no bar", got.Party.Members[0].Exhaustion, got.Fatigue)
	}
	said := events(j, event.Ruled)
	if len(said) != 1 || said[0].Text != "Ash is footsore on day 2." || len(events(j, event.March)) > 0 {
		t.Errorf("the journal has %+v", said)
	}
}

func TestAPaceNamesACheckOfItsOwn(t *testing.T) {
	const canter = `[rules.pace.canter]
travel = "points"
animal = 2
check = "lame"
[rules.strain.lame]
who = "mounts"
dice = "d12"
target = -10
failed = { damage = "3", check = "shoe" }
[rules.check.shoe]
when = "called"
then = { text = "A shoe is cast." }
`
	j := trip{top: "day_limit = 1", terrain: row("gr", 30),
		more: canter + mount("Bay", 18, "max_hp = 20") + typed(1, "lame", 1) + leg("mount", "30.01", "pace = 'canter'")}.play(t)
	wantKm(t, j, 36)
	wantTargets(t, j, "lame", 14-10+1)
	bay := end(j).Party.Mounts[0]
	if bay.HP != unit.Whole(17) || bay.Spent || len(events(j, event.Ruled)) != 1 {
		t.Errorf("the horse is %+v, with %d rulings", bay, len(events(j, event.Ruled)))
	}
}

func TestDrivingNeedNotKill(t *testing.T) {
	j := trip{top: "day_limit = 1", terrain: row("gr", 30), more: "[rules.strain.drive]\nfailed = { dies = false, stops = true }\n" +
		mount("Bay", 18) + typed(1, "mount", 1) + leg("mount", "30.01", "pace = 'driven'")}.play(t)
	bay := end(j).Party.Mounts[0]
	if bay.Dead || !bay.Spent {
		t.Errorf("the horse is %+v, want it spent", bay)
	}
}

func TestBadStrainsAreNamed(t *testing.T) {
	for rules, want := range map[string]string{
		"[rules.pace.forced]\ncheck = 'mrach'":           "[drive endurance march push]",
		"[rules.strain.slog]\nwho = 'members'":           "plain dice",
		"[rules.strain.push]\nscore = 'con'":             "fortitude",
		"[rules.strain.push]\ndice = 'd6'":               "the same dice",
		"[rules.strain.march]\nfailed = { dies = true }": "only a mount",
		"[rules.hourly]\ncheck = 'push'":                 "the members'",
	} {
		_, err := scenario.Parse("trip.toml", []byte(trip{terrain: "gr gr", more: rules + "\n"}.text()))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "trip.toml:") {
			t.Errorf("%q gives %v, want its line and %q", rules, err, want)
		}
	}
}
