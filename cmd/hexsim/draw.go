package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"

	"hexcrawl/render"
	"hexcrawl/render/sheet"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

type drawCmd struct {
	File   string `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"The file to write: .png, .svg or .pdf."`

	Players  bool           `help:"Draw only what the players know."`
	Band     string         `placeholder:"NAME" help:"Whose track or knowledge to draw; without it, the party's."`
	Journey  bool           `help:"Play the journey to its end, and draw its track."`
	Underlay bool           `help:"Include the picture that the map is traced over."`
	Mono     bool           `help:"Draw in black and white, to save ink."`
	Hide     []render.Layer `placeholder:"LAYER" help:"Leave out: glyphs, grid, numbers, rivers, roads, barriers, sites, labels, regions, secrets, texture, picture."`
	Bare     bool           `help:"Draw the map alone: no margin or scale bar, and in a PDF no legend or key."`
	Crop     bool           `help:"Leave out the blank paper around the known hexes."`

	Width  int     `placeholder:"PX" group:"PNG and SVG" help:"The width of the picture."`
	Legend bool    `group:"PNG and SVG" help:"Add a legend under the map."`
	HexPx  float64 `placeholder:"PX" group:"PNG and SVG" help:"The distance from one hex's centre to the next."`

	Paper   sheet.Paper `default:"a4" group:"PDF" help:"a4 or letter."`
	HexMM   float64     `name:"hex-mm" placeholder:"MM" group:"PDF" help:"The distance from one hex's centre to the next; the map is tiled over pages."`
	OnePage bool        `group:"PDF" help:"Fit the map on one page."`
}

func (cmd *drawCmd) Validate() error {
	if cmd.Players && cmd.Underlay {
		return errors.New("--underlay is the GM's alone, and cannot go with --players")
	}
	return nil
}

func (cmd *drawCmd) Run(c *console) error {
	format, err := sheet.FormatOf(cmd.Output)
	if err != nil {
		return err
	}
	s, err := load(cmd.File)
	if err != nil {
		return err
	}
	if sameFile(cmd.Output, render.UnderlayPath(filepath.Dir(s.Path()), s.Map.Underlay())) {
		return errors.New("-o names the picture that the map is traced over: choose another")
	}
	open := s.Open
	if cmd.Journey {
		open = s.Ready
	}
	g, err := open()
	if err != nil {
		return err
	}
	if cmd.Journey {
		g.Finish()
	}
	report, finish := c.progress("Drawing")
	o := sheet.Options{
		Format: format, Style: render.Style{Inked: cmd.Mono}, Bare: cmd.Bare, Crop: cmd.Crop, Progress: report,
		Legend: cmd.Legend, Width: cmd.Width, HexPixels: cmd.HexPx, Paper: cmd.Paper, HexMM: cmd.HexMM, OnePage: cmd.OnePage,
	}
	for _, layer := range cmd.Hide {
		o.Style.Hide |= layer
	}
	draw := cmd.forGM
	if cmd.Players {
		draw = cmd.forPlayers
	}
	var picture bytes.Buffer
	size, err := draw(&picture, s, g, o)
	finish()
	if err != nil {
		return err
	}
	err = scenario.WriteFile(cmd.Output, picture.Bytes())
	if err != nil {
		return err
	}
	for _, warning := range render.UnknownArt(s.Setup) {
		c.warnf("%s", warning)
	}
	c.printf("Drew %s: %v\n", cmd.Output, size)
	return nil
}

func (cmd *drawCmd) forGM(w io.Writer, s *scenario.Scenario, g *game.Game, o sheet.Options) (size sheet.Size, err error) {
	if cmd.Underlay {
		o.Style.Underlay, err = render.LoadUnderlay(filepath.Dir(s.Path()), s.Map.Underlay())
		if err != nil {
			return size, err
		}
	}
	who, err := whose(s, g, cmd.Band)
	if err != nil {
		return size, err
	}
	o.Title = s.Title
	g.Pick(who)
	o.Overlay = render.GameOverlay(g)
	if g.Picked() != who {
		e, own, now := g.JourneyOf(who)
		if len(own) > 0 { // it has joined another; or else it has yet to split off
			o.Overlay = render.JourneyOverlay(e, own, now)
		}
	}
	size, err = sheet.Measure(s.Map, o)
	if err != nil {
		return size, err
	}
	return size, sheet.Write(context.Background(), w, s.Map, o)
}

func (cmd *drawCmd) forPlayers(w io.Writer, s *scenario.Scenario, g *game.Game, o sheet.Options) (size sheet.Size, err error) {
	v, err := knownTo(s, g, cmd.Band)
	if err != nil {
		return size, err
	}
	size, err = sheet.MeasurePlayers(v, o)
	if err != nil {
		return size, err
	}
	return size, sheet.WritePlayers(context.Background(), w, v, o)
}
