package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

type routeCmd struct {
	File    string         `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	From    string         `placeholder:"HEX" help:"Where to start; without it, where the party is."`
	To      string         `placeholder:"HEX" help:"Where to go; without it, the file's own legs are shown."`
	By      string         `placeholder:"MODE" help:"foot (the default), mount, wagon, sled, boat, ship, air, or any to combine what the party owns."`
	Vessel  rules.VesselID `placeholder:"ID" help:"The boat or ship."`
	Pace    rules.PaceID   `help:"normal, or one of the rule pack: forced, pushed or driven under the stock rules, or quick or careful."`
	Safest  bool           `help:"Shun getting lost, open sea and hazards."`
	Players bool           `help:"Choose and show the route on what the players know."`
	Band    string         `placeholder:"NAME" help:"Whose route it is; without it, the party's."`

	JSON  bool          `xor:"format" help:"Print JSON."`
	CSV   bool          `xor:"format" help:"Print the days as CSV."`
	Sheet daySheetFlags `embed:""`
}

func (cmd *routeCmd) Run(c *console) error {
	err := cmd.Sheet.check()
	if err != nil {
		return err
	}
	s, err := load(cmd.File)
	if err != nil {
		return err
	}
	c.warnOfIdle(cmd.concerned(s))
	e, it, err := cmd.itinerary(s)
	if err != nil {
		return err
	}
	if it.Outcome != sim.Arrived && len(it.Days) > 0 {
		c.warnf("even in fair weather this ends %s on day %d", it.Outcome, it.Days[len(it.Days)-1].Number)
	}
	for i, t := range it.Legs {
		if t.Walks {
			c.warnf("no mount is with the party at %v, so it goes on foot", s.Map.Number(it.Routes[i].Hexes[0]))
			it.Routes[i].By = ""
			it.Routes[i].Vessel = ""
		}
	}
	err = cmd.Sheet.write(s.Title, e, it, nil)
	if err != nil {
		return err
	}
	switch {
	case cmd.JSON:
		return c.json(routeJSON(it))
	case cmd.CSV:
		return c.csv(daysCSV(e, it))
	}
	printItinerary(c, e, it)
	return nil
}

// concerned returns as much of a scenario as the command has to do with.
func (cmd *routeCmd) concerned(s *scenario.Scenario) *scenario.Scenario {
	if cmd.To == "" {
		return s
	}
	s = unplanned(*s)
	if cmd.Players {
		s.Bands = nil
	}
	return s
}

// itinerary returns the one to show, and the engine that it was played on.
func (cmd *routeCmd) itinerary(s *scenario.Scenario) (*sim.Engine, *plan.Itinerary, error) {
	if cmd.To == "" {
		return cmd.asPlanned(s)
	}
	g, err := s.Open()
	if err != nil {
		return nil, nil, err
	}
	err = planFor(s, g, cmd.Band)
	if err != nil {
		return nil, nil, err
	}
	q, err := cmd.query(s, g)
	if err != nil {
		return nil, nil, err
	}
	e, from, err := cmd.start(s, g)
	if err == nil && cmd.Players {
		e, from, err = plan.ForPlayers(e, from, q.Known)
	}
	if err != nil {
		return nil, nil, err
	}
	legs, err := plan.Best(context.Background(), e, from, q)
	if err != nil {
		return nil, nil, err
	}
	it, err := plan.NewItinerary(e, plan.WithLegs(from, legs))
	return e, it, s.Locate(err)
}

var errNoGoal = errors.New("say where to go, with --to HEX")

// asPlanned is for the file's own legs.
func (cmd *routeCmd) asPlanned(s *scenario.Scenario) (*sim.Engine, *plan.Itinerary, error) {
	if len(s.Legs) == 0 && cmd.Band == "" || cmd.From != "" || cmd.By != "" || cmd.Vessel != "" || cmd.Pace != rules.Normal || cmd.Safest || cmd.Players {
		return nil, nil, errNoGoal
	}
	g, err := s.Ready()
	if err != nil {
		return nil, nil, err
	}
	err = planFor(s, g, cmd.Band)
	if err != nil {
		return nil, nil, err
	}
	if len(g.Setup().Legs)+len(g.Legs()) == 0 {
		return nil, nil, errNoGoal
	}
	it, err := plan.NewItineraryAmong(g.Outsets(), g.Outset())
	return g.Engine(), it, s.Locate(err)
}

// planFor picks the band that --band names, if it names one. For one that an order will
// split off, the game is played on to then.
func planFor(s *scenario.Scenario, g *game.Game, name string) error {
	if name == "" {
		return nil
	}
	if g.Sync() != nil {
		return errors.New("--band: this map has no party, and so no bands")
	}
	who, err := whose(s, g, name)
	if err != nil {
		return err
	}
	_, since, scripted := s.SplitsOff(name)
	if scripted && g.Now().Before(since) {
		g.PlayTo(since)
		_, err = g.Find(name)
		if err != nil {
			return fmt.Errorf("--band: as this seed plays, %s does not split off on day %d", g.Describe(who).Name, since.Day)
		}
	}
	g.Pick(who)
	if g.Picked() != who {
		return fmt.Errorf("--band: %s is part of %s now: plan for that", g.Describe(who).Name, g.Describe(g.Picked()).Name)
	}
	return nil
}

// unscripted returns a setup in which no band has legs or orders. Unless they are a load,
// a route's length must not hang on how much food was packed, so one band loses its supplies.
func unscripted(s *scenario.Scenario, now *sim.State) sim.Setup {
	setup := unplanned(*s).Setup
	setup.Rolls = slices.DeleteFunc(slices.Clone(setup.Rolls), func(t dice.Typed) bool { return t.Band != "" })
	setup.Bands = slices.Clone(setup.Bands)
	for i := range setup.Bands {
		setup.Bands[i].Legs, setup.Bands[i].Repeat = nil, false
	}
	if s.Party == nil {
		return setup
	}
	setup.Party = new(*s.Party)
	p := setup.Party
	if now.Listed() != "" {
		p = &setup.Bands[setup.BandIndex(now.Listed())].Party
	}
	if !p.Laden() {
		p.CargoKg = p.LoadKg(now.Party.Stock) // a boat still has to carry them
		p.Supplies = nil
		now.Party.Stock = party.Stock{Coins: now.Party.Stock.Coins}
		now.Party.Bought.Supplies = false
	}
	return setup
}

// start returns an engine that nothing scripted can disturb, and the band at --from.
func (cmd *routeCmd) start(s *scenario.Scenario, g *game.Game) (*sim.Engine, sim.State, error) {
	if cmd.From == "" && s.Party == nil {
		return nil, sim.State{}, errors.New("this map has no party: say where to start, with --from HEX")
	}
	now := g.Outset()
	e, err := sim.NewEngine(unscripted(s, &now))
	if err != nil {
		return nil, sim.State{}, s.Locate(err)
	}
	e = e.For(now.Identity)
	if cmd.From == "" {
		return e, e.Adopt(now), nil
	}
	h, err := s.Map.Find(cmd.From)
	if err != nil {
		return nil, sim.State{}, fmt.Errorf("--from: %w", err)
	}
	from := e.Start()
	if now.Parted {
		from = now.Clone() // only its state says who is in it
		from.Craft, from.Lost = nil, nil
	}
	from.Position = sim.Centre(s.Map.Coord(h))
	from.Party.Bought = now.Party.Bought
	for _, c := range now.Craft {
		if c.Bought && c.InUse {
			c.InUse = false
			c.At = now.Position.At()
		}
		if c.Bought {
			from.Craft = append(from.Craft, c)
		}
	}
	return e, e.Adopt(from), nil
}

func (cmd *routeCmd) query(s *scenario.Scenario, g *game.Game) (q plan.Query, err error) {
	var to hexmap.Hex
	to, err = s.Map.Find(cmd.To)
	if err != nil {
		return q, fmt.Errorf("--to: %w", err)
	}
	q = plan.Query{To: s.Map.Coord(to), Leg: sim.Leg{By: sim.Mode(names.ID(cmd.By)), Vessel: cmd.Vessel, Pace: cmd.Pace}}
	combined := string(q.Leg.By) == plan.Any.String()
	switch {
	case combined && (cmd.Safest || cmd.Vessel != "" || cmd.Pace != rules.Normal):
		return q, errors.New("--by any chooses its own way, so it takes no --safest, --vessel or --pace")
	case combined:
		q.Aim = plan.Any
	case cmd.By == "" && cmd.Vessel != "":
		q.Leg.By = sim.ModeOf(cmd.Vessel, s.Rules)
		if q.Leg.By == "" {
			return q, names.Unknown("vessel", string(cmd.Vessel), sim.Vessels(s.Rules))
		}
	}
	if cmd.Safest {
		q.Aim = plan.Safest
	}
	if cmd.Players && cmd.Band != "" && !g.Describe(g.Picked()).Ours {
		return q, errors.New("--players needs a band on the players' side")
	}
	if cmd.Players {
		q.Known = g.ViewOfAt(g.Picked(), s.Now()).Map
	}
	return q, nil
}

func printItinerary(c *console, e *sim.Engine, it *plan.Itinerary) {
	m := e.Setup().Map
	for i, r := range it.Routes {
		t := it.Legs[i]
		if r.Stays() {
			c.printf("%s at %s: %s\n", names.Capital(plan.Stay(r.Leg)), m.Describe(r.Hexes[0]), plan.Span(t.Time, t.DayLength))
			continue
		}
		how := plan.How(r.Leg)
		if r.Quarry() != "" {
			how += ", to " + plan.Errand(r.Leg)
		}
		c.printf("%s to %s %s: %s, %v\n", m.Describe(r.Hexes[0]), m.Describe(r.Hexes[len(r.Hexes)-1]), how,
			m.Units().Format(t.Length), t.Time)
		hexes := make([]string, len(r.Hexes))
		for n, at := range r.Hexes {
			hexes[n] = m.Number(at)
		}
		who := " (" + t.Who + ")"
		if t.Alike {
			who = ""
		}
		c.printf("  %s\n  Pace%s: %v\n", strings.Join(hexes, " "), who, t.Pace.Shown(m.Units()))
	}
	rows := [][]string{{"Day", "Distance", "Time", "Camp", "Way"}}
	for _, d := range it.Days {
		rows = append(rows, []string{fmt.Sprint(d.Number), plan.Distance(d.Length, m.Units()), d.Time.String(), m.Number(d.Camp.At()),
			strings.Join(append([]string{d.Summary}, d.Notes...), "; ")})
	}
	c.printf("\n")
	c.columns(rows)
	c.printf("\nIn fair weather: %s, %v of travel.\n", m.Units().Format(it.Length), it.Time)
}
