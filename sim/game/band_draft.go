package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// An Errand is what a new band sets out to do.
type Errand uint8

// The errands.
const (
	Waits Errand = iota
	GoesThere
	GoesToAndFro
	Pursues
	FollowsTrail
)

// A BandDraft is a band as a GM describes it, in a few words.
type BandDraft struct {
	Name     string
	Place    string // a name, or a hex's number
	FirstDay int
	By       sim.Mode
	Vessel   rules.VesselID // if it goes by water
	Speed    int            // of whatever carries it, as [Game.Enlist] takes one
	Colour   hexmap.Colour
	Token    string
	Ours     bool
	Side     string // if it is not

	// The rest is only for a new band.
	Members string // as Enlist takes them; with none, it is one nameless walker
	Errand  Errand
	Goal    string // a place, or the band that it goes after
}

// NewDraft returns a band on foot, which begins at a hex at the playhead.
func (g *Game) NewDraft(at hexmap.Coord) BandDraft {
	return BandDraft{Place: g.record.Map.Number(at), FirstDay: g.now.Day, By: sim.Foot, Speed: g.UsualSpeed()}
}

// Carried returns a draft that travels another way, at a speed which is usual for that.
func (g *Game) Carried(d BandDraft, by sim.Mode) BandDraft {
	d.By, d.Vessel, d.Speed = by, g.handiest(g.Vessels(by)), g.UsualSpeed()
	traits := sim.TraitsOf(by)
	switch {
	case traits.Medium == sim.Sky:
		d.Speed *= 3
	case traits.Animals == sim.Ridden:
		d.Speed = g.ridingSpeed()
	}
	return d
}

// ridingSpeed returns that of mounts which can run walkers down. Where an animal's MV
// counts for less than a walker's, they are given enough to go half as far again in a day.
func (g *Game) ridingSpeed() int {
	horse, march := 2*g.UsualSpeed(), g.record.Rules.March
	if g.SpeedInFeet() || g.engine.World().System.Allotment != nil || !march.Animal.Positive() {
		return horse
	}
	enough := march.Walk.Mul(unit.Fraction(3*int64(g.UsualSpeed()), 2)).Div(march.Animal)
	return max(horse, enough.Floor())
}

// DraftOf returns a listed band as a draft. Its Speed is 0 if its members have their own.
func (g *Game) DraftOf(who sim.Identity) BandDraft {
	b, _ := g.Listing(who)
	d := BandDraft{
		Name: b.Name, Place: g.record.Map.Number(b.Start), FirstDay: max(b.FirstDay, 1), By: cmp.Or(g.ownWay(&b).By, sim.Foot),
		Colour: b.Colour, Token: b.Token, Ours: g.cast.Ours(who),
	}
	if !d.Ours {
		d.Side = string(b.Side)
	}
	if len(b.Members) > 0 {
		return d
	}
	walker := b.Company().Members[0]
	mv, feet := walker.MV, walker.SpeedFt
	switch {
	case b.Fly > 0:
		mv, feet = b.Fly, g.record.Rules.FeetOf(b.Fly)
	case len(b.Mounts) > 0:
		mv, feet = b.Mounts[0].MV, cmp.Or(b.Mounts[0].SpeedFt, g.record.Rules.FeetOf(b.Mounts[0].MV))
	}
	d.Speed = mv
	if g.SpeedInFeet() {
		d.Speed = feet
	}
	return d
}

// ownWay returns how a band that is no more than a speed is meant to travel.
func (g *Game) ownWay(b *sim.BandSetup) sim.Leg {
	switch {
	case len(b.Members) > 0:
		return sim.Leg{}
	case b.Fly > 0:
		return sim.Leg{By: sim.Air}
	case len(b.Vessels) > 0:
		way := sim.Leg{By: sim.ModeOf(b.Vessels[0].Kind, g.record.Rules)}
		if sim.TraitsOf(way.By).Medium == sim.Water {
			way.Vessel = b.Vessels[0].Kind
		}
		return way
	case len(b.Mounts) > 0:
		return sim.Leg{By: sim.Mount}
	}
	return sim.Leg{}
}

// AddDraft is [Game.AddBand] for a draft.
func (g *Game) AddDraft(d BandDraft) error {
	var b sim.BandSetup
	err := g.describe(&b, d)
	if err != nil {
		return err
	}
	g.outfit(&b, d)
	b.Legs, err = g.errand(d, b.Start)
	if err != nil {
		return err
	}
	b.Repeat = d.Errand == GoesToAndFro
	return g.AddBand(b)
}

