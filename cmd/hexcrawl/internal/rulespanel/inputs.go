package rulespanel

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/field"
	"hexcrawl/sim/rules"
)

func (p *panel) calculator() *ui.Node {
	header := ui.Row(
		ui.IconButton("left", "All rules", func() { p.rule, p.search = nil, "" }).Quiet(),
		ui.Title(p.rule.Title).Grow(),
		ui.If(len(p.query.Values) > 0, ui.Link("Reset", func() { p.forget(func(field.Input) bool { return true }) }), ui.Label("")),
	).PadXY(8, 6)
	stock := ui.Note("This follows the stock rules, under any pack.").PadXY(ui.Padding, 6)
	return ui.Column(
		header, ui.Rule(),
		ui.Scroll(ui.If(!p.Doc.Rules.Pack.Equal(rules.Pack{}), stock), p.form(), ui.Rule(), p.figures()),
		p.footer(),
	).Gap(0)
}

// form sets out the inputs that are in play: the case, and then the character,
// whose numbers take one line when the party supplies them.
func (p *panel) form() *ui.Node {
	var general, own []field.Input
	var summary []string
	for _, in := range p.inputs {
		switch {
		case in.Needs != "":
		case !in.Sheet || p.query.Who == "":
			general = append(general, in)
		default:
			own = append(own, in)
			if in.Value != "0" && in.Value != "false" && in.Value != "none" {
				summary = append(summary, strings.TrimSuffix(in.Label+tie+in.Value, tie+"true"))
			}
		}
	}
	var who, sheet *ui.Node
	names := p.scene.Names()
	if len(names) > 0 {
		who = ui.Above("Who", ui.Dropdown(append([]string{"Anyone"}, names...), p.whoIndex(), p.choose).Tip("Whose numbers to use")).Key("who")
	}
	toggle := func() { p.sheet = !p.sheet }
	if len(own) > 0 && p.sheet {
		sheet = ui.Group(ui.Row(ui.Heading(p.query.Who).Grow(), ui.Link("Hide", toggle)), p.controls(nil, own).Key("own"))
	} else if len(own) > 0 {
		sheet = ui.Row(ui.Note(cmp.Or(strings.Join(summary, " · "), "No training")).Grow(), ui.Link("Change", toggle))
	}
	return ui.Column(p.controls(who, general).Key("general"), sheet).Gap(10).PadXY(ui.Padding, 12)
}

func (p *panel) controls(first *ui.Node, inputs []field.Input) *ui.Node {
	var fields, ticks []*ui.Node
	if first != nil {
		fields = append(fields, first)
	}
	for _, in := range inputs {
		if in.Kind == field.Flag {
			tick := ui.Checkbox(in.Label, in.Value == "true", func(on bool) { p.set(in, strconv.FormatBool(on)) })
			ticks = append(ticks, ui.Row(tick.Tip(in.Help), ui.Label("").Width(4)).Key(in.Name))
		} else {
			shown := in.Shown(p.Map().Units())
			fields = append(fields, ui.Above(shown.Label, p.control(in).Tip(shown.Help)).Key(in.Name))
		}
	}
	return ui.Column(ui.If(len(fields) > 0, ui.Grid(2, fields...)), ui.If(len(ticks) > 0, ui.Wrap(ticks...)))
}

// tie is a space at which no line breaks.
const tie = "\u00a0"

// title spells a choice for people, with a capital for a grade such as "class-a".
func title(id string) string {
	words := ui.Words(id)
	n := len(words)
	if n > 2 && words[n-2] == ' ' {
		return words[:n-1] + strings.ToUpper(words[n-1:])
	}
	return words
}

func (p *panel) control(in field.Input) *ui.Node {
	shown := in.Shown(p.Map().Units())
	keep := func(value string) {
		if value != shown.Value {
			p.set(in, in.Kept(value, p.Map().Units()))
		}
	}
	switch in.Kind {
	case field.Choice:
		labels := make([]string, len(in.Choices))
		for i, id := range in.Choices {
			labels[i] = title(id)
		}
		return ui.Dropdown(labels, slices.Index(in.Choices, in.Value), func(i int) { p.set(in, in.Choices[i]) })
	case field.Whole:
		n, _ := strconv.Atoi(shown.Value) // the rule has spelt it
		return ui.Int(n, shown.Low, shown.High, func(n int) { keep(strconv.Itoa(n)) })
	default:
		return ui.Input(shown.Value, func(text string) error {
			value, err := shown.Parse(text)
			if err == nil {
				keep(value)
			}
			return err
		})
	}
}

func (p *panel) set(in field.Input, value string) {
	if value == in.Value {
		return
	}
	p.query.Values[in.Name] = value
	if value == in.Default {
		delete(p.query.Values, in.Name)
	}
	// The change may have put another value out of range, as full hit points do to present ones.
	for _, other := range p.rule.Inputs(p.scene, p.query) {
		text, given := p.query.Values[other.Name]
		if given {
			_, err := other.Parse(text)
			if err != nil {
				delete(p.query.Values, other.Name)
			}
		}
	}
	p.changed()
}

// forget gives some inputs their defaults again.
func (p *panel) forget(which func(field.Input) bool) {
	for _, in := range p.rule.Inputs(p.scene, p.query) {
		if which(in) {
			delete(p.query.Values, in.Name)
		}
	}
	p.changed()
}

// whoIndex is 0 for nobody in particular, and counts the party from 1.
func (p *panel) whoIndex() int { return slices.Index(p.scene.Names(), p.query.Who) + 1 }

func (p *panel) choose(i int) {
	p.query.Who = append([]string{""}, p.scene.Names()...)[i]
	// What was typed for one character's sheet is not the next one's.
	for name, values := range p.typed {
		rule, _ := field.Find(name) // it came from the list
		for _, in := range rule.Inputs(p.scene, field.Query{}) {
			if in.Sheet || in.Name == "carer" {
				delete(values, in.Name)
			}
		}
	}
	p.changed()
}
