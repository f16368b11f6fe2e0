package web

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/note"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/render/web/internal/folder"
	"hexcrawl/sim/lookup"
	"hexcrawl/sim/view"
)

// A chronicle is what the atlas says at each stop of its slider. The scripts know
// its shape from atlas/chronicle.js.
type chronicle struct {
	Flat   bool           `json:"flat"`
	Extent [2]point       `json:"extent"` // of the paper that has a grid
	Halves int            `json:"halves"` // of every level
	Stops  []stop         `json:"stops"`
	Plates history[plate] `json:"plates"`
	Places history[keyed] `json:"places"`
	Pins   history[keyed] `json:"pins"`
	Hexes  string         `json:"hexes"` // the file of faces, which is loaded only when it is wanted

	faces   history[hexFace]
	scale   scale
	press   *press
	files   folder.Files
	edition *edition // of the latest stop
}

// A stop is one moment of the replay.
type stop struct {
	Change *change `json:"change"` // from the stop before
	Zooms  []int   `json:"zooms"`  // at which its map is drawn, the closest first
}

// A keyed is anything on the map that can be looked up.
type keyed struct {
	Name   string   `json:"name"`
	Kind   string   `json:"kind"`
	Number string   `json:"number"`
	Note   markdown `json:"note,omitempty"`
	At     point    `json:"at"`
}

// Markdown goes out as the blocks that note.js takes.
type markdown string

func (m markdown) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]block{}, blocksOf(note.Parse(string(m)))...))
}

// A hexFace is what any known hex has to tell.
type hexFace struct {
	at              point
	number, terrain string
}

func (h hexFace) MarshalJSON() ([]byte, error) {
	giveway.Step()
	return json.Marshal([]any{h.at, h.number, h.terrain})
}

func newChronicle(present *view.View, earlier, closest int) *chronicle {
	extent := render.Extent(present.Map.Frame)
	files := folder.Files{}
	scale := scaleFor(present, earlier, closest)
	return &chronicle{
		Flat:    present.Map.Orientation == hexmap.Flat,
		Extent:  [2]point{pointOf(extent.Min), pointOf(extent.Max)},
		press:   newPress(files),
		scale:   scale,
		Halves:  scale.present[0].halves,
		files:   files,
		edition: new(edition),
	}
}

// add makes a view the next stop.
func (c *chronicle) add(ctx context.Context, v *view.View, past bool, progress func(done, total int)) error {
	if past && len(v.Journal) > 0 && v.Journal[len(v.Journal)-1].Absent {
		return nil
	}
	overlay := render.PlayersOverlay(v)
	levels := c.scale.present
	if past {
		levels = c.scale.past
	}
	plates, err := c.press.print(ctx, v, overlay, levels, progress)
	if err != nil {
		return err
	}
	n := len(c.Stops)
	c.Plates.note(n, plates)
	c.Places.note(n, keyOf(v))
	c.Pins.note(n, pinsBy(v, past))
	c.faces.note(n, facesOf(v.Map))
	for _, t := range overlay.Tokens {
		name := "icons/" + tokenIcon(v.Map.Art(), t) + ".png"
		if c.files[name] == nil {
			c.files[name] = encode(render.Image(tokenScene(v.Map.Art(), t)))
		}
	}
	next := &edition{state: stateOf(v, overlay)}
	if past && v.Now.Time > 0 { // the stop stands for its whole day, and not for the night that ends it
		next.state.Time = ""
		next.state.WeatherIcon = render.WeatherIcon(v.Weather)
	}
	s := stop{Change: next.changeSince(c.edition)}
	for _, l := range levels {
		s.Zooms = append(s.Zooms, l.zoom)
	}
	c.Stops = append(c.Stops, s)
	c.edition = next
	return nil
}

func centreOf(m *hexmap.Map, h hexmap.Hex) point { return pointOf(scene.Point(m.Center(h))) }

func keyOf(v *view.View) (key []keyed) {
	for _, hit := range lookup.ForPlayers(v).Find("") {
		key = append(key, keyed{
			Name:   hit.Title,
			Kind:   names.Capital(hit.Detail("")),
			Number: v.Map.NumberOf(hit.At),
			Note:   markdown(strings.TrimSpace(hit.Text)),
			At:     centreOf(v.Map, hit.At),
		})
	}
	return key
}

// pinsBy leaves out of an earlier stop the pins that were made after it.
func pinsBy(v *view.View, past bool) (pins []keyed) {
	for _, p := range v.Pins {
		if past && p.Day > v.Now.Day || !v.Map.Area().Contains(p.At) {
			continue
		}
		kind := "Pin"
		if p.Day > 0 {
			kind = fmt.Sprint("Pinned on day ", p.Day)
		}
		pins = append(pins, keyed{Name: p.String(), Kind: kind, Number: v.Map.Number(p.At), At: centreOf(v.Map, v.Map.Hex(p.At))})
	}
	return pins
}

func facesOf(m *hexmap.Map) (faces []hexFace) {
	for h, cell := range m.All() {
		faces = append(faces, hexFace{centreOf(m, h), m.NumberOf(h), m.Legend().Title(cell.Terrain)})
	}
	return faces
}
