package planmode

import (
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

// fields words the keys that do not speak for themselves.
var fields = map[string]form.Field{
	"seed":       {Help: "The same seed rolls the same dice.", Width: 150},
	"day_limit":  {Help: "A journey that is not over by this day is out of time. With 0, a trip has a year and an open-ended game no limit.", Width: 150},
	"roll":       {Label: "Dice thrown in advance", Help: "The face, before modifiers, that a roll will show."},
	"roll.for":   {Help: "The roll: wind, lost, drift, march, mount, pilot, hull and so on."},
	"roll.who":   {Empty: "Anyone"},
	"roll.nth":   {Empty: "Every"},
	"event":      {Label: "Events", Help: "What will befall the party, whatever it does.", Lead: []string{"day", "hour", "who", "everyone", "secret", "text"}},
	"event.hour": {Label: "After dawn", Empty: "0 h", Help: "In hours, such as 4.5."},
	"event.hp":   {Label: "Set HP"},
	"event.text": {Width: 300},

	"leg.living":   {Empty: "Usual", Width: 150, Help: "The standard of living, which is paid for each day in a settlement."},
	"leg.downtime": {Label: "Tasks", Help: "What travellers do with each whole day. Name the skill to train, or the item to craft, first."},

	"party.name":                  {Label: "The party's name", Width: 220, Empty: "The party"},
	"party.formerly":              {Hidden: true},
	"party.supplies.half_rations": {Help: "Each member eats half of a day's food, which counts as half a day without."},
	"party.start":                 {Help: "A hex or a place. The token on the map can be dragged too."},
	"party.navigator":             {Help: "Less likely to get lost."},
	"party.river_guide":           {Help: "No checks at rapids."},
	"party.lost_modifier":         {Help: "Added to the chance in 100 of getting lost: below 0 for a guide or a map."},
	"party.cargo_kg":              {Label: "Cargo, kg", Help: "What a boat must carry."},
	"party.supplies":              {Help: "Food and water are tracked only if the party has supplies."},

	"party.member":      {Label: "Travellers"},
	"party.member.name": {Width: 220},
	"party.member.mv":   {Label: "MV", Help: "Movement rate: 12 for a human."},
	"party.member.hp":   {Label: "HP", Empty: "Full"},
	"party.member.fly":  {Help: "Flying movement rate; 0 for none."},

	"party.member.load_lb":             {Label: "Load, lb", Empty: "None", Help: "Their own gear. Once anyone has a load, supplies and coins weigh too, and too much slows the party."},
	"party.member.load_kg":             {Label: "Load, kg", Empty: "None", Help: "Their own gear, in place of the load in pounds."},
	"party.member.formerly":            {Hidden: true},
	"party.member.max_hp":              {Label: "Max HP"},
	"party.member.warrior":             {Help: "The traditional tier does not cap a warrior's toughness."},
	"party.member.monstrous":           {Help: "Has 1+3 hit dice or more by nature, so toughness is not capped."},
	"party.member.classes":             {Help: "A level's hit points are divided among them."},
	"party.member.action_points":       {Help: "Spent unasked to stop bleeding, outlive a deadly toxin or save the dying."},
	"party.member.regenerates":         {Help: "Constitution's regeneration works under any healing system."},
	"party.member.regrowth":            {Help: "Hit points that a monster regains each round."},
	"party.member.undying":             {Help: "Damage cannot take the last point of vitality."},
	"party.member.masked":              {Help: "A covered face keeps miasma out."},
	"party.member.speed_ft":            {Label: "Speed, ft", Help: "30 for a human. It counts where the rules go by feet."},
	"party.supplies.max_food_lb":       {Label: "Most food", Empty: "As at first", Help: "The most that they buy, in pounds, even if it slows them."},
	"party.supplies.max_water_pints":   {Label: "Most water", Empty: "As at first", Help: "The most that they draw, in pints, even if it slows them."},
	"party.supplies.forage_below_days": {Label: "Forage below, days", Empty: "Never", Help: "They hunt on any day that starts with less than this in hand."},
	"party.supplies.food_lb":           {Label: "Food, lb"},
	"party.supplies.water_pints":       {Label: "Water, pints"},

	"party.mount":            {Label: "Mounts", Help: "Ridden, led or harnessed. The slowest sets the pace."},
	"party.mount.name":       {Width: 220},
	"party.mount.formerly":   {Hidden: true},
	"party.mount.mv":         {Label: "MV", Help: "Movement rate: 24 for a light horse."},
	"party.mount.max_hp":     {Label: "Max HP"},
	"party.mount.hp":         {Label: "HP", Empty: "Full"},
	"party.mount.speed_ft":   {Label: "Speed, ft", Empty: "By MV", Help: "For the hourly travel system."},
	"party.mount.fly":        {Help: "Flying movement rate; 0 for none."},
	"party.mount.load_lb":    {Label: "Load, lb", Empty: "None", Help: "Its tack and packs. A rider, and a share of the supplies, are added."},
	"party.mount.load_kg":    {Label: "Load, kg", Empty: "None", Help: "Its tack and packs, in place of the load in pounds."},
	"party.mount.carries_lb": {Label: "Carries, lb", Empty: "By size", Help: "The most at full speed, with any rider."},
	"party.mount.at":         {Label: "Waits at", Empty: "With the party"},
	"party.vessel":           {Label: "Vessels", Help: "What the party owns. On a trip, a leg that names any other hires it."},
	"party.vessel.at":        {Label: "Lies at", Empty: "The start"},

	"weather.season":    {Empty: "By the calendar", Width: 150, Help: "Picks the row of winds. With no calendar it is summer."},
	"weather.climate":   {Empty: "Temperate", Width: 150, Help: "Picks the table for rain and temperature, outside any region that has its own."},
	"weather.default":   {Label: "Each day is", Width: 150, Help: "Rolled at dawn, or always clear with a moderate wind."},
	"weather.day":       {Label: "Pinned days", Help: "A pin replaces the day's whole weather. The odds keep to it; the itinerary is always fair."},
	"weather.day.until": {Empty: "Same"},
	"weather.day.wind":  {Empty: "Fair"},

	"rules.member_fields": {Label: "Member fields", Help: "What the party editor shows of a traveller. With none it shows all."},

	"rules.travel":        {Help: "Movement points by the day, miles by the hour, or an allowance in a game's own unit."},
	"rules.stacking":      {Help: "Whether rain and mud multiply, or only the worse counts."},
	"rules.march_check":   {Help: "After a forced march: a check for each traveller, or one on their average."},
	"rules.lost":          {Label: "Getting lost", Help: "Whether there are checks for it at all."},
	"rules.drift_die":     {Help: "A lost party's bearing: d8 for the compass, d6 for the hex's sides."},
	"rules.lost_recovery": {Help: "Whether a lost party checks each dawn, or must strike a road, river or place."},
	"rules.sinking":       {Help: "Which failed hull check sinks a ship."},
	"rules.healing":       {Help: "How hit points come back: a flat rate, by Constitution, by how hard the day was, or by the hour."},
	"rules.death":         {Help: "At 0 hit points, at −10, or when Constitution gives out."},
	"rules.tier":          {Help: "How kind the Constitution rules are to heroes."},
	"rules.exposure":      {Help: "When there are checks for heat and cold."},
	"rules.flyer_limits":  {Help: "By size, large flyers stand more wind than medium ones."},
}

// underway rewords the keys that, once the journey has begun, show the present.
var underway = map[string]form.Field{
	"party.start":     {Label: "Now at", Help: "A hex or a place to put the party at."},
	"party.vessel.at": {Label: "Lies at", Empty: "With the party"},
}

// describe adds to fields what depends on the document.
func (d *setupDialog) describe(path string) form.Field {
	f, reworded := underway[path]
	if !reworded || !d.Game.Begun() {
		f = fields[path]
	}
	if f.Help == "" {
		f.Help = ruleHelp(d.book().help, path)
	}
	if d.Doc.Rules.SheetTimes() > 1 {
		f = sheetSpeed(f, path, d.Doc.Rules)
	}
	food := d.Doc.Rules.Supplies.FoodUnit
	if path == "party.supplies.food_lb" && food.Each() == unit.One {
		f.Label = food.Heading(f.Label)
	}
	load := &d.Doc.Rules.Load
	if strings.HasSuffix(path, ".load_lb") && load.PerLb != unit.One {
		f.Help += " 10 lb counts as " + load.Words(load.PerLb.Times(10)) + "."
	}
	if holdsProse(path) {
		f.Width = proseWidth
	}
	f.Hidden = f.Hidden || d.foreign(path) || d.spareLoadKey(path)
	f.Help, f.Measure = d.Map().Units().Reword(f.Help), measureAt(path)
	f.Choices, f.New = d.choices(path), d.maker(path)
	switch path {
	case "party.member":
		f.Lead, f.Ask = d.leadFields(), d.addMembers
	case "party.mount":
		f.Lead = d.leadFields()
	}
	return f
}

func (d *setupDialog) choices(path string) (ids []string) {
	if strings.HasPrefix(path, "rules.weather.rain.") || strings.HasPrefix(path, "rules.weather.snow.") {
		return names.Strings(d.Doc.Rules.Sky().Conditions)
	}
	if namesGoing(path) {
		return names.Strings(rules.IDs(d.Doc.Rules.Going))
	}
	r := d.Doc.Rules
	switch path {
	case "party.vessel.kind":
		return names.Strings(sim.Vessels(r))
	case "weather.season":
		return names.Strings(r.Sky().Seasons())
	case "weather.climate":
		// No climate at all is the temperate one, which the list shows first.
		return names.Strings(slices.DeleteFunc(r.Sky().ClimateIDs(), func(c weather.Climate) bool {
			return c == weather.Temperate && d.Doc.Weather.Climate != c
		}))
	case "weather.day.conditions", "rules.supplies.rains", "rules.climb.wet", "rules.climb.icy":
		return names.Strings(r.Sky().Conditions)
	case "rules.member_fields":
		return memberKeys()
	case "party.member.armour":
		return names.Strings(rules.IDs(r.Armour))
	case "leg.living":
		return names.Strings(rules.IDs(r.Downtime.Living))
	case "leg.downtime.complexity":
		return names.Strings(rules.IDs(r.Downtime.Craft))
	case "leg.downtime.who":
		return d.Game.Company().Names()[:len(d.Game.Company().Members)]
	case "event.poison":
		return names.Strings(party.Poison.IDs(r))
	case "event.disease":
		return names.Strings(party.Disease.IDs(r))
	case "event.curse":
		return names.Strings(party.Curse.IDs(r))
	case "event.status":
		return names.Strings(party.Status.IDs(r))
	case "event.condition":
		return names.Strings(party.Condition.IDs(r))
	case "event.cure":
		return names.Strings(party.Cures(r))
	case "roll.who", "event.who":
		return d.Doc.Party.Names()
	}
	return ids
}

// maker returns what makes a sound new item for the list or table at a path.
func (d *setupDialog) maker(path string) func() any {
	today := d.Game.FirstOpenDay()
	switch path {
	case "party.mount":
		return func() any { return party.NewMount(d.unusedName("Horse"), 24) }
	case "rules.check":
		return func() any { return rules.Trial{When: rules.Never} }
	case "party.vessel":
		return func() any { return party.Vessel{Kind: "canoe"} }
	case "party.supplies":
		return func() any {
			n := len(d.Game.Company().Members)
			return party.Supplies{FoodLb: unit.Whole(20 * n), WaterPints: unit.Whole(20 * n)}
		}
	case "weather.day":
		return func() any { return weather.Pin{Day: today, Wind: weather.Storm} }
	case "leg.downtime":
		return func() any {
			members, tasks := d.Game.Company().Members, d.now.legs[d.leg].Downtime
			idle := slices.IndexFunc(members, func(m party.Member) bool {
				return !slices.ContainsFunc(tasks, func(t party.Task) bool { return names.Same(t.Who, m.Name) })
			})
			return party.Task{Who: members[max(idle, 0)].Name}
		}
	case "roll":
		return func() any { return dice.Typed{Day: today, For: "lost", Value: 99} }
	case "event":
		return func() any { return party.Event{Day: today, Who: d.Doc.Party.Names()[0], Text: "Something happens"} }
	}
	return nil
}

func (d *setupDialog) unusedName(stem string) string {
	return d.Game.UnusedName(d.Game.Company(), stem)
}
