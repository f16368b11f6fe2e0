package convert

import (
	"bytes"
	"html"
	"regexp"
	"strings"
)

// mendWxx makes XML of a file in which what the GM typed was not escaped, so
// that one label such as "<- To Bree" does not cost the whole map. Line numbers
// do not change.
func mendWxx(text []byte) []byte {
	text = mendEach(text, "<informations>", "</informations>", func(articles []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(articles, []byte("\n"))) // readArticles has its own way
	})
	text = mendEach(text, "<label ", "</label>", mendLabel)
	return mendEach(text, "<note ", "><notetext>", mendNoteTitle)
}

var (
	articleTitle = regexp.MustCompile(`(?s)\btitle="(.*?)"(?:\s+\w+=|\s*/?>)`)
	articleBody  = regexp.MustCompile(`(?s)<!\[CDATA\[(.*?)\]\]>`)
)

// readArticles keeps the world-building articles for the GM. They are seldom
// well-formed XML, so they are cut out of the text.
func (r *wxxReader) readArticles(text []byte) {
	_, text, _ = bytes.Cut(text, []byte("<informations>"))
	text, _, _ = bytes.Cut(text, []byte("</informations>"))
	for _, article := range strings.Split(string(text), "<information ")[1:] {
		body := ""
		for _, part := range articleBody.FindAllStringSubmatch(article, -1) {
			body += part[1]
		}
		if body == "" {
			_, body, _ = strings.Cut(articleBody.ReplaceAllString(article, ""), ">")
		}
		body = plainText(body)
		title := ""
		match := articleTitle.FindStringSubmatch(article)
		if match != nil {
			title = oneLine(html.UnescapeString(match[1]))
		}
		switch {
		case body == "": // a heading over other articles
		case strings.HasPrefix(body, title):
			r.aside(body)
		default:
			r.aside(title + "\n" + body)
		}
	}
}

// mendEach passes what lies between each end and the start before it through mend.
func mendEach(text []byte, start, end string, mend func([]byte) []byte) []byte {
	if !bytes.Contains(text, []byte(end)) {
		return text
	}
	out := make([]byte, 0, len(text))
	for {
		before, after, found := bytes.Cut(text, []byte(end))
		if !found {
			return append(out, text...)
		}
		i := bytes.LastIndex(before, []byte(start))
		if i >= 0 {
			out, before = append(out, before[:i+len(start)]...), mend(before[i+len(start):])
		}
		out, text = append(append(out, before...), end...), after
	}
}

var escapeMarkup = strings.NewReplacer("<", "&lt;", `"`, "&quot;")

// mendLabel escapes the text that follows a label's location.
func mendLabel(label []byte) []byte {
	_, location, _ := bytes.Cut(label, []byte("<location"))
	_, text, _ := bytes.Cut(location, []byte("/>"))
	if bytes.Contains(text, []byte("<![CDATA[")) {
		return label
	}
	return append(bytes.Clone(label[:len(label)-len(text)]), escapeMarkup.Replace(string(text))...)
}

// mendNoteTitle escapes a note's title, if that is its last attribute.
func mendNoteTitle(tag []byte) []byte {
	_, title, _ := bytes.Cut(tag, []byte(` title="`))
	if !bytes.HasSuffix(title, []byte(`"`)) || bytes.Contains(title, []byte("=")) {
		return tag
	}
	return append(bytes.Clone(tag[:len(tag)-len(title)]), escapeMarkup.Replace(string(title[:len(title)-1]))+`"`...)
}
