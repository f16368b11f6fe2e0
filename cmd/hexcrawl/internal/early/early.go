// Package early reads the command line before ebiten starts, because ebiten
// panics while it is being initialised if there is no display.
//
// Go initialises packages in the order of their import paths, each as soon as
// its own imports are done. This one therefore imports next to nothing, which
// puts it ahead of ebiten. A test of the built program guards that.
package early

import (
	"fmt"
	"os"
	"runtime"

	"hexcrawl/cmd/internal/version"
)

const usage = `Usage: hexcrawl [FILE]

Opens a map or a journey in a window, or imports another tool's map.
Without a file it reopens the last one, or at first the sample campaign.

  -h, --help      Show this help.
      --version   Print the version.
`

const noDisplay = `there is no display to open a window on (DISPLAY is not set).
Use hexsim to play, check and draw scenarios without one: try "hexsim run".`

// File is the file named on the command line, if any.
var File string

func init() {
	for _, arg := range os.Args[1:] {
		switch {
		case arg == "-h" || arg == "--help":
			fmt.Print(usage)
			os.Exit(0)
		case arg == "--version":
			fmt.Println("hexcrawl", version.String())
			os.Exit(0)
		case File != "" || len(arg) > 1 && arg[0] == '-':
			fail(fmt.Sprintf("unexpected argument %q\nRun `hexcrawl --help` for usage.", arg))
		}
		File = arg
	}
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		fail(noDisplay)
	}
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, "hexcrawl:", message)
	os.Exit(2)
}
