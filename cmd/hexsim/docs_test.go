package main

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"hexcrawl/docs/manual"
	"hexcrawl/scenarios"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+) *([^\n]*)\n(.*?)^```")
	shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
)

// TestDocs runs the hexsim lines in each page's "sh" blocks, in a folder that
// has scenarios/ and the page's blocks that are marked "toml file=NAME". In a
// block marked "sh norun", and for serve, it only checks the flags.
func TestDocs(t *testing.T) {
	for _, page := range manual.Pages(t) {
		t.Run(page, func(t *testing.T) {
			text := manual.Read(t, page)
			t.Chdir(t.TempDir())
			err := os.CopyFS("scenarios", scenarios.FS)
			if err != nil {
				t.Fatal(err)
			}
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				runBlock(t, block[1], block[2], block[3])
			}
		})
	}
}

func runBlock(t *testing.T, language, mark, body string) {
	name, ok := strings.CutPrefix(mark, "file=")
	if ok {
		err := os.WriteFile(name, []byte(body), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	}
	if language != "sh" {
		return
	}
	for line := range strings.Lines(body) {
		args := hexsimArgs(line)
		if len(args) == 0 || args[0] == "--version" || args[len(args)-1] == "--help" {
			continue
		}
		var out bytes.Buffer
		if mark == "norun" || args[0] == "serve" {
			_, err := newParser(new(commands), &out, &out).Parse(args)
			if err != nil {
				t.Errorf("%s%v", line, err)
			}
			continue
		}
		code := execute(args, new(bytes.Buffer), &out)
		if code != exitDone {
			t.Errorf("%sexit %d: %s", line, code, &out)
		}
	}
}

// hexsimArgs returns the arguments of a shell line that runs hexsim.
func hexsimArgs(line string) (args []string) {
	line = strings.Replace(strings.TrimSpace(line), "go run ./cmd/hexsim", "hexsim", 1)
	line, ok := strings.CutPrefix(line, "hexsim ")
	if !ok {
		return nil
	}
	for _, word := range shellWord.FindAllString(line, -1) {
		if strings.ContainsAny(word[:1], "#|>") {
			break
		}
		args = append(args, strings.Trim(word, `"'`))
	}
	return args
}
