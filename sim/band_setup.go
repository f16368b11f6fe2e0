package sim

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/party"
	"hexcrawl/sim/weather"
)

// The limits of a game.
const (
	MaxBands   = 200
	maxMembers = 2000
)

// A BandID is the name that a band first had. The party's is empty.
type BandID string

// UnmarshalText keeps the name as it is written, since dice are addressed by it.
func (id *BandID) UnmarshalText(text []byte) error {
	*id = BandID(text)
	return nil
}

// An Identity says which band a state is of, and where the Setup has its details.
type Identity struct {
	Band   BandID `toml:"band,omitempty,format2"`   // gives it dice of its own
	Parted bool   `toml:"parted,omitempty,format2"` // it came of a split, and is not listed
	Kin    BandID `toml:"kin,omitempty,format2"`    // if so, the listed band that it descends from
}

// Listed returns the band whose listing it goes by.
func (who Identity) Listed() BandID {
	if who.Parted {
		return who.Kin
	}
	return who.Band
}

// offspring returns the identity of a band that splits from this one.
func (who Identity) offspring(name string) Identity {
	return Identity{Band: BandID(name), Parted: true, Kin: who.Listed()}
}

// A Side is the bands that share what they know when they meet.
type Side string

// UnmarshalText keeps the name as it is written.
func (s *Side) UnmarshalText(text []byte) error {
	*s = Side(text)
	return nil
}

// Players is the side of the party.
const Players Side = "players"

// A BandSetup is a [[band]] of a scenario.
type BandSetup struct {
	party.Party
	MV      int `toml:"mv,omitempty"`       // the speed of one walker with the band's name, in place of members
	SpeedFt int `toml:"speed_ft,omitempty"` // the same in feet
	Fly     int `toml:"fly,omitempty"`      // that walker's flying speed

	Colour hexmap.Colour `toml:"colour,omitempty"` // the colour of its token and track
	Token  string        `toml:"token,omitempty"`  // its token; without it, that of the way it travels

	Side      Side        `toml:"side,omitempty"`       // bands of one side share what they know; without it, it has a side of its own
	FirstDay  int         `toml:"first_day,omitempty"`  // it is not on the map until this day's dawn
	FirstHour event.Clock `toml:"first_hour,omitempty"` // nor until so long after that dawn
	Repeat    bool        `toml:"repeat,omitempty"`     // its legs begin again when they end
	Legs      []Leg       `toml:"leg,omitempty"`        // its plan
}

// ID returns the name that the band first had.
func (b *BandSetup) ID() BandID {
	if len(b.Formerly) > 0 {
		return BandID(b.Formerly[0])
	}
	return BandID(b.Name)
}

// Company returns the band as a party, with a walker in place of any speeds.
func (b *BandSetup) Company() *party.Party {
	p := b.Party
	if len(p.Members) > 0 || b.MV == 0 && b.SpeedFt == 0 && b.Fly == 0 {
		return &p
	}
	walker := party.NewMember(b.Name, cmp.Or(b.MV, party.UsualMV))
	walker.Formerly = b.Formerly
	walker.Fly = b.Fly
	feet := walker.SpeedFt
	walker.SpeedFt = cmp.Or(b.SpeedFt, max(walker.MV*feet/party.UsualMV, 1))
	walker.MV = cmp.Or(b.MV, max(walker.SpeedFt*party.UsualMV/feet, 1))
	p.Members = []party.Member{walker}
	return &p
}

// BandIndex returns the place of a band among the Setup's, or -1.
func (s *Setup) BandIndex(id BandID) int {
	exact := slices.IndexFunc(s.Bands, func(b BandSetup) bool { return b.ID() == id })
	if exact >= 0 || id == "" {
		return exact
	}
	return slices.IndexFunc(s.Bands, func(b BandSetup) bool { return b.Called(string(id)) })
}

// Listing returns what the Setup says of a band or, if it came of a split, of its kin.
// Its side is never empty, and its first day never 0.
func (s *Setup) Listing(who Identity) (b BandSetup, found bool) {
	if who.Listed() == "" {
		return BandSetup{Party: *s.Party, Side: Players, FirstDay: 1, Legs: s.Legs}, true
	}
	i := s.BandIndex(who.Listed())
	if i < 0 {
		return b, false
	}
	b = s.Bands[i]
	b.Party = *b.Company()
	b.FirstDay = max(b.FirstDay, 1)
	b.Side = Side(cmp.Or(names.Fold(string(b.Side)), "/"+string(b.ID())))
	return b, true
}

// Of returns the Setup as one band has it: with that band for its party, and with its
// legs, orders, events and dice. Orders and dice for the weather are everyone's.
func (s *Setup) Of(who Identity) Setup {
	own := *s
	own.Bands = nil
	own.Alone = true
	if s.Party == nil {
		return own
	}
	listing, _ := s.Listing(who)
	own.Party, own.Legs = &listing.Party, listing.Legs
	switch {
	case who.Parted:
		own.Party, own.Legs = unlisted(listing.Party, who), nil
	case who.Band == "":
		own.Party = s.Party
	}
	mine := func(band string) bool {
		if band == "" {
			return who.Band == ""
		}
		return own.Party.Called(band)
	}
	// What befalls someone follows them into a band that splits off.
	ofKin := func(band string) bool { return who.Parted && (band == "" && who.Kin == "" || listing.Called(band)) }
	own.Orders = lists.Filter(s.Orders, func(o Order) bool { return mine(o.Band) || o.Do == SetWeather })
	own.Events = lists.Filter(s.Events, func(e party.Event) bool {
		return mine(e.Band) || e.Who != "" && ofKin(e.Band)
	})
	own.Rolls = lists.Filter(s.Rolls, func(t dice.Typed) bool {
		return mine(t.Band) || t.Who != "" && ofKin(t.Band) || OfWeather(t)
	})
	return own
}

var weatherPurposes = weather.Purposes()

// OfWeather reports whether a typed die is for the sky, which all bands share.
func OfWeather(t dice.Typed) bool {
	_, is := weatherPurposes[t.For]
	return is
}

// unlisted returns the party of a band that has split off. It has its kin's skills and
// gear, and its state holds all else.
func unlisted(kin party.Party, who Identity) *party.Party {
	p := kin
	p.Name, p.Formerly = string(who.Band), nil
	p.Members, p.Mounts, p.Vessels = nil, nil, nil
	p.Coins, p.CargoKg = unit.Number{}, 0
	if kin.Supplies != nil {
		p.Supplies = &party.Supplies{
			MaxFoodLb:     cmp.Or(kin.Supplies.MaxFoodLb, kin.Supplies.FoodLb),
			MaxWaterPints: cmp.Or(kin.Supplies.MaxWaterPints, kin.Supplies.WaterPints),
			ForageBelow:   kin.Supplies.ForageBelow,
		}
	}
	return &p
}
