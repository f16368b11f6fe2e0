package names_test

import (
	"testing"

	"hexcrawl/hexmap/names"
)

func TestPrintable(t *testing.T) {
	got := names.Printable("\x1b[1;32m## Zoë\x1b[0m\a\x7f\u009b\r\n\t[31m\x1b")
	if got != "## Zoë\n\t[31m" {
		t.Errorf("got %q", got)
	}
}
