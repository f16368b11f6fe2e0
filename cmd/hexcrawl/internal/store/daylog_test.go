package store

import (
	"bytes"
	"os"
	"testing"

	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
)

func TestALongGameIsRecoveredWhole(t *testing.T) {
	emptyHome(t)
	doc := walk(t, 8, 60)
	g := game.New(&doc.Record, new(edit.History))
	a := NewAutosave(func(err error) { t.Error(err) })
	defer a.Close()
	must(t, g.Sync())
	check := func(when string) {
		a.Write(doc, "")
		a.Flush()
		recovered, err := Recovery{File: a.file}.Open()
		must(t, err)
		got, err := recovered.Marshal()
		must(t, err)
		want, err := doc.Marshal()
		must(t, err)
		if !bytes.HasSuffix(got, want) {
			t.Fatalf("%s, the %d days come back as %d, or changed", when, len(doc.Played), len(recovered.Played))
		}
		loaded, err := scenario.Load(a.file)
		must(t, err)
		if len(loaded.Played) != len(doc.Played) {
			t.Fatalf("%s, hexsim would read %d of the %d days", when, len(loaded.Played), len(doc.Played))
		}
	}
	for _, back := range []int{30, 25, 3} {
		g.PlayOn(15, nil)
		g.PlayOn(20, nil)
		check("after playing on")
		g.BackTo(back)
		must(t, g.Give("a delay", sim.Order{Do: sim.Delay, Hours: unit.One}))
		check("after going back")
	}
	g.PlayOn(30, nil)
	check("after playing it all again")
	must(t, os.Truncate(scenario.DaysFile(a.file), 10))
	_, err := Recovery{File: a.file}.Open()
	if err == nil {
		t.Error("an autosave that has lost its earlier days opens")
	}
}
