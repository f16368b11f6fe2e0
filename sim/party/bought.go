package party

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/rules"
)

// Bought is how a party differs from its listing, beside its stock and its vessels:
// what it has come by at markets, and who has joined or left it.
// Its lists are replaced and never changed, so states share them.
type Bought struct {
	Gear     []rules.ID    `toml:"gear,omitempty"`     // the gear that was bought
	Mounts   []BoughtMount `toml:"mounts,omitempty"`   // the mounts that were bought, or came with another band
	Members  []Member      `toml:"members,omitempty"`  // those who have come from other bands
	Away     []string      `toml:"away,omitempty"`     // the listed members and mounts that have left
	Supplies bool          `toml:"supplies,omitempty"` // a party that did not track supplies has bought some
	Skins    unit.Number   `toml:"skins,omitempty"`    // the most water that a purchase has left them with, in pints
}

// A BoughtMount is the sheet of a mount that the scenario does not list.
type BoughtMount struct {
	Breed rules.ID `toml:"breed,omitempty"` // its id at the market; none for one that came with another band
	Mount
}

// Empty reports whether nothing has been bought.
func (b *Bought) Empty() bool {
	return len(b.Gear)+len(b.Mounts)+len(b.Members)+len(b.Away) == 0 && !b.Supplies && b.Skins.IsZero()
}

// Has reports whether some gear has been bought.
func (b *Bought) Has(gear rules.ID) bool { return slices.Contains(b.Gear, gear) }

// GearFlags returns the keys of the party that say what gear it has.
func (p *Party) GearFlags() map[rules.ID]*bool {
	return map[rules.ID]*bool{rules.ColdGear: &p.ColdGear, rules.HeatGear: &p.HeatGear, rules.ClimbingGear: &p.ClimbingGear}
}

// With returns the party with what it has bought, which is p itself if that is nothing.
func (p *Party) With(b Bought) *Party {
	if b.Empty() {
		return p
	}
	whole := *p
	for gear, has := range whole.GearFlags() {
		*has = *has || b.Has(gear)
	}
	whole.Members = slices.DeleteFunc(slices.Clone(p.Members), func(m Member) bool { return slices.ContainsFunc(b.Away, m.Called) })
	whole.Mounts = slices.DeleteFunc(slices.Clone(p.Mounts), func(m Mount) bool { return slices.ContainsFunc(b.Away, m.Called) })
	taken := whole.Names()
	for _, m := range b.Members {
		if !slices.Contains(taken, m.Name) {
			whole.Members = append(whole.Members, m)
		}
	}
	for _, m := range b.Mounts {
		if !slices.Contains(taken, m.Name) {
			whole.Mounts = append(whole.Mounts, m.Mount)
		}
	}
	if p.Supplies == nil && !b.Supplies {
		return &whole
	}
	whole.Supplies = new(*cmp.Or(p.Supplies, &Supplies{}))
	if cmp.Or(whole.Supplies.MaxWaterPints, whole.Supplies.WaterPints).Less(b.Skins) {
		whole.Supplies.MaxWaterPints = b.Skins
	}
	return &whole
}

// MountOf returns a mount of a breed.
func MountOf(b rules.Breed, name string) Mount {
	m := NewMount(name, b.MV)
	m.Fly = b.Fly
	m.Riders = b.Riders
	m.Size = b.Size
	m.Magic = b.Magic
	return m
}

// NewMounts returns so many of a breed, under names that are free: the one given,
// or else that or the breed's with a number.
func (p *Party) NewMounts(r *rules.Rules, breed rules.ID, name string, count int) (mounts []BoughtMount) {
	add := func(name string) {
		_, err := p.Find(name)
		if err != nil {
			mounts = append(mounts, BoughtMount{breed, MountOf(r.Market.Mount[breed], name)})
		}
	}
	stem := strings.TrimSpace(name)
	if stem != "" && count == 1 {
		add(stem)
	}
	if stem == "" {
		letters := []rune(breed.Title())
		stem = strings.ToUpper(string(letters[:min(1, len(letters))])) + string(letters[min(1, len(letters)):])
	}
	for n := 1; len(mounts) < count; n++ {
		add(fmt.Sprint(stem, " ", n))
	}
	return mounts
}

// Living returns how many members are alive.
func (s *State) Living() (count int) {
	for i := range s.Members {
		if !s.Members[i].Dead {
			count++
		}
	}
	return count
}
