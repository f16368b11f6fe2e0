package shell

import (
	"cmp"
	"math/rand/v2"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/generate"
	"hexcrawl/sim/weather"
)

// A recipe is everything that decides what a generated map holds.
type recipe struct {
	frame   hexmap.Frame
	seed    int
	shape   generate.Shape
	climate generate.Climate
}

func (r recipe) make(j *desk.Job) (*generate.Region, error) {
	return generate.NewContext(j, generate.Options{
		Columns: r.frame.Columns, Rows: r.frame.Rows, Layout: r.frame.Layout,
		Seed: int64(r.seed), Shape: r.shape, Climate: r.climate, Progress: j.Report,
	})
}

// A generator is the dialog that makes a region.
type generator struct {
	*shell
	hexes        *sheetOfHexes
	wanted, made recipe
	preview      *preview[*generate.Region]
	dialog       *ui.Dialog
}

func (s *shell) generate() {
	g := &generator{
		shell: s, hexes: newSheetOfHexes(40, 30),
		preview: newPreview(s.desk, func(r *generate.Region) *hexmap.Map { return r.Map }),
	}
	g.reroll()
	g.dialog = s.ui.Show(&ui.Dialog{
		Title: "Generate a map", Width: 1040, Height: 660, Body: g.body, Cancel: "Cancel", OnCancel: g.preview.stop,
		Actions: []ui.Action{{Label: "Use this map", Do: func() error {
			g.refresh()
			return g.preview.accept(g.finish)
		}}},
	})
}

func (g *generator) reroll() { g.wanted.seed = rand.IntN(100_000) }

func (g *generator) refresh() {
	g.wanted.frame = g.hexes.frame
	if g.wanted != g.made {
		g.made = g.wanted
		g.preview.remake(g.made.make)
	}
}

func (g *generator) body() *ui.Node {
	g.refresh()
	if g.preview.made {
		g.hexes.suggested = g.preview.result.Title
	}
	r := &g.wanted
	return ui.Row(g.preview.node(), ui.Scroll(
		g.hexes.fields(),
		ui.Column(ui.Rule()).PadXY(0, 4),
		ui.Field("Land and sea", ui.Choice(generate.Shapes.Values(), r.shape, ui.Set(&r.shape))),
		ui.Field("Climate", ui.Choice(generate.Climates.Values(), r.climate, ui.Set(&r.climate))),
		ui.Field("Seed", ui.Row(
			ui.Int(r.seed, 0, 999_999_999, ui.Set(&r.seed)).Name("Seed").Grow(),
			ui.Button("Another", g.reroll).Icon("die").Width(130),
		)),
		ui.Note("The same seed and settings always make the same map."),
	).Gap(8).Width(350)).Top().Gap(20)
}

func (g *generator) finish(r *generate.Region) error {
	doc, err := g.hexes.document(r.Map)
	if err != nil {
		return err
	}
	doc.Title = cmp.Or(doc.Title, r.Title)
	doc.Encounters.Starter = true
	doc.Weather.Climate = weather.Climate(g.made.climate.String())
	g.dialog.Close()
	g.afterSaving(func() { g.adoptUnsaved(doc) })
	return nil
}
