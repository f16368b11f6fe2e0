//go:build promises

package promises

import (
	"fmt"
	"maps"
	"path/filepath"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// A table is TOML whose keys are not known in advance.
type table = map[string]any

// surroundings has the hexes and the names that the manual's fragments speak of.
const surroundings = `
[map]
terrain = """
gr gr gr se
gr gr gr se
"""
hex = [{ at = "03.01", name = "Old Mill" }]
region = [{ name = "The March", hexes = ["01.01"] }]

[party]
start = "01.01"
member = [{ name = "Ash", mv = 12 }, { name = "Bryn", mv = 12 }, { name = "Wren", mv = 12 }]
mount = [{ name = "Bay", mv = 24 }]
`

// checkKeys loads the TOML in the release's manual, its frozen files, which use
// every key of the format, and its rule tables, any of which can be a house rule.
func (r release) checkKeys(t *testing.T) {
	files := r.files(t, "sim/scenario/testdata/format-*/*.toml")
	folder := t.TempDir()
	complete := func(name string, fragment table) {
		whole := parseTOML(t, surroundings)
		maps.Copy(whole, fragment)
		text, err := toml.Marshal(whole)
		must(t, err)
		path := filepath.Join(folder, name)
		writeFile(t, path, string(text))
		files = append(files, path)
	}
	for _, p := range r.manual(t) {
		for i, b := range p.blocks() {
			if b.language == "toml" && b.mark != "other" {
				complete(fmt.Sprintf("%s-block-%d.toml", p.name, i+1), parseTOML(t, b.body))
			}
		}
	}
	for _, path := range r.files(t, "assets/rules/*.toml") {
		complete("rules-"+filepath.Base(path), table{"rules": parseTOML(t, readFile(t, path))})
	}
	for _, path := range files {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			r.old.run(t, "info", path) // if this fails, the surroundings lack something
			r.today.run(t, "info", path)
		})
	}
}

func parseTOML(t *testing.T, text string) table {
	var parsed table
	must(t, toml.Unmarshal([]byte(text), &parsed))
	return parsed
}
