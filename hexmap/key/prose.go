package key

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// A document is Markdown or plain text, while it is cut into entries.
type document struct {
	*reader
	byHeading bool // entries start at headings, and never at plain lines

	entry  *entry // the one being read, if any
	start  numbered
	level  int // of its heading
	indent int // of its line
	body   []line
	loose  []line // text since the last entry that is about no hex
	hushed int    // the level of a heading such as "GM only" that is in force, or 0
	rolls  int    // lines that start as a row of a table to roll on
}

var (
	underline = regexp.MustCompile(`^(?:={3,}|-{3,})$`)
	rollLine  = regexp.MustCompile(`^[\s|]*\d{1,3}(?:[-–]\d{1,3})?(?:[\s|):]|\.\s)`)
	hexRange  = regexp.MustCompile(`^(?:\d{4}|\d\d\.\d\d)\s?[-–,/&]\s?(?:\d{4}|\d\d\.\d\d)\b`)
	fullForm  = regexp.MustCompile(`\d\d$`)
)

func (r *reader) readProse(texts []string) {
	lines := r.markdownLines(texts, "")
	d := &document{reader: r}
	for i := range lines {
		if i > 0 && underline.MatchString(lines[i].text) && lines[i-1].text != "" && (i == 1 || lines[i-2].text == "") {
			_, ok := r.numberIn(lines[i-1].text)
			if ok && len(lines[i-1].text) < 80 {
				lines[i-1].text, lines[i].text = "## "+lines[i-1].text, ""
			}
		}
	}
	d.byHeading = slices.ContainsFunc(lines, d.headsHex)
	d.read(lines)
	switch {
	case d.byHeading:
		r.Likeness = Certain
	case len(r.entries) > 0 && 3*len(r.entries) >= d.rolls, d.rolls == 0:
		r.Likeness = max(r.Likeness, Numbered)
	}
}

// markdownLines tidies a text's letters and sets its comments apart.
func (r *reader) markdownLines(texts []string, file string) []line {
	plain := make([]string, len(texts))
	for i, text := range texts {
		plain[i] = cells.PlainLetters(text)
	}
	lines, unended := uncommented(plain)
	if unended > 0 {
		r.remarks.add("%s: a comment starts here and never ends, so all that follows is the GM's.", cmp.Or(file, lineName(unended)))
	}
	return lines
}

func lineName(number int) string { return fmt.Sprint("line ", number) }

func (d *document) headsHex(l line) bool {
	heading := headingLine.FindStringSubmatch(l.text)
	if heading == nil {
		return false
	}
	n, ok := d.numberIn(heading[2])
	return ok && d.m.Has(d.m.Hex(n.at))
}

func (d *document) read(lines []line) {
	fenced, previous := false, ""
	for i := 0; i < len(lines); i++ {
		giveway.Step()
		l := lines[i]
		fenced = fenced != isFence(l.text)
		heading := headingLine.FindStringSubmatch(l.text)
		switch {
		case fenced:
			d.keep(l)
		case heading != nil:
			d.heading(l, len(heading[1]), heading[2])
		case d.byHeading && d.entry != nil:
			d.keep(l)
		case d.startsTable(l.text):
			d.close()
			i += d.readPipes(lines[i:], d.hushed > 0) - 1
		default:
			d.line(l, previous)
		}
		previous = l.text
	}
	d.close()
}

func (d *document) keep(l line) {
	if d.entry == nil {
		d.loose = append(d.loose, l)
		return
	}
	if !d.byHeading {
		l.text = strings.TrimLeft(l.text, " \t")
	}
	d.body = append(d.body, l)
}

func (d *document) heading(l line, level int, title string) {
	if level <= d.hushed {
		d.hushed = 0
	}
	n, ok := d.numberIn(title)
	inside := d.entry != nil && d.byHeading && level > d.level
	switch {
	case ok && (!inside || d.m.Has(d.m.Hex(n.at)) && fullForm.MatchString(n.number)):
		d.open(l, n, inHeading)
		d.level = level
	case inside, d.entry != nil && level >= d.level && (isPublic(title) || isPlain(title) && title != ""):
		d.keep(l)
	default:
		d.close()
		d.keep(l)
	}
	// A first line such as "GM's key" is about the whole text, and hides no place.
	if !ok && d.hushed == 0 && l.number > 1 && saysSecret(title) {
		d.hushed = level
	}
}

func (d *document) line(l line, previous string) {
	if rollLine.MatchString(l.text) {
		d.rolls++
	}
	text := listMark.ReplaceAllString(l.text, "")
	n, ok := d.cutNumber(text)
	several := hexRange.FindString(text)
	switch {
	case d.byHeading, ok && d.continues(l, n, previous):
		d.keep(l)
	case several != "":
		d.close()
		d.remarks.add("%s: %q is not one hex. Its text goes in the GM's note on the whole map.", lineName(l.number), several)
		d.keep(l)
	case ok:
		d.open(l, n, inProse)
		d.indent = indentOf(l.text)
	default:
		d.keep(l)
	}
}

// continues reports whether a line that starts with a number is only more prose.
func (d *document) continues(l line, n numbered, previous string) bool {
	const wrapped = 50 // no line this short was broken to fit
	quantity := n.bare && startsSmall(n.rest)
	switch {
	case n.bare && !fullForm.MatchString(n.number) && (quantity || !d.m.Has(d.m.Hex(n.at))):
		return true
	case d.entry == nil:
		return false
	case indentOf(l.text) > d.indent+1, quantity && !d.m.Has(d.m.Hex(n.at)):
		return true
	case finished(previous) || listMark.MatchString(l.text):
		return false
	}
	return danglingWord.MatchString(previous) || quantity && len(previous) >= wrapped
}

func (d *document) open(l line, n numbered, s strictness) {
	d.close()
	d.entry, d.start = &entry{where: lineName(l.number)}, n
	l.text = d.entry.title(n.rest, s)
	d.entry.hinted = d.entry.hinted || d.hushed > 0
	d.body = append(d.body[:0], l)
	if s == inHeading {
		d.body = append(d.body, line{})
	}
}

// close ends the entry that is being read, or the text that is about no hex.
func (d *document) close() {
	if d.entry != nil {
		d.entry.sort(d.body, true)
		d.add(d.entry, d.start.at)
	}
	var text prose
	for _, l := range d.loose {
		text.add(joined(" ", l.text, l.comment), false)
	}
	if d.found || d.strays != nil || !isTitle(text.String()) {
		d.stray(names.Printable(text.String()))
	}
	d.entry, d.loose = nil, nil
}

// isTitle reports whether the text before the first entry only names the key.
func isTitle(text string) bool {
	const longest = 60
	return !strings.Contains(text, "\n") && (strings.HasPrefix(text, "# ") || len(text) <= longest && !finished(text))
}
