package playmode

import (
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/render"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
)

// playersZoom suits a television across a room.
const playersZoom = 1.7

// fillScreen gives the whole screen to the players' view.
func (m *mode) fillScreen() {
	if !m.canShow() {
		return
	}
	m.presenting, m.ownCamera, m.tool, m.framed = true, m.Camera, noTool, true
	// The GM's camera may be on a secret, or on where the party really is.
	if m.Doc.Party == nil {
		m.Camera.Fit(m.Map().Frame)
		return
	}
	m.Camera.Zoom = playersZoom
	m.centre()
}

func (m *mode) endPresenting() {
	m.presenting, m.Camera.Zoom = false, m.ownCamera.Zoom
	if m.ready() {
		m.centre()
	}
}

func (m *mode) setPreview(on bool) {
	m.preview = on
	m.notePick()
	m.follow()
}

// watched reports whether players may be looking.
func (m *mode) watched() bool { return m.presenting || m.preview || m.share.viewers > 0 }

// playersScreen is made from the players' view alone, but for the sign that the
// GM is wanted.
func (m *mode) playersScreen() desk.View {
	v := m.Game.View()
	screen := desk.View{TakeOver: true, Map: v.Map, Overlay: render.PlayersOverlay(v)}
	if v.Token == nil {
		return screen
	}
	screen.Cards = []*ui.Node{ui.Group(m.arrows(screen.Overlay)).Key("arrows"), dayCard(v), latestLines(v, min(m.UI.Size().X*0.55, 780)), healthCard(v)}
	if m.gmWanted() {
		screen.Cards = append(screen.Cards, ui.Float(ui.Label("Over to the GM  ·  Esc").Color(ui.Dim)).PadXY(12, 6).Corner(ui.Start, ui.Start))
	}
	return screen
}

func dayCard(v *view.View) *ui.Node {
	details := []string{v.PartOfDay()}
	if v.Date != "" {
		details = append(details, v.Date)
	}
	if v.Night && len(v.Moons) > 0 {
		details = append(details, moons(v.Moons))
	}
	supplies := slices.Concat(supply("food", v.FoodDays), supply("water", v.WaterDays))
	return ui.Float(ui.Row(
		ui.Label(fmt.Sprint("Day ", v.Now.Day)).Face(ui.Serif).Size(40),
		ui.Column().Width(1).Height(48).Background(ui.Line),
		ui.Icon(render.SkyIcon(v.Weather, v.Night), 54),
		ui.Column(
			ui.Label(ui.Sentence(v.Sky)).Face(ui.Serif).Size(26),
			ui.Label(strings.Join(details, "  ·  ")).Size(15).Color(ui.Dim),
			ui.If(v.Look.Whose != "", ui.Label("As known to "+v.Look.Whose).Size(15).Color(ui.Accent)),
			ui.If(len(supplies) > 0, ui.Label(ui.Sentence(strings.Join(supplies, "  ·  "))).Size(15).Color(ui.Dim)),
		).Gap(0),
	).Gap(20)).PadXY(26, 10).Border(ui.Fade(ui.Accent, 0.6)).Corner(ui.End, ui.Start)
}

// supply says how long something will last, if it is tracked.
func supply(name string, days int) []string {
	switch days {
	case party.Plenty:
		return nil
	case 0:
		return []string{"not a day's " + name}
	}
	return []string{name + " for " + names.Count(days, "day")}
}

// healthCard lists those of the party who are not well.
func healthCard(v *view.View) *ui.Node {
	const most = 8
	var rows []*ui.Node
	for _, r := range v.Members {
		if len(r.Signs) > 0 && len(rows) < most {
			rows = append(rows, ui.Row(ui.Label(r.Name).Face(ui.Serif).Size(20).Width(100), healthBar(r.HP, r.MaxHP).Width(70),
				ui.Label(r.String()).Color(ui.Dim).Grow()))
		}
	}
	return ui.If(len(rows) > 0, ui.Float(rows...).Gap(2).Width(380).Corner(ui.Start, ui.End))
}

// latestLines shows the end of the players' journal.
func latestLines(v *view.View, width float64) *ui.Node {
	const shown = 3
	var rows []*ui.Node
	for d := len(v.Journal) - 1; d >= 0 && len(rows) < shown; d-- {
		day := v.Journal[d]
		for i := len(day.Lines) - 1; i >= 0 && len(rows) < shown; i-- {
			if day.Lines[i].Kind == event.Weather {
				continue
			}
			label, text := ui.Dim, ui.Dim
			if len(rows) == 0 {
				label, text = ui.Accent, ui.Ink
			}
			rows = append([]*ui.Node{ui.Row(
				ui.Label(fmt.Sprint("Day ", day.Day)).Size(15).Face(ui.Medium).Color(label).Width(62),
				ui.Text(day.Lines[i].Text).Face(ui.Serif).Size(22).Color(text).Grow(),
			)}, rows...)
		}
	}
	return ui.If(len(rows) > 0, ui.Float(rows...).Gap(4).PadXY(22, 12).Width(width).Corner(ui.End, ui.End))
}

// moons names the moons of a night. Of a great many, it names the first few.
func moons(all weather.Faces) string {
	const most = 4
	if len(all) > most {
		return ui.Sentence(all[:most].String()) + "…"
	}
	return ui.Sentence(all.String())
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ·  ")
}
