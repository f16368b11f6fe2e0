// Hexcrawl is the window in which a GM draws a map, plans journeys and plays them.
package main

import (
	"errors"
	"fmt"
	"os"

	"hexcrawl/cmd/hexcrawl/internal/display"
	"hexcrawl/cmd/hexcrawl/internal/editmode"
	"hexcrawl/cmd/hexcrawl/internal/planmode"
	"hexcrawl/cmd/hexcrawl/internal/playmode"
	"hexcrawl/cmd/hexcrawl/internal/rulespanel"
	"hexcrawl/cmd/hexcrawl/internal/shell"
)

func main() {
	config := shell.Config{
		File: readArgs(),
		Exit: exit,
		Tabs: []shell.Tab{
			{Name: "Edit", New: editmode.New},
			{Name: "Plan", New: planmode.New},
			{Name: "Play", New: playmode.New},
		},
		Rules: rulespanel.New,
	}
	err := shell.Run(config)
	if err != nil {
		exit(err)
	}
}

func exit(err error) {
	fmt.Fprintln(os.Stderr, "hexcrawl:", err)
	display.Alert(err.Error())
	if errors.Is(err, display.ErrNone) {
		os.Exit(exitCannotStart)
	}
	os.Exit(exitFailed)
}
