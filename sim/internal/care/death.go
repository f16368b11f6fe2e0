package care

import (
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var (
	forShock = purpose("shock", dice.D100)   // a system shock check
	forRaise = purpose("raise", dice.D100)   // whether the dead come back
	forDrain = purpose("drain", dice.Expr{}) // the hit points of a drained level
)

// die kills b, and not by damage.
func (b Body) die(why event.ID) { b.perish(cause{id: why}, 0) }

// perish kills b, by so much damage if that is how.
func (b Body) perish(from cause, damage int) {
	b.Dead, b.HP = true, unit.Number{}
	b.Toll = party.Toll{LostCon: b.LostCon, LostLevels: b.LostLevels, LostHP: b.LostHP, Raised: b.Raised, Gone: b.Gone}
	b.remove(func(a *party.Affliction) bool { return !b.outlasts(a) })
	for i := range b.Afflictions {
		b.Afflictions[i].Due = 0
	}
	// A death cannot be kept from the players, but its cause can.
	secret := b.c.secret
	b.c.secret = false
	if secret {
		from = cause{}
	}
	b.emit(event.Event{Kind: event.Died, Cause: from.id, Name: from.name, Amount: unit.Whole(damage), Fatal: true})
	b.c.secret = secret
}

// outlasts reports whether an affliction stays with a corpse.
func (b Body) outlasts(a *party.Affliction) bool {
	switch a.Kind {
	case party.Poison:
		return b.c.Rules.Poison[a.ID].System == rules.TypePoison
	case party.Condition:
		return a.Until == 0 && a.ID != bleeding
	default:
		return a.Kind == party.Curse
	}
}

// ShockChance returns b's chance in 100 of passing a system shock check.
func (b Body) ShockChance(sum *event.Sum) int {
	sum.In("in 100")
	chance := sum.Add(sum.Set(unit.Whole(b.row().Shock), "system shock"), unit.Whole(-b.ShockSpent), "spent")
	if chance.Floor() >= 100 {
		chance = sum.Set(unit.Whole(99), "as 100 always fails")
	}
	return chance.Floor()
}

// Shock makes a system shock check.
func (b Body) Shock() {
	r, sum := b.c.Rules, b.c.sum()
	passed := b.luck(forShock, b.ShockChance(sum))
	if r.Tier != rules.Traditional {
		b.ShockSpent += r.Wounds.ShockCost
	}
	switch {
	case passed:
		b.emit(event.Event{Kind: event.Withstood, What: event.SystemShock, Sum: sum})
	case r.Tier == rules.Traditional:
		b.die(event.SystemShock)
	default:
		b.Suffer(shocked, rules.Span{})
	}
}

// Raise tries to bring b back to life. It also gives a level back to one who
// has been drained of all.
func (b Body) Raise() {
	r := b.c.Rules
	var why event.ID
	switch {
	case !b.Dead:
		b.restoreLevel()
		return
	case b.Gone:
		why = event.NeedsWish
	case b.Raised >= b.Sheet.Con || r.Tier == rules.Traditional && b.Ability().Con <= 1:
		why = event.ConSpent
	case r.Tier != rules.Epic && !b.luck(forRaise, b.row().Survival):
		b.Gone = true
		b.emit(event.Event{Kind: event.Unraised, Cause: event.Perished, Fatal: true})
		return
	}
	if why != "" {
		b.emit(event.Event{Kind: event.Unraised, Cause: why})
		return
	}
	var price event.ID
	b.Raised++
	if r.Tier == rules.Traditional {
		b.LostCon, price = b.LostCon+1, event.ConPoint
	}
	b.revive(price)
}

// Wish brings b back to life whatever has gone before, free of poison and at no cost.
func (b Body) Wish() {
	if !b.Dead {
		b.restoreLevel()
		return
	}
	b.remove(func(a *party.Affliction) bool { return a.Kind == party.Poison || a.From != "" })
	b.Gone = false
	b.revive("")
}

func (b Body) restoreLevel() {
	if b.LostLevels == 0 || b.Ability().Level > 0 {
		b.emit(event.Event{Kind: event.Unraised, Cause: event.NotDead})
		return
	}
	b.LostLevels = max(b.Sheet.Level-1, 0)
	b.emit(event.Event{Kind: event.Refreshed, What: event.LevelRestored})
}

// revive returns b to life, and to any poison that is still in the body.
func (b Body) revive(price event.ID) {
	b.Dead, b.LostLevels = false, min(b.LostLevels, max(b.Sheet.Level-1, 0))
	b.HP = unit.Whole(min(b.c.Rules.Wounds.RaisedHP, b.Ability().MaxHP))
	b.remove(func(a *party.Affliction) bool { return a.ID == rising })
	b.emit(event.Event{Kind: event.Raised, Cause: price, Detail: b.standing()})
	for _, a := range b.remove(func(a *party.Affliction) bool { return a.Kind == party.Poison }) {
		a.Save, a.Run, a.Until = party.Unrolled, 0, 0
		if b.c.Rules.Poison[a.ID].System == rules.TypePoison {
			b.again(a)
		} else if !b.Dead {
			b.classPoison(a)
		}
	}
}

// toughness returns what Constitution adds to the hit die of a level.
func (b Body) toughness(level int) int {
	if level > b.c.Rules.Constitution.LastLevel {
		return 0
	}
	return b.Sheet.Toughness(b.c.Rules, b.Ability().Con)
}

// LeastHP returns the least that b's hit die counts as, at the tier in play.
func (b Body) LeastHP() int {
	least := b.row().LeastHP
	switch b.c.Rules.Tier {
	case rules.Heroic:
		least *= 2
	case rules.Epic:
		least = b.Sheet.HitDie
	case rules.Traditional:
	}
	return min(least, b.Sheet.HitDie)
}

// LevelHP returns the hit points that b gains on reaching a level, when the hit
// die shows a face.
func (b Body) LevelHP(level, face int, sum *event.Sum) int {
	sum.In("hp")
	die := sum.Set(unit.Whole(face), "on the hit die")
	least := b.LeastHP()
	if face < least {
		die = sum.Set(unit.Whole(least), "at the least")
	}
	gain := sum.Add(die, unit.Whole(b.toughness(level)), "toughness")
	if b.Sheet.Classes > 1 {
		gain = sum.Over(gain, unit.Whole(b.Sheet.Classes), "classes")
	}
	whole := unit.Whole(gain.Floor())
	if whole != gain && whole.Positive() {
		gain = sum.Set(whole, "rounded down")
	}
	if gain.Less(unit.One) {
		gain = sum.Set(unit.One, "at the least")
	}
	return gain.Floor()
}

// FatigueLevel returns b's hit dice plus toughness, which no tier caps.
func (b Body) FatigueLevel() int { return b.Ability().Level + b.row().Toughness }

// DrainedXP returns the experience left to one who is drained to a level that
// begins at low, when the next begins at high.
func DrainedXP(low, high int) int { return (low + high) / 2 }

// Drain takes levels away, and with them hit points. Past level 0 it kills.
func (b Body) Drain(levels int) {
	for ; levels > 0 && b.Ability().Level > 0; levels-- {
		a := b.Ability()
		loss := max(b.amount(forDrain, dice.D(1, b.Sheet.HitDie))+b.toughness(a.Level), 1)
		loss = min(loss, a.MaxHP-1)
		b.LostLevels, b.LostHP = b.LostLevels+1, b.LostHP+loss
		left := event.Detail{Score: a.Level - 1, HP: b.shrink()}
		b.emit(event.Event{Kind: event.Drained, Detail: b.c.detail(left), Amount: unit.Whole(loss)})
	}
	if levels > 0 {
		due := b.c.Now + max(b.span(forDuration, b.c.Rules.Wounds.Rises), round)
		b.die(event.EnergyDrain)
		b.Afflictions = append(b.Afflictions, party.Affliction{ID: rising, Due: due, Secret: true})
	}
}

// rise turns a corpse into something that is no longer of the party.
func (b Body) rise(as event.ID, level int) {
	b.Gone = true
	b.emit(event.Event{Kind: event.Risen, What: as, Amount: unit.Whole(level), Secret: true})
}
