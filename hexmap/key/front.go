package key

import (
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/names"
)

// The properties by which a note is known.
const (
	hexProperty = "hex"
	// OwnProperty is in every note that an export wrote, and says who it is for.
	OwnProperty = "hexcrawl"
	// PartProperty is in an export's notes that are about no hex.
	PartProperty = "part"
)

// MapPart is the PartProperty of the note on the whole map.
const MapPart = "map"

// GMHead starts the callout in which an export writes a GM note.
const GMHead = "> [!warning] GM"

// NearbyHead starts the callout of links that an export writes and an import skips.
const NearbyHead = "> [!info] Nearby"

// A Note is one Markdown file of an Obsidian vault.
type Note struct {
	Path string // from the vault's folder, with slashes
	// Properties holds the names and values of its front matter, in turn.
	Properties []*yaml.Node
	Body       []string

	broken bool // its front matter is not YAML, and is left in the body
}

// longestFront bounds the work of reading one note's properties.
const longestFront = 1 << 16

// parseNote cuts a note's lines into its properties and its body.
func parseNote(file string, lines []string) Note {
	n := Note{Path: file, Body: lines}
	isRule := func(line string) bool { return strings.TrimSpace(line) == "---" }
	start := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if start < 0 || !isRule(lines[start]) {
		return n
	}
	lines = lines[start+1:]
	end := slices.IndexFunc(lines, isRule)
	if end < 0 {
		return n
	}
	front := strings.Join(lines[:end], "\n")
	var root yaml.Node
	n.broken = len(front) > longestFront || yaml.Unmarshal([]byte(front), &root) != nil ||
		len(root.Content) > 0 && root.Content[0].Kind != yaml.MappingNode
	if n.broken {
		return n
	}
	n.Body = lines[end+1:]
	if len(root.Content) > 0 {
		n.Properties = root.Content[0].Content
	}
	return n
}

// Get returns a property as it was typed, so that 0405 is no octal number.
func (n Note) Get(name string) string {
	for pair := range slices.Chunk(n.Properties, 2) {
		if strings.EqualFold(pair[0].Value, name) {
			return rawText(pair[1])
		}
	}
	return ""
}

func rawText(n *yaml.Node) string {
	if n.Kind == yaml.ScalarNode && n.Tag != "!!null" {
		return strings.TrimSpace(names.Printable(n.Value))
	}
	var parts []string
	for _, child := range n.Content {
		parts = append(parts, rawText(child))
	}
	return joined(", ", parts...)
}

// stem is the name by which links know the note.
func (n Note) stem() string {
	return cells.PlainLetters(strings.TrimSuffix(path.Base(n.Path), path.Ext(n.Path)))
}
