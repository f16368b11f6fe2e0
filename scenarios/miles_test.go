package scenarios

import (
	"regexp"
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/field"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/scenario"
)

var metric = regexp.MustCompile(`(?im)^.*(\b(km|kmh|kg|cm|ml)\b|metre|kilo|[\d,] m\b).*$`)

func wantNoMetric(t *testing.T, texts ...string) {
	t.Helper()
	for _, line := range metric.FindAllString(strings.Join(texts, "\n"), 3) {
		t.Errorf("a metric unit in %q", line)
	}
}

func inMiles(t *testing.T, s *scenario.Scenario) *game.Game {
	must(t, s.Map.SetScale(s.Map.HexSize(), unit.Imperial))
	s.Title = ""
	g, err := s.Open()
	must(t, err)
	return g
}

func TestAMapInMilesTellsAJourneyWithNoMetricUnit(t *testing.T) {
	eachFile(t, func(t *testing.T, s *scenario.Scenario) {
		e := inMiles(t, s).Engine()
		var text strings.Builder
		must(t, journal.Write(&text, e, e.Finish(nil), true))
		wantNoMetric(t, text.String())
		it, err := plan.NewItinerary(e, e.Start())
		if err != nil {
			wantNoMetric(t, err.Error())
		}
		for _, d := range it.Days {
			wantNoMetric(t, d.Summary, d.GroundText(unit.Imperial), strings.Join(d.Notes, "\n"))
		}
	})
}

func TestAnOverloadedBoatIsRefusedInPounds(t *testing.T) {
	s, err := scenario.Parse("boat.toml", []byte(`
map = { terrain = "la la", hex_miles = 6 }
party = { start = "01.01", cargo_kg = 375, member = [{ name = "Ash", mv = 12 }] }
leg = [{ by = "boat", vessel = "canoe", to = "02.01" }]`))
	must(t, err)
	e := inMiles(t, s).Engine()
	err = e.CheckPlan(e.Start())
	if err == nil || !strings.Contains(err.Error(), "overloaded by 220 lb") { // a canoe takes 275 kg
		t.Errorf("got %v", err)
	}
}

// variations returns a rule's defaults, and those with each input changed in turn.
func variations(inputs []field.Input) []map[string]string {
	all := []map[string]string{{}}
	for _, in := range inputs {
		values := in.Choices
		switch {
		case in.Kind == field.Flag:
			values = []string{"true"}
		case in.Default == "0" && in.High >= 7:
			values = []string{"7"}
		}
		for _, value := range values {
			all = append(all, map[string]string{in.Name: value})
		}
	}
	return all
}

func TestAMapInMilesHasCalculatorsWithNoMetricUnit(t *testing.T) {
	s, err := scenario.Load("on-foot.toml")
	must(t, err)
	scene := inMiles(t, s).Scene()
	for _, rule := range field.Search("") {
		inputs := rule.Inputs(scene, field.Query{})
		wantNoMetric(t, rule.Title, scene.Units.Reword(rule.Summary))
		for _, in := range inputs {
			wantNoMetric(t, in.Shown(scene.Units).Label, in.Shown(scene.Units).Help)
		}
		for _, values := range variations(inputs) {
			kept, err := rule.Run(scene, field.Query{Values: values, Roll: true, Seed: 1})
			if err != nil {
				continue
			}
			r := kept.Shown(scene.Units)
			wantNoMetric(t, append(r.Notes, r.Outcome...)...)
			for _, c := range r.Chances {
				wantNoMetric(t, c.Label)
			}
			for i, f := range r.Figures {
				wantNoMetric(t, f.Label, f.Value(), f.Arithmetic())
				if f.Sum == nil {
					continue
				}
				was := kept.Figures[i].Sum
				want := was.Result.Float() * unit.Imperial.Factor(unit.Measure(was.Unit))
				off := f.Sum.Result.Float() - want
				if max(off, -off) > max(0.1, want/100) {
					t.Errorf("%s: %v is shown as %v", rule.Name, was, f.Sum)
				}
			}
		}
	}
}
