package sim

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/rules"
)

// A Basis holds fingerprints of what a day was played on, so that a later edit
// or correction is not mistaken for a fault in the replay.
type Basis struct {
	Map   string `toml:"map"`                     // the map's
	Rules string `toml:"rules,omitempty"`         // that of the pack and house rules, with the weather, calendar and encounters
	Party string `toml:"party,omitempty"`         // the party's
	Stock string `toml:"stock,omitempty,format2"` // that of the stock tables and the procedures
}

// procedures goes up with each change to the code that can change a played day.
const procedures = 9

const editedMidDay = "edited-mid-day"

// differs says in words why a day played on b cannot be replayed now, or "".
func (b Basis) differs(now Basis) string {
	switch {
	case b.Map == editedMidDay:
		return "an edit or an upgrade came part of the way through"
	case b.Stock != now.Stock:
		return "the rules have been corrected since"
	}
	return b.edit(now)
}

// edit is differs, for the scenario alone.
func (b Basis) edit(now Basis) string {
	switch {
	case b.Map != now.Map:
		return "the map has been edited since"
	case b.Rules != now.Rules:
		return "the rules, weather or calendar have been edited since"
	case b.Party != now.Party:
		return "the party has been edited since"
	}
	return ""
}

var stockRules = sync.OnceValue(rules.Default)

var printStock = sync.OnceValue(func() string {
	table, _ := tree.Encode(tree.Encoder{}, *stockRules(), rules.Rules{}) // see fingerprint
	return checksum(fmt.Append(tree.Print(table), procedures))
})

func (e *Engine) printLaws() Basis {
	s := e.whole
	laws := Setup{OpenEnded: s.OpenEnded, Rules: s.Rules, Weather: s.Weather, Calendar: s.Calendar.Bare(), Encounters: s.Encounters}
	laws.Weather.Pins = nil
	// A pack counts by its numbers, so its name and its comments may change.
	laws.Rules = new(*s.Rules)
	laws.Rules.Pack = rules.Pack{}
	return Basis{Map: printMap(s.Map), Rules: fingerprint(laws), Stock: printStock()}
}

func (e *Engine) printBasis() Basis {
	b := e.laws()
	b.Party = fingerprint(Setup{Party: e.listed})
	if e.stranger() {
		b.Party += "/" + checksum([]byte(e.side))
	}
	return b
}

func (e *Engine) printOwnLegs() string {
	if e.repeat {
		return printLegs(e.setup.Legs...) + "+"
	}
	return printLegs(e.setup.Legs...)
}

// basisOn adds what is pinned to one day, so that pinning another leaves it alone.
func (e *Engine) basisOn(day int) Basis {
	if e.fair {
		return Basis{Map: "fair"}
	}
	pinned := ""
	pin := e.world.Pin(day)
	if pin != nil {
		sky := pin.Weather()
		pinned = fmt.Sprintf("%v %t %v", sky.Wind, sky.Adverse, sky.Conditions)
	}
	for _, n := range e.world.Notes(day) {
		pinned += fmt.Sprint(n.Text, n.Deadline, n.Secret)
	}
	b := e.basis()
	if pinned != "" {
		b.Rules = checksum([]byte(b.Rules + pinned))
	}
	return b
}

// fingerprint covers what a file would hold of s. That leaves out every key that
// has its default, so a version with more keys gives the same print.
func fingerprint(s Setup) string {
	// Only floats can fail to encode, and a Setup has none.
	table, _ := tree.Encode(tree.Encoder{Sparse: true}, s, Setup{Rules: stockRules()})
	return checksum(tree.Print(table))
}

func printLegs(legs ...Leg) string { return fingerprint(Setup{Legs: legs}) }

func checksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

// printMap covers what travel reads, and so no labels, names or notes.
func printMap(m *hexmap.Map) string {
	h := crc32.NewIEEE()
	fmt.Fprintln(h, m.Orientation, m.Shifted, m.First, m.Columns, m.Rows, int64(m.HexSize()))
	for _, own := range m.Legend() {
		fmt.Fprintln(h, own.ID, own.Name, own.Like, own.Cost.Parts(), *cmp.Or(own.Lost, new(-1)))
		if own.Relief != hexmap.Void {
			fmt.Fprintln(h, own.Relief)
		}
	}
	var row []byte
	for i, c := range m.Cells() {
		row = binary.LittleEndian.AppendUint16(row, uint16(c.Terrain))
		for s := hexmap.Side(0); s < hexmap.Sides && !c.Plain(); s++ {
			b := c.Barrier(s)
			if c.Road(s) != hexmap.NoRoad || c.Flow(s) != hexmap.NoFlow || b.Kind != hexmap.NoBarrier {
				row = fmt.Append(row, uint8(s), uint8(c.Road(s)), uint8(c.Flow(s)), uint8(b.Kind), b.Impassable,
					m.Current(m.AtIndex(i).Edge(s)).Parts())
			}
		}
		if (i+1)%m.Columns == 0 {
			h.Write(row)
			row = row[:0]
		}
	}
	for at, p := range m.Places() {
		p.Name, p.Note, p.GMNote = "", "", ""
		p.Icon, p.Map = "", ""
		if p != (hexmap.Place{}) {
			fmt.Fprintln(h, m.Coord(at), p.Site, p.Hazard, p.Secret, p.Landmark, p.Featureless, p.Mud, p.Bridge)
		}
		if p.Find != 0 || p.Safe {
			fmt.Fprintln(h, p.Find, p.Safe)
		}
	}
	for e, kind := range m.SecretRoads() {
		if m.RoadFind(e) != 0 {
			fmt.Fprintln(h, m.Coord(e.Hex), uint8(e.Side), kind, m.RoadFind(e))
		}
	}
	for _, r := range m.Regions() {
		// The sum of the hexes' own prints does not depend on their order.
		var sum uint32
		for _, at := range r.Hexes {
			sum += crc32.ChecksumIEEE(fmt.Append(row[:0], at.Q, at.R))
		}
		fmt.Fprint(h, r.Name, sum, r.Climate)
	}
	return fmt.Sprintf("%08x", h.Sum32())
}
