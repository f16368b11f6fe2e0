package convert

import (
	"cmp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
)

// A wxxThing holds what features, labels and shapes have in common.
type wxxThing struct {
	Layer  string `xml:"mapLayer,attr"`
	Tags   string `xml:"tags,attr"`
	GMOnly bool   `xml:"isGMOnly,attr"`
	At     wxxAt  `xml:"location"`
}

type wxxAt struct {
	Level string  `xml:"viewLevel,attr"`
	X     float64 `xml:"x,attr"`
	Y     float64 `xml:"y,attr"`
}

type wxxFeature struct {
	wxxThing
	ID    string   `xml:"uuid,attr"`
	Type  string   `xml:"type,attr"`
	Label wxxLabel `xml:"label"`
}

type wxxLabel struct {
	wxxThing
	Style  string  `xml:"style,attr"`
	Rotate float64 `xml:"rotate,attr"`
	Text   string  `xml:",chardata"`
}

type wxxShape struct {
	wxxThing
	Type        string `xml:"type,attr"`
	Level       string `xml:"currentShapeViewLevel,attr"`
	TileBorders bool   `xml:"isMatchTileBorders,attr"`
	Stroke      string `xml:"strokeColor,attr"`
	StrokeType  string `xml:"strokeType,attr"`
	Texture     string `xml:"strokeTexture,attr"`
	Fill        string `xml:"fillColor,attr"`
	FillTexture string `xml:"fillTexture,attr"`
	Points      []struct {
		Type string  `xml:"type,attr"`
		X    float64 `xml:"x,attr"`
		Y    float64 `xml:"y,attr"`
		X1   float64 `xml:"cx1,attr"`
		Y1   float64 `xml:"cy1,attr"`
		X2   float64 `xml:"cx2,attr"`
		Y2   float64 `xml:"cy2,attr"`
	} `xml:"p"`
}

// A wxxStyle is one of the presets with which lines are drawn.
type wxxStyle struct {
	Name       string `xml:"name,attr"`
	Tags       string `xml:"tags,attr"`
	Stroke     string `xml:"strokePaint,attr"`
	StrokeType string `xml:"strokeType,attr"`
}

type wxxPen struct {
	ink  colour
	kind string
}

func (r *wxxReader) readStyles() {
	r.styles = map[wxxPen]string{}
	for _, s := range slices.Backward(r.Styles) {
		ink, inked := wxxColour(s.Stroke)
		if inked {
			r.styles[wxxPen{ink, s.StrokeType}] = cmp.Or(s.Tags, s.Name)
		}
	}
}

type wxxNote struct {
	wxxAt
	Parent   string `xml:"parent,attr"` // the ID of a feature
	Key      string `xml:"key,attr"`
	Title    string `xml:"title,attr"`
	Location *wxxAt `xml:"location"`
	Text     string `xml:"notetext"`
}

func (r *wxxReader) secret(t wxxThing) bool {
	return t.GMOnly || r.hidden[t.Layer] || saysSecret(t.Layer) || saysSecret(t.Tags)
}

func (r *wxxReader) point(at wxxAt) hexmap.Point { return r.at(at.Level, at.X, at.Y) }

func (r *wxxReader) readDrawings() {
	tiles := map[string]bool{}
	parents := map[string]hexmap.Hex{}
	for _, f := range r.Features {
		name, m := wxxName(f.Type), mark{at: r.hexAt(r.point(f.At)), name: noName}
		m.Name, m.Secret = oneLine(f.Label.Text), r.secret(f.wxxThing)
		_, known := tiles[name]
		if !known {
			tiles[name] = isTile(name)
		}
		index, inside := r.frame.Index(m.at)
		if inside && tiles[name] && !m.Secret {
			r.paint(index, r.name(name, Ground))
		} else {
			m.name = r.name(name, Feature)
		}
		if m.Name != "" && !m.Secret && r.secret(f.Label.wxxThing) {
			m.Name, m.GMNote = "", "Secret: "+m.Name
		}
		r.marks = append(r.marks, m)
		r.note(m.at, ownWords(f.Tags))
		parents[f.ID] = m.at
	}
	for _, l := range r.Labels {
		r.label(r.point(l.At), hexmap.Label{
			Text: l.Text, Style: r.labelStyle(l.Text, l.Style), Angle: l.Rotate, Secret: r.secret(l.wxxThing),
		})
	}
	for _, shape := range r.Shapes {
		r.readShape(shape)
	}
	// Nothing says that a note is for the players, so it is taken as the GM's.
	for _, n := range r.Notes {
		at := *cmp.Or(n.Location, &n.wxxAt)
		level, position, _ := strings.Cut(n.Key, ",")
		if len(numbers(position)) == 2 {
			at = wxxAt{level, numbers(position)[0], numbers(position)[1]}
		}
		h, found := parents[n.Parent]
		if !found || n.Parent == "" {
			h = r.hexAt(r.point(at))
		}
		r.note(h, joined("\n\n", oneLine(n.Title), plainText(n.Text)))
	}
}

