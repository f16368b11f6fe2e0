package view

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// A Track is a way that a party has gone, ready to be drawn.
type Track struct {
	Stretches []Stretch
	Nights    []Night
	Leeway    []Set
	Wrecks    []Token
	// Next is the hex that they mean to make for after this step, which bends it.
	Next *hexmap.Hex
	// Evening is the evening of play under way, counted from 0.
	Evening int
}

// A Stretch is an unbroken run of steps in one mode.
type Stretch struct {
	By    sim.Mode
	Hexes []hexmap.Hex
	// Start is how far along the first step it begins, and End along the last it ends.
	Start, End unit.Length
	Evening    int
}

// A Night is where a day ended.
type Night struct {
	Day     int
	Evening int
	Token
}

// A Set is a ship's being carried sideways by the wind.
type Set struct{ From, To hexmap.Hex }

// Clone returns a copy that adding to either does not reach.
func (t Track) Clone() Track {
	t = Track{slices.Clone(t.Stretches), slices.Clip(t.Nights), slices.Clip(t.Leeway), slices.Clip(t.Wrecks), t.Next, t.Evening}
	n := len(t.Stretches)
	if n > 0 {
		t.Stretches[n-1].Hexes = slices.Clip(t.Stretches[n-1].Hexes)
	}
	return t
}

// Add lengthens the track by a move.
func (t *Track) Add(m *hexmap.Map, by sim.Mode, move event.Move) {
	from, to := m.Hex(move.From), m.Hex(move.To)
	n := len(t.Stretches)
	if n > 0 && t.Stretches[n-1].By == by && t.Stretches[n-1].Evening == t.Evening {
		s := &t.Stretches[n-1]
		last := s.Hexes[len(s.Hexes)-2:]
		// A move that an edit cut short may be rounded differently from the next.
		unbroken := max(s.End-move.Start, move.Start-s.End) < unit.Metre/1000
		switch {
		case last[0] == from && last[1] == to && unbroken:
			s.End = move.End
			return
		case last[1] == from && s.End >= m.HexSize() && move.Start == 0:
			s.Hexes, s.End = append(s.Hexes, to), move.End
			return
		}
	}
	t.Stretches = append(t.Stretches, Stretch{by, []hexmap.Hex{from, to}, move.Start, move.End, t.Evening})
}

// Camp marks a night. Nights in one place share the marker of the first.
func (t *Track) Camp(day int, at Token) {
	n := len(t.Nights)
	if len(t.Stretches) > 0 && (n == 0 || t.Nights[n-1].At != at.At) {
		t.Nights = append(t.Nights, Night{day, t.Evening, at})
	}
}

// Join adds another track to the end.
func (t *Track) Join(o Track) {
	t.Stretches = append(t.Stretches, o.Stretches...)
	t.Nights, t.Leeway = append(t.Nights, o.Nights...), append(t.Leeway, o.Leeway...)
	t.Wrecks = append(t.Wrecks, o.Wrecks...)
}

// EndsIn reports whether the track's last step leads to a hex.
func (t *Track) EndsIn(h hexmap.Hex) bool {
	if len(t.Stretches) == 0 {
		return false
	}
	hexes := t.Stretches[len(t.Stretches)-1].Hexes
	return hexes[len(hexes)-1] == h
}

// Trim drops all but the latest steps of the track, with the nights and leeway that
// go with them.
func (t *Track) Trim(steps int) {
	first := len(t.Stretches)
	for first > 0 && steps > 0 {
		first--
		steps -= len(t.Stretches[first].Hexes) - 1
	}
	if first == 0 && steps >= 0 {
		return
	}
	t.Stretches = slices.Clone(t.Stretches[first:])
	if steps < 0 {
		t.Stretches[0].Hexes = t.Stretches[0].Hexes[-steps:]
		t.Stretches[0].Start = 0
	}
	kept := 0
	for _, s := range t.Stretches {
		kept += len(s.Hexes)
	}
	t.Nights = t.Nights[max(len(t.Nights)-kept/stepsANight, 0):]
	t.Leeway = t.Leeway[max(len(t.Leeway)-kept/stepsANight, 0):]
}

// stepsANight is more than most parties go in a day, so that a trimmed track keeps
// no night from before its start.
const stepsANight = 6
