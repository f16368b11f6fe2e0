package web

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render/sheet"
	"hexcrawl/sim"
	"hexcrawl/sim/dice"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
	"hexcrawl/sim/weather"
	"hexcrawl/sim/world"
)

func checkProperty(t *testing.T, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.checks": "20", "rapid.shrinktime": "2s"} {
		_ = flag.Set(name, value)
	}
	rapid.Check(t, property)
}

// lowland is ground that can be walked on, and that is not seen from afar.
var lowland = rapid.SampledFrom([]hexmap.Terrain{
	hexmap.Clear, hexmap.Grassland, hexmap.Scrub, hexmap.HillsRolling, hexmap.ForestLight, hexmap.ForestHeavy, hexmap.Moor,
})

func expedition(t *rapid.T, side int) *scenario.Scenario {
	frame := hexmap.Frame{Layout: rapid.SampledFrom(hexmap.Layouts()).Draw(t, "layout"), Columns: side, Rows: side}
	m, err := hexmap.New(frame, lowland.Draw(t, "ground"))
	if err != nil {
		t.Fatal(err)
	}
	s := scenario.New(m)
	s.Seed, s.DayLimit, s.Encounters.Starter = rapid.Int64().Draw(t, "seed"), 5, true
	s.Party = &party.Party{Start: hexmap.Coord{Col: side / 2, Row: side / 2}, Members: []party.Member{party.NewMember("Ash", 12)}}
	goal := hexmap.Coord{Col: side/2 + rapid.IntRange(-6, 6).Draw(t, "east"), Row: side/2 + 6}
	m.SetPlace(m.Hex(goal), hexmap.Place{Name: "Saltmere", Site: hexmap.Town})
	s.Legs = []sim.Leg{{To: &goal}}
	radius := rapid.IntRange(-2, 2).Draw(t, "radius")
	if radius >= 0 {
		s.Players.Radius = &radius
	}
	return s
}

// A venture makes a scenario on a square map.
type venture func(t *rapid.T, side int) *scenario.Scenario

// checkVentures checks a property of trips, and of games with no goal.
func checkVentures(t *testing.T, property func(*rapid.T, venture)) {
	t.Run("trip", func(t *testing.T) { checkProperty(t, func(t *rapid.T) { property(t, expedition) }) })
	t.Run("exploring", func(t *testing.T) { checkProperty(t, func(t *rapid.T) { property(t, exploration) }) })
}

// exploration steps, searches and waits, and then has nothing to do. It never turns back.
func exploration(t *rapid.T, side int) *scenario.Scenario {
	s := expedition(t, side)
	s.OpenEnded = true
	ways := rapid.SampledFrom([]hexmap.Bearing{hexmap.SouthWest, hexmap.SouthEast})
	s.Legs = []sim.Leg{{Heading: ways.Draw(t, "way"), Hexes: 1}}
	for range rapid.IntRange(2, 7).Draw(t, "legs") {
		n := rapid.IntRange(1, 2).Draw(t, "size")
		s.Legs = append(s.Legs, rapid.SampledFrom([]sim.Leg{
			{Search: true}, {Search: true, Hours: new(unit.Whole(n))}, {Heading: ways.Draw(t, "way"), Hexes: n},
			{Heading: ways.Draw(t, "way"), Hexes: 1}, {WaitHours: unit.Whole(7 * n)},
		}).Draw(t, "leg"))
	}
	return s
}

// played returns a scenario's game, which is played to its end unless it has been.
func played(t *rapid.T, s *scenario.Scenario) *game.Game {
	g, err := s.Open()
	if err != nil {
		t.Fatal(err)
	}
	switch {
	case s.Played != nil:
	case s.OpenEnded:
		g.PlayOn(s.DayLimit, nil)
	default:
		g.Finish()
	}
	return g
}

