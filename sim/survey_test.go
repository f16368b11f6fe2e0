package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
)

func TestASurveyChangesNoRouteWhateverIsEdited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := company(drawMap(t, true), hexmap.Hex{})
		s.Party.Start = s.Map.First
		var survey *sim.Survey
		for range 3 {
			s = edited(t, s)
			plain, _ := sim.NewEngine(s)
			surveyed, err := sim.NewEngine(s)
			if err != nil {
				t.Fatal(err)
			}
			if rapid.IntRange(0, 3).Draw(t, "stale") > 0 {
				survey, err = surveyed.Survey(t.Context(), survey)
				if err != nil {
					t.Fatal(err)
				}
			}
			surveyed.Use(survey)
			l := rapid.SampledFrom(anyMeans).Draw(t, "leg")
			want, _ := plain.Price(plain.Start(), l)
			got, err := surveyed.Price(plain.Start(), l)
			if err != nil || l.By == "" && (got.Costs.Bounds != nil) != survey.Fits(&s) {
				t.Fatalf("the survey is used: %t; error: %v", got.Costs.Bounds != nil, err)
			}
			goal := drawHex(t, s.Map)
			for h := range s.Map.All() {
				if !slices.Equal(got.Toward(goal).Route(h), want.Toward(goal).Route(h)) {
					t.Fatalf("from %v: got %v, want %v", h, got.Toward(goal).Route(h), want.Toward(goal).Route(h))
				}
			}
		}
	})
}

// edited returns a setup with a change to its map or its rules.
func edited(t *rapid.T, s sim.Setup) sim.Setup {
	s.Map = s.Map.Clone()
	h := drawHex(t, s.Map)
	switch rapid.IntRange(0, 3).Draw(t, "edit") {
	case 0:
		s.Map.SetTerrain(h, hexmap.Grassland)
	case 1:
		s.Map.SetRoad(h.Edge(1), hexmap.Highway)
	case 2:
		err := s.Map.SetScale(s.Map.HexSize()/2, unit.Metric)
		if err != nil {
			t.Fatal(err)
		}
	case 3:
		s.Rules = s.Rules.Clone()
		for id, ground := range s.Rules.Terrain {
			ground.Cost = ground.Cost.Min(unit.One)
			s.Rules.Terrain[id] = ground
		}
	}
	return s
}

// BenchmarkSurvey prepares 1000 × 1000, and repairs that after edits at places all over it.
func BenchmarkSurvey(b *testing.B) {
	region, err := generate.New(generate.Options{Columns: 1000, Rows: 1000, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	survey := func(b *testing.B, e *sim.Engine, old *sim.Survey) *sim.Survey {
		s, err := e.Survey(b.Context(), old)
		if err != nil {
			b.Fatal(err)
		}
		return s
	}
	on := func(m *hexmap.Map) *sim.Engine {
		s := stock
		s.Map = m
		return engine(b, s)
	}
	e := on(region.Map)
	whole := survey(b, e, nil)
	b.Run("prepare", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			survey(b, e, nil)
		}
	})
	for _, c := range []struct {
		name string
		edit func(*hexmap.Map, hexmap.Hex)
	}{
		{"swamp", func(m *hexmap.Map, h hexmap.Hex) { paint(m, h, hexmap.Swamp) }},
		{"grass", func(m *hexmap.Map, h hexmap.Hex) { paint(m, h, hexmap.Grassland) }},
		{"road", func(m *hexmap.Map, h hexmap.Hex) {
			for range 30 {
				m.SetRoad(h.Edge(0), hexmap.Highway)
				h = h.Neighbor(0)
			}
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); {
				b.StopTimer()
				m := region.Map.Clone()
				for land := false; !land; land = m.Land(m.AtIndex(i)) {
					i = (i + 381_967) % m.Len()
				}
				c.edit(m, m.AtIndex(i))
				e := on(m)
				b.StartTimer()
				survey(b, e, whole)
			}
		})
	}
}

// paint covers 37 hexes.
func paint(m *hexmap.Map, centre hexmap.Hex, t hexmap.Terrain) {
	for h := range centre.Within(3) {
		m.SetTerrain(h, t)
	}
}
