package skies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/form"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/weather"
)

func (p *Page) condition(_ weather.Condition, s form.Slot) *ui.Node {
	rows := ui.Column().Gap(8)
	for _, field := range p.form.Shown(s.Fields()) {
		if field.Simple() {
			rows.Add(p.form.Row(field))
		} else {
			rows.Add(p.form.Section(field))
		}
	}
	return rows.Add(ui.Note("It comes once it is in the table of a climate or a season, or is pinned to a day."))
}

func (p *Page) climate(c weather.Climate, s form.Slot) *ui.Node {
	sky, outcome := p.Doc.Rules.Sky(), ui.Column(ui.Heading("Each day")).Gap(3)
	for _, season := range sky.Seasons() {
		outcome.Add(daily(string(season), sky.At(c, season)))
	}
	return ui.Column(p.form.Row(s.Key("like")), p.form.Section(s.Key("table")), outcome).Gap(14)
}

func (p *Page) season(season weather.Season, s form.Slot) *ui.Node {
	sky, outcome := p.Doc.Rules.Sky(), ui.Column(ui.Heading("Each day")).Gap(3)
	for _, c := range sky.ClimateIDs() {
		outcome.Add(daily(string(c), sky.At(c, season)))
	}
	return ui.Column(p.form.Row(s.Key("like")), p.winds(season), p.form.Section(s.Key("table")), outcome).Gap(14)
}

// daily says what is rolled in one season of one climate.
func daily(name string, rows weather.Rows) *ui.Node {
	var rolled fmt.Stringer = rows.Pattern
	if rows.Table != nil {
		rolled = rows.Table
	}
	return ui.Row(ui.Label(ui.Words(name)).Width(110).Color(ui.Dim), ui.Text(rolled.String()).Grow()).Top().Size(12)
}

// winds shows the row in use, and gives the season its own at the first change.
func (p *Page) winds(season weather.Season) *ui.Node {
	set := func(row []weather.Wind) {
		p.UI.Warn(p.changeRules("change a season", func(r *rules.Rules) {
			rule := r.Season[season]
			rule.Winds = row
			seasons().add(r, string(season))
			r.Season[season] = rule
		}))
	}
	row, grid := p.Doc.Rules.Sky().At("", season).Winds, ui.Grid(4).Gap(6)
	lowest, _ := weather.WindDice.Faces()
	for i, wind := range row {
		face := fmt.Sprint(lowest + i)
		choice := ui.Choice(weather.Winds.Values(), wind, func(w weather.Wind) { set(slices.Replace(slices.Clone(row), i, i+1, w)) })
		grid.Add(ui.Row(ui.Label(face).Width(18).Align(ui.End).Color(ui.Dim), choice.Name("Wind on "+face).Grow()).Gap(6))
	}
	own := len(p.Doc.Rules.Season[season].Winds) > 0
	return ui.Column(ui.Row(ui.Heading("Wind, on 2d6").Grow(), ui.If(own, ui.Link("Restore the winds", func() { set(nil) }))), grid).Gap(6)
}

// describe words the keys under rules.KIND.ID.
func (p *Page) describe(path string) form.Field {
	sky, key := p.Doc.Rules.Sky(), strings.TrimPrefix(path, "rules."+kinds()[p.kind].name+"."+p.chosen+".")
	switch key {
	case "like":
		others := slices.DeleteFunc(kinds()[p.kind].listed(p.Doc.Rules), func(id string) bool { return id == p.chosen })
		return form.Field{Choices: others, Empty: "No other", Width: 150, Help: "Whatever is left out here comes from that one."}
	case "table":
		return form.Field{Lead: []string{"weight", "conditions"}, New: func() any { return weather.Draw{Weight: 1} },
			Help: "One row is drawn each day, in place of the rolls for rain and temperature. A row with no conditions is a clear day."}
	case "table.weight":
		return form.Field{Help: "How many faces of the day's die it takes."}
	case "table.conditions":
		return form.Field{Choices: names.Strings(sky.Conditions), Width: 340}
	case "table.again":
		return form.Field{Label: "On a second day running, instead", Choices: names.Strings(sky.Conditions), Width: 200}
	case "table.seasons":
		return form.Field{Label: "Only in", Choices: names.Strings(sky.Seasons()), Width: 200, Help: "With none, it is in every season's draw."}
	case "table.wind":
		return form.Field{Empty: "Rolled"}
	}
	f := p.Describe(path)
	plain := conditionFields[key]
	f.Label, f.Help = cmp.Or(plain.Label, f.Label), cmp.Or(plain.Help, f.Help)
	return f
}

var conditionFields = map[string]form.Field{
	"add":    {Label: "Added cost"},
	"times":  {Label: "Cost, times", Help: "On land, 2 halves the day. Only the day's worst counts, apart from mud."},
	"air":    {Label: "Flying, times", Help: "In the air, 0.5 halves the day. Only the day's worst counts."},
	"rain":   {Label: "Counts as rain", Help: "For getting lost."},
	"fog":    {Label: "Counts as fog", Help: "For getting lost."},
	"sight":  {Help: "They see as far as in this weather."},
	"harder": {Label: "Steps harder", Help: "All ground counts as so many classes harder."},
	"halts":  {Label: "Stops all travel"},
}
