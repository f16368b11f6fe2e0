// Package command names what the window can do, and finds it by the words that a GM types.
package command

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
)

// A Command is a button, a line of a menu or a shortcut.
type Command struct {
	Name    string
	Mode    string // Edit, Plan or Play; empty if it belongs to the whole window
	Where   string // the menu, page or section that holds it
	About   string // its tooltip
	Key     string
	Checked bool
	Why     string // it cannot be used now, if it cannot
	Do      func()
	Peek    func() // opens its dialog and does nothing else; nil if it has none to be read
	Page    bool   // it turns to a page of a dialog

	buried  bool // in a closed dialog
	aliases string
}

// Path says where the command is, as in "Play › Orders".
func (c Command) Path() string { return path(c.Mode, c.Where) }

func path(parts ...string) string {
	return strings.Join(slices.Compact(slices.DeleteFunc(parts, func(s string) bool { return s == "" })), " › ")
}

// Leading returns another command as it is listed from outside the dialog that c opens.
func (c Command) Leading(page string, to Command) Command {
	return Command{Name: to.Name, Mode: c.Mode, Where: path(bare(c.Name), page, to.Where), About: to.About, buried: true}
}

// Repeats reports whether the command turns to a page that another opens by the same name.
func (c Command) Repeats(other Command) bool {
	return c.Page && c.Mode == other.Mode && bare(c.Name) == bare(other.Name)
}

// Same reports whether two commands are one, reached in two ways.
func (c Command) Same(other Command) bool {
	if c.Mode != other.Mode && c.Mode != "" && other.Mode != "" {
		return false
	}
	if c.Key != "" && other.Key != "" {
		return c.Key == other.Key
	}
	together := strings.HasSuffix(c.Where, other.Where) || strings.HasSuffix(other.Where, c.Where)
	return together && c.Mode == other.Mode && bare(c.Name) == bare(other.Name)
}

func bare(name string) string { return strings.TrimSuffix(name, "…") }

// Merged lists each command once, under its first name. Its other names still find it.
func Merged(all []Command) (merged []Command) {
	for _, c := range all {
		i := slices.IndexFunc(merged, c.Same)
		if i < 0 {
			merged = append(merged, c)
			continue
		}
		first := &merged[i]
		first.Key = cmp.Or(first.Key, c.Key)
		if first.Why != "" && c.Why == "" {
			first.Why = ""
			first.Do = c.Do
		}
		if first.Peek == nil {
			first.Peek = c.Peek
		}
		if first.About == "" && !names.Same(bare(first.Name), bare(c.Name)) {
			first.About = c.Name
		}
		first.aliases += " " + c.Name + " " + c.About
	}
	return merged
}

// On puts commands on a page that is out of sight, which open shows before one is run.
func On(page string, open func(), commands []Command) []Command {
	for i, c := range commands {
		commands[i].Where = path(page, c.Where)
		commands[i].Do = func() {
			open()
			c.Do()
		}
	}
	return commands
}

// Besides returns the commands whose names are not listed yet.
func Besides(listed, commands []Command) []Command {
	return slices.DeleteFunc(commands, func(c Command) bool {
		return slices.ContainsFunc(listed, func(other Command) bool { return other.Name == c.Name })
	})
}

// Barred marks commands as unusable for a reason. Choosing one does nothing.
func Barred(why string, commands []Command) []Command {
	for i := range commands {
		commands[i].Why = why
		commands[i].Do = func() {}
		commands[i].Peek = nil
	}
	return commands
}
