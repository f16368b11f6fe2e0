//go:build promises

package promises

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// repository is the top of the working tree, from this package's folder.
const repository = "../../.."

// A release is a released commit, set beside today's program.
type release struct {
	source string // the folder that holds the commit's files
	old    program
	today  program
}

func TestPromises(t *testing.T) {
	today := build(t, "today's hexsim", repository)
	for _, commit := range releasedCommits(t) {
		t.Run(commit[:7], func(t *testing.T) {
			source := checkOut(t, commit)
			r := release{source: source, old: build(t, "the released hexsim", source), today: today}
			t.Run("flags", r.checkFlags)
			t.Run("choices", r.checkChoices)
			t.Run("examples", r.checkExamples)
			t.Run("keys", r.checkKeys)
			t.Run("json", r.checkJSON)
			t.Run("csv", r.checkCSV)
			t.Run("routes", r.checkRoutes)
			t.Run("packages", r.checkPackages)
			t.Run("saves", r.checkSaves)
		})
	}
}

func releasedCommits(t *testing.T) []string {
	var commits []string
	for line := range strings.Lines(readFile(t, "releases.txt")) {
		commit, _, _ := strings.Cut(line, "#")
		commit = strings.TrimSpace(commit)
		if commit == "" {
			continue
		}
		if len(commit) != 40 {
			t.Fatalf("releases.txt: %q is not a commit's full hash", commit)
		}
		commits = append(commits, commit)
	}
	return atLeastOne(t, "commit in releases.txt", commits)
}

// checkOut copies a commit's files to a new folder.
func checkOut(t *testing.T, commit string) string {
	var complaint bytes.Buffer
	git := exec.Command("git", "-C", repository, "archive", "--format=zip", "-0", commit)
	git.Stderr = &complaint
	data, err := git.Output()
	if err != nil {
		t.Fatalf("cannot read the release %s from the git history: %v\n%s"+
			"These tests need a full clone. In a shallow one, run `git fetch --unshallow`.", commit, err, &complaint)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	source := t.TempDir()
	must(t, os.CopyFS(source, archive))
	return source
}

// files returns the release's files that match a pattern.
func (r release) files(t *testing.T, pattern string) []string {
	files, err := filepath.Glob(filepath.Join(r.source, pattern))
	must(t, err)
	return atLeastOne(t, pattern, files)
}

// scenarios returns the release's examples, named from the top of its source.
func (r release) scenarios(t *testing.T) []string {
	var names []string
	must(t, fs.WalkDir(os.DirFS(r.source), "scenarios", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".toml") {
			names = append(names, name)
		}
		return err
	}))
	return atLeastOne(t, "scenario", names)
}

// workFolder returns a new folder with a copy of the release's scenarios/.
func (r release) workFolder(t *testing.T) string {
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "scenarios"), os.DirFS(filepath.Join(r.source, "scenarios"))))
	return folder
}

// atLeastOne stops a test that would otherwise pass by checking nothing.
func atLeastOne[T any](t *testing.T, what string, found []T) []T {
	t.Helper()
	if len(found) == 0 {
		t.Fatalf("found no %s to check", what)
	}
	return found
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
