package scenario

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/hexmap/generate"
)

// The padding makes a file long enough to be read early, and changes nothing else.
func TestAMapReadEarlyIsTheSame(t *testing.T) {
	region, err := generate.New(generate.Options{Columns: 60, Rows: 60, Seed: 2})
	must(t, err)
	saved := marshal(t, New(region.Map))
	const label = "\n[[map.label]]\ntext = 'a'\nat = '1.1'\n"
	for name, text := range map[string]string{
		"as saved":         saved,
		"lists by turns":   saved + strings.Repeat(label+"[[map.road]]\nthrough = ['1.1', '4.4']\n", 3),
		"a comment":        strings.Replace(saved, "[[map.hex]]", "[[map.hex]] # first", 1),
		"a last comment":   saved + label + "size = 3 # last",
		"a named hex":      tiny + "[[map.label]]\ntext = 'a'\nat = 'Mill'" + label + "[[map.hex]]\nat = '2.1'\nname = 'Mill'",
		"a later terrain":  saved + "\n[[map.custom_terrain]]\nid = 'ash'",
		"a later underlay": saved + "\n[map.underlay]\nfile = 'a.png'\nwidth = 9",
		"a circle":         field + "[[map.river]]\nthrough = ['1.1', '2.1', '1.2']\n[[map.river]]\nthrough = ['1.2', '1.1']",
		"a fault":          saved + label + "size = -1" + label,
	} {
		outcome := func(text string) string {
			s, err := Parse("a.toml", []byte(text))
			if err != nil {
				return fmt.Sprint(err)
			}
			return marshal(t, s)
		}
		if outcome(text) != outcome(text+strings.Repeat("\n", manyItems)) {
			t.Errorf("%s: it reads otherwise", name)
		}
	}
	doc, err := parseDocument([]byte(saved), nil, newEarlyMap([]byte(saved)))
	if err != nil || doc.mapFault != nil || len(doc.root.Get("map").Get("hex").Items()) != 1 {
		t.Errorf("a save is not read early: %v, %v", err, doc.mapFault)
	}
}
