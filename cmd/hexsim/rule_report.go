package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"hexcrawl/sim/dice"
	"hexcrawl/sim/field"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/rules"
)

type ruleListing struct {
	Name    string         `json:"name"`    // what follows `hexsim rule`
	Title   string         `json:"title"`   // its title
	Summary string         `json:"summary"` // what it works out
	Inputs  []inputListing `json:"inputs"`  // each of its own flags
}

type inputListing struct {
	Name    string   `json:"name"`              // the flag, without its dashes
	Kind    string   `json:"kind"`              // the kind of value that it takes
	Help    string   `json:"help"`              // what it means
	Default string   `json:"default"`           // its value unless told
	Range   []int    `json:"range,omitempty"`   // the least and the most
	Choices []string `json:"choices,omitempty"` // the words that it takes
}

func listRules(c *console, args []string) error {
	for _, arg := range args {
		if !slices.Contains([]string{"--json", "--help", "-h"}, arg) {
			return fmt.Errorf("%s comes after the rule's name, as in `hexsim rule swim --con 14`", arg)
		}
	}
	if slices.Contains(args, "--json") {
		return c.json(ruleListings())
	}
	c.printf("Usage: hexsim rule NAME [FILE] [flags]\n")
	table, topic := tabwriter.NewWriter(c.out, 16, 0, 2, ' ', 0), ""
	for _, r := range field.Search("") {
		if r.Topic != topic {
			topic = r.Topic
			fmt.Fprintf(table, "\n%s\n", topic)
		}
		fmt.Fprintf(table, "  %s\t%s\n", r.Name, r.Summary)
	}
	fmt.Fprintf(table, "\nRun `hexsim rule NAME --help` for a rule's inputs.\n")
	return table.Flush()
}

func ruleListings() (all []ruleListing) {
	stock := field.Scene{Rules: rules.Default()}
	for _, r := range field.Search("") {
		l := ruleListing{Name: r.Name, Title: r.Title, Summary: r.Summary}
		for _, in := range r.Inputs(stock, field.Query{}) {
			item := inputListing{Name: in.Name, Kind: in.Kind.String(), Help: in.Help, Default: in.Default, Choices: in.Choices}
			if in.Kind == field.Whole || in.Kind == field.Decimal {
				item.Range = []int{in.Low, in.High}
			}
			l.Inputs = append(l.Inputs, item)
		}
		all = append(all, l)
	}
	return all
}

func printRule(c *console, rule field.Rule, r *field.Result, seed int64) {
	c.printf("%s\n", strings.TrimSuffix(rule.Title+": "+r.Who, ": "))
	var rows strings.Builder
	table := tabwriter.NewWriter(&rows, 0, 0, 3, ' ', 0)
	for _, f := range r.Figures {
		fmt.Fprintf(table, "  %s\t%s\t%s\n", f.Label, f.Value(), f.Arithmetic())
	}
	for _, p := range r.Chances {
		fmt.Fprintf(table, "  %s\t%s\t%s\n", p.Label, p.Value(), p.Odds())
	}
	_ = table.Flush() // a Builder cannot fail
	for row := range strings.Lines(rows.String()) {
		c.printf("%s\n", strings.TrimRight(row, " \n"))
	}
	for _, note := range r.Notes {
		c.printf("  %s\n", note)
	}
	switch {
	case seeded(r):
		c.printf("\nRolled with --seed %d\n", seed)
	case len(r.Rolls)+len(r.Outcome) > 0:
		c.printf("\n")
	case r.Throw != nil:
		c.printf("\nAdd --roll, or --die N for your own %v.\n", dice.D(r.Throw.Count, r.Throw.Sides))
	}
	for _, roll := range r.Rolls {
		c.printf("  %s\n", journal.Roll(roll))
	}
	for _, line := range r.Outcome {
		c.printf("%s\n", line)
	}
}

// seeded reports whether any of the result's rolls came from the seed.
func seeded(r *field.Result) bool {
	return slices.ContainsFunc(r.Rolls, func(roll dice.Roll) bool { return !roll.Typed })
}

type ruleReport struct {
	Rule    string            `json:"rule"`           // the calculator
	Who     string            `json:"who,omitempty"`  // the member or mount
	Inputs  map[string]string `json:"inputs"`         // what was asked, with every default filled in
	Figures []figureReport    `json:"figures"`        // each result
	Chances []chanceReport    `json:"chances"`        // each exact chance
	Notes   []string          `json:"notes"`          // what else the rule says
	Seed    *int64            `json:"seed,omitempty"` // the seed of the dice, if they were rolled
	Rolls   []ruleRoll        `json:"rolls"`          // each roll
	Outcome []string          `json:"outcome"`        // what came of the dice
	Applied bool              `json:"applied"`        // whether the file was changed
}

type figureReport struct {
	Label      string   `json:"label"`                // what it is
	Text       string   `json:"text"`                 // the result in words
	Value      *float64 `json:"value,omitempty"`      // the number, if it is one
	Unit       string   `json:"unit,omitempty"`       // its unit
	Arithmetic string   `json:"arithmetic,omitempty"` // how it was worked out
}

type chanceReport struct {
	Label    string  `json:"label"`    // what it is the chance of
	Chance   float64 `json:"chance"`   // from 0 to 1
	Fraction string  `json:"fraction"` // the same, exactly
}

type ruleRoll struct {
	For    dice.Purpose `json:"for"`              // what it is for
	Who    string       `json:"who"`              // who rolls
	Dice   dice.Expr    `json:"dice"`             // the dice
	Value  int          `json:"value"`            // the sum of the faces
	Target *int         `json:"target,omitempty"` // for a check, what the faces are compared with
	Passed *bool        `json:"passed,omitempty"` // for a check, whether it passed
	Typed  bool         `json:"typed"`            // it was thrown at the table
}

func reportRule(r *field.Result, seed int64, applied bool) ruleReport {
	report := ruleReport{Rule: r.Rule, Who: r.Who, Inputs: map[string]string{}, Figures: []figureReport{}, Chances: []chanceReport{},
		Notes: append([]string{}, r.Notes...), Rolls: []ruleRoll{}, Outcome: append([]string{}, r.Outcome...), Applied: applied}
	for _, in := range r.Inputs {
		if in.Needs == "" {
			report.Inputs[in.Name] = in.Value
		}
	}
	for _, f := range r.Figures {
		item := figureReport{Label: f.Label, Text: f.Value(), Arithmetic: f.Arithmetic()}
		if f.Sum != nil {
			item.Value, item.Unit = new(f.Sum.Result.Float()), f.Sum.Unit
		}
		report.Figures = append(report.Figures, item)
	}
	for _, p := range r.Chances {
		report.Chances = append(report.Chances, chanceReport{p.Label, p.Share(), p.Exact.String()})
	}
	if seeded(r) {
		report.Seed = &seed
	}
	for _, roll := range r.Rolls {
		item := ruleRoll{For: roll.For, Who: roll.Who, Dice: roll.Dice, Value: roll.Value, Typed: roll.Typed}
		if roll.Test != dice.NoTest {
			item.Target, item.Passed = new(roll.Target), new(roll.Passed())
		}
		report.Rolls = append(report.Rolls, item)
	}
	return report
}