// shown returns every byte that the players are given as a game goes on to a moment:
// the server's answers, the exported pictures, the journal and the atlas.
func shown(t *rapid.T, g *game.Game, at world.Moment) []byte {
	gm := &table{Server: New(testKey), t: t, game: g}
	defer gm.Close()
	var b bytes.Buffer
	for now := (world.Moment{Day: 1}); now.Before(at); {
		gm.show(now.Day, now.Time)
		b.Write(gm.edition.Load().news)
		now.Time += 4 * event.Hour
		if now.Time > 12*event.Hour {
			now = world.Moment{Day: now.Day + 1}
		}
	}
	gm.show(at.Day, at.Time)
	b.Write(gm.edition.Load().news)
	b.Write(gm.get("view.json"))
	b.Write(gm.get("stamps.json?zoom=-2&halves=2&x=-1&y=-1&across=6&down=6"))
	b.Write(gm.get("tile.png?zoom=-6&halves=2&x=0&y=0"))

	gm.open().Stand(g.FootingsAt(at))
	gm.refresh()
	v := g.ViewAt(at)
	b.Write(gm.previews(v))
	for h := range v.Map.Hex(v.Token.At.At()).Within(4) {
		b.Write(gm.get("place.json?x=%.0f&y=%.0f", 100*v.Map.Center(h).X, 100*v.Map.Center(h).Y))
	}
	file, err := scenario.New(v.Map).Marshal()
	check(t, err)
	b.Write(file)
	b.WriteString(v.Markdown())
	check(t, json.NewEncoder(&b).Encode(v))
	for _, o := range []sheet.Options{{Format: sheet.SVG, Legend: true}, {Format: sheet.PNG, Width: 300, Crop: true}, {Format: sheet.PDF, OnePage: true}} {
		check(t, sheet.WritePlayers(t.Context(), &b, v, o))
	}
	b.Write(atlasBytes(t, replayTo(g, at), -4)) // closer tiles would take minutes
	return b.Bytes()
}

func differ(t *rapid.T, a, b []byte) {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("the players see\n%s\nor else\n%s", a[max(i-200, 0):min(i+200, len(a))], b[max(i-200, 0):min(i+200, len(b))])
		}
	}
	if len(a) != len(b) {
		t.Fatalf("the players get %d bytes, or else %d", len(a), len(b))
	}
}

// scatterSecrets adds every kind of secret that has no bearing on the route, and that a
// search can only fail to find.
func scatterSecrets(s *scenario.Scenario) {
	m, start := s.Map, s.Map.Hex(s.Party.Start)
	for h := range m.All() {
		p := m.Place(h)
		if p.Name == "" {
			p = hexmap.Place{Name: "Lair", Site: hexmap.Cave, Note: "Bones", Hazard: hexmap.Falls, Secret: true, Bridge: true}
			p.Find = hexmap.MaxFind
		}
		p.GMNote = fmt.Sprint("Only for the GM ", h)
		m.SetPlace(h, p)
		m.SetSecretRoad(h.Edge(0), hexmap.Highway)
		m.SetRoadFind(h.Edge(0), hexmap.MaxFind)
	}
	m.SetLabels([]hexmap.Label{{Text: "Here be dragons", At: start, Secret: true}})
	m.SetRegions([]hexmap.Region{{Name: "Their hunting ground", Colour: "#aa0000", Hexes: []hexmap.Hex{start}, Secret: true}})
	s.Encounters.Tables = []rules.EncounterTable{{Name: "Dragons", Entries: []rules.EncounterEntry{{Weight: 1, Text: "d4 dragons"}}}}
	for day := 1; day <= s.DayLimit; day++ {
		s.Calendar.Notes = append(s.Calendar.Notes, weather.Note{Day: day, Text: "The cult meets.", Deadline: day%2 == 0, Secret: true})
		s.Players.Remarks = append(s.Players.Remarks, knowledge.Remark{Moment: world.Moment{Day: day, Time: event.Hour}, Text: "Ash is a spy.", Secret: true})
	}
}

