//go:build window

package windowtest_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
)

var keyedSites = []struct{ at, kind, name, note, gmNote string }{
	{"03.08", "Town", "Château Vert", "A market on Saturdays.\nThe inn is dear.", "The reeve is a spy."},
	{"14.12", "Ruin", "Old Mill", "The wheel still turns.", "An ogre turns it."},
	{"13.03", "Tower", "Crow Spire", "Seen for miles.", "Nobody has left it in years."},
}

// An evening's work, with mouse and keys alone: a region is drawn, the program
// is killed, and the region is recovered and printed.
func TestDrawKillRecoverAndPrint(t *testing.T) {
	e := &editor{Session: windowtest.Start(t), t: t}
	e.Key("ctrl+n")
	e.Fill("Title", "Wendmark")
	e.Fill("Columns", "20")
	e.Fill("Rows", "15\n")
	e.Await("20 × 15 hexes")
	e.Key("Home")
	drawRegion(e)

	last := keyedSites[len(keyedSites)-1].gmNote
	e.Until("the last note to be autosaved", func() bool {
		return slices.ContainsFunc(autosaves(e.Session), func(path string) bool {
			data, _ := os.ReadFile(path) // it may be being replaced
			return strings.Contains(string(data), last)
		})
	})
	e.Kill()
	e.Run()
	e.Click("Recover")
	e.SaveAs("map.toml")
	e.load()

	e.want("the extent", e.m.Area(), "{01.01 20.15}")
	course := e.m.Rivers()[0].Course
	e.want("the river's source", e.m.Coord(course[0]), "05.03")
	e.want("the river's mouth", e.m.Terrain(course[len(course)-1]), hexmap.Sea)
	e.want("the road", []any{e.m.Cell(e.hex("Château Vert")).BestRoad(), e.m.Cell(e.hex("Crow Spire")).BestRoad()}, "[road road]")
	for _, s := range keyedSites {
		p := e.m.Place(e.hex(s.at))
		e.want(s.at, []any{p.Site, p.Name, p.Note, p.GMNote}, []any{strings.ToLower(s.kind), s.name, s.note, s.gmNote})
	}

	e.Key("ctrl+e")
	e.Click("PDF")
	e.Click("Export…")
	e.PickFile("map.pdf")
	e.Await("Exported map.pdf")
	_, err := exec.LookPath("pdftotext")
	if err != nil {
		t.Skip("pdftotext is needed to read the PDF")
	}
	text, err := exec.Command("pdftotext", e.Path("map.pdf"), "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range keyedSites {
		for _, want := range append(strings.Split(s.note, "\n"), s.name, s.gmNote) {
			if !strings.Contains(string(text), want) {
				t.Errorf("the PDF lacks %q", want)
			}
		}
	}
}

func drawRegion(e *editor) {
	e.Key("b", "bracketright")
	e.Click("Sea")
	e.Drag("@19.01", "@20.06", "@18.11", "@19.15")
	e.Click("High mountains")
	e.Drag("@01.01", "@08.02")
	e.Click("Medium forest")
	e.Drag("@04.12", "@08.13", "@10.11")
	e.Key("r")
	e.Drag("@05.03", "@09.06", "@14.06", "@20.09")
	e.Key("d")
	e.Drag("@03.08", "@08.08", "@13.03")
	e.Click("Draw: Trail")
	e.Drag("@08.08", "@14.12")
	for _, s := range keyedSites {
		e.Click("Site")
		e.Click(s.kind)
		e.Click("@" + s.at)
		e.Type(s.name + "\n")
		e.Fill("Public note", s.note)
		e.Fill("GM note", s.gmNote)
	}
}
