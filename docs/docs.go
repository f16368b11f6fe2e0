// Package docs holds the manual, for the window to show.
package docs

import "embed"

// FS has every page, and the guide's pictures. Those under images/ are the README's alone.
//
//go:embed *.md */*.md */*/*.md guide/*.png
var FS embed.FS
