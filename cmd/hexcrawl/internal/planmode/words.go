package planmode

import (
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
)

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

func thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func (m *mode) distance(l unit.Length) string { return plan.Distance(l, m.Map().Units()) }

func dotted(parts ...string) string {
	var kept []string
	for _, p := range parts {
		if p != "" {
			kept = append(kept, p)
		}
	}
	return strings.Join(kept, " · ")
}

func tokenOf(by sim.Mode) string { return render.ModeOf(by).Token() }

func colourOf(by sim.Mode) ui.Color {
	if sim.TraitsOf(by).Medium == sim.Water {
		return ui.RouteSea
	}
	return ui.Route
}

func badge(by sim.Mode, size float64) *ui.Node {
	return ui.Badge("", colourOf(by), size).Icon(tokenOf(by))
}
