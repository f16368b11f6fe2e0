package playmode

import (
	"cmp"
	"fmt"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/markdown"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim/game"
	"hexcrawl/sim/world"
)

// keyPage is the key of the party's hex, or of one that the GM has looked up.
func (m *mode) keyPage() *ui.Node {
	h := m.keyHex()
	k := m.Game.Key(h)
	body := ui.Scroll(m.hiddenHere(k), m.writtenKey(h, k), m.groundOf(h))
	if m.key.editing {
		body = ui.Scroll(m.keyEditor(h))
	}
	page := ui.Column(m.keyHeader(h, k), ui.Rule(), body.Key(fmt.Sprint(m.key.editing))).Gap(0)
	return ui.Column(page.Grow().Key(m.Map().NumberOf(h)))
}

func (m *mode) keyHeader(h hexmap.Hex, k game.Key) *ui.Node {
	at := m.Map().NumberOf(h)
	facts := []string{m.Map().Legend().Title(m.Map().Terrain(h))}
	if k.Name != "" {
		facts = append(facts, at)
	}
	for _, kind := range []string{k.Site.String(), k.Hazard.String()} {
		if kind != "" {
			facts = append(facts, names.Words(kind))
		}
	}
	edit := ui.IconButton("pencil", "Edit the name and the notes", func() { m.editKey(firstField(k)) }).Quiet()
	if m.key.editing {
		edit = ui.Button("Done", m.endEditingKey).Primary().Tip("Escape does the same")
	}
	return ui.Column(
		m.wayBack(),
		ui.Row(ui.Display(cmp.Or(k.Name, "Hex "+at)).Name("Key of "+cmp.Or(k.Name, at)).Grow(), edit).Gap(4),
		ui.Note(strings.Join(facts, "  ·  ")),
		ui.Note(visitWords(k)),
		m.lostHere(k),
		ui.If(m.Map().Place(h).Map != "", ui.Link("Open its map", func() { m.Shell.OpenMapOf(h) })),
	).Gap(2).PadXY(ui.Padding, 8)
}

func (m *mode) lostHere(k game.Key) *ui.Node {
	s := m.Game.State()
	if !k.Here || s.Lost == nil {
		return nil
	}
	text := "Lost: this is where they really are."
	if !s.Lost.Knows && s.Believed().At() != s.Position.At() {
		text += " They believe that they are at " + m.pickedView().Map.Describe(s.Believed().At()) + "."
	}
	return ui.Text(text).Size(12).Color(ui.Bad)
}

func visitWords(k game.Key) string {
	moment := func(t world.Moment) string { return fmt.Sprintf("day %d, %s", t.Day, t.Time.OfDay()) }
	switch {
	case k.Here && k.Visits == 0:
		return "First visit, since " + moment(k.Since) + "."
	case k.Here:
		return fmt.Sprintf("Visit %d, since %s. Last came on %s.", k.Visits+1, moment(k.Since), moment(k.Last))
	case k.Visits == 0:
		return "They have never come here."
	}
	return fmt.Sprintf("Last came on %s (%s).", moment(k.Last), names.Count(k.Visits, "visit"))
}

// keyPart is one part of a key, under a heading.
func keyPart(heading *ui.Node, children ...*ui.Node) *ui.Node {
	return ui.Column(heading).Add(children...).Gap(6).PadXY(ui.Padding, 8)
}

// writtenKey is what the GM reads out, and then what they keep to themselves.
func (m *mode) writtenKey(h hexmap.Hex, k game.Key) *ui.Node {
	set := markdown.Typesetter{Link: func(target string, words *ui.Run) { m.dressLink(h, target, words) }}
	public := ui.Heading("Public note").Icon("eye")
	if k.Secret && !k.Hidden[0].Found {
		public = ui.Heading("Note, once it is found").Icon("lock").Color(ui.Secret)
	}
	return ui.Group(
		ui.If(k.Here, m.whatTheySee()),
		ui.If(k.Note != "", keyPart(public, set.Blocks(m.parsed.of(k.Note)))),
		ui.If(k.GMNote != "", keyPart(gmHeading(), set.Blocks(m.parsed.of(k.GMNote))).Background(secretPaper)),
		ui.If(k.Note+k.GMNote == "", ui.Column(ui.Link("+ Write a note", func() { m.editKey(gmNote) })).PadXY(ui.Padding, 8)),
	)
}

var secretPaper = ui.Mix(ui.Panel, ui.Secret, 0.1)

func gmHeading() *ui.Node { return ui.Heading("GM-only note").Icon("lock").Color(ui.Secret) }

func (m *mode) hiddenHere(k game.Key) *ui.Node {
	rows := ui.Each(k.Hidden, func(_ int, x game.Hidden) *ui.Node {
		what := cmp.Or(k.Name, ui.Sentence(k.Site.String()), ui.Sentence(names.Words(k.Hazard.String())), "The note")
		if x.Road != hexmap.NoRoad {
			what = fmt.Sprintf("A %v to the %v", x.Road, x.Toward)
		}
		state := ui.Label(fmt.Sprint("Not found: needs ", x.Find)).Color(ui.Secret).Tip("A search rolls d20 + Wisdom bonus + perception")
		switch {
		case x.Found:
			state = ui.Label(fmt.Sprint("Found: needed ", x.Find)).Color(ui.Good)
		case x.Find == 0:
			state = ui.Label("Only you can reveal it").Color(ui.Secret)
		}
		return ui.Row(ui.Text(what).Grow(), state.Size(12))
	})
	return ui.If(len(k.Hidden) > 0, keyPart(ui.Heading("Hidden here").Icon("search").Color(ui.Secret), rows))
}

func (m *mode) groundOf(h hexmap.Hex) *ui.Node {
	cost := m.Game.Engine().Explain(h, m.Game.State().Weather)
	return ui.Column(
		ui.If(cost.Cost != nil, ui.Note("Cost: "+cost.Cost.Shown(m.Map().Units()).String())),
		ui.If(cost.Lost != nil, ui.Note("Getting lost in this ground: "+cost.Lost.String())),
	).Gap(2).PadXY(ui.Padding, 8)
}
