package field

import (
	"slices"
	"sync"

	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/journal"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

const round = event.Clock(rules.Round)

// A step is something that the party's own rules do to the subject.
type step func(*care.Care, care.Body)

// care returns the party's rules over a state, as of the scene's moment.
func (f *form) care(s *party.State, host care.Host) *care.Care {
	return &care.Care{Rules: f.rules, Party: &f.company, State: s, Host: host, Now: f.start()}
}

func (f *form) start() event.Clock {
	return event.Clock(max(f.scene.State.Day-1, 0))*event.FullDay + f.scene.State.Today.Clock
}

// body returns the subject, for looking numbers up.
func (f *form) body() care.Body { return f.care(&f.state, nil).Member(f.index) }

// A trial is a host outside any journey, which keeps the events.
type trial struct {
	dice.Cup
	events []event.Event
}

func (t *trial) Emit(e event.Event) { t.events = append(t.events, e) }

// suppose takes a step on a copy of the subject with every check going well, and
// returns what happened.
func (w *work) suppose(do step) []event.Event {
	state, host := w.state.Clone(), &trial{}
	c := w.care(&state, host)
	c.Fair = true
	do(c, c.Member(w.index))
	return host.events
}

// A narrator lends the query's dice to the party's rules, and tells what they do.
type narrator struct {
	*work
	care  *care.Care
	today int         // how many of the rolls are made before the next dawn
	told  event.Clock // when the last thing that was told happened
}

func (n *narrator) Roll(p dice.Purpose, who string, e dice.Expr) dice.Roll {
	r := n.record(n.throw(p, who, e))
	if n.care.Now/event.FullDay == n.start()/event.FullDay {
		n.today = len(n.Rolls)
	}
	return r
}

// nowhere stands in for the map, which the party's sentences do not mention.
var nowhere = sync.OnceValue(func() *hexmap.Map {
	m, _ := hexmap.New(hexmap.Frame{Columns: 1, Rows: 1}, hexmap.Grassland) // one hex is within every limit
	return m
})

func (n *narrator) Emit(e event.Event) {
	for _, r := range e.Rolls {
		// Only now is the roll's target known.
		i := slices.IndexFunc(n.Rolls, func(o dice.Roll) bool { return sameRoll(o, r) })
		if i >= 0 {
			n.Rolls[i] = r
		}
	}
	if e.Kind == event.Checked {
		return
	}
	for _, l := range journal.Lines(nowhere(), []event.Event{e}) {
		if n.care.Now > n.told {
			n.told, l.Text = n.care.Now, "After "+(n.care.Now-n.start()).String()+": "+l.Text
		}
		n.say("%s", l.Text)
	}
}

func sameRoll(a, b dice.Roll) bool { return a.For == b.For && a.Who == b.Who && a.Nth == b.Nth }

// play takes steps on a copy of the subject with the query's dice. It returns
// the state after, and the rolls that fell today.
func (w *work) play(steps ...step) (party.State, []dice.Roll) {
	state, first := w.state.Clone(), len(w.Rolls)
	n := &narrator{work: w, today: first, told: w.start()}
	n.care = w.care(&state, n)
	for _, do := range steps {
		do(n.care, n.care.Member(w.index))
	}
	return state, w.Rolls[first:n.today]
}

// happening is the step in which an event befalls the subject.
func happening(e party.Event) step {
	return func(c *care.Care, b care.Body) {
		e.Who = b.Name
		c.Apply(e)
	}
}

// befall plays an event and what follows it, and offers it to the journey.
func (w *work) befall(e party.Event, after ...step) {
	if w.health().Dead && !e.Raise && !e.Wish && e.Cure == "" {
		w.say("%s is dead.", w.who)
		return
	}
	first := len(w.Rolls)
	_, today := w.play(append([]step{happening(e)}, after...)...)
	e.Who = w.who
	w.offer(today, sim.Order{Do: sim.Happen, Event: &e})
	if w.Orders != nil && first+len(today) < len(w.Rolls) {
		w.say("Some of this falls after the next dawn, and the journey will roll that part itself.")
	}
}

// longestCourse is the most bouts of an affliction that are played out.
const longestCourse = 100

// running reports whether an affliction has still to act on the living.
func running(b care.Body) bool {
	return !b.Dead && slices.ContainsFunc(b.Afflictions, func(a party.Affliction) bool {
		return a.Due > 0 && (a.Kind == party.Status || a.Kind == party.Disease || a.Kind == party.Poison && a.Until == 0)
	})
}

// course lets time pass until the subject's afflictions have done their worst.
func course(c *care.Care, b care.Body) {
	for n := 0; n < longestCourse && running(b); n++ {
		c.Wait(max(care.Due(c.State)-c.Now, 0))
	}
}

// aRound lets one round pass.
func aRound(c *care.Care, _ care.Body) { c.Wait(round) }

// rolled makes one of the calculator's own checks inside a step.
func rolled(c *care.Care, k check) bool {
	r := c.Host.Roll(k.purpose, "", k.dice)
	r.Test, r.Target = k.test, k.target
	c.Host.Emit(event.Event{Kind: event.Checked, Rolls: []dice.Roll{r}})
	return r.Passed()
}
