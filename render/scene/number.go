package scene

import "strings"

// isNumber reports whether a text is like a hex's number, and longer than a pair.
func isNumber(text string) bool {
	const longest = 12
	if len(text) <= 2 || len(text) > longest || text[len(text)-1] > '9' {
		return false
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return (r < '-' || r > '9') && (r < 'A' || r > 'Z') })
}

// shapeNumber puts a number together from its pairs of figures. A map has too
// many numbers to shape and remember each, and kerning is all that they need.
func (f Face) shapeNumber(text string) *shapedLine {
	line := &shapedLine{letters: make([]placed, 0, len(text)), clusters: make([]cluster, 0, len(text))}
	for i := range len(text) {
		from := min(i, len(text)-2)
		pair := f.shape(text[from : from+2])
		c := pair.clusters[i-from]
		line.clusters = append(line.clusters, cluster{Span{i, i + 1}, line.width, line.width + c.right - c.left, LeftToRight})
		line.add(pair.letters[i-from].form, c.right-c.left, false)
	}
	return line
}
