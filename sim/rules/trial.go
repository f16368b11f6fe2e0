package rules

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
)

// A Trial is one of a game's own checks: when it falls, what is rolled, and what
// comes of it. Its id is the purpose of its roll.
type Trial struct {
	Title string    `toml:"title,omitempty"` // its name in the journal
	When  Occasion  `toml:"when"`            // when it falls
	Hour  dice.Expr `toml:"hour,omitempty"`  // the dice that give its hour in each watch, if `when` is "hour"
	Guard
	Who Roller `toml:"who,omitempty"` // one roll for the party, one for each member, or one by the best of them

	Free      int    `toml:"free,omitempty"`       // it is not made for the first so many hours or days in a row
	FreeAdds  Score  `toml:"free_adds,omitempty"`  // the score whose modifier is added to that number
	FreeLeast int    `toml:"free_least,omitempty"` // the least that the number can be
	Spared    string `toml:"spared,omitempty"`     // what the journal says meanwhile; {free} is that number

	Dice         dice.Expr `toml:"dice,omitempty"`          // plain dice; with none, `then` simply follows
	Under        bool      `toml:"under,omitempty"`         // it comes up at or under the target, and not at or over it
	Target       int       `toml:"target,omitempty"`        // the number to reach
	Rises        int       `toml:"rises,omitempty"`         // added to the target for each hour or day in a row
	Cases        []Case    `toml:"cases,inline,omitempty"`  // changes to the target; the last `target` that holds counts
	Adds         Score     `toml:"adds,omitempty"`          // the score whose modifier the roller has
	Skill        ID        `toml:"skill,omitempty"`         // the skill that the roller adds
	HinderedFrom int       `toml:"hindered_from,omitempty"` // the level of exhaustion from which the worse of two rolls counts
	TwiceOn      int       `toml:"twice_on,omitempty"`      // the face from which `then` follows twice

	Then   Outcome `toml:"then,inline,omitempty"`   // what follows if it comes up: to the roller if `who` is "each", and otherwise to everyone
	Failed Outcome `toml:"failed,inline,omitempty"` // what follows if it does not
	Rows   []Row   `toml:"rows,inline,omitempty"`   // a table to roll on, in place of a target; an itinerary rolls none
}

// A Guard holds when any of If does, or If is empty, and none of Unless does.
type Guard struct {
	If     []Tag `toml:"if,omitempty"`     // it holds only if one of these does
	Unless []Tag `toml:"unless,omitempty"` // and only if none of these does
}

// A Case changes a trial's target, where it holds.
type Case struct {
	Guard
	Title  string `toml:"title,omitempty"`  // its name in the arithmetic
	Target *int   `toml:"target,omitempty"` // in place of the check's own
	Add    int    `toml:"add,omitempty"`    // added to the target
}

// A Row is what some totals of a trial's dice bring.
type Row struct {
	Roll Numbers `toml:"roll"` // the totals that pick it
	Outcome
}

// An Outcome is what a trial brings. What befalls one who did not roll alone
// befalls every member.
type Outcome struct {
	Text       string      `toml:"text,omitempty"`          // the journal's sentence; {who} is the roller, and {count} the hours or days in a row
	Exhaustion int         `toml:"exhaustion,omitempty"`    // levels gained, or with a minus lost
	Damage     dice.Expr   `toml:"damage,omitempty"`        // hit points lost
	Heal       dice.Expr   `toml:"heal,omitempty"`          // hit points healed
	Food       dice.Expr   `toml:"food,omitempty"`          // food found
	FoodByHand []dice.Expr `toml:"food_by_hands,omitempty"` // in place of `food`: the dice for one member, for two, and so on
	Water      dice.Expr   `toml:"water,omitempty"`         // water found
	Adds       Score       `toml:"adds,omitempty"`          // the score whose modifier is added to each amount, which is then at least 1
	PerLevel   bool        `toml:"per_level,omitempty"`     // it heals so much for each level
	RestDays   int         `toml:"rest_days,omitempty"`     // days that they must rest before they go on
	DelayHours unit.Number `toml:"delay_hours,omitempty"`   // hours that they lose
	Lost       bool        `toml:"lost,omitempty"`          // they lose their way, in place of the stock chance
	Meet       bool        `toml:"meet,omitempty"`          // an encounter from the hex's table
	Check      ID          `toml:"check,omitempty"`         // a called check to make next; a chain may be four long, and one that each makes must end it
}

// Harms reports whether the outcome is one that a party would rather not have.
func (o *Outcome) Harms() bool {
	return o.Exhaustion > 0 || o.Damage.Given() || o.RestDays > 0 || o.DelayHours.Positive() || o.Lost || o.Meet
}

// Feeds reports whether the outcome brings food or water.
func (o *Outcome) Feeds() bool {
	return o.Food.Given() || len(o.FoodByHand) > 0 || o.Water.Given()
}

// Heals reports whether the outcome restores hit points, which a modifier for each level does alone.
func (o *Outcome) Heals() bool { return o.Heal.Given() || o.PerLevel }

