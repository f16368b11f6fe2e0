package web

import (
	"testing"

	"hexcrawl/docs/manual"
)

func TestReference(t *testing.T) {
	keys := manual.Keys{T: t, JSON: true}
	manual.Keep(t, "page-routes.md", "view.json", keys.Of(state{}))
	manual.Keep(t, "page-routes.md", "route.json", keys.Of(route{}))
}
