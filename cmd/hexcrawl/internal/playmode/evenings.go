package playmode

import (
	"bytes"
	"fmt"
	"strconv"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/render/sheet"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// recapLinesShown bounds the preview of a recap, which may span years.
const recapLinesShown = 200

func (m *mode) beginEveningItem() ui.MenuItem {
	return ui.MenuItem{Label: "Begin a new evening here", Do: when(m.Game.CanBeginEvening() == nil, func() {
		m.UI.Warn(m.Game.BeginEvening())
	})}
}

// eveningLine is the journal's line for a mark.
func (m *mode) eveningLine(at world.Moment, text string) *ui.Node {
	menu := func() { m.UI.Menu(m.eveningMenu(at)...) }
	return ui.Text(text).Color(ui.Accent).Bold().OnClick(m.do(menu))
}

func (m *mode) eveningMenu(at world.Moment) []ui.MenuItem {
	ended := len(m.Doc.Players.EveningsBy(at))
	return []ui.MenuItem{
		{Label: fmt.Sprintf("Recap of evening %d…", ended), Do: func() { m.askRecap(ended) }},
		{Label: "Remove this mark", Do: func() { m.Game.RemoveEvening(at) }},
	}
}

// paintEvenings puts a numbered tick on the timeline where each evening begins.
func (m *mode) paintEvenings(p *ui.Painter, s scale, count int) {
	for day := s.first; day < s.first+count; day++ {
		marks, first := m.Doc.Players.EveningsOn(day)
		for i, mark := range marks {
			font, number := ui.Font{Size: 10, Color: ui.Panel}, strconv.Itoa(first+i)
			width := font.Width(number) + 8
			x := max(s.x(mark.Moment)-width/2, 0)
			p.Fill(ui.Rect{X: x, Y: 2, W: width, H: 16}, 3, ui.Accent)
			p.Text(number, ui.Point{X: x + 4, Y: 10}, font)
		}
	}
}

// A recapDialog shows an evening's recap, and exports it.
type recapDialog struct {
	*mode
	recap *view.Recap
	paper sheet.Paper
}

func (m *mode) askRecap(evening int) {
	d := &recapDialog{mode: m}
	d.choose(evening)
	if d.recap == nil {
		return
	}
	m.UI.Show(&ui.Dialog{Title: "Recap for the players", Cancel: "Close", Body: d.body, Actions: []ui.Action{
		{Label: "Markdown…", Do: func() error { return d.save(".md", []byte(d.recap.Markdown())) }},
		{Label: "PDF with their map…", Do: d.savePDF},
	}})
}

func (d *recapDialog) choose(evening int) {
	recap, err := d.Game.Recap(evening)
	if err != nil {
		d.UI.Warn(err)
		return
	}
	d.recap = recap
}

func (d *recapDialog) body() *ui.Node {
	var evenings []string
	for n := range d.Game.Evenings() {
		evenings = append(evenings, fmt.Sprint("Evening ", n+1))
	}
	take := ui.Button("Copy", func() {
		if d.UI.Copy(d.recap.Markdown()) {
			d.UI.Toast("Copied the recap")
		}
	})
	return ui.Column(
		ui.Row(ui.Dropdown(evenings, d.recap.Evening-1, func(i int) { d.choose(i + 1) }).Name("Evening").Grow(), take),
		d.text(),
		ui.Field("Paper", ui.Switch(sheet.Papers.Values(), d.paper, ui.Set(&d.paper))),
	)
}

func (d *recapDialog) text() *ui.Node {
	page := ui.Column(ui.Note(d.recap.Days)).Gap(4)
	shown := 0
	for _, s := range d.recap.Sections {
		if shown > recapLinesShown {
			page.Add(ui.Note("The rest is in the export."))
			break
		}
		page.Add(ui.Display(s.Heading), ui.Each(s.Lines, func(_ int, line string) *ui.Node { return ui.Text(line) }))
		shown += len(s.Lines)
	}
	return ui.Group(ui.Scroll(page).Height(d.UI.Size().Y / 2).Key(fmt.Sprint("recap", d.recap.Evening)))
}

func (d *recapDialog) savePDF() error {
	var file bytes.Buffer
	err := sheet.WriteRecap(&file, d.recap, d.paper)
	if err != nil {
		return err
	}
	return d.save(".pdf", file.Bytes())
}

func (d *recapDialog) save(extension string, data []byte) error {
	d.Shell.PickFile(ui.FileRequest{
		Title:      "Export the recap",
		Verb:       "Export",
		Save:       true,
		Path:       fmt.Sprint("evening-", d.recap.Evening, extension),
		Extensions: []string{extension},
		Done:       func(path string) { d.write(path, data) },
	})
	return nil
}
