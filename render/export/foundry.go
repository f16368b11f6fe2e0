package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/render/scene"
	"hexcrawl/render/sheet"
	"hexcrawl/sim/scenario"
)

//go:embed foundry.js
var foundryScript []byte

// The sizes of a scene, in pixels.
const (
	usualGrid = 120
	leastGrid = 20    // that Foundry takes
	usualSide = 8192  // that most graphics cards can hold
	mostSide  = 16384 // that any can
)

// Foundry's numbers for a hex grid. "Even" columns or rows, counting from 1, are the shifted ones.
type gridType int

const (
	oddRows gridType = 2 + iota
	evenRows
	oddColumns
	evenColumns
)

// A permission is what players may do with a document.
type permission int

const (
	gmOnly   permission = 0
	readable permission = 2
)

type ownership struct {
	Default permission `json:"default"`
}

type manifest struct {
	ID            string `json:"id"`
	Title         string `json:"title"`
	Description   string `json:"description"`
	Version       string `json:"version"`
	Compatibility struct {
		Minimum string `json:"minimum"`
	} `json:"compatibility"`
	Scripts []string `json:"esmodules"`
}

type source struct {
	Src string `json:"src"`
}

type foundryScene struct {
	ID          string    `json:"_id"`
	Name        string    `json:"name"`
	Width       int       `json:"width"`
	Height      int       `json:"height"`
	Padding     int       `json:"padding"`
	Background  source    `json:"background"`
	TokenVision bool      `json:"tokenVision"`
	Ownership   ownership `json:"ownership"`
	Grid        grid      `json:"grid"`
	Notes       []pin     `json:"notes"`
	// Without this, Foundry takes a scene for an old one, and gives it a grid of another size.
	Stats struct {
		CoreVersion string `json:"coreVersion"`
	} `json:"_stats"`
	Flags map[string]sceneFlags `json:"flags"` // by the module's id
}

type sceneFlags struct {
	AwaitsSecrets bool `json:"awaitsSecrets"`
}

type grid struct {
	Type     gridType `json:"type"`
	Size     int      `json:"size"`
	Distance float64  `json:"distance"`
	Units    string   `json:"units"`
}

type pin struct {
	X        int    `json:"x"`
	Y        int    `json:"y"`
	EntryID  string `json:"entryId"`
	PageID   string `json:"pageId"`
	Text     string `json:"text"`
	Texture  source `json:"texture"`
	IconSize int    `json:"iconSize"`
}

// A module is a campaign on its way to Foundry.
type module struct {
	Campaign
	id string
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

func (c Campaign) newModule() module {
	const longest = 40
	slug := notInID.ReplaceAllString(names.Plain(c.Title), "-")
	slug = strings.Trim(slug[:min(len(slug), longest)], "-")
	id := "hexcrawl-" + cmp.Or(slug, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(c.Title))))
	if c.Players {
		id += "-players"
	}
	return module{c, id}
}

// documentID returns sixteen letters and digits, which are the same in every export.
func (m module) documentID(what string) string {
	sum := sha256.Sum256([]byte(m.id + " " + what))
	return hex.EncodeToString(sum[:8])
}

func (c Campaign) writeModule(ctx context.Context, path string, progress func(done, total int)) (remarks []string, err error) {
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return nil, fmt.Errorf("a Foundry module is an archive: end the name %q with .zip", path)
	}
	m := c.newModule()
	s, err := m.scene()
	if err != nil {
		return nil, err
	}
	// Everyone at the table sees the scene, so its picture never has a secret.
	var png bytes.Buffer
	err = sheet.WritePlayers(ctx, &png, c.shown, sheet.Options{Bare: true, HexPixels: float64(s.Grid.Size), Progress: progress})
	if err != nil {
		return nil, err
	}
	public, gm := m.withhold(&s, m.entries())
	archive, err := m.archive(s, public, png.Bytes())
	if err != nil {
		return nil, err
	}
	if !gm.empty() {
		remarks, err = gm.write(path)
		if err != nil {
			return nil, err
		}
	}
	return remarks, scenario.WriteFile(path, archive)
}

