package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert"
	pictures "hexcrawl/hexmap/picture"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render/scene"
)

// An importer is the dialog in which another tool's map is checked, and its
// names given their meanings, before it replaces the open document.
type importer struct {
	*shell
	path    string
	level   int
	source  *convert.Source
	names   []convert.Name
	options convert.Options
	scale   scale
	built   scale // as it was when the preview was last asked for
	page    int
	preview *preview[*convert.Result]
	dialog  *ui.Dialog
}

// importable lists the endings of other tools' maps, and of pictures to trace.
func importable() []string { return slices.Concat(convert.Extensions(), pictures.Extensions()) }

func (s *shell) pickImport() {
	s.PickFile(ui.FileRequest{Title: "Import a map", Verb: "Import", Extensions: importable(), Done: func(path string) {
		if strings.EqualFold(filepath.Ext(path), extension) || mayBeKey(path) {
			s.openFile(path)
		} else {
			s.importFile(path, "")
		}
	}})
}

// importFile reads one level of a file, or the first if level is empty.
func (s *shell) importFile(path, level string) {
	if isPicture(path) {
		s.tracePicture(path)
		return
	}
	desk.Wait(s.desk, "Importing "+filepath.Base(path), func(j *desk.Job) (*convert.Source, error) {
		return convert.ReadFileContext(j, path, convert.ReadOptions{Level: level, Progress: j.Report})
	}, func(source *convert.Source) {
		i := &importer{
			shell: s, path: path, level: max(0, slices.Index(source.Levels, level)), source: source, names: source.Names(),
			scale:   defaultScale,
			preview: newPreview(s.desk, func(r *convert.Result) *hexmap.Map { return r.Map }),
		}
		if source.HexSize != 0 {
			i.scale = scale{source.HexSize.In(source.Units.Unit()), source.Units}
		}
		i.rebuild()
		i.dialog = s.ui.Show(&ui.Dialog{
			Title: fmt.Sprintf("Import %s from %s", filepath.Base(path), source.Format), Width: 1040, Height: 660,
			Body: i.body, Cancel: "Cancel", OnCancel: i.preview.stop,
			Actions: []ui.Action{{Label: "Import", Do: i.accept}},
		})
	})
}

func (i *importer) rebuild() {
	source, options := i.source, i.options
	options.Meanings = map[string]convert.Meaning{}
	for n, guess := range source.Names() {
		chosen := i.names[n].Meaning
		if chosen != guess.Meaning {
			options.Meanings[guess.Text] = chosen
		}
	}
	// The dialog shows the scale and sets it at the end, so no warning need say that one was assumed.
	options.HexSize, options.Units = unit.Kilometre, unit.Metric
	if source.Gridless() {
		options.HexSize, options.Units = i.scale.length(), i.scale.units
	}
	i.built = i.scale
	i.preview.remake(func(*desk.Job) (*convert.Result, error) { return source.Build(options) })
}

// followScale makes the map again if its hexes depend on a size that has changed.
func (i *importer) followScale() {
	if i.source.Gridless() && i.scale != i.built {
		i.rebuild()
	}
}

func (i *importer) accept() error {
	i.followScale()
	return i.preview.accept(i.finish)
}

func (i *importer) finish(r *convert.Result) error {
	err := i.scale.apply(r.Map)
	if err != nil {
		return err
	}
	doc := newDocument(r.Map)
	doc.Title = i.source.Title
	i.dialog.Close()
	i.afterSaving(func() { i.adoptUnsaved(doc) })
	return nil
}

func (i *importer) body() *ui.Node {
	i.followScale()
	var warnings []string
	size := ""
	r := i.preview.result
	if i.preview.made {
		warnings, size = r.Warnings, fmt.Sprintf("%d × %d hexes", r.Map.Columns, r.Map.Rows)
	}
	levels := i.source.Levels
	left := ui.Column(
		i.preview.node(),
		ui.Row(i.scale.field().Grow(), ui.Label(size).Color(ui.Dim)),
		ui.If(len(levels) > 1, ui.Field("Level", ui.Dropdown(levels, i.level, func(n int) {
			i.preview.stop()
			i.dialog.Close()
			i.importFile(i.path, levels[n])
		}))),
		ui.If(i.source.Gridless(), ui.Note("This map has no hexes of its own. Pick their size: smaller ones keep more of it.")),
		ui.If(!i.source.Gridless(), ui.Checkbox("Make rivers drawn along hex sides navigable", i.options.Navigable, func(on bool) {
			i.options.Navigable = on
			i.rebuild()
		})),
	)
	right := ui.Column(ui.Segmented([]string{
		fmt.Sprintf("Names (%d)", len(i.names)), fmt.Sprintf("Warnings (%d)", len(warnings)),
	}, i.page, ui.Set(&i.page)))
	if i.page == 0 {
		right.Add(i.summary(), ui.List(len(i.names), 42, i.nameRow).Key("names"))
	} else {
		right.Add(ui.Scroll(
			ui.If(len(warnings) == 0, ui.Note("Nothing was guessed or left out.")),
			ui.Paged(len(warnings), 30, func(n int) *ui.Node { return ui.Card(ui.Text(warnings[n])) }),
		).Key("warnings"))
	}
	return ui.Row(left.Grow(), right.Width(440)).Top().Gap(20)
}

func (i *importer) summary() *ui.Node {
	unmatched := 0
	for _, n := range i.names {
		if n.Meaning == convert.Unmatched {
			unmatched++
		}
	}
	if unmatched == 0 {
		return ui.Note("Every name has a meaning. Change any that is wrong.")
	}
	return ui.Note(fmt.Sprintf("Not matched: %d. Choose a meaning for each, or leave it to be kept under its own name.", unmatched)).
		Color(ui.Accent)
}

// swatch is the colour that unmatched ground has in the preview, by which a name
// such as "tile 7" can be found there.
func (i *importer) swatch(name string) *ui.Node {
	if !i.preview.made {
		return nil
	}
	for _, c := range i.preview.result.Map.Legend() {
		if c.Name == name {
			return ui.Canvas(24, func(p *ui.Painter) { p.Fill(p.Bounds(), 5, scene.Colour(c.Colour)) }).Width(24)
		}
	}
	return nil
}

// count says how often a name is used in the preview, which may have more or
// fewer hexes than the file was first read with.
func (i *importer) count(name convert.Name) int {
	if !i.source.Gridless() || !i.preview.made {
		return name.Count
	}
	for _, n := range i.preview.result.Names {
		if n.Text == name.Text && n.Role == name.Role {
			return n.Count
		}
	}
	return 0
}

func (i *importer) nameRow(n int) *ui.Node {
	name := &i.names[n]
	choices := append([]convert.Meaning{convert.Unmatched}, name.Role.Choices()...)
	if !slices.Contains(choices, name.Meaning) {
		choices = append(choices, name.Meaning)
	}
	titles := make([]string, len(choices))
	for c, meaning := range choices {
		titles[c] = meaning.Title()
	}
	choice := ui.Dropdown(titles, slices.Index(choices, name.Meaning), func(c int) {
		name.Meaning = choices[c]
		i.rebuild()
	}).Name(name.Text).Width(190)
	if name.Meaning == convert.Unmatched {
		choice.Border(ui.Accent)
	}
	return ui.Row(i.swatch(name.Text), ui.Column(
		ui.Label(name.Text).Tip(name.Text),
		ui.Label(fmt.Sprintf("%s × %d", ui.Words(name.Role.String()), i.count(*name))).Color(ui.Dim).Size(11),
	).Gap(0).Grow(), choice, ui.Spacer().Width(4))
}
