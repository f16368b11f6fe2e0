package render

import (
	"math"
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// modes holds, for each way of drawing travel, what it stands for and its token.
var modes = [...]struct {
	by    sim.Mode
	token string
}{
	Foot:  {sim.Foot, "token.foot"},
	Mount: {sim.Mount, "token.mounted"},
	Wagon: {sim.Wagon, "token.wagon"},
	Sled:  {sim.Sled, "token.sled"},
	Boat:  {sim.Boat, "token.boat"},
	Ship:  {sim.Ship, "token.ship"},
	Air:   {sim.Air, "token.flyer"},
}

// ModeOf returns how a way of travelling is drawn. One that has no token of its
// own is drawn as walking.
func ModeOf(by sim.Mode) Mode {
	for m := range modes {
		if modes[m].by == by {
			return Mode(m)
		}
	}
	return Foot
}

// ID returns the id of the way of travelling.
func (m Mode) ID() string { return string(modes[m].by) }

// Token returns the name of the mode's picture.
func (m Mode) Token() string { return modes[m].token }

// SpotOf returns where a party's position is drawn.
func SpotOf(m *hexmap.Map, p sim.Position) Spot {
	return Spot{m.Hex(p.From), m.Hex(p.To), min(float64(p.Along)/float64(m.HexSize()), 1)}
}

// JourneyOverlay returns the GM's picture of a journey, up to a time on its last
// day: the true track and the believed one, the nights, leeway, the wind, what
// was left behind, and last of the tokens the party. It is not for players.
func JourneyOverlay(e *sim.Engine, j sim.Journey, now event.Clock) *Overlay {
	if len(j) == 0 {
		return new(Overlay)
	}
	m, today := e.World().Map, j.Last()
	state := e.StateAt(today, now)
	t := newTracer(m)
	for _, day := range j[:len(j)-1] {
		t.day(day, math.MaxInt64)
		t.night(day)
	}
	t.day(today, now)
	t.guide(e, today)

	t.Found = state.Found
	t.Tokens = LeftBehind(e.World(), &state)
	party := Token{At: SpotOf(m, state.Position.Settled()), Mode: ModeOf(state.Going(m)), Name: m.Art().Token}
	moving := state.Outcome == sim.Underway || now < today.End()
	switch {
	case state.Outcome == sim.Wrecked && party.Mode != Foot:
		party.Kind = WreckToken
	case moving && (party.Mode.afloat() || party.Mode == Air):
		t.Wind = windOf(today.WeatherAt(now), party.At, t.heading)
	}
	for _, ev := range today.Events {
		if ev.Kind == event.Wrecked && ev.Time <= now && ev.At != state.Position.At() {
			t.Tokens = append(t.Tokens, Token{At: At(m.Hex(ev.At)), Mode: ModeOf(ev.By), Kind: WreckToken})
		}
	}
	if state.Lost != nil {
		t.Tokens = append(t.Tokens, Token{At: SpotOf(m, state.Believed().Settled()), Mode: party.Mode, Kind: BelievedToken, Name: party.Name})
	}
	t.Tokens = append(t.Tokens, party)
	return t.Overlay
}

// recentDays is how much of an open-ended game's track is drawn at the table. Years
// of it would hide the map.
const recentDays = 10

// RecentOverlay is JourneyOverlay for the table: of an open-ended game it has only
// the latest days.
func RecentOverlay(e *sim.Engine, j sim.Journey, now event.Clock) *Overlay {
	if e.Setup().OpenEnded {
		j = j[max(len(j)-recentDays, 0):]
	}
	return JourneyOverlay(e, j, now)
}

// PlanOverlay returns the picture of a plan: each leg's route with its token and
// waypoints, and the nights of some days played along it, such as in fair weather.
func PlanOverlay(m *hexmap.Map, routes []sim.Route, days sim.Journey) *Overlay {
	t := newTracer(m)
	for _, r := range routes {
		if len(r.Hexes) < 2 {
			continue
		}
		line := Line{Mode: ModeOf(r.By)}
		for _, c := range r.Hexes {
			line.Hexes = append(line.Hexes, m.Hex(c))
		}
		t.Lines = append(t.Lines, line)
		t.Tokens = append(t.Tokens, Token{At: At(line.Hexes[0]), Mode: line.Mode, Kind: LegToken})
		for _, c := range r.Via {
			t.Waypoints = append(t.Waypoints, Waypoint{At: m.Hex(c), Mode: line.Mode})
		}
	}
	n := len(t.Lines)
	if n > 0 {
		last := t.Lines[n-1]
		t.Waypoints = append(t.Waypoints, Waypoint{At: last.Hexes[len(last.Hexes)-1], Mode: last.Mode, Goal: true})
	}
	for _, day := range days {
		t.night(day)
	}
	return t.Overlay
}

// LeftBehind returns a token for each craft and mount that is not with the party.
func LeftBehind(w *world.World, state *sim.State) []Token {
	var tokens []Token
	add := func(at hexmap.Coord, mode Mode) {
		t := Token{At: At(w.Map.Hex(at)), Mode: mode, Kind: LeftToken}
		if !slices.Contains(tokens, t) {
			tokens = append(tokens, t)
		}
	}
	for _, c := range state.Craft {
		// One that a trip took for granted goes back to its owner.
		if !c.InUse && !c.Sunk && c.Theirs() {
			add(c.At, ModeOf(sim.ModeOf(c.Kind, w.Rules)))
		}
	}
	for _, m := range state.Party.Mounts {
		mode := Mount
		if m.Sheet.Fly > 0 {
			mode = Air
		}
		if m.LeftAt != nil && !m.Dead {
			add(*m.LeftAt, mode)
		}
	}
	return tokens
}

// windOf returns the arrow of a day's wind for a party that is heading some way.
// The rules say only whether a wind is adverse, so it blows from the bow if so,
// and otherwise from astern.
func windOf(w weather.Weather, at Spot, heading hexmap.Point) Wind {
	if w.Wind <= weather.Calm {
		return Wind{}
	}
	// From a little to one side, the arrow does not hide the track.
	toward := math.Atan2(heading.X, -heading.Y)*180/math.Pi + 40
	wind := Wind{At: at, Toward: toward, Force: int(w.Wind - weather.Calm), Adverse: w.Adverse, Caption: w.Wind.String()}
	if w.Wind <= weather.Strong {
		wind.Caption += " wind"
	}
	if w.Adverse {
		wind.Toward, wind.Caption = toward+180, wind.Caption+", adverse"
	}
	return wind
}

// A tracer builds an overlay from events.
type tracer struct {
	*Overlay
	m       *hexmap.Map
	open    map[LineKind]int // the line of each kind that a move may continue
	heading hexmap.Point     // of the latest true move
}

func newTracer(m *hexmap.Map) *tracer {
	return &tracer{Overlay: new(Overlay), m: m, open: map[LineKind]int{}, heading: hexmap.Point{X: 1}}
}

func (t *tracer) day(d *sim.Day, now event.Clock) {
	by := d.Dawn.By
	for i := 0; i < len(d.Events) && d.Events[i].Time <= now; i++ {
		e := &d.Events[i]
		switch e.Kind {
		case event.SetOut:
			by = e.By
		case event.Moved:
			t.move(RouteLine, ModeOf(by), e, now)
		case event.Believed:
			t.move(BelievedLine, ModeOf(by), e, now)
		case event.Leeway:
			t.leeway(e)
		}
	}
}

// guide adds the whole of a day's track unseen, so that the token knows the bend
// ahead of it and does not jump on reaching it.
func (t *tracer) guide(e *sim.Engine, d *sim.Day) {
	whole := newTracer(t.m)
	whole.day(d, math.MaxInt64)
	if d.Paused != nil {
		whole.lookAhead(e, d.Latest)
	}
	for _, l := range whole.Lines {
		l.Kind = guideLine
		t.Lines = append(t.Lines, l)
	}
}

// lookAhead adds the step that the party means to take after the one that it is on.
func (t *tracer) lookAhead(e *sim.Engine, s sim.State) {
	kind := RouteLine
	if s.Lost != nil {
		kind = BelievedLine
	}
	next, found := e.Beyond(s)
	i, open := t.open[kind]
	if !found || !open {
		return
	}
	l := &t.Lines[i]
	if l.Hexes[len(l.Hexes)-1] == t.m.Hex(s.Believed().Settled().To) {
		l.Hexes = append(l.Hexes, next)
		l.Short = 0
	}
}

// move draws as much of an event's move as is done by now, as more of the open
// line if it goes on from there.
func (t *tracer) move(kind LineKind, mode Mode, e *event.Event, now event.Clock) {
	if e.Move == nil || e.Move.Length() == 0 {
		return
	}
	size := float64(t.m.HexSize())
	from, to := t.m.Hex(e.Move.From), t.m.Hex(e.Move.To)
	start, end := float64(e.Move.Start)/size, min(float64(e.Move.End)/size, 1)
	if now < e.Until {
		end = start + (end-start)*float64(now-e.Time)/float64(e.Until-e.Time)
	}
	if kind == RouteLine {
		t.heading = t.m.Center(to.Sub(from))
	}
	i, ok := t.open[kind]
	if ok && t.Lines[i].Mode == mode {
		l := &t.Lines[i]
		last := l.Hexes[len(l.Hexes)-2:]
		switch {
		case last[0] == from && last[1] == to && math.Abs(1-l.Short-start) < 1e-6:
			l.Short = 1 - end
			return
		case last[1] == from && l.Short == 0 && start == 0:
			l.Hexes, l.Short = append(l.Hexes, to), 1-end
			return
		}
	}
	t.open[kind] = len(t.Lines)
	t.Lines = append(t.Lines, Line{Hexes: []hexmap.Hex{from, to}, Kind: kind, Mode: mode, Skip: start, Short: 1 - end})
}

// leeway draws the course that the ship was holding, and an arrow from it to
// where the wind set the ship.
func (t *tracer) leeway(e *event.Event) {
	i, ok := t.open[RouteLine]
	if !ok || e.To == nil || *e.To == e.At {
		return
	}
	l := t.Lines[i]
	from, to := l.Hexes[len(l.Hexes)-2], l.Hexes[len(l.Hexes)-1]
	t.Lines = append(t.Lines, Line{Hexes: []hexmap.Hex{from, to, to.Add(to.Sub(from))}, Kind: IntendedLine, Mode: l.Mode, Skip: 1 - l.Short})
	t.Arrows = append(t.Arrows, Arrow{
		From: Spot{from, to, 1 - l.Short},
		To:   SpotOf(t.m, sim.Position{From: e.Move.From, To: e.Move.To, Along: e.Move.End}),
	})
}

func (t *tracer) night(d *sim.Day) {
	mode := ModeOf(d.Latest.By)
	if d.Latest.Lost != nil {
		t.Nights = append(t.Nights, Night{At: SpotOf(t.m, d.Latest.Believed()), Day: d.Number, Mode: mode, Believed: true})
	}
	t.Nights = append(t.Nights, Night{At: SpotOf(t.m, d.Latest.Position), Day: d.Number, Mode: mode})
}
