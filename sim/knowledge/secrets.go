package knowledge

import (
	"slices"

	"hexcrawl/hexmap"
	"hexcrawl/sim/internal/lists"
	"hexcrawl/sim/world"
)

// Secrets name things on a map that are secret, or once were.
type Secrets struct {
	Places  []hexmap.Coord `toml:"places,omitempty"`        // the secret places
	Roads   []SecretRoad   `toml:"roads,inline,omitempty"`  // the steps of secret roads
	Labels  []SecretLabel  `toml:"labels,inline,omitempty"` // the secret labels
	Regions []string       `toml:"regions,omitempty"`       // the secret regions
}

// A SecretRoad is one step of a secret road.
type SecretRoad struct {
	From hexmap.Coord `toml:"from"`           // one end of the step
	To   hexmap.Coord `toml:"to"`             // its other end
	Open hexmap.Road  `toml:"open,omitempty"` // the lesser road that the players knew there
}

// A SecretLabel names a label.
type SecretLabel struct {
	At   hexmap.Coord `toml:"at"`   // its hex
	Text string       `toml:"text"` // what it says
}

// A Disclosure is the moment at which some things stopped being secret.
type Disclosure struct {
	world.Moment
	After int `toml:"after,omitempty"` // how many of the day's events came first, since others may share its moment
	Secrets
}

func (s Secrets) empty() bool {
	return len(s.Places)+len(s.Roads)+len(s.Labels)+len(s.Regions) == 0
}

// edge returns where the road lies, unless its ends are not neighbours.
func (r SecretRoad) edge(m *hexmap.Map) (hexmap.Edge, bool) {
	from := m.Hex(r.From)
	side, beside := from.SideTo(m.Hex(r.To))
	if !beside {
		return hexmap.Edge{}, false
	}
	return from.Edge(side), true
}

func nameOf(m *hexmap.Map, l hexmap.Label) SecretLabel { return SecretLabel{m.Coord(l.At), l.Text} }

// secretsOf returns what is secret on a map.
func secretsOf(m *hexmap.Map) (s Secrets) {
	for h, p := range m.Places() {
		if p.Secret {
			s.Places = append(s.Places, m.Coord(h))
		}
	}
	for e := range m.SecretRoads() {
		from, to := e.Hexes()
		s.Roads = append(s.Roads, SecretRoad{m.Coord(from), m.Coord(to), m.Road(e)})
	}
	for _, l := range m.Labels() {
		if l.Secret {
			s.Labels = append(s.Labels, nameOf(m, l))
		}
	}
	for _, r := range m.Regions() {
		if r.Secret {
			s.Regions = append(s.Regions, r.Name)
		}
	}
	return s
}

// openOn returns those of the things that a map still has, and no longer as secrets.
func (s Secrets) openOn(m *hexmap.Map) Secrets {
	return Secrets{
		Places: lists.Filter(s.Places, func(at hexmap.Coord) bool { return public(m.Place(m.Hex(at))) != hexmap.Place{} }),
		Roads: lists.Filter(s.Roads, func(r SecretRoad) bool {
			e, found := r.edge(m)
			return found && m.SecretRoad(e) == hexmap.NoRoad && m.Road(e) > r.Open
		}),
		Labels: lists.Filter(s.Labels, func(name SecretLabel) bool {
			return allOpen(m.Labels(), func(l hexmap.Label) (bool, bool) { return nameOf(m, l) == name, l.Secret })
		}),
		Regions: lists.Filter(s.Regions, func(name string) bool {
			return allOpen(m.Regions(), func(r hexmap.Region) (bool, bool) { return r.Name == name, r.Secret })
		}),
	}
}

// allOpen reports whether some things are meant, and none of those is secret.
func allOpen[T any](things []T, look func(T) (meant, secret bool)) (found bool) {
	for _, thing := range things {
		meant, secret := look(thing)
		if meant && secret {
			return false
		}
		found = found || meant
	}
	return found
}

// NoteSecrets catches up with a map. What has stopped being secret since the last
// call is disclosed now, after so many of the day's events. What is secret again was
// never disclosed.
func (s *Settings) NoteSecrets(m *hexmap.Map, now world.Moment, after int) {
	all := append(slices.Clone(s.Disclosures), Disclosure{now, after, s.Secrets})
	s.Disclosures = nil
	for _, d := range all {
		d.Secrets = d.openOn(m)
		if !d.empty() {
			s.Disclosures = append(s.Disclosures, d)
		}
	}
	s.Secrets = secretsOf(m)
}

// DiscloseBy brings later disclosures back to a moment, once the time after it is undone.
func (s *Settings) DiscloseBy(latest world.Moment) {
	s.Disclosures = slices.Clone(s.Disclosures)
	for i, d := range s.Disclosures {
		if latest.Before(d.Moment) {
			s.Disclosures[i] = Disclosure{Moment: latest, Secrets: d.Secrets}
		}
	}
}
