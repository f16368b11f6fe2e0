package convert

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
)

//go:embed words.toml
var wordsTOML []byte

// A groupSet has a bit for each group of words in words.toml.
type groupSet [2]uint64

func (g groupSet) with(o groupSet) groupSet    { return groupSet{g[0] | o[0], g[1] | o[1]} }
func (g groupSet) without(o groupSet) groupSet { return groupSet{g[0] &^ o[0], g[1] &^ o[1]} }
func (g groupSet) meets(o groupSet) bool       { return g[0]&o[0] != 0 || g[1]&o[1] != 0 }

type rule struct {
	meaning Meaning
	needs   []groupSet
}

type rules []rule

func (rs rules) apply(g groupSet) Meaning {
	for _, r := range rs {
		if !slices.ContainsFunc(r.needs, func(need groupSet) bool { return !g.meets(need) }) {
			return r.meaning
		}
	}
	return Unmatched
}

// A vocabulary is words.toml, ready for use.
type vocabulary struct {
	groups                 map[string]groupSet
	words                  map[string]groupSet
	long                   map[byte][]string // words that may be misspelt, by first letter
	terrain, feature, line rules
	relief                 rules
	background             map[string]Meaning
}

// A word this long is taken for a known one that is a letter different.
const longWord = 7

var words = sync.OnceValue(func() *vocabulary {
	var file struct {
		Groups     map[string]string
		Rules      struct{ Terrain, Relief, Feature, Line []string }
		Background map[Meaning]string
	}
	err := toml.Unmarshal(wordsTOML, &file)
	if err != nil {
		panic(err)
	}
	v := &vocabulary{
		groups: map[string]groupSet{}, words: map[string]groupSet{},
		long: map[byte][]string{}, background: map[string]Meaning{},
	}
	for i, group := range slices.Sorted(maps.Keys(file.Groups)) {
		var bit groupSet
		bit[i/64] = 1 << (i % 64)
		v.groups[group] = bit
		for word := range strings.FieldsSeq(file.Groups[group]) {
			v.words[word] = v.words[word].with(bit)
			if len(word) >= longWord-1 {
				v.long[word[0]] = append(v.long[word[0]], word)
			}
		}
	}
	for meaning, list := range file.Background {
		for name := range strings.FieldsSeq(list) {
			v.background[name] = meaning
		}
	}
	v.terrain, v.feature, v.line = v.parse(file.Rules.Terrain), v.parse(file.Rules.Feature), v.parse(file.Rules.Line)
	v.relief = v.parse(file.Rules.Relief)
	return v
})

func (v *vocabulary) parse(lines []string) (all rules) {
	for _, line := range lines {
		meaning, needs, _ := strings.Cut(line, ":")
		r := rule{meaning: Meaning(meaning)}
		for need := range strings.FieldsSeq(needs) {
			var set groupSet
			for group := range strings.SplitSeq(need, "|") {
				set = set.with(v.groups[group])
			}
			r.needs = append(r.needs, set)
		}
		all = append(all, r)
	}
	return all
}

// split returns the words of a name in lower case, without accents.
func split(name string) []string {
	var b strings.Builder
	last := ' '
	for _, r := range norm.NFD.String(name) {
		switch {
		case unicode.Is(unicode.Mn, r):
			continue
		case !unicode.IsLetter(r):
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(last):
			b.WriteByte(' ')
		}
		b.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.Fields(b.String())
}

func (v *vocabulary) exact(word string) groupSet {
	g, ok := v.words[word]
	if ok {
		return g
	}
	g, ok = v.words[strings.TrimSuffix(word, "s")]
	if ok {
		return g
	}
	stem, ok := strings.CutSuffix(word, "hes")
	if ok {
		return v.words[stem+"h"]
	}
	return groupSet{}
}

func (v *vocabulary) word(word string) groupSet {
	g := v.exact(word)
	if g != (groupSet{}) || len(word) < longWord || len(word) > 3*longWord {
		return g
	}
	stem := strings.TrimSuffix(word, "s")
	for _, known := range v.long[word[0]] {
		if len(stem) >= longWord && levenshtein.ComputeDistance(stem, known) == 1 {
			return v.words[known]
		}
	}
	// Picture files are often named like "pineforest".
	for i := 3; i <= len(word)-3; i++ {
		a, b := v.exact(word[:i]), v.exact(word[i:])
		if a != (groupSet{}) && b != (groupSet{}) {
			return a.with(b)
		}
	}
	return groupSet{}
}

func (v *vocabulary) groupsOf(parts []string) (g groupSet) {
	for i, word := range parts {
		g = g.with(v.word(word))
		if i > 0 {
			g = g.with(v.exact(parts[i-1] + "-" + word))
		}
	}
	return g
}

// has reports whether a name has a word from a group.
func (v *vocabulary) has(name, group string) bool {
	return v.groupsOf(split(name)).meets(v.groups[group])
}

// A reading is everything that a name says. A tile called "forest village" is
// both a terrain and a feature.
type reading struct {
	groups                             groupSet
	terrain, background, feature, line Meaning
	fixed                              bool // its terrain blends with no other
}

func readName(name string, role Role) reading {
	id := Meaning(names.ID(name))
	if len(id) > 2 && slices.Contains(choices()[role], id) {
		r := chosen(id, role)
		r.groups, r.fixed = words().groupsOf(split(name)), strings.Contains(string(id), "-")
		return r
	}
	v, parts := words(), split(name)
	r := reading{groups: v.groupsOf(parts)}
	switch role {
	case Line:
		r.line = v.line.apply(r.groups)
	case Feature:
		r.feature = v.feature.apply(r.groups)
	case Ground:
		r.terrain, r.background = v.terrainOf(r.groups), v.background[strings.Join(parts, "-")]
		r.feature = v.feature.apply(r.groups)
		if r.feature == Ignore && r.groups.meets(v.groups["shore"]) {
			r.feature = Unmatched // only a coast that is an icon is decoration
		}
		line := v.line.apply(r.groups)
		if line == River || lookup(hexmap.Roads, line) != hexmap.NoRoad {
			r.line = line
		}
	}
	return r
}

var choices = sync.OnceValue(func() [3][]Meaning {
	return [3][]Meaning{Ground.Choices(), Feature.Choices(), Line.Choices()}
})

// chosen returns the reading of a name that has been given a meaning.
func chosen(m Meaning, role Role) reading {
	_, isTerrain := m.terrain()
	switch {
	case isTerrain:
		return reading{terrain: m, fixed: true}
	case role == Line || m == River || lookup(hexmap.Roads, m) != hexmap.NoRoad:
		return reading{line: m}
	}
	return reading{feature: m}
}

// meaning returns the chief thing that the name says.
func (r reading) meaning() Meaning {
	for _, m := range []Meaning{r.terrain, r.background, r.feature, r.line} {
		if m != Unmatched {
			return m
		}
	}
	return Unmatched
}

// bestName returns the first candidate that means something in the role, or
// else the first that is not empty.
func bestName(role Role, candidates ...string) string {
	fallback := ""
	for _, name := range candidates {
		name = clipName(name)
		if name == "" {
			continue
		}
		m := readName(name, role).meaning()
		if m != Unmatched && m != Ignore {
			return name
		}
		if fallback == "" {
			fallback = name
		}
	}
	return fallback
}

// longestName bounds the work that one name can cause.
const longestName = 200

func clipName(name string) string {
	return oneLine(strings.ToValidUTF8(name[:min(len(name), longestName)], ""))
}
