// Hexsim plays, checks, draws and converts Hexcrawl scenarios without a display.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"hexcrawl/cmd/internal/version"
	"hexcrawl/render/scene"
	"hexcrawl/sim/fault"
)

// commands is the command line. Each command has a file of its own, with a
// struct of flags whose method is Run(*console) error.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	Font    []string         `placeholder:"FILE" sep:"none" help:"A font for letters that are not built in; it can be repeated."`

	Run      runCmd      `cmd:"" help:"Play a journey and print its journal."`
	Test     testCmd     `cmd:"" help:"Check the expectations and played days of scenarios."`
	Serve    serveCmd    `cmd:"" help:"Play a journey to the players' live page."`
	Publish  publishCmd  `cmd:"" help:"Write the players' atlas, a site of what they know."`
	Journal  journalCmd  `cmd:"" help:"Print the journal as Markdown."`
	Route    routeCmd    `cmd:"" help:"Find the best route, and list its days."`
	Odds     oddsCmd     `cmd:"" help:"Play a journey many times, and give its odds."`
	Info     infoCmd     `cmd:"" help:"Describe a map, or one hex."`
	Draw     drawCmd     `cmd:"" help:"Draw the map as PNG, SVG or PDF."`
	Import   importCmd   `cmd:"" help:"Read another tool's map, a hex key or an encounter table."`
	Export   exportCmd   `cmd:"" help:"Write a Tiled map, a hex key, Obsidian notes or a Foundry module."`
	Generate generateCmd `cmd:"" help:"Make a new region."`
	Packs    packsCmd    `cmd:"" help:"List the rule packs, print one, or put a game under one."`
	Rule     ruleCmd     `cmd:"" passthrough:"" help:"Work out one rule, such as a climb or a poison."`
}

// The exit codes.
const (
	exitDone     = 0
	exitFailed   = 1
	exitBadInput = 2
)

// errFailed ends a command that has already reported a failed expectation.
var errFailed = errors.New("an expectation failed")

// errNoCommand ends a run that has printed the usage.
var errNoCommand = errors.New("no command")

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

func newParser(line *commands, stdout, stderr io.Writer) *kong.Kong {
	return kong.Must(line,
		kong.Name("hexsim"),
		kong.Description("Plays, checks, draws and converts Hexcrawl scenarios without a display."),
		kong.Vars{"version": "hexsim " + version.String()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.WithHyphenPrefixedParameters(true), // hexes and modifiers can be negative
		kong.Writers(stdout, stderr),
	)
}

// run does a command, with the fonts that any of them may draw in.
func (line *commands) run(ctx *kong.Context, c *console) error {
	err := addFonts(line.Font)
	if err != nil {
		return err
	}
	err = ctx.Run(c)
	c.warnOfBoxes(scene.Boxed())
	return err
}

func execute(args []string, stdout, stderr io.Writer) int {
	c := &console{out: newOutput(stdout), err: newOutput(stderr), stderr: stderr}
	// Output that was lost is the cause of whatever else went wrong.
	err := c.run(args)
	err = cmp.Or(c.out.failed(), err)
	switch {
	case errors.Is(err, errFailed):
		return exitFailed
	case errors.Is(err, errNoCommand):
		return exitBadInput
	case err != nil:
		fmt.Fprintf(c.err, "hexsim: %s\n", fault.Text(err))
		return exitBadInput
	}
	return exitDone
}

// helpHint follows the error for a command line that cannot be parsed.
const helpHint = "Run `hexsim --help`, or `hexsim COMMAND --help`, for usage."

func (c *console) run(args []string) error {
	var line commands
	parser := newParser(&line, c.out, c.err)
	answered := false // by --help or --version
	parser.Exit = func(int) { answered = true }
	if len(args) == 0 {
		parser.Stdout = c.err
		_, _ = parser.Parse([]string{"--help"}) // it can only find that there is no command
		return errNoCommand
	}
	ctx, err := parser.Parse(args)
	switch {
	case answered:
		return nil
	case err != nil:
		return fmt.Errorf("%w\n%s", err, helpHint)
	}
	return line.run(ctx, c)
}
