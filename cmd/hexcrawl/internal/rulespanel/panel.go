// Package rulespanel is the window's Rules panel: a searchable list of the
// calculators, and a form that is generated from each one's inputs.
package rulespanel

import (
	"math/rand/v2"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/planmode"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/field"
)

type panel struct {
	*desk.Desk
	search string
	rule   *field.Rule // nil while the list shows
	query  field.Query
	sheet  bool                         // the chosen member's own numbers are open for change
	typed  map[string]map[string]string // each rule's values, kept while another is used

	scene   field.Scene
	version int // of the document that the scene is of
	seen    int // the latest version
	due     time.Time

	inputs []field.Input // nil once the query has changed
	answer
	asked, answered int // the numbers of the latest query, and of the answer's
	working         bool
	applied         []string // the outcome that was last applied, until anything changes
}

// New returns the panel for a document.
func New(d *desk.Desk) desk.Panel {
	return &panel{Desk: d, version: -1, typed: map[string]map[string]string{}}
}

func (p *panel) Commands() (all []command.Command) {
	for _, r := range field.Search("") {
		all = append(all, command.Command{Name: r.Title, Where: r.Topic, About: p.Map().Units().Reword(r.Summary), Do: func() { p.open(r) }})
	}
	return all
}

func (p *panel) View() *ui.Node {
	if p.rule == nil {
		return p.list()
	}
	if p.steady() {
		p.sync()
	}
	if p.inputs == nil {
		p.inputs = p.rule.Inputs(p.scene, p.query)
		p.asked++
	}
	p.work()
	return p.calculator().Key(p.rule.Name)
}

// calm is how long the document must lie still for the panel to follow it, so
// that a slow rule is not worked out again for every frame of play.
const calm = 150 * time.Millisecond

func (p *panel) steady() bool {
	if p.seen != p.Version() {
		p.seen, p.due = p.Version(), time.Now().Add(calm)
	}
	if time.Now().Before(p.due) {
		p.UI.RedrawAt(p.due)
		return false
	}
	return true
}

// sync takes the scene from the playhead, if the document has changed.
func (p *panel) sync() {
	if p.version == p.Version() {
		return
	}
	p.version, p.inputs, p.applied = p.Version(), nil, nil
	p.scene = p.Game.Scene()
	if p.whoIndex() == 0 {
		p.query.Who = ""
	}
}

func (p *panel) list() *ui.Node {
	found, topic := field.Search(p.search), ""
	search := ui.String(p.search, ui.Set(&p.search)).Live().Icon("search").Placeholder("Search the rules").Name("Search the rules").Focus().
		OnEnter(func() {
			found := field.Search(p.search)
			if len(found) > 0 {
				p.open(found[0])
			}
		})
	rows := ui.Each(found, func(_ int, r field.Rule) *ui.Node {
		heading := p.search == "" && r.Topic != topic
		topic = r.Topic
		return ui.Group(
			ui.If(heading, ui.Column(ui.Heading(r.Topic)).PadXY(10, 8)),
			ui.Item(ui.Lines(r.Title, p.Map().Units().Reword(r.Summary))).Quiet().Name(r.Title).OnClick(func() { p.open(r) }),
		)
	})
	return ui.Column(
		ui.Section("Rules", nil, search),
		ui.Scroll(ui.Column(ui.If(p.search == "", p.pack()), rows, ui.If(len(found) == 0, ui.Note("No rule mentions that. Try one word, such as swim or poison.").Margin(8))).
			Gap(0).Pad(8)).Key(p.search),
	).Gap(0).Key("list")
}

// pack names the game's rule pack, and leads to its tables.
func (p *panel) pack() *ui.Node {
	return ui.Group(
		ui.Column(ui.Heading("Rule pack")).PadXY(10, 8),
		ui.Item(ui.Lines(p.Doc.Rules.Pack.Name(), "Its tables, house rules, and other games")).
			Quiet().Name("Rule pack and tables").OnClick(func() { planmode.ShowRules(p.Desk) }),
	)
}

func (p *panel) open(r field.Rule) {
	first := p.version < 0
	if p.typed[r.Name] == nil {
		p.typed[r.Name] = map[string]string{}
	}
	p.rule, p.query.Values, p.answer = &r, p.typed[r.Name], answer{}
	p.sync()
	if first && p.scene.Party != nil {
		p.query.Who = p.scene.Names()[0]
	}
	p.changed()
}

// changed forgets the dice, which were thrown for another question.
func (p *panel) changed() { p.throw(false, nil) }

func (p *panel) throw(roll bool, faces []int) {
	p.query.Roll, p.query.Faces, p.query.Seed = roll, faces, rand.Int64()
	p.inputs, p.applied = nil, nil
}

// apply gives the result's orders at the playhead, as one step of the history.
func (p *panel) apply() {
	if p.version != p.Version() || p.inputs == nil || p.waiting() {
		return // what is on show is about to change
	}
	result := p.result
	p.UI.Warn(p.Rewrite(func() error {
		err := p.Game.Apply("applying "+p.rule.Name, result)
		if err != nil {
			return err
		}
		p.Touch()
		p.Shell.Autosave()
		p.sync()
		p.changed()
		p.applied = result.Outcome
		return nil
	}))
}
