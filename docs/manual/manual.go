// Package manual makes the tables of the reference from the code and the data. Only tests
// use it: a package that owns some keys has a TestReference, which hands its tables to [Keep].
// The test fails when a page is stale, and under "make docs" it rewrites the page.
package manual

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// root is the top of the module. It is found before any test can change folder.
var root = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		_, err := os.Stat(filepath.Join(dir, "go.mod"))
		if err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}()

// The markers are link definitions, which no reader of Markdown shows.
const endMarker = "[//]: # (end)"

func startMarker(name string) string { return "[//]: # (make docs: " + name + ")" }

var generated = regexp.MustCompile(`(?s)\[//\]: # \(make docs: .*?` + regexp.QuoteMeta(endMarker))

// Keep holds the named part of a page under docs/reference to a text.
func Keep(t *testing.T, page, name, text string) {
	t.Helper()
	file := filepath.Join("docs", "reference", page)
	before, rest, started := strings.Cut(Read(t, file), startMarker(name))
	old, after, ended := strings.Cut(rest, endMarker)
	text = "\n\n" + strings.TrimSpace(text) + "\n\n"
	switch {
	case !started || !ended:
		t.Errorf("%s needs the lines %q and %q", file, startMarker(name), endMarker)
	case old == text:
	case os.Getenv("UPDATE_DOCS") == "":
		t.Errorf("%s is stale under %q: run make docs", file, name)
	default:
		must(t, os.WriteFile(filepath.Join(root, file), []byte(before+startMarker(name)+text+endMarker+after), 0o644))
	}
}

// Pages lists every page of the manual, from the top of the module.
func Pages(t *testing.T) []string {
	pages := []string{"README.md", "CHANGELOG.md"}
	must(t, fs.WalkDir(os.DirFS(root), "docs", func(file string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(file, ".md") {
			pages = append(pages, file)
		}
		return err
	}))
	return pages
}

// Read returns a file that is named from the top of the module.
func Read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, file))
	must(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func glob(t *testing.T, pattern string) []string {
	files, err := fs.Glob(os.DirFS(root), pattern)
	must(t, err)
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
