package guide

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hexcrawl/docs"
	"hexcrawl/hexmap/note"
)

func eachBlock(blocks []note.Block, visit func(note.Block)) {
	for _, b := range blocks {
		visit(b)
		eachBlock(b.Blocks, visit)
	}
}

func TestLinksAndPicturesLeadSomewhere(t *testing.T) {
	for _, p := range pages() {
		eachBlock(p.Blocks, func(b note.Block) {
			if b.Kind == note.Picture {
				_, err := p.Picture(b.File)
				if err != nil {
					t.Errorf("%s: %v", p.Path, err)
				}
			}
			for _, s := range b.Text {
				topic, inManual := p.Follow(s.Target)
				_, _, err := topic.Open()
				if s.Target != "" && inManual && err != nil {
					t.Errorf("%s: %v", p.Path, err)
				}
			}
		})
	}
}

func TestNoPageShowsItsMarkers(t *testing.T) {
	for _, p := range pages() {
		eachBlock(p.Blocks, func(b note.Block) {
			if strings.Contains(plain(b), "[//]") {
				t.Errorf("%s shows %q", p.Path, plain(b))
			}
		})
	}
}

func TestFollow(t *testing.T) {
	p := &Page{Path: "guide/chase.md"}
	for address, want := range map[string]Topic{
		"#play-it-out": "guide/chase.md#play-it-out", "phones.md": "guide/phones.md", "../bands.md#the-rules": "bands.md#the-rules",
		"../../CHANGELOG.md": "", "../packs/saltglass.toml": "", "https://example.org/a.md": "",
	} {
		got, inManual := p.Follow(address)
		if inManual != (want != "") || inManual && got != want {
			t.Errorf("%s leads to %q, %v; want %q", address, got, inManual, want)
		}
	}
}

// literals returns the strings in some of the window's source, leaving out tests and this folder.
func literals(t *testing.T, root string) (all []string) {
	err := filepath.WalkDir(root, func(file string, e fs.DirEntry, err error) error {
		if err == nil && e.IsDir() && (e.Name() == "guide" || e.Name() == "windowtest") {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := os.ReadFile(file)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			value, notString := strconv.Unquote(text)
			if notString == nil {
				all = append(all, value)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// This catches a button that is renamed or removed. That each is really on the screen
// during its task is checked by make screenshots.
func TestTheWindowHasTheWordsInBold(t *testing.T) {
	window := literals(t, "..")
	for _, p := range Tasks() {
		for _, label := range p.Labels() {
			if !slices.ContainsFunc(window, func(text string) bool { return Names(label, text) }) {
				t.Errorf("%s names %q, which is nowhere in the window's source", p.Path, label)
			}
		}
	}
}

func TestEveryTopicHasItsHeading(t *testing.T) {
	for _, text := range literals(t, "topics.go") {
		_, _, err := Topic(text).Open()
		if strings.Contains(text, ".md") && err != nil {
			t.Error(err)
		}
	}
}

func TestDialogsHaveTheTitlesThatLeadToTopics(t *testing.T) {
	window := literals(t, "..")
	for _, starts := range ofDialogs {
		for start := range strings.SplitSeq(strings.Join(starts, ": "), ": ") {
			if !slices.ContainsFunc(window, func(text string) bool { return strings.HasPrefix(text, start) }) {
				t.Errorf("no title begins with %q", start)
			}
		}
	}
	for title, want := range map[string]Topic{
		"Import vale.wxx from Worldographer": "guide/bring-your-map.md",
		"Import the hex key vale.csv":        Keying,
		"The journey: Climates and seasons":  "guide/play-your-game.md#make-your-own-weather",
		"The journey: Rule pack":             "guide/play-your-game.md",
		"Settings":                           "",
	} {
		got, _ := OfDialog(title)
		if got != want {
			t.Errorf("%q leads to %q, want %q", title, got, want)
		}
	}
}

// The browser downloads all that is embedded.
func TestThePicturesStaySmall(t *testing.T) {
	const most = 480_000
	files, _ := fs.Glob(docs.FS, "guide/*.png")
	total := 0
	for _, file := range files {
		picture, _ := docs.FS.ReadFile(file)
		total += len(picture)
	}
	if total == 0 || total > most {
		t.Errorf("the guide's pictures take %d bytes; the limit is %d", total, most)
	}
}

func TestSectionsAreInPlainWords(t *testing.T) {
	for _, s := range Sections() {
		if strings.ContainsAny(s.Heading, "[]_") || strings.Contains(s.Heading, "ID") {
			t.Errorf("%s is headed %q", s.Topic, s.Heading)
		}
	}
}
