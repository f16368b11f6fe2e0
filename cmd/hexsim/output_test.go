package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"hexcrawl/hexmap/names"
)

const loud = `title = "A§"
gm_note = "B§"
day_limit = 3
[map]
terrain = "gr gr gr"
hex = {at = "3.1", name = "C§", site = "town", note = "D§ &#27;[31m", gm_note = "E§"}
label = {at = "1.1", text = "F§"}
region = {name = "G§", hexes = "1.1"}
river = {name = "H§", through = ["1.1", "2.1"]}
custom_terrain = {id = "i§", name = "J§"}
[party]
name = "K§"
start = "1.1"
member = {name = "L§", mv = 12}
[[leg]]
to = "3.1"
[[pin]]
who = "M§"
at = "1.1"
text = "N§"
`

// everyCommand returns a use of each command but serve, on a game whose every name has control characters.
func everyCommand(t *testing.T) (all [][]string) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"g.toml":    strings.ReplaceAll(loud, "§", `\u001b[31m\u0007\r\u007f`+"\u009b"),
		"key.md":    "---\nhex: \"02.01\"\nname: \"Inn\\e[31m\\a\"\n---\nA \x1b[31m note &#27;\n",
		"table.csv": "d2,result\n1,Wolf\x1b[31m\n2,Bear\a\u009b\n",
	} {
		err := os.WriteFile(name, []byte(text), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range []string{
		"import key.md --into g.toml -o out/key.toml", "import table.csv --into g.toml -o out/table.toml",
		"run g.toml --explain --save out/played.toml", "run g.toml --json", "test out/played.toml",
		"journal g.toml", "journal g.toml -o out/j.md", "journal g.toml --players -o out/p.md",
		"route g.toml", "route g.toml --csv", "odds g.toml --runs 2", "info g.toml", "info g.toml --hex 3.1",
		"draw g.toml -o out/m.svg", "export g.toml -o out/k.csv", "export g.toml -o out/k.md", "export g.toml -o out/t.tmx",
		"generate --size 9x9 -o out/new.toml", "packs", "packs 5e", "rule", "rule climb --help",
		"export g.toml -o out/vault --as obsidian", "publish g.toml -o out/atlas",
	} {
		all = append(all, strings.Fields(line))
	}
	err := os.Mkdir("out", 0o700)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestEveryCommandTellsOfOutputThatIsLost(t *testing.T) {
	for _, args := range append(everyCommand(t), []string{"--version"}, []string{"run", "--help"}) {
		var said strings.Builder
		code := execute(args, fullDisk{}, &said)
		if code != exitBadInput || !strings.HasSuffix(said.String(), "hexsim: the output could not be written: no space left\n") {
			t.Errorf("%v: exit %d and %q", args, code, said.String())
		}
	}
}

func TestControlCharactersReachNoOutput(t *testing.T) {
	spoilt := func(text string) bool {
		return strings.ContainsFunc(strings.ReplaceAll(text, "\r\n", "\n"), names.IsControl) ||
			strings.Contains(text, "\uFFFD") || strings.Contains(strings.ToLower(text), `\u001b`)
	}
	for _, args := range everyCommand(t) {
		var said strings.Builder
		code := execute(args, &said, &said)
		if code != exitDone || spoilt(said.String()) {
			t.Errorf("%v: exit %d and %.600q", args, code, said.String())
		}
	}
	err := filepath.WalkDir("out", func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		if utf8.Valid(text) && !strings.HasSuffix(path, ".js") && spoilt(string(text)) {
			t.Errorf("%s has a control character", path)
		}
		return err
	})
	var said strings.Builder
	execute([]string{"info", "no\x1b[31m.toml"}, &said, &said)
	if err != nil || !strings.Contains(said.String(), "no\uFFFD[31m.toml") {
		t.Errorf("got %q (%v)", said.String(), err)
	}
}
