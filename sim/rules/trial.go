package rules

import (
	"slices"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
)

// A Trial is one of a game's own checks: when it falls, what is rolled, and what
// comes of it. Its id is the purpose of its roll.
type Trial struct {
	Title string    `toml:"title,omitempty"`
	When  Occasion  `toml:"when"`
	Hour  dice.Expr `toml:"hour,omitempty"` // of each watch, for AtAnHour
	Guard
	Who Roller `toml:"who,omitempty"`

	// It is not made for the first so many times in a row.
	Free      int    `toml:"free,omitempty"`
	FreeAdds  Score  `toml:"free_adds,omitempty"`
	FreeLeast int    `toml:"free_least,omitempty"`
	Spared    string `toml:"spared,omitempty"` // what the journal says then

	Dice   dice.Expr `toml:"dice,omitempty"` // with none, Then follows
	Under  bool      `toml:"under,omitempty"`
	Target int       `toml:"target,omitempty"`
	Rises  int       `toml:"rises,omitempty"` // for each time in a row
	Cases  []Case    `toml:"cases,inline,omitempty"`
	Adds   Score     `toml:"adds,omitempty"`
	Skill  ID        `toml:"skill,omitempty"`
	// HinderedFrom is the level of exhaustion from which the worse of two rolls counts.
	HinderedFrom int `toml:"hindered_from,omitempty"`
	TwiceOn      int `toml:"twice_on,omitempty"` // the face from which Then follows twice

	Then   Outcome `toml:"then,inline,omitempty"`
	Failed Outcome `toml:"failed,inline,omitempty"`
	Rows   []Row   `toml:"rows,inline,omitempty"` // in place of a target
}

// A Guard holds when any of If does, or If is empty, and none of Unless does.
type Guard struct {
	If     []Tag `toml:"if,omitempty"`
	Unless []Tag `toml:"unless,omitempty"`
}

// A Case changes a trial's target, where it holds.
type Case struct {
	Guard
	Title  string `toml:"title,omitempty"`
	Target *int   `toml:"target,omitempty"`
	Add    int    `toml:"add,omitempty"`
}

// A Row is what some totals of a trial's dice bring.
type Row struct {
	Roll Numbers `toml:"roll"`
	Outcome
}

// An Outcome is what a trial brings. What befalls one who did not roll alone
// befalls every member.
type Outcome struct {
	Text       string      `toml:"text,omitempty"`
	Exhaustion int         `toml:"exhaustion,omitempty"`
	Damage     dice.Expr   `toml:"damage,omitempty"`
	Heal       dice.Expr   `toml:"heal,omitempty"`
	Food       dice.Expr   `toml:"food,omitempty"`
	FoodByHand []dice.Expr `toml:"food_by_hands,omitempty"` // for one member, for two, and so on
	Water      dice.Expr   `toml:"water,omitempty"`
	Adds       Score       `toml:"adds,omitempty"`      // to each amount, which is then at least 1
	PerLevel   bool        `toml:"per_level,omitempty"` // it heals so much for each level
	RestDays   int         `toml:"rest_days,omitempty"`
	DelayHours unit.Number `toml:"delay_hours,omitempty"`
	Lost       bool        `toml:"lost,omitempty"`
	Meet       bool        `toml:"meet,omitempty"`
	Check      ID          `toml:"check,omitempty"` // to make next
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

	rows []readyRow
}

type readyRow struct {
	totals Numbers
	acts   bool
}

func (t *Test) row(total int) (i int) {
	for !t.rows[i].totals.has(total) {
		i++
	}
	return i
}

// Row returns what a total of the dice brings. The test must have rows.
func (t *Test) Row(total int) *Outcome { return &t.Rows[t.row(total)].Outcome }

// Acts reports whether the row for a total does more than bring words or a meeting.
func (t *Test) Acts(total int) bool { return t.rows[t.row(total)].acts }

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
		if t.Title == "" {
			t.Title = id.Title() + " check"
		}
		t.Soothes = !t.Rolled() && t.Then.Soothes()
		t.Personal = slices.ContainsFunc(t.If, Tag.Personal) || slices.ContainsFunc(t.Unless, Tag.Personal)
		impersonal := func(t Tag) bool { return !t.Personal() }
		t.Scenic = t.Meets || len(t.Cases) > 0 || slices.ContainsFunc(slices.Concat(t.If, t.Unless), impersonal) ||
			slices.ContainsFunc(t.outcomes(), func(o *Outcome) bool { return o.Check != "" })
		t.OnTheMove = slices.Contains(t.Unless, Camped)
		t.Drawn = t.When == AtAnHour && t.Who == WholeParty && len(t.Rows) > 0
		for _, row := range t.Rows {
			t.rows = append(t.rows, readyRow{row.Roll.On(t.Dice), row.Exhaustion != 0 || row.doesMoreThanTire()})
		}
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
