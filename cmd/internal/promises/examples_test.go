//go:build promises

package promises

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)

// checkExamples types each page's hexsim lines, in order, into both programs.
func (r release) checkExamples(t *testing.T) {
	var pages []page
	for _, p := range r.manual(t) {
		if len(p.examples()) > 0 {
			pages = append(pages, p)
		}
	}
	for _, p := range atLeastOne(t, "page with examples", pages) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			r.checkPage(t, p)
		})
	}
}

func (r release) checkPage(t *testing.T, p page) {
	old := r.old.in(r.workFolder(t))
	today := r.today.in(r.workFolder(t))
	for _, b := range p.blocks() {
		name, isFile := strings.CutPrefix(b.mark, "file=")
		if isFile {
			writeFile(t, filepath.Join(old.folder, name), b.body)
			writeFile(t, filepath.Join(today.folder, name), b.body)
		}
	}
	for _, args := range p.examples() {
		want := old.try(t, args...)
		got := today.try(t, args...)
		line := "hexsim " + strings.Join(args, " ")
		if got.code != want.code {
			t.Errorf("%s: exit code %d, and it was %d\n%s", line, got.code, want.code, got.stderr)
		} else if got.stdout == "" && want.stdout != "" {
			t.Errorf("%s no longer prints anything", line)
		}
	}
	written, err := os.ReadDir(old.folder)
	must(t, err)
	for _, file := range written {
		_, err := os.Stat(filepath.Join(today.folder, file.Name()))
		if err != nil {
			t.Errorf("the examples no longer write %s", file.Name())
		}
	}
}

// examples returns the arguments of each hexsim line on a page. A line that needs
// the reader's own files, or that would start a server, gets --help, and so is only parsed.
func (p page) examples() [][]string {
	var examples [][]string
	for _, b := range p.blocks() {
		for line := range strings.Lines(b.body) {
			args := hexsimArgs(line)
			if b.language != "sh" || len(args) == 0 {
				continue
			}
			if b.mark == "norun" || args[0] == "serve" {
				args = append(args, "--help")
			}
			examples = append(examples, args)
		}
	}
	return examples
}

func hexsimArgs(line string) []string {
	line = strings.Replace(strings.TrimSpace(line), "go run ./cmd/hexsim", "hexsim", 1)
	line, ok := strings.CutPrefix(line, "hexsim ")
	if !ok {
		return nil
	}
	var args []string
	for _, word := range shellWord.FindAllString(line, -1) {
		if strings.ContainsAny(word[:1], "#|>") {
			break
		}
		args = append(args, strings.Trim(word, `"'`))
	}
	return args
}
