package main

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

type packsCmd struct {
	Name string `arg:"" optional:"" help:"A built-in pack to print, or a pack file to check and print."`
	JSON bool   `help:"Print JSON."`
	Use  string `placeholder:"FILE" help:"Play this scenario under the pack from now on, and save it."`
}

// packJSON is a pack in the output of --json.
type packJSON struct {
	ID     string `json:"id"`               // the value for `pack`
	Name   string `json:"name"`             // the game's name
	Credit string `json:"credit,omitempty"` // its sources and licence, if it has any
	Text   string `json:"text,omitempty"`   // the file, if the pack was named
}

func (cmd *packsCmd) Run(c *console) error {
	switch {
	case cmd.Name == "" && cmd.Use != "":
		return fmt.Errorf("name the pack to use, as in `hexsim packs 5e --use %s`", cmd.Use)
	case cmd.Name == "":
		return cmd.list(c)
	}
	p, err := scenario.LoadPack(cmd.Name)
	if err == nil && cmd.Use != "" {
		err = cmd.use(c, p)
	}
	switch {
	case err != nil:
		return err
	case cmd.JSON:
		return c.json(packJSON{p.ID(), p.Name(), p.Credit(), string(p.Source().Text)})
	case cmd.Use != "":
		c.printf("%s now plays under %s.\n", cmd.Use, p.Name())
	default:
		c.printf("%s", p.Source().Text)
	}
	return nil
}

func (cmd *packsCmd) list(c *console) error {
	var packs []packJSON
	for _, p := range rules.Packs() {
		packs = append(packs, packJSON{ID: p.ID(), Name: p.Name(), Credit: p.Credit()})
	}
	if cmd.JSON {
		return c.json(map[string][]packJSON{"packs": packs})
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, p := range packs {
		fmt.Fprintf(table, "%s\t%s\n", p.ID, p.Name)
	}
	return table.Flush()
}

func (cmd *packsCmd) use(c *console, p rules.Pack) error {
	s, err := scenario.Load(cmd.Use)
	if err != nil {
		return err
	}
	g, err := s.Open()
	if err != nil {
		return err
	}
	changes, err := g.SetPack(p)
	if err != nil {
		return s.Locate(err)
	}
	for _, change := range changes {
		c.warnf("%s", change)
	}
	return c.save(s, cmd.Use)
}

// warnOfPack says if a scenario plays by its copy of a pack file that has changed.
func (c *console) warnOfPack(s *scenario.Scenario) {
	_, err := s.ChangedPack()
	if !errors.Is(err, scenario.ErrSamePack) {
		c.warnf("%v", s.Locate(fault.New("rules.pack",
			"%s has changed, and this game plays by its own copy: to take the change up, run `hexsim packs \"%s\" --use \"%s\"`",
			s.Rules.Pack.ID(), s.Rules.Pack.Source().Path, s.Path())))
	}
}
