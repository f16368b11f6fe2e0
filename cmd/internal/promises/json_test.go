//go:build promises

package promises

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

const sample = "scenarios/sample.toml"

// questions returns, for each kind of JSON answer, command lines that between
// them bring out its fields. They are run in a workFolder.
func (r release) questions(t *testing.T) map[string][][]string {
	questions := map[string][][]string{}
	ask := func(topic string, args ...string) {
		questions[topic] = append(questions[topic], append(args, "--json"))
	}
	for _, file := range r.scenarios(t) {
		ask("run", "run", file)
		ask("route", "route", file)
		ask("odds", "odds", file, "--runs", "20")
	}
	ask("info", "info", sample)
	ask("info", "info", "scenarios/on-foot.toml")
	for _, hex := range r.hexesOfNote(t) {
		ask("info --hex", "info", sample, "--hex", hex)
	}
	ask("rule", "rule")
	for _, rule := range r.old.rules(t) {
		ask("rule NAME", "rule", rule.Name)
		ask("rule NAME", "rule", rule.Name, "--seed", "1")
	}
	member := decode[journey](t, r.old.in(r.source).run(t, "run", sample, "--days", "0", "--json")).Party[0].Name
	ask("rule NAME", "rule", "fall", sample, "--who", member, "--seed", "1", "--apply")
	for _, file := range r.files(t, "hexmap/convert/testdata/*.*") {
		ask("import", "import", file, "-o", filepath.Base(file)+".toml")
	}
	ask("test", "test", "skipped.toml", "wrong.toml", "missing.toml")
	return questions
}

// hexesOfNote returns the sample's places, and a hex of each barrier.
func (r release) hexesOfNote(t *testing.T) []string {
	var file struct {
		Map struct {
			Hex     []struct{ At string }
			Barrier []struct{ Between []string }
		}
	}
	must(t, toml.Unmarshal([]byte(readFile(t, filepath.Join(r.source, sample))), &file))
	var hexes []string
	for _, hex := range file.Map.Hex {
		hexes = append(hexes, hex.At)
	}
	for _, barrier := range file.Map.Barrier {
		hexes = append(hexes, barrier.Between[0])
	}
	slices.Sort(hexes)
	return slices.Compact(hexes)
}

// jsonFolder returns a workFolder that also has files for "hexsim test" to complain of.
func (r release) jsonFolder(t *testing.T) string {
	const walk = surroundings + "[[leg]]\nto = \"Old Mill\"\n"
	folder := r.workFolder(t)
	writeFile(t, filepath.Join(folder, "wrong.toml"), walk+"[expect]\ndays = 99\n")
	writeFile(t, filepath.Join(folder, "walk.toml"), walk)
	r.old.in(folder).run(t, "run", "walk.toml", "--save", "played.toml")
	played := readFile(t, filepath.Join(folder, "played.toml"))
	writeFile(t, filepath.Join(folder, "skipped.toml"), strings.Replace(played, "gr se", "gr la", 1))
	return folder
}

// checkJSON asks both programs the same questions, and compares their answers' fields.
func (r release) checkJSON(t *testing.T) {
	questions := r.questions(t)
	for _, command := range r.old.commands(t) {
		if questions[command] == nil && slices.Contains(r.old.flags(t, command), "--json") {
			t.Errorf("hexsim %s prints JSON: add questions for it", command)
		}
	}
	for topic, lines := range questions {
		t.Run(topic, func(t *testing.T) {
			t.Parallel()
			r.compareAnswers(t, lines)
		})
	}
}

func (r release) compareAnswers(t *testing.T, lines [][]string) {
	old := r.old.in(r.jsonFolder(t))
	today := r.today.in(r.jsonFolder(t))
	oldShape, todayShape := shape{}, shape{}
	for _, args := range lines {
		want := old.try(t, args...)
		// An overloaded boat's future is not promised.
		if want.stdout == "" || strings.Contains(want.stderr, "overloaded") {
			continue
		}
		got := today.try(t, args...)
		if got.code != want.code {
			t.Errorf("hexsim %s: exit code %d, and it was %d\n%s", strings.Join(args, " "), got.code, want.code, got.stderr)
			continue
		}
		oldShape.add("", decode[any](t, want.stdout))
		todayShape.add("", decode[any](t, got.stdout))
	}
	if len(oldShape) == 0 {
		t.Error("no answer could be compared")
	}
	for _, fault := range broken(oldShape, todayShape) {
		t.Error(fault)
	}
}

// checkCSV lets a table gain columns only at its end.
func (r release) checkCSV(t *testing.T) {
	for _, command := range r.old.commands(t) {
		if !slices.Contains(r.old.flags(t, command), "--csv") {
			continue
		}
		want, _, _ := strings.Cut(r.old.in(r.source).run(t, command, sample, "--csv"), "\n")
		got, _, _ := strings.Cut(r.today.in(r.source).run(t, command, sample, "--csv"), "\n")
		if !strings.HasPrefix(got+",", want+",") {
			t.Errorf("hexsim %s --csv has the columns %s, and had %s", command, got, want)
		}
	}
}
