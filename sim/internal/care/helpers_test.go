package care_test

import (
	"slices"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/internal/care"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

var stock = rules.Default()

// read decodes TOML over a value.
func read(t *testing.T, text string, into any) {
	t.Helper()
	table, err := tree.Parse([]byte(text))
	if err == nil {
		err = new(tree.Decoder).Decode(table, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// A bench is Ash, who has 100 hit points unless told otherwise, and Bryn, under
// loaded dice. A roll that was not loaded fails the test.
type bench struct {
	*care.Care
	t         *testing.T
	ash, bryn care.Body
	faces     map[dice.Purpose][]int
	events    []event.Event
}

// seat takes TOML for the rules, for Ash and for Bryn, any of which may be left off.
func seat(t *testing.T, keys ...string) *bench {
	t.Helper()
	keys = append(keys, "", "", "")
	house := *stock
	p := &party.Party{Members: []party.Member{party.NewMember("Ash", 12), party.NewMember("Bryn", 12)}}
	p.Members[0].MaxHP = 100
	read(t, keys[0], &house)
	read(t, keys[1], &p.Members[0])
	read(t, keys[2], &p.Members[1])
	b := &bench{t: t, faces: map[dice.Purpose][]int{}}
	b.Care = &care.Care{Rules: &house, Party: p, State: new(p.Align(party.State{})), Host: b}
	b.ash, b.bryn = b.Member(0), b.Member(1)
	return b
}

// load sets the next faces of a purpose. The last one repeats.
func (b *bench) load(p dice.Purpose, faces ...int) *bench {
	b.faces[p] = faces
	return b
}

func (b *bench) Roll(p dice.Purpose, who string, e dice.Expr) dice.Roll {
	faces := b.faces[p]
	low, high := e.Faces()
	if len(faces) == 0 || faces[0] < low || faces[0] > high {
		b.t.Fatalf("a %s roll on %v was not expected: loaded %v", p, e, faces)
	}
	if len(faces) > 1 {
		b.faces[p] = faces[1:]
	}
	return dice.Roll{For: p, Who: who, Dice: e, Value: faces[0]}
}

func (b *bench) Emit(e event.Event) { b.events = append(b.events, e) }

// do applies an event to Ash.
func (b *bench) do(keys string) *bench {
	b.t.Helper()
	e := party.Event{Who: "Ash"}
	read(b.t, keys, &e)
	err := b.Party.CheckEvent(b.Rules, e)
	if err != nil {
		b.t.Fatal(err)
	}
	b.Apply(e)
	return b
}

func (b *bench) rounds(n int) *bench {
	b.Wait(event.Clock(n) * event.Minute)
	return b
}

// days passes whole days of one activity.
func (b *bench) days(n int, a party.Activity) *bench {
	for range n {
		b.Mend(a, a)
		b.Night(event.FullDay, false)
	}
	return b
}

func (b *bench) wantHP(hp float64) *bench {
	b.t.Helper()
	got := b.ash.HP.Float()
	if got != hp || b.ash.Dead {
		b.t.Errorf("Ash has %v hp (dead: %v), want %v and alive", got, b.ash.Dead, hp)
	}
	return b
}

func (b *bench) wantDead() *bench {
	b.t.Helper()
	if !b.ash.Dead {
		b.t.Errorf("Ash lives on %v hp, want dead", b.ash.HP)
	}
	return b
}

func (b *bench) wantHas(id rules.ID, has bool) *bench {
	b.t.Helper()
	if b.ash.Has(id) != has {
		b.t.Errorf("at %v, Ash has %s: %v, want %v", b.Now, id, !has, has)
	}
	return b
}

func (b *bench) rolls(p dice.Purpose) (all []dice.Roll) {
	for _, e := range b.events {
		for _, r := range e.Rolls {
			if r.For == p {
				all = append(all, r)
			}
		}
	}
	return all
}

func (b *bench) wantTargets(p dice.Purpose, targets ...int) *bench {
	b.t.Helper()
	var got []int
	for _, r := range b.rolls(p) {
		got = append(got, r.Target)
	}
	if !slices.Equal(got, targets) {
		b.t.Errorf("%s targets = %v, want %v", p, got, targets)
	}
	return b
}

func (b *bench) wantDice(p dice.Purpose, expr string) *bench {
	b.t.Helper()
	all := b.rolls(p)
	if len(all) == 0 || all[0].Dice.String() != expr {
		b.t.Errorf("%s rolls = %v, want %s first", p, all, expr)
	}
	return b
}

func (b *bench) said(k event.Kind) (all []event.Event) {
	for _, e := range b.events {
		if e.Kind == k {
			all = append(all, e)
		}
	}
	return all
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

var whole = unit.Whole
