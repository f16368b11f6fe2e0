//go:build promises

package promises

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+) *([^\n]*)\n(.*?)^```")
	goPackage = regexp.MustCompile("`(hexcrawl/(?:sim|hexmap|render)[\\w/]*)`")
)

// A page is one file of a release's manual.
type page struct{ name, text string }

// A block is fenced code. Its mark follows the language, as in "sh norun".
type block struct{ language, mark, body string }

func (r release) manual(t *testing.T) []page {
	var pages []page
	reference, err := filepath.Glob(filepath.Join(r.source, "docs/reference/*.md")) // the first release has none
	must(t, err)
	for _, path := range slices.Concat(r.files(t, "README.md"), r.files(t, "docs/*.md"), reference) {
		pages = append(pages, page{filepath.Base(path), readFile(t, path)})
	}
	return pages
}

func (p page) blocks() []block {
	var blocks []block
	for _, match := range codeBlock.FindAllStringSubmatch(p.text, -1) {
		blocks = append(blocks, block{match[1], match[2], match[3]})
	}
	return blocks
}

// quoted returns what a pattern's first group matches, all through the manual.
func (r release) quoted(t *testing.T, pattern *regexp.Regexp) []string {
	var found []string
	for _, p := range r.manual(t) {
		found = append(found, captures(pattern, p.text)...)
	}
	return found
}

func captures(pattern *regexp.Regexp, text string) []string {
	var found []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// checkPackages looks for each Go package that the manual offers to other programs.
func (r release) checkPackages(t *testing.T) {
	for _, path := range atLeastOne(t, "Go package", r.quoted(t, goPackage)) {
		out, err := exec.Command("go", "list", path).CombinedOutput()
		if err != nil {
			t.Errorf("the package %s is gone: %s", path, strings.TrimSpace(string(out)))
		}
	}
}
