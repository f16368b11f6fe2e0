//go:build !windows

package fault

// Elsewhere than on Windows, an open file stands in nobody's way.
func heldCause(error) error { return nil }
