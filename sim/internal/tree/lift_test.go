package tree

import (
	"fmt"
	"strings"
	"testing"
)

func describe(root *Node, err error) string {
	if err != nil {
		return err.Error()
	}
	text := string(Print(root))
	for _, n := range root.Children {
		text += fmt.Sprint(n.Key, n.Line, n.LineOf(2))
	}
	return text
}

func TestLiftingChangesNothing(t *testing.T) {
	rows := strings.Repeat("gr gr gr fl\n", 2000)
	long := "b = \"\"\"\n" + rows + "\"\"\"\n"
	texts := []string{
		"a = 1\n# above\n" + long + "# below\n\nc = [1,\n2]",
		long + "c = oops",
		long + "b = 2",
		"a = '''\n" + long + "'''\nc = 1",
		"a = '''\n" + long + "'''\nc = oops",
		"# " + long,
		"a = {" + long + "}\nc = 1",
	}
	for _, odd := range []string{"\x00", "\x1f", "\x7f", "\xff", "\t", "é", `\n`, `"`} {
		texts = append(texts, strings.Replace(long, "gr", odd, 1), strings.Replace(long, "fl", odd, 1))
	}
	for _, text := range texts {
		got, want := describe(Parse([]byte(text))), describe(newBuilder().stream([]byte(text), nil))
		if got != want {
			t.Errorf("%.30q: got %.100q, want %.100q", text, got, want)
		}
	}
	_, cut := lift([]byte(texts[0]))
	if cut.text != rows {
		t.Error("the rows were not lifted")
	}
}
