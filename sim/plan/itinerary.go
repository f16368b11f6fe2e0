package plan

import (
	"cmp"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/rules"
)

// An Itinerary is a plan played in fair weather, with nothing going wrong.
type Itinerary struct {
	Routes  []sim.Route // one for each leg that can be travelled
	Legs    []LegTotal  // beside Routes
	Days    []Day
	Journey sim.Journey // beside Days: the days as the engine played them
	// Last is the party at the end of the last route, from where another leg
	// would start. No time has passed for it.
	Last sim.State

	Length  unit.Length
	Time    event.Clock // spent travelling
	Outcome sim.Outcome
}

// A LegTotal is what one leg of an itinerary comes to.
type LegTotal struct {
	Length unit.Length
	// Walks is set if the leg needs animals and none is there, so the party goes on foot.
	Walks     bool
	Time      event.Clock // spent travelling or resting
	DayLength event.Clock // of a day's travel in its mode
	Who       string      // who sets the pace
	Alike     bool        // though they are no slower than the rest
	Pace      *event.Sum  // nil for a rest
}

// Setter returns the words that lead up to the leg's pace, such as "Ash sets the pace".
func (t *LegTotal) Setter() string {
	if t.Alike {
		return "The pace"
	}
	return t.Who + " sets the pace"
}

// A Day is one line of an itinerary.
type Day struct {
	Number int
	By     sim.Mode // the last way of travelling used
	Length unit.Length
	Time   event.Clock // spent travelling
	Points unit.Number // movement points spent on land
	// Used is how much of a counted allowance is spent, and Allowed the whole, such as "3 activities".
	Used    unit.Number
	Allowed string
	Ground  []Stretch // longest first
	Camp    sim.Position
	Needs   Rations
	Left    *Rations // at dusk; nil if supplies are not tracked
	// Summary says in a few words where the day goes, and Notes what else
	// happens: a vessel hired, something left behind, a halt.
	Summary string
	Notes   []string

	measures *rules.Supplies
}

// A Stretch is a day's distance over one kind of ground.
type Stretch struct {
	Name   string // such as "road", "river" or "light forest"
	Length unit.Length
}

// NewItinerary plays a state's plan in fair weather. If a leg cannot be
// travelled, it returns the error with the itinerary of the legs before it.
func NewItinerary(e *sim.Engine, from sim.State) (*Itinerary, error) {
	routes, last, err := e.Routes(from)
	it := &Itinerary{Routes: routes, Last: last, Outcome: from.Outcome}
	fair, s := e.Fair(), oneRound(from)
	s.Plan = s.Plan[:len(routes)]
	for s.Outcome == sim.Underway && len(s.Plan) > 0 && s.Day <= e.TripEnds(&from) {
		day := fair.Play(s)
		s, it.Outcome = day.Latest, day.Latest.Outcome
		it.Journey, it.Days = append(it.Journey, day), append(it.Days, summarise(e, day))
	}
	it.Length, it.Time = s.Travelled-from.Travelled, s.Time-from.Time
	it.total(e)
	return it, err
}

// total shares the journey's distance and time among its legs.
func (it *Itinerary) total(e *sim.Engine) {
	it.Legs = make([]LegTotal, len(it.Routes))
	var travelled []int
	for i, r := range it.Routes {
		t := &it.Legs[i]
		t.DayLength = e.World().DayLength()
		if r.Stays() {
			t.stay(e, r)
			continue
		}
		p, err := e.Price(r.Start, r.Leg)
		if err == nil {
			t.DayLength, t.Who, t.Pace = p.Day, p.Who, p.Pace
			t.Alike = p.Alike
		}
		ready, err := e.Outfit(r.Start, r.Leg)
		if err == nil {
			t.Walks = ready.By != r.Mode()
		}
		travelled = append(travelled, i)
	}
	for _, day := range it.Journey {
		for i := 0; i < len(day.Events) && len(travelled) > 0; i++ {
			ev, t := &day.Events[i], &it.Legs[travelled[0]]
			pursues := it.Routes[travelled[0]].Quarry() != ""
			switch {
			case ev.Kind == event.Moved:
				t.Length, t.Time = t.Length+ev.Move.Length(), t.Time+ev.Until-ev.Time
			case ev.Kind == event.Crossed:
				t.Time += ev.Until - ev.Time
			case ev.Kind == event.Reached, ev.Kind == event.Halted && ev.Cause == event.Barred && !pursues, endsPursuit(ev) && pursues:
				travelled = travelled[1:]
			}
		}
	}
}

