package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/sim/pasted"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

// tableFlags turn an import into that of an encounter table.
type tableFlags struct {
	Into    string       `help:"Read a hex key or an encounter table, and add it to this map or scenario." placeholder:"MAP.toml"`
	Table   string       `help:"The table's name, if not its title. It replaces one of that name." placeholder:"NAME"`
	Terrain []string     `help:"The terrains in which the table applies." placeholder:"ID"`
	Region  string       `help:"The region in which it applies." placeholder:"NAME"`
	When    *rules.Watch `help:"When it applies: any, day or night." placeholder:"TIME"`
	Chance  rules.Chance `help:"Its chance of a meeting, such as '2 in 6'." placeholder:"CHANCE"`
}

func (f tableFlags) given() bool {
	return f.Table != "" || f.Terrain != nil || f.Region != "" || f.When != nil || f.Chance.Given()
}

type tableReport struct {
	Tables   []tableInfo `json:"tables"`   // each table that was read
	Warnings []string    `json:"warnings"` // what was assumed or set aside
}

type tableInfo struct {
	Name    string `json:"name"`    // its name
	Dice    string `json:"dice"`    // its dice
	Entries int    `json:"entries"` // how many rows it has
	Applies string `json:"applies"` // where it applies
}

func (cmd *importCmd) importTable(c *console, s *scenario.Scenario) error {
	reading, err := cmd.readTable(s)
	if err != nil {
		return err
	}
	s.Encounters.Tables = reading.Into(s.Encounters.Tables)
	var read []*rules.EncounterTable
	var rivals []string
	for i := range s.Encounters.Tables {
		t := &s.Encounters.Tables[i]
		at := slices.IndexFunc(reading.Tables, func(r rules.EncounterTable) bool { return names.Same(r.Name, t.Name) })
		if at >= 0 {
			cmd.settle(t, reading.Tables[at])
			read = append(read, t)
			rivals = append(rivals, pasted.Rival(t, s.Encounters.Shelf(s.Rules), i, s.Map.Legend()))
		}
	}
	err = cmd.saveInto(c, s)
	if err != nil {
		return err
	}
	return cmd.reportTables(c, read, s.Encounters.Shelf(s.Rules), append(reading.Remarks, words(rivals...)...))
}

func (cmd *importCmd) readTable(s *scenario.Scenario) (*pasted.Reading, error) {
	options, err := cmd.options()
	if err != nil {
		return nil, err
	}
	meanings := map[string]string{}
	for word, meaning := range options.Meanings {
		meanings[word] = string(meaning)
	}
	file, err := os.Open(cmd.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pasted.MaxSize+1))
	if err != nil {
		return nil, err
	}
	reading, err := pasted.Read(data, pasted.Options{
		Name: cmd.Table, Map: s.Map, Callable: s.Encounters.Shelf(s.Rules).Names(), Meanings: meanings,
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd.File, err)
	}
	return reading, nil
}

// settle applies the flags to a table. Where its text gave a place or a time, that stands.
func (f tableFlags) settle(t *rules.EncounterTable, read rules.EncounterTable) {
	if f.Terrain != nil && read.Terrain == nil {
		t.Terrain, t.Applies = f.Terrain, nil
	}
	if f.Region != "" && read.Region == "" {
		t.Region, t.Applies = f.Region, nil
	}
	if f.When != nil && read.When == rules.AnyWatch {
		t.When = *f.When
	}
	t.Chance = cmp.Or(f.Chance, t.Chance)
}

func (cmd *importCmd) reportTables(c *console, tables []*rules.EncounterTable, shelf rules.Shelf, remarks []string) error {
	report := tableReport{Warnings: append([]string{}, remarks...)}
	for _, t := range tables {
		report.Tables = append(report.Tables, tableInfo{t.Name, t.Die().String(), len(t.Entries), pasted.Scope(t, shelf)})
	}
	for _, remark := range remarks {
		c.warnf("%s", remark)
	}
	if cmd.JSON {
		return c.json(report)
	}
	c.printf("Wrote %s\n", cmd.Output)
	for _, t := range tables {
		picked := "by weight"
		if t.Numbered() {
			picked = t.Dice.String()
		}
		c.printf("\n%s (%s): %s\n", t.Name, picked, pasted.Scope(t, shelf))
		for _, e := range t.Entries {
			c.printf("%7s  %s%s\n", pasted.Picks(e), pasted.Says(e), when(e.Note != "", " ["+e.Note+"]"))
		}
	}
	return nil
}
