package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
)

// keepLine keeps the name of a line that could not be drawn.
func (b *builder) keepLine(k stroke) {
	b.keepNear(b.start(k), joined(", ", b.names[k.name].Text, k.title))
	b.tally(offMapLines)
}

const offMapLines = "Lines that cross no side between two hexes, kept as GM notes"

// start returns the hex in which a line begins.
func (b *builder) start(k stroke) hexmap.Hex {
	if len(k.points) == 0 {
		return k.hexes[0]
	}
	return b.hexAt(k.points[0])
}

func (b *builder) layStrokes() {
	for _, s := range b.sides {
		b.setBarrier(s.edge, s.Barrier)
	}
	if !b.own {
		b.closeGaps()
	}
	for _, k := range b.strokes {
		if b.steps > maxSteps {
			return
		}
		b.layStroke(k)
	}
}

func (b *builder) layStroke(k stroke) {
	giveway.Step()
	meaning := b.readings[k.name].line
	road, barrier := lookup(hexmap.Roads, meaning), lookup(hexmap.BarrierKinds, meaning)
	k.title = oneLine(k.title)
	if k.closed && len(k.points) > 0 {
		k.points = append(slices.Clip(k.points), k.points[0])
	}
	b.keepNear(b.start(k), k.note)
	switch {
	case meaning == Ignore:
		b.keepNear(b.start(k), k.title)
	case road != hexmap.NoRoad:
		b.layRoad(k, road)
	case barrier != hexmap.NoBarrier && k.secret:
		b.noteLine(k, "A secret "+string(meaning))
		b.tally("GM-only rivers and barriers kept as GM notes, since players would see them")
	case barrier != hexmap.NoBarrier:
		b.layWaterOrBarrier(k, barrier)
	case k.closed && (meaning == Region || k.title != ""):
		b.addRegion(k)
	case meaning == Region:
		b.noteBorder(k)
	default:
		b.noteLine(k, b.names[k.name].Text)
	}
}

func (b *builder) chain(k stroke) []hexmap.Hex {
	if k.hexes == nil {
		return b.trace(k.points)
	}
	return k.hexes
}

// noteLine keeps a line that the map cannot show in the GM note of its first hex.
func (b *builder) noteLine(k stroke, what string) {
	chain := slices.DeleteFunc(slices.Clone(b.chain(k)), func(h hexmap.Hex) bool { return !b.m.Has(h) })
	if len(chain) == 0 {
		b.keepLine(k)
		return
	}
	const listed = 12
	var through []string
	for i, h := range chain {
		if i%(len(chain)/listed+1) == 0 || i == len(chain)-1 {
			through = append(through, b.frame.Coord(h).String())
		}
	}
	b.addNote(chain[0], fmt.Sprintf("%s, through %s", joined(", ", what, k.title), strings.Join(through, " ")))
}

// labelLine writes a line's title at its middle.
func (b *builder) labelLine(k stroke, chain []hexmap.Hex, style hexmap.LabelStyle) {
	switch {
	case k.title == "" || len(chain) == 0:
	case b.own: // the export names no road or barrier, so the GM did
		b.addNote(chain[0], k.title)
	default:
		b.labels = append(b.labels, hexmap.Label{Text: k.title, At: chain[len(chain)/2], Style: style, Secret: k.secret})
	}
}

func (b *builder) layRoad(k stroke, kind hexmap.Road) {
	chain := b.chain(k)
	var causeways map[hexmap.Hex]bool
	if kind != hexmap.Highway {
		causeways = b.causeways(chain)
	}
	var laid []hexmap.Hex
	for i := 1; i < len(chain); i++ {
		s, touch := chain[i-1].SideTo(chain[i])
		if !touch || !b.m.Has(chain[i-1]) || !b.m.Has(chain[i]) {
			continue
		}
		laid = append(laid, chain[i])
		road := kind
		if causeways[chain[i-1]] || causeways[chain[i]] {
			road = hexmap.Highway
		}
		e := chain[i-1].Edge(s)
		if k.secret {
			b.m.SetSecretRoad(e, max(road, b.m.SecretRoad(e)))
			b.m.SetRoadFind(e, cmp.Or(k.find, b.m.RoadFind(e)))
		} else {
			b.m.SetRoad(e, max(road, b.m.Road(e)))
		}
	}
	if len(laid) == 0 {
		b.keepLine(k)
	}
	b.labelLine(k, laid, hexmap.RegionLabel)
}

func (b *builder) setBarrier(e hexmap.Edge, barrier hexmap.Barrier) bool {
	near, far := e.Hexes()
	if !b.m.Has(near) || !b.m.Has(far) {
		return false
	}
	b.m.SetBarrier(e, barrier)
	return true
}

// isCourse reports whether a line is a river through the hexes, and not a
// barrier between them.
func (b *builder) isCourse(k stroke, kind hexmap.BarrierKind) bool {
	return flows(kind) && (b.Navigable || alongSides(b.frame.Layout, k.points) == nil)
}

func flows(kind hexmap.BarrierKind) bool { return kind == hexmap.RiverBarrier || kind == hexmap.Stream }

func (b *builder) layWaterOrBarrier(k stroke, kind hexmap.BarrierKind) {
	if b.isCourse(k, kind) {
		river := hexmap.River{Name: k.title, Course: b.chain(k), Current: *cmp.Or(k.current, &hexmap.DefaultCurrent)}
		if len(river.Course) == 0 {
			b.keepLine(k)
		} else {
			b.courses = append(b.courses, river)
		}
		return
	}
	edges := alongSides(b.frame.Layout, k.points)
	if edges == nil {
		edges = flank(b.chain(k))
	}
	var laid []hexmap.Hex
	for _, e := range edges {
		if b.setBarrier(e, hexmap.Barrier{Kind: kind, Impassable: k.blocks}) {
			laid = append(laid, e.Hex)
		}
	}
	style := hexmap.RegionLabel
	switch {
	case len(laid) == 0:
		b.keepLine(k)
	case flows(kind) && !b.own:
		style = hexmap.WaterLabel
		b.tally("Rivers along hex sides, which became barriers that boats cannot follow (ask for navigable rivers to change that)")
	}
	b.labelLine(k, laid, style)
}
