package ui

import (
	"slices"
	"strings"
	"unicode"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

// Modifiers says which modifier keys are down. On a Mac Ctrl is Command, and in a
// shortcut also Control.
type Modifiers struct{ Ctrl, Alt, Shift bool }

// CtrlName is what the user calls the Ctrl of a click or a drag.
func CtrlName() string { return habits.CtrlName() }

// A Key is one press of a key, or one repeat.
type Key struct {
	Modifiers
	Name string // "B", "?", "Space", "Left", "Enter", "F1"
	Char rune   // what it types, or 0

	alias string // another Name, for layouts other than the US one
}

// String returns the key as a [Shortcut] spells it, such as "Ctrl+Shift+S".
func (k Key) String() string {
	s := k.Name
	sign := k.Char > ' ' && !unicode.IsLetter(k.Char) && !unicode.IsMark(k.Char) // its Shift is part of it
	if k.Shift && !sign {
		s = "Shift+" + s
	}
	if k.Alt {
		s = "Alt+" + s
	}
	if k.Ctrl {
		s = "Ctrl+" + s
	}
	return s
}

// A Shortcut ties keys to an action, and is a line in the list of keys.
type Shortcut struct {
	// Keys is one or more keys with spaces between: "B", "Shift+N", "[ ]",
	// "Ctrl+Y Ctrl+Shift+Z", "Space", "Left", "Escape", "Delete", "PageUp", "F5".
	Keys string
	Help string
	Do   func() // nil for a line that only explains, such as "Alt+click"
}

func runShortcut(shortcuts []Shortcut, k Key) {
	for _, name := range []string{k.Name, k.alias} {
		k.Name = name
		i := slices.IndexFunc(shortcuts, func(s Shortcut) bool { return s.Do != nil && s.has(k) })
		if i >= 0 {
			shortcuts[i].Do()
			return
		}
	}
}

func (s Shortcut) has(k Key) bool {
	return slices.ContainsFunc(strings.Fields(s.Keys), func(spelled string) bool { return strings.EqualFold(spelled, k.String()) })
}

func namedKey(name string, h input.Held) Key {
	return Key{Modifiers: Modifiers{Ctrl: h.Control || h.Meta, Alt: h.Alt, Shift: h.Shift}, Name: name}
}

func pressedKey(p input.Press) Key {
	name, alias := p.Names()
	if p.Command() {
		return Key{Modifiers: Modifiers{Ctrl: true, Shift: p.Shift}, Name: name, alias: alias}
	}
	return Key{Modifiers: Modifiers{Shift: p.Shift}, Name: name, Char: p.Says, alias: alias}
}

// repeats reports whether a held key counts again, after the frame's other strokes.
// Only letters pile up in a slow frame.
func (k Key) repeats(earlier []stroke) bool {
	return k.Char != 0 || len(earlier) == 0 && k.Name != "Enter" && k.Name != "Escape"
}
