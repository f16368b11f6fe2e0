package convert

import (
	"slices"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
)

// noteKeys name the properties that hold a note, whose name need not be repeated.
var noteKeys = []string{"gmnote", "gmnotes", "dmnote", "dmnotes", "note", "notes", "description"}

// key is a property's name in lower case, with no marks between its words.
func (p property) key() string { return strings.Join(split(p.Name), "") }

func (p property) isNote() bool { return slices.Contains(noteKeys, p.key()) }

// marksSecrecy reports whether the property says if its owner is secret, as
// "hidden" and "isGMOnly" do, and "gm_note" does not.
func (p property) marksSecrecy() bool {
	return slices.Contains([]string{"secret", "hidden", "private", "gm", "dm", "gmonly", "dmonly"}, strings.TrimPrefix(p.key(), "is"))
}

func (p property) is(values ...string) bool {
	return slices.Contains(values, strings.ToLower(strings.TrimSpace(p.value())))
}

func (p property) on() bool  { return p.is("true", "t", "yes", "y", "on", "1") }
func (p property) off() bool { return p.is("false", "f", "no", "n", "off", "0", "") }

// secret reports whether any property keeps its owner from the players. A value
// that is not plainly "no" does.
func (ps properties) secret() bool {
	return slices.ContainsFunc(ps, func(p property) bool { return p.marksSecrecy() && !p.off() || p.Members.secret() })
}

// public reports whether a property says outright that its owner is no secret.
func (ps properties) public() bool {
	return !ps.secret() && slices.ContainsFunc(ps, property.marksSecrecy)
}

// find returns what a search must roll, or 0 if no such number is given.
func (ps properties) find() int {
	n, err := strconv.Atoi(ps.get("find"))
	if err != nil || n < 0 || n > hexmap.MaxFind {
		return 0
	}
	return n
}

// over returns the properties with those of base that they do not set.
func (ps properties) over(base properties) properties {
	all := slices.Clone(ps)
	for _, inherited := range base {
		i := slices.IndexFunc(ps, func(p property) bool { return strings.EqualFold(p.Name, inherited.Name) })
		if i < 0 {
			all = append(all, inherited)
		} else {
			all[i].Members = all[i].Members.over(inherited.Members)
		}
	}
	return all
}

// gmNote returns what the properties say, a line each, but for those whose keys
// have been read. Nothing in Tiled marks a property as being for the players.
func (ps properties) gmNote(read ...string) string {
	var lines []string
	for _, p := range ps {
		switch {
		case slices.Contains(read, p.key()), p.marksSecrecy() && (p.on() || p.off()), p.value() == "":
		case p.isNote():
			lines = append(lines, p.value())
		default:
			lines = append(lines, p.Name+": "+p.value())
		}
		lines = append(lines, p.Members.gmNote())
	}
	return joined("\n", lines...)
}

// tileNote is gmNote for a tile, whose other properties say what it is.
func (ps properties) tileNote() string {
	return slices.DeleteFunc(slices.Clone(ps), func(p property) bool { return !p.forGM() }).gmNote()
}

// forGM reports whether a property holds a note or a secret, and so is no name.
func (p property) forGM() bool { return p.isNote() || p.marksSecrecy() || saysSecret(p.Name) }
