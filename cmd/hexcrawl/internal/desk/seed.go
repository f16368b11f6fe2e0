package desk

import "math/rand/v2"

// FreshSeed returns a seed by lot, short enough to be read out.
func FreshSeed() int64 { return 1 + rand.Int64N(999_999) }
