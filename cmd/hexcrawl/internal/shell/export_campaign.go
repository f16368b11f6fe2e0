package shell

import (
	"path/filepath"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/convert"
	"hexcrawl/render/export"
)

// A destination is another tool that the Export dialog can write for.
type destination struct {
	title, about string
	kind         export.Kind
	ending       string // of its file; a folder has none
}

// The first destination is Tiled, which package convert writes.
var destinations = []destination{
	{title: "Tiled map", about: "A Tiled map of the terrain, with its tiles in a PNG beside it.", ending: ".tmx"},
	{"Hex key, CSV", "A row for each keyed hex, for a spreadsheet. Edit it there and import it again.", export.Key, ".csv"},
	{"Hex key, Markdown", "A table with a row for each keyed hex.", export.Key, ".md"},
	{"Obsidian notes", "A folder with a note for each keyed hex, the map and the journal. " +
		"Exporting to it again keeps what you have written there.", export.Obsidian, ""},
	{"Foundry VTT module", "A scene with a hex grid, and pins with journal entries. " +
		"It has no secrets: yours go in a file beside it, which it asks you for.", export.Foundry, ".zip"},
}

func (e *exporter) destinationField() *ui.Node {
	titles := make([]string, len(destinations))
	for i, d := range destinations {
		titles[i] = d.title
	}
	return ui.Field("As", ui.Dropdown(titles, e.destination, ui.Set(&e.destination)))
}

// aboutDestination says what the export will hold, and what it will not.
func (e *exporter) aboutDestination() string {
	about := destinations[e.destination].about
	if browser.Here && destinations[e.destination].kind == export.Obsidian {
		return "A zip with a note for each keyed hex, the map and the journal. Unpack it in a new folder: it knows nothing of what you have written in an old one."
	}
	if e.destination != 0 {
		return about
	}
	note := ""
	if e.subject.players == nil {
		note = e.desk.Doc.GMNote
	}
	return strings.TrimSpace(about + " " + convert.NotInTiled(e.subject.m, note))
}

func (e *exporter) writeCampaign(path string) {
	var campaign export.Campaign
	var err error
	if e.subject.players != nil {
		campaign = export.ForPlayers(e.subject.players)
	} else {
		campaign, err = export.ForGM(e.desk.Doc, e.desk.Game)
	}
	if err != nil {
		e.ui.Fail("Exporting failed", err)
		return
	}
	kind := destinations[e.destination].kind
	desk.Wait(e.desk, "Exporting "+filepath.Base(path), func(j *desk.Job) (export.Report, error) {
		return campaign.Write(j, kind, path, j.Report)
	}, func(r export.Report) {
		e.dialog.Close()
		done := "Exported " + filepath.Base(path)
		if len(r.Remarks) == 0 {
			e.ui.Toast(done)
			return
		}
		// These name files that the GM must find again, so they wait to be read.
		e.ui.Show(&ui.Dialog{
			Title: done, Actions: []ui.Action{{Label: "OK"}},
			Body: func() *ui.Node { return ui.Text(strings.Join(r.Remarks, "\n\n")) },
		})
	})
}
