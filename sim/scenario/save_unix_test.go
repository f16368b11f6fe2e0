//go:build unix

package scenario

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func wantMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode().Perm() != want {
		t.Errorf("%s has mode %v, want %v", filepath.Base(path), info.Mode(), want)
	}
}

func TestNewFilesFollowTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		syscall.Umask(umask)
		dir := t.TempDir()
		saved, written := filepath.Join(dir, "a.toml"), filepath.Join(dir, "a.md")
		must(t, parse(t, tiny).Save(saved))
		must(t, WriteFile(written, nil))
		wantMode(t, saved, want)
		wantMode(t, written, want)
		files, err := os.ReadDir(dir)
		if err != nil || len(files) != 2 {
			t.Errorf("the folder holds %v (%v)", files, err)
		}
	}
}

func TestABackupIsAsPrivateAsItsOriginal(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "a.toml"), tiny)
	write(t, BackupPath(path), tiny)
	must(t, os.Chmod(path, 0o600))
	s, err := Load(path)
	must(t, err)
	s.Title = "Secret"
	must(t, s.Save(path))
	wantMode(t, path, 0o600)
	wantMode(t, BackupPath(path), 0o600)
}
