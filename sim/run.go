package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// slack lets an exact fit arrive today, whatever was rounded on the way.
const slack = event.Clock(10_000_000) // ten milliseconds

const never = event.Clock(1 << 62)

// A run is one band's day while it is being computed. All that the rest of the
// day depends on is in its state; the other fields are inputs, outputs and caches.
type run struct {
	engine *Engine
	world  *world.World
	rules  *rules.Rules
	state  *State
	source dice.Source

	endless bool        // running out of legs ends nothing
	once    bool        // legs do not repeat
	dormant bool        // the journey is over, and the day passes for the sake of other bands
	lastDay bool        // the day limit falls on it
	limit   event.Clock // no time passes beyond it
	paused  bool        // the next thing to do would pass the limit
	closed  bool        // the state is now the next dawn's

	forOdds     bool // only how the journey ends is wanted
	rehearsal   bool // of a plan, in no time
	timeSkipped bool // it is a rehearsal, past its first leg

	journalled bool // events are wanted
	events     []event.Event
	skies      [2][4]weather.Condition // room for today's conditions and yesterday's

	// Each part of the rules has a file of its name, and its own share of Today.
	orders   orders
	course   course
	stride   stride
	stay     stay
	bearings bearings
	march    march
	fleet    fleet
	market   market
	hull     hull
	flight   flight
	moon     moon
	watch    watch
	trials   trials
	upkeep   upkeep
	load     load
	chase    chase
	others   others
}

// newRun returns a run that goes on from a state, which it takes for its own.
func (e *Engine) newRun(s State, source dice.Source) *run {
	r := &run{endless: e.endless, once: e.fair, rules: e.world.Rules, state: &s, source: source, limit: never}
	r.engine = e.knowing(s.Found.Roads).owning(&s)
	r.world = r.engine.world
	today := &s.Today
	r.orders = orders{run: r}
	r.course = course{run: r}
	r.stride = stride{run: r, today: &today.Stride}
	r.stay = stay{run: r}
	r.bearings = bearings{run: r, today: &today.Bearings}
	r.march = march{run: r, today: &today.March}
	r.chase = chase{run: r}
	r.others = others{run: r, today: &today.Others}
	r.fleet = fleet{run: r}
	r.market = market{run: r}
	r.load = load{run: r, counts: e.laden}
	r.hull = hull{run: r, today: &today.Hull}
	r.flight = flight{run: r, today: &today.Flight}
	r.moon = moon{run: r, today: &today.Moon}
	r.watch = watch{run: r, today: &today.Watch}
	r.trials = trials{run: r, today: &today.Trials, tests: &r.world.System.Tests}
	r.upkeep = upkeep{run: r, today: &today.Upkeep, allWell: today.Dawned && s.allWell()}
	r.trials.begin()
	return r
}

// now returns the time since dawn.
func (r *run) now() event.Clock { return r.state.Today.Clock }

// here returns the hex that the band is really in.
func (r *run) here() hexmap.Hex { return r.world.Map.Hex(r.state.Position.At()) }

// leg returns the first leg of the plan, which must have one.
func (r *run) leg() *Leg { return &r.state.Plan[0].Leg }

// wind returns the rules for today's wind.
func (r *run) wind() *rules.Wind { return r.world.Wind(r.state.Weather.Wind) }

// emit records an event as happening here and now.
func (r *run) emit(e event.Event, rolls ...dice.Roll) {
	if !r.journalled {
		return
	}
	e.Time = r.now()
	e.At = r.state.Position.At()
	if len(rolls) > 0 {
		e.Rolls = slices.Clone(rolls)
	}
	if e.Sum != nil && len(e.Sum.Terms) == 0 {
		e.Sum = nil
	}
	r.events = append(r.events, e)
}

// sum returns somewhere to record arithmetic, or nil if nobody will read it.
func (r *run) sum() *event.Sum {
	if !r.journalled {
		return nil
	}
	return &event.Sum{}
}

// row returns the id of a row of a table, or nothing if nobody will read it.
func (r *run) row(t event.Table, id string) event.ID {
	if !r.journalled {
		return ""
	}
	return t.Row(id)
}
