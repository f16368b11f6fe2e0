package generate

import (
	_ "embed"
	"strings"
	"sync"

	"hexcrawl/hexmap/giveway"

	"github.com/pelletier/go-toml/v2"
)

//go:embed names.toml
var namesTOML []byte

type phrases struct {
	Words map[string]string
	Names map[string][]string
	Notes map[string][]string
	words map[string][]string
}

var book = sync.OnceValue(func() *phrases {
	p := &phrases{words: map[string][]string{}}
	err := toml.Unmarshal(namesTOML, p)
	if err != nil {
		panic(err)
	}
	for list, words := range p.Words {
		p.words[list] = strings.Fields(words)
	}
	return p
})

// A namer makes names that differ, and notes that repeat as seldom as they can.
type namer struct {
	dice  *dice
	used  map[string]bool
	decks map[string][]string
}

// deal returns the next of a list, which is shuffled whenever it runs out.
func (n *namer) deal(key string, all []string) string {
	if n.decks == nil {
		n.decks = map[string][]string{}
	}
	deck := n.decks[key]
	if len(deck) == 0 {
		deck = append(deck, all...)
	}
	i, last := n.dice.below(len(deck)), len(deck)-1
	card := deck[i]
	deck[i], n.decks[key] = deck[last], deck[:last]
	return card
}

// fill replaces each {list} in a pattern by one of its words. The more coined
// a name is, the more syllables stand in for its first word.
func (n *namer) fill(pattern string, coined int) string {
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(pattern, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var list string
		list, pattern, _ = strings.Cut(rest, "}")
		if coined == 0 {
			b.WriteString(n.deal(list, book().words[list]))
			continue
		}
		for b.WriteString(pick(n.dice, book().words["onset"])); coined > 0; coined-- {
			b.WriteString(pick(n.dice, book().words["syllable"]))
		}
	}
}

func (n *namer) name(kind string) string {
	const triesPerSyllable = 3
	giveway.Step()
	for try := 0; ; try++ {
		name := n.fill(n.deal("name "+kind, book().Names[kind]), try/triesPerSyllable)
		key := strings.ToLower(name)
		if !n.used[key] {
			n.used[key] = true
			return name
		}
	}
}

func (n *namer) note(kind string) string {
	return n.fill(n.deal("note "+kind, book().Notes[kind]), 0)
}
