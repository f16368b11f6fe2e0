package main

import (
	"fmt"
	"regexp"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/sim/scenario"
)

type generateCmd struct {
	Output  string             `short:"o" required:"" help:"The file to write." placeholder:"OUT.toml"`
	Size    mapSize            `default:"60x40" help:"Columns and rows."`
	Seed    int64              `default:"1" help:"The same seed and options always make the same region."`
	Shape   generate.Shape     `default:"any" help:"One of any, coast, gulf, island, archipelago and inland."`
	Climate generate.Climate   `default:"temperate" help:"One of temperate, arctic, desert and tropical."`
	Layout  hexmap.Orientation `default:"flat" help:"Hexes with a flat or a pointy top."`
	scaleFlags
}

type mapSize struct{ columns, rows int }

var sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$`)

func (s *mapSize) UnmarshalText(text []byte) error {
	match := sizePattern.FindStringSubmatch(string(text))
	if match == nil {
		return fmt.Errorf("%q is not a size: write the columns and rows, such as 60x40", text)
	}
	// The pattern admits only short runs of digits, so neither can fail.
	s.columns, _ = strconv.Atoi(match[1])
	s.rows, _ = strconv.Atoi(match[2])
	return nil
}

func (cmd *generateCmd) Run(c *console) error {
	err := needTOML(cmd.Output)
	if err != nil {
		return err
	}
	size, units, err := cmd.scale()
	if err != nil {
		return err
	}
	report, finish := c.progress("Generating")
	region, err := generate.New(generate.Options{
		Columns: cmd.Size.columns, Rows: cmd.Size.rows, Layout: hexmap.Layout{Orientation: cmd.Layout},
		Seed: cmd.Seed, Shape: cmd.Shape, Climate: cmd.Climate, HexSize: size, Units: units, Progress: report,
	})
	finish()
	if err != nil {
		return err
	}
	s := scenario.New(region.Map)
	s.Title = region.Title
	s.Encounters.Starter = true
	err = s.Weather.Climate.UnmarshalText([]byte(cmd.Climate.String()))
	if err != nil {
		return err
	}
	err = c.saveNew(s, cmd.Output)
	if err != nil {
		return err
	}
	c.printf("Wrote %s: %s, %d × %d hexes from seed %d\n", cmd.Output, s.Title, s.Map.Columns, s.Map.Rows, cmd.Seed)
	return nil
}
