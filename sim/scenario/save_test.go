package scenario

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hexcrawl/hexmap"
)

const tiny = "[map]\nterrain = 'gr gr'\n"

func TestSaveKeepsTheLastSave(t *testing.T) {
	path, s := filepath.Join(t.TempDir(), "my map.toml"), parse(t, tiny)
	got := s.Overwrites(path)
	if got != (Overwrite{}) {
		t.Errorf("a new file: %+v", got)
	}
	for _, s.Title = range []string{"one", "two", "three", "three"} {
		must(t, s.Save(path))
	}
	if !strings.Contains(contents(t, path), "three") || !strings.Contains(contents(t, BackupPath(path)), "two") {
		t.Errorf("backup:\n%s", contents(t, BackupPath(path)))
	}
	over := s.Overwrites(path)
	if over != (Overwrite{Exists: true}) || s.Path() != path {
		t.Errorf("its own file: %+v at %s", over, s.Path())
	}
}

func TestSaveKeepsChangesMadeElsewhere(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny)
	s, err := Load(path)
	must(t, err)
	copies := []string{path + ".changed", path + ".changed2"}
	for i, kept := range copies {
		write(t, path, fmt.Sprintf("seed = %d\n%s", i, tiny))
		got, want := s.Overwrites(path), (Overwrite{Exists: true, Changed: true, Copy: kept})
		if got != want {
			t.Errorf("got %+v", got)
		}
		must(t, s.Save(path))
	}
	for _, s.Title = range []string{"one", "two", "three"} {
		must(t, s.Save(path))
	}
	for i, kept := range copies {
		if contents(t, kept) != fmt.Sprintf("seed = %d\n%s", i, tiny) {
			t.Errorf("later saves replaced %s", kept)
		}
	}
}

func TestSaveRefusals(t *testing.T) {
	for want, spoil := range map[string]func(path string) error{
		"read-only":      func(path string) error { return os.Chmod(path, 0o444) },
		"newer Hexcrawl": func(path string) error { return os.WriteFile(path, []byte("format = 99"), 0o644) },
		"folder":         func(path string) error { return os.Mkdir(BackupPath(path), 0o755) },
	} {
		path := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny)
		must(t, spoil(path))
		before := contents(t, path)
		err := parse(t, tiny).Save(path)
		if err == nil || !strings.Contains(err.Error(), want) || contents(t, path) != before {
			t.Errorf("got %v, want %q and the file untouched", err, want)
		}
	}
}

func TestSaveRefusesWhatWouldNotOpen(t *testing.T) {
	path, s := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny), parse(t, tiny)
	s.Map.SetRegions([]hexmap.Region{{Name: "March", Colour: "red"}})
	err := s.Save(path)
	if err == nil || !strings.Contains(err.Error(), "not saved: map.region.colour") || contents(t, path) != tiny {
		t.Errorf("got %v", err)
	}
}

func TestSaveInReadOnlyFolder(t *testing.T) {
	if os.Geteuid() <= 0 {
		t.Skip("a folder's mode does not bind root, or Windows")
	}
	dir := t.TempDir()
	path := write(t, filepath.Join(dir, "a.toml"), tiny)
	must(t, os.Chmod(dir, 0o555))
	defer os.Chmod(dir, 0o755) //nolint:errcheck // the clean-up of dir reports it
	err := parse(t, tiny).Save(path)
	if err == nil || contents(t, path) != tiny {
		t.Errorf("got %v, and:\n%s", err, contents(t, path))
	}
}

func TestSaveThroughLink(t *testing.T) {
	dir := t.TempDir()
	target, link := write(t, filepath.Join(dir, "real.toml"), tiny), filepath.Join(dir, "link.toml")
	err := os.Symlink(target, link)
	if err != nil {
		t.Skip(err)
	}
	must(t, parse(t, "title = 'new'\n"+tiny).Save(link))
	if !strings.Contains(contents(t, target), "new") {
		t.Error("the link was replaced, and not its target")
	}
}

// filled returns a scenario whose file takes a moment to write.
func filled(t *testing.T, terrain hexmap.Terrain) *Scenario {
	m, err := hexmap.New(hexmap.Frame{Columns: 100, Rows: 100}, terrain)
	must(t, err)
	return New(m)
}

const saverFile = "HEXCRAWL_TEST_SAVER_FILE"

// TestSaver is the process that other tests start: it saves until it cannot.
func TestSaver(t *testing.T) {
	path := os.Getenv(saverFile)
	if path == "" {
		t.Skip("only run by other tests")
	}
	both := []*Scenario{filled(t, hexmap.Swamp), filled(t, hexmap.Moor)}
	fmt.Println("saving")
	for i := range 10_000 {
		must(t, both[i%2].Save(path))
	}
}

func TestKilledWhileSaving(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.toml")
	swamp, moor := marshal(t, filled(t, hexmap.Swamp)), marshal(t, filled(t, hexmap.Moor))
	write(t, path, moor)
	write(t, BackupPath(path), moor)
	seen := map[string]bool{}
	for i := 0; i < 100 || len(seen) < 2 && i < 1000; i++ {
		saver := exec.Command(os.Args[0], "-test.run=^TestSaver$")
		saver.Env = append(os.Environ(), saverFile+"="+path)
		out, err := saver.StdoutPipe()
		must(t, err)
		must(t, saver.Start())
		_, err = bufio.NewReader(out).ReadString('\n')
		must(t, err)
		time.Sleep(time.Duration(i) * 150 * time.Microsecond)
		must(t, saver.Process.Kill())
		_ = saver.Wait() // it reports the kill
		for _, file := range []string{path, BackupPath(path)} {
			text := contents(t, file)
			if text != swamp && text != moor {
				t.Fatalf("kill %d left %d bytes in %s", i, len(text), file)
			}
		}
		seen[contents(t, path)] = true
	}
	if len(seen) < 2 {
		t.Error("the saver never got as far as saving")
	}
	must(t, filled(t, hexmap.Moor).Save(path))
	left, err := filepath.Glob(path + "*.hexcrawl-*")
	if err != nil || len(left) > 0 {
		t.Errorf("a later save left %v (%v)", left, err)
	}
}

// A limit on the size of files fails a write part way, as a full disk does.
func TestSaveOnFullDisk(t *testing.T) {
	_, err := exec.LookPath("sh")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("needs ulimit")
	}
	dir := t.TempDir()
	path := write(t, filepath.Join(dir, "a.toml"), tiny)
	saver := exec.Command("sh", "-c", `ulimit -f 8 && exec "$0" -test.run='^TestSaver$'`, os.Args[0])
	saver.Env = append(os.Environ(), saverFile+"="+path)
	out, _ := saver.CombinedOutput()
	if !strings.Contains(string(out), "a.toml: not saved") || contents(t, path) != tiny {
		t.Errorf("%s\nleft:\n%.80s", out, contents(t, path))
	}
	left, _ := os.ReadDir(dir)
	if len(left) != 2 {
		t.Errorf("want only the file and its backup: %v", left)
	}
}
