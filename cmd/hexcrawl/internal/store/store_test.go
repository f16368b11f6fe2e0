package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func emptyHome(t testing.TB) string {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	dir, err := Dir()
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestRecentFilesAreUniqueAndBounded(t *testing.T) {
	emptyHome(t)
	s, _ := LoadSettings()
	for _, name := range strings.Fields("a b c d e f g h i e") {
		s.Remember(name)
	}
	err := s.Save()
	if err != nil {
		t.Fatal(err)
	}
	s, err = LoadSettings()
	want := strings.Fields("e i h g f d c b")
	if err != nil || !slices.Equal(s.Recent, want) {
		t.Errorf("got %v, %v; want %v", s.Recent, err, want)
	}
}

func TestSettingsAreAlwaysUsable(t *testing.T) {
	for _, c := range []struct {
		text  string
		scale int
		bad   bool
	}{
		{"\ufeffscale = 125\r\n", 125, false},
		{"\xff\xfes\x00c\x00a\x00l\x00e\x00=\x009\x000\x00", 90, false},
		{"scale = 0", 80, false},
		{"scale = [", 100, true},
	} {
		dir := emptyHome(t)
		err := os.MkdirAll(dir, 0o700)
		if err != nil {
			t.Fatal(err)
		}
		err = os.WriteFile(filepath.Join(dir, settingsFile), []byte(c.text), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		s, err := LoadSettings()
		if s.Scale != c.scale || (err != nil) != c.bad {
			t.Errorf("%q: scale %d, error %v", c.text, s.Scale, err)
		}
	}
}
