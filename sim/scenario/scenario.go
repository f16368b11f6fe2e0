// Package scenario reads, checks and writes the TOML file that holds a map
// and, if there is one, the journey across it.
package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/edit"
	"hexcrawl/sim"
	"hexcrawl/sim/bands"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// The limits of a file.
const (
	Format  = 2        // the newest format that this version reads and writes
	MaxSize = 64 << 20 // bytes
)

// A Scenario is the contents of a file.
type Scenario struct {
	game.Record
	Expect Expect

	origin origin
}

// file is the top level of the format.
type file struct {
	Format  int      `toml:"format"`                    // the version of the format; a save writes 2 only where 1 cannot hold the file
	Title   string   `toml:"title,omitempty"`           // the campaign's title
	GMNote  string   `toml:"gm_note,omitempty,format2"` // a note on the whole map, which players never see
	MapFile string   `toml:"map_file,omitempty"`        // takes the map from another file, named from this one's folder
	MapKeys *mapKeys `toml:"map"`                       // the map, of which only `terrain` is required
	sim.Setup
	KeptFor  sim.BandID         `toml:"kept_for,omitempty,format2"`  // the band whose plan `kept_leg` is, if not the party
	Kept     []sim.Leg          `toml:"kept_leg,omitempty,format2"`  // the plan that Compare keeps, which is never played
	Players  knowledge.Settings `toml:"players,omitempty"`           // what the players are shown; the window writes these keys
	Pins     []view.Pin         `toml:"pin,omitempty,format2"`       // a note that a player has left on the map
	Expect   Expect             `toml:"expect,omitempty"`            // what `hexsim test` checks: whichever keys are given, numbers to within 0.001
	Playhead world.Moment       `toml:"playhead,omitempty"`          // the moment at which the window was left
	Packs    []packCopy         `toml:"pack_copy,omitempty,format2"` // a save's own copy of a pack file, by which it plays
	Played   []playedDay        `toml:"played"`                      // a day as it was played; the programs write these
}

// New returns a scenario that has a map, the stock rules and nothing else.
func New(m *hexmap.Map) *Scenario { return &Scenario{Record: game.Record{Setup: sim.NewSetup(m)}} }

// Path returns the file that the scenario was last loaded from or saved to, or
// "" if it has never been on disk.
func (s *Scenario) Path() string { return s.origin.path }

// Locate returns a [*fault.Fault], such as the engine finds, as an [*Error] at
// its line of the file as it was read. It returns any other error unchanged.
func (s *Scenario) Locate(err error) error {
	f, ok := errors.AsType[*fault.Fault](err)
	if !ok || s.origin.root == nil {
		return err
	}
	line, ofMap := s.origin.climates.lines[f.Key]
	if ofMap {
		return &Error{File: s.origin.climates.file, Line: line, Err: err}
	}
	at := s.origin.root.Nearest(strings.Split(f.Key, ".")...)
	return &Error{File: s.origin.name, Line: at.Line, Err: err}
}

// Open returns the scenario's game, whether or not it has a party that can set out.
func (s *Scenario) Open() (*game.Game, error) {
	g := game.New(&s.Record, &edit.History{})
	err := g.Sync()
	if err != nil && !errors.Is(err, game.ErrNoParty) {
		return nil, s.Locate(err)
	}
	return g, nil
}

// Ready returns the game of a scenario that can go on from its played days. It is
// an error if there is no party, or if a leg has no route.
func (s *Scenario) Ready() (*game.Game, error) {
	g, err := s.Open()
	if err != nil {
		return nil, err
	}
	return g, s.checkReady(g.Cast())
}

func (s *Scenario) checkReady(cast *bands.Engine) error {
	return cmp.Or(s.checkParty(cast.Party()), s.checkBands(cast))
}

// checkBands looks for the routes of the bands that have yet to set out, and for a place
// on the map for the rest.
func (s *Scenario) checkBands(cast *bands.Engine) error {
	for i := range s.Bands {
		e := cast.Of(sim.Identity{Band: s.Bands[i].ID()})
		if len(s.Played) >= max(s.Bands[i].FirstDay, 1) {
			continue
		}
		err := e.CheckPlan(e.Start())
		if err != nil {
			return s.Locate(fault.At("band."+strconv.Itoa(i), err))
		}
	}
	if len(s.Played) == 0 {
		return nil
	}
	for i, day := range s.Played.Last().Others {
		err := cast.Party().CheckState(day.Latest)
		if err != nil && cast.Of(day.Dawn.Identity) != nil {
			return s.Locate(fault.At(fmt.Sprint("played.", len(s.Played)-1, ".band.", i), fmt.Errorf("%s: %w", cast.Name(day.Dawn.Identity), err)))
		}
	}
	return nil
}

func (s *Scenario) checkParty(e *sim.Engine) error {
	if s.Party == nil {
		return s.Locate(fault.New("party", "this is a map with no party: add [party] with a start, a [[party.member]] and a [[leg]]"))
	}
	from := e.After(s.Played)
	if from.Outcome != sim.Underway {
		return nil
	}
	if len(s.Played) == 0 {
		return s.Locate(e.CheckPlan(from))
	}
	err := e.CheckState(from)
	if err != nil {
		return s.Locate(fault.At("played."+strconv.Itoa(len(s.Played)-1), err))
	}
	if s.Played.Last().Latest.LegsPrint == from.LegsPrint {
		// A party that has wandered into a dead end is stranded, as in an unbroken run.
		return nil
	}
	return s.Locate(e.CheckPlan(from))
}
