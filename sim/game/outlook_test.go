package game_test

import (
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

// aValley has forest north of the party, a lake two hexes south, and peaks 60 km west.
func aValley(t *testing.T, more string) *scenario.Scenario {
	s := onAPlain(t, 30, `[[leg]]
wait_hours = 30
[[map.hex]]
at = "16.15"
name = "Ely"
site = "town"
[[map.hex]]
at = "15.15"
name = "Barrow"
secret = true
[[map.road]]
kind = "trail"
through = ["15.14", "15.15", "16.15"]
[[map.road]]
kind = "road"
through = ["15.15", "15.16"]
secret = true
[[map.river]]
name = "Wend"
through = ["14.14", "15.15", "15.16"]
`+more)
	m := s.Map
	m.SetTerrain(hex(m, 15, 14), hexmap.ForestLight)
	m.SetTerrain(hex(m, 16, 14), hexmap.ForestLight)
	m.SetTerrain(hex(m, 15, 17), hexmap.Lake)
	m.SetTerrain(hex(m, 9, 15), hexmap.MountainsHigh)
	m.SetTerrain(hex(m, 8, 15), hexmap.MountainsHigh)
	return s
}

func TestWhatTheySee(t *testing.T) {
	const (
		beside   = "You see light forest to the north and north-east, and more grassland on every other side. "
		town     = "The town of Ely lies to the south-east. "
		trail    = "A trail leads north and south-east. "
		underway = trail + "The Wend comes from the north-west and flows away south."
	)
	for more, want := range map[string]string{
		"": "You are in grassland. " + beside + "Farther off you make out a lake to the south. Far peaks rise to the west. " + town + underway,
		"[[weather.day]]\nday = 1\nconditions = ['mist']":     "You are in grassland. You cannot see far in this weather. " + beside + town + underway,
		"[[weather.day]]\nday = 1\nconditions = ['blizzard']": "You are in grassland. You can see nothing beyond it in this weather. " + trail + "The Wend runs here.",
		"[players]\nradius = 1":                               "You are in grassland. " + beside + town + underway,
	} {
		got := play(t, aValley(t, more)).ViewAt(dawn).Outlook
		if got != want {
			t.Errorf("with %q they see\n%s\nwant\n%s", more, got, want)
		}
	}
}

func TestTheyDoNotSeeAtNightWhatTheyMappedByDay(t *testing.T) {
	got := play(t, aValley(t, "")).ViewAt(world.Moment{Day: 1, Time: 16 * event.Hour}).Outlook
	if strings.Contains(got, "Ely") || strings.Contains(got, "peaks") {
		t.Errorf("at night they see: %s", got)
	}
}

func TestDenseGroundHidesTheDistance(t *testing.T) {
	s := aValley(t, "[players]\nshow_all = true")
	s.Map.SetTerrain(hex(s.Map, 15, 15), hexmap.ForestHeavy)
	got := play(t, s).ViewAt(dawn).Outlook
	if !strings.HasPrefix(got, "You are in heavy forest. It is too thick to see far.") || strings.Contains(got, "lake") || strings.Contains(got, "peaks") {
		t.Errorf("they see: %s", got)
	}
}
