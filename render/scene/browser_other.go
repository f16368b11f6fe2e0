//go:build !js

package scene

// Only a browser draws letters for us; see browser_js.go.

func (*lineShaper) setByBrowser(run) bool { return false }

func browserDraws(use, []rune) bool { return false }
