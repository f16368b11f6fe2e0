package render

import (
	"slices"

	"hexcrawl/render/scene"
)

// A setting is lettering in one position.
type setting struct {
	lines  []scene.Text
	banded bool        // the glyphs behind it are quietened
	boxes  []scene.Box // hold its ink
	bounds scene.Box
}

// inkSlack is the room around a line for accents and its halo, in ems.
const inkSlack = 0.2

func newSetting(lines ...scene.Text) *setting {
	s := &setting{lines: lines}
	var corners scene.Line
	for _, t := range lines {
		if t.Angle == 0 && t.Curve == 0 {
			s.boxes = append(s.boxes, t.Box().Grow(inkSlack*t.Size))
			continue
		}
		for _, l := range t.Letters() {
			outline := l.Box(t.Size).Grow(inkSlack * t.Size).Outline()
			for i, p := range outline {
				outline[i] = p.Turn(l.Angle).Add(l.At)
			}
			s.boxes = append(s.boxes, scene.Around(outline))
		}
	}
	for _, b := range s.boxes {
		corners = append(corners, b.Min, b.Max)
	}
	s.bounds = scene.Around(corners)
	return s
}

func (s *setting) moved(by scene.Point) *setting {
	if by == (scene.Point{}) {
		return s
	}
	move := func(b scene.Box) scene.Box { return scene.Box{Min: b.Min.Add(by), Max: b.Max.Add(by)} }
	moved := &setting{lines: slices.Clone(s.lines), banded: s.banded, boxes: make([]scene.Box, len(s.boxes)), bounds: move(s.bounds)}
	for i := range moved.lines {
		moved.lines[i].At = moved.lines[i].At.Add(by)
	}
	for i, b := range s.boxes {
		moved.boxes[i] = move(b)
	}
	return moved
}

// overlaps is false for a nil setting.
func (s *setting) overlaps(o *setting) bool {
	if s == nil || o == nil || !s.bounds.Overlaps(o.bounds) {
		return false
	}
	return slices.ContainsFunc(s.boxes, func(b scene.Box) bool { return slices.ContainsFunc(o.boxes, b.Overlaps) })
}

// inward returns the least move that brings a box inside another, if it fits.
func inward(b, edge scene.Box) (by scene.Point, fits bool) {
	by.X = max(edge.Min.X-b.Min.X, 0) + min(edge.Max.X-b.Max.X, 0)
	by.Y = max(edge.Min.Y-b.Min.Y, 0) + min(edge.Max.Y-b.Max.Y, 0)
	return by, b.Size().X <= edge.Size().X && b.Size().Y <= edge.Size().Y
}

func common(a, b scene.Box) scene.Box {
	return scene.Box{
		Min: scene.Pt(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y)),
		Max: scene.Pt(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y)),
	}
}

// within returns those of some settings that fit inside a box, moved there.
func within(edge scene.Box, settings []*setting) (inside []*setting) {
	for _, s := range settings {
		by, fits := inward(s.bounds, edge)
		if fits && len(s.boxes) > 0 {
			inside = append(inside, s.moved(by))
		}
	}
	return inside
}