func TestWhatThePartyNeverSawChangesNothingThatPlayersGet(t *testing.T) {
	checkVentures(t, func(t *rapid.T, begin venture) {
		s := begin(t, 16)
		m := s.Map
		anywhere := rapid.Map(rapid.IntRange(0, m.Len()-1), m.AtIndex)
		for _, h := range rapid.SliceOfN(anywhere, 60, 60).Draw(t, "patches") {
			m.SetTerrain(h, lowland.Draw(t, "patch"))
		}
		at := world.Moment{Day: rapid.IntRange(1, 5).Draw(t, "day"), Time: event.Clock(rapid.IntRange(0, 1440).Draw(t, "minute")) * event.Minute}
		w := played(t, s)
		before := shown(t, w, at)
		w.Seek(at)
		w.View()

		// The journey is played again among the secrets, since its events could name them.
		scatterSecrets(s)
		s.Played = nil
		played(t, s)

		// Other ground could change the route, so that is kept.
		var unseen []hexmap.Hex
		for h := range m.All() {
			if !w.Glimpsed(h) {
				unseen = append(unseen, h)
			}
		}
		m.SetLegend(hexmap.Legend{{ID: "blight", Like: hexmap.Swamp, Colour: "#102030"}})
		for i, h := range unseen {
			m.SetTerrain(h, []hexmap.Terrain{hexmap.Sea, hexmap.FirstCustom, hexmap.Glacier}[i%3])
			if slices.Contains(unseen, h.Neighbor(1)) {
				m.SetRoad(h.Edge(1), hexmap.Trail)
			}
			if m.Place(h).Secret && i%2 == 0 {
				m.SetPlace(h, hexmap.Place{Name: "Farthing", Site: hexmap.Village, Note: "Good ale."})
			}
		}
		after := shown(t, played(t, s), at)
		differ(t, before, after)
	})
}

// hideLairs gives the first search the same thing to find, wherever it is made, and drops the rest.
func hideLairs(s *scenario.Scenario) {
	for h := range s.Map.All() {
		s.Map.SetPlace(h, hexmap.Place{Name: "Lair", Site: hexmap.Cave, Note: "Bones", GMNote: fmt.Sprint(h), Secret: true, Find: 1})
	}
	rest := slices.DeleteFunc(slices.Clone(s.Legs[1:]), func(l sim.Leg) bool { return l.Search })
	s.Legs = slices.Concat(s.Legs[:1], []sim.Leg{{Search: true, Hours: new(unit.One)}}, rest)
}

func TestALostPartySeesWhatOneOnCourseWould(t *testing.T) {
	compared := 0
	checkVentures(t, func(t *rapid.T, begin venture) {
		onCourse := begin(t, 44)
		leg := &onCourse.Legs[0]
		switch {
		case onCourse.OpenEnded:
			hideLairs(onCourse)
		case rapid.Bool().Draw(t, "by ship"):
			for h := range onCourse.Map.All() {
				onCourse.Map.SetTerrain(h, hexmap.Sea)
			}
			check(t, onCourse.Map.SetScale(50*unit.Kilometre, unit.Metric))
			leg.By, leg.Vessel = sim.Ship, "cog"
		default:
			onCourse.Party.Supplies = &party.Supplies{FoodLb: unit.Whole(9), WaterPints: unit.Whole(40)}
		}
		lost, from := *onCourse, rapid.IntRange(1, 2).Draw(t, "the day it gets lost")
		house := *onCourse.Rules
		house.Lost, onCourse.Rules = false, &house
		for day := 1; day <= lost.DayLimit; day++ {
			roll := dice.Typed{Day: day, For: "lost"}
			if day < from {
				roll.Value = 99
			}
			lost.Rolls = append(lost.Rolls, roll)
		}
		a, b := played(t, onCourse), played(t, &lost)
		at := world.Moment{Day: rapid.IntRange(from, 4).Draw(t, "day"), Time: event.Clock(rapid.IntRange(0, 700).Draw(t, "minute")) * event.Minute}
		for _, day := range lost.Played {
			for _, e := range day.Events {
				revealed := world.Moment{Day: day.Number, Time: e.Time}
				if (e.Kind == event.Found || e.Kind == event.Realised) && revealed.Compare(at) <= 0 {
					at = world.Moment{Day: day.Number, Time: e.Time - event.Minute} // the two round their times differently
				}
			}
		}
		if at.Time >= 0 && at.Day <= len(lost.Played) && b.Engine().StateAt(lost.Played[at.Day-1], at.Time).Lost != nil {
			compared++
			want := shown(t, a, at)
			got := shown(t, b, at)
			differ(t, want, got)
		}
	})
	if compared < 20 {
		t.Errorf("only %d parties were lost", compared)
	}
}

