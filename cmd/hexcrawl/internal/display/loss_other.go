//go:build !linux

package display

// OnLoss does nothing where the display is no server that can go away.
func OnLoss(func()) {}
