package guide

import (
	"slices"
	"strings"

	"hexcrawl/hexmap/note"
)

// Labels lists the words that a page has in bold, which in the guide are those on the screen.
// "File → Save" is two.
func (p *Page) Labels() []string {
	labels := boldIn(p.Blocks)
	slices.Sort(labels)
	return slices.Compact(labels)
}

func boldIn(blocks []note.Block) (labels []string) {
	for _, b := range blocks {
		for _, s := range b.Text {
			if s.Bold {
				labels = append(labels, strings.Split(s.Text, " → ")...)
			}
		}
		labels = append(labels, boldIn(b.Blocks)...)
	}
	return labels
}

// Names reports whether a label of the guide names some text on the screen. An ellipsis
// may stand for more words, as in "Start at…", and a count in brackets is left out.
func Names(label, shown string) bool {
	start, open := strings.CutSuffix(label, "…")
	return shown == label || strings.HasPrefix(shown, label+" (") || open && strings.HasPrefix(shown, start)
}
