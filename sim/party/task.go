package party

import (
	"cmp"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// An Activity is how hard a day was, which decides how much heals.
type Activity uint8

// The activities, from the easiest.
const (
	InBed Activity = iota
	Light
	Ordinary
	Strenuous
)

// Activities holds the ids of the activities.
var Activities = names.NewEnum[Activity]("activity", "bed", "light", "normal", "strenuous")

func (a Activity) String() string { return Activities.ID(a) }

// MarshalText writes the id.
func (a Activity) MarshalText() ([]byte, error) { return Activities.Text(a) }

// UnmarshalText reads an id.
func (a *Activity) UnmarshalText(text []byte) error { return Activities.Set(a, text) }

// A Pursuit is a way to spend a day of downtime.
type Pursuit uint8

// The pursuits.
const (
	Work Pursuit = iota
	Craft
	Train
)

// pursuits holds the ids of the pursuits.
var pursuits = names.NewEnum[Pursuit]("pursuit", "work", "craft", "train")

func (p Pursuit) String() string { return pursuits.ID(p) }

// MarshalText writes the id.
func (p Pursuit) MarshalText() ([]byte, error) { return pursuits.Text(p) }

// UnmarshalText reads an id.
func (p *Pursuit) UnmarshalText(text []byte) error { return pursuits.Set(p, text) }

// A Task is what one member does with each whole day of a rest leg.
type Task struct {
	Who   string   `toml:"who"`             // the member
	Do    Pursuit  `toml:"do"`              // the kind of task
	Skill rules.ID `toml:"skill,omitempty"` // the skill that is used or trained

	Item       string      `toml:"item,omitempty"`       // what a craft makes
	Complexity rules.ID    `toml:"complexity,omitempty"` // a craft's row of `[rules.downtime.craft]`; `standard` unless told
	Days       int         `toml:"days,omitempty"`       // a craft's days, in place of that row's
	Materials  unit.Number `toml:"materials,omitempty"`  // the price of its materials, in place of that row's
}

// CheckDowntime returns what is wrong with the plans for a rest.
func (p *Party) CheckDowntime(r *rules.Rules, living rules.ID, tasks []Task) error {
	busy := map[int]bool{}
	return cmp.Or(known("living", living, r.Downtime.Living), fault.Each("downtime", tasks, func(t Task) error {
		i := p.member(t.Who)
		switch {
		case i < 0:
			return fault.At("who", names.Unknown("member", t.Who, p.Names()[:len(p.Members)]))
		case busy[i]:
			return fault.New("who", "%s has two tasks: give the second a rest of its own", t.Who)
		case t.Do == Train && t.Skill == "":
			return fault.New("skill", "training needs a skill, such as skill = \"nature\"")
		case t.Do == Craft && t.Item == "":
			return fault.New("item", "crafting needs something to make, such as item = \"a bow\"")
		}
		busy[i] = true
		return cmp.Or(known("complexity", t.Complexity, r.Downtime.Craft), fault.Range("days", t.Days, 0, 10_000),
			inRange("materials", t.Materials, 0))
	}))
}
