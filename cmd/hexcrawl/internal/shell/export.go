package shell

import (
	"cmp"
	"path/filepath"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/convert"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/render/sheet"
	"hexcrawl/sim/scenario"
)

// The kinds of export: the formats of package sheet, and then other tools' own.
var exportKinds = []string{"PNG", "SVG", "PDF", "Other tools"}

const toolKind = 3

// The ways to fit a map on paper.
const (
	fitBest = iota
	fitOnePage
	fitHexSize
)

// An exporter is the Export dialog. It keeps its choices while the document is open.
type exporter struct {
	*shell
	kind              int
	destination       int
	audience          audience
	subject           subject
	refusal           error           // why there is no subject
	missing           string          // a warning of letters that no font has
	route             *render.Overlay // the plan, if it is to be drawn
	journey, underlay bool
	width             int
	paper             sheet.Paper
	fit               int
	hexMM             unit.Number
	inked             bool
	bare, legend      bool
	hide              render.Layer
	picture           *picture
	dialog            *ui.Dialog
}

func (s *shell) export() {
	if s.exporter == nil {
		s.exporter = &exporter{shell: s, hexMM: unit.Whole(15), width: 2000, journey: true}
		size, err := sheet.Measure(s.desk.Map(), sheet.Options{})
		if err == nil {
			s.exporter.width = size.Pixels.X
		}
	}
	e := s.exporter
	if e.audience == forPlayersKnown && s.desk.Doc.Party == nil {
		e.audience = forPlayersWhole
	}
	e.address(e.audience)
	e.dialog = s.ui.Show(&ui.Dialog{
		Title: "Export", Width: 1040, Height: 660, Body: e.body, Cancel: "Cancel",
		Actions: []ui.Action{{Label: "Export…", Do: e.pick}},
	})
}

func (e *exporter) address(a audience) {
	e.audience, e.picture, e.route = a, newPicture(e.ui), nil
	e.subject, e.refusal = newSubject(e.desk, a)
	e.missing = ""
	if e.refusal == nil {
		e.missing = scene.NoFontHas(sheet.MissingLetters(e.subject.m, e.desk.Doc.Title))
	}
}

func (e *exporter) options() sheet.Options {
	o := sheet.Options{
		Format: sheet.Format(e.kind), Title: e.desk.Doc.Title, Bare: e.bare, Crop: e.audience == forPlayersKnown,
		Style: render.Style{Hide: e.hide, Inked: e.inked},
	}
	if e.journey || e.audience != forGM {
		o.Overlay = e.subject.journey
	}
	if e.route != nil {
		both := *e.route
		track := o.Overlay
		if track != nil {
			both.Lines, both.Nights = slices.Concat(track.Lines, both.Lines), slices.Concat(track.Nights, both.Nights)
			both.Tokens = slices.Concat(both.Tokens, track.Tokens)
		}
		o.Overlay = &both
	}
	if e.underlay && e.audience == forGM {
		o.Style.Underlay = e.desk.Style.Underlay
	}
	if o.Format != sheet.PDF {
		o.Width, o.Legend = e.width, e.legend
		return o
	}
	o.Paper, o.OnePage = e.paper, e.fit == fitOnePage
	if e.fit == fitHexSize {
		o.HexMM = e.hexMM.Float()
	}
	return o
}

// measure returns how large the export will be, or why it cannot be made.
func (e *exporter) measure() (string, error) {
	if e.refusal != nil {
		return "", e.refusal
	}
	if e.kind == toolKind {
		return e.aboutDestination(), nil
	}
	size, err := e.subject.measure(e.options())
	return size.String(), err
}

func (e *exporter) body() *ui.Node {
	size, err := e.measure()
	summary := ui.Note(size)
	if err != nil {
		summary = ui.Note(ui.Sentence(err.Error())).Color(ui.Bad)
	}
	offered := audiences
	if e.desk.Doc.Party == nil {
		offered = audiences[:forPlayersKnown]
	}
	fields := ui.Scroll(
		ui.Segmented(exportKinds, e.kind, ui.Set(&e.kind)).Primary().Turns(),
		ui.Field("For", ui.Dropdown(offered, int(e.audience), func(i int) { e.address(audience(i)) })),
		ui.If(e.missing != "", ui.Note(e.missing).Color(ui.Accent), ui.Button("Add a font…", func() {
			e.pickFont(func() { e.address(e.audience) })
		})),
	).Gap(8).Width(350)
	var o sheet.Options
	if e.kind != toolKind {
		o = e.options()
		fields.Add(e.sizeFields(), summary, e.lookFields())
	} else {
		fields.Add(e.destinationField(), summary)
	}
	return ui.Row(e.picture.node(e.subject.m, o), fields).Top().Gap(20)
}

