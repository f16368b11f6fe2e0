package planmode

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/rules"
)

var (
	tableLine = regexp.MustCompile(`^\[+([\w.-]+)\]`)
	keyLine   = regexp.MustCompile(`^([\w-]+) *=(?:[^#"]|"[^"]*")*(?:# *(.*))?$`)
	// A legend is a comment such as "# cost  points a km", for a table's columns.
	legendLine = regexp.MustCompile(`^([a-z_]+(?:, [a-z_]+)*)  +(.*)`)
)

// packComments returns the comments of a pack and of those under it by path, with a
// legend's under "rules.TABLE.*.KEY".
func packComments(p rules.Pack) map[string]string {
	help := maps.Clone(vocabulary)
	for _, layer := range slices.Backward(p.Layers()) {
		readComments(string(layer.Source().Text), help)
	}
	return help
}

func readComments(text string, help map[string]string) {
	table := "rules"
	var above []string
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		comment, ok := strings.CutPrefix(line, "#")
		if ok {
			above = append(above, strings.TrimSpace(comment))
			continue
		}
		heading := tableLine.FindStringSubmatch(line)
		key := keyLine.FindStringSubmatch(line)
		if heading != nil {
			table = "rules." + heading[1]
			note(help, table, above)
		} else if key != nil {
			note(help, table+"."+key[1], append(above, key[2]))
		}
		above = nil
	}
}

func note(help map[string]string, path string, comments []string) {
	var prose []string
	for _, c := range comments {
		legend := legendLine.FindStringSubmatch(c)
		if legend == nil {
			prose = append(prose, c)
			continue
		}
		for key := range strings.SplitSeq(legend[1], ", ") {
			help[path+".*."+key] = ui.Sentence(legend[2])
		}
	}
	text := strings.TrimSpace(strings.Join(prose, " "))
	if text != "" {
		help[path] = ui.Sentence(text)
	}
}

// ruleHelp returns what the comments of a pack say about a key or a table.
func ruleHelp(help map[string]string, path string) string {
	keys := strings.Split(path, ".")
	if help[path] == "" && len(keys) > 3 {
		keys[len(keys)-2] = "*"
		return help[strings.Join(keys, ".")]
	}
	return help[path]
}
