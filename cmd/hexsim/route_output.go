package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render/sheet"
	"hexcrawl/sim"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

type daySheetFlags struct {
	Output string      `short:"o" placeholder:"OUT.pdf" help:"Also write the itinerary as a day sheet."`
	Paper  sheet.Paper `default:"a4" help:"For the day sheet: a4 or letter."`
}

func (f daySheetFlags) check() error {
	if f.Output != "" && !strings.EqualFold(filepath.Ext(f.Output), ".pdf") {
		return fmt.Errorf("the day sheet is a PDF, so %s must end in .pdf", f.Output)
	}
	return nil
}

func (f daySheetFlags) write(title string, e *sim.Engine, it *plan.Itinerary, odds *plan.Odds) error {
	if f.Output == "" {
		return nil
	}
	var pdf bytes.Buffer
	err := sheet.WriteTable(&pdf, sheet.DaySheet(title, e, it, odds), f.Paper)
	if err != nil {
		return err
	}
	return scenario.WriteFile(f.Output, pdf.Bytes())
}

func (c *console) csv(rows [][]string) error { return csv.NewWriter(c.out).WriteAll(rows) }

// cell keeps a spreadsheet from taking someone's text for a formula.
func cell(text string) string {
	first := strings.TrimSpace(text)
	if first != "" && strings.ContainsAny(first[:1], "=+-@") {
		return "'" + text
	}
	return text
}

func (c *console) columns(rows [][]string) {
	w := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	_ = w.Flush() // the output remembers a failure
}

func daysCSV(e *sim.Engine, it *plan.Itinerary) [][]string {
	m := e.Setup().Map
	rows := [][]string{{"day", "date", "by", "km", "hours", "points", "food_lb", "water_pints", "column", "row", "camp", "ground", "summary", "notes"}}
	for _, d := range it.Days {
		at := d.Camp.At() // a spreadsheet would read 03.10 as 3.1
		rows = append(rows, []string{fmt.Sprint(d.Number), cell(e.World().Almanac.Date(d.Number).String()), string(d.By),
			unit.Format(d.Length.Km(), 3), unit.Format(d.Time.Hours(), 3), d.Points.String(),
			fmt.Sprint(d.Needs.FoodLb), fmt.Sprint(d.Needs.WaterPints), fmt.Sprint(at.Col), fmt.Sprint(at.Row),
			cell(m.Place(m.Hex(at)).Name), cell(d.GroundText(unit.Metric)), cell(d.Summary), cell(strings.Join(d.Notes, "; "))})
	}
	return rows
}

type routeReport struct {
	Hours     float64        `json:"hours"`     // the hours of travel
	Km        float64        `json:"km"`        // the distance
	Days      int            `json:"days"`      // the days that it takes
	Hexes     []hexmap.Coord `json:"hexes"`     // every hex on the way
	Legs      []legReport    `json:"legs"`      // each leg
	Itinerary []campReport   `json:"itinerary"` // each day
}

type legReport struct {
	By     string         `json:"by"`               // the way of travelling, or "rest" for a rest
	Vessel rules.VesselID `json:"vessel,omitempty"` // the boat or ship
	From   hexmap.Coord   `json:"from"`             // its start
	To     hexmap.Coord   `json:"to"`               // its end
	Via    []hexmap.Coord `json:"via"`              // its waypoints
	Hours  float64        `json:"hours"`            // its hours of travel
	Km     float64        `json:"km"`               // its distance
}

type campReport struct {
	Day     int          `json:"day"`     // its number
	Km      float64      `json:"km"`      // its distance
	Hours   float64      `json:"hours"`   // its hours of travel
	At      hexmap.Coord `json:"at"`      // where it ends
	Summary string       `json:"summary"` // the day in words
}

func routeJSON(it *plan.Itinerary) routeReport {
	r := routeReport{sixPlaces(it.Time.Hours()), sixPlaces(it.Length.Km()), len(it.Days), []hexmap.Coord{}, []legReport{}, []campReport{}}
	for i, route := range it.Routes {
		by := string(route.Mode())
		if route.Stays() {
			by = plan.Stay(route.Leg)
		}
		r.Hexes = append(r.Hexes, route.Hexes[min(i, 1):]...)
		r.Legs = append(r.Legs, legReport{by, route.Vessel, route.Hexes[0], route.Hexes[len(route.Hexes)-1],
			append([]hexmap.Coord{}, route.Via...), sixPlaces(it.Legs[i].Time.Hours()), sixPlaces(it.Legs[i].Length.Km())})
	}
	for _, d := range it.Days {
		r.Itinerary = append(r.Itinerary, campReport{d.Number, sixPlaces(d.Length.Km()), sixPlaces(d.Time.Hours()), d.Camp.At(), d.Summary})
	}
	return r
}