// ownWords returns tags that say more than what kind of thing they are on.
func ownWords(tags string) string {
	unknown := func(word string) bool { return words().word(word) == groupSet{} && !saysSecret(word) }
	if slices.ContainsFunc(split(clipName(tags)), unknown) {
		return oneLine(tags)
	}
	return ""
}

// wxxColour reads "r,g,b,a", and reports whether it can be seen.
func wxxColour(s string) (colour, bool) {
	c := numbers(s)
	if len(c) == 4 && c[3] > 0 {
		return rgb(c[0], c[1], c[2]), true
	}
	return 0, false
}

func (r *wxxReader) readShape(shape wxxShape) {
	if !strings.EqualFold(shape.Type, "Path") && !strings.EqualFold(shape.Type, "Polygon") && len(shape.Points) <= 2 {
		r.warn("Arcs and other plain figures were left out.")
		r.aside(ownWords(shape.Tags))
		return
	}
	var parts [][]hexmap.Point
	for _, p := range shape.Points {
		end, last := r.at(shape.Level, p.X, p.Y), len(parts)-1
		switch {
		case p.Type == "m" || last < 0:
			parts = append(parts, []hexmap.Point{end})
		case p.Type == "c" && r.steps <= maxSteps:
			curve := cubic(parts[last][len(parts[last])-1], r.at(shape.Level, p.X1, p.Y1), r.at(shape.Level, p.X2, p.Y2), end)
			parts[last], r.steps = append(parts[last], curve...), r.steps+4*len(curve)
		default:
			parts[last] = append(parts[last], end)
		}
	}
	for _, points := range parts {
		if len(points) > 1 {
			r.strokes = append(r.strokes, r.stroke(shape, points))
		}
	}
}

func (r *wxxReader) stroke(shape wxxShape, points []hexmap.Point) stroke {
	k := stroke{points: points, secret: r.secret(shape.wxxThing)}
	k.closed = strings.EqualFold(shape.Type, "Polygon") || len(points) > 3 && distance(points[0], points[len(points)-1]) < 0.1
	ink, inked := wxxColour(shape.Stroke)
	fill, filled := wxxColour(shape.Fill)
	if filled && k.closed {
		k.colour = fill.String()
	} else if inked {
		k.colour = ink.String()
	}
	outline := alongSides(r.frame.Layout, points) != nil
	look := lineLook(ink, dashes(shape.StrokeType), outline)
	style := r.styles[wxxPen{ink, shape.StrokeType}]
	if inked && !outline && readName(clipName(style), Line).line != Unmatched {
		look = style
	}
	if shape.StrokeType == "COAST" {
		look = "coast"
	}
	tags, texture := clipName(shape.Tags), wxxName(strings.TrimSuffix(shape.FillTexture, "null"))
	switch {
	case !k.closed || shape.StrokeType == "COAST":
	case shape.TileBorders || texture == "" && tags != "":
		look = "border"
	case texture == "" && filled:
		look = fill.word() + " area"
	default:
		look = joined(" ", texture, "area")
	}
	// Tags say most, then a layer such as "Roads", and the line's look least.
	name := cmp.Or(tags, look)
	for _, said := range []string{shape.Tags, shape.Layer, wxxName(shape.Texture), look} {
		said = clipName(said)
		if readName(said, Line).line != Unmatched {
			name = said
			break
		}
	}
	k.name = r.name(name, Line)
	// Tags are free text: "Barony of Marl" is a name, though "border" is not.
	if k.closed && readName(name, Line).line == Region && !words().has(tags, "boundary") {
		k.title = tags
	}
	if k.title == "" && readName(name, Line).line != Unmatched {
		k.note = ownWords(shape.Tags)
	}
	return k
}

func dashes(style string) bool {
	style = strings.ToLower(style)
	return strings.Contains(style, "dash") || strings.Contains(style, "dot")
}

// lineLook names a line that has no tag, such as "dashed brown line". One that
// follows the hexes' sides is an outline.
func lineLook(c colour, dashed, outline bool) string {
	look := c.word() + " line"
	if outline {
		look = c.word() + " outline"
	}
	if dashed {
		return "dashed " + look
	}
	return look
}