// stay fills in the total of a leg that goes nowhere.
func (t *LegTotal) stay(e *sim.Engine, r sim.Route) {
	switch {
	case r.Rest():
		t.Time = event.Clock(r.RestDays.Float() * float64(t.DayLength))
	case r.Wait():
		t.Time = event.Hours(r.WaitHours)
		t.DayLength = event.FullDay
	case r.Hunt:
		hours := e.Setup().Rules.Forage.Hunt()
		low, high := hours.Faces()
		t.Time = event.Clock(hours.Total((low+high)/2)) * event.Hour // as a fair day rolls it
	case r.Hours != nil:
		t.Time = event.Hours(*r.Hours)
	default:
		t.Time, _ = e.SearchTime(r.Start)
	}
}

// DayAt returns the first day on which the party is in a hex, or 0.
func (it *Itinerary) DayAt(c hexmap.Coord) int {
	for i := range it.Journey {
		day := it.Journey[i]
		if slices.ContainsFunc(day.Events, func(e event.Event) bool { return e.At == c }) || day.Latest.Position.At() == c {
			return day.Number
		}
	}
	return 0
}

func summarise(engine *sim.Engine, day *sim.Day) Day {
	m := engine.Setup().Map
	d := Day{Number: day.Number, By: day.Latest.By, Length: day.Travelled(), Time: day.Time(), Camp: day.Latest.Position}
	d.measures = &engine.Setup().Rules.Supplies
	eaten := newBill(engine, &day.Dawn)
	eaten.add(&day.Latest)
	d.Needs = eaten.total()
	if engine.Setup().Party.Supplies != nil || day.Latest.Party.Bought.Supplies {
		d.Left = &Rations{day.Latest.Party.Stock.FoodLb.Floor(), day.Latest.Party.Stock.WaterPints.Floor()}
	}
	points := pointsUnderWay(engine, &day.Dawn) // a day, at the present pace
	for i := range day.Events {
		e := &day.Events[i]
		if e.Kind == event.Paced {
			points = unit.Number{}
			if e.Sum != nil && countsPoints(engine, e.By) {
				points = e.Sum.Result
			}
		}
		if e.Kind == event.Tallied {
			d.Used, d.Allowed = e.Amount, e.Text
		}
		if e.Kind == event.Moved {
			d.cover(groundOf(m, e), e.Move.Length())
		}
		if e.Kind == event.Moved || e.Kind == event.Crossed {
			spent, _ := unit.MulDiv(points.Parts(), int64(e.Until-e.Time), int64(engine.World().DayLength()))
			d.Points = d.Points.Add(unit.FromParts(spent))
		}
	}
	slices.SortStableFunc(d.Ground, func(a, b Stretch) int { return cmp.Compare(b.Length, a.Length) })
	d.Summary, d.Notes = describe(m, day, d.Ground), notes(m, day)
	return d
}

func (d *Day) cover(ground string, l unit.Length) {
	i := slices.IndexFunc(d.Ground, func(s Stretch) bool { return s.Name == ground })
	if i < 0 {
		i, d.Ground = len(d.Ground), append(d.Ground, Stretch{Name: ground})
	}
	d.Ground[i].Length += l
}

// pointsUnderWay returns the pace of a day that is taken up after its pace was told.
func pointsUnderWay(e *sim.Engine, s *sim.State) unit.Number {
	if !s.Today.Dawned || len(s.Plan) == 0 || s.Plan[0].Stays() || !countsPoints(e, s.By) {
		return unit.Number{}
	}
	price, err := e.Price(*s, s.Plan[0].Leg)
	if err != nil || price.Pace == nil {
		return unit.Number{}
	}
	return price.Pace.Result
}

// countsPoints reports whether a pace is in movement points.
func countsPoints(e *sim.Engine, by sim.Mode) bool {
	return sim.TraitsOf(by).Medium == sim.Land && e.World().System.Speed == rules.InMV && e.World().System.Allotment == nil
}
