package playmode

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/world"
)

// A rollKey names a roll of the journey.
type rollKey = dice.Address

func keyOf(day int, r dice.Roll) rollKey {
	return rollKey{Day: day, For: r.For, Who: r.Who, Nth: r.Nth}
}

// verdict returns what a roll came to, in a few words and a colour.
func verdict(e *event.Event, r dice.Roll) (string, ui.Color) {
	party := (e.Kind == event.Tested || e.Kind == event.Ruled) && e.Who == "" && r.Test != dice.NoTest
	switch {
	case party && r.Passed():
		return "comes up", ui.Secret
	case party:
		return "nothing", ui.Dim
	case r.For == "encounter" && r.Passed():
		return "encounter", ui.Secret
	case r.For == "encounter":
		return "none", ui.Dim
	case strings.HasPrefix(string(r.For), "surprise") && r.Passed():
		return "surprised", ui.Secret
	case strings.HasPrefix(string(r.For), "surprise"):
		return "alert", ui.Dim
	case r.For == "reaction":
		return e.Details().Met.Reaction, ui.Ink
	case r.For == "lost" && r.Passed():
		return "on course", ui.Good
	case r.For == "lost":
		return fmt.Sprintf("under %d: lost", r.Target), ui.Bad
	case e.Kind == event.Drifted || e.Kind == event.Veered || e.Kind == event.Leeway:
		return journal.What(e), ui.Ink
	case r.Test == dice.NoTest && r.Total() != r.Value:
		return fmt.Sprint("makes ", r.Total()), ui.Ink
	case r.Test == dice.NoTest:
		return "", ui.Ink
	case r.Passed():
		return "passes", ui.Good
	case r.Test == dice.AtMost:
		return fmt.Sprintf("over %d: fails", r.Target), ui.Bad
	}
	return fmt.Sprintf("under %d: fails", r.Target), ui.Bad
}

// rollPill shows a roll, and on a click lets the GM type a real die in its place.
func (m *mode) rollPill(day int, e event.Event, r dice.Roll) *ui.Node {
	key, j := keyOf(day, r), &m.journal
	what := ui.Words(string(r.For))
	switch r.For {
	case "lost":
		what += " check" // alone, it reads as the result
	case "surprise-other":
		what = "Their surprise"
	}
	if r.Who != "" {
		what = r.Who + ": " + string(r.For)
	}
	text, colour := verdict(&e, r)
	pill := ui.Row(ui.Icon("die", 14).Color(colour), ui.Label(what+" "+r.Dice.String())).
		Gap(6).PadXY(9, 0).Height(28).Size(12).Radius(14).Background(ui.Raised)
	if j.editing != key {
		face := ui.Label(strconv.Itoa(r.Value)).Bold().PadXY(7, 2).Radius(4).Background(ui.Backdrop)
		if r.Typed {
			face.Color(ui.Accent)
		}
		// Quiet encounter checks sit two to a row, with no room for more.
		return pill.Add(face, ui.If(e.Kind != event.Quiet || m.tab == rollsTab, ui.Label(text).Color(colour).Grow(), ui.Icon("pencil", 13).Color(ui.Dim))).
			Tip(e.Time.OfDay() + ", " + r.String() + ". Click to type another.").Name(fmt.Sprintf("%s roll, day %d", strings.TrimSuffix(what, " check"), day)).OnClick(m.do(func() { j.editing, j.typed = key, r.Value }))
	}
	low, high := r.Dice.Faces()
	apply := func() { m.typeRoll(world.Moment{Day: day, Time: e.Time}, r, j.typed) }
	return ui.Column(
		pill.Add(ui.Label(text).Color(colour).Grow()).Border(ui.Accent).OnClick(func() { j.editing = rollKey{} }),
		ui.If(e.Sum != nil, ui.Note(ui.Sentence(e.Sum.Shown(m.Map().Units()).String()))),
		ui.Note("Rolled "+r.String()+". "+m.replays(day)),
		ui.Row(
			ui.Int(j.typed, low, high, ui.Set(&j.typed)).Name("Die").Focus().OnEnter(apply).Grow(),
			ui.Button("Apply", apply).Primary(),
			ui.Button("Reroll", func() {
				j.typed = dice.Source{Seed: rand.Int64()}.Roll(key, r.Dice).Value
				apply()
			}).Icon("die"),
		).Gap(4),
		m.askButton(day, &e, r),
	).Gap(4).Key(fmt.Sprint(key)).Reveal(true)
}

func (m *mode) replays(day int) string {
	today := m.Game.Now().Day
	if today > day {
		return fmt.Sprintf("A change replays days %d–%d.", day, today)
	}
	return ""
}

func (m *mode) typeRoll(at world.Moment, r dice.Roll, value int) {
	m.journal.editing = rollKey{}
	if !m.ready() || at.Day > len(m.Game.Days()) {
		return
	}
	m.UI.Warn(m.Game.Type("typing a roll", at, game.Face(r, value)))
	m.changed()
}
