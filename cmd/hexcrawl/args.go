package main

import (
	"fmt"
	"os"

	"hexcrawl/cmd/internal/version"
)

const usage = `Usage: hexcrawl [FILE]

Opens a map or a journey in a window, or imports another tool's map.
Without a file it reopens the last one, or at first the sample campaign.

  -h, --help      Show this help.
      --version   Print the version.
`

// Exit codes.
const (
	exitFailed      = 1
	exitCannotStart = 2
)

// readArgs returns the file named on the command line, if any. It exits after a flag.
func readArgs() (file string) {
	for _, arg := range os.Args[1:] {
		switch {
		case arg == "-h" || arg == "--help":
			fmt.Print(usage)
			os.Exit(0)
		case arg == "--version":
			fmt.Println("hexcrawl", version.String())
			os.Exit(0)
		case file != "" || len(arg) > 1 && arg[0] == '-':
			fmt.Fprintf(os.Stderr, "hexcrawl: unexpected argument %q\nRun `hexcrawl --help` for usage.\n", arg)
			os.Exit(exitCannotStart)
		}
		file = arg
	}
	return file
}
