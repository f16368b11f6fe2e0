package web

import (
	"embed"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/render/web/internal/folder"
)

//go:embed atlas page/*.js
var atlasSources embed.FS

// sharedWithPage lists the live page's files and folders that the atlas has too.
var sharedWithPage = []string{"palette.css", "base.css", "note.css", "icons", "fonts"}

// site returns all of the atlas's files. A page opened from disk may not fetch, so its
// data are scripts.
func (c *chronicle) site() folder.Files {
	site := c.files
	for name, f := range files() {
		top, _, _ := strings.Cut(name, "/")
		if slices.Contains(sharedWithPage, top) {
			site[name] = f().data
		}
	}
	site["icons/stains.png"] = stains()
	site["atlas.css"] = source("atlas/atlas.css")
	site["atlas.js"] = atlasScript()
	faces := script("hexcrawlHexes", c.faces)
	c.Hexes = "map/" + fingerprint(faces) + ".js"
	site[c.Hexes] = faces
	site["chronicle.js"] = script("hexcrawlChronicle", c)

	// A host's cache must not pair one atlas's script with another's tiles.
	index := string(source("atlas/index.html"))
	for _, name := range []string{"atlas.css", "atlas.js", "chronicle.js"} {
		index = strings.Replace(index, `"`+name+`"`, `"`+name+"?"+fingerprint(site[name])+`"`, 1)
	}
	site["index.html"] = []byte(index)
	return site
}

func source(name string) []byte {
	data, _ := fs.ReadFile(atlasSources, name) // it is embedded
	return data
}

// script gives a value a name. The JSON has no "<", nor any line end that JavaScript knows.
func script[T any](name string, value T) []byte {
	giveway.Turn()
	data, _ := json.Marshal(value) // our types hold nothing that JSON cannot
	return fmt.Appendf(nil, "var %s = %s;\n", name, data)
}

var stains = sync.OnceValue(func() []byte {
	const side = 256
	return encode(render.Image(&scene.Scene{Bounds: image.Rect(0, 0, side, side), Shapes: []scene.Shape{scene.Mottle{Size: side}}}))
})

// The only forms of import and export that the atlas's modules may use.
var (
	importLine = regexp.MustCompile(`(?m)^import (\{[^}]*\}) from "([^"]+)";$`)
	exportLine = regexp.MustCompile(`(?m)^export ((?:const|class|function|async function) (\w+))`)
)

// atlasScript joins the atlas's modules, and those of the live page that they import,
// into one plain script, since a page opened from disk may not load modules.
var atlasScript = sync.OnceValue(func() []byte {
	joined := []byte("\"use strict\";\nconst modules = {};\n")
	done := map[string]bool{}
	var join func(name string)
	join = func(name string) {
		if done[name] {
			return
		}
		done[name] = true
		text := importLine.ReplaceAllStringFunc(string(source(name)), func(line string) string {
			parts := importLine.FindStringSubmatch(line)
			imported := path.Join(path.Dir(name), parts[2])
			join(imported)
			return fmt.Sprintf("const %s = modules[%q];", strings.ReplaceAll(parts[1], " as ", ": "), imported)
		})
		var exported []string
		for _, parts := range exportLine.FindAllStringSubmatch(text, -1) {
			exported = append(exported, parts[2])
		}
		text = exportLine.ReplaceAllString(text, "$1")
		joined = fmt.Appendf(joined, "\nmodules[%q] = (() => {\n%s\nreturn { %s };\n})();\n", name, text, strings.Join(exported, ", "))
	}
	join("atlas/main.js")
	return joined
})
