package shell

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// allCommands lists what can be done now, the nearest to hand first. It is read from
// the same nodes, menus and shortcuts that the window shows.
func (s *shell) allCommands() []command.Command {
	v := s.view()
	all := slices.Concat(
		ui.Commands(s.topBar(v)),
		s.commandsOf(s.tab),
		ui.KeyCommands(slices.Concat(s.windowKeys(), s.mapView.keys())),
	)
	if v.ForPlayers { // the rest would name the GM's bands and places
		return command.Merged(all)
	}
	for i := range s.Tabs {
		if i != s.tab {
			all = append(all, s.commandsOf(i)...)
		}
	}
	if s.rules != nil {
		all = append(all, command.On("Rules", func() { s.showRules = true }, s.rules.Commands())...)
	}
	return command.Merged(all)
}

// commandsOf lists a mode's commands, each of which first switches to it.
func (s *shell) commandsOf(tab int) (all []command.Command) {
	if tab >= len(s.modes) {
		return nil
	}
	mode, lists := s.modes[tab].(desk.Commander)
	if lists {
		all = mode.Commands()
	}
	if tab == s.tab {
		v := s.mode().View()
		all = append(all, ui.Commands(slices.Concat(v.Cards, []*ui.Node{v.Panel, v.Bottom})...)...)
	}
	name := s.Tabs[tab].Name
	for i, c := range all {
		all[i].Mode = name
		all[i].Do = func() {
			s.Switch(name)
			c.Do()
		}
	}
	return all
}

// buriedCommands lists what is in the closed dialogs that some commands open.
func (s *shell) buriedCommands(openers []command.Command) (all []command.Command) {
	if s.view().ForPlayers {
		return nil
	}
	defer desk.Survive(s.ui.Warn)
	read := map[string]bool{} // several menus may offer one dialog
	for _, c := range openers {
		if c.Peek != nil && !read[c.Name] {
			read[c.Name] = true
			all = append(all, s.ui.Inside(c)...)
		}
	}
	return slices.DeleteFunc(all, func(c command.Command) bool { return slices.ContainsFunc(openers, c.Repeats) })
}

// dialogCommands lists what a dialog offers, since nothing under it may be used.
func (s *shell) dialogCommands(d *ui.Dialog) []command.Command {
	body := d.Body()
	return command.Merged(append(ui.Commands(body, d.Buttons()), s.ui.Fields(body)...))
}
