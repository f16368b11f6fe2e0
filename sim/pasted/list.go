package pasted

import (
	"regexp"
	"slices"
	"strings"

	"hexcrawl/sim/rules"
)

const oneRoll = `\d{1,6}(?:\s*(?:[-–—−‑]|to)\s*\d{1,6}|\+| or (?:less|lower|more|higher))?`

var (
	numberedLine = regexp.MustCompile(`^(?:\*\*|\()?(` + oneRoll + `(?:\s*,\s*` + oneRoll + `)*)(?:\*\*)?(?:([.):]+)(?:\*\*)?\s*|\s+|$)(?:[-–—]\s+)?(.*)$`)
	numberMet    = regexp.MustCompile(`^[dD]?\d`)
	bullet       = regexp.MustCompile(`^[-*+•◦▪]\s+`)
	// A page's number, alone or with a running title in capitals.
	pageMark = regexp.MustCompile(`^(?:(?i:page )?\d{1,4}|\p{Lu}[^\p{Ll}]{5,} \d{1,4}|\d{1,4} \p{Lu}[^\p{Ll}]{5,})$`)
	finished = regexp.MustCompile(`[.!?]["”’)]*$`)
)

// An item is a line of a list, and the roll that it seems to begin with.
type item struct {
	line
	rolls    []rules.Numbers
	rest     string
	certain  bool // a mark such as "3." or "3)" says that the number is a roll
	bulleted bool
	parted   bool // an empty line comes before it
}

func itemsOf(lines []line) (items []item) {
	parted := false
	for _, l := range lines {
		l.text = oneLine(l.text)
		if blank(l.text) {
			parted = true
			continue
		}
		it := item{line: l, parted: parted, bulleted: bullet.MatchString(l.text)}
		it.text = bullet.ReplaceAllString(l.text, "")
		m := numberedLine.FindStringSubmatch(it.text)
		if m != nil && (!it.bulleted || m[2] != "") {
			it.rolls, it.certain, it.rest = rollsIn(m[1]), m[2] != "", m[3]
		}
		items = append(items, it)
		parted = false
	}
	return items
}

func (it item) numbered() bool { return it.rolls != nil }

// follows reports whether an item has the next roll, which may be written as 00.
func (it item) follows(next int) bool {
	return it.numbered() && (it.rolls[0].Low == next || it.rolls[0].Low == 0)
}

func (it item) marksPage(wrapped bool) bool {
	return !it.certain && pageMark.MatchString(it.text) && (wrapped || !it.numbered())
}

func (r *reader) readList(lines []line) {
	items := itemsOf(lines)
	numbered := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !it.numbered() })
	if len(numbered) > 1 || len(numbered) == 1 && isOnlyRow(items, numbered[0]) {
		r.readNumbered(items)
	} else {
		r.readUnnumbered(items)
	}
}

// isOnlyRow reports whether the one item that begins with a number begins with a roll, and
// not with how many are met.
func isOnlyRow(items []item, it item) bool {
	last, roll := len(items)-1, it.rolls[0]
	switch {
	case it.certain:
		return true
	case items[last].number != it.number:
		return false
	case roll.High > roll.Low && numberMet.MatchString(it.rest):
		return true
	case last == 0:
		return roll.Low <= 1 && roll.High > 1
	}
	return roll.Low <= 1 && isHeadingLine(items[last-1].text)
}

// isHeadingLine reports whether a line only heads the columns, as "d6 Encounter" does.
func isHeadingLine(text string) bool {
	return !slices.ContainsFunc(strings.Fields(plain(text)), func(word string) bool { return roleOf(word) == otherRole })
}

// keepAside takes a line that comes before the rows.
func (r *reader) keepAside(l line) {
	switch {
	case !isHeadingLine(l.text):
		r.prose = append(r.prose, l)
	case diceInProse.MatchString(l.text):
		r.heading = l
	}
}

// readUnnumbered takes each line for a row, but for a title. If some have
// bullets, only those are rows.
func (r *reader) readUnnumbered(items []item) {
	bullets := slices.ContainsFunc(items, func(it item) bool { return it.bulleted })
	for i, it := range items {
		setOff := i == 0 && len(items) > 2 && items[1].parted && !items[2].parted
		titled := strings.HasPrefix(it.text, "#") || strings.HasSuffix(it.text, ":") || diceInBrackets.MatchString(it.text) && i == 0
		switch {
		case bullets && !it.bulleted && !it.parted && len(r.rows) > 0:
			r.carryOn(it)
		case bullets && !it.bulleted, len(r.rows) == 0 && !it.bulleted && (setOff || titled || isHeadingLine(it.text)):
			r.keepAside(it.line)
		default:
			r.rows = append(r.rows, row{line: it.number, text: it.text})
		}
	}
}

func (r *reader) readNumbered(items []item) {
	first := slices.IndexFunc(items, item.numbered)
	for _, it := range items[:first] {
		r.keepAside(it.line)
	}
	items = items[first:]
	// Only where sentences run over their lines can a line begin with a number that is no roll.
	wrapped := slices.ContainsFunc(items, func(it item) bool { return !it.numbered() && startsSmall(it.text) })
	inRow, next := false, 0
	for i, it := range items {
		inTurn := i == 0 || it.follows(next)
		open := inRow && !finished.MatchString(r.rows[len(r.rows)-1].text)
		switch {
		case !inTurn && it.marksPage(wrapped):
			r.remark("Line %d looks like the head or foot of a page, and is kept in the table's note: %q.", it.number, it.text)
			r.prose = append(r.prose, it.line)
		case it.numbered() && wrapped && open && !it.certain && (!inTurn || recurs(it, items[i+1:])):
			r.remark("Line %d begins with a number, but is read as the rest of the row above.", it.number)
			r.carryOn(it)
		case it.numbered():
			r.rows = append(r.rows, row{line: it.number, rolls: it.rolls, text: it.rest})
			inRow, next = true, it.rolls[len(it.rolls)-1].High+1
		case isHeadingLine(it.text) && plain(it.text) == plain(r.heading.text): // repeated on a new page
		case inRow && (!it.parted || startsSmall(it.text) || r.rows[len(r.rows)-1].text == ""):
			if !wrapped && r.rows[len(r.rows)-1].text != "" {
				r.remark("Line %d has no number, and is read as the rest of the row above.", it.number)
			}
			r.carryOn(it)
		default:
			r.prose = append(r.prose, it.line)
			inRow = false
		}
	}
}

// recurs reports whether a later line has a better claim to an item's roll.
func recurs(it item, later []item) bool {
	return startsSmall(it.rest) && slices.ContainsFunc(later, func(o item) bool { return o.numbered() && o.rolls[0].Low == it.rolls[0].Low })
}

var brokenWord = regexp.MustCompile(`\p{Ll}-$`)

// carryOn adds a line to the last row.
func (r *reader) carryOn(it item) {
	text := &r.rows[len(r.rows)-1].text
	if brokenWord.MatchString(*text) && startsSmall(it.text) {
		*text = strings.TrimSuffix(*text, "-") + it.text
	} else {
		*text = strings.TrimSpace(*text + " " + it.text)
	}
}
