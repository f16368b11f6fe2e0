package field

import (
	"cmp"
	"fmt"
	"math/big"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/fault"
)

// A work builds the Result of a rule. Rules always roll, and finish takes the
// rolls away again if none were asked for, so no figure may depend on one.
type work struct {
	*form
	Result
	cup dice.Cup
}

func (w *work) finish() (*Result, error) {
	r := &w.Result
	r.Unused = max(len(w.query.Faces)-len(r.Rolls), 0)
	if len(r.Rolls) > 0 {
		r.Throw = new(r.Rolls[0].Dice)
		if !w.query.Roll && len(w.query.Faces) == 0 {
			r.Rolls, r.Outcome, r.Orders, r.Typed = nil, nil, nil, nil
		}
	}
	for i := range r.Rolls {
		if r.Rolls[i].Who == stranger {
			r.Rolls[i].Who = ""
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	return r, nil
}

// figure records an answer, and returns its number.
func (w *work) figure(label string, t tally, unitName string) unit.Number {
	if t.n == unit.One {
		unitName = cmp.Or(singular[unitName], unitName)
	}
	t.sum.In(unitName)
	w.Figures = append(w.Figures, Figure{Label: label, Sum: t.sum})
	return t.n
}

var singular = map[string]string{"rounds": "round", "turns": "turn", "minutes": "minute", "hours": "hour", "days": "day",
	"torches": "torch", "armloads": "armload", "flasks of 500 ml": "flask of 500 ml", "coins": "coin"}

func (w *work) words(label, format string, args ...any) {
	w.Figures = append(w.Figures, Figure{Label: label, Words: fmt.Sprintf(format, args...)})
}

// modifier records a bonus or a penalty, with its sign.
func (w *work) modifier(label string, n int) { w.words(label, "%s", signed(n)) }

func signed(n int) string { return minus(fmt.Sprintf("%+d", n)) }

func (w *work) chance(label string, p *big.Rat) { w.Chances = append(w.Chances, Chance{label, p}) }

func (w *work) note(format string, args ...any) {
	w.Notes = append(w.Notes, fmt.Sprintf(format, args...))
}

// say adds a sentence to the outcome.
func (w *work) say(format string, args ...any) {
	w.Outcome = append(w.Outcome, fmt.Sprintf(format, args...))
}

// verdict says one thing or the other, and hands back the condition.
func (w *work) verdict(passed bool, yes, no string) bool {
	if !passed {
		yes = no
	}
	w.say("%s", yes)
	return passed
}

// throw makes the next roll, or takes the next typed face, without recording it.
func (w *work) throw(purpose dice.Purpose, who string, e dice.Expr) dice.Roll {
	r := w.cup.Roll(purpose, who, e)
	n := len(w.Rolls)
	if n < len(w.query.Faces) {
		low, high := e.Faces()
		r.Value, r.Typed = w.query.Faces[n], true
		if r.Value < low || r.Value > high {
			w.err = cmp.Or(w.err, fault.New("die", "%v cannot show %d, for the %s roll: use %d to %d",
				dice.D(e.Count, e.Sides), r.Value, purpose, low, high))
			r.Value = low
		}
	}
	return r
}

func (w *work) record(r dice.Roll) dice.Roll {
	w.Rolls = append(w.Rolls, r)
	return r
}

// amount rolls dice for their total. A plain number needs no roll.
func (w *work) amount(purpose dice.Purpose, e dice.Expr) int {
	if e.Count == 0 {
		return e.Total(0)
	}
	return w.record(w.throw(purpose, w.who, e)).Total()
}

// A check is a roll against a target.
type check struct {
	purpose dice.Purpose
	dice    dice.Expr
	test    dice.Test
	target  int
	twice   bool // the worse of two rolls counts
}

func under(purpose dice.Purpose, e dice.Expr, target int) check {
	return check{purpose: purpose, dice: e, test: dice.AtMost, target: target}
}

func over(purpose dice.Purpose, e dice.Expr, target int) check {
	return check{purpose: purpose, dice: e, test: dice.AtLeast, target: target}
}

// personal makes a check the subject's own, which a curse can spoil.
func (w *work) personal(c check) check {
	c.twice = w.can().Disadvantage
	return c
}

func (c check) chance() *big.Rat {
	p := odds(c.dice, func(faces int) bool { return dice.Roll{Value: faces, Test: c.test, Target: c.target}.Passed() })
	if c.twice {
		return both(p, p)
	}
	return p
}

// passes rolls a check.
func (w *work) passes(c check) bool {
	once := func() bool {
		r := w.throw(c.purpose, w.who, c.dice)
		r.Test, r.Target = c.test, c.target
		return w.record(r).Passed()
	}
	return once() && (!c.twice || once())
}

// try shows the chance of a check, rolls it and says how it went.
func (w *work) try(label string, c check, yes, no string) (passed bool) {
	w.chance(label, c.chance())
	return w.verdict(w.passes(c), yes, no)
}

// orLess shows the target of a check that passes at or under it.
func (w *work) orLess(purpose dice.Purpose, e dice.Expr, t tally) check {
	return under(purpose, e, w.figure("Needs", t, "or less on "+e.String()).Floor())
}

// orMore shows the target of the subject's d20, after their afflictions.
func (w *work) orMore(purpose dice.Purpose, t tally) check {
	t = t.plusInt(-w.can().Checks, "afflictions")
	return w.personal(over(purpose, dice.D20, w.figure("Needs", t, "or more on d20").Ceil()))
}

// offer makes the result one that can be applied, with some of its rolls.
func (w *work) offer(rolls []dice.Roll, orders ...sim.Order) {
	switch {
	case w.scene.Party == nil:
		w.Refusal = "there is no journey to apply it to"
	case orders[0].Do == sim.Happen && w.who == "":
		w.Refusal = "it befalls nobody: say which member or mount"
	case w.changed != "":
		w.Refusal = fmt.Sprintf("%q is not as it is on the journey", w.changed)
	default:
		w.Orders = orders
		for _, r := range rolls {
			w.Typed = append(w.Typed, dice.Typed{Day: w.cup.Day, For: r.For, Who: r.Who, Nth: r.Nth, Value: r.Value})
		}
	}
}
