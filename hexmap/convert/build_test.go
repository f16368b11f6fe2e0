package convert

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
)

func ExampleSource_Build() {
	source, _ := Read("vale.txt", []byte("0101 dense-forest\n0102 glimmer\n"), ReadOptions{})
	for _, n := range source.Names() {
		fmt.Println(n.Text, "-", n.Meaning.Title())
	}
	result, _ := source.Build(Options{Meanings: map[string]Meaning{"glimmer": "swamp"}})
	fmt.Println(result.Map.Terrain(result.Map.Hex(hexmap.Coord{Col: 1, Row: 2})))
	// Output:
	// glimmer - Not matched
	// dense-forest - Heavy forest
	// swamp
}

func TestMeaningsChosenByHand(t *testing.T) {
	const text = "0101 glimmer\n0201 forest\n0301 grass blot\n0401 blank\n0101-0201 ley\n"
	s, err := Read("a.txt", []byte(text), ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := s.Build(Options{Meanings: map[string]Meaning{
		"GLIMMER": "Hills Steep", "forest": Unmatched, "blot": "temple", "blank": NoHex, "ley": "poor_trail",
	}})
	if err != nil {
		t.Fatal(err)
	}
	want(t, r.Map, "flat even from 01.01", "hs forest gr ..", "03.01 temple", "poor-trail 01.01 02.01")

	// Building again starts afresh, and loses nothing that has no meaning.
	r, _ = s.Build(Options{})
	want(t, r.Map, "flat even from 01.01", "glimmer fm gr cl", "03.01 GM: blot", "01.01 GM: ley, through 01.01 02.01")
	if !slices.Equal(r.Names[:3], []Name{{Text: "blot", Count: 1}, {Text: "glimmer", Count: 1}, {Text: "ley", Role: Line, Count: 1}}) {
		t.Errorf("the unmatched names are not first: %v", r.Names)
	}
	for meanings, cause := range map[[2]string]string{
		{"glimer", "swamp"}: `did you mean "glimmer"`, {"glimmer", "swomp"}: `did you mean "swamp"`, {"ley", "swamp"}: "for a line name",
	} {
		_, err := s.Build(Options{Meanings: map[string]Meaning{meanings[0]: Meaning(meanings[1])}})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: want %s, got %v", meanings, cause, err)
		}
	}
}

func TestCustomTerrainsHaveIDsOfTheirOwn(t *testing.T) {
	want(t, build(t, "a.txt", "0101 gr\n0201 a.b\n0301 a,b\n0401 ..\n0501 森林", Options{}).Map,
		"flat even from 01.01", "gr-2 a-b a-b-2 terrain 森林")
}

func grass(columns, rows int) (text string) {
	for n := range columns * rows {
		text += fmt.Sprintf("%02d%02d grass\n", n%columns+1, n/columns+1)
	}
	return text
}

func TestOpenWaterIsSeaOnlyIfLargeOrSalt(t *testing.T) {
	text := grass(8, 4) + "0203 water\n0703 water\n0803 ocean\n"
	for col := range 8 {
		text += fmt.Sprintf("%02d01 water\n", col+1)
	}
	want(t, build(t, "a.txt", text, Options{}).Map, "flat even from 01.01",
		"se se se se se se se se", "gr gr gr gr gr gr gr gr", "gr la gr gr gr gr se se", "gr gr gr gr gr gr gr gr")
}

func TestTangledRivers(t *testing.T) {
	for lines, rivers := range map[string][]string{
		"0101-0103 river\n0101-0104 river":                  {"river 01.01 01.02 01.03 01.04"},
		"0101-0102 river\n0102-0103 river":                  {"river 01.01 01.02 01.03"},
		"0101-0103 river\n0103-0101 river":                  {"river 01.01 01.02 01.03"},
		"0101-0104 river\n0202-0103-0104 river":             {"river 01.01 01.02 01.03 01.04", "river 02.02 01.03"},
		"0101-0102 river\n0102-0201 river\n0201-0101 river": {"river 01.01 01.02 02.01"},
		"0103-0109 river":                                   {"river 01.03 01.04"},
		"0204 sea\n0204-0202 river":                         {"river 02.02 02.03 02.04"},
	} {
		got := facts(build(t, "a.txt", grass(2, 4)+lines, Options{}).Map)[5:]
		if !slices.Equal(got, rivers) {
			t.Errorf("%q gave %q, want %q", lines, got, rivers)
		}
	}
}

func shape(attributes string, xy ...int) string {
	text := `<shapes><shape type="Path" ` + attributes + ">"
	for i := 0; i < len(xy); i += 2 {
		text += fmt.Sprintf(`<p x="%d" y="%d"/>`, xy[i], xy[i+1])
	}
	return text + "</shape></shapes>"
}

func TestDrawnLines(t *testing.T) {
	// These corners run down the east of column 0.
	sides := []int{225, 0, 300, 150, 225, 300, 300, 450, 225, 600}
	for _, c := range []struct {
		shape     string
		navigable bool
		facts     []string
	}{
		{shape(`tags="stream"`, sides...), false, []string{"barrier stream 00.00 01.00", "barrier stream 00.01 01.00", "barrier stream 00.01 01.01"}},
		{shape(`tags="stream"`, sides[2:]...), true, []string{"river 00.00 00.01"}},
		{shape(`tags="river" isGMOnly="true"`, 150, 150, 150, 450), false, []string{"00.00 GM: A secret river, through 00.00 00.01"}},
		// It wanders into a corner of column 1 on its way down column 0.
		{shape(`tags="road"`, 150, 150, 250, 300, 150, 450), false, []string{"road 00.00 00.01"}},
		{shape(`mapLayer="Roads"`, 150, -2_000_000_000, 150, 2_000_000_000), false, []string{"road 00.00 00.01"}},
		{shape(`tags="cliff"`, 150, 150, 150, 450), false, []string{"barrier cliff 00.00 01.00", "barrier cliff 00.01 01.00"}},
	} {
		got := facts(build(t, "a.wxx", plainWXX("COLUMNS", 2, 2, c.shape), Options{Navigable: c.navigable}).Map)[3:]
		if !slices.Equal(got, c.facts) {
			t.Errorf("%s gave %q, want %q", c.shape, got, c.facts)
		}
	}
}

func TestEndlessLinesAreRefused(t *testing.T) {
	_, err := Read("a.txt", []byte("0101 grass\n"+strings.Repeat("01.01-999999.01 road\n", 100)), ReadOptions{})
	if err == nil || !strings.Contains(err.Error(), "than can be imported") {
		t.Errorf("got %v", err)
	}
}
