package scenario

import (
	"cmp"
	"path/filepath"
	"regexp"
	"testing"

	"hexcrawl/docs/manual"
	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/tree"
)

var tomlBlock = regexp.MustCompile("(?ms)^```toml(?: +file=(\\S+))?\n(.*?)^```")

// TestDocs loads each "toml" block of the manual that has terrain, or is a pack
// with a name. In any other it checks the keys and values. It passes over a block marked "toml other".
func TestDocs(t *testing.T) {
	for _, page := range manual.Pages(t) {
		text := []byte(manual.Read(t, page))
		folder := t.TempDir()
		for _, block := range tomlBlock.FindAllSubmatch(text, -1) {
			name := write(t, filepath.Join(folder, cmp.Or(string(block[1]), "block.toml")), string(block[2]))
			err := checkBlock(name, block[2])
			if err != nil {
				t.Errorf("%s: %v\n%s", page, err, block[2])
			}
		}
	}
}

func checkBlock(name string, text []byte) error {
	root, err := tree.Parse(text)
	if err != nil {
		return err
	}
	if root.Get("name") != nil {
		_, err := LoadPack(name)
		return err
	}
	if root.Get("map").Get("terrain") != nil {
		_, err := Parse(name, text)
		return err
	}
	d := newDecoder(nil)
	tree.ReadAs(d, func(*tree.Node) (hexmap.Coord, error) { return hexmap.Coord{}, nil })
	return d.Decode(root, new(file))
}
