package knowledge

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

// A follower goes through a journey's events once, in order, as the party lives them.
type follower struct {
	world    *world.World
	party    *party.Party
	m        *hexmap.Map
	settings Settings
	chart    chart
	view     *view.View // that the chart is drawn on; nil for a friend whose chart is only copied
	band     sim.BandID
	// informant returns what a friend had seen for itself by a moment. It is nil for a friend.
	informant func(sim.BandID, world.Moment) *chart
	absent    map[int]bool // the days on which the band was not on the map

	day         int  // the latest that it has begun
	next        int  // the first event of that day that it has not read
	closed      bool // that day is over
	bookmarked  bool // the next dawn has its bookmark already
	recent      bool // only the latest of the track is kept
	now         world.Moment
	revealed    world.Moment // the reveals before it have been made
	reveals     []Reveal     // those still to come
	disclosures []Disclosure // likewise
	marked      int          // how many evenings' marks it has passed

	here, believed hexmap.Hex
	lost, knows    bool
	weather        weather.Weather
	outcome        sim.Outcome
	goal           *hexmap.Hex
	vantage        vantage // from which the view's outlook was worded

	told [][]event.Event // a day each, as the players would tell them
	// fixed is the journal up to the latest thing that they learnt. Its events have left told.
	fixed   []view.Entry
	fixedAt world.Moment
	settled int // the days whose entries in the view are up to date

	track  view.Track // as the players believe it
	before view.Track // theirs, up to the present loss
	astray view.Track // the true one, during the present loss
}

func newFollower(w *world.World, s Settings) *follower {
	f := &follower{absent: map[int]bool{}, world: w, m: w.Map, settings: s, chart: newChart(w.Map, s.ShowAll), reveals: slices.Clone(s.Reveals)}
	slices.SortStableFunc(f.reveals, func(a, b Reveal) int { return a.Compare(b.Moment) })
	f.disclosures = slices.Clone(s.Disclosures)
	slices.SortStableFunc(f.disclosures, func(a, b Disclosure) int { return a.Compare(b.Moment) })
	for _, d := range f.disclosures {
		f.chart.withhold(d.Secrets, true)
	}
	f.chart.relettered = true
	f.chart.rewatered = true
	return f
}

// play says which band is followed.
func (f *follower) play(e *sim.Engine) {
	f.party = e.Setup().Party
	f.band = e.Who().Band
}

// advance reads a journey's events up to a moment. Of those at that very moment it
// reads only such as are among the first so many of their day.
func (f *follower) advance(j sim.Journey, to world.Moment, first int) {
	for n := max(f.day, 1); n <= min(to.Day, len(j)); n++ {
		giveway.Step()
		day := j[n-1]
		if n > f.day {
			f.dawn(day)
		}
		for ; f.next < len(day.Events); f.next++ {
			e := &day.Events[f.next]
			if n == to.Day && (!e.Begun(to.Time) || e.Time == to.Time && (f.next >= first || f.awaitsWord(n, e))) {
				break
			}
			f.revealBefore(world.Moment{Day: n, Time: e.Time + min(max(e.Until-e.Time, 0), 1)})
			if !Vetoed(day.Events[f.next:]) {
				f.read(day, e)
			}
		}
		if n < to.Day && !f.closed {
			f.dusk(day)
		}
	}
	f.now = to
	f.revealBefore(world.Moment{Day: to.Day, Time: to.Time + 1})
}

func (f *follower) revealBefore(m world.Moment) {
	if f.revealed.Before(m) {
		f.revealed = m
	}
	for ; len(f.reveals) > 0 && f.reveals[0].Before(m); f.reveals = f.reveals[1:] {
		f.chart.reveal(f.reveals[0])
	}
}

// recentSteps is how much of its track an open-ended game shows at the table.
const recentSteps = 60

func (f *follower) dawn(day *sim.Day) {
	lastNight := world.Moment{Day: day.Number - 1, Time: event.FullDay}
	if day.Number > 1 && f.fixedAt.Before(lastNight) {
		f.fix(lastNight)
	}
	if f.recent {
		f.track.Trim(recentSteps)
	}
	if !f.bookmarked {
		f.markDawn()
	}
	f.bookmarked = false
	f.day, f.next, f.closed = day.Number, 0, false
	f.told = append(f.told, nil)
	s := &day.Dawn
	f.here, f.believed = f.m.Hex(s.Position.At()), f.m.Hex(s.Believed().At())
	f.outcome = sim.Underway
	if day.Dormant || day.Absent && s.Outcome == sim.Joined {
		f.outcome = s.Outcome
	}
	if day.Absent {
		put(f.chart.trail, f.absent, day.Number, true)
	}
	if s.Lost != nil && !f.lost && !day.Absent {
		f.lose()
	}
}

