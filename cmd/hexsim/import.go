package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/scenario"
)

type importCmd struct {
	File      string   `arg:"" help:"A map from Worldographer, Hexographer, Text Mapper, Tiled, Hexfriend, Hex Kit or Azgaar's generator; with --into, a hex key or an encounter table."`
	Output    string   `short:"o" required:"" help:"The file to write." placeholder:"OUT.toml"`
	Map       []string `sep:"none" help:"Say what a name means, such as 'tile 7=forest-light'. May be repeated." placeholder:"NAME=MEANING"`
	Level     string   `help:"The zoom level or storey to read, if the file has several."`
	Navigable bool     `help:"Run rivers through the hexes even where they were drawn along the sides."`
	scaleFlags
	tableFlags
	keyFlags
	JSON bool `help:"Print JSON."`
}

// scaleFlags set the size of a new map's hexes.
type scaleFlags struct {
	HexKm    *unit.Number `xor:"scale" help:"The distance between hex centres, in kilometres." placeholder:"N"`
	HexMiles *unit.Number `xor:"scale" help:"The same in miles." placeholder:"N"`
}

// scale returns a size of zero if neither flag was given.
func (f scaleFlags) scale() (unit.Length, unit.System, error) {
	n, units := f.HexKm, unit.Metric
	if f.HexMiles != nil {
		n, units = f.HexMiles, unit.Imperial
	}
	switch {
	case n == nil:
		return 0, units, nil
	case !n.Positive() || unit.Whole(1000).Less(*n):
		return 0, units, fmt.Errorf("a hex of %v %v is not possible: use %s", n, units, hexmap.HexSizes(units))
	}
	return units.Unit().Times(*n), units, nil
}

type importReport struct {
	Format   string         `json:"format"`   // the tool that the file is from
	Columns  int            `json:"columns"`  // the map's width in hexes
	Rows     int            `json:"rows"`     // its height
	Names    []convert.Name `json:"names"`    // each name that the file uses
	Warnings []string       `json:"warnings"` // what was guessed or left out
}

func (cmd *importCmd) Run(c *console) error {
	switch {
	case cmd.Into != "":
		return cmd.importInto(c)
	case cmd.As == "key" || cmd.Replace || cmd.isKeyAlone():
		return errors.New("a hex key goes into a map: add --into MAP.toml")
	case cmd.given() || cmd.As != "":
		return errors.New("an encounter table goes into a map: add --into MAP.toml")
	}
	options, err := cmd.options()
	if err != nil {
		return err
	}
	report, finish := c.progress("Reading")
	source, err := convert.ReadFile(cmd.File, convert.ReadOptions{Level: cmd.Level, Progress: report})
	finish()
	if err != nil {
		return err
	}
	result, err := source.Build(options)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	s := scenario.New(result.Map)
	s.Title = source.Title
	err = c.saveNew(s, cmd.Output)
	if err != nil {
		return err
	}
	warnOfImport(c, result)
	if cmd.JSON {
		return c.json(importReport{source.Format, s.Map.Columns, s.Map.Rows,
			append([]convert.Name{}, result.Names...), append([]string{}, result.Warnings...)})
	}
	c.printf("Wrote %s: %d × %d hexes from %s\n\n", cmd.Output, s.Map.Columns, s.Map.Rows, source.Format)
	for _, n := range result.Names {
		c.printf("%-8v %7d  %-34s %s\n", n.Role, n.Count, n.Text, when(n.Meaning == convert.Unmatched, "(not matched)")+string(n.Meaning))
	}
	return nil
}

func (cmd *importCmd) options() (o convert.Options, err error) {
	err = needTOML(cmd.Output)
	if err != nil {
		return o, err
	}
	if sameFile(cmd.File, cmd.Output) {
		return o, errors.New("-o names the file that is being imported: choose another")
	}
	o.Navigable, o.Meanings = cmd.Navigable, map[string]convert.Meaning{}
	for _, pair := range cmd.Map {
		i := strings.LastIndex(pair, "=")
		if i < 0 {
			return o, fmt.Errorf("--map %q: write a name and its meaning, such as 'tile 7=forest-light'", pair)
		}
		o.Meanings[pair[:i]] = convert.Meaning(strings.TrimSpace(pair[i+1:]))
	}
	o.HexSize, o.Units, err = cmd.scale()
	return o, err
}

// needTOML guards other tools' files against a slip in -o.
func needTOML(path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		return fmt.Errorf("-o %s: the name of a map must end in .toml", path)
	}
	return nil
}

func sameFile(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(x, y)
}

func warnOfImport(c *console, result *convert.Result) {
	const listed = 20
	var unmatched []string
	for _, n := range result.Names {
		if n.Meaning == convert.Unmatched {
			unmatched = append(unmatched, fmt.Sprintf("%q", n.Text))
		}
	}
	if len(unmatched) > listed {
		unmatched = append(slices.Clip(unmatched[:listed]), fmt.Sprintf("and %d more", len(unmatched)-listed))
	}
	if len(unmatched) > 0 {
		c.warnf("Not matched, so kept as custom terrains or GM notes: %s. Say what each means with --map 'NAME=MEANING'.",
			strings.Join(unmatched, ", "))
	}
	for _, w := range result.Warnings {
		c.warnf("%s", w)
	}
}
