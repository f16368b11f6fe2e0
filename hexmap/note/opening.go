package note

import "strings"

// Opening returns the words of a block, or of the first that it holds.
func (b Block) Opening() string {
	if len(b.Blocks) > 0 {
		return b.Blocks[0].Opening()
	}
	var words strings.Builder
	for _, span := range b.Text {
		words.WriteString(span.Text)
	}
	return words.String()
}
