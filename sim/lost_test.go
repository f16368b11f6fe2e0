package sim_test

import (
	"fmt"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
)

func TestLostChance(t *testing.T) {
	walk := leg("foot", "03.01")
	for name, c := range map[string]struct {
		trip
		want []int
	}{
		"on the terrain entered": {trip{terrain: "gr sw gr", more: walk}, []int{60}},
		"a poor trail":           {trip{terrain: "fl fl fl", more: road("poor-trail", "01.01", "03.01") + walk}, []int{40}},
		"none on a trail":        {trip{terrain: "fl fl fl", more: road("trail", "01.01", "03.01") + walk}, nil},
		"none along a river":     {trip{terrain: "fl fl fl", more: river("03.01", "01.01") + walk}, nil},
		"a river ends in swamp":  {trip{terrain: "gr sw jh", km: 1, more: river("01.01", "02.01") + walk}, []int{60, 80}},
		"darkness, even with light": {trip{terrain: "gr gr gr",
			more: leg("foot", "03.01", "night = true", "light = true")}, []int{80}},
		"clamped to 100": {trip{terrain: "jh jh jh", more: pin(1, "conditions = ['blizzard']") + walk}, []int{100}},
		"clamped to 0":   {trip{terrain: "gr gr gr", party: "navigator = true", more: walk}, []int{0}},
		"a guide":        {trip{terrain: "sw sw sw", party: "lost_modifier = -25", more: walk}, []int{35}},
		"a far peak":     {trip{terrain: row("fl", 10) + "mh", more: place("11.01", "landmark = true") + walk}, []int{10}},
		"a peak too far": {trip{terrain: row("fl", 11) + "mh", more: place("12.01", "landmark = true") + walk}, []int{30}},
		"no landmark from heavy forest": {trip{terrain: "fh fh fh",
			more: place("02.01", "landmark = true") + walk}, []int{70}},
		"no landmark in rain": {trip{terrain: "fl fl fl",
			more: place("02.01", "landmark = true") + pin(1, "conditions = ['rain-light']") + walk}, []int{40}},
		"a landmark cancels featureless": {trip{terrain: "fl fl fl",
			more: place("02.01", "featureless = true") + place("03.01", "landmark = true") + walk}, []int{10}},
		"none at rest":        {trip{terrain: "fl", more: rest(1)}, nil},
		"none along a coast":  {trip{terrain: "se se se\ngr gr gr", more: leg("ship", "03.01", "vessel = 'cog'")}, nil},
		"none in a clear sky": {trip{terrain: "fl fl fl", member: "fly = 12", more: leg("air", "03.01")}, nil},
		"flying in cloud": {trip{terrain: "fl fl fl", member: "fly = 12",
			more: pin(1, "conditions = ['overcast']") + leg("air", "03.01")}, []int{60}},
	} {
		t.Run(name, func(t *testing.T) {
			c.top, c.rules = "day_limit = 1", "lost = true"
			c.more += typed(1, "lost", 99)
			wantTargets(t, c.play(t), "lost", c.want...)
		})
	}
}

// astray is lost on day 1 at the middle of an 11 × 11 map, bound north and going south.
func astray(top, rules, more string) trip {
	return trip{top: top, layout: "flat", km: 9, terrain: block("gr", 11, 11), start: "06.06", rules: "lost = true\n" + rules,
		more: typed(1, "lost", 0) + typed(1, "drift", 5) + more}
}

func TestBelievedPositionFollowsThePlan(t *testing.T) {
	j := astray("day_limit = 1", "", leg("foot", "06.01")).play(t)
	wantEnd(t, j, sim.OutOfTime, "06.10")
	s := end(j)
	if s.Believed().At().String() != "06.02" || s.Lost.Knows {
		t.Errorf("they believe %+v, want 06.02 and no suspicion", s.Lost)
	}
}

func TestTheyLearnWhenTheGoalIsNotThere(t *testing.T) {
	j := astray("day_limit = 1", "", leg("foot", "06.04")).play(t)
	s := end(j)
	if s.Believed().At().String() != "06.04" || !s.Lost.Knows {
		t.Errorf("they believe %+v, want them waiting at 06.04", s.Lost)
	}
	r := events(j, event.Realised)
	if len(r) != 1 || r[0].Time != 5*event.Hour {
		t.Errorf("realised = %+v, want once, after 18 km", r)
	}
}

func TestFeaturesEndTheLoss(t *testing.T) {
	for feature, found := range map[string]bool{
		road("trail", "06.08", "07.08"):                    true,
		road("poor-trail", "06.08", "07.08"):               false,
		river("06.08", "07.08"):                            true,
		place("06.08", "site = 'ruin'"):                    true,
		place("06.08", "site = 'ruin'", "secret = true"):   false,
		road("road", "06.08", "07.08") + "secret = true\n": false,
	} {
		j := astray("day_limit = 1", "", feature+leg("foot", "06.01")).play(t)
		got := end(j).Lost == nil
		if got != found {
			t.Errorf("found = %v, want %v, by %s", got, found, feature)
		}
	}
}

func TestTheMapsEdgeEndsTheDay(t *testing.T) {
	j := astray("day_limit = 2", "lost_recovery = 'features-only'", typed(2, "drift", 5)+leg("foot", "06.01")).play(t)
	wantKm(t, j, 36, 9)
	wantTargets(t, j, "lost", 10)
}

func TestDriftBearingsCancelOut(t *testing.T) {
	for _, layout := range hexmap.Layouts() {
		for die, faces := range map[string]int{"d8": 8, "d6": 6} {
			p := trip{top: "day_limit = 1", km: 3, terrain: block("gr", 41, 41), start: "21.21",
				layout: layout.Orientation.String(), rules: "drift_die = '" + die + "'", more: leg("foot", "01.01")}
			s := p.setup(t)
			frame := s.Map.Frame
			frame.Layout = layout
			s.Map, _ = hexmap.New(frame, hexmap.Grassland)
			var sum hexmap.Hex
			ends := map[hexmap.Hex]bool{}
			for face := 1; face <= faces; face++ {
				for coin := 1; coin <= 2; coin++ {
					s.Rolls = []dice.Typed{{Day: 1, For: "lost"}, {Day: 1, For: "drift", Value: face}, {Day: 1, For: "veer", Value: coin}}
					moved := s.Map.Hex(end(engine(t, s).Finish(nil)).Position.To).Sub(s.Map.Hex(s.Party.Start))
					sum, ends[moved] = sum.Add(moved), true
				}
			}
			name := fmt.Sprint(layout, die)
			if sum != (hexmap.Hex{}) || len(ends) < faces {
				t.Errorf("%s: the drifts sum to %v over %d ends, want zero over at least %d", name, sum, len(ends), faces)
			}
		}
	}
}
