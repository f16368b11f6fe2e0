//go:build promises

package promises

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][\w-]*)  `)
	flagLine    = regexp.MustCompile(`(?m)^ {2,6}((?:-\w, )?--[\w-]+)`)
)

// A rule is an entry of "hexsim rule --json".
type rule struct {
	Name   string
	Inputs []struct {
		Name    string
		Choices []string
	}
}

func (p program) commands(t *testing.T) []string {
	return atLeastOne(t, "command", captures(commandLine, p.run(t, "--help")))
}

func (p program) rules(t *testing.T) []rule {
	return atLeastOne(t, "rule", decode[[]rule](t, p.run(t, "rule", "--json")))
}

// flags returns the flags, short and long, that a command's help lists.
func (p program) flags(t *testing.T, command string) []string {
	var flags []string
	help := p.run(t, append(strings.Fields(command), "--help")...)
	for _, spellings := range captures(flagLine, help) {
		flags = append(flags, strings.Split(spellings, ", ")...)
	}
	return flags
}

// refuses reports whether a command does not know a flag. Help is asked for, so
// that nothing is done.
func (p program) refuses(t *testing.T, command, flag string) bool {
	got := p.try(t, append(strings.Fields(command), "--help", flag)...)
	return strings.Contains(got.stderr, "unknown flag")
}

// checkFlags goes through the release's help, which its manual calls the list of every flag.
func (r release) checkFlags(t *testing.T) {
	commands := append([]string{""}, r.old.commands(t)...)
	for _, rule := range r.old.rules(t) {
		commands = append(commands, "rule "+rule.Name)
	}
	for _, command := range commands {
		t.Run(strings.TrimSpace("hexsim "+command), func(t *testing.T) {
			t.Parallel()
			listed := r.today.flags(t, command)
			for _, flag := range r.old.flags(t, command) {
				if slices.Contains(listed, flag) {
					continue
				}
				// It may live on as an alias, which the help does not list.
				if r.today.refuses(t, command, flag) {
					t.Errorf("the flag %s is gone", flag)
				} else if !r.today.refuses(t, command, "--no-such-flag") {
					t.Errorf("the flag %s is not in the help, and there is no telling whether it works", flag)
				}
			}
		})
	}
}

// checkChoices looks for every input of every calculator, and each word that it takes.
func (r release) checkChoices(t *testing.T) {
	today := choices(r.today.rules(t))
	for _, choice := range choices(r.old.rules(t)) {
		if !slices.Contains(today, choice) {
			t.Errorf("hexsim rule %s is no longer offered", choice)
		}
	}
}

func choices(rules []rule) []string {
	var all []string
	for _, rule := range rules {
		for _, input := range rule.Inputs {
			flag := rule.Name + " --" + input.Name
			all = append(all, flag)
			for _, choice := range input.Choices {
				all = append(all, flag+" "+choice)
			}
		}
	}
	return all
}
