package main

import (
	"context"
	"fmt"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/weather"
)

type oddsCmd struct {
	File     string `arg:"" optional:"" help:"The scenario; without it, the sample."`
	Runs     int    `default:"10000" placeholder:"N" help:"How many journeys to play, up to 1000000."`
	Seed     int64  `default:"1" placeholder:"N" help:"Picks the set of runs; 1 plays the seeds from 1 up."`
	Deadline *int   `placeholder:"DAY" help:"Give the chance of arriving by this day, in place of the calendar's deadline."`
	Band     string `placeholder:"NAME" help:"Whose plan to try; without it, the party's."`

	JSON  bool          `xor:"format" help:"Print JSON."`
	CSV   bool          `xor:"format" help:"Print the arrivals by day as CSV."`
	Sheet daySheetFlags `embed:""`
}

func (cmd *oddsCmd) Run(c *console) error {
	trials := plan.Trials{Runs: cmd.Runs, Seed: cmd.Seed}
	err := trials.Check()
	if err != nil {
		return fmt.Errorf("--runs: %w", err)
	}
	err = cmd.Sheet.check()
	if err != nil {
		return err
	}
	s, err := c.loadToPlay(cmd.File)
	if err != nil {
		return err
	}
	day := cmd.Deadline
	if day != nil {
		if *day < 1 || *day > sim.MaxDays {
			return fmt.Errorf("--deadline: day %d is out of range: use 1 to %d", *day, sim.MaxDays)
		}
		s.Calendar.Notes = []weather.Note{{Day: *day, Text: "the deadline", Deadline: true}}
	}
	g, err := s.Ready()
	if err != nil {
		return err
	}
	err = planFor(s, g, cmd.Band)
	if err != nil {
		return err
	}
	e, among, from := g.Engine(), g.Outsets(), g.Outset()
	var finish func()
	trials.Progress, finish = c.progress("Playing")
	odds, err := plan.EstimateAmong(context.Background(), among, from, trials)
	finish()
	if err != nil {
		return s.Locate(err)
	}
	if cmd.Deadline != nil {
		odds.From = min(odds.From, *cmd.Deadline) // one that is asked for is answered, even if it has passed
	}
	if cmd.Sheet.Output != "" {
		it, _ := plan.NewItineraryAmong(among, from) // the sheet shows the plan as far as it goes
		err := cmd.Sheet.write(s.Title, e, it, odds)
		if err != nil {
			return err
		}
	}
	switch {
	case cmd.JSON:
		return c.json(oddsJSON(e, odds))
	case cmd.CSV:
		return c.csv(arrivalsCSV(e, odds))
	}
	printOdds(c, e, odds)
	return nil
}

func printOdds(c *console, e *sim.Engine, o *plan.Odds) {
	const mostBars, longest = 24, 40
	c.printf("%s.\n\n", o.Headline())
	bars, tallest := o.Histogram(mostBars), 1
	for _, b := range bars {
		tallest = max(tallest, b.Runs)
	}
	if len(bars) > 0 {
		rows := [][]string{{"Day", "Arrive", "By then", "Seed", ""}}
		for _, b := range bars {
			seed := "-"
			if b.Runs > 0 {
				seed = fmt.Sprint(b.Seed)
			}
			rows = append(rows, []string{b.Days(), fmt.Sprintf("%5.1f%%", 100*b.Share()), fmt.Sprintf("%6.1f%%", 100*o.By(b.Last).Share()),
				seed, strings.Repeat("#", (b.Runs*longest+tallest-1)/tallest)})
		}
		c.columns(rows)
		c.printf("\n")
	}
	for _, r := range o.Figures(e.World().Almanac) {
		c.printf("%5.1f%% ± %.1f  %s\n", 100*r.Share(), 100*r.Margin(), r.Name)
	}
	for _, met := range o.Met {
		if met.Runs > 0 {
			c.printf("\n%s: %s (seed %d).", met.Name, met.Where(e.Setup().Map), met.Seed)
		}
	}
	if len(bars) > 0 {
		c.printf("\n%s lasts 9 in 10 of the parties that arrive.", o.Carry(90).Food(&e.Setup().Rules.Supplies))
	}
	c.printf("\nFrom %d runs; the true chance is within the margin 19 times in 20. Replay one with `hexsim run --seed`.\n", o.Runs)
}

