package tabletop

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/world"
)

// An Ask is a roll that the GM has asked the players to make. The program has made it
// already, and that stands unless an answer comes before the playhead moves.
type Ask struct {
	ID   string
	Band sim.Identity
	At   world.Moment
	Roll dice.Roll // with no target; its Value is the answer
	By   string    // who answered, if anyone has

	playhead world.Moment
}

func (a Ask) waits() bool { return a.By == "" }

// Is reports whether it asks for a band's roll of a day.
func (a Ask) Is(band sim.Identity, day int, r dice.Roll) bool {
	return a.Band == band && a.At.Day == day && a.Roll.For == r.For && a.Roll.Who == r.Who && a.Roll.Nth == r.Nth && a.Roll.Dice == r.Dice
}

// shared lists the rolls that a whole band makes for itself.
var shared = []dice.Purpose{"hull", "hunt", "march", "track"}

// Theirs reports whether a roll of the picked band is the players' own, and no secret.
func Theirs(g *game.Game, e *event.Event, r dice.Roll) bool {
	switch {
	case e.Secret || e.Kind == event.Encounter || r.Dice.Count == 0 || !g.Cast().Ours(g.Picked()):
		return false
	case r.Who == "":
		return slices.Contains(shared, r.For)
	}
	for _, m := range g.State().Party.Members {
		if m.Name == r.Who {
			return true
		}
	}
	return false
}

// Ask asks for a roll that the picked band made in an event of a day, if it is [Theirs].
func (t *Table) Ask(g *game.Game, day int, e *event.Event, r dice.Roll) {
	if !Theirs(g, e, r) {
		return
	}
	bare := dice.Roll{For: r.For, Who: r.Who, Nth: r.Nth, Dice: r.Dice}
	ask := Ask{ID: newID(), Band: g.Picked(), At: world.Moment{Day: day, Time: e.Time}, Roll: bare, playhead: g.Now()}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.asks = append(slices.DeleteFunc(t.asks, func(a Ask) bool { return a.Is(ask.Band, day, r) }), ask)
	t.announce()
}

// AskSince asks for the picked band's rolls that play has come to since a moment, as far as
// anyone is there to make them. It reports whether there were any.
func (t *Table) AskSince(g *game.Game, since world.Moment) (asked bool) {
	now, days := g.Now(), g.Days()
	seated := t.Of(g.Picked().Band)
	for day := max(since.Day, now.Day-1, 1); day <= min(now.Day, len(days)); day++ {
		for _, e := range days[day-1].Events {
			at := world.Moment{Day: day, Time: e.Time}
			if !since.Before(at) || now.Before(at) {
				continue
			}
			for _, r := range firstRolls(&e) {
				if !r.Typed && Theirs(g, &e, r) && len(seated.Playing(g.Picked().Band, r.Who)) > 0 {
					t.Ask(g, day, &e, r)
					asked = true
				}
			}
		}
	}
	return asked
}

// firstRolls returns each roller's first in an event. To ask for a later one would tell
// how that one went.
func firstRolls(e *event.Event) (first []dice.Roll) {
	for _, r := range e.Rolls {
		if !slices.ContainsFunc(first, func(o dice.Roll) bool { return o.Who == r.Who }) {
			first = append(first, r)
		}
	}
	return first
}

// Withhold keeps from the players what came of the rolls that they are asked for, unless
// those are older than yesterday. It reports whether that changes their views.
func (t *Table) Withhold(g *game.Game) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	from := map[sim.BandID]world.Moment{}
	for _, a := range t.asks {
		earliest, found := from[a.Band.Band]
		if a.playhead == g.Now() && a.At.Day >= g.Now().Day-1 && (!found || a.At.Before(earliest)) {
			from[a.Band.Band] = a.At
		}
	}
	return g.Withhold(from)
}

// Unask takes a question back.
func (t *Table) Unask(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.asks = slices.DeleteFunc(t.asks, func(a Ask) bool { return a.ID == id })
	t.announce()
}

// Answer gives the faces of a player's dice or, with nil, rolls for them.
func (t *Table) Answer(p Player, id string, faces *int) (answered Ask, err error) {
	err = t.act(p, func() error {
		i := slices.IndexFunc(t.asks, func(a Ask) bool { return a.ID == id && a.Band.Band == p.Band && a.waits() })
		if i < 0 {
			return refusal{ErrMissing, "that roll is no longer wanted"}
		}
		a := &t.asks[i]
		if a.Roll.Who != "" && !slices.ContainsFunc(t.players, func(o Player) bool { return o.is(p) && o.plays(a.Roll.Who) }) {
			return refusal{ErrForbidden, "that roll is for whoever plays " + a.Roll.Who}
		}
		if faces == nil {
			faces = new(dice.Source{Seed: rand.Int64()}.Roll(dice.Address{}, a.Roll.Dice).Value)
		}
		low, high := a.Roll.Dice.Faces()
		if *faces < low || *faces > high {
			return fmt.Errorf("value is %d: the dice show from %d to %d, before modifiers", *faces, low, high)
		}
		a.Roll.Value, a.By = *faces, p.Name
		answered = *a
		return nil
	})
	return answered, err
}

// Collect types the answers that have come into the game, and returns them. It drops
// the questions that play has left behind.
func (t *Table) Collect(g *game.Game) (typed []Ask, err error) {
	answers := t.takeAnswers(g)
	if len(answers) == 0 {
		return nil, nil
	}
	defer g.Pick(g.Picked())
	for _, a := range answers {
		if !a.made(g) {
			continue // an earlier answer has changed the day
		}
		g.Pick(a.Band)
		err = g.Type(a.By+"'s roll", a.At, game.Face(a.Roll, a.Roll.Value))
		if err != nil {
			break
		}
		typed = append(typed, a)
	}
	return typed, err
}

func (t *Table) takeAnswers(g *game.Game) []Ask {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := len(t.asks)
	t.asks = slices.DeleteFunc(t.asks, func(a Ask) bool { return a.playhead != g.Now() || !a.made(g) })
	answers := lists.Filter(t.asks, func(a Ask) bool { return !a.waits() })
	t.asks = lists.Filter(t.asks, Ask.waits)
	if len(t.asks) < before {
		t.announce()
	}
	return answers
}

// made reports whether the game still has the roll.
func (a Ask) made(g *game.Game) bool {
	if g.Cast().Of(a.Band) == nil || a.At.Day > len(g.AllDays()) {
		return false
	}
	return slices.ContainsFunc(g.DaysOf(a.Band)[a.At.Day-1].Events, func(e event.Event) bool {
		return slices.ContainsFunc(e.Rolls, func(r dice.Roll) bool { return a.Is(a.Band, a.At.Day, r) })
	})
}
