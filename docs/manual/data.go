package manual

import (
	"regexp"
	"strings"
	"testing"
)

var (
	headingLine = regexp.MustCompile(`^\[+([\w.]+)\]+`)
	keyLine     = regexp.MustCompile(`^(\w+) = [^#]*(?:# (.*))?$`)
	legendLine  = regexp.MustCompile(`^# (\w+)  +(.*)`)
)

// DataComments reads what some TOML files say of their keys, by dotted path. A key is described
// beside its value or straight over it, and a table over its heading. There too its columns
// are, each on a line that has two spaces or more after the column's name.
func DataComments(t *testing.T, pattern string) map[string]string {
	comments := map[string]string{}
	for _, file := range glob(t, pattern) {
		table := ""
		var above []string
		for line := range strings.SplitSeq(Read(t, file), "\n") {
			heading := headingLine.FindStringSubmatch(line)
			key := keyLine.FindStringSubmatch(line)
			switch {
			case strings.HasPrefix(line, "#"):
				above = append(above, line)
				continue
			case heading != nil:
				table = heading[1]
				noteBlock(comments, table, above)
			case key != nil && key[2] != "":
				comments[join(table, key[1])] = key[2]
			case key != nil:
				noteBlock(comments, join(table, key[1]), above)
			}
			above = nil
		}
	}
	return comments
}

func noteBlock(comments map[string]string, path string, lines []string) {
	subject := path
	for _, line := range lines {
		text := strings.TrimPrefix(line, "#")
		column := legendLine.FindStringSubmatch(line)
		if column != nil {
			subject, text = join(path, column[1]), column[2]
		}
		comments[subject] += text
	}
}

func join(table, key string) string { return strings.TrimPrefix(table+"."+key, ".") }
