// Package rules holds the switches and tables that journeys run on. The stock
// numbers are TOML in the assets package, and a scenario can override any.
package rules

import (
	"reflect"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/weather"
)

// Rules is everything under [rules] in a scenario. Treat one that is in use as
// read-only, and change a Clone.
type Rules struct {
	Pack Pack `toml:"pack,omitempty,format2"` // the pack that the rest is laid over: a built-in one, or a file named from this one's folder

	MemberFields []string `toml:"member_fields,omitempty,format2"` // the keys of a member that the party's form shows

	Travel       Travel       `toml:"travel"`
	Stacking     Stacking     `toml:"stacking"`
	MarchCheck   MarchCheck   `toml:"march_check"`
	Lost         bool         `toml:"lost"`
	DriftDie     DriftDie     `toml:"drift_die"`
	LostRecovery LostRecovery `toml:"lost_recovery"`
	Sinking      Sinking      `toml:"sinking"`
	FlyerLimits  FlyerLimits  `toml:"flyer_limits"`
	Healing      Healing      `toml:"healing"`
	Death        Death        `toml:"death"`
	Tier         Tier         `toml:"tier"`
	Exposure     Exposure     `toml:"exposure"`

	Terrain    map[hexmap.Terrain]Terrain              `toml:"terrain"`
	Road       Road                                    `toml:"road"`
	Barrier    map[hexmap.BarrierKind]unit.Number      `toml:"barrier"`
	March      March                                   `toml:"march"`
	Hourly     HourlyTravel                            `toml:"hourly"`
	Search     Search                                  `toml:"search,format2"`
	Pursuit    Pursuit                                 `toml:"pursuit,format2"`
	Overland   map[Travel]Procedure                    `toml:"overland,format2"`
	Pace       map[PaceID]Pace                         `toml:"pace,format2"`
	Strain     map[ID]Strain                           `toml:"strain,format2"`
	Wind       map[weather.Wind]Wind                   `toml:"wind"`
	Condition  map[weather.Condition]Condition         `toml:"condition"`
	Weather    weather.Tables                          `toml:"weather"`
	Season     map[weather.Season]weather.SeasonRule   `toml:"season,format2"`  // a season of your own, or changes to a stock one
	Climate    map[weather.Climate]weather.ClimateRule `toml:"climate,format2"` // a climate of your own, or changes to a stock one
	LostChance LostChance                              `toml:"lost_chance"`
	River      River                                   `toml:"river"`
	Boat       map[VesselID]Boat                       `toml:"boat"`
	Sea        Sea                                     `toml:"sea"`
	Ship       map[VesselID]Ship                       `toml:"ship"`
	Air        Air                                     `toml:"air"`
	Sight      Sight                                   `toml:"sight"`
	Encounter  Encounter                               `toml:"encounter"`

	Allowance Allowance    `toml:"allowance,omitempty,format2"` // what a day gives, when `travel` is "allowance"
	Going     map[ID]Going `toml:"going,format2"`               // the classes of ground, under an allowance; each terrain names one
	Way       Ways         `toml:"way,omitempty,format2"`       // what a road, water or the air does to the going, under an allowance
	Trials    map[ID]Trial `toml:"check,format2"`               // a game's own check, whose id is what a typed roll is for; those that fall together go in order of id

	Wounds       Wounds         `toml:"wounds"`
	Mending      Mending        `toml:"mending"`
	Treatment    Treatment      `toml:"treatment"`
	Constitution Constitution   `toml:"constitution"`
	Sleep        Sleep          `toml:"sleep"`
	Exhaustion   Exhaustion     `toml:"exhaustion"`
	Affliction   Affliction     `toml:"affliction"`
	Poison       map[ID]Poison  `toml:"poison"`
	Disease      map[ID]Disease `toml:"disease"`
	Curse        map[ID]Curse   `toml:"curse"`
	Status       map[ID]Status  `toml:"status"`
	Effect       map[ID]Ailment `toml:"effect"`
	Supplies     Supplies       `toml:"supplies"`
	Load         Load           `toml:"load,format2"`
	Forage       Forage         `toml:"forage"`
	Temperature  Temperature    `toml:"temperature"`
	Swim         Swim           `toml:"swim"`
	Climb        Climb          `toml:"climb"`
	Armour       map[ID]Armour  `toml:"armour"`
	Downtime     Downtime       `toml:"downtime"`
	Market       Market         `toml:"market,format2"`

	Field Field `toml:"field"` // the numbers of the calculators, whose distances are in metres
}

// Clone returns a copy that shares no table with r.
func (r *Rules) Clone() *Rules {
	c := *r
	unshare(reflect.ValueOf(&c).Elem())
	return &c
}

// unshare replaces every map, slice and pointer under v with a copy.
func unshare(v reflect.Value) {
	k := v.Kind()
	switch {
	case !v.CanSet():
	case k == reflect.Struct:
		for i := range v.NumField() {
			unshare(v.Field(i))
		}
	case k == reflect.Pointer && !v.IsNil():
		c := reflect.New(v.Type().Elem())
		c.Elem().Set(v.Elem())
		v.Set(c)
		unshare(c.Elem())
	case k == reflect.Slice && !v.IsNil():
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case k == reflect.Map && !v.IsNil():
		c, row := reflect.MakeMapWithSize(v.Type(), v.Len()), reflect.New(v.Type().Elem()).Elem()
		for key, value := range v.Seq2() {
			row.Set(value)
			unshare(row)
			c.SetMapIndex(key, row)
		}
		v.Set(c)
	}
}

// must guards data that is built into the program, which the tests read too.
func must(err error) {
	if err != nil {
		panic("rules: " + err.Error())
	}
}
