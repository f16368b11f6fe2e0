package tree

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// offsetOf returns where the parser found a fault.
func (b *builder) offsetOf(fault *unstable.ParserError) int {
	data := b.parser.Data()
	if len(fault.Highlight) == 0 {
		return len(data)
	}
	// The highlight is a slice of data, so they share an end.
	return min(max(cap(data)-cap(fault.Highlight), 0), len(data))
}

func (b *builder) syntaxError(err error) error {
	data := b.parser.Data()
	offset := len(data)
	fault, placed := errors.AsType[*unstable.ParserError](err)
	if placed {
		offset = b.offsetOf(fault)
	}
	start := bytes.LastIndexByte(data[:offset], '\n') + 1
	line, _, _ := bytes.Cut(data[start:], []byte("\n"))
	return &Error{Line: b.lineAt(offset), Err: explain(err, string(line[:min(len(line), 1000)]))}
}

var (
	bareNumber = regexp.MustCompile(`[=\[,]\s*(-?0\d[\d.]*)\s*(?:[,\]#]|$)`)
	bareWords  = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*(\pL[^"'#=]*?)\s*(?:#.*)?$`)
	decimal    = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*(-?\d+),(\d+)\s*(?:#.*)?$`)
)

// explain words a syntax error for someone who does not know TOML.
func explain(err error, line string) error {
	if !utf8.ValidString(line) && len(line) < 1000 || strings.Contains(line, "\x00") {
		return errors.New("this is not UTF-8 text: save the file as UTF-8, or use `hexsim import` if it is another tool's map")
	}
	m := bareNumber.FindStringSubmatch(line)
	if m != nil {
		return fmt.Errorf("%s needs quotes if it is a hex, as in %q; a number cannot start with 0", Clip(m[1]), Clip(m[1]))
	}
	m = decimal.FindStringSubmatch(line)
	if m != nil {
		return fmt.Errorf("%s,%s has a comma: write a number with a point, as in %[1]s.%[2]s, and a hex in quotes", Clip(m[1]), Clip(m[2]))
	}
	m = bareWords.FindStringSubmatch(line)
	if m != nil {
		switch strings.ToLower(m[1]) {
		case "true", "false", "yes", "no":
			return fmt.Errorf("write true or false, in lower case, in place of %s", m[1])
		}
		return fmt.Errorf("text needs quotes: write %q", Clip(m[1]))
	}
	fix := "check the quotes, brackets and commas here and just above"
	switch {
	case strings.ContainsAny(line, "“”‘"):
		fix = `use straight quotes (") in place of curly ones`
	case strings.Contains(line, "\u00a0"):
		// The parser would name the first of its two bytes as a letter.
		return errors.New("the line has a no-break space, as copied text often does: type an ordinary one")
	case strings.HasPrefix(strings.TrimSpace(line), "```"):
		fix = "delete the lines of backticks, which came with text copied from Markdown"
	case strings.Contains(line, `\`):
		fix = `write a path with / or double each \`
	}
	return fmt.Errorf("not valid TOML (%w): %s", err, fix)
}
