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

	aliases string
}

// Path says where the command is, as in "Play › Orders".
func (c Command) Path() string { return path(c.Mode, c.Where) }

func path(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " › ")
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

// Barred marks commands as unusable for a reason. Choosing one does nothing.
func Barred(why string, commands []Command) []Command {
	for i := range commands {
		commands[i].Why = why
		commands[i].Do = func() {}
	}
	return commands
}
