package scenario

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, e := range entries {
		got = append(got, e.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAWriteClearsWhatAKilledOneLeft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.md")
	write(t, path+lockSuffix, "")
	write(t, path+draftSuffix, "half")
	must(t, WriteFile(path, []byte("whole")))
	wantFiles(t, filepath.Dir(path), "a.md")
}

func TestSavesAtOnceAreAllKeptAndToldOf(t *testing.T) {
	for range 5 {
		path := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny)
		var all []*Scenario
		for i := range 4 {
			s, err := Load(path)
			must(t, err)
			s.Title = strconv.Itoa(i)
			all = append(all, s)
		}
		var saving sync.WaitGroup
		for _, s := range all {
			saving.Go(func() { wantNoError(t, s.Save(path)) })
		}
		saving.Wait()
		var titles []string
		for _, s := range all {
			// Only the first to save displaces nothing, and only the last is not displaced.
			file := s.Displaced()
			if file == "" {
				file = path
			}
			titles = append(titles, parse(t, contents(t, file)).Title)
		}
		slices.Sort(titles)
		if !slices.Equal(titles, []string{"0", "1", "2", "3"}) {
			t.Errorf("the files hold the saves %q", titles)
		}
		wantFiles(t, filepath.Dir(path), "a.toml", "a.toml.bak", "a.toml.changed", "a.toml.changed2", "a.toml.changed3")
	}
}

func TestAmendmentsAtOnceAllCount(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny)
	var saving sync.WaitGroup
	for range 8 {
		saving.Go(func() { wantNoError(t, Amend(path, func(s *Scenario) { s.Title += "x" })) })
	}
	saving.Wait()
	got := parse(t, contents(t, path)).Title
	if got != "xxxxxxxx" {
		t.Errorf("the title is %q", got)
	}
	wantFiles(t, filepath.Dir(path), "a.toml", "a.toml.bak")
}

// wantNoError is must for a goroutine other than the test's.
func wantNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}
