//go:build !windows

package display

// Alert does nothing where every program has a standard error.
func Alert(string) {}
