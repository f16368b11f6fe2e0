package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/hexmap/key"
	"hexcrawl/sim/pasted"
	"hexcrawl/sim/scenario"
)

// keyFlags adjust the import of a hex key.
type keyFlags struct {
	As      string `enum:",key,table" default:"" help:"With --into, what the file is, if that is told wrongly: key or table." placeholder:"KIND"`
	Replace bool   `help:"Let a hex key's notes replace those that a hex has, instead of adding to them."`
}

type keyReport struct {
	Hexes     []keyedHex `json:"hexes"`     // each hex that changed
	Unchanged int        `json:"unchanged"` // how many of the key's hexes did not
	Warnings  []string   `json:"warnings"`  // what was guessed or set aside
}

type keyedHex struct {
	Hex     string   `json:"hex"`     // its number
	Name    string   `json:"name"`    // its name
	Changes []string `json:"changes"` // what changed
}

// importInto adds a hex key to a map, or else an encounter table.
func (cmd *importCmd) importInto(c *console) error {
	if cmd.Level != "" || cmd.Navigable || cmd.HexKm != nil || cmd.HexMiles != nil {
		return errors.New("--level, --navigable, --hex-km and --hex-miles are for maps: leave them out with --into")
	}
	s, err := scenario.Load(cmd.Into)
	if err != nil {
		return err
	}
	forTable, forKey := cmd.As == "table" || cmd.given() || cmd.Map != nil, cmd.As == "key" || cmd.Replace
	switch {
	case forTable && forKey:
		return errors.New("some of these flags are for a hex key, and some for an encounter table")
	case forTable:
		return cmd.importTable(c, s)
	}
	k, notKey := key.Open(context.Background(), cmd.File, s.Map)
	info, err := os.Stat(cmd.File)
	mustBeKey := forKey || err != nil || info.IsDir() || info.Size() > pasted.MaxSize
	switch {
	case notKey == nil && (mustBeKey || k.Likeness != key.Doubtful):
		return cmd.importKey(c, s, k)
	case mustBeKey || errors.Is(notKey, csv.ErrQuote):
		return notKey
	}
	return cmd.importTable(c, s)
}

func (cmd *importCmd) importKey(c *console, s *scenario.Scenario, k *key.Key) error {
	_, err := cmd.options()
	if err != nil {
		return err
	}
	how := key.Add
	if cmd.Replace {
		how = key.Replace
	}
	plan := k.Plan(s.Map, s.GMNote, how)
	report := keyReport{Hexes: []keyedHex{}, Unchanged: plan.Same, Warnings: plan.Remarks}
	for _, change := range plan.Changes {
		s.Map.SetPlace(change.Hex, change.New)
		report.Hexes = append(report.Hexes, keyedHex{s.Map.NumberOf(change.Hex), change.New.Name, change.Parts()})
	}
	s.GMNote = plan.MapNote
	err = cmd.saveInto(c, s)
	if err != nil {
		return err
	}
	for _, remark := range plan.Remarks {
		c.warnf("%s", remark)
	}
	if cmd.JSON {
		return c.json(report)
	}
	c.printf("Wrote %s: %s\n", cmd.Output, plan.Summary())
	for _, h := range report.Hexes {
		c.printf("%-7s %-28s %s\n", h.Hex, h.Name, strings.Join(h.Changes, ", "))
	}
	return nil
}

// saveInto writes the map that something has been added to.
func (cmd *importCmd) saveInto(c *console, s *scenario.Scenario) error {
	err := s.Check()
	switch {
	case err != nil:
		return fmt.Errorf("%s cannot go into %s: %w", cmd.File, cmd.Into, err)
	case sameFile(cmd.Into, cmd.Output):
		return c.save(s, cmd.Output)
	}
	return c.saveNew(s, cmd.Output)
}

// isKeyAlone reports whether the file is of a kind that no map comes in.
func (cmd *importCmd) isKeyAlone() bool {
	info, err := os.Stat(cmd.File)
	return err == nil && (info.IsDir() || slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(cmd.File))))
}