func (m module) scene() (s foundryScene, err error) {
	extent := render.Extent(m.Map.Frame)
	hexesAcross := max(extent.Size().X, extent.Size().Y) / math.Sqrt(3)
	size := min(max(int(usualSide/hexesAcross), leastGrid), usualGrid)
	if hexesAcross*float64(size) > mostSide {
		return s, fmt.Errorf("a map of %d × %d hexes is too large for Foundry, whose hexes take %d pixels and whose pictures end at %d: crop it",
			m.Map.Columns, m.Map.Rows, leastGrid, mostSide)
	}
	picture, err := sheet.Measure(m.Map, sheet.Options{Bare: true, HexPixels: float64(size)})
	units := m.Map.Units()
	s = foundryScene{
		ID: m.documentID("scene"), Name: m.name(), Width: picture.Pixels.X, Height: picture.Pixels.Y,
		Background: source{"modules/" + m.id + "/map.png"}, Notes: []pin{},
		Grid: grid{gridOf(m.Map.Frame), size, m.Map.HexSize().In(units.Unit()).Float(), units.Name(unit.Kilometres)},
	}
	s.Stats.CoreVersion = "12.331"
	for h := range m.Map.Places() {
		at := scene.Point(m.Map.Center(h)).Sub(extent.Min).Mul(float64(size) / math.Sqrt(3)).Round()
		s.Notes = append(s.Notes, m.pin(h, at.X, at.Y, size))
	}
	return s, err
}

func (m module) name() string { return cmp.Or(strings.TrimSpace(m.Title), "Hexcrawl map") }

// gridOf returns the grid whose first whole hex is the frame's first.
func gridOf(f hexmap.Frame) gridType {
	first := f.Center(f.Hex(f.First))
	if f.Orientation == hexmap.Flat {
		if f.Columns > 1 && f.Center(f.Hex(hexmap.Coord{Col: f.First.Col + 1, Row: f.First.Row})).Y < first.Y {
			return oddColumns
		}
		return evenColumns
	}
	if f.Rows > 1 && f.Center(f.Hex(hexmap.Coord{Col: f.First.Col, Row: f.First.Row + 1})).X < first.X {
		return oddRows
	}
	return evenRows
}

func (m module) pin(h hexmap.Hex, x, y, gridSize int) pin {
	const leastIcon = 32
	e := m.entry(h)
	p := pin{
		X:        x,
		Y:        y,
		EntryID:  e.ID,
		PageID:   e.Pages[0].ID,
		Texture:  source{"icons/svg/book.svg"},
		IconSize: max(gridSize/3, leastIcon),
	}
	// A pin with no text takes its entry's name, which only those who may read it are shown.
	if e.Ownership.Default == readable {
		p.Text = e.Name
	}
	return p
}

func (m module) archive(s foundryScene, entries []journalEntry, png []byte) ([]byte, error) {
	about := manifest{
		ID:          m.id,
		Title:       m.name(),
		Description: "A map and its hex key, from Hexcrawl.",
		Version:     "1.0.0",
		Scripts:     []string{"import.js"},
	}
	about.Compatibility.Minimum = "12"
	aboutJSON, errAbout := json.MarshalIndent(about, "", "  ")
	sceneJSON, errScene := json.MarshalIndent(s, "", "  ")
	journalJSON, errJournal := json.MarshalIndent(entries, "", "  ")
	err := cmp.Or(errAbout, errScene, errJournal)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, f := range []struct {
		name string
		data []byte
	}{
		{"module.json", aboutJSON},
		{"import.js", foundryScript},
		{"scene.json", sceneJSON},
		{"journal.json", journalJSON},
		{"map.png", png},
	} {
		// A fixed date makes two exports of one map the same bytes.
		file, err := w.CreateHeader(&zip.FileHeader{
			Name:     m.id + "/" + f.name,
			Method:   zip.Deflate,
			Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		})
		if err != nil {
			return nil, err
		}
		_, err = giveway.Writer(file).Write(f.data)
		if err != nil {
			return nil, err
		}
	}
	err = w.Close()
	return data.Bytes(), err
}
