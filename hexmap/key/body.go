package key

import (
	"regexp"
	"strings"

	"hexcrawl/hexmap/names"
)

// An audience is who may read some text.
type audience uint8

const (
	unlabelled audience = iota // the GM's, until a label says otherwise
	players
	gmAlone // whatever a label inside it says
)

// A sorter parts an entry's text into the public and the private.
type sorter struct {
	public, private prose
	floor           audience // what a heading with no label comes back to
	section         audience
	level           int  // of the section's heading
	run             *run // the players' label that is in force, if any
	fenced          bool
	previous        string
	unwrap          bool // lines may have been wrapped to a width
}

// A run is text that follows a label in its paragraph.
type run struct {
	indent       int
	quoted, item bool
}

// prose gathers lines into paragraphs.
type prose struct {
	strings.Builder
	last string // its last line, or "" after a paragraph
}

func (p *prose) add(text string, unwrap bool) {
	switch {
	case strings.TrimSpace(text) == "":
		p.last = ""
		return
	case p.Len() == 0:
	case p.last == "":
		p.WriteString("\n\n")
	case unwrap && wraps(p.last, text):
		p.WriteString(" ")
	default:
		p.WriteString("\n")
	}
	p.WriteString(text)
	p.last = text
}

var danglingWord = regexp.MustCompile(`\b(?:of|to|in|at|on|by|from|near|towards?|see|hex|and|or|the|a)$`)

// wraps reports whether a line is the rest of the one before.
func wraps(before, next string) bool {
	const tail = 12
	return !finished(before) && before[0] != '#' && !listMark.MatchString(next) &&
		(startsSmall(next) || danglingWord.MatchString(before[max(len(before)-tail, 0):]))
}

var (
	headingLine = regexp.MustCompile(`^\s*(#{1,6})\s+(.*?)[\s#]*$`)
	calloutLine = regexp.MustCompile(`^\s*>[>\s]*\[!([^\]]*)\][+-]?\s*(.*)`)
	ruleLine    = regexp.MustCompile(`^\s*(?:-{3,}|\*{3,}|_{3,})$`)
	embed       = regexp.MustCompile(`!\[\[[^\]]*\]\]`)

	leadingLabel = regexp.MustCompile(`^[*_]*(\pL[\pL '’()/-]{0,40}?)(?:[*_]*\s*:[*_]*(?:\s+|$)|\.?[*_]{2}$|\.[*_]{2}\s+)`)
	// These end the players' text in the middle of a line.
	secretLabel = regexp.MustCompile(`(?i)[(\[*_]*\b(?:` + secretWords + `)(?:['’]s)?(?: \pL+){0,2}[*_)\]]*\s*:|` +
		`(?:\(|(?:^|\s)\[|\*\*|__|^_)(?:` + secretWords + `)(?:\b|_)|^(?-i:GM|DM)\b|<details\b|\|\|[^|]+\|\|`)
	otherLabel = regexp.MustCompile(`\*\*[^*]{1,40}(?::\*\*|\*\*:)|[.!?]\s+(\p{Lu}\pL+(?: \pL+)?:\s)`)
	// A label after a sentence can start the players' text.
	laterLabel = regexp.MustCompile(`[.!?]\s+([*_]*(?:Players|Read[ -][Aa]loud|Public)[*_]*:)`)
)

func isFence(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

// sort puts an entry's lines in its two notes.
func (e *entry) sort(lines []line, unwrap bool) {
	s := &sorter{unwrap: unwrap}
	s.read(lines)
	e.Note = paragraphs(e.Note, strings.TrimSpace(names.Printable(s.public.String())))
	e.tell(names.Printable(s.private.String()))
}

// screen takes out of a text for the players whatever is marked as the GM's.
func screen(text string) (public, private string) {
	if !secretLabel.MatchString(text) && !commentStart.MatchString(text) && !strings.Contains(text, "[!") {
		return text, ""
	}
	s := &sorter{floor: players, section: players}
	lines, _ := uncommented(strings.Split(text, "\n"))
	s.read(lines)
	return s.public.String(), s.private.String()
}

func (s *sorter) read(lines []line) {
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if !s.fenced && calloutLine.MatchString(l.text) {
			end := calloutEnd(lines, i)
			s.callout(lines[i:end])
			i = end - 1
			continue
		}
		s.line(l.text)
		s.comment(l.comment)
		s.previous = l.text
	}
}

// calloutEnd returns the index of the line after the callout that starts at a line.
func calloutEnd(lines []line, start int) int {
	end := start + 1
	for end < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[end].text), ">") {
		end++
	}
	return end
}

func (s *sorter) comment(text string) {
	if text != "" {
		s.private.add(text, false)
	}
}

func (s *sorter) endParagraph() {
	s.run, s.public.last, s.private.last = nil, "", ""
}

