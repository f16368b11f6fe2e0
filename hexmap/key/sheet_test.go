package key

import (
	"strings"
	"testing"
)

func TestAnUnclosedQuoteCostsOnlyItsRow(t *testing.T) {
	for _, row := range []string{
		`0102,"A sign,Rats.`,
		`0102,6" nail,"Rats.`,
		`0102,"A "big" sign",Rats.`,
		"0102,\"A sign\nand Rats.",
	} {
		for _, last := range []string{"0103,A well,Deep", `0103,"A well","Deep"`} {
			m := grassland(t, 5)
			p := bringIn(t, m, "Hex,Players,GM\n0101,A mill,Empty\n"+row+"\n"+last, Add)
			remarks := strings.Join(p.Remarks, "\n")
			if told(m) != "01.01|A mill {Empty}; 01.03|A well {Deep}" || !strings.Contains(p.MapNote, "Rats.") ||
				!strings.Contains(strings.ToLower(remarks), "line 3: a cell's quote is not closed") {
				t.Errorf("%q, then %q: got %q, with the note %q and the remarks %q", row, last, told(m), p.MapNote, remarks)
			}
		}
	}
}
