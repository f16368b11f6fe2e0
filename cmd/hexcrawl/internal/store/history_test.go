package store

import (
	"os"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/undolog"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

func keep(t testing.TB, doc *scenario.Scenario, history *edit.History) *undolog.Keeper {
	return undolog.NewKeeper(doc, history, func() string { return "" }, func(err error) { t.Error(err) })
}

func TestALongGameIsRecoveredWithItsHistory(t *testing.T) {
	emptyHome(t)
	const days = longGame + 5
	doc, history := walk(t, 8, 2*days), new(edit.History)
	a := NewAutosave(func(err error) { t.Error(err) })
	a.History = keep(t, doc, history)
	g := game.New(&doc.Record, history)
	must(t, g.Sync())
	for range days {
		g.Begin()
		g.Skip(game.NextDay)
		a.Write(doc, "")
	}
	a.Leave()

	r := Abandoned()[0]
	doc, err := r.Open()
	must(t, err)
	history = new(edit.History)
	must(t, r.ResumeHistory(keep(t, doc, history)))
	for left := days - 1; left >= 0; left-- {
		history.Undo()
		if len(doc.Played) != left {
			t.Fatalf("an undo leaves %d days, want %d", len(doc.Played), left)
		}
	}
	must(t, r.Remove())
	_, err = os.Stat(historyPath(r.File))
	if err == nil {
		t.Error("the history outlives its autosave")
	}
}

func TestAHistoryThatCannotBeWrittenCostsNoAutosave(t *testing.T) {
	emptyHome(t)
	doc, history := walk(t, 8, 1), new(edit.History)
	a := NewAutosave(func(err error) { t.Error(err) })
	a.History = keep(t, doc, history)
	a.Write(doc, "")
	a.Flush()
	must(t, os.Remove(historyPath(a.file)))
	must(t, os.MkdirAll(historyPath(a.file)+"/in-the-way", 0o700))
	edit.Set(history, "retitle", &doc.Title, "Later")
	a.Write(doc, "")
	a.Leave()
	recovered, err := Abandoned()[0].Open()
	must(t, err)
	if recovered.Title != "Later" {
		t.Errorf("the recovered title is %q", recovered.Title)
	}
}
