package scene

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A letterSet holds the first few letters given to it.
type letterSet struct {
	sync.Mutex
	letters []rune
}

// boxed holds letters that have been set as boxes.
var boxed letterSet

func (s *letterSet) add(letters ...rune) {
	const most = 256
	s.Lock()
	defer s.Unlock()
	for _, r := range letters {
		if len(s.letters) < most && !slices.Contains(s.letters, r) {
			s.letters = append(s.letters, r)
		}
	}
}

func (s *letterSet) clear() {
	s.Lock()
	defer s.Unlock()
	s.letters = nil
}

func (s *letterSet) sorted() []rune {
	s.Lock()
	defer s.Unlock()
	return slices.Sorted(slices.Values(s.letters))
}

// Boxed returns letters that no font has, of the text that has been measured or
// drawn since the fonts last changed.
func Boxed() []rune { return boxed.sorted() }

// Missing returns letters of some texts that no font has, and that would be drawn as boxes.
func Missing(texts ...string) []rune {
	var missing letterSet
	seen := map[rune]bool{}
	shaper.Lock()
	defer shaper.Unlock()
	for _, text := range texts {
		for _, r := range text {
			if r <= '~' || seen[r] {
				continue
			}
			seen[r] = true
			letter := []rune{drawable(r)}
			u := use{Serif, languageOf(scriptOf(r), "zh")}
			if shaper.fontFor(u, letter) == nil && !browserDraws(u, letter) {
				missing.add(r)
			}
		}
	}
	return missing.sorted()
}

// NoFontHas returns a sentence that names missing letters, or "" for none. It
// gives their numbers too, since the letters themselves may show as boxes.
func NoFontHas(letters []rune) string {
	const listed = 4
	if len(letters) == 0 {
		return ""
	}
	var names []string
	for _, r := range letters[:min(len(letters), listed)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	list := strings.Join(names, ", ")
	if len(letters) > listed {
		list += " and more"
	}
	return "No font on this computer has " + list + ", so such letters are drawn as boxes."
}
