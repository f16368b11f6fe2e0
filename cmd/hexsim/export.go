package main

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert"
	"hexcrawl/render"
	"hexcrawl/sim/scenario"
)

type exportCmd struct {
	File   string `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	Output string `short:"o" required:"" help:"What to write: a Tiled map (.tmx), a key (.csv or .md), Obsidian's folder, or a Foundry module (.zip)." placeholder:"OUT"`
	As     string `enum:",tiled,key,obsidian,foundry" default:"" help:"tiled, key, obsidian or foundry; without it, as OUT ends." placeholder:"KIND"`

	Players bool   `help:"Export only what the players know."`
	Band    string `placeholder:"NAME" help:"With --players, whose knowledge; without it, the party's."`
}

func (cmd *exportCmd) Validate() error {
	if cmd.Band != "" && !cmd.Players {
		return errors.New("--band says whose knowledge is exported: add --players")
	}
	return nil
}

// tileRadius is the distance in pixels from a tile's centre to its corner.
const tileRadius = 32

func (cmd *exportCmd) Run(c *console) error {
	s, err := load(cmd.File)
	if err != nil {
		return err
	}
	as := cmp.Or(cmd.As, kindsByEnding[strings.ToLower(filepath.Ext(cmd.Output))], "tiled")
	if as != "tiled" {
		return cmd.exportAs(c, s, as)
	}
	m, note := s.Map, s.GMNote
	if cmd.Players {
		g, err := s.Open()
		if err != nil {
			return err
		}
		v, err := knownTo(s, g, cmd.Band)
		if err != nil {
			return err
		}
		m, note = v.Map, ""
	}
	for _, warning := range words(convert.NotInTiled(m, note)) {
		c.warnf("%s", warning)
	}
	report, finish := c.progress("Exporting")
	files, err := convert.Tiled(m, convert.Export{
		Path: cmd.Output, Title: s.Title, Progress: report,
		Tile: func(t hexmap.Terrain) image.Image {
			return render.TerrainTile(m.Legend(), t, m.Art().Tile(t), m.Orientation, tileRadius)
		},
	})
	finish()
	if err != nil {
		return err
	}
	for _, f := range files {
		err := scenario.WriteFile(f.Path, f.Data)
		if err != nil {
			return err
		}
		c.printf("Wrote %s\n", f.Path)
	}
	return nil
}