func TestALostPartyLearnsNoLetteringOrRoadOfTheTrueMap(t *testing.T) {
	compared := 0
	checkVentures(t, func(t *rapid.T, begin venture) {
		s := begin(t, 30)
		m := s.Map
		s.Rules.LostRecovery = rules.FeaturesOnly
		s.Rolls = []dice.Typed{{Day: 1, For: "lost"}}
		at := world.Moment{Day: rapid.IntRange(1, 2).Draw(t, "day"), Time: event.Clock(rapid.IntRange(200, 700).Draw(t, "minute")) * event.Minute}
		g := played(t, s)
		if at.Day > len(s.Played) || g.Engine().StateAt(s.Played[at.Day-1], at.Time).Lost == nil {
			return
		}
		compared++
		before := shown(t, g, at)

		// All that they know for sure is what they saw at dawn.
		sure := g.ViewAt(world.Moment{Day: 1}).Map.Clone()
		unsure := func(h hexmap.Hex) bool { return m.Has(h) && !sure.Has(h) }
		region := hexmap.Region{Name: "The Marches", Colour: "#aa0000"}
		var labels []hexmap.Label
		for h := range m.All() {
			if !unsure(h) {
				continue
			}
			region.Hexes = append(region.Hexes, h)
			labels = append(labels, hexmap.Label{Text: "Mirror Lake", At: h})
			for side := range hexmap.Sides {
				if unsure(h.Neighbor(side)) {
					m.SetRoad(h.Edge(side), hexmap.PoorTrail)
				}
			}
		}
		m.SetLabels(labels)
		m.SetRegions([]hexmap.Region{region})
		// A trail would change their speed, so the days are kept, and only told that it was underfoot.
		for _, day := range s.Played {
			for _, e := range day.Events {
				if e.Kind == event.Moved && e.Secret {
					e.Move.Road = hexmap.PoorTrail
				}
			}
		}
		differ(t, before, shown(t, played(t, s), at))
	})
	if compared < 10 {
		t.Errorf("only %d parties were lost", compared)
	}
}

func TestNothingThatTheyLearnRewordsTheirJournal(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		s := exploration(t, 24)
		s.Rolls = []dice.Typed{{Day: rapid.IntRange(1, 3).Draw(t, "the day it gets lost"), For: "lost"}}
		for h := range s.Map.All() {
			s.Map.SetPlace(h, hexmap.Place{Name: fmt.Sprint("Lair ", h), GMNote: "For the GM", Secret: (h.Q+h.R)%3 != 0, Find: 5})
		}
		g := played(t, s)
		var before []view.Entry
		for day := 1; day <= len(s.Played); day++ {
			v := g.ViewAt(world.Moment{Day: day, Time: event.FullDay})
			if day > 1 && !reflect.DeepEqual(v.Journal[:day-1], before) {
				t.Fatalf("their journal was\n%v\nand is now\n%v", before, v.Journal)
			}
			before = slices.Clone(v.Journal[:day])
			wantFindsDrawn(t, v)
		}
	})
}

// wantFindsDrawn fails unless each find in the journal is on the map.
func wantFindsDrawn(t *rapid.T, v *view.View) {
	var drawn []string
	for _, p := range v.Map.Places() {
		drawn = append(drawn, "They find "+p.Name+".")
		if p.GMNote != "" {
			t.Fatalf("their map has %+v", p)
		}
	}
	for _, r := range v.Rumours {
		drawn = append(drawn, "They find "+r.Text+".")
	}
	for _, day := range v.Journal {
		for _, l := range day.Lines {
			if l.Kind == event.Discovered && !slices.Contains(drawn, l.Text) {
				t.Fatalf("%q is in their journal, and not on their map", l.Text)
			}
		}
	}
}

