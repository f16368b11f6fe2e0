package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/sim/scenario"
)

type testCmd struct {
	Paths []string `arg:"" name:"path" help:"Scenario files, and folders to search for them."`
	JSON  bool     `help:"Print JSON."`
}

type testsReport struct {
	Passed  int          `json:"passed"`  // how many files passed
	Failed  int          `json:"failed"`  // how many failed
	Invalid int          `json:"invalid"` // how many cannot be played
	Files   []fileReport `json:"files"`   // each file
}

type fileReport struct {
	File     string   `json:"file"`            // its name
	Passed   bool     `json:"passed"`          // whether it passed
	Replayed int      `json:"replayed"`        // how many played days were computed again
	Skipped  []string `json:"skipped"`         // which days were skipped, and why
	Failures []string `json:"failures"`        // what differed
	Error    string   `json:"error,omitempty"` // why the file cannot be played
}

func (cmd *testCmd) Run(c *console) error {
	files, err := findScenarios(cmd.Paths)
	if err != nil {
		return err
	}
	var all testsReport
	for _, file := range files {
		s, err := scenario.Load(file)
		if errors.Is(err, scenario.ErrIsPack) && !slices.Contains(cmd.Paths, file) {
			continue // a pack lies beside the games that use it
		}
		r := testFile(c, file, s, err)
		all.Files = append(all.Files, r)
		switch {
		case r.Error != "":
			all.Invalid++
			fmt.Fprintf(c.err, "hexsim: %s\n", r.Error)
		case r.Passed:
			all.Passed++
		default:
			all.Failed++
		}
		if !cmd.JSON {
			r.print(c)
		}
	}
	if cmd.JSON {
		err := c.json(all)
		if err != nil {
			return err
		}
	} else {
		c.printf("%d passed, %d failed\n", all.Passed, all.Failed+all.Invalid)
	}
	switch {
	case all.Invalid > 0:
		return fmt.Errorf("%d of %d files could not be played", all.Invalid, len(files))
	case all.Failed > 0:
		return errFailed
	}
	return nil
}

// findScenarios replaces each folder with the TOML files in and under it.
func findScenarios(paths []string) (files []string, err error) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() {
			files = append(files, path) // loading it reports any fault
			continue
		}
		before := len(files)
		err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", path, err)
			case name != "." && strings.HasPrefix(entry.Name(), "."):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".toml"):
				files = append(files, filepath.Join(path, name))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder has no .toml files", path)
		}
	}
	return files, nil
}

// testFile tests a scenario, unless loading it failed.
func testFile(c *console, file string, s *scenario.Scenario, err error) fileReport {
	r := fileReport{File: file, Skipped: []string{}, Failures: []string{}}
	var result scenario.Report
	if err == nil {
		c.warnOfIdle(s)
		result, err = s.Test()
	}
	if err != nil {
		r.Error = err.Error()
	}
	for _, skip := range result.Skipped {
		r.Skipped = append(r.Skipped, skip.String())
	}
	for _, failure := range result.Failures {
		r.Failures = append(r.Failures, failure.Error())
	}
	r.Passed, r.Replayed = err == nil && len(r.Failures) == 0, result.Replayed
	return r
}

func (r fileReport) print(c *console) {
	verdict := "FAIL"
	if r.Passed {
		verdict = "ok"
	}
	c.printf("%-5s%s%s\n", verdict, r.File, when(r.Replayed > 0, fmt.Sprintf(" (days replayed: %d)", r.Replayed)))
	for _, line := range append(r.Failures, r.Skipped...) {
		c.printf("     %s\n", line)
	}
}
