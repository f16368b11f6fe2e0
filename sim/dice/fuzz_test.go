package dice

import "testing"

// FuzzParse holds that an expression is written as it reads, and rolls in range.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"d6", "2D4 + 1", "2+1d4", "1d3×10", "d%", "d00", "-5", "100d1000x9999+999999", "0d6", "d", ""} {
		f.Add(seed, int64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed int64) {
		e, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(e.String())
		if err != nil || again != e {
			t.Fatalf("%q is written %q, which reads as %+v, %v", text, e, again, err)
		}
		low, high := e.Faces()
		r := (Source{Seed: seed}).Roll(Address{Day: 1, Nth: 1}, e)
		if r.Value < low || r.Value > high {
			t.Fatalf("%v rolled %d", e, r.Value)
		}
	})
}
