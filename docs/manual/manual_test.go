package manual

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The manual may be no longer than the first release's. Words are counted as wc counts them.
func TestTheProseStaysShort(t *testing.T) {
	const most = 23_000
	total := 0
	for _, page := range Pages(t) {
		words := len(strings.Fields(generated.ReplaceAllString(Read(t, page), "")))
		t.Log(words, page)
		total += words
	}
	t.Log(total, "in all")
	if total > most {
		t.Errorf("the manual has %d words outside its generated tables, and may have %d", total, most)
	}
}

var (
	fenced   = regexp.MustCompile("(?ms)^```.*?^```")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)`)
	pageName = regexp.MustCompile(`\bdocs/[\w/-]+\.md`)
)

func anchors(t *testing.T, page string) (all []string) {
	for _, h := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(Read(t, page), ""), -1) {
		all = append(all, anchor(h[1]))
	}
	return all
}

func exists(file string) bool {
	_, err := os.Stat(filepath.Join(root, file))
	return err == nil
}

func TestLinksLeadSomewhere(t *testing.T) {
	reached := map[string]bool{"README.md": true}
	for _, page := range Pages(t) {
		for _, found := range link.FindAllStringSubmatch(fenced.ReplaceAllString(Read(t, page), ""), -1) {
			file, name, _ := strings.Cut(found[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
				reached[target] = true
			}
			switch {
			case strings.Contains(file, "://"):
			case !exists(target):
				t.Errorf("%s links to %s, which is not there", page, target)
			case name != "" && !slices.Contains(anchors(t, target), name):
				t.Errorf("%s links to #%s, which %s lacks", page, name, target)
			}
		}
	}
	for _, page := range Pages(t) {
		if !reached[page] {
			t.Errorf("nothing links to %s", page)
		}
	}
}

func TestTheSourceNamesPagesThatExist(t *testing.T) {
	must(t, fs.WalkDir(os.DirFS(root), ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "dist", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if path.Ext(file) == ".go" || path.Ext(file) == ".toml" {
			for _, page := range pageName.FindAllString(Read(t, file), -1) {
				if !exists(page) {
					t.Errorf("%s names %s, which is not there", file, page)
				}
			}
		}
		return err
	}))
}

func TestDataComments(t *testing.T) {
	comments := DataComments(t, "docs/manual/testdata/*.toml")
	for path, want := range map[string]string{
		"lost": "Whether they can get lost.", "boat": "The boats.", "boat.kmh": "Its speed in still water.",
		"boat.canoe": "", "sea.hours": "A day under sail.", "sea": "",
	} {
		got := sentence(comments[path])
		if got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}
