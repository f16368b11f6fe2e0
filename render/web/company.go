package web

import (
	"math"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/render/scene"
	"hexcrawl/sim/party"
	"hexcrawl/sim/tabletop"
	"hexcrawl/sim/view"
)

// A company is the part of a state that tells what the players are doing at the table.
type company struct {
	TakePart   bool        `json:"take_part"`  // whether the players may take part
	Players    []player    `json:"players"`    // each player who has joined
	Characters []character `json:"characters"` // each character that one can pick
	Proposals  []proposal  `json:"proposals"`  // each route that is proposed
	Points     []spot      `json:"points"`     // each spot that is being pointed at, for four seconds
	Rolls      []roll      `json:"rolls"`      // each roll that has been asked for
}

type player struct {
	Who       string `json:"who"`       // the player's name
	Character string `json:"character"` // their character, if any
}

type character struct {
	Name  string   `json:"name"`           // its name
	HP    int      `json:"hp"`             // hit points
	MaxHP int      `json:"max_hp"`         // full hit points
	Signs []string `json:"signs"`          // what ails it
	Load  string   `json:"load,omitempty"` // what it carries
}

type pin struct {
	Who   string `json:"who"`   // its author
	At    string `json:"at"`    // its hex's number
	Text  string `json:"text"`  // the note
	Day   int    `json:"day"`   // the day on which it was made
	Point point  `json:"point"` // where it is
}

type route struct {
	At      string  `json:"at"`               // the goal's number
	Name    string  `json:"name"`             // its name, if they know one
	Point   point   `json:"point"`            // where it is
	Path    []point `json:"path"`             // the way there; empty if they know none
	Hexes   int     `json:"hexes"`            // its length in hexes
	Beyond  int     `json:"beyond,omitempty"` // how many of those are a guess
	Days    float64 `json:"days"`             // the days that it takes
	Summary string  `json:"summary"`          // the same in words
}

type proposal struct {
	route
	Who    string   `json:"who"`    // who proposed it
	Agreed []string `json:"agreed"` // who backs it
}

type spot struct {
	ID  string `json:"id"`  // tells one from another
	Who string `json:"who"` // who points
	At  point  `json:"at"`  // where
}

// A roll has no target, which may hang on a secret.
type roll struct {
	ID        string `json:"id"`              // by which it is answered
	Character string `json:"character"`       // whose roll it is; empty for the whole band's
	For       string `json:"for"`             // what it is for
	Dice      string `json:"dice"`            // the dice
	Least     int    `json:"least"`           // the least that they can show
	Most      int    `json:"most"`            // the most
	Value     *int   `json:"value,omitempty"` // the answer, once there is one
}

func noCompany() company {
	return company{Players: []player{}, Characters: []character{}, Proposals: []proposal{}, Points: []spot{}, Rolls: []roll{}}
}

func companyOf(v *view.View, t tabletop.Snapshot, loads map[string]string) company {
	c := noCompany()
	c.TakePart = true
	for _, p := range t.Players {
		seated := player{p.Name, p.Character}
		if !slices.Contains(c.Players, seated) {
			c.Players = append(c.Players, seated)
		}
	}
	for _, m := range v.Members {
		if !m.Mount {
			c.Characters = append(c.Characters, characterOf(m, loads[m.Name]))
		}
	}
	for _, p := range t.Proposals {
		c.Proposals = append(c.Proposals, proposalOf(v.Map, p))
	}
	for _, p := range t.Points {
		c.Points = append(c.Points, spotOf(p))
	}
	for _, a := range t.Asks {
		c.Rolls = append(c.Rolls, rollOf(a))
	}
	return c
}

func characterOf(m party.Report, load string) character {
	c := character{m.Name, m.HP, m.MaxHP, []string{}, load}
	for _, s := range m.Signs {
		c.Signs = append(c.Signs, strings.TrimSuffix(s.Title+": "+s.Detail, ": "))
	}
	return c
}

func pinOf(m *hexmap.Map, p view.Pin) pin {
	return pin{p.Who, m.Number(p.At), p.Text, p.Day, centreOf(m, m.Hex(p.At))}
}

func pinsOf(m *hexmap.Map, pins []view.Pin) []pin {
	all := make([]pin, len(pins))
	for i, p := range pins {
		all[i] = pinOf(m, p)
	}
	return all
}

func routeOf(m *hexmap.Map, r tabletop.Route) route {
	made := route{At: m.Number(r.To), Name: r.Name, Point: centreOf(m, m.Hex(r.To)), Path: []point{}, Summary: r.Summary}
	made.Hexes, made.Beyond = max(len(r.Hexes)-1, 0), r.Blank
	made.Days = math.Round(100*r.Days) / 100
	for _, h := range r.Hexes {
		made.Path = append(made.Path, centreOf(m, h))
	}
	return made
}

func proposalOf(m *hexmap.Map, p tabletop.Proposal) proposal {
	backers := p.Names()
	return proposal{routeOf(m, p.Route), backers[0], backers[1:]}
}

func spotOf(p tabletop.Point) spot { return spot{p.ID, p.Who, pointOf(scene.Point(p.At))} }

func rollOf(a tabletop.Ask) roll {
	r := roll{ID: a.ID, Character: a.Roll.Who, For: strings.ReplaceAll(string(a.Roll.For), "-", " "), Dice: a.Roll.Dice.String()}
	r.Least, r.Most = a.Roll.Dice.Faces()
	if a.By != "" {
		r.Value = &a.Roll.Value
	}
	return r
}
