package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// build returns the whole window.
func (s *shell) build() *ui.Node {
	v := s.view()
	s.takeOver(v.TakeOver)
	s.forPlayers = v.ForPlayers
	area := s.mapView.node(v, s.mode(), ui.Group(v.Cards...).Key(fmt.Sprint("cards", s.tab))).Key("map")
	if v.TakeOver {
		return area
	}
	strip := func(n *ui.Node) *ui.Node { return ui.Column(n.Grow()).Background(ui.Panel) }
	middle := ui.Column(area.Grow()).Gap(0).Grow()
	if v.Bottom != nil {
		middle.Add(ui.Rule(), strip(v.Bottom).Key(fmt.Sprint("bottom", s.tab)))
	}
	body := ui.Row(
		ui.Each(v.Left, func(_ int, n *ui.Node) *ui.Node {
			if n == nil {
				return nil
			}
			return ui.Group(ui.Row(n).Top().Background(ui.Panel), ui.Upright())
		}).Key(fmt.Sprint("left", s.tab)),
		middle,
	)
	if v.Panel != nil {
		body.Add(ui.Upright(), strip(v.Panel).Width(ui.PanelWidth).Key(fmt.Sprint("panel", s.tab, s.showRules)))
	}
	return ui.Column(
		s.topBar(v), ui.Rule(), s.host.alarm(), s.boxStrip(v),
		body.Top().Gap(0).Grow().Key(fmt.Sprintf("%p", s.desk)),
		ui.Rule(), s.statusBar(v),
	).Gap(0)
}

func (s *shell) view() (v desk.View) {
	defer desk.Survive(func(err error) {
		v = desk.View{Panel: ui.Text(ui.Sentence(err.Error())).Color(ui.Bad).Margin(ui.Padding)}
	})
	v = s.mode().View()
	if s.showRules && !v.ForPlayers {
		v.Panel = s.rules.View()
	}
	return v
}

func (s *shell) topBar(v desk.View) *ui.Node {
	h := s.desk.History
	undo, redo := "Undo "+h.UndoName(), "Redo "+h.RedoName()
	if v.ForPlayers {
		undo, redo = "Undo", "Redo" // a step's name may tell a secret
	}
	var names []string
	for _, t := range s.Tabs {
		names = append(names, t.Name)
	}
	roomy := s.ui.Size().X >= 1180
	button := func(label, icon, tip string, do func()) *ui.Node {
		if roomy {
			return ui.Button(label, do).Icon(icon).Tip(tip)
		}
		return ui.IconButton(icon, tip, do).Name(label)
	}
	left := ui.Row(
		ui.Icon("logo", 28).Color(ui.Accent),
		ui.MenuButton("File", s.fileMenu).PadXY(16, 0),
		ui.If(!v.ForPlayers, s.wayBack()),
		ui.Label(s.name()).Bold().Size(15).PadXY(5, 3).OnClick(s.rename).Tip("Change the title"),
		ui.If(s.desk.Path != "", ui.Label(filepath.Base(s.desk.Path)).Color(ui.Dim).Tip(s.desk.Path)),
	)
	right := ui.Row(
		ui.Spacer(),
		button("Undo", "undo", undo+" (Ctrl+Z)", s.undo).Disabled(!h.CanUndo()),
		button("Redo", "redo", redo+" (Ctrl+Y)", s.redo).Disabled(!h.CanRedo()),
		ui.If(s.rules != nil && !v.ForPlayers, button("Rules", "book", "The rule pack and the calculators (F2)", s.toggleRules).Selected(s.showRules)),
		ui.If(s.presenter() >= 0, button("Player screen", "screen", "Show the players their map", s.present)),
	).Gap(6)
	return ui.Row(
		left.Grow(),
		ui.If(len(names) > 0, ui.Segmented(names, s.tab, func(i int) { s.Switch(names[i]) }).
			Primary().Width(80*float64(len(names))).Height(34).Size(14)),
		right.Grow(),
	).PadXY(12, 0).Gap(12).Height(47)
}

func (s *shell) presenter() int {
	return slices.IndexFunc(s.modes, func(m desk.Mode) bool {
		_, ok := m.(desk.Presenter)
		return ok
	})
}

func (s *shell) present() {
	s.Switch(s.Tabs[s.presenter()].Name)
	s.mode().(desk.Presenter).Present()
}

func (s *shell) toggleRules() { s.showRules = !s.showRules && s.rules != nil }

func (s *shell) statusBar(v desk.View) *ui.Node {
	d, m := s.desk, s.desk.Map()
	where := ""
	if v.Map != nil {
		m = v.Map
	}
	h := d.Hover.Hex
	if d.Hover.OnMap {
		where = m.NumberOf(h)
		if m.Has(h) {
			where += "   " + m.Legend().Title(m.Terrain(h))
		}
	}
	saved := "Saved"
	if d.History.Dirty() {
		saved = "Unsaved changes"
	} else if d.Path == "" {
		saved = "No changes"
	}
	return ui.Row(
		ui.Label(dotted(where, v.Hint)).Grow(),
		ui.Label(dotted(
			d.Notice,
			fmt.Sprintf("%d × %d hexes", m.Columns, m.Rows),
			"1 hex = "+m.Units().Format(m.HexSize()),
			fmt.Sprintf("Zoom %.0f%%", 100*d.Camera.Zoom),
		)+"   ·"),
		s.host.status(saved),
		ui.Link("? Keys", s.showKeys),
	).PadXY(14, 0).Gap(10).Height(25).Color(ui.Dim).Size(12)
}

func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "   ·   ")
}
