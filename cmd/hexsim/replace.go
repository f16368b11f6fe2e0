package main

import (
	"bytes"
	"fmt"
	"os"

	"hexcrawl/hexmap/convert"
	"hexcrawl/sim/scenario"
)

// saveNew writes a map that owes nothing to the file that it may replace. That
// file is kept for good, since its backup would last only until the next save.
func (c *console) saveNew(s *scenario.Scenario, path string) error {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return s.Save(path)
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	err = s.Save(path)
	if err != nil {
		return err
	}
	saved, err := os.ReadFile(path)
	if err != nil || bytes.Equal(saved, old) {
		return err
	}
	kept := convert.Copy(path, old)
	err = os.WriteFile(kept.Path, kept.Data, info.Mode().Perm())
	if err != nil {
		return fmt.Errorf("the old %s is kept only as a backup: %w", path, err)
	}
	fmt.Fprintf(c.err, "hexsim: the old %s is kept as %s\n", path, kept.Path)
	return nil
}
