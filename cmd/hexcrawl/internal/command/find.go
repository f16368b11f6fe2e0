package command

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"hexcrawl/hexmap/names"
)

// kin lists, for the window's words, others that a GM might try.
var kin = map[string]string{
	"band":      "npc faction patrol caravan enemy pursuer expedition",
	"brush":     "paint draw",
	"calendar":  "date month moon",
	"camp":      "sleep night",
	"centre":    "center",
	"colour":    "color",
	"encounter": "monster wandering random",
	"export":    "image picture",
	"fifth":     "5e",
	"fight":     "combat battle damage wound hp",
	"fog":       "visibility sight explored",
	"forage":    "food ration",
	"generate":  "random",
	"grow":      "resize size bigger",
	"guide":     "help manual docs tutorial",
	"import":    "worldographer hexographer azgaar tiled trace csv spreadsheet",
	"journal":   "log history",
	"keys":      "shortcuts keyboard hotkeys",
	"light":     "torch lantern",
	"market":    "shop buy sell hire ration supplies",
	"mount":     "horse animal",
	"open":      "load",
	"pack":      "system edition 5e bx cairn pathfinder",
	"party":     "character member pc ration supplies",
	"pursue":    "chase follow track",
	"put":       "teleport move",
	"quit":      "exit close",
	"remove":    "delete",
	"rest":      "downtime heal",
	"roll":      "dice die",
	"rumour":    "rumor gossip",
	"season":    "monsoon",
	"settings":  "preferences options font",
	"share":     "phone tv browser wifi",
	"sheet":     "pdf",
	"site":      "town village city dungeon",
	"split":     "scout divide",
	"supplies":  "food water ration",
	"traveller": "traveler member character pc",
	"weather":   "rain storm snow",
}

// filler is left out of a query, so that "split the party" finds "Split or regroup".
var filler = []string{"a", "an", "the", "to", "of", "my", "for", "and", "or", "how", "i"}

func words(text string) []string {
	text = strings.NewReplacer("'", "", "’", "").Replace(names.Plain(text))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Find returns the commands that have every word of a query, the likeliest first.
// Letter case, accents and word order do not matter, and if nothing else is found, nor
// does one slip in a long word. Among equals, the order is kept.
func Find(all []Command, query string) []Command {
	typed := words(query)
	wanted := slices.DeleteFunc(slices.Clone(typed), func(w string) bool { return slices.Contains(filler, w) })
	if len(wanted) == 0 {
		wanted = typed
	}
	if len(wanted) == 0 {
		return slices.DeleteFunc(slices.Clone(all), func(c Command) bool { return c.Why != "" })
	}
	found := ranked(all, wanted, akin)
	if len(found) == 0 {
		return ranked(all, wanted, slip)
	}
	return found
}

// ranked returns the commands that fit each word at least so well.
func ranked(all []Command, wanted []string, least fit) []Command {
	type hit struct {
		Command
		score fit
	}
	var hits []hit
	for _, c := range all {
		score := c.score(wanted, least)
		if score > 0 {
			hits = append(hits, hit{c, score})
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	found := make([]Command, len(hits))
	for i, h := range hits {
		found[i] = h.Command
	}
	return found
}

// What a whole name adds to a score, and what is taken from that of a command which is not to hand.
const (
	wholeBonus = 2
	farPenalty = 5
)

// score is 0 unless every word is found. A word counts most in the name. What is in a
// closed dialog needs one there, or a dialog's own name would find all its contents.
func (c Command) score(wanted []string, least fit) (score fit) {
	name := words(c.Name)
	if c.buried && !slices.ContainsFunc(wanted, func(w string) bool { return likeness(w, name) >= least }) {
		return 0
	}
	place := words(c.Path())
	about := words(c.About + " " + c.aliases)
	for _, w := range wanted {
		inName := likeness(w, name)
		inPlace := likeness(w, place)
		inAbout := likeness(w, about)
		if max(inName, inPlace, inAbout) < least {
			return 0
		}
		score += max(4*inName, 2*inPlace, inAbout)
	}
	if c.buried || c.Why != "" {
		return max(score-farPenalty, 1)
	}
	whole := slices.Equal(slices.Sorted(slices.Values(name)), slices.Sorted(slices.Values(wanted)))
	if whole {
		score += wholeBonus
	}
	return score
}

// A fit is how well a typed word matches one of a command's.
type fit int

const (
	slip fit = iota + 1
	akin
	begins
	exact
)

// slipsFrom is the length from which a word may have a letter wrong.
const slipsFrom = 5

func likeness(typed string, among []string) (best fit) {
	for _, w := range among {
		switch {
		case singular(w) == singular(typed):
			return exact
		case strings.HasPrefix(w, typed):
			best = max(best, begins)
		case slices.Contains(strings.Fields(cmp.Or(kin[w], kin[singular(w)])), singular(typed)),
			slices.Contains(strings.Fields(kin[w]), typed):
			best = max(best, akin)
		case len(typed) >= slipsFrom && levenshtein.ComputeDistance(typed, w) == 1:
			best = max(best, slip)
		}
	}
	return best
}

func singular(word string) string {
	if len(word) <= 3 {
		return word
	}
	return strings.TrimSuffix(word, "s")
}
