//go:build window

package windowtest

// Pressing calls f with the left button held down where the pointer is.
func (d *Driver) Pressing(f func()) {
	d.hands.button("1", true)
	f()
	d.hands.button("1", false)
}
