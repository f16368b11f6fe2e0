// Package store keeps the window's settings and autosaves in the folder that
// the system has for such things.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hexcrawl/sim/scenario"
)

// Dir returns the program's folder, which may not exist yet.
func Dir() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "hexcrawl"), err
}

// The least size of the window, in logical pixels.
const (
	MinWidth  = 960
	MinHeight = 560
)

// Scales lists the sizes of the interface, in per cent.
var Scales = []int{80, 90, 100, 110, 125, 150, 175, 200}

// Settings is what the window remembers from one run to the next.
type Settings struct {
	Welcomed bool     `toml:"welcomed"`
	Scale    int      `toml:"scale"`
	Width    int      `toml:"width"`
	Height   int      `toml:"height"`
	Folder   string   `toml:"folder"`
	Recent   []string `toml:"recent"`
	Last     Last     `toml:"last,omitempty"`
}

const (
	settingsFile = "settings.toml"
	mostRecent   = 8
)

// LoadSettings returns usable settings, even with an error.
func LoadSettings() (*Settings, error) {
	s := &Settings{Scale: 100, Width: 1440, Height: 900}
	err := s.read()
	s.Scale = min(max(s.Scale, Scales[0]), Scales[len(Scales)-1])
	s.Width, s.Height = max(s.Width, MinWidth), max(s.Height, MinHeight)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("cannot read %s: %w", settingsFile, err)
	}
	return s, nil
}

func (s *Settings) read() error {
	dir, err := Dir()
	if err != nil {
		return err
	}
	f, err := os.Open(filepath.Join(dir, settingsFile))
	if err != nil {
		return err
	}
	defer f.Close()
	return toml.NewDecoder(transform.NewReader(f, unicode.BOMOverride(transform.Nop))).Decode(s)
}

// Save writes the settings.
func (s *Settings) Save() error {
	err := s.write()
	if err != nil {
		return fmt.Errorf("cannot keep the settings: %w", err)
	}
	return nil
}

func (s *Settings) write() error {
	dir, err := Dir()
	if err != nil {
		return err
	}
	data, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	err = os.MkdirAll(dir, 0o700)
	if err != nil {
		return err
	}
	return scenario.WriteFile(filepath.Join(dir, settingsFile), data)
}

// Remember puts a file at the top of the recent ones, to be reopened at the next start.
func (s *Settings) Remember(path string) {
	others := slices.DeleteFunc(s.Recent, func(p string) bool { return p == path })
	s.Recent = append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	s.Folder = filepath.Dir(path)
	s.Last = Last{Path: path}
}
