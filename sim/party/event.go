package party

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/rules"
)

// An Event is something done to a member or mount from outside the journey's
// own rules: an [[event]] in a scenario, or a fight that the GM enters. Its
// parts take effect in the order of its fields.
type Event struct {
	Band     string      `toml:"band,omitempty,format2"` // whose event it is; without it, the party's, or that of the band which `who` has gone to
	Day      int         `toml:"day,omitempty"`          // the day on which it happens
	Time     event.Clock `toml:"hour,omitempty"`         // hours since dawn
	Who      string      `toml:"who,omitempty"`          // the member or mount that it befalls
	Everyone bool        `toml:"everyone,omitempty"`     // it befalls every member, in place of `who`
	Secret   bool        `toml:"secret,omitempty"`       // keeps it and its course from the players, though never a death
	Text     string      `toml:"text,omitempty"`         // a line for the journal

	FoodLb     unit.Number `toml:"food_lb,omitempty"`     // food gained, or with a minus lost; it needs no `who`
	WaterPints unit.Number `toml:"water_pints,omitempty"` // likewise water
	Coins      unit.Number `toml:"coins,omitempty"`       // likewise coins

	Raise bool `toml:"raise,omitempty"` // raises the dead
	Wish  bool `toml:"wish,omitempty"`  // brings anyone back with no roll or cost, and so vetoes a death

	ActionPoints int `toml:"action_points,omitempty"` // given, or with a minus taken away

	Damage     int       `toml:"damage,omitempty"`      // the damage of one blow
	DamageDice dice.Expr `toml:"damage_dice,omitempty"` // the same, to be rolled
	Several    bool      `toml:"several,omitempty"`     // the damage is from many blows
	Critical   bool      `toml:"critical,omitempty"`    // the blow is a critical hit
	Elemental  bool      `toml:"elemental,omitempty"`   // the damage is from fire or the like, and is harder to treat
	FallMetres int       `toml:"fall_m,omitempty"`      // metres fallen
	Grievous   int       `toml:"grievous,omitempty"`    // grievous wounds taken
	Drain      int       `toml:"drain,omitempty"`       // levels drained
	Sap        int       `toml:"sap,omitempty"`         // Constitution lost for a time
	Shock      bool      `toml:"shock,omitempty"`       // calls for a system shock check

	SwimMetres int      `toml:"swim_m,omitempty"`  // metres to swim, which can tire or drown
	SwimIn     rules.ID `toml:"swim_in,omitempty"` // the water: `calm` (the default), `choppy`, `rough` or `stormy`
	Stroke     rules.ID `toml:"stroke,omitempty"`  // `steady` (the default), `hustle` or `sprint`

	Dispel    bool         `toml:"dispel,omitempty"`    // weakens a toxin made by magic, even one that comes with this event, and ends silence
	Poison    rules.ID     `toml:"poison,omitempty"`    // an id from `[rules.poison]`
	Method    rules.Method `toml:"method,omitempty"`    // how the poison is taken
	Save      Verdict      `toml:"save,omitempty"`      // the save against the poison, if it was rolled at the table
	Status    rules.ID     `toml:"status,omitempty"`    // an on-hit effect from `[rules.status]`
	Target    int          `toml:"target,omitempty"`    // the effect takes hold only if a d6 reaches this
	Disease   rules.ID     `toml:"disease,omitempty"`   // an id from `[rules.disease]`
	Curse     rules.ID     `toml:"curse,omitempty"`     // an id from `[rules.curse]`
	Condition rules.ID     `toml:"condition,omitempty"` // an id from `[rules.effect]`
	Lasts     rules.Span   `toml:"lasts,omitempty"`     // how long the condition lasts

	Stress     bool `toml:"stress,omitempty"`     // a trial for the insane, as damage is too
	Blood      bool `toml:"blood,omitempty"`      // one who is cursed with vampirism drinks
	Exhaustion int  `toml:"exhaustion,omitempty"` // levels gained, or with a minus lost
	ManaBurn   int  `toml:"mana_burn,omitempty"`  // points of mana burn
	Sleepless  int  `toml:"sleepless,omitempty"`  // nights without sleep, from tonight

	Learn rules.ID `toml:"learn,omitempty"` // a skill that gains a point
	Cure  rules.ID `toml:"cure,omitempty"`  // an affliction's id, or `poison`, `disease`, `curse`, `status`, `condition` or `all`
	Treat string   `toml:"treat,omitempty"` // the member who gives treatment
	Heal  int      `toml:"heal,omitempty"`  // hit points healed by magic

	HP int `toml:"hp,omitempty,format2"` // sets the hit points outright, with no check or side effect

	Reveal bool `toml:"reveal,omitempty,format2"` // lets the players know how the creature really is or, with no `who`, the supplies and coins
}

// CureAll is the Event.Cure for every affliction.
const CureAll rules.ID = "all"

// Cures returns what an Event can cure: everything, a kind, or one affliction.
func Cures(r *rules.Rules) []rules.ID {
	ids := []rules.ID{CureAll}
	for _, k := range Kinds.Values() {
		ids = append(ids, rules.ID(k.String()))
	}
	for _, k := range Kinds.Values() {
		ids = append(ids, k.IDs(r)...)
	}
	return ids
}

