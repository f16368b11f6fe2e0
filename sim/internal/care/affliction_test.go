package care_test

import (
	"fmt"
	"strings"
	"testing"

	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

func TestPoisonClasses(t *testing.T) {
	const death = 100
	for class, c := range map[string]struct {
		method, onset     string
		least, fail, save int // the least onset, in minutes
	}{
		"a": {"injected", "d3x10 minutes", 10, 15, 0}, "b": {"injected", "2d6 minutes", 2, 20, 1},
		"c": {"injected", "d4+1 minutes", 2, 25, 2}, "d": {"injected", "d2 minutes", 1, 30, 2},
		"e": {"injected", "0", 0, death, 20}, "f": {"injected", "0", 0, death, 0},
		"g": {"ingested", "2d6 hours", 120, 20, 10}, "h": {"ingested", "d4 minutes", 1, 20, 10},
		"i": {"ingested", "2d6 minutes", 2, 30, 15}, "j": {"ingested", "d4 minutes", 1, death, 20},
		"k": {"contact", "2d4 minutes", 2, 5, 0}, "l": {"contact", "2d4 minutes", 2, 10, 0},
		"m": {"contact", "d4 minutes", 1, 20, 5}, "n": {"contact", "1 minute", 1, death, 25},
	} {
		p := stock.Poison[rules.ID("class-"+class)]
		want(t, class, fmt.Sprint(p.Method, " ", p.Onset), c.method+" "+c.onset)
		for face, damage := range map[int]int{13: c.fail, 14: c.save} {
			b := seat(t).load("onset", p.Onset.Dice.Count).load("save", face).load("duration", 2).do("poison = 'class-" + class + "'")
			if c.least > 0 {
				b.rounds(c.least - 1).wantHP(100).rounds(1)
			}
			want(t, fmt.Sprint("hp after class ", class, " on ", face), b.ash.HP, whole(100-damage))
		}
	}
}

func TestParalyticPoison(t *testing.T) {
	b := seat(t).load("onset", 5).load("duration", 3).do("poison = 'class-o'\nsave = 'failed'").rounds(5)
	want(t, "carried", b.wantDice("onset", "2d12").wantDice("duration", "2d6").ash.Ability().Carried, true)
	b.rounds(179).wantHas("paralysed", true).rounds(1).wantHas("paralysed", false)
}

func TestDebilitativePoison(t *testing.T) {
	b := seat(t, "", "hp = 50\nstr = 16").load("onset", 1).load("duration", 3).do("poison = 'class-p'\nsave = 'failed'").rounds(60)
	a := b.wantDice("onset", "d3").wantDice("duration", "d3").ash.Ability()
	want(t, "MV, Constitution and Strength", fmt.Sprint(a.MV, a.Con, a.Str), "6 5 8")
	b.do("heal = 10").days(1, party.InBed).wantHP(50).do("cure = 'poison'").wantHP(50).do("heal = 10").wantHP(60)
}

func TestMisappliedPoison(t *testing.T) {
	const dose = "poison = 'class-h'\nmethod = 'injected'\nsave = "
	seat(t).load("onset", 1).do(dose + "'passed'").rounds(1).wantHP(100)
	seat(t).load("onset", 1).do(dose + "'failed'").rounds(1).wantHP(80)
}

func TestHealingDoesNotNeutralisePoison(t *testing.T) {
	const dose = "poison = 'class-a'\nsave = 'failed'"
	seat(t, "", "hp = 50").load("onset", 1).do(dose).do("heal = 5").rounds(10).wantHP(40)
	seat(t, "", "hp = 50").load("onset", 1).do(dose).do("cure = 'class-a'").rounds(10).wantHP(50)
}

func TestPoisonOutlivesItsVictim(t *testing.T) {
	killed := func() *bench {
		return seat(t).load("save", 1).load("duration", 4).load("raise", 1).do("poison = 'class-f'").wantDice("duration", "2d6")
	}
	killed().rounds(239).do("raise = true").wantTargets("save", 14, 14).wantDead()
	killed().rounds(240).do("raise = true").wantHP(1)
	killed().do("cure = 'poison'\nraise = true").wantHP(1)
}

func TestToxins(t *testing.T) {
	chance := func(b *bench) int {
		n, _ := b.ash.TreatmentChance(b.bryn.Sheet, nil)
		return n
	}
	const novice, healer = `healing = "rudimentary"`, `healing = "standard"`
	want(t, "mild", chance(seat(t, "", "", novice).do("poison = 'toxin-mild'").wantHP(100)), 50-5)
	want(t, "mild, for a healer", chance(seat(t, "", "", healer).do("poison = 'toxin-mild'")), 70)
	seat(t).load("save", 8).do("poison = 'toxin-median'").wantHP(100)
	want(t, "median", chance(seat(t, "", "", healer).load("save", 7).load("damage", 6).do("poison = 'toxin-median'").wantHP(94)), 70-15)

	const major, deadly = "poison = 'toxin-major'", "poison = 'toxin-deadly'"
	want(t, "major", chance(seat(t, "", "", novice).load("save", 16).load("damage", 3).do(major).wantDice("damage", "3d6")), 50-70)
	seat(t).load("save", 15).load("damage", 6).do(major).wantDice("damage", "6d6+10").wantHP(84)
	seat(t, "", "", healer).load("save", 15, 8).load("treatment", 40).load("damage", 3).do(major).
		wantTargets("treatment", 70-30).wantTargets("save", 16, 16-8).wantHP(99)

	seat(t, "", "level = 4").load("save", 20).do(deadly).wantDead()
	seat(t, "", "level = 5").load("save", 20).load("damage", 40).do(deadly).wantDice("damage", "10d8+15").wantHP(45)
	seat(t, "", "", healer).load("treatment", 20).load("save", 17).load("healing", 12).load("damage", 5).
		do(deadly+"\nsave = 'passed'").rounds(59).wantHP(100).rounds(1).
		wantTargets("treatment", 70-50).wantTargets("save", 22-5).wantDice("damage", "5d6+5").wantHP(95)
}

func TestAToxinIsTreatedOnceInItsHour(t *testing.T) {
	b := seat(t, "", "", "healing = 'standard'").load("treatment", 20).load("save", 17).load("healing", 4).load("damage", 15)
	b.do("poison = 'toxin-deadly'\nsave = 'passed'").rounds(10).do("treat = 'Bryn'").wantTargets("treatment", 70-50)
	b.do("treat = 'Bryn'").rounds(50).wantTargets("treatment", 70-50).wantHP(100 - (15 + 5 - 4))
}

func TestRolledDamageIsAtLeastOne(t *testing.T) {
	seat(t).load("damage", 1).do("damage_dice = 'd4-1'").wantHP(99)
}

func TestDispelling(t *testing.T) {
	const deadly = "poison = 'toxin-deadly'\n"
	seat(t).load("save", 15).load("damage", 6).do(deadly+"dispel = true").wantTargets("save", 16).wantDice("damage", "6d6+10").wantHP(84)
	seat(t).load("damage", 5).do(deadly+"save = 'passed'").do("dispel = true").wantHas("toxin-deadly", false).wantHas("toxin-major", true)
	seat(t).load("duration", 1).do("status = 'silence'").do("dispel = true").wantHas("silence", false)
}

func TestBasicPoisons(t *testing.T) {
	for id, damage := range map[string]float64{"weak": 3, "standard": 5, "strong": 10} {
		seat(t).load("shake-off", 2, 1).do("poison = 'basic-" + id + "'").rounds(1).do("heal = 5").rounds(9).wantHP(100 - 2*damage)
	}
	seat(t, "", "ancestry = 'Dwarf'").load("shake-off", 3).do("poison = 'basic-weak'").do("poison = 'basic-weak'").
		rounds(9).wantTargets("shake-off", 3, 3).wantHP(94)
}

func TestTypeAPoison(t *testing.T) {
	b := seat(t).load("resist", 1, 1, 1, 6).load("penalty", 2).do("status = 'poison-a'").rounds(2).wantHas("ill", false)
	want(t, "penalty", b.rounds(1).wantHP(94).ash.Ability().Checks, -2)
	b.rounds(2).wantHas("type-a", true).rounds(1).wantHas("type-a", false).wantHas("ill", false).wantTargets("resist", 4, 4, 4, 6, 6, 6)
	seat(t, "", "hp = 2").load("resist", 1).load("raise", 1).do("poison = 'type-a'").rounds(9).wantDead().
		do("raise = true").wantHas("type-a", true).rounds(1).wantDead()
}

func TestTypeBPoison(t *testing.T) {
	seat(t).load("resist", 1).load("penalty", 1).load("damage", 4).do("status = 'poison-b'").wantHas("ill", true).
		rounds(3).wantDice("damage", "d6").wantHP(88).wantHas("paralysed", true).
		do("cure = 'poison'").wantHas("paralysed", false).rounds(5).wantHP(88)
}

func TestAStatusTakesHoldOnItsTarget(t *testing.T) {
	seat(t).load("hit", 4).do("status = 'silence'\ntarget = 5").wantHas("silence", false)
	seat(t).load("hit", 5).load("duration", 1).do("status = 'silence'\ntarget = 5").wantHas("silence", true)
}

func TestCorrosion(t *testing.T) {
	b := seat(t, "", "weapons = 2").load("resist", 1, 1, 4).load("damage", 3).load("gear", 12, 11).do("status = 'corrosion'").
		rounds(9).wantHP(94).wantHas("corrosion", false).wantTargets("gear", 12, 12, 12, 12)
	want(t, "weapons corroded", len(b.said(event.Spoiled)), 1)
}

func TestDrainStatus(t *testing.T) {
	seat(t).load("resist", 4).do("status = 'drain'").wantHP(100)
	b := seat(t).load("resist", 3).load("damage", 5).do("status = 'drain'").rounds(5).wantHP(95)
	want(t, "the attacker's gain", b.said(event.Leeched)[0].Amount, whole(5))
}

func TestIgnite(t *testing.T) {
	seat(t).load("resist", 5).do("status = 'ignite'").rounds(20).wantHP(100)
	b := seat(t).load("resist", 4).load("damage", 2).load("gear", 12).load("duration", 7).do("status = 'ignite'").
		wantDice("duration", "2d6").wantHP(98).rounds(20).wantHP(98 - 7*2)
	want(t, "things burnt", len(b.said(event.Spoiled)), 1)
}

func TestSilence(t *testing.T) {
	seat(t).load("duration", 2).do("status = 'silence'").wantDice("duration", "d6+3").
		rounds(4).wantHas("silence", true).rounds(1).wantHas("silence", false)
}

func TestStun(t *testing.T) {
	b := seat(t).load("resist", 3, 3, 4).do("status = 'stun'").rounds(1)
	want(t, "helpless", b.ash.Ability().Carried, true)
	b.rounds(1).wantHas("stun", false)
}

func TestConditions(t *testing.T) {
	for id, words := range map[string]string{
		"blind":     "−4 to attack, −4 to AC, −4 to Reflex saves",
		"deaf":      "−1 to surprise, −1 to initiative, 20% of spoken spells fail",
		"paralysed": "helpless", "stunned": "helpless, +4 to foes' attacks",
	} {
		b := seat(t).do("condition = '" + id + "'\nlasts = '2 turns'").rounds(19)
		got := b.Party.Reports(b.Rules, b.State, false)[0].Signs[0].Detail
		if !strings.HasPrefix(got, words) {
			t.Errorf("%s: %q, want %q first", id, got, words)
		}
		b.rounds(1).wantHas(rules.ID(id), false)
	}
}

func TestTheGMSeesWhenAConditionEnds(t *testing.T) {
	b := seat(t).do("condition = 'maimed'\nlasts = '26 hours'")
	got := b.Party.Reports(b.Rules, b.State, true)[0].Signs[0].Detail
	if !strings.HasSuffix(got, "; until day 2 at 09:00") {
		t.Errorf("26 hours from the first dawn, at 07:00: %q", got)
	}
}

func TestInsanity(t *testing.T) {
	b := seat(t, "", "wis = 12").load("stress", 12, 13).load("behaviour", 4, 1).load("duration", 1).do("condition = 'insane'")
	b.do("stress = true").do("stress = true").wantHas("raving", false)
	// The fit that was put off doubles 2 + 1 turns.
	b.do("damage = 1").rounds(59).wantHas("raving", true).rounds(1).wantHas("raving", false)
	b.ash.StressWith(3)
	b.wantTargets("stress", 12, 12, 12, 15)
	seat(t).do("condition = 'insane'\nlasts = '1 hour'").wantHas("insane", false).wantHas("confused", true)
}

func TestBasicDisease(t *testing.T) {
	b := seat(t).load("disease", 2).do("disease = 'basic-disease'").days(5, party.InBed)
	want(t, "exhaustion", b.ash.Exhaustion, 5)
	b.days(1, party.InBed).wantDead()
	seat(t).load("disease", 1).do("disease = 'basic-disease'").days(1, party.InBed).do("disease = 'basic-disease'").wantHas("basic-disease", false)
	seat(t).do("exhaustion = 6").wantHP(100)
}

func TestTreatingDisease(t *testing.T) {
	const treated = "disease = 'basic-disease'\ntreat = 'Bryn'"
	seat(t).load("medicine", 6).load("disease", 4).do(treated).days(1, party.InBed).
		wantTargets("medicine", 6).wantTargets("disease", 4).wantHas("basic-disease", false)
	seat(t, "", "", "healing = 'standard'").load("treatment", 70).load("disease", 6).do(treated).days(1, party.InBed).wantHas("basic-disease", false)
	seat(t, "", "", "healing = 'standard'").do("disease = 'magical-disease'\ntreat = 'Bryn'").days(3, party.InBed).
		wantHas("magical-disease", true).do("cure = 'disease'").wantHas("magical-disease", false)
}

func TestTaintedBlood(t *testing.T) {
	seat(t).load("disease", 2).do("disease = 'tainted-blood'").rounds(5).wantHP(100).rounds(1).wantDead()
}

func TestMiasmaSpreads(t *testing.T) {
	for keys, spreads := range map[string]bool{"": true, "masked = true": false} {
		b := seat(t, "", "", keys).load("disease", 6).load("spread", 4, 3).do("disease = 'miasma'").days(1, party.InBed)
		want(t, "caught on a 4", b.bryn.Has("miasma"), false)
		want(t, "caught on a 3", b.days(1, party.InBed).bryn.Has("miasma"), spreads)
	}
}

func TestABasicCurseTakesTheWorseRoll(t *testing.T) {
	b := seat(t).load("forage", 20, 11).do("curse = 'basic-curse'").days(30, party.InBed)
	b.ash.Forage(grass)
	want(t, "food", b.State.Stock, party.Stock{})
	b.do("cure = 'curse'").wantHas("basic-curse", false)
}

func TestLycanthropy(t *testing.T) {
	b := seat(t).do("curse = 'lycanthropy'").days(3, party.InBed)
	want(t, "changes under other moons", len(b.said(event.Changed)), 0)
	b.Night(event.FullDay, true)
	want(t, "changes", len(b.said(event.Changed)), 1)
}

func TestVampirism(t *testing.T) {
	b := seat(t).do("curse = 'vampirism'\nblood = true").days(3, party.InBed).wantHP(100)
	b.Night(event.FullDay, true)
	want(t, "risen", len(b.wantDead().said(event.Risen)), 1)

	b = seat(t).do("curse = 'vampirism'")
	b.Night(event.FullDay, true)
	b.do("blood = true").Night(event.FullDay, true)
	b.wantHP(100)
}

func TestASecretAfflictionIsKeptFromThePlayers(t *testing.T) {
	b := seat(t).load("onset", 1).load("duration", 2).do("poison = 'class-j'\nsave = 'failed'\nsecret = true")
	want(t, "the players' signs", b.Party.Reports(b.Rules, b.State, false)[0].String(), "")
	want(t, "the GM's signs", b.Party.Reports(b.Rules, b.State, true)[0].String(), "class J poison")
	for _, e := range b.rounds(1).wantDead().events {
		if e.Secret == (e.Kind == event.Died) || !e.Secret && e.Cause != "" {
			t.Errorf("the players should hear of the death alone, and not why: %+v", e)
		}
	}
}

func TestCareDoesNotGiveASecretAway(t *testing.T) {
	b := seat(t, "", "hp = 50").load("medicine", 20).load("disease", 6).do("condition = 'debilitated'\ndisease = 'basic-disease'\nsecret = true")
	for _, e := range b.do("treat = 'Bryn'\nheal = 5").days(1, party.InBed).events {
		if !e.Secret {
			t.Errorf("the players hear %+v", e)
		}
	}
	want(t, "times unhealed", len(b.said(event.Unhealed)), 2)
}
