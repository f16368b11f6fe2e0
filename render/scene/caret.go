package scene

import (
	"math"
	"unicode/utf8"
)

// These measure a level, straight text without letter spacing, from its left.
// Offsets are bytes of its Text.

// edge returns where an offset lies in a cluster. A ligature is shared out evenly.
func (c cluster) edge(text string, offset int) float64 {
	share := float64(utf8.RuneCountInString(text[c.From:offset])) / float64(utf8.RuneCountInString(c.Of(text)))
	if c.direction == RightToLeft {
		share = 1 - share
	}
	return c.left + share*(c.right-c.left)
}

// Caret returns where the caret stands at an offset: after the letter before it.
func (t Text) Caret(offset int) float64 {
	for _, c := range t.Face.shape(t.Text).clusters {
		if c.From < offset && offset <= c.To || offset == 0 && c.From == 0 {
			return c.edge(t.Text, offset) * t.Size
		}
	}
	return 0
}

// Offset returns the place between letters that is nearest to x.
func (t Text) Offset(x float64) int {
	offset, least := 0, math.Abs(t.Caret(0)-x)
	for _, c := range t.Face.shape(t.Text).clusters {
		distance := math.Abs(c.edge(t.Text, c.To)*t.Size - x)
		if distance < least {
			offset, least = c.To, distance
		}
	}
	return offset
}

// An Extent is a part of a baseline.
type Extent struct{ Left, Right float64 }

// Extents returns the parts of the baseline that a span covers. Where directions mix, there can be several.
func (t Text) Extents(s Span) []Extent {
	var extents []Extent
	for _, c := range t.Face.shape(t.Text).clusters {
		from, to := max(c.From, s.From), min(c.To, s.To)
		if from >= to {
			continue
		}
		a, b := c.edge(t.Text, from)*t.Size, c.edge(t.Text, to)*t.Size
		next, last := Extent{min(a, b), max(a, b)}, len(extents)-1
		if last >= 0 && next.Left-extents[last].Right < 1e-6 {
			extents[last].Right = next.Right
			continue
		}
		extents = append(extents, next)
	}
	return extents
}
