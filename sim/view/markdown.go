package view

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/sim/journal"
)

// Markdown returns the players' journal.
func (v *View) Markdown() string {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n", journal.Literal(cmp.Or(v.Title, "Journal")))
	for _, day := range v.Journal {
		fmt.Fprintf(&b, "\n## %s\n\n", journal.Literal(day.Heading))
		for _, l := range day.Lines {
			fmt.Fprintf(&b, "- %s\n", journal.Literal(l.Text))
		}
	}
	return b.String()
}