func (e *exporter) sizeFields() *ui.Node {
	if sheet.Format(e.kind) != sheet.PDF {
		return ui.Field("Width, pixels", ui.Int(e.width, sheet.MinWidth, sheet.MaxSide, ui.Set(&e.width)))
	}
	return ui.Group(
		ui.Field("Paper", ui.Switch(sheet.Papers.Values(), e.paper, ui.Set(&e.paper))),
		ui.Field("Pages", ui.Dropdown([]string{"As many as it needs", "One page", "Hexes of a set size"}, e.fit, ui.Set(&e.fit))),
		ui.If(e.fit == fitHexSize, ui.Field("Hex size, mm", ui.Number(e.hexMM, sheet.MinHexMM, sheet.MaxHexMM, ui.Set(&e.hexMM)))),
	)
}

func (e *exporter) lookFields() *ui.Node {
	extras := "Margin, scale bar and compass"
	if sheet.Format(e.kind) == sheet.PDF {
		extras = "Legend and hex key"
	}
	layer := func(label string, l render.Layer) *ui.Node {
		return ui.Checkbox(label, e.hide&l == 0, func(bool) { e.hide ^= l })
	}
	return ui.Group(
		ui.Rule(),
		ui.Checkbox("Black and white, to save ink", e.inked, ui.Set(&e.inked)),
		ui.Checkbox(extras, !e.bare, func(on bool) { e.bare = !on }),
		ui.If(sheet.Format(e.kind) != sheet.PDF, ui.Checkbox("Legend", e.legend, ui.Set(&e.legend))),
		ui.If(e.audience == forGM && e.subject.journey != nil, ui.Checkbox("The party and its track", e.journey, ui.Set(&e.journey))),
		ui.If(e.audience == forGM && e.planned(), ui.Checkbox("The planned route", e.route != nil, e.showRoute)),
		ui.If(e.audience == forGM && e.desk.Style.Underlay != nil, ui.Checkbox("The picture underneath", e.underlay, ui.Set(&e.underlay))),
		ui.Rule(),
		ui.Heading("Layers"),
		ui.Grid(2,
			layer("Terrain glyphs", render.Glyphs), layer("Grid", render.Grid), layer("Hex numbers", render.Numbers),
			layer("Rivers", render.Rivers), layer("Roads", render.Roads), layer("Barriers", render.Barriers),
			layer("Sites", render.Sites), layer("Labels", render.Labels), layer("Regions", render.Regions),
			layer("Paper texture", render.Texture),
		),
	)
}

func (e *exporter) showRoute(on bool) {
	e.route = nil
	if !on {
		return
	}
	err := e.desk.Game.Sync()
	if err != nil {
		e.ui.Warn(err)
		return
	}
	setup, among, from := e.desk.Doc.Setup, e.desk.Game.Outsets(), e.desk.Game.Outset()
	setup.Map = e.subject.m
	desk.Wait(e.desk, "Finding the route", func(*desk.Job) (*render.Overlay, error) { return plannedRoute(setup, among, from) }, ui.Set(&e.route))
}

// planned reports whether the picked band has a route to show.
func (e *exporter) planned() bool {
	g := e.desk.Game
	return e.desk.Doc.Party != nil && (len(g.Setup().Legs) > 0 || g.Sync() == nil && len(g.Legs()) > 0)
}

func (e *exporter) pick() error {
	_, err := e.measure()
	if err != nil {
		return ui.KeepOpen // the dialog already says why
	}
	extension := destinations[e.destination].ending
	if e.kind != toolKind {
		extension = "." + sheet.Format(e.kind).String()
	}
	name := e.fileStem()
	if e.audience != forGM {
		name += "-players"
	}
	e.PickFile(ui.FileRequest{
		Title: "Export to", Verb: "Export", Save: true, Path: name + extension, Extensions: []string{extension}, Folders: extension == "", Done: e.write,
	})
	return ui.KeepOpen
}

func (e *exporter) write(path string) {
	if e.kind == toolKind && e.destination > 0 {
		e.writeCampaign(path)
		return
	}
	subject, o, tiled := e.subject, e.options(), e.kind == toolKind
	desk.Wait(e.desk, "Exporting "+filepath.Base(path), func(j *desk.Job) (name string, err error) {
		var files []convert.File
		if tiled {
			files, err = subject.tiled(j, path, o.Title)
		} else {
			files, err = subject.sheet(j, path, o)
		}
		for _, f := range files {
			err = cmp.Or(err, j.Err())
			if err == nil {
				err = scenario.WriteFile(f.Path, f.Data)
			}
		}
		return filepath.Base(path), err
	}, func(name string) {
		e.dialog.Close()
		e.ui.Toast("Exported " + name)
	})
}
