package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// An Action is what an Order does.
type Action uint8

// The actions, each with the fields of the Order that it reads.
const (
	NoAction     Action = iota
	Go                  // `legs` take the place of the plan, and may `repeat`
	Detour              // `legs`, which may be a rest, come before the rest of the plan
	SetPace             // the leg under way goes at `pace`
	Delay               // `hours` of travel are lost
	Camp                // there is no more travel today
	DeclareLost         // they are lost, on `bearing` or a rolled one
	DeclareFound        // they know where they are
	Place               // they are put in the hex `to`
	SetWeather          // `weather` holds for the rest of the day, for every band
	Burst               // a ship puts on emergency speed
	CheckHull           // a hull check for `cause`, which `anchored` and `hurricane` change
	SaveMount           // the mount `who` saves for a hard pace now, and not at dusk
	Happen              // `event` befalls them
	Hold                // does nothing but mark a time, such as when the band with `name` joins
	Meet                // something is met at once from `table`, with no check, even in a safe hex
	Buy                 // they buy `item`, for `days` or a `count` of them, with any `name` and `price`
	Sell                // they sell back the `item` with `name`, which was bought
	Hire                // they hire the vessel `item` for `days`, or take passage on it `to` a hex in place of the plan
	Amend               // `bought` takes the place of all that has been bought; the party's form writes it
	Split               // `who` leave as a band of the same side with `name` and `legs`, and a share of the stores
	Send                // the same, but they go over to the band with `name`, which must be at the same point
)

// Actions holds the ids of the actions.
var Actions = names.NewEnum[Action]("order", "", "go", "detour", "pace", "delay", "camp", "lost", "found",
	"place", "weather", "burst", "hull", "mount-save", "event", "hold", "encounter",
	"buy", "sell", "hire", "amend", "split", "send")

func (a Action) String() string { return Actions.ID(a) }

// MarshalText writes the id.
func (a Action) MarshalText() ([]byte, error) { return Actions.Text(a) }

// UnmarshalText reads an id.
func (a *Action) UnmarshalText(text []byte) error { return Actions.Set(a, text) }

// An Order is something that the GM says at a time of a day.
type Order struct {
	Band    string           `toml:"band,omitempty,format2"`   // whose order it is; without it, the party's, or that of the band which `who` has gone to
	Day     int              `toml:"day"`                      // the day on which it is given
	Time    event.Clock      `toml:"hour,omitempty"`           // hours since dawn
	Do      Action           `toml:"do"`                       // the kind of order
	Legs    []Leg            `toml:"legs,inline,omitempty"`    // the legs to follow
	Pace    rules.PaceID     `toml:"pace,omitempty"`           // the new pace
	Hours   unit.Number      `toml:"hours,omitempty"`          // the length of a delay
	Bearing hexmap.Bearing   `toml:"bearing,omitempty"`        // the way that a lost party goes; without it, it is rolled
	To      *hexmap.Coord    `toml:"to,omitempty"`             // where they are put, or where a passage ends
	Weather *weather.Weather `toml:"weather,inline,omitempty"` // the weather for the rest of the day
	Who     Names            `toml:"who,omitempty"`            // the members, mounts or vessels that are meant
	Cause   string           `toml:"cause,omitempty"`          // what calls for a hull check
	Event   *party.Event     `toml:"event,inline,omitempty"`   // what befalls them
	Table   string           `toml:"table,omitempty,format2"`  // the encounter table to roll on; without it, the hex's

	Repeat     bool         `toml:"repeat,omitempty,format2"`      // the new legs begin again when they end
	FoodLb     *unit.Number `toml:"food_lb,omitempty,format2"`     // the food that goes with those who leave; without it, their share by head
	WaterPints *unit.Number `toml:"water_pints,omitempty,format2"` // likewise the water
	Coins      *unit.Number `toml:"coins,omitempty,format2"`       // likewise the coins

	Anchored  bool `toml:"anchored,omitempty,format2"`  // the hull check is made at anchor
	Hurricane bool `toml:"hurricane,omitempty,format2"` // the hull check is made in a hurricane

	Item   rules.ID     `toml:"item,omitempty,format2"`          // `food`, `water`, `supplies` (both), or the id of gear, a mount or a vessel
	Days   int          `toml:"days,omitempty,format2"`          // the days of supplies or of hire; 1 unless told
	Count  int          `toml:"count,omitempty,format2"`         // how many are bought; 1 unless told
	Name   string       `toml:"name,omitempty,format2"`          // the name of what is bought or sold, or of a band
	Price  *unit.Number `toml:"price,omitempty,format2"`         // for the whole, in place of the market's
	Bought *Belongings  `toml:"bought,inline,omitempty,format2"` // all that has been bought, or has come from other bands
}

// Names are those of members, mounts or vessels.
type Names []string

// CheckOrder returns what is wrong with an order, whatever its day.
func (s *Setup) CheckOrder(o Order) error {
	if o.Time < 0 || o.Time > event.FullDay {
		return fault.New("hour", "hour = %s is not in a day: count 0 to 24 from dawn", unit.Format(o.Time.Hours(), 2))
	}
	needs := func(key string, given bool) error {
		if !given {
			return fault.New(key, "do = %q needs %s", o.Do, key)
		}
		return nil
	}
	switch o.Do {
	case NoAction:
		return fault.New("do", "an order needs do, which is one of %v", Actions.IDs())
	case Go, Detour:
		return cmp.Or(s.checkLegs("legs", o.Legs), checkRound(o.Repeat, o.Legs))
	case Split, Send:
		return s.checkSplit(&o)
	case SetPace:
		return checkPace(s.Rules, o.Pace)
	case Delay:
		return needs("hours", o.Hours.Positive() && o.Hours.Less(unit.Whole(MaxDays)))
	case Place:
		return cmp.Or(needs("to", o.To != nil), s.checkHex("to", o.To))
	case SetWeather:
		if o.Weather == nil {
			return needs("weather", false)
		}
		return s.Rules.Sky().CheckConditions("weather.conditions", o.Weather.Conditions)
	case SaveMount:
		if len(o.Who) != 1 {
			return fault.New("who", "do = %q needs who, with one mount's name", o.Do)
		}
		_, err := s.Party.Find(o.Who[0])
		return fault.At("who", err)
	case Buy, Sell, Hire:
		return s.checkDeal(&o)
	case Amend:
		return s.checkBelongings(o.Bought)
	case Meet:
		return s.checkTable(o.Table)
	case Happen:
		if o.Event == nil {
			return needs("event", false)
		}
		e := *o.Event
		e.Day = 1
		return fault.At("event", s.checkEvent(e))
	default:
		return nil
	}
}

// OrdersMeeting reports whether any of the orders calls for an encounter.
func (s *Setup) OrdersMeeting() bool {
	return slices.ContainsFunc(s.Orders, func(o Order) bool { return o.Do == Meet })
}

// HasNewerOrders reports whether any of the orders is of a kind that format 1 lacks.
func (s *Setup) HasNewerOrders() bool {
	return slices.ContainsFunc(s.Orders, func(o Order) bool { return o.Do == Meet || o.Do == Split || o.Do == Send })
}

func (s *Setup) checkTable(name string) error {
	if name == "" {
		return nil
	}
	_, err := s.Encounters.Shelf(s.Rules).Find(name)
	return fault.At("table", err)
}

func (s *Setup) checkEvent(e party.Event) error {
	return cmp.Or(fault.Range("day", e.Day, 1, MaxDays), s.Party.CheckEvent(s.Rules, e))
}
