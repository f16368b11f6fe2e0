package editmode

import (
	"image"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/picture"
	"hexcrawl/render"
)

// artSection is the part of the Map page that leads to the GM's own pictures.
func (m *mode) artSection() *ui.Node {
	art, summary := m.Map().Art(), "Icons for sites and the party, and tiles for terrain, from PNG or SVG files."
	if len(art.Icons)+len(art.Tiles) > 0 {
		summary = names.Count(len(art.Icons), "icon") + " and " + names.Count(len(art.Tiles), "tile") + ", saved in the map's file."
	}
	remove := func() {
		m.UI.Warn(m.try("remove the map's picture", func(c *edit.Change) error { return c.SetBackdrop(hexmap.Backdrop{}) }))
	}
	return ui.Section("Your own art", ui.Link("Change…", m.editArt).Name("Your own art").Opens(),
		ui.Note(summary),
		ui.If(art.Backdrop.Picture != nil, ui.Row(
			ui.Text("A picture is drawn in place of the terrain.").Grow(),
			ui.IconButton("trash", "Remove the map's picture", remove).Quiet(),
		)),
	)
}

func (m *mode) editArt() {
	m.UI.Show(&ui.Dialog{Title: "Your own art", Width: 520, Cancel: "Close", Body: func() *ui.Node {
		art := m.Map().Art()
		return ui.Column(
			ui.Field("Party's token", m.tokenChoice()),
			ui.Row(ui.Heading("Icons").Grow(), ui.Link("+ Add an icon…", func() { m.addIcon(func(*edit.Change, string) {}) })),
			ui.If(len(art.Icons) == 0, ui.Note("An icon can stand for one site, for every site of a kind, or for the party.")),
			ui.Paged(len(art.Icons), 6, m.iconRow),
			ui.Row(ui.Heading("Tiles").Grow(), ui.Link("+ Add a tile…", m.chooseTiled)),
			ui.If(len(art.Tiles) == 0, ui.Note("A tile is cut to the hex, and fills every hex of a terrain.")),
			ui.Paged(len(art.Tiles), 6, m.tileRow),
		).Gap(10)
	}})
}

// thumbnailOf shows a picture on the paper of the map, where a black icon can be seen.
func thumbnailOf(p *picture.Picture) *ui.Node {
	const side = 34
	return ui.Canvas(side, func(painter *ui.Painter) {
		levels := p.Levels()
		small := levels[slices.IndexFunc(levels, func(l *image.RGBA) bool {
			return float64(max(l.Rect.Dx(), l.Rect.Dy())) <= 2*side*painter.Scale()
		})]
		scale := (side - 4) / float64(max(p.Size().X, p.Size().Y))
		w, h := scale*float64(p.Size().X), scale*float64(p.Size().Y)
		painter.Fill(painter.Bounds(), 6, paper)
		painter.Image(small, ui.Rect{X: (side - w) / 2, Y: (side - h) / 2, W: w, H: h})
	}).Width(side)
}

func (m *mode) iconRow(i int) *ui.Node {
	icon := m.Map().Art().Icons[i]
	sites, labels := []hexmap.Site{hexmap.NoSite}, []string{"Only where chosen"}
	for _, site := range hexmap.Sites.Values() {
		sites, labels = append(sites, site), append(labels, "Every "+site.String())
	}
	return ui.Row(
		thumbnailOf(icon.Picture),
		ui.Label(icon.Name).Grow(),
		ui.Dropdown(labels, slices.Index(sites, icon.Site), func(n int) {
			m.do("change an icon", func(c *edit.Change) { c.SetIconSite(i, sites[n]) })
		}).Width(170).Name("Sites of "+icon.Name),
		ui.IconButton("trash", "Remove "+icon.Name, func() {
			m.do("remove an icon", func(c *edit.Change) { c.RemoveIcon(i) })
		}).Quiet(),
	).Gap(10).PadXY(0, 2)
}

func (m *mode) tileRow(i int) *ui.Node {
	t := m.Map().Art().Tiles[i].Terrain
	title := m.Map().Legend().Title(t)
	return ui.Row(
		m.swatch(m.Map().Legend(), t, 17),
		ui.Label(title).Grow(),
		ui.Button("Change…", func() { m.addTile(t) }),
		ui.IconButton("trash", "Remove the tile of "+title, func() { m.setTile(t, nil) }).Quiet(),
	).Gap(10).PadXY(0, 2)
}

