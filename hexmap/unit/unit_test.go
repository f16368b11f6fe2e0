package unit_test

import (
	"math"
	"testing"
	"time"

	"hexcrawl/hexmap/unit"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int64{
		"3": 1_080_000, "1.5": 540_000, " 1 / 3 ": 120_000, "-0.0001": -36, "1_000": 360_000_000, "2e1": 7_200_000,
	} {
		n, err := unit.ParseNumber(text)
		if err != nil || n.Parts() != want {
			t.Errorf("ParseNumber(%q) = %d parts, %v; want %d", text, n.Parts(), err, want)
		}
	}
	for _, text := range []string{"", "nan", "inf", "1/0", "1000001", "1e300", "1/2/3", "two", "1,5", "1 1/2", "1 5"} {
		n, err := unit.ParseNumber(text)
		if err == nil {
			t.Errorf("ParseNumber(%q) = %v, want an error", text, n)
		}
	}
}

func TestEveryNumberIsWrittenExactly(t *testing.T) {
	for parts := int64(-2_000_000); parts < 2_000_000; parts += 9973 {
		var back unit.Number
		text, _ := unit.FromParts(parts).MarshalText()
		err := back.UnmarshalText(text)
		if err != nil || back.Parts() != parts {
			t.Fatalf("%d parts were written as %s and read as %d, %v", parts, text, back.Parts(), err)
		}
	}
	for n, want := range map[unit.Number]string{unit.Fraction(1, 3): `"1/3"`, unit.Fraction(3, 2): "1.5", {}: "0"} {
		got, _ := n.MarshalTOML()
		if string(got) != want {
			t.Errorf("%v is written %s, want %s", n, got, want)
		}
	}
}

func TestArithmetic(t *testing.T) {
	third, minus := unit.Fraction(1, 3), unit.Fraction(-3, 2)
	if third.Times(3) != unit.One || third.Mul(third) != unit.Fraction(1, 9) || minus.Div(third) != unit.Fraction(-9, 2) {
		t.Error("thirds are not exact")
	}
	if minus.Floor() != -2 || minus.Ceil() != -1 || unit.One.Floor() != 1 || unit.One.Ceil() != 1 {
		t.Errorf("-1.5 rounds to %d and %d", minus.Floor(), minus.Ceil())
	}
	q, r := unit.MulDiv(1<<62, 10, 1<<61+1)
	if q != 19 || r != 1<<61-19 {
		t.Errorf("a product past 64 bits gave %d remainder %d", q, r)
	}
	q, _ = unit.MulDiv(math.MaxInt64, 4, 2)
	if q != math.MaxInt64 {
		t.Errorf("a quotient past 64 bits gave %d", q)
	}
}

func TestLengthsAndHours(t *testing.T) {
	six := unit.Mile.Times(unit.Whole(6))
	km, mi := unit.Metric.Format(six), unit.Imperial.Format(six)
	if km != "9.7 km" || mi != "6 mi" {
		t.Errorf("six miles is %s and %s", km, mi)
	}
	got := unit.Hours(unit.Fraction(1, 3))
	if got != 20*time.Minute {
		t.Errorf("a third of an hour is %v", got)
	}
	a, b := unit.Format(-0.0001, 2), unit.Format(100, 0)
	if a != "0" || b != "100" {
		t.Errorf("Format gave %q and %q", a, b)
	}
}
