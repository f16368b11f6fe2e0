package editmode

import (
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/sim/lookup"
)

type search struct {
	*mode
	query string
	focus focus

	index *lookup.Index // of the version below
	found []*lookup.Hit // for the query and the version below
	asked searched
}

type searched struct {
	query   string
	version int
}

// hits searches again only when the query or the document has changed.
func (s *search) hits() []*lookup.Hit {
	now := searched{s.query, s.Version() + 1}
	if now.version != s.asked.version {
		s.index = lookup.OfMap(s.Map())
	}
	if now != s.asked {
		s.found, s.asked = s.index.Find(s.query), now
	}
	return s.found
}

func (s *search) field() *ui.Node {
	return s.focus.on(ui.String(s.query, ui.Set(&s.query)).Live().Icon("search").Placeholder("Name, note or number").
		Name("Search").OnEnter(func() {
		hits := s.hits()
		if len(hits) > 0 && s.query != "" {
			s.goTo(hits[0].At)
		}
	}))
}

func (s *search) goTo(h hexmap.Hex) {
	s.CenterOn(h)
	s.Camera.Zoom = max(s.Camera.Zoom, 1)
	s.inspector.show(h)
	s.focus.drop()
}

// GoTo inspects a hex that has been found.
func (m *mode) GoTo(hit *lookup.Hit) { m.inspector.show(hit.At) }

func (s *search) results() *ui.Node {
	return s.list(plural(len(s.hits()), "match", "matches"), "Enter goes to the first",
		"No name, note or hex number has those words. Try fewer of them; Ctrl+F searches the journal too.")
}

// gazetteer stands in for the inspector while no hex is chosen.
func (m *mode) gazetteer() *ui.Node {
	places := m.search.list("Places", "Right-click a hex to inspect it",
		"Nothing has a name yet. Click a hex with Select, or right-click it with any tool, to name it and write its notes.")
	return ui.Column(m.nextStep(), places).Gap(0).Grow()
}

func (s *search) list(title, hint, empty string) *ui.Node {
	hits := s.hits()
	if len(hits) == 0 {
		return ui.Column(ui.Heading(title), ui.Note(empty)).PadXY(ui.Padding, 12).Grow()
	}
	return ui.Column(
		ui.Row(ui.Heading(title).Grow(), aside(hint)).PadXY(ui.Padding, 10),
		ui.List(len(hits), 46, func(i int) *ui.Node {
			hit := hits[i]
			return ui.Item(s.thumbnail(hit.At), ui.Lines(hit.Title, hit.Detail(s.query)), aside(s.Map().NumberOf(hit.At))).
				Quiet().PadXY(10, 3).Name("Go to " + hit.Title).OnClick(func() { s.goTo(hit.At) })
		}).PadXY(6, 0),
	).Gap(0).Grow()
}

// thumbnail is a small picture of a hex's site, or else its terrain.
func (m *mode) thumbnail(h hexmap.Hex) *ui.Node {
	art := m.Map().Art()
	own := art.IconOf(m.Map().Place(h))
	if own >= 0 {
		return thumbnailOf(art.Icons[own].Picture)
	}
	return ui.Canvas(34, func(p *ui.Painter) {
		site := m.Map().Place(h).Site
		if site != hexmap.NoSite {
			p.Fill(p.Bounds().Inset(1), 7, paper)
			p.Icon(siteIcon(site), p.Bounds().Inset(2), ui.White)
		} else if m.Map().Has(h) {
			m.tile(p, m.Map().Legend(), m.Map().Terrain(h), p.Bounds().Center(), 17)
		}
	}).Width(34)
}