// EditDraft is editBand for what [Game.DraftOf] gave.
func (g *Game) EditDraft(who sim.Identity, d BandDraft) error {
	b, _ := g.Listing(who)
	old := g.DraftOf(who)
	err := g.describe(&b, d)
	if err != nil {
		return err
	}
	if d.Speed != old.Speed {
		g.setSpeed(&b, d.Speed)
	}
	return g.editBand(who, b)
}

func (g *Game) describe(b *sim.BandSetup, d BandDraft) error {
	if strings.TrimSpace(d.Place) == "" {
		return errors.New("say where the band is: a place, or a hex's number")
	}
	h, err := g.record.Map.Find(d.Place)
	if err != nil {
		return err
	}
	b.Name, b.Start = strings.TrimSpace(d.Name), g.record.Map.Coord(h)
	b.Colour, b.Token, b.Side = d.Colour, d.Token, sim.Side(strings.TrimSpace(d.Side))
	if d.Ours {
		b.Side = sim.Players
	}
	if d.FirstDay != max(b.FirstDay, 1) {
		b.FirstDay, b.FirstHour = d.FirstDay, 0
	}
	return nil
}

// outfit gives a new band its members, and what carries them.
func (g *Game) outfit(b *sim.BandSetup, d BandDraft) {
	traits := sim.TraitsOf(d.By)
	if strings.TrimSpace(d.Members) != "" {
		g.Enlist(&b.Party, d.Members, g.UsualSpeed())
	} else {
		b.MV = party.UsualMV
	}
	switch {
	case traits.Medium == sim.Sky:
		b.Fly = party.UsualMV
	case traits.Medium == sim.Water:
		b.Vessels = []party.Vessel{{Kind: d.Vessel}}
	case traits.Animals == sim.Harnessed:
		b.Mounts = []party.Mount{party.NewMount(g.UnusedName(&b.Party, "Team"), party.UsualMV)}
		b.Vessels = []party.Vessel{{Kind: rules.VesselID(d.By)}}
	case traits.Animals == sim.Ridden:
		for range max(len(b.Members), 1) {
			b.Mounts = append(b.Mounts, party.NewMount(g.UnusedName(&b.Party, "Horse"), party.UsualMV))
		}
	}
	g.setSpeed(b, d.Speed)
	if d.Ours && g.record.Party.Supplies != nil {
		b.Supplies = new(*g.record.Party.Supplies)
	}
}

// setSpeed sets that of a band's wings, or else of its mounts, or else of its feet.
func (g *Game) setSpeed(b *sim.BandSetup, speed int) {
	mv, feet := speed, 0 // where feet do not count, a file that gave them would be warned of
	if g.SpeedInFeet() {
		mv, feet = g.record.Rules.MVOf(speed), speed
	}
	b.Mounts = slices.Clone(b.Mounts)
	switch {
	case b.Fly > 0 && len(b.Members) == 0:
		b.Fly = mv
	case b.Fly > 0:
		b.Fly = 0
		for i := range b.Members {
			b.Members[i].Fly = mv
		}
	case len(b.Mounts) > 0:
		for i := range b.Mounts {
			b.Mounts[i].MV, b.Mounts[i].SpeedFt = mv, feet
		}
	case len(b.Members) == 0:
		b.MV, b.SpeedFt = mv, feet
	default:
		for i := range b.Members {
			b.Members[i].MV, b.Members[i].SpeedFt = mv, cmp.Or(feet, b.Members[i].SpeedFt)
		}
	}
}

func (g *Game) errand(d BandDraft, start hexmap.Coord) ([]sim.Leg, error) {
	out := sim.Leg{By: d.By, Vessel: d.Vessel}
	switch {
	case d.Errand == Waits:
		return nil, nil
	case d.Errand == Pursues || d.Errand == FollowsTrail:
		out.Pursue, out.ByTrail = d.Goal, d.Errand == FollowsTrail
		return []sim.Leg{out}, nil
	case strings.TrimSpace(d.Goal) == "":
		return nil, errors.New("say where the band is going: a place, or a hex's number")
	}
	h, err := g.record.Map.Find(d.Goal)
	if err != nil {
		return nil, err
	}
	back := out
	out.To, back.To = new(g.record.Map.Coord(h)), &start
	if d.Errand == GoesToAndFro {
		return []sim.Leg{out, back}, nil
	}
	return []sim.Leg{out}, nil
}

// OnMap reports whether the picked band has begun by the playhead.
func (g *Game) OnMap() bool {
	day := g.today().Of(g.picked.Band)
	return g.picked.Band == "" || day != nil && day.Dawn.Today.Clock <= g.now.Time
}
