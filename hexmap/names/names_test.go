package names_test

import (
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap/names"
)

func TestID(t *testing.T) {
	for _, typed := range []string{"war-canoe", "WAR_CANOE", " War  canoe\t", "war - canoe", "war\u00a0canoe"} {
		got := names.ID(typed)
		if got != "war-canoe" {
			t.Errorf("ID(%q) = %q", typed, got)
		}
	}
}

func TestSame(t *testing.T) {
	for a, b := range map[string]string{"Old Mill": " old  MILL ", "Café": "CAFE\u0301", "King’s Rest": "king's rest", "Straße": "STRASSE"} {
		if !names.Same(a, b) {
			t.Errorf("%q and %q differ", a, b)
		}
	}
	if names.Same("Café", "Cafe") {
		t.Error("an accent makes a different name")
	}
}

func TestUnknownSuggestsAndStaysShort(t *testing.T) {
	boats := []string{"kayak", "keelboat", "river-curragh"}
	for typed, want := range map[string]string{"kayac": "kayak", "curragh": "river-curragh", "KEELBAOT": "keelboat"} {
		got := names.Nearest(typed, boats)
		if got != want {
			t.Errorf("Nearest(%q) = %q, want %q", typed, got, want)
		}
	}
	got := names.Unknown("boat", strings.Repeat("x", 1<<20), boats).Error()
	if len(got) > 200 || !strings.Contains(got, "kayak, keelboat") {
		t.Errorf("the error is %.300s", got)
	}
}

func TestEnum(t *testing.T) {
	paces := names.NewEnum[uint8]("pace", "", "normal", "forced-march")
	v, err := paces.Parse("Forced March")
	if v != 2 || err != nil {
		t.Errorf("Parse gave %d, %v", v, err)
	}
	_, err = paces.Parse("norml")
	if err == nil || !strings.Contains(err.Error(), `unknown pace "norml": did you mean "normal"?`) {
		t.Errorf("Parse gave %v", err)
	}
	if !slices.Equal(paces.Values(), []uint8{1, 2}) || paces.ID(9) != "" {
		t.Errorf("the values are %v", paces.Values())
	}
}
