package parcel

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func folderOf(t *testing.T, files map[string]string) string {
	all := fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	err := os.CopyFS(dir, all)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestABatchStaysTogetherAndReplacesNothing(t *testing.T) {
	home := folderOf(t, map[string]string{"game.toml": "old"})
	for _, c := range []struct{ game, folder string }{{"old", ""}, {"new", "2"}, {"newer", "3"}, {"new", "2"}} {
		got, err := Keep(folderOf(t, map[string]string{"game.toml": c.game, "packs/ours.toml": "pack"}), home)
		if err != nil || got != filepath.Join(home, c.folder) {
			t.Fatalf("the %s game went to %s, %v", c.game, got, err)
		}
	}
	for name, want := range map[string]string{"game.toml": "old", "2/game.toml": "new", "3/game.toml": "newer", "3/packs/ours.toml": "pack"} {
		got, _ := os.ReadFile(filepath.Join(home, name))
		if string(got) != want {
			t.Errorf("%s holds %q, not %q", name, got, want)
		}
	}
}

func TestAFolderIsWrappedAsAZip(t *testing.T) {
	files, err := Wrap(folderOf(t, map[string]string{"map.tmx": "map", "vault/hexes/0101.md": "note"}))
	if err != nil || len(files) != 2 || files[0].Name != "map.tmx" || string(files[0].Data) != "map" || files[1].Name != "vault.zip" {
		t.Fatalf("got %q, %v", files, err)
	}
	packed, err := zip.NewReader(bytes.NewReader(files[1].Data), int64(len(files[1].Data)))
	if err != nil {
		t.Fatal(err)
	}
	note, err := fs.ReadFile(packed, "hexes/0101.md")
	if string(note) != "note" {
		t.Errorf("the zip holds %q, %v", note, err)
	}
}