func (f *follower) dusk(day *sim.Day) {
	f.closed = true
	s := &day.Latest
	if s.Outcome != sim.Underway || day.Absent {
		return
	}
	actual, believed := view.Token{At: s.Position, By: s.By}, view.Token{At: s.Believed(), By: s.By}
	f.track.Camp(day.Number, believed)
	if f.lost {
		f.astray.Camp(day.Number, actual)
	}
}

func (f *follower) read(day *sim.Day, e *event.Event) {
	if f.readOfOthers(day, *e) {
		return
	}
	switch e.Kind {
	case event.Moved:
		f.move(day, e)
		return
	case event.Believed:
		f.believe(day, e)
		return
	case event.Weather:
		f.weather = day.WeatherAt(e.Time)
		f.look(day, e.Time, false)
	case event.SetOut:
		f.outcome = sim.Underway
		f.hear(e.To)
	case event.Reached:
		f.chart.confirm(f.here)
	case event.GotLost:
		f.lose()
	case event.Realised:
		f.knows = true
	case event.Discovered:
		f.discover(day, e)
	case event.Found:
		// What they wrote while lost must not take its names from the true map.
		if !e.Secret || len(f.chart.found.strays) > 0 {
			f.fix(world.Moment{Day: day.Number, Time: e.Time})
		}
		f.find()
		f.look(day, e.Time, true)
	case event.Wrecked:
		f.sink(e)
	case event.Ended:
		f.outcome = day.Latest.Outcome
	}
	f.tell(*e)
	if e.Move != nil && e.To != nil {
		f.jump(day, e)
	}
}

func (f *follower) lose() {
	if !f.lost {
		f.lost, f.before = true, f.track.Clone()
	}
}

func (f *follower) find() {
	f.track = f.before
	if f.settings.TrueTrack {
		f.track.Join(f.astray)
	}
	f.chart.correct(f.settings.TrueTrack)
	f.lost, f.knows, f.believed = false, false, f.here
	f.track.Evening = f.marked
	f.before, f.astray = view.Track{}, view.Track{Evening: f.marked}
}

// sink marks a wreck.
func (f *follower) sink(e *event.Event) {
	f.track.Wrecks = append(f.track.Wrecks, view.Token{At: sim.Centre(f.m.Coord(f.believed)), By: e.By})
	if f.lost {
		f.astray.Wrecks = append(f.astray.Wrecks, view.Token{At: sim.Centre(e.At), By: e.By})
	}
}

// hear notes the goal of a leg.
func (f *follower) hear(goal *hexmap.Coord) {
	if f.goal != nil {
		f.chart.confirm(*f.goal)
	}
	f.goal = nil
	if goal == nil {
		return
	}
	h := f.m.Hex(*goal)
	i := f.chart.inks[h]
	if (i.fog == view.Unknown || i.astray) && !f.settings.ShowAll {
		f.goal = &h
		put(f.chart.trail, f.chart.heard, h, true)
	}
}

// inside returns the hex that a move is in.
func (f *follower) inside(move *event.Move) hexmap.Hex {
	if move.End > f.m.HexSize()/2 {
		return f.m.Hex(move.To)
	}
	return f.m.Hex(move.From)
}

func (f *follower) move(day *sim.Day, e *event.Event) {
	was := f.here
	f.here = f.inside(e.Move)
	if f.lost {
		f.astray.Add(f.m, e.By, *e.Move)
	} else {
		f.believed = f.here
		f.track.Add(f.m, e.By, *e.Move)
		f.tell(*e)
	}
	if f.here != was {
		// Until the believed move that follows, a lost party has nowhere to draw this.
		traits := sim.TraitsOf(e.By)
		inBoat := traits.Medium == sim.Water && !traits.Seagoing
		f.survey(day, e.Time, e.Move.Road >= hexmap.Trail || inBoat)
	}
	if f.knows {
		f.tellWandering(e)
	}
}

func (f *follower) believe(day *sim.Day, e *event.Event) {
	was := f.believed
	f.believed = f.inside(e.Move)
	if f.believed != was {
		f.sketch(day, e.Time)
	}
	if e.Move.Length() == 0 {
		f.track.Leeway = append(f.track.Leeway, view.Set{From: was, To: f.believed})
		return
	}
	f.track.Add(f.m, e.By, *e.Move)
	if !f.knows {
		f.tellBelieved(e)
	}
}

// jump follows leeway, or the GM's moving the token.
func (f *follower) jump(day *sim.Day, e *event.Event) {
	set := view.Set{From: f.here, To: f.m.Hex(*e.To)}
	if e.Kind == event.Leeway && set.From != set.To && !f.lost {
		f.track.Leeway = append(f.track.Leeway, set)
	}
	f.here = set.To
	if !f.lost {
		f.believed = f.here
	}
	f.survey(day, e.Time, false)
}
