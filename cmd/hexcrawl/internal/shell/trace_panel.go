package shell

import (
	"errors"
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/trace"
)

func (t *tracer) body() *ui.Node {
	steps := ui.Segmented([]string{"1. Grid", "2. Terrain", "3. Finish"}, int(t.step), func(i int) {
		err := t.reach(traceStep(i))
		if !errors.Is(err, ui.KeepOpen) {
			t.ui.Warn(err)
		}
	})
	page := [...]func() *ui.Node{fitStep: t.fitPage, nameStep: t.namePage, finishStep: t.finishPage}[t.step]
	below := ui.Row(ui.Label("Drag to move the picture, and turn the wheel to zoom.").Color(ui.Dim).Size(12).Grow()).Height(30)
	if t.step != fitStep {
		below.Add(ui.Checkbox("Show the proposed map", t.compare, ui.Set(&t.compare)))
	}
	return ui.Row(
		ui.Column(ui.Stack(t.canvas()).Background(ui.Backdrop).Grow(), below).Grow(),
		ui.Column(steps, ui.Scroll(page().Gap(10)).Key(fmt.Sprint(t.step))).Gap(12).Width(384),
	).Top().Gap(20)
}

func (t *tracer) fitPage() *ui.Node {
	switch {
	case len(t.clicks) == 0:
		return ui.Column(ui.Text("Click the centre of a hex."), ui.Note("Pick one whose sides are plain to see."))
	case len(t.clicks) == 1:
		return ui.Column(ui.Text("Now click the centre of another, far from the first."))
	}
	var status *ui.Node
	switch {
	case t.fitting != nil:
		status = ui.Group(ui.Text("Fitting the grid…"), t.ui.Busy(-1))
	case t.misfit != nil:
		status = ui.Text(ui.Sentence(t.misfit.Error()) + ". Say how many steps apart the two hexes are.").Color(ui.Bad)
	case t.grid.Ruled:
		status = ui.Text(fmt.Sprintf("The grid is on the picture's lines: %d × %d hexes.", t.tracing.Frame.Columns, t.tracing.Frame.Rows))
	default:
		status = ui.Text("No lines were found to fit the grid to. Count the steps from one of your hexes to the other.").Color(ui.Accent)
	}
	return ui.Column(
		ui.Column(status).Height(40),
		ui.Field("Steps apart", ui.Int(max(t.grid.Apart, 1), 1, hexmap.MaxSide, func(n int) { t.count(t.grid.Orientation, n) })),
		ui.Field("Hex tops", ui.Switch(hexmap.Orientations.Values(), t.grid.Orientation, func(o hexmap.Orientation) {
			t.count(o, max(t.grid.Apart, 1))
		})),
		ui.Column(
			ui.Field("Top left hex", ui.Input(t.options.First.String(), t.numberFrom)),
			ui.If(t.grid.Ruled, ui.Checkbox("Take in the margins too", t.options.Margins, func(on bool) {
				t.options.Margins = on
				t.reframe()
			})),
		).Gap(10).Disabled(!t.fitted()),
		ui.Note("If the red grid does not match the picture's, click two more centres."),
	)
}

func (t *tracer) numberFrom(text string) error {
	first, err := hexmap.ParseCoord(text)
	if err == nil {
		_, err = hexmap.New(hexmap.Frame{First: first, Columns: 1, Rows: 1}, hexmap.Void)
	}
	if err == nil {
		t.options.First = first
		t.reframe()
	}
	return err
}

func (t *tracer) namePage() *ui.Node {
	named := t.tracing.Named()
	ask, current := ui.Row(ui.Text("Every hex is like one that you have named.").Grow()), -1
	if t.chosen != nil {
		ask = t.question(*t.chosen)
		current = slices.IndexFunc(named, func(e trace.Example) bool { return e.Hex == *t.chosen })
	}
	palette := ui.Each(append(hexmap.StockTerrains(), hexmap.Void), func(_ int, terrain hexmap.Terrain) *ui.Node {
		title := hexmap.Legend(nil).Title(terrain)
		return ui.Item(t.desk.Swatch(terrain, 22), ui.Label(title).Size(12).Grow()).Quiet().PadXY(6, 2).Name(title).
			Selected(current >= 0 && named[current].Terrain == terrain).OnClick(func() { t.name(terrain) })
	})
	var undo *ui.Node
	if len(named) > 0 {
		undo = ui.Link("Take back the last", func() {
			last := named[len(named)-1].Hex
			t.tracing.Unname(last)
			t.propose()
			t.chosen = &last
		})
	}
	return ui.Column(
		ask.Height(loupeSize),
		ui.Grid(2, palette).Gap(2).Disabled(t.chosen == nil),
		ui.Row(ui.Label(fmt.Sprint("Named: ", len(named))).Grow(), undo),
		ui.Note("The rest are proposed by likeness. A dozen names are often enough. Click any hex to name it, or to put it right."),
	)
}

func (t *tracer) question(h hexmap.Hex) *ui.Node {
	guess := "Pick its terrain below"
	if len(t.tracing.Named()) > 0 {
		guess = "Taken so far for: " + t.proposed.Legend().Title(t.proposed.Terrain(h))
	}
	return ui.Row(t.loupe(h), ui.Lines(fmt.Sprintf("What is the ringed hex, %v?", t.tracing.Frame.Coord(h)), guess)).Gap(12)
}

func (t *tracer) finishPage() *ui.Node {
	uses := []string{"Leave it behind", "Keep it as the map's art", "Keep it underneath, to trace over"}
	notes := []string{
		"The map is drawn in our own art. Add its roads, rivers and places in Edit.",
		"The picture is drawn in place of the terrain, with the fog over it. Players see all that it shows of each hex that they explore, so use one with no secrets on it.",
		"The picture shows faintly in Edit, for drawing its roads, rivers and places. Players never see it.",
	}
	return ui.Column(
		t.scale.field(),
		ui.Field("The picture", ui.Dropdown(uses, int(t.use), func(i int) { t.use = pictureUse(i) })),
		ui.Note(notes[t.use]),
	)
}
