//go:build promises

package promises

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// expectations matches the [expect] table as a save writes it.
var expectations = regexp.MustCompile(`(?m)^\[expect\]\n(?:[^[\n].*\n|\n)*`)

// A journey is the part of "hexsim run --json" that these tests read by name.
type journey struct {
	Outcome string
	Days    int
	Party   []struct{ Name string }
	Journal []any
}

// A save is a file that a release wrote.
type save struct {
	path      string
	wholeDays int // how many days lie wholly before its playhead
}

// checkSaves has the release save each of its scenarios at several points.
func (r release) checkSaves(t *testing.T) {
	for _, file := range r.scenarios(t) {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			for _, s := range r.writeSaves(t, file, folder) {
				r.checkOpens(t, s)
				r.checkPlaysOn(t, s)
			}
			r.checkPassTest(t, folder)
		})
	}
}

func (r release) writeSaves(t *testing.T, file, folder string) []save {
	old := r.old.in(r.source)
	ended := filepath.Join(folder, "ended-as-test.toml")
	whole := decode[journey](t, old.run(t, "run", file, "--save", ended, "--as-test", "--json"))

	// The scenario's expectations would pin the days that are yet to be played.
	days := (whole.Days + 1) / 2
	halfway := filepath.Join(folder, "halfway.toml")
	old.run(t, "run", file, "--days", strconv.Itoa(days), "--save", halfway)
	played := expectations.ReplaceAllString(readFile(t, halfway), "")
	writeFile(t, halfway, played)

	// At this odd hour a party that is travelling is part of the way through a hex.
	// A blow there has the release write the playhead itself, and a timed order.
	midHex := filepath.Join(folder, "mid-hex.toml")
	writeFile(t, midHex, played+fmt.Sprintf("\n[playhead]\nday = %d\nhour = \"37m\"\n", days))
	old.try(t, "rule", "fall", midHex, "--who", whole.Party[0].Name, "--height", "3", "--die", "1", "--apply") // refused once the journey is over

	return []save{{ended, whole.Days}, {halfway, days}, {midHex, days - 1}}
}

// checkOpens compares what both programs say of a save, with no day added.
func (r release) checkOpens(t *testing.T, s save) {
	report := []string{"run", s.path, "--days", "0", "--json"}
	want := decode[any](t, r.old.run(t, report...))
	got := decode[any](t, r.today.run(t, report...))
	checkSame(t, s, "its report", want, got)
	checkSame(t, s, "its journal", r.old.run(t, "journal", s.path), r.today.run(t, "journal", s.path))
}

// checkPlaysOn finishes a save's journey into a new file, and reads the past back from that.
func (r release) checkPlaysOn(t *testing.T, s save) {
	finished := s.path + ".finished.toml"
	r.today.run(t, "run", s.path, "--save", finished)
	before := decode[journey](t, r.old.run(t, "run", s.path, "--days", "0", "--json"))
	after := decode[journey](t, r.today.run(t, "run", finished, "--days", "0", "--json"))
	if after.Outcome == "underway" || len(after.Journal) < s.wholeDays {
		t.Fatalf("%s plays on only to day %d, and is %s", filepath.Base(s.path), after.Days, after.Outcome)
	}
	checkSame(t, s, "its past, once it is played on", before.Journal[:s.wholeDays], after.Journal[:s.wholeDays])
}

// checkPassTest runs "hexsim test" on a folder of saves. Days may be skipped, if they are named.
func (r release) checkPassTest(t *testing.T, folder string) {
	type report struct {
		Files []struct {
			File     string
			Replayed int
			Skipped  []string
		}
	}
	files := decode[report](t, r.today.run(t, "test", folder, "--json")).Files
	for _, file := range atLeastOne(t, "tested save", files) {
		if file.Replayed == 0 && len(file.Skipped) == 0 {
			t.Errorf("%s: hexsim test neither replays its days nor names them", filepath.Base(file.File))
		}
	}
}

// checkSame compares two JSON values, and lets today's objects have more fields.
func checkSame(t *testing.T, s save, what string, old, today any) {
	t.Helper()
	isAdded := func(path cmp.Path) bool {
		field, isField := path.Last().(cmp.MapIndex)
		if !isField {
			return false
		}
		was, _ := field.Values()
		return !was.IsValid()
	}
	diff := cmp.Diff(old, today, cmp.FilterPath(isAdded, cmp.Ignore()))
	if diff != "" {
		t.Errorf("%s: %s has changed (-released +today):\n%s", filepath.Base(s.path), what, diff)
	}
}