func arrivalsCSV(e *sim.Engine, o *plan.Odds) [][]string {
	rows, by := [][]string{{"day", "date", "runs", "share", "by_then", "seed"}}, plan.Chance{Of: o.Runs}
	for _, a := range o.Arrivals {
		by.Runs += a.Runs
		rows = append(rows, []string{fmt.Sprint(a.Day), cell(e.World().Almanac.Date(a.Day).String()), fmt.Sprint(a.Runs),
			unit.Format(a.Share(), 6), unit.Format(by.Share(), 6), fmt.Sprint(a.Seed)})
	}
	return rows
}

type oddsReport struct {
	Runs       int                `json:"runs"`               // how many journeys were played
	Margin     float64            `json:"margin"`             // the widest sampling error that any share has
	Outcomes   map[string]float64 `json:"outcomes"`           // the share of runs that end in each way
	Lost       float64            `json:"lost"`               // the share that get hopelessly lost
	Capsized   float64            `json:"capsized"`           // the share that capsize
	MountDied  float64            `json:"mount_died"`         // the share in which a mount dies
	MemberDied float64            `json:"member_died"`        // the share in which a member dies
	RanShort   float64            `json:"ran_short"`          // the share that run short of supplies
	Met        map[string]float64 `json:"met"`                // the share that meet each other band, by its name
	Days       *daysReport        `json:"days"`               // the days taken by those that arrive; null if none does
	Deadline   *deadlineReport    `json:"deadline,omitempty"` // the next deadline, if there is one
	FoodLb     int                `json:"food_lb"`            // the food that lasts 9 in 10 of those that arrive
	WaterPints int                `json:"water_pints"`        // likewise the water
	Arrivals   []arrivalReport    `json:"arrivals"`           // each day on which some arrive
}

type daysReport struct {
	P10  int     `json:"p10"`  // a tenth have arrived by this day
	P50  int     `json:"p50"`  // half have
	P90  int     `json:"p90"`  // nine in ten have
	Mean float64 `json:"mean"` // the average
}

type deadlineReport struct {
	Day   int     `json:"day"`   // its day
	Share float64 `json:"share"` // the share of all runs that arrive by then
}

type arrivalReport struct {
	Day   int     `json:"day"`   // the day
	Share float64 `json:"share"` // the share of runs that arrive on it
	Seed  int64   `json:"seed"`  // one of them, which `hexsim run --seed` replays
}

func oddsJSON(e *sim.Engine, o *plan.Odds) oddsReport {
	mishap := func(m plan.Mishap) float64 { return o.Mishap(m).Share() }
	r := oddsReport{Runs: o.Runs, Margin: sixPlaces(o.Margin()), Outcomes: map[string]float64{},
		Lost: mishap(plan.Lost), Capsized: mishap(plan.Capsized), MountDied: mishap(plan.MountDied),
		MemberDied: mishap(plan.MemberDied), RanShort: mishap(plan.RanShort),
		FoodLb: o.Carry(90).FoodLb, WaterPints: o.Carry(90).WaterPints, Arrivals: []arrivalReport{}}
	for _, outcome := range sim.Outcomes.Values()[sim.Arrived:sim.Joined] {
		r.Outcomes[outcome.String()] = o.Outcome(outcome).Share()
	}
	r.Met = map[string]float64{}
	for _, met := range o.Met {
		r.Met[met.Name] = met.Share()
	}
	if len(o.Arrivals) > 0 {
		r.Days = &daysReport{o.Percentile(10), o.Percentile(50), o.Percentile(90), sixPlaces(o.Mean())}
	}
	due, ok := e.World().Almanac.Deadline(o.From)
	if ok {
		r.Deadline = &deadlineReport{due.Day, o.By(due.Day).Share()}
	}
	for _, a := range o.Arrivals {
		r.Arrivals = append(r.Arrivals, arrivalReport{a.Day, a.Share(), a.Seed})
	}
	return r
}
