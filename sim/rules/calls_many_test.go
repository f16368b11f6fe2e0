package rules

import (
	"fmt"
	"strings"
	"testing"
)

func TestHundredsOfTablesThatCallEachOther(t *testing.T) {
	const count = 600
	s := Shelf{Own: make([]EncounterTable, count)}
	for i := range s.Own {
		s.Own[i].Name = fmt.Sprint("T", i)
		for next := i + 1; next < min(i+3, count); next++ {
			s.Own[i].Entries = append(s.Own[i].Entries, EncounterEntry{Table: fmt.Sprint("t", next)})
		}
	}
	err := s.CheckCalls("table")
	if err != nil {
		t.Fatal(err)
	}
	s.Own[count-1].Entries = []EncounterEntry{{Table: "T598"}}
	err = s.CheckCalls("table")
	if err == nil || !strings.HasSuffix(err.Error(), "without end: T598 → T599 → T598") {
		t.Errorf("got %v", err)
	}
}
