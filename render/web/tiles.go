package web

import (
	"fmt"
	"image"
	"net/http"
	"net/url"
	"strconv"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/note"
)

// The limits of what a page may ask for. The page's scripts know them too.
const (
	minZoom, maxZoom     = -14, 5
	minHalves, maxHalves = 2, 8
	maxSpan              = 32      // tiles across or down one list
	maxPosition          = 1 << 24 // of a tile or a point, either way from the origin
)

// A query reads whole numbers from an address, and remembers the first bad one.
type query struct {
	url.Values
	err error
}

func (q *query) number(name string, least, most int) int {
	n, err := strconv.Atoi(q.Get(name))
	if (err != nil || n < least || n > most) && q.err == nil {
		q.err = fmt.Errorf("%s must be a whole number from %d to %d", name, least, most)
	}
	return n
}

func (q *query) tile() tile {
	return tile{
		level{q.number("zoom", minZoom, maxZoom), q.number("halves", minHalves, maxHalves)},
		image.Pt(q.number("x", -maxPosition, maxPosition), q.number("y", -maxPosition, maxPosition)),
	}
}

// ready reports whether a request for part of the map can be met, and if not
// answers it.
func (s *Server) ready(w http.ResponseWriter, r *http.Request, q *query) bool {
	if q.err != nil {
		http.Error(w, q.err.Error(), http.StatusBadRequest)
		return false
	}
	return s.awaitView(w, r) != nil
}

// serveStamps lists the stamps of a block of tiles, row by row. A page fetches
// those that it lacks.
func (s *Server) serveStamps(w http.ResponseWriter, r *http.Request) {
	q := &query{Values: r.URL.Query()}
	first, across, down := q.tile(), q.number("across", 1, maxSpan), q.number("down", 1, maxSpan)
	if !s.ready(w, r, q) {
		return
	}
	stamps := make([]string, across*down)
	for i := 0; i < len(stamps) && r.Context().Err() == nil; i++ {
		stamps[i] = s.atlas.label(tile{first.level, first.Add(image.Pt(i%across, i/across))}).stamp
	}
	serveJSON(w, stamps)
}

func (s *Server) serveTile(w http.ResponseWriter, r *http.Request) {
	q := &query{Values: r.URL.Query()}
	t := q.tile()
	if s.ready(w, r, q) {
		data, l := s.atlas.picture(t)
		w.Header().Set("ETag", strconv.Quote(l.stamp))
		w.Header().Set("Lettering", l.lettering)
		serveBytes(w, "image/png", data)
	}
}

// A place is what the players are told of a hex that they tap.
type place struct {
	At      string  `json:"at,omitempty"` // its number, by which the journal knows it
	Name    string  `json:"name,omitempty"`
	Terrain string  `json:"terrain,omitempty"`
	Note    string  `json:"note,omitempty"`
	Blocks  []block `json:"blocks,omitempty"` // the note, set out
}

// servePlace describes the hex at a point, given in hundredths of a radius.
func (s *Server) servePlace(w http.ResponseWriter, r *http.Request) {
	q := &query{Values: r.URL.Query()}
	x, y := q.number("x", -maxPosition, maxPosition), q.number("y", -maxPosition, maxPosition)
	if s.ready(w, r, q) {
		serveJSON(w, s.atlas.placeAt(hexmap.Point{X: float64(x) / 100, Y: float64(y) / 100}))
	}
}

func (a *atlas) placeAt(p hexmap.Point) place {
	a.mu.Lock()
	defer a.mu.Unlock()
	m := a.view.Map
	h := m.HexAt(p)
	if !m.Has(h) {
		return place{}
	}
	return place{m.NumberOf(h), m.Place(h).Name, m.Legend().Title(m.Terrain(h)), m.Place(h).Note, blocksOf(note.Parse(m.Place(h).Note))}
}
