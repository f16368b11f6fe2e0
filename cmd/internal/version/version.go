// Package version says which build of the programs is running.
package version

import "runtime/debug"

// release is set by the linker: -X hexcrawl/cmd/internal/version.release=v1.0.0.
var release string

// String returns the release's name, or else what Go recorded of the checkout.
func String() string {
	if release != "" {
		return release
	}
	info, ok := debug.ReadBuildInfo()
	if ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