// pickPicture asks for a file and reads it in the background.
func (m *mode) pickPicture(title string, use func(name string, p *picture.Picture)) {
	m.Shell.PickFile(ui.FileRequest{Title: title, Verb: "Choose", Extensions: picture.Extensions(), Done: func(file string) {
		name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		desk.Wait(m.Desk, "Reading the picture", func(*desk.Job) (*picture.Picture, error) {
			return picture.OpenIcon(file)
		}, func(p *picture.Picture) { use(name, p) })
	}})
}

// addIcon adds an icon and puts it to use, as one step.
func (m *mode) addIcon(use func(c *edit.Change, name string)) {
	m.pickPicture("Choose an icon", func(name string, p *picture.Picture) {
		m.UI.Warn(m.try("add an icon", func(c *edit.Change) error {
			name, err := c.AddIcon(name, p)
			if err == nil {
				use(c, name)
			}
			return err
		}))
	})
}

func (m *mode) chooseTiled() {
	var items []ui.MenuItem
	for _, t := range m.Map().Legend().Terrains() {
		items = append(items, ui.MenuItem{Label: m.Map().Legend().Title(t), Do: func() { m.addTile(t) }})
	}
	m.UI.Menu(items...)
}

func (m *mode) addTile(t hexmap.Terrain) {
	m.pickPicture("Choose a tile for "+m.Map().Legend().Title(t), func(_ string, p *picture.Picture) { m.setTile(t, p) })
}

func (m *mode) setTile(t hexmap.Terrain, p *picture.Picture) {
	m.UI.Warn(m.try("change a tile", func(c *edit.Change) error { return c.SetTile(t, p) }))
}

// pictureChoice offers no picture, those with some names, and a new icon from a file.
func (m *mode) pictureChoice(step, usual string, choices []string, chosen string, use func(*edit.Change, string)) *ui.Node {
	labels := slices.Concat([]string{usual}, choices, []string{"From a file…"})
	choices = append([]string{""}, choices...)
	at := slices.IndexFunc(choices, func(name string) bool { return names.Same(name, chosen) })
	return ui.Dropdown(labels, max(at, 0), func(i int) {
		if i == len(choices) {
			m.addIcon(use)
			return
		}
		m.do(step, func(c *edit.Change) { use(c, choices[i]) })
	})
}

func (m *mode) tokenChoice() *ui.Node {
	art := m.Map().Art()
	return m.pictureChoice("change the token", "How they travel", render.TokenNames(art), art.Token, (*edit.Change).SetToken)
}

func (m *mode) iconChoice(h hexmap.Hex) *ui.Node {
	var icons []string
	for _, icon := range m.Map().Art().Icons {
		icons = append(icons, icon.Name)
	}
	return m.pictureChoice("change an icon", "The usual", icons, m.Map().Place(h).Icon, func(c *edit.Change, name string) {
		p := m.Map().Place(h)
		p.Icon = name
		c.SetPlace(h, p)
	})
}

// ownMap is the inspector's part for the finer map that a hex leads to.
func (in *inspector) ownMap(h hexmap.Hex) *ui.Node {
	file := in.Map().Place(h).Map
	row := ui.Row(ui.Link("+ A map of this hex…", func() { in.Shell.LinkMap(h) }))
	if file != "" {
		set := setter(in.mode, h, "unlink a map", func(p *hexmap.Place) *string { return &p.Map })
		row = ui.Row(
			ui.Button("Open its map", func() { in.Shell.OpenMapOf(h) }).Icon("map"),
			ui.Label(path.Base(file)).Color(ui.Dim).Size(12).Tip(file).Grow(),
			ui.IconButton("close", "Unlink the map. Its file stays", func() { set("") }).Quiet(),
		)
	}
	return ui.Group(ui.Rule(), row.PadXY(ui.Padding, 10))
}

// keep turns the picture underneath, as it is lined up, into the map's art.
func (t *pictureTool) keep() {
	pixels := t.image
	desk.Wait(t.Desk, "Keeping the picture", func(*desk.Job) (*picture.Picture, error) {
		return picture.Keep(pixels)
	}, func(p *picture.Picture) {
		t.UI.Warn(t.try("keep the picture", func(c *edit.Change) error { return c.KeepUnderlay(p) }))
		t.reveal(render.Picture)
	})
}
