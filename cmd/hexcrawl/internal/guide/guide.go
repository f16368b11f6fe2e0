// Package guide reads the manual that is built into the window: the guide's tasks, and the reference.
package guide

import (
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hexcrawl/docs"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/note"
)

// A Page is one Markdown file of the manual.
type Page struct {
	Path   string // under docs/
	Title  string
	Blocks []note.Block
}

var pages = sync.OnceValue(func() map[string]*Page {
	all := map[string]*Page{}
	// Embedded files cannot fail to be read.
	_ = fs.WalkDir(docs.FS, ".", func(file string, _ fs.DirEntry, _ error) error {
		if path.Ext(file) == ".md" {
			text, _ := docs.FS.ReadFile(file)
			blocks := note.ParsePage(text)
			all[file] = &Page{Path: file, Title: plain(blocks[0]), Blocks: blocks}
		}
		return nil
	})
	return all
})

func plain(b note.Block) string {
	var text strings.Builder
	for _, s := range b.Text {
		text.WriteString(s.Text)
	}
	return text.String()
}

// anchor is the name by which GitHub links to a heading.
func anchor(heading note.Block) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, plain(heading))
}

var tasks = []string{"first-evening", "bring-your-map", "play-your-game", "phones", "chase"}

// Tasks returns the guide's pages, in the order in which to read them.
func Tasks() (all []*Page) {
	for _, name := range tasks {
		all = append(all, pages()["guide/"+name+".md"])
	}
	return all
}

// Reference returns the other pages, by title.
var Reference = sync.OnceValue(func() (all []*Page) {
	for _, p := range pages() {
		if !slices.Contains(Tasks(), p) {
			all = append(all, p)
		}
	}
	order := func(p *Page) string { return strings.ToLower(strings.TrimPrefix(p.Title, "The ")) + " " + p.Path }
	slices.SortFunc(all, func(a, b *Page) int { return strings.Compare(order(a), order(b)) })
	return all
})

// A Section is a heading of the manual.
type Section struct {
	Topic   Topic
	Heading string
	Page    string // its title
}

// Sections lists every heading, the guide's first.
func Sections() (all []Section) {
	for _, p := range slices.Concat(Tasks(), Reference()) {
		for _, b := range p.Blocks {
			if b.Kind == note.Heading {
				all = append(all, Section{Topic(p.Path + "#" + anchor(b)), inWords(plain(b)), p.Title})
			}
		}
	}
	return all
}

// inWords turns a heading such as "[[players.rumour]]" into "Rumour (players)".
func inWords(heading string) string {
	if !strings.HasPrefix(heading, "[") {
		return names.Capital(heading)
	}
	keys := strings.Split(strings.ReplaceAll(strings.Trim(heading, "[]"), "_", " "), ".")
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "ID" })
	last := len(keys) - 1
	if last == 0 {
		return names.Capital(keys[0])
	}
	return names.Capital(keys[last]) + " (" + strings.Join(keys[:last], ", ") + ")"
}

// Open returns the topic's page, and the index of the block at which it begins.
func (t Topic) Open() (p *Page, block int, err error) {
	file, heading, _ := strings.Cut(string(t), "#")
	p = pages()[file]
	if p == nil {
		return nil, 0, fmt.Errorf("the manual has no page %s", file)
	}
	if heading == "" {
		return p, 0, nil
	}
	block = slices.IndexFunc(p.Blocks, func(b note.Block) bool { return b.Kind == note.Heading && anchor(b) == heading })
	if block < 0 {
		return nil, 0, fmt.Errorf("%s has no heading %q", file, heading)
	}
	return p, block, nil
}

// Follow returns where a link on the page leads, unless that is outside the manual.
func (p *Page) Follow(address string) (t Topic, inManual bool) {
	if strings.HasPrefix(address, "#") {
		return Topic(p.Path + address), true
	}
	target := path.Join(path.Dir(p.Path), address)
	file, _, _ := strings.Cut(target, "#")
	return Topic(target), path.Ext(file) == ".md" && fs.ValidPath(file) && !strings.Contains(address, "://")
}

// Picture decodes a picture that the page names.
func (p *Page) Picture(file string) (image.Image, error) {
	f, err := docs.FS.Open(path.Join(path.Dir(p.Path), file))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return png.Decode(f)
}
