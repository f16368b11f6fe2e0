package key

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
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

func TestTooManyLinesOrCellsAreRefused(t *testing.T) {
	for _, text := range []string{strings.Repeat("a\n", maxLines+1), "Hex,Name\n0101" + strings.Repeat(",", maxCells)} {
		_, err := Read("key.txt", []byte(text), grassland(t, 2))
		_, _, folderErr := Notes(t.Context(), fstest.MapFS{"a.md": {Data: []byte(text)}})
		if !errors.Is(err, errTooMany) || !errors.Is(folderErr, errTooMany) {
			t.Errorf("got %v and %v", err, folderErr)
		}
	}
}
