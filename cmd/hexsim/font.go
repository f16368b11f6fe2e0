package main

import (
	"fmt"
	"os"
	"slices"

	"hexcrawl/render/scene"
)

// addFonts adds the last first, so that the first is tried first.
func addFonts(paths []string) error {
	for _, path := range slices.Backward(paths) {
		err := addFont(path)
		if err != nil {
			return fmt.Errorf("--font %s: %w", path, err)
		}
	}
	return nil
}

func addFont(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := scene.ReadFont(file)
	if err != nil {
		return err
	}
	return scene.AddFont(data)
}

// warnOfBoxes names any letters that no font has.
func (c *console) warnOfBoxes(letters []rune) {
	if len(letters) > 0 {
		c.warnf("%s Install a font that has them, or name one with --font.", scene.NoFontHas(letters))
	}
}
