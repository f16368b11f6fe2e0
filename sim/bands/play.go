package bands

import (
	"errors"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/event"
)

// A Play is one day of all the bands while it is played: what a [sim.Band] is for one.
type Play struct {
	engine *Engine
	past   sim.Journey
	gone   []sim.Merger
	old    []*sim.Day  // what the bands' days were last computed from
	bands  []*sim.Band // the party first; some may have yet to split off
	now    event.Clock
}

// conduct works out the cues and contacts of the whole day, and starts each band again with its own.
func (p *Play) conduct() {
	if !p.alone() {
		p.stage()
	}
	for _, b := range p.bands {
		b.Advance(p.now, nil)
	}
}

// alone reports whether the party has the map to itself all day, and always has had.
func (p *Play) alone() bool {
	party := p.bands[0].Inputs()
	onlyBand := len(p.bands)+len(p.engine.setup.Bands) == 1 && len(p.old) < 2
	undisturbed := len(party.Cues)+len(p.bands[0].Contacts()) == 0
	return onlyBand && undisturbed && !slices.ContainsFunc(party.Orders, isSplit)
}

// stage walks the bands side by side, and gives each the cues and contacts that come of it.
func (p *Play) stage() {
	s := newStage(p.engine, p.bands[0].Inputs().Number, p.gone, newTrails(p.engine, p.past))
	held := false
	for _, b := range p.bands {
		at, isHeld := b.Held()
		s.from = max(s.from, at)
		held = held || isHeld
	}
	// Whatever came before an edit stays as it was.
	settled := func(c sim.Cue) bool {
		return held && (c.Time < s.from || c.Time == s.from && c.Kind > sim.Scent && c.Kind != sim.TakeIn)
	}
	start := func(b *sim.Band) *walker {
		day := b.Inputs()
		w := s.newWalker(day.Dawn.Identity)
		w.band, w.since = b, day.Dawn.Today.Clock
		w.parent = parentOf(day)
		w.appears = w.parent != nil || len(p.past) == 0 || p.past.Last().Of(w.who.Band) == nil
		w.begin(b.Walk(w, settled))
		return w
	}
	s.birth = func(child sim.State, parent sim.Other) *walker {
		own := p.engine.Of(child.Identity)
		return start(own.Born(p.inputs(own, child), parent))
	}
	for _, b := range p.bands {
		_, ownHold := b.Held()
		day := b.Inputs()
		if parentOf(day) == nil || ownHold || held && day.Dawn.Today.Clock < s.from {
			w := start(b)
			w.settled = true
			s.walkers = append(s.walkers, w)
			continue
		}
		p.old = slices.Insert(p.old, 0, new(*day))
	}
	s.play()
	s.tell(held)
	p.bands = nil
	for _, w := range s.walkers {
		w.band.Recue(w.cues(), w.contacts)
		p.bands = append(p.bands, w.band)
	}
}

// Now returns the time that the play has been advanced to.
func (p *Play) Now() event.Clock { return p.now }

// Band returns the day of one band, or nil if it is not on the map.
func (p *Play) Band(id sim.BandID) *sim.Band {
	for _, b := range p.bands {
		if b.Inputs().Dawn.Band == id && p.begun(b) {
			return b
		}
	}
	return nil
}

func (p *Play) begun(b *sim.Band) bool { return b.Inputs().Dawn.Today.Clock <= p.now }

// A StopAt says where play stops in the day of a band.
type StopAt func(who sim.Identity) sim.StopAt

// Advance plays up to a time, or to the end of the day if that is sooner. It stops short
// where stop says, unless that is nil, and reports whether it did.
func (p *Play) Advance(until event.Clock, stop StopAt) (stopped bool) {
	until, stopped = p.NextStop(until, stop)
	for _, b := range p.bands {
		b.Advance(until, nil)
		p.now = max(p.now, min(b.Now(), until))
	}
	return stopped
}

// NextStop returns where Advance would stop, without going there.
func (p *Play) NextStop(until event.Clock, stop StopAt) (_ event.Clock, stopped bool) {
	until = max(until, p.now)
	for i := 0; stop != nil && i < len(p.bands); i++ {
		b := p.bands[i]
		at, stops := b.NextStop(until, stop(b.Inputs().Dawn.Identity))
		if stops && at <= until {
			until, stopped = at, true
		}
	}
	return until, stopped
}

// Finish plays the rest of the day, and returns it.
func (p *Play) Finish() *sim.Day {
	days := make([]*sim.Day, len(p.bands))
	for i, b := range p.bands {
		days[i] = b.Finish()
		p.now = max(p.now, b.Now())
	}
	return p.whole(days)
}

// Day returns the party's day as far as it has been played, with the others' in it.
func (p *Play) Day() *sim.Day {
	var days []*sim.Day
	for _, b := range p.bands {
		if p.begun(b) {
			days = append(days, b.Day())
		}
	}
	return p.whole(days)
}

// share has a finished day use what it can of the day before.
func (p *Play) share(day *sim.Day) {
	if day.Paused != nil {
		return
	}
	if len(p.past) > 0 && p.past.Last().Of(day.Dawn.Band) != nil {
		day.Dawn.ShareWith(&p.past.Last().Of(day.Dawn.Band).Latest)
	}
	day.Latest.ShareWith(&day.Dawn)
}

func (p *Play) whole(days []*sim.Day) *sim.Day {
	for _, day := range days {
		p.share(day)
	}
	party := days[0]
	party.Gone = p.gone
	if len(days) > 1 {
		party.Others = days[1:]
	}
	return party
}

var (
	errNotThere = errors.New("that band is not on the map at this time")
	errKept     = errors.New("that band's day is over, and cannot be changed since the edit: play on to the next dawn")
)

// Give has a band take an order that [sim.Setup.CheckOrder] has passed. It is carried out
// now, unless it is for later in the day. An order for the weather goes to all.
func (p *Play) Give(id sim.BandID, o sim.Order) error {
	given := p.Band(id)
	switch {
	case given == nil:
		return errNotThere
	case given.Kept():
		return errKept
	}
	o.Time = max(o.Time, p.now)
	for _, b := range p.bands {
		sharesSky := !b.Kept() && (p.begun(b) || parentOf(b.Inputs()) == nil)
		if b == given || o.Do == sim.SetWeather && sharesSky {
			b.Give(o)
		}
	}
	p.conduct()
	return nil
}

// DropLaterOrders forgets what the GM had ordered a band for later in the day. Weather
// that other bands share stays.
func (p *Play) DropLaterOrders(id sim.BandID) {
	b := p.Band(id)
	if b == nil || b.Kept() {
		return
	}
	had := len(b.Inputs().Orders)
	if len(p.bands) == 1 {
		b.DropLaterOrders()
	} else {
		b.DropLaterOrders(sim.SetWeather)
	}
	if len(b.Inputs().Orders) < had {
		p.conduct()
	}
}
