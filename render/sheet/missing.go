package sheet

import (
	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
)

// MissingLetters returns letters of a map's names and notes that no font has.
func MissingLetters(m *hexmap.Map, title string) []rune {
	texts := []string{title}
	for _, p := range m.Places() {
		texts = append(texts, p.Name, p.Note, p.GMNote)
	}
	for _, l := range m.Labels() {
		texts = append(texts, l.Text)
	}
	for _, r := range m.Regions() {
		texts = append(texts, r.Name)
	}
	for _, r := range m.Rivers() {
		texts = append(texts, r.Name)
	}
	return scene.Missing(texts...)
}
