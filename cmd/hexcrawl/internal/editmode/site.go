package editmode

import (
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/render"
)

type siteTool struct {
	*mode
	site   hexmap.Site
	secret bool
}

func siteIcon(s hexmap.Site) string { return "site." + s.String() }

// paper is the ground that sites are shown on, as their ink is dark.
var paper = ui.Color{R: 0xf1, G: 0xe6, B: 0xc8, A: 0xff}

func (t *siteTool) options() *ui.Node {
	return ui.Scroll(group("Site", nil,
		ui.Grid(3, ui.Each(hexmap.Sites.Values(), func(_ int, s hexmap.Site) *ui.Node {
			picture := ui.Canvas(50, func(p *ui.Painter) {
				p.Fill(p.Bounds(), 8, paper)
				p.Icon(siteIcon(s), p.Bounds().Inset(2), ui.White)
			}).Width(50)
			return ui.Tile(picture, ui.Words(s.String()), func() { t.site = s }).Selected(s == t.site)
		})).Gap(2),
		secretBox("Place as a secret", t.secret, ui.Set(&t.secret)),
		ui.Note("Click a hex, then type its name. Drag a site to move it with its notes."),
	))
}

func (t *siteTool) hint() string {
	return "Click to place a " + t.site.String() + " and name it, drag one to move it, " + ui.CtrlName() + "-click takes one away"
}

func (t *siteTool) ghost(v *preview, h hexmap.Hex, s hexmap.Site) {
	v.cursor(plainWash, h)
	v.draw(func(p *ui.Painter) {
		p.Icon(siteIcon(s), square(t.At(h), 1.7*t.Radius()), ui.Fade(ui.White, 0.7))
	})
}

func (t *siteTool) preview(v *preview) {
	h := t.Hover.Hex
	switch {
	case !t.Hover.OnMap || !t.Map().Has(h):
	case t.Hover.Ctrl:
		v.cursor(dangerWash, h)
	case t.Map().Place(h).Site == hexmap.NoSite:
		t.ghost(v, h, t.site)
	default:
		v.cursor(plainWash, h)
	}
}

func (t *siteTool) press(p desk.Pointer) *drag {
	if !t.Map().Has(p.Hex) {
		return nil
	}
	t.reveal(render.Sites)
	t.inspector.show(p.Hex)
	if p.Ctrl {
		t.remove()
		return nil
	}
	from, to, place := p.Hex, p.Hex, t.Map().Place(p.Hex)
	return &drag{
		move: func(p desk.Pointer) {
			if place.Site != hexmap.NoSite && t.Map().Has(p.Hex) {
				to = p.Hex
			}
		},
		preview: func(v *preview) {
			if to != from {
				t.ghost(v, to, place.Site)
			}
		},
		end: func(desk.Pointer) {
			if to == from {
				t.place(from)
			} else {
				t.move(from, to)
			}
		},
	}
}

func (t *siteTool) place(h hexmap.Hex) {
	place := t.Map().Place(h)
	place.Site, place.Secret = t.site, place.Secret || t.secret
	t.do("place a site", func(c *edit.Change) { c.SetPlace(h, place) })
	if place.Name == "" {
		t.inspector.rename()
	}
}

// move exchanges what is written about two hexes, so that nothing is lost. What
// belongs to the ground stays.
func (t *siteTool) move(from, to hexmap.Hex) {
	a, b := t.Map().Place(from), t.Map().Place(to)
	a.Name, a.Site, a.Note, a.GMNote, b.Name, b.Site, b.Note, b.GMNote = b.Name, b.Site, b.Note, b.GMNote, a.Name, a.Site, a.Note, a.GMNote
	a.Icon, b.Icon = b.Icon, a.Icon
	a.Map, b.Map = b.Map, a.Map
	a.Secret, a.Landmark, b.Secret, b.Landmark = b.Secret, b.Landmark, a.Secret, a.Landmark
	t.do("move a site", func(c *edit.Change) {
		c.SetPlace(from, a)
		c.SetPlace(to, b)
	})
	t.inspector.show(to)
}

// remove takes the inspected site and its name off the map, and keeps any notes.
func (t *siteTool) remove() {
	h, ok := t.inspector.hex()
	if ok && t.Map().Place(h).Site != hexmap.NoSite {
		place := t.Map().Place(h)
		place.Site, place.Name, place.Icon = hexmap.NoSite, "", ""
		place.Secret = place.Secret && (place.Note != "" || place.Hazard != hexmap.NoHazard)
		t.do("remove a site", func(c *edit.Change) { c.SetPlace(h, place) })
	}
}
