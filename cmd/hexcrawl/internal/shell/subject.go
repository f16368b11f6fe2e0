package shell

import (
	"bytes"
	"image"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/convert"
	"hexcrawl/render"
	"hexcrawl/render/sheet"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
)

// An audience is who an export is for.
type audience int

const (
	forGM audience = iota
	forPlayersWhole
	forPlayersKnown // last, since a map with no party does not offer it
)

var audiences = []string{"The GM, with secrets", "Players: whole map, no secrets", "Players: only what they know"}

// A subject is what gets exported. It shares nothing with the open document, so
// it can be written in the background.
type subject struct {
	m       *hexmap.Map
	journey *render.Overlay // nil if there is none to show
	players *view.View      // nil for the GM
}

func newSubject(d *desk.Desk, a audience) (subject, error) {
	doc := d.Doc
	err := d.Game.Sync()
	if a == forGM {
		s := subject{m: doc.Map.Clone()}
		if err == nil && (d.Game.Begun() || d.Game.Several()) {
			s.journey = render.GameOverlay(d.Game)
		}
		return s, nil
	}
	g := d.Game
	if a == forPlayersWhole {
		bare := scenario.New(doc.Map)
		bare.Title = doc.Title
		g, err = bare.Open()
	}
	if g == nil || g.Engine() == nil {
		return subject{}, err
	}
	v := new(view.View)
	g.ViewAt(doc.Now()).CopyTo(v)
	return subject{v.Map, render.PlayersOverlay(v), v}, nil
}

// plannedRoute returns the picture of the legs ahead, as far as they have a route.
func plannedRoute(setup sim.Setup, among *bands.Outset, from sim.State) (*render.Overlay, error) {
	cast, err := bands.New(setup)
	if err != nil {
		return nil, err
	}
	it, refusal := plan.NewItineraryAmong(among.On(cast), from)
	if len(it.Routes) == 0 && refusal != nil {
		return nil, refusal
	}
	return render.PlanOverlay(setup.Map, it.Routes, it.Journey), nil
}

func (s subject) measure(o sheet.Options) (sheet.Size, error) {
	if s.players != nil {
		return sheet.MeasurePlayers(s.players, o)
	}
	return sheet.Measure(s.m, o)
}

func (s subject) sheet(j *desk.Job, path string, o sheet.Options) (files []convert.File, err error) {
	var data bytes.Buffer
	o.Progress = j.Report
	if s.players != nil {
		err = sheet.WritePlayers(j, &data, s.players, o)
	} else {
		err = sheet.Write(j, &data, s.m, o)
	}
	return []convert.File{{Path: path, Data: data.Bytes()}}, err
}

func (s subject) tiled(j *desk.Job, path, title string) ([]convert.File, error) {
	const tileRadius = 32
	return convert.Tiled(s.m, convert.Export{
		Path: path, Title: title, Progress: j.Report,
		Tile: func(t hexmap.Terrain) image.Image {
			return render.TerrainTile(s.m.Legend(), t, s.m.Art().Tile(t), s.m.Orientation, tileRadius)
		},
	})
}