// personal reports whether the event does anything to a member or mount.
func (e Event) personal() bool {
	return e != Event{Band: e.Band, Day: e.Day, Time: e.Time, Who: e.Who, Everyone: e.Everyone, Secret: e.Secret, Text: e.Text,
		FoodLb: e.FoodLb, WaterPints: e.WaterPints, Coins: e.Coins, Reveal: e.Reveal}
}

// CheckEvent returns what is wrong with an event, whatever its day.
func (p *Party) CheckEvent(r *rules.Rules, e Event) error {
	err := cmp.Or(p.checkWho(e), e.checkAmounts(), known("poison", e.Poison, r.Poison), known("status", e.Status, r.Status),
		known("swim_in", e.SwimIn, r.Swim.Water), known("stroke", e.Stroke, r.Swim.Stroke),
		known("disease", e.Disease, r.Disease), known("curse", e.Curse, r.Curse), known("condition", e.Condition, r.Effect))
	if err != nil {
		return err
	}
	switch {
	case e.Time < 0 || e.Time > event.FullDay:
		return fault.New("hour", "hour = %s is not in a day: count 0 to 24 from dawn", unit.Format(e.Time.Hours(), 2))
	case p.Supplies == nil && !e.FoodLb.IsZero():
		return fault.New("food_lb", "food is not tracked: add [party.supplies]")
	case p.Supplies == nil && !e.WaterPints.IsZero():
		return fault.New("water_pints", "water is not tracked: add [party.supplies]")
	case e.Condition == "" && !e.Lasts.IsZero():
		return fault.New("lasts", "lasts is for a condition: name one, such as condition = \"blind\"")
	case e.SwimMetres == 0 && e.SwimIn+e.Stroke != "":
		return fault.New("swim_m", "swim_in and stroke are for a swim: give its length, such as swim_m = 500")
	case e.Status == "" && e.Target != 0:
		return fault.New("target", "target is for an on-hit effect: name one, such as status = \"ignite\"")
	case e.Method != rules.AsMeant && e.Poison == "":
		return fault.New("method", "method is for a poison: name one, such as poison = \"class-a\"")
	case e.Save != Unrolled && (e.Poison == "" || r.Poison[e.Poison].System > rules.Toxin):
		return fault.New("save", "save is for a class poison or a toxin: name one, such as poison = \"class-a\"")
	case e.Cure != "":
		return fault.At("cure", rules.Known("cure", e.Cure, Cures(r)))
	}
	return nil
}

func (p *Party) checkWho(e Event) error {
	switch {
	case e.Treat != "" && p.member(e.Treat) < 0:
		return fault.At("treat", names.Unknown("member", e.Treat, p.Names()[:len(p.Members)]))
	case e.Who != "" && e.Everyone:
		return fault.New("everyone", "the event has both who and everyone: keep one")
	case e.Who == "" && !e.Everyone && e.personal():
		return fault.New("who", "the event befalls nobody: give it who = \"NAME\" or everyone = true")
	case e.Who != "":
		_, err := p.Find(e.Who)
		return fault.At("who", err)
	}
	return nil
}

func (e Event) checkAmounts() error {
	return cmp.Or(inRange("food_lb", e.FoodLb, -MaxStock), inRange("water_pints", e.WaterPints, -MaxStock),
		inRange("coins", e.Coins, -MaxStock), fault.Range("damage", e.Damage, 0, maxHP),
		rules.CheckDice("damage_dice", e.DamageDice), fault.Range("fall_m", e.FallMetres, 0, 100_000),
		fault.Range("grievous", e.Grievous, 0, 100), fault.Range("drain", e.Drain, 0, 100), fault.Range("sap", e.Sap, 0, maxScore),
		fault.Range("target", e.Target, 0, 6), fault.Range("exhaustion", e.Exhaustion, -100, 100),
		fault.Range("mana_burn", e.ManaBurn, 0, maxHP), fault.Range("sleepless", e.Sleepless, 0, 1000),
		fault.Range("action_points", e.ActionPoints, -maxActionPoints, maxActionPoints),
		fault.Range("heal", e.Heal, 0, maxHP), fault.Range("hp", e.HP, 0, maxHP),
		fault.Range("swim_m", e.SwimMetres, 0, 1_000_000))
}

// Names returns those of the members, and then of the mounts.
func (p *Party) Names() (all []string) {
	for i := range p.Members {
		all = append(all, p.Members[i].Name)
	}
	for i := range p.Mounts {
		all = append(all, p.Mounts[i].Name)
	}
	return all
}

// Find returns the place of a name among [Party.Names], however it is typed, or
// an error that gives the nearest.
func (p *Party) Find(name string) (int, error) {
	all := p.Names()
	i := slices.IndexFunc(all, func(n string) bool { return names.Same(n, name) })
	if i >= 0 {
		return i, nil
	}
	for i, m := range p.Members {
		if called(name, m.Name, m.Formerly) {
			return i, nil
		}
	}
	for i, m := range p.Mounts {
		if called(name, m.Name, m.Formerly) {
			return len(p.Members) + i, nil
		}
	}
	return 0, names.Unknown("member or mount", name, all)
}

// member returns the place of the member with a name, or -1.
func (p *Party) member(name string) int {
	i, err := p.Find(name)
	if err != nil || i >= len(p.Members) {
		return -1
	}
	return i
}

// CurrentName returns the present name of the member or mount that Find finds.
func (p *Party) CurrentName(name string) (string, error) {
	i, err := p.Find(name)
	if err != nil {
		return "", err
	}
	return p.Names()[i], nil
}
