//go:build !js

package giveway

const oneThread = false

// Turn lets the browser have the thread, if it has been kept from it for long enough.
func Turn() {}

// Step is Turn for a loop whose rounds take microseconds: it seldom looks at the clock.
func Step() {}
