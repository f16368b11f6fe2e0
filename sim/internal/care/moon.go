package care

// Moonrise is the start of a night of the full moon.
func (c *Care) Moonrise() {
	for b := range c.troubled() {
		b.FullMoon()
	}
}
