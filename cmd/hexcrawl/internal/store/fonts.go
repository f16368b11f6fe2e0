package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hexcrawl/render/scene"
	"hexcrawl/sim/scenario"
)

func fontsDir() (string, error) {
	dir, err := Dir()
	return filepath.Join(dir, "fonts"), err
}

// Fonts returns the names of the fonts that the GM has added.
func Fonts() (names []string) {
	dir, err := fontsDir()
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // there is no folder until one is added
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// UseFonts has text set in the fonts that the GM has added.
func UseFonts() error {
	dir, _ := fontsDir() // with no folder there are no fonts
	scene.DropFonts()
	var errs []error
	for _, name := range Fonts() {
		_, err := useFont(filepath.Join(dir, name))
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func useFont(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := scene.ReadFont(file)
	if err == nil {
		err = scene.AddFont(data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", filepath.Base(path), err)
	}
	return data, nil
}

// AddFont puts a font to use, and keeps a copy of it for later runs.
func AddFont(path string) error {
	data, err := useFont(path)
	if err != nil {
		return err
	}
	dir, err := fontsDir()
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err == nil {
		err = scenario.WriteFile(filepath.Join(dir, filepath.Base(path)), data)
	}
	if err != nil {
		return fmt.Errorf("the font is in use, but cannot be kept for next time: %w", err)
	}
	return UseFonts() // in the order of every later run
}

// RemoveFont deletes the copy of an added font, and stops using it.
func RemoveFont(name string) error {
	dir, err := fontsDir()
	if err != nil {
		return err
	}
	err = os.Remove(filepath.Join(dir, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return UseFonts()
}
