package shell

import (
	"cmp"
	"strings"
	"sync"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

const (
	commandHeight = 44
	mostReadings  = 4
)

// A palette is the dialog that finds a command by name.
type palette struct {
	*shell
	dialog *ui.Dialog
	list   func() []command.Command
	buried func() []command.Command
	empty  string
	query  string
	found  []command.Command
	chosen int
}

func (s *shell) findCommand() {
	s.ui.Commit()
	p := &palette{shell: s, list: s.allCommands}
	p.buried = sync.OnceValue(func() []command.Command { return s.buriedCommands(s.allCommands()) })
	title := "Find a command"
	p.empty = "Nothing that can be done just now has those words. Try one word, or press F1 for the guide. Ctrl+F finds places and notes."
	under := s.topDialog()
	if under != nil {
		p.list = func() []command.Command { return s.dialogCommands(under) }
		p.buried = func() []command.Command { return nil }
		title += " in " + under.Title
		p.empty = "Nothing in that dialog has those words. Close it to look through the whole window."
	}
	p.search("")
	p.dialog = s.ui.Show(&ui.Dialog{Title: title, Width: 640, Height: min(s.ui.Size().Y-60, 520), Body: p.body})
	s.palette = p.dialog
}

// search reads the commands afresh, since some wait for work in the background. Closed
// dialogs are read once, at the first letter.
func (p *palette) search(query string) {
	all := p.list()
	if strings.TrimSpace(query) != "" {
		all = append(all, p.buried()...)
	}
	p.query = query
	p.found = append(command.Find(all, query), p.readings()...)
	p.chosen = 0
}

// readings lists the parts of the manual whose headings fit, for what is no command, such as a rumour.
func (p *palette) readings() []command.Command {
	if p.query == "" {
		return nil
	}
	var all []command.Command
	for _, s := range guide.Sections() {
		all = append(all, command.Command{Name: "Read: " + s.Heading, Where: s.Page, Do: func() { p.read(s.Topic) }})
	}
	found := command.Find(all, p.query)
	return found[:min(len(found), mostReadings)]
}

func (p *palette) body() *ui.Node {
	results := ui.List(len(p.found), commandHeight, p.row).Showing(p.chosen).Key(p.query)
	if len(p.found) == 0 {
		results = ui.Note(p.empty).Grow()
	}
	return ui.Column(
		ui.String(p.query, p.search).Live().Icon("search").Placeholder("What do you want to do? Try print, fog or split").
			Name("Command").Focus().OnKey(p.key),
		results,
		ui.Row(ui.Spacer(), ui.Label("↑ ↓ choose  ·  Enter does it").Size(12).Color(ui.Dim), ui.Link("Close", p.dialog.Close).Size(12)).Gap(14),
	)
}

func (p *palette) key(k ui.Key) bool {
	if k.Name == "Enter" && len(p.found) > 0 {
		p.run(p.found[p.chosen])
	}
	return moveChoice(&p.chosen, len(p.found), k) || k.Name == "Enter"
}

// moveChoice steps through a list by a key, and reports whether it is one that does.
func moveChoice(chosen *int, count int, k ui.Key) bool {
	by := map[string]int{"Up": -1, "Down": 1, "PageUp": -8, "PageDown": 8}[k.Name]
	*chosen = max(min(*chosen+by, count-1), 0)
	return by != 0
}

func (p *palette) row(i int) *ui.Node {
	c := p.found[i]
	lines := ui.Lines(c.Name, dotted(c.Path(), cmp.Or(c.Why, c.About)))
	if c.Why != "" {
		lines.Color(ui.Dim)
	}
	item := ui.Item(lines, ui.If(c.Checked, ui.Icon("check", 14).Color(ui.Accent)), ui.If(c.Key != "", ui.KeyCap(c.Key)))
	if i != p.chosen {
		item.Quiet()
	}
	return item.Selected(i == p.chosen).PadXY(16, 3).Name(c.Name).OnClick(func() { p.run(c) })
}

func (p *palette) run(c command.Command) {
	p.dialog.Close()
	c.Do()
}

func (s *shell) topDialog() *ui.Dialog {
	open := s.ui.Dialogs()
	if len(open) == 0 {
		return nil
	}
	return open[len(open)-1]
}
