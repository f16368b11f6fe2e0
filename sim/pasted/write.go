package pasted

import (
	"slices"
	"strconv"
	"strings"

	"hexcrawl/sim/rules"
)

// Write returns a table's note and entries as a text that Read reads back.
func Write(t rules.EncounterTable) string {
	noted := slices.ContainsFunc(t.Entries, func(e rules.EncounterEntry) bool { return e.Note != "" })
	var lines []string
	if t.Note != "" {
		lines = append(lines, escaped(t.Note), "")
	}
	head := "Weight | Encounter"
	if t.Numbered() {
		head = t.Dice.String() + " | Encounter"
	}
	if noted {
		head += " | Note"
	}
	lines = append(lines, head)
	for _, e := range t.Entries {
		text := Picks(e) + " | " + escaped(oneLine(Says(e)))
		if e.Note != "" {
			text += " | " + escaped(oneLine(e.Note))
		}
		lines = append(lines, text)
	}
	return strings.Join(lines, "\n") + "\n"
}

// Typed returns a table as text for a box that holds no tabs: cells from a
// spreadsheet are parted by pipes.
func Typed(data []byte) (string, error) {
	lines, err := split(data)
	if err != nil {
		return "", err
	}
	var texts []string
	records := tabRecords(lines)
	if !isGrid(records, len(records)/2) {
		for _, l := range lines {
			texts = append(texts, strings.ReplaceAll(l.text, "\t", " "))
		}
		return strings.Join(texts, "\n"), nil
	}
	for _, c := range records {
		for i, cell := range c.cells {
			c.cells[i] = escaped(oneLine(cell))
		}
		for len(c.cells) > 1 && c.cells[len(c.cells)-1] == "" {
			c.cells = c.cells[:len(c.cells)-1]
		}
		texts = append(texts, "| "+strings.Join(c.cells, " | ")+" |")
	}
	return strings.Join(texts, "\n") + "\n", nil
}

func escaped(text string) string { return strings.ReplaceAll(text, "|", `\|`) }

// Picks returns an entry's roll, or else its weight.
func Picks(e rules.EncounterEntry) string {
	if e.Roll.Given {
		return e.Roll.String()
	}
	return strconv.Itoa(max(e.Weight, 1))
}

// Says returns an entry in words, without its note.
func Says(e rules.EncounterEntry) string {
	text := e.Text
	switch {
	case e.Nothing:
		return "nothing"
	case e.Table != "" && text != "":
		text += ": roll on " + e.Table
	case e.Table != "":
		text = "roll on " + e.Table
	}
	if e.Thing {
		text += thingMark
	}
	return text
}

// Scope says where and when checks use a table that is on a shelf.
func Scope(t *rules.EncounterTable, s rules.Shelf) string {
	if !s.Stands(t) {
		return "only when called or rolled on"
	}
	said := slices.Clone(t.Terrain)
	if t.Region != "" {
		said = append(said, t.Region)
	}
	if len(said) == 0 {
		said = append(said, "everywhere")
	}
	if t.When != rules.AnyWatch {
		said = append(said, "by "+t.When.String())
	}
	if t.Chance.Given() {
		said = append(said, t.Chance.String())
	}
	return strings.Join(said, ", ")
}
