package render_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top folder, the others that its code may import.
var mayImport = map[string][]string{
	"assets":    {},
	"hexmap":    {"assets"},
	"sim":       {"assets", "hexmap"},
	"scenarios": {"assets", "hexmap", "sim"},
	"render":    {"assets", "hexmap", "sim"},
	"cmd":       {"assets", "hexmap", "sim", "scenarios", "render", "docs"},
}

func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return name == f || strings.HasPrefix(name, f+"/") })
}

// Anything that imports ebiten needs a display even to start, so hexsim and the
// tests must never reach it, directly or through the packages that do.
func TestImportsRunOneWay(t *testing.T) {
	files := 0
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		_, ours := mayImport[top]
		if err != nil || !ours || path.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			graphical := under(imported, "github.com/hajimehoshi/ebiten", "hexcrawl/render/screen", "hexcrawl/cmd/hexcrawl")
			if graphical && !under(name, "render/screen", "cmd/hexcrawl") {
				t.Errorf("%s imports %s, which needs a display", name, imported)
			}
			local, ours := strings.CutPrefix(imported, "hexcrawl/")
			if ours && !under(local, top) && !under(local, mayImport[top]...) && !strings.HasSuffix(entry.Name(), "_test.go") {
				t.Errorf("%s imports %s: imports run cmd → render → sim → hexmap", name, imported)
			}
		}
		return nil
	})
	if err != nil || files < 50 {
		t.Fatalf("read %d files: %v", files, err)
	}
}