// Soothes reports whether the outcome does nothing but ease exhaustion or heal.
func (o *Outcome) Soothes() bool {
	return (o.Exhaustion < 0 || o.Heals()) && !o.Harms() && !o.Feeds() && o.Check == ""
}

// Rolled reports whether the trial has dice.
func (t *Trial) Rolled() bool { return t.Dice.Count > 0 }

func (t *Trial) outcomes() []*Outcome {
	all := []*Outcome{&t.Then, &t.Failed}
	for i := range t.Rows {
		all = append(all, &t.Rows[i].Outcome)
	}
	return all
}

// A Test is a Trial, ready for the day loop.
type Test struct {
	Trial
	ID ID
	// Meets is set if it can bring a meeting, itself or by those that it calls.
	Meets bool
	// Soothes is set if it can do nothing for a party that is well.
	Soothes bool
	// Personal is set if its guard asks about members.
	Personal bool
	// Scenic is set if it asks anything about where the party is.
	Scenic bool
	// OnTheMove is set if it is not made in camp.
	OnTheMove bool
	// Drawn is set for the party's roll on a table at an hour. Its nth roll is the nth watch's.
	Drawn bool
	// ByNight is set if it is made only at night.
	ByNight bool
	// Alike is set if it brings the same to every member of a party that is well, with no roll but a draw.
	Alike bool
	// Weight is that of its heaviest outcome.
	Weight Weight

	rows []readyRow
}

type readyRow struct {
	totals Numbers
	weight Weight
}

func (t *Test) row(total int) (i int) {
	for !t.rows[i].totals.has(total) {
		i++
	}
	return i
}

// Row returns what a total of the dice brings. The test must have rows.
func (t *Test) Row(total int) *Outcome { return &t.Rows[t.row(total)].Outcome }

// RowWeight returns the weight of the row for a total.
func (t *Test) RowWeight(total int) Weight { return t.rows[t.row(total)].weight }

// Tests holds the trials of some rules, each list in order of id.
type Tests struct {
	At      [occasions][]*Test
	Bearing []*Test // those that can lose the way, which are in no other list
	ByID    map[ID]*Test
	Rests   bool // some can call for a day's rest
}

func (r *Rules) tests() (all Tests) {
	if len(r.Trials) == 0 {
		return all
	}
	all.ByID = map[ID]*Test{}
	meets := map[ID]bool{}
	for _, id := range IDs(r.Trials) {
		t := &Test{Trial: r.Trials[id], ID: id, Meets: r.meets(id, meets)}
		if t.When == Never {
			continue
		}
		t.ready()
		all.ByID[id] = t
		all.Rests = all.Rests || slices.ContainsFunc(t.outcomes(), func(o *Outcome) bool { return o.RestDays > 0 })
		if t.losesWay() {
			all.Bearing = append(all.Bearing, t)
		} else {
			all.At[t.When] = append(all.At[t.When], t)
		}
	}
	return all
}

// ready works out once what the day loop asks of a test.
func (t *Test) ready() {
	if t.Title == "" {
		t.Title = t.ID.Title() + " check"
	}
	t.Soothes = !t.Rolled() && t.Then.Soothes()
	t.Personal = slices.ContainsFunc(t.If, Tag.Personal) || slices.ContainsFunc(t.Unless, Tag.Personal)
	impersonal := func(t Tag) bool { return !t.Personal() }
	t.Scenic = t.Meets || len(t.Cases) > 0 || slices.ContainsFunc(slices.Concat(t.If, t.Unless), impersonal) ||
		slices.ContainsFunc(t.outcomes(), func(o *Outcome) bool { return o.Check != "" })
	t.OnTheMove = slices.Contains(t.Unless, Camped)
	t.ByNight = slices.Equal(t.If, []Tag{AtNight})
	t.Drawn = t.When == AtAnHour && t.Who == WholeParty && len(t.Rows) > 0
	uncounted := t.When == FirstTravel || t.When == EachWatch || t.When == AtAnHour || t.When == Overnight
	t.Alike = uncounted && (t.Drawn || !t.Rolled()) && t.Free == 0 && t.FreeAdds == NoScore
	for _, o := range t.outcomes() {
		t.Weight = max(t.Weight, o.Weight())
	}
	for _, row := range t.Rows {
		t.rows = append(t.rows, readyRow{row.Roll.On(t.Dice), row.Weight()})
	}
}

func (t *Trial) losesWay() bool {
	return slices.ContainsFunc(t.outcomes(), func(o *Outcome) bool { return o.Lost })
}

// meets reports whether a trial can bring a meeting. It keeps each answer in known.
func (r *Rules) meets(id ID, known map[ID]bool) bool {
	_, asked := known[id]
	if !asked {
		t := r.Trials[id]
		known[id] = false // which ends any loop
		known[id] = slices.ContainsFunc(t.outcomes(), func(o *Outcome) bool { return o.Meet || o.Check != "" && r.meets(o.Check, known) })
	}
	return known[id]
}

// tries reports whether any trial falls on an occasion.
func (r *Rules) tries(when Occasion) bool {
	for _, t := range r.Trials {
		if t.When == when {
			return true
		}
	}
	return false
}
