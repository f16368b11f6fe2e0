package shell

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/lookup"
)

const (
	daysEachFrame = 300 // of the journal, that the index reads
	hitHeight     = 46
)

// A finder is the dialog that searches the whole document.
type finder struct {
	*shell
	dialog *ui.Dialog
	index  *lookup.Index
	query  string
	hits   []*lookup.Hit
	chosen int
}

func (s *shell) find() {
	f := &finder{shell: s}
	title := "Find"
	if s.view().ForPlayers {
		title = "Find in what the players know"
		f.index = lookup.ForPlayers(s.desk.Game.View())
	} else {
		f.index = lookup.ForGM(&s.desk.Doc.Record, s.desk.Game)
	}
	f.search("")
	f.dialog = s.ui.Show(&ui.Dialog{Title: title, Width: 640, Height: min(s.ui.Size().Y-60, 600), Body: f.body})
}

func (f *finder) search(query string) {
	f.query = query
	f.hits = f.index.Find(query)
	f.chosen = 0
}

func (f *finder) body() *ui.Node {
	if f.index.Read(daysEachFrame) {
		f.hits = f.index.Find(f.query)
		f.ui.Redraw()
	}
	results := ui.List(len(f.hits), hitHeight, f.row).Showing(f.chosen).Key(f.query)
	count := names.Count(len(f.hits), "result")
	if len(f.hits) == 0 {
		results = ui.Note(f.nothingFound()).Grow()
	}
	return ui.Column(
		ui.String(f.query, f.search).Live().Icon("search").Placeholder("A place, a note, a journal line or a hex's number").
			Name("Find words").Focus().OnKey(f.key),
		results,
		ui.Row(ui.Note(count).Grow(), ui.Label("↑ ↓ choose  ·  Enter goes there").Size(12).Color(ui.Dim), ui.Link("Close", f.dialog.Close).Size(12)).Gap(14),
	)
}

func (f *finder) nothingFound() string {
	if f.query == "" {
		return "Nothing has a name yet. Right-click a hex in Edit to give it one, or type a hex's number here."
	}
	return "No place, note or journal line has those words. Try fewer of them, or Ctrl+K to find a command."
}

func (f *finder) key(k ui.Key) bool {
	if k.Name != "Enter" {
		return moveChoice(&f.chosen, len(f.hits), k)
	}
	if len(f.hits) == 0 && f.index.Read(sim.MaxDays) {
		f.search(f.query)
	}
	if len(f.hits) > 0 {
		f.goTo(f.hits[f.chosen])
	}
	return true
}

func (f *finder) row(i int) *ui.Node {
	hit := f.hits[i]
	icon, where, colour := "flag", f.desk.Map().NumberOf(hit.At), ui.Dim
	switch hit.Kind {
	case lookup.InDiary:
		icon, where = "pencil", "diary"
	case lookup.InJournal:
		icon, where = "book", "journal"
	}
	if hit.Secret {
		colour = ui.Secret
	}
	item := ui.Item(ui.Icon(icon, 18).Color(colour), ui.Lines(hit.Title, hit.Detail(f.query)), ui.Label(where).Size(12).Color(colour))
	if i != f.chosen {
		item.Quiet()
	}
	return item.Selected(i == f.chosen).PadXY(12, 3).Name("Go to " + hit.Title).OnClick(func() { f.goTo(hit) })
}

func (f *finder) goTo(hit *lookup.Hit) {
	f.dialog.Close()
	if hit.Kind == lookup.OnMap {
		f.desk.CenterOn(hit.At)
		f.desk.Camera.Zoom = max(f.desk.Camera.Zoom, 1)
		f.mapView.sought = &hit.At
	} else {
		f.Switch("Play")
	}
	guide, leads := f.mode().(desk.Guide)
	if leads {
		guide.GoTo(hit)
	}
}