func (s *sorter) callout(lines []line) {
	head := calloutLine.FindStringSubmatch(lines[0].text)
	kind, title := head[1], head[2]
	inside := make([]line, len(lines)-1)
	for i, l := range lines[1:] {
		l.text = strings.TrimPrefix(strings.TrimSpace(l.text)[1:], " ")
		inside[i] = l
	}
	s.endParagraph()
	s.comment(lines[0].comment)
	forPlayers := isPublic(title) && !saysSecret(kind) || isPublic(kind) && title == ""
	if forPlayers && s.section != gmAlone && s.floor != players {
		floor, section, level := s.floor, s.section, s.level
		s.floor, s.section = players, players
		s.read(inside)
		s.floor, s.section, s.level, s.fenced = floor, section, level, false
	} else {
		if !isPlain(title) {
			s.private.add(title, false)
		}
		for _, l := range inside {
			s.private.add(l.text, s.unwrap)
			s.comment(l.comment)
		}
	}
	s.endParagraph()
}

func (s *sorter) line(text string) {
	heading := headingLine.FindStringSubmatch(text)
	switch {
	case s.fenced || isFence(text):
		s.fenced = s.fenced != isFence(text)
		s.run = nil
		s.in(s.section).add(text, false)
	case strings.Trim(text, "> \t") == "":
		s.endParagraph()
	case heading != nil:
		s.heading(text, len(heading[1]), heading[2])
	case ruleLine.MatchString(text) && s.floor != players:
		s.endParagraph()
		if s.section == players {
			s.section = unlabelled
		}
	case s.section == gmAlone:
		s.private.add(text, s.unwrap)
	case s.section == players:
		if s.tellPlayers(text, secretLabel.FindStringIndex(text)) {
			s.section = gmAlone
		}
	default:
		s.unlabelled(text)
	}
}

func (s *sorter) in(a audience) *prose {
	if a == players {
		return &s.public
	}
	return &s.private
}

func (s *sorter) heading(text string, level int, title string) {
	s.endParagraph()
	switch {
	case s.section == gmAlone && (level > s.level || s.floor == players):
	case isPublic(title):
		s.section, s.level = players, level
		return
	case saysSecret(title):
		s.section, s.level = gmAlone, level
		if isPlain(title) {
			return
		}
	default:
		s.section = s.floor
	}
	s.in(s.section).add(text, false)
}

// unlabelled reads a line outside any section, where a label lasts to the end of its paragraph.
func (s *sorter) unlabelled(text string) {
	bare := strings.TrimLeft(text, "> \t")
	now := run{indent: indentOf(text), quoted: strings.HasPrefix(strings.TrimSpace(text), ">"), item: listMark.MatchString(bare)}
	bare = listMark.ReplaceAllString(bare, "")
	label := leadingLabel.FindStringSubmatch(bare)
	switch {
	case label != nil && isPublic(label[1]) && (s.previous == "" || !wraps(s.previous, bare)):
		s.endParagraph()
		s.run = &now
		s.labelled(bare[len(label[0]):])
	case label != nil && isPlain(label[1]) && !startsSmall(bare):
		s.endParagraph()
		s.tellGM(bare[len(label[0]):])
	case label == nil && s.run != nil && s.run.holds(now):
		s.labelled(strings.TrimLeft(text, "> \t"))
	default:
		s.run = nil
		s.tellGM(text)
	}
}

// holds reports whether a line belongs with the one that had the label.
func (r run) holds(next run) bool {
	return next.quoted == r.quoted && next.indent >= r.indent && (!r.item || next.indent > r.indent)
}

// labelled adds text that follows a label for the players, up to the next label.
func (s *sorter) labelled(text string) {
	end := secretLabel.FindStringIndex(text)
	other := otherLabel.FindStringSubmatchIndex(text)
	if other != nil && (end == nil || max(other[0], other[2]) < end[0]) {
		end = []int{max(other[0], other[2])}
	}
	if s.tellPlayers(text, end) {
		s.run = nil
	}
}

// tellPlayers adds a line up to where a label ends it, and reports whether one did.
func (s *sorter) tellPlayers(text string, end []int) bool {
	rest := ""
	if end != nil {
		text, rest = text[:end[0]], text[end[0]:]
	}
	for _, name := range embed.FindAllString(text, -1) {
		s.private.add(name, false) // players cannot open it, and its name may tell too much
	}
	s.public.add(strings.TrimRight(embed.ReplaceAllString(text, ""), " "), s.unwrap)
	label := leadingLabel.FindStringSubmatch(rest)
	if label != nil && isPlain(label[1]) {
		rest = rest[len(label[0]):]
	}
	s.private.add(rest, false)
	return end != nil
}

func (s *sorter) tellGM(text string) {
	later := laterLabel.FindStringSubmatchIndex(text)
	if later == nil {
		s.private.add(text, s.unwrap)
		return
	}
	s.private.add(strings.TrimSpace(text[:later[2]]), s.unwrap)
	s.endParagraph()
	s.run = &run{}
	s.labelled(strings.TrimLeft(text[later[3]:], "*_ "))
}
