package sim

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/lists"
)

// The others part is all that a band has to do with other bands: it heeds the day's
// cues, tells of its contacts, and splits and joins.
type others struct {
	*run
	today    *OthersToday
	cues     []Cue
	contacts []event.Event // in order of time
	guide    Guide         // nil unless the day is being worked out for the first time
	born     []State       // the bands that have split off, for the guide to take
	sent     []Transfer    // likewise, those who have gone over to others
}

// OthersToday is what a band has had to do with others since dawn.
type OthersToday struct {
	Cued    int  `toml:"cued,omitempty,format2"`    // how many timed cues have been heeded
	Tracked bool `toml:"tracked,omitempty,format2"` // the check to follow a trail has been made
	// Parent is the band that this one has just split from, until that has been told.
	Parent *Other `toml:"parent,omitempty,format2"`
	// Laps is how many repeating legs have ended at the time LapsAt.
	Laps   int         `toml:"laps,omitempty,format2"`
	LapsAt event.Clock `toml:"laps_at,omitempty,format2"`
}

// next returns the next timed cue, or nil.
func (o *others) next() *Cue {
	skip := o.today.Cued
	for i := range o.cues {
		if !o.cues[i].timed() {
			continue
		}
		if skip == 0 {
			return &o.cues[i]
		}
		skip--
	}
	return nil
}

func (o *others) due() event.Clock {
	c := o.next()
	if c == nil {
		return never
	}
	return c.Time
}

// heed acts on the cues that are due.
func (o *others) heed() {
	for c := o.next(); c != nil && c.Time <= o.now(); c = o.next() {
		if o.orders.obeyed < c.Orders && o.orders.due() <= o.now() {
			return
		}
		o.today.Cued++
		switch {
		case c.Kind == TakeIn:
			o.takeIn(c)
		case o.state.Pursuing():
			o.chase.finish(c.Other)
		}
	}
}

// ask returns the answer that the day has had to a question, or else gets one.
func (o *others) ask(q Question) Cue {
	q.Time = o.now()
	for i := range o.cues {
		c := &o.cues[i]
		if c.Time == q.Time && c.Asked == q.Quarry && (c.Kind == Scent) == q.Scent {
			return *c
		}
	}
	if o.guide == nil {
		return Cue{}
	}
	c := o.guide.Answer(q)
	c.Time, c.Asked = q.Time, q.Quarry
	o.cues = append(o.cues, c)
	return c
}

// toldUntil returns the time up to which the day's contacts have been told.
func (o *others) toldUntil() event.Clock {
	if !o.state.Today.Dawned || o.today.Parent != nil {
		return -1
	}
	return o.now()
}

// catchUp tells of the contacts that have fallen since some time.
func (o *others) catchUp(since event.Clock) {
	for _, e := range o.contacts {
		if e.Time > since && e.Time <= o.toldUntil() {
			o.events = event.Insert(o.events, e)
		}
	}
}

// lastContact returns when the day's last contact falls, or -1.
func (o *others) lastContact() event.Clock {
	if len(o.contacts) == 0 {
		return -1
	}
	return min(o.contacts[len(o.contacts)-1].Time, lastInstant)
}

// repeating returns a plan whose legs begin again, if they are to.
func repeating(plan []Stage, repeat bool) []Stage {
	for i := 0; repeat && i < len(plan); i++ {
		plan[i].Repeat = true
	}
	return plan
}

// goRound puts a leg that is done at the end of the plan.
func (o *others) goRound(done Stage) {
	o.state.Plan = append(slices.Clip(o.state.Plan), done)
	if o.today.LapsAt != o.now() {
		o.today.Laps, o.today.LapsAt = 0, o.now()
	}
	o.today.Laps++
}

// stalled reports whether a whole round of the plan has taken no time. It then waits for dawn.
func (o *others) stalled() bool { return o.today.Laps > len(o.state.Plan) && o.state.Plan[0].Repeat }

// atClose takes in what friends have told of today.
func (o *others) atClose() {
	roads := len(o.state.Found.Roads)
	for i := range o.cues {
		if o.cues[i].Kind == ShareFind {
			o.state.Found = o.state.Found.With(*o.cues[i].Found)
		}
	}
	if len(o.state.Found.Roads) > roads {
		o.learnRoads()
	}
	o.leaveCopy()
}

// With returns all that is in either of two lists of finds.
func (f Found) With(o Found) Found {
	places := lists.Filter(o.Places, func(at hexmap.Coord) bool { return !slices.Contains(f.Places, at) })
	roads := lists.Filter(o.Roads, func(r FoundRoad) bool { return !slices.Contains(f.Roads, r) })
	f.Places = append(slices.Clip(f.Places), places...)
	f.Roads = append(slices.Clip(f.Roads), roads...)
	return f
}

// Count returns how many finds there are.
func (f Found) Count() int { return len(f.Places) + len(f.Roads) }
