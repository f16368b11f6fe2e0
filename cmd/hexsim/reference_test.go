package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"hexcrawl/docs/manual"
)

// answers lists, for each command, what it can print with --json.
var answers = map[string][]struct {
	when   string
	report any
}{
	"run":    {{"With `--json`", gameReport{}}},
	"test":   {{"With `--json`", testsReport{}}},
	"route":  {{"With `--json`", routeReport{}}},
	"odds":   {{"With `--json`", oddsReport{}}},
	"info":   {{"With `--json`", mapInfo{}}, {"With `--hex` and `--json`", hexInfo{}}},
	"import": {{"With `--json`, for a map", importReport{}}, {"For a hex key", keyReport{}}, {"For an encounter table", tableReport{}}},
	"packs":  {{"With `--json`, for the named pack or for each in the list `packs`", packJSON{}}},
	"rule":   {{"With `--json`, for a calculator", ruleReport{}}, {"For each in the list of them", ruleListing{}}},
}

func TestReferenceOfCommands(t *testing.T) {
	model := newParser(new(commands), io.Discard, io.Discard).Model
	keys := manual.Keys{T: t, JSON: true}
	text := flagTable(t, model.Node)
	for _, command := range model.Children {
		text += fmt.Sprintf("## %s\n\n%s\n\n", command.Name, command.Help)
		if command.Name == "rule" {
			command = kong.Must(new(ruleFlags)).Model.Node
			command.Name = "rule"
		}
		flags := flagTable(t, command)
		if strings.Contains(flags, "`--json`") && answers[command.Name] == nil {
			t.Errorf("%s prints JSON: add it to answers", command.Name)
		}
		text += flags
		for _, a := range answers[command.Name] {
			text += a.when + ":\n\n" + keys.Of(a.report)
		}
	}
	manual.Keep(t, "commands.md", "commands", text)
}

func flagTable(t *testing.T, command *kong.Node) string {
	var rows [][]string
	for _, arg := range command.Positional {
		rows = append(rows, []string{manual.Code(strings.ToUpper(arg.Name)), "", manual.Described(t, arg.Name, arg.Help)})
	}
	for _, f := range command.Flags {
		spelling := "--" + f.Name
		if f.Short != 0 {
			spelling = fmt.Sprintf("-%c, %s", f.Short, spelling)
		}
		if f.PlaceHolder != "" {
			spelling += " " + f.PlaceHolder
		}
		help := manual.Described(t, spelling, f.Help)
		if f.Group != nil {
			help = f.Group.Title + " only. " + help
		}
		if f.Required {
			help += " Required."
		}
		if f.Name != "help" {
			rows = append(rows, []string{manual.Code(spelling), f.Default, help})
		}
	}
	return manual.Table([]string{"Flag", "Default", "Meaning"}, rows)
}

func TestReferenceOfCalculators(t *testing.T) {
	var text strings.Builder
	for _, rule := range ruleListings() {
		var rows [][]string
		for _, in := range rule.Inputs {
			takes := manual.Codes(in.Choices)
			if len(in.Range) == 2 {
				takes = fmt.Sprint(in.Range[0], " to ", in.Range[1])
			}
			rows = append(rows, []string{manual.Code("--" + in.Name), takes, in.Default, manual.Described(t, rule.Name+" "+in.Name, in.Help)})
		}
		fmt.Fprintf(&text, "## %s\n\n`hexsim rule %s`: %s.\n\n", rule.Title, rule.Name, rule.Summary)
		text.WriteString(manual.Table([]string{"Flag", "Takes", "Default", "Meaning"}, rows))
	}
	manual.Keep(t, "calculators.md", "inputs", text.String())
}
