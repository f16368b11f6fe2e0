package main

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"hexcrawl/sim/field"
	"hexcrawl/sim/rules"
)

// parseRuleFlags reads a command line by a grammar made from the rule's inputs.
// The flags are nil if it asked for help, which has then been printed.
func parseRuleFlags(c *console, rule field.Rule, args []string) (*ruleFlags, map[string]string, error) {
	inputs := rule.Inputs(field.Scene{Rules: rules.Default()}, field.Query{})
	fields := make([]reflect.StructField, len(inputs))
	for i, in := range inputs {
		fields[i] = flagField(i, in)
	}
	flags, own, helped := new(ruleFlags), reflect.New(reflect.StructOf(fields)), false
	parser, err := kong.New(flags, kong.Embed(own.Interface(), `group:"Inputs:"`),
		kong.Name("hexsim rule "+rule.Name), kong.Description(rule.Title+". "+rule.Summary+"."),
		kong.WithHyphenPrefixedParameters(true), kong.Writers(c.out, c.err), kong.Exit(func(int) { helped = true }))
	if err != nil {
		return nil, nil, err
	}
	_, err = parser.Parse(args)
	if helped {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, fmt.Errorf("%w\nRun `hexsim rule %s --help` for its inputs", err, rule.Name)
	}
	for _, in := range inputs {
		_, err := in.Parse(flags.File)
		if in.Kind == field.Choice && err == nil {
			return nil, nil, fmt.Errorf("%s stands where a scenario file goes: did you mean --%s %s?", flags.File, in.Name, flags.File)
		}
	}
	values := map[string]string{}
	for i, in := range inputs {
		given := own.Elem().Field(i)
		if !given.IsNil() {
			values[in.Name] = fmt.Sprint(given.Elem())
		}
	}
	return flags, values, nil
}

// flagField describes an input to kong. The rule itself checks the value, since
// a scenario can add to the choices.
func flagField(i int, in field.Input) reflect.StructField {
	f := reflect.StructField{Name: fmt.Sprint("Input", i), Type: reflect.TypeFor[*string]()}
	help, tag := in.Help, fmt.Sprintf("placeholder:%q", in.Default)
	switch in.Kind {
	case field.Flag:
		f.Type, tag = reflect.TypeFor[*bool](), ""
	case field.Choice:
		help += ": " + strings.Join(in.Choices, ", ")
	case field.Whole, field.Decimal:
		help += fmt.Sprintf(" (%d to %d)", in.Low, in.High)
	case field.Dice, field.Span, field.Text:
	}
	if in.Needs != "" {
		help += ". Needs " + in.Needs
	}
	f.Tag = reflect.StructTag(fmt.Sprintf("name:%q help:%q %s", in.Name, help+".", tag))
	return f
}
