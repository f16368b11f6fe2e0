package scene

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestANumberIsAsIfShapedWhole(t *testing.T) {
	same := func(a, b placed) bool { return a.form.id == b.form.id && a.gaps == b.gaps && math.Abs(a.x-b.x) < 1e-9 }
	for face := range faceCount {
		for n := range 676 {
			for _, text := range []string{
				fmt.Sprintf("%02d.%02d", n%100, n/7), fmt.Sprintf("-%d/%d", n, n%11), fmt.Sprintf("%c%c%d", 'A'+n/26, 'A'+n%26, n),
			} {
				got, want := face.shapeNumber(text), shaper.shape(face, text)
				if !isNumber(text) || !slices.EqualFunc(got.letters, want.letters, same) || math.Abs(got.width-want.width) > 1e-9 {
					t.Fatalf("face %d sets %s as %v, want %v", face, text, got, want)
				}
			}
		}
	}
}
