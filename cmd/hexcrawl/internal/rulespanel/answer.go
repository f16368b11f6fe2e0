package rulespanel

import (
	"fmt"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/field"
)

const rollsAPage = 8

func (p *panel) figures() *ui.Node {
	if p.waiting() {
		return ui.Note("Counting the chances…").Margin(ui.Padding)
	}
	if p.err != nil {
		return ui.Text(ui.Sentence(p.err.Error()) + ".").Color(ui.Bad).Margin(ui.Padding)
	}
	r := p.result.Shown(p.Map().Units())
	return ui.Column(
		ui.Each(r.Chances, func(_ int, c field.Chance) *ui.Node {
			return ui.Column(
				ui.Row(ui.Text(c.Label).Grow(), ui.Label(c.Odds()).Color(ui.Dim).Size(12), ui.Label(c.Value()).Bold().Color(ui.Accent)),
				ui.Bar(c.Share(), ui.Accent),
			).Gap(3)
		}),
		ui.Each(r.Figures, func(_ int, f field.Figure) *ui.Node { return figure(f) }),
		ui.Each(r.Notes, func(_ int, note string) *ui.Node { return ui.Note(note) }),
	).Gap(8).PadXY(ui.Padding, 12)
}

func figure(f field.Figure) *ui.Node {
	line := ui.Row(ui.Text(f.Label).Grow(), ui.Label(f.Value()).Bold())
	if len(f.Label)+len(f.Value()) > 46 {
		line = ui.Column(ui.Text(f.Label), ui.Text(f.Value()).Bold()).Gap(1)
	}
	return ui.Column(line, ui.If(f.Arithmetic() != "", ui.Note(f.Arithmetic()))).Gap(1)
}

// footer holds the dice and what came of them, which stay in view while the rest scrolls.
func (p *panel) footer() *ui.Node {
	r := p.result
	if r == nil || r.Throw == nil && len(r.Outcome)+len(p.applied) == 0 {
		return nil
	}
	if p.waiting() {
		return ui.Column(ui.Rule(), p.buttons()).Gap(0).Background(ui.Backdrop)
	}
	lines, told := r.Shown(p.Map().Units()).Outcome, len(r.Outcome) > 0
	if p.applied != nil {
		lines = p.applied
	}
	story := ui.Column(
		ui.If(p.applied != nil, ui.Label("Applied. Undo takes it back.").Color(ui.Good).Bold()),
		ui.Each(lines, func(_ int, line string) *ui.Node { return ui.Text(line) }),
		ui.If(len(r.Rolls) > 0, ui.Paged(len(r.Rolls), rollsAPage, p.roll)),
	).Gap(5).PadXY(ui.Padding, 10)
	refusal := told && r.Refusal != "" && p.scene.Party != nil
	return ui.Column(
		ui.Rule(),
		ui.If(len(lines)+len(r.Rolls) > 0, ui.Scroll(story).MaxHeight(p.UI.Size().Y*0.28).Key(fmt.Sprint(p.query.Seed))),
		ui.If(refusal, ui.Note("It cannot be applied: "+r.Refusal+".").PadXY(ui.Padding, 4)),
		p.buttons(),
	).Gap(0).Background(ui.Backdrop)
}

func (p *panel) buttons() *ui.Node {
	r, row := p.result, ui.Row().PadXY(ui.Padding, 10).Key("buttons")
	if r.Throw == nil && r.Orders == nil {
		return nil
	}
	if r.Throw != nil {
		die := dice.D(r.Throw.Count, r.Throw.Sides)
		roll := ui.Button("Roll", func() { p.throw(true, nil) }).Icon("die").Grow()
		if r.Orders == nil {
			roll.Primary()
		}
		row.Add(roll, p.face("", die, nil).Placeholder("Your "+die.String()).Name("Your die").Width(96).Tip("Type a die thrown at the table, before modifiers"))
	}
	switch {
	case r.Orders == nil || p.waiting():
	case p.applied != nil:
		row.Add(ui.Button("Apply again", p.apply).Grow())
	default:
		row.Add(ui.Button("Apply", p.apply).Primary().Grow().Tip("Make it happen on the journey, at the playhead"))
	}
	return row
}

// roll shows the ith roll, with a face that can be typed over.
func (p *panel) roll(i int) *ui.Node {
	r, colour := p.result.Rolls[i], ui.Dim
	text := ui.Words(string(r.For)) + ", " + r.Dice.String()
	_, rest, more := strings.Cut(r.String(), ", ")
	if more {
		text += ", " + rest
	}
	if r.Typed {
		colour = ui.Accent
	}
	return ui.Row(
		ui.Label(text).Color(colour).Size(12).Grow(),
		p.face(strconv.Itoa(r.Value), r.Dice, p.result.Rolls[:i]).Name(fmt.Sprint("Roll ", i+1)).Width(52),
	)
}

// face is a field for the die that follows some rolls, which are kept.
func (p *panel) face(value string, e dice.Expr, before []dice.Roll) *ui.Node {
	return ui.Input(value, func(text string) error {
		text = strings.TrimSpace(text)
		if text == value || text == "" {
			return nil
		}
		n, err := strconv.Atoi(text)
		low, high := e.Faces()
		if err != nil || n < low || n > high {
			return fmt.Errorf("%d to %d", low, high)
		}
		faces := make([]int, len(before), len(before)+1)
		for i, r := range before {
			faces[i] = r.Value
		}
		seed := p.query.Seed // so that the other dice lie as they fell
		p.throw(true, append(faces, n))
		if value != "" {
			p.query.Seed = seed
		}
		return nil
	})
}
