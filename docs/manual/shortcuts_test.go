package manual

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"testing"
)

// The window needs a display even to start, so its shortcuts are read from its source.
func TestReferenceOfShortcuts(t *testing.T) {
	text := ""
	for _, part := range [][2]string{
		{"Everywhere", "shell"}, {"In Edit", "editmode"}, {"In Plan", "planmode"}, {"In Play", "playmode"}, {"With several bands", "roster"},
	} {
		var rows [][]string
		for lit := range nodes[*ast.CompositeLit](t, "cmd/hexcrawl/internal/"+part[1]) {
			keys, does := shortcut(lit)
			row := []string{Codes(strings.Fields(keys)), sentence(strings.TrimSuffix(does, "…"))}
			// A menu repeats a key without its help.
			repeated := slices.ContainsFunc(rows, func(r []string) bool { return r[0] == row[0] })
			if keys != "" && does != "" && !repeated {
				rows = append(rows, row)
			}
		}
		if len(rows) == 0 {
			t.Errorf("found no shortcuts in %s", part[1])
		}
		text += "### " + part[0] + "\n\n" + Table([]string{"Key", "Does"}, rows)
	}
	Keep(t, "window.md", "keys", text)
}

// shortcut reads a ui.Shortcut, a line of a menu, or one of the editor's tools.
func shortcut(lit *ast.CompositeLit) (keys, does string) {
	fields := map[string]string{}
	for _, e := range lit.Elts {
		pair, keyed := e.(*ast.KeyValueExpr)
		if keyed {
			fields[types.ExprString(pair.Key)] = literal(pair.Value)
		}
	}
	isTool := len(lit.Elts) == 5 && len(literal(lit.Elts[2])) == 1 // its name, icon, key, job and tool
	if isTool {
		return literal(lit.Elts[2]), literal(lit.Elts[0]) + ": " + literal(lit.Elts[3])
	}
	return fields["Keys"], cmp.Or(fields["Help"], fields["Label"])
}
