package rules

import (
	"fmt"
	"strings"

	"hexcrawl/hexmap/names"
)

// An Occasion is when a trial falls.
type Occasion uint8

// The occasions. Those from OvertimeHour to ThirstyDay count how many have come in a row.
const (
	Unsaid       Occasion = iota
	Never                 // not at all, which drops a check that a pack inherits
	Called                // when another check names it
	FirstTravel           // as they first travel in the day
	EachWatch             // in each watch
	AtAnHour              // in each watch, or once a day, at the hour that `hour` rolls; the nth roll on `rows` is the nth watch's
	Foraging              // when they forage, and at the end of a hunt, in place of the stock roll
	Hunting               // at the end of a hunt
	RestDay               // at dusk, after no marching, flying, searching or hunting
	Overnight             // at the end of the night
	OvertimeHour          // after each hour that is marched past the day's own
	ForcedDay             // at dusk, after such overtime
	TravelDay             // at dusk, after any marching, flying, searching or hunting
	HungryDay             // at dusk, on one who went without food
	ThirstyDay            // at dusk, on one who went without water
	occasions
)

// occasionIDs holds the ids of the occasions.
var occasionIDs = names.NewEnum[Occasion]("time for a check", "", "never", "called", "travel", "watch", "hour", "forage", "hunt",
	"rest-day", "night", "overtime-hour", "forced-day", "travel-day", "hungry-day", "thirsty-day")

func (o Occasion) String() string { return occasionIDs.ID(o) }

// MarshalText writes the id.
func (o Occasion) MarshalText() ([]byte, error) { return occasionIDs.Text(o) }

// UnmarshalText reads an id.
func (o *Occasion) UnmarshalText(text []byte) error {
	err := occasionIDs.Set(o, text)
	if err != nil {
		return fmt.Errorf("%w The choices are %s", err, strings.Join(occasionIDs.IDs(), ", "))
	}
	return nil
}

// A Roller says who makes a trial.
type Roller uint8

// The rollers.
const (
	WholeParty Roller = iota
	Everyone
	TheBest
)

// rollerIDs holds the ids of the rollers.
var rollerIDs = names.NewEnum[Roller]("roller", "party", "each", "best")

func (r Roller) String() string { return rollerIDs.ID(r) }

// MarshalText writes the id.
func (r Roller) MarshalText() ([]byte, error) { return rollerIDs.Text(r) }

// UnmarshalText reads an id.
func (r *Roller) UnmarshalText(text []byte) error { return rollerIDs.Set(r, text) }

// A Score is an ability whose modifier is added to something.
type Score uint8

// The scores.
const (
	NoScore Score = iota
	Str
	Con
	Wis
	Cha
)

// Scores holds the ids of the scores.
var Scores = names.NewEnum[Score]("score", "none", "str", "con", "wis", "cha")

func (s Score) String() string { return Scores.ID(s) }

// Title returns the score's name in full.
func (s Score) Title() string {
	return [...]string{"", "Strength", "Constitution", "Wisdom", "Charisma"}[s]
}

// MarshalText writes the id.
func (s Score) MarshalText() ([]byte, error) { return Scores.Text(s) }

// UnmarshalText reads an id.
func (s *Score) UnmarshalText(text []byte) error { return Scores.Set(s, text) }

// A Tag is something that can be true of a party: one of those below, or the id of a
// terrain, a kind of terrain, a going, a pace, a wind or a condition of the weather.
type Tag string

// The tags that all rules have.
const (
	OnRoad      Tag = "road"       // they are on a road
	OnTrail     Tag = "trail"      // they are on a trail
	OnPoorTrail Tag = "poor-trail" // they are on a poor trail
	ByRiver     Tag = "river"      // they follow a river
	Afloat      Tag = "afloat"     // they are afloat
	Flying      Tag = "flying"     // they are flying
	OnOpenSea   Tag = "open-sea"   // they are out of sight of land
	Guided      Tag = "navigator"  // they have a navigator
	ByLandmark  Tag = "landmark"   // a landmark is in sight
	AtNight     Tag = "night"      // it is night
	Camped      Tag = "camped"     // they are in camp
	Surprised   Tag = "surprise"   // a side is surprised; for an encounter's distance
	Exhausted   Tag = "exhausted"  // the member is exhausted
	Hungry      Tag = "hungry"     // the member went without food
	Thirsty     Tag = "thirsty"    // the member went without water
	HalfWatered Tag = "half-water" // the member had half a ration of water
	Sleepless   Tag = "sleepless"  // the member went without sleep
)

var fixedTags = []Tag{OnRoad, OnTrail, OnPoorTrail, ByRiver, Afloat, Flying, OnOpenSea, Guided, ByLandmark, AtNight, Camped,
	Surprised, Exhausted, Hungry, Thirsty, HalfWatered, Sleepless}

// Personal reports whether the tag is about one member.
func (t Tag) Personal() bool {
	return t == Exhausted || t == Hungry || t == Thirsty || t == HalfWatered || t == Sleepless
}
