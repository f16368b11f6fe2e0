// Package unit holds the exact quantities that maps and rules are written in.
// They are all integers inside, so results are the same on every platform.
package unit

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"runtime"
	"strconv"
	"strings"
)

// Scale is the number of parts in a whole Number. Thirds, eighths, ninths and
// decimals of up to four places are all exact in it.
const Scale = 360_000

// largest is the greatest magnitude that ParseNumber accepts.
const largest = 1_000_000

// A Number is a fixed-point value, written in files as 3, 1.5 or "1/3".
// It is a struct so that decoders cannot mistake it for a plain integer.
type Number struct{ parts int64 }

// One is the Number 1.
var One = Whole(1)

// Whole returns n as a Number.
func Whole(n int) Number { return Number{int64(n) * Scale} }

// Fraction returns a/b, rounded to the nearest part.
func Fraction(a, b int64) Number { return Number{mulDivRound(a, Scale, b)} }

// FromParts returns the Number that has so many parts of Scale.
func FromParts(parts int64) Number { return Number{parts} }

// ParseNumber reads a whole number, a decimal or a fraction such as 1/3.
func ParseNumber(s string) (Number, error) {
	parts, plain := parsePlain(s)
	if plain {
		return Number{parts}, nil
	}
	return parseExactly(s)
}

// parsePlain reads such as 12 or 1.25, which most numbers are, without big arithmetic.
func parsePlain(s string) (parts int64, ok bool) {
	whole, fraction, _ := strings.Cut(s, ".")
	if whole == "" || len(whole) > 6 || len(fraction) > 4 {
		return 0, false
	}
	for _, digit := range []byte(whole + fraction) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		parts = 10*parts + int64(digit-'0')*Scale
	}
	for range len(fraction) {
		parts /= 10 // Scale ends in four zeros, so this is exact
	}
	return parts, true
}

func parseExactly(s string) (Number, error) {
	text := strings.ReplaceAll(s, "_", "")
	over, under, isFraction := strings.Cut(text, "/")
	if !isFraction {
		under = "1"
	}
	a, okA := parseDecimal(over)
	b, okB := parseDecimal(under)
	if !okA || !okB || b.Sign() == 0 {
		return Number{}, fmt.Errorf("%q is not a usable number: write one between -%d and %d, such as 3, 1.5 or \"1/3\"", s, largest, largest)
	}
	parts, err := strconv.ParseInt(a.Quo(a, b).Mul(a, big.NewRat(Scale, 1)).FloatString(0), 10, 64)
	if err != nil || parts > largest*Scale || parts < -largest*Scale {
		return Number{}, fmt.Errorf("%s is too large: the limit is %d", s, largest)
	}
	return Number{parts}, nil
}

// parseDecimal goes through a float, which bounds the exponent, and back
// through its shortest decimal, which is exact.
func parseDecimal(s string) (*big.Rat, bool) {
	f, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	if err != nil {
		return nil, false
	}
	return new(big.Rat).SetString(strconv.FormatFloat(f, 'g', -1, 64))
}

// Parts returns n in parts of Scale.
func (n Number) Parts() int64 { return n.parts }

// Add returns n + o.
func (n Number) Add(o Number) Number { return Number{n.parts + o.parts} }

// Sub returns n − o.
func (n Number) Sub(o Number) Number { return Number{n.parts - o.parts} }

// Mul returns n × o, rounded to the nearest part.
func (n Number) Mul(o Number) Number { return Number{mulDivRound(n.parts, o.parts, Scale)} }

// Div returns n ÷ o, rounded to the nearest part. O must not be zero.
func (n Number) Div(o Number) Number { return Fraction(n.parts, o.parts) }

// Times returns n × k.
func (n Number) Times(k int) Number { return Number{n.parts * int64(k)} }

// Compare returns -1, 0 or +1 as n is less than, equal to or more than o.
func (n Number) Compare(o Number) int { return cmp.Compare(n.parts, o.parts) }

// Less reports whether n < o.
func (n Number) Less(o Number) bool { return n.parts < o.parts }

// Positive reports whether n > 0.
func (n Number) Positive() bool { return n.parts > 0 }

// IsZero reports whether n is 0.
func (n Number) IsZero() bool { return n.parts == 0 }

// Min returns the lesser of n and o.
func (n Number) Min(o Number) Number { return Number{min(n.parts, o.parts)} }

// Max returns the greater of n and o.
func (n Number) Max(o Number) Number { return Number{max(n.parts, o.parts)} }

// Floor returns the greatest whole number not above n.
func (n Number) Floor() int {
	q := n.parts / Scale
	if n.parts%Scale < 0 {
		q--
	}
	return int(q)
}

// Ceil returns the least whole number not below n.
func (n Number) Ceil() int { return -Number{-n.parts}.Floor() }

// Float returns n for display. Rules never compute with it.
func (n Number) Float() float64 { return float64(n.parts) / Scale }

// String returns n for people, to three decimal places at most.
func (n Number) String() string { return Format(n.Float(), 3) }

// MarshalText writes n exactly: as a decimal if it is one, else as a fraction.
func (n Number) MarshalText() ([]byte, error) {
	r := big.NewRat(n.parts, Scale)
	places, exact := r.FloatPrec()
	if exact {
		return []byte(r.FloatString(places)), nil
	}
	if r.Num().CmpAbs(big.NewInt(Scale)) > 0 {
		// Seven places name every part, and read better than a huge fraction.
		return []byte(r.FloatString(7)), nil
	}
	return []byte(r.RatString()), nil
}

// MarshalTOML writes n as a bare TOML number unless it needs a fraction.
func (n Number) MarshalTOML() ([]byte, error) {
	text, err := n.MarshalText()
	if strings.Contains(string(text), "/") {
		return []byte(strconv.Quote(string(text))), err
	}
	return text, err
}

// UnmarshalText reads what ParseNumber reads.
func (n *Number) UnmarshalText(text []byte) (err error) {
	*n, err = ParseNumber(string(text))
	return err
}

// Format writes f to so many decimal places, without trailing zeros.
func Format(f float64, places int) string {
	s := strconv.FormatFloat(f, 'f', places, 64)
	if strings.Contains(s, ".") {
		s = strings.TrimSuffix(strings.TrimRight(s, "0"), ".")
	}
	if s == "-0" {
		return "0"
	}
	return s
}

// MulDiv returns a × b ÷ c rounded down, and the remainder, without overflow
// in the product. None may be negative. A quotient past the range of int64
// saturates.
func MulDiv(a, b, c int64) (quotient, remainder int64) {
	// WebAssembly has no 128-bit arithmetic, and most products need none.
	if runtime.GOARCH == "wasm" && c > 0 && bits.Len64(uint64(a))+bits.Len64(uint64(b)) < 64 {
		quotient = a * b / c
		return quotient, a*b - quotient*c
	}
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	if hi >= uint64(c) {
		return math.MaxInt64, 0
	}
	q, r := bits.Div64(hi, lo, uint64(c))
	return int64(min(q, math.MaxInt64)), int64(r)
}

func mulDivRound(a, b, c int64) int64 {
	q, r := MulDiv(max(a, -a), max(b, -b), max(c, -c))
	if 2*r >= max(c, -c) && q < math.MaxInt64 {
		q++
	}
	if (a < 0) != (b < 0) != (c < 0) {
		return -q
	}
	return q
}