// harm is anything that the GM can do to the party, for good or ill.
func harm(r *rules.Rules, days int) *rapid.Generator[party.Event] {
	return rapid.Custom(func(t *rapid.T) party.Event {
		n := rapid.IntRange(1, 4).Draw(t, "amount")
		id := func(k party.Kind) rules.ID { return rapid.SampledFrom(k.IDs(r)).Draw(t, k.String()) }
		e := rapid.SampledFrom([]party.Event{
			{Damage: 3 * n}, {DamageDice: dice.D(n, 6)}, {FallMetres: 3 * n}, {Grievous: 1}, {Drain: 1}, {Sap: n},
			{Exhaustion: n}, {ManaBurn: n}, {Sleepless: n}, {ActionPoints: n}, {Heal: n}, {Cure: party.CureAll},
			{Poison: id(party.Poison)}, {Disease: id(party.Disease)}, {Curse: id(party.Curse)},
			{Status: id(party.Status)}, {Condition: id(party.Condition)},
			{FoodLb: unit.Whole(-10 * n)}, {WaterPints: unit.Whole(-20 * n)}, {FoodLb: unit.Whole(10 * n)}, {Treat: "Wren"},
		}).Draw(t, "harm")
		e.Who = rapid.SampledFrom([]string{"Ash", "Wren", "Dun"}).Draw(t, "who")
		e.Day = rapid.IntRange(1, days).Draw(t, "day")
		e.Time = event.Clock(rapid.IntRange(0, 5).Draw(t, "watch")) * 4 * event.Hour
		return e
	})
}

// The party rests, since the players do see it go more slowly.
func TestSecretHarmChangesNothingThatPlayersGet(t *testing.T) {
	compared := 0
	checkVentures(t, func(t *rapid.T, begin venture) {
		s := begin(t, 16)
		s.Legs = []sim.Leg{{RestDays: unit.Whole(9)}}
		if s.OpenEnded {
			s.Legs = []sim.Leg{{WaitHours: unit.Whole(rapid.IntRange(1, 60).Draw(t, "wait"))}}
		}
		s.DayLimit = 7
		s.Rules.Healing = rapid.SampledFrom([]rules.Healing{
			rules.SimpleHealing, rules.RecoveryHealing, rules.GradedHealing, rules.HourlyHealing,
		}).Draw(t, "healing")
		s.Party.Members = append(s.Party.Members, party.NewMember("Wren", 12), party.NewMember("Dun", 12))
		for i := range s.Party.Members {
			s.Party.Members[i].MaxHP = 60
			s.Party.Members[i].Level = 6
		}
		s.Party.Supplies = &party.Supplies{FoodLb: unit.Whole(120), WaterPints: unit.Whole(400)}
		s.Events = rapid.SliceOfN(harm(s.Rules, 4), 0, 4).Draw(t, "open harm")
		secret := *s
		secret.Events = slices.Clone(s.Events)
		for _, e := range rapid.SliceOfN(harm(s.Rules, 3), 3, 8).Draw(t, "secret harm") {
			e.Secret = true
			secret.Events = append(secret.Events, e)
		}
		a, b := played(t, s), played(t, &secret)

		// A death cannot be kept from them.
		at := world.Moment{Day: 6, Time: event.Clock(rapid.IntRange(0, 1440).Draw(t, "minute")) * event.Minute}
		for _, day := range slices.Concat(s.Played, secret.Played) {
			for _, e := range day.Events {
				death := world.Moment{Day: day.Number, Time: e.Time}
				if e.Kind == event.Died && !at.Before(death) {
					at = death.JustBefore()
				}
			}
		}
		if at.Day >= 3 {
			compared++
		}
		if at.Day >= 1 && at.Time >= 0 {
			differ(t, shown(t, a, at), shown(t, b, at))
		}
	})
	if compared < 10 {
		t.Errorf("only %d parties lived to the third day", compared)
	}
}
