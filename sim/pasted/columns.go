package pasted

import (
	"regexp"
	"slices"
	"strings"
)

// A role is what a column holds.
type role uint8

const (
	otherRole role = iota // it goes in the note
	rollRole
	weightRole
	textRole
	countRole
	noteRole
	tableRole
	whereRole
	whenRole
	ownTextRole // the entries of one terrain or time
	ownRollRole // the rolls of one terrain or time
)

func (r role) picks() bool { return r == rollRole || r == weightRole }

var headings = map[role][]string{
	rollRole:   {"roll", "rolls", "die", "dice", "range", "die roll", "dice roll"},
	weightRole: {"weight", "weights", "chance", "odds", "probability", "percent"},
	textRole: {"encounter", "encounters", "result", "results", "creature", "creatures", "monster", "monsters",
		"event", "events", "text", "entry", "name", "what", "outcome"},
	countRole: {"no", "num", "number", "count", "qty", "quantity", "amount", "no appearing", "number appearing", "appearing", "how many"},
	noteRole:  {"note", "notes", "gm note", "gm notes", "comment", "comments"},
	tableRole: {"table", "subtable", "roll on"},
	whereRole: {"terrain", "terrains", "region", "where", "biome", "environment", "habitat"},
	whenRole:  {"when", "time", "time of day", "day night"},
}

var diceHeading = regexp.MustCompile(`(?i)^(?:(?:die |dice )?roll\W*|dice:\W*)?` + someDice + `\)?(?: roll| result)?:?$`)

func roleOf(heading string) role {
	heading = plain(heading)
	switch {
	case diceHeading.MatchString(heading):
		return rollRole
	case heading == "#":
		return countRole
	case heading == "%":
		return weightRole
	}
	for r, known := range headings {
		if slices.Contains(known, key(heading)) {
			return r
		}
	}
	return otherRole
}

type column struct {
	heading string
	role    role
	cells   []string // those that are filled
}

func (c column) holdsRolls() bool {
	return len(c.cells) > 0 && !slices.ContainsFunc(c.cells, func(cell string) bool { return !isRoll(cell) })
}

func (c column) holdsRanges() bool {
	return c.holdsRolls() && slices.ContainsFunc(c.cells, func(cell string) bool { return strings.ContainsAny(cell, "-–—") })
}

type columns []column

func (cs columns) find(r role) int {
	return slices.IndexFunc(cs, func(c column) bool { return c.role == r })
}

func (cs columns) has(r role) bool { return cs.find(r) >= 0 }

// columnsOf settles what each column is for, from its heading and what is under it.
func (r *reader) columnsOf(head record, body []record) (columns, error) {
	var cs columns
	width := len(head.cells)
	for _, c := range body {
		width = max(width, len(c.cells))
	}
	for i := range width {
		c := column{heading: plain(head.cell(i)), role: roleOf(head.cell(i))}
		for _, under := range body {
			if filled(under.cell(i)) && len(under.said()) > 1 {
				c.cells = append(c.cells, under.cell(i))
			}
		}
		switch {
		case c.role == weightRole && c.holdsRanges():
			c.role = rollRole
		case c.role == otherRole || !cs.has(c.role):
		case c.role.picks() || c.role == whereRole || c.role == whenRole:
			return nil, errorAt(head.line, "the columns %q and %q say the same kind of thing: keep one, or put tables one under another",
				cs[cs.find(c.role)].heading, c.heading)
		default:
			c.role = otherRole
		}
		cs = append(cs, c)
	}
	cs.settleRolls(r.namesPlace)
	cs.settleTexts(r.namesPlace)
	if !cs.has(textRole) && !cs.has(ownTextRole) {
		return nil, errorAt(max(head.line, 1), `no column says what is met: head one "Encounter"`)
	}
	return cs, nil
}

func (cs columns) settleRolls(namesPlace func(string) bool) {
	if cs.has(rollRole) && cs.has(weightRole) {
		cs[cs.find(weightRole)].role = otherRole
	}
	if cs.has(rollRole) || cs.has(weightRole) {
		return
	}
	if slices.ContainsFunc(cs, func(c column) bool { return c.holdsRolls() && namesPlace(c.heading) }) {
		for i, c := range cs {
			if c.role == otherRole && c.holdsRolls() && (c.holdsRanges() || namesPlace(c.heading)) {
				cs[i].role = ownRollRole
			}
		}
		return
	}
	first := slices.IndexFunc(cs, func(c column) bool { return len(c.cells) > 0 })
	if first >= 0 && isRoll(cs[first].cells[0]) && (cs[first].role == otherRole || cs[first].role == countRole) {
		cs[first].role = rollRole
	}
}

func (cs columns) settleTexts(namesPlace func(string) bool) {
	if cs.has(textRole) {
		return
	}
	free := func(c column) bool { return c.role == otherRole && len(c.cells) > 0 }
	split := slices.ContainsFunc(cs, func(c column) bool { return free(c) && namesPlace(c.heading) })
	for i, c := range cs {
		switch {
		case !free(c):
		case !split:
			cs[i].role = textRole
			return
		case c.heading != "":
			cs[i].role = ownTextRole
		}
	}
}
