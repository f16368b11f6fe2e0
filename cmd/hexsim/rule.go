package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"hexcrawl/sim/field"
	"hexcrawl/sim/game"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

// ruleCmd takes its arguments unread, since each rule has flags of its own.
type ruleCmd struct {
	Args []string `arg:"" optional:"" name:"name" help:"The rule, then its flags."`
}

// ruleFlags are those that every rule has.
type ruleFlags struct {
	File  string `arg:"" optional:"" help:"A scenario, for its house rules, its party and the day's weather."`
	Who   string `help:"The member or mount whose numbers to use." placeholder:"NAME"`
	Roll  bool   `help:"Roll the dice."`
	Seed  *int64 `help:"Roll the dice, the same way each time." placeholder:"N"`
	Die   []int  `help:"Dice thrown at the table, in order, before modifiers. The rest are rolled." placeholder:"N"`
	Apply bool   `help:"Roll, and write the result into FILE at its playhead."`
	JSON  bool   `help:"Print JSON."`
}

func (cmd *ruleCmd) Run(c *console) error {
	if len(cmd.Args) == 0 || strings.HasPrefix(cmd.Args[0], "-") {
		return listRules(c, cmd.Args)
	}
	rule, err := field.Find(cmd.Args[0])
	if err != nil {
		return err
	}
	flags, values, err := parseRuleFlags(c, rule, cmd.Args[1:])
	if err != nil || flags == nil {
		return err
	}
	table, err := sitDown(flags.File)
	if err != nil {
		return err
	}
	q := field.Query{Who: flags.Who, Values: values, Faces: flags.Die, Roll: flags.Roll || flags.Apply, Seed: rand.Int64N(1e6)}
	if flags.Seed != nil {
		q.Roll, q.Seed = true, *flags.Seed
	}
	result, err := rule.Run(table.scene, q)
	if err != nil {
		return err
	}
	for _, in := range result.Inputs {
		_, given := values[in.Name]
		if given && in.Needs != "" {
			return fmt.Errorf("--%s does nothing here: it needs %s", in.Name, in.Needs)
		}
	}
	if result.Unused > 0 {
		c.warnf("only %d of the %d typed dice were needed", len(q.Faces)-result.Unused, len(q.Faces))
	}
	if flags.Apply {
		err := table.apply(c, rule.Name, result)
		if err != nil {
			return err
		}
	}
	if flags.JSON {
		return c.json(reportRule(result, q.Seed, flags.Apply))
	}
	printRule(c, rule, result.Shown(table.scene.Units), q.Seed)
	if flags.Apply {
		c.printf("Applied to %s on day %d at %s.\n", flags.File, table.game.Now().Day, table.game.Now().Time.OfDay())
	}
	return nil
}

// A ruleTable is a scenario at its playhead.
type ruleTable struct {
	scene field.Scene
	doc   *scenario.Scenario
	game  *game.Game
}

func sitDown(path string) (t ruleTable, err error) {
	if path == "" {
		t.scene.Rules = rules.Default()
		return t, nil
	}
	t.doc, err = load(path)
	if err != nil {
		return t, err
	}
	t.game, err = t.doc.Open()
	if err != nil {
		return t, err
	}
	t.scene = t.game.Scene()
	return t, nil
}

func (t *ruleTable) apply(c *console, rule string, r *field.Result) error {
	switch {
	case r.Orders == nil && r.Refusal == "":
		return errors.New("nothing was applied: this result changes nothing on a journey")
	case r.Orders == nil:
		return fmt.Errorf("nothing was applied: %s", r.Refusal)
	case t.game.Now().Day < len(t.doc.Played):
		return fmt.Errorf("nothing was applied: the playhead is on day %d, and the days played after it would be lost; "+
			"move it to day %d, or apply the result in the window", t.game.Now().Day, len(t.doc.Played))
	}
	err := t.game.Apply(rule, r)
	if err != nil {
		return fmt.Errorf("nothing was applied: %w", err)
	}
	return c.save(t.doc, t.doc.Path())
}
