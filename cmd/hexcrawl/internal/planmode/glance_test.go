//go:build window

package planmode

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/desk/desktest"
	"hexcrawl/hexmap"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/plan"
	"hexcrawl/sim/world"
)

func forest(side int) string {
	return "[map]\nterrain = '''\n" + strings.Repeat(strings.Repeat("fl ", side)+"\n", side) + "'''\n" +
		"[party]\nstart = '02.03'\nmember = [{name = 'Ash', mv = 12}]\n"
}

func planned(t *testing.T, m *mode) *course {
	desktest.TickUntil(t, m.Desk, func() bool {
		m.sync()
		m.shownCourse()
		return m.current() != nil
	})
	return m.current()
}

func TestTheOddsUnderThePointerAreThePanelsAfterAClick(t *testing.T) {
	const (
		leg    = "[[leg]]\nvia = ['04.03']\nto = '09.03'\n"
		rest   = "[[leg]]\nrest_days = 6\n"
		riders = "[[band]]\nname = 'Riders'\nstart = '01.01'\nmember = [{name = 'Kay', mv = 9}]\nleg = [{to = '06.06'}]\n"
	)
	underWay := func(day int) func(*mode) {
		return func(m *mode) {
			m.Game.PlayOn(day, func(int) {})
			m.Game.Seek(world.Moment{Day: day, Time: 3 * event.Hour})
			m.Touch()
			if m.Game.Now().Day != day {
				t.Errorf("the game is at %v", m.Game.Now())
			}
		}
	}
	camped := func(m *mode) {
		underWay(2)(m)
		err := errors.Join(m.Game.Give("go", sim.Order{Do: sim.Go, Legs: plan.Legs{{To: &hexmap.Coord{Col: 3, Row: 8}}}}),
			m.Game.Give("camp", sim.Order{Do: sim.Camp}))
		if err != nil {
			t.Error(err)
		}
	}
	atDusk := func(m *mode) {
		m.Game.PlayOn(2, func(int) {})
		m.Touch()
	}
	pick := func(m *mode) { m.Game.Pick(m.others()[0].Identity) }
	for name, c := range map[string]struct {
		text  string
		ready func(*mode)
	}{
		"a first leg":             {forest(12), func(*mode) {}},
		"a leg apart":             {forest(12) + leg, func(m *mode) { m.apart, m.aim, m.trials = true, plan.Safest, 3 }},
		"a pack":                  {forest(12) + leg + "[rules]\npack = 'bx'\n", func(*mode) {}},
		"under way":               {forest(12) + leg, underWay(1)},
		"days later":              {forest(12) + leg, underWay(3)},
		"resting":                 {forest(12) + rest, underWay(3)},
		"resting among bands":     {forest(12) + rest + riders, underWay(3)},
		"apart, under way":        {forest(12) + leg, func(m *mode) { m.apart = true; underWay(2)(m) }},
		"apart, among bands":      {forest(12) + leg + riders, func(m *mode) { m.apart = true; underWay(2)(m) }},
		"camped":                  {forest(12) + leg, camped},
		"camped among bands":      {forest(12) + leg + riders, camped},
		"a day over":              {forest(12) + leg, atDusk},
		"a day over, among bands": {forest(12) + leg + riders, atDusk},
		"another band":            {forest(12) + leg + riders, pick},
		"bands under way":         {forest(12) + leg + riders, underWay(3)},
	} {
		t.Run(name, func(t *testing.T) {
			m := New(desktest.Open(t, c.text)).(*mode)
			m.runs = 200
			m.sync()
			c.ready(m)
			course, goal := planned(t, m), hexmap.Coord{Col: 10, Row: 9}
			var glanced *plan.Odds
			desktest.TickUntil(t, m.Desk, func() bool {
				var err error
				glanced, err = m.oddsTo(course, m.Map().Hex(goal))
				if err != nil {
					t.Fatal(err)
				}
				return glanced != nil && glanced.Runs == m.runs
			})
			m.goOn(goal, false)
			desktest.TickUntil(t, m.Desk, func() bool { return m.now != course.draft })
			desktest.TickUntil(t, m.Desk, func() bool { return m.refine(planned(t, m)) })
			if !reflect.DeepEqual(glanced, m.odds.value) || glanced.Mishap(plan.Lost).Runs == 0 {
				t.Errorf("under the pointer: %+v\nin the panel: %+v", glanced, m.odds.value)
			}
		})
	}
}

func TestTheTrialsStopWhenThePointerLeaves(t *testing.T) {
	m := New(desktest.Open(t, forest(12))).(*mode)
	m.runs = plan.MaxRuns
	course := planned(t, m)
	desktest.TickUntil(t, m.Desk, func() bool {
		defer m.glance.endFrame()
		rough, _ := m.oddsTo(course, m.Map().Hex(hexmap.Coord{Col: 10, Row: 9}))
		return rough != nil
	})
	m.glance.endFrame()
	desktest.TickUntil(t, m.Desk, func() bool { return m.glance.odds.job == nil })
	if m.glance.odds.known {
		t.Error("the trials were played to the end")
	}
}

func TestALargeMapIsSurveyedAndKeptSo(t *testing.T) {
	m := New(desktest.Open(t, forest(201))).(*mode)
	for _, paint := range []hexmap.Terrain{hexmap.Swamp, hexmap.Grassland} {
		m.Map().SetTerrain(m.Map().AtIndex(900), paint)
		m.Touch()
		desktest.TickUntil(t, m.Desk, func() bool {
			m.KeepSurveyed(m.Map().Clone)
			return m.Survey().Fits(&m.Doc.Setup)
		})
		course := planned(t, m)
		for _, e := range []*sim.Engine{course.draft.engine, m.Game.Engine()} {
			p, err := e.Price(e.Start(), sim.Leg{})
			if err != nil || p.Costs.Bounds == nil {
				t.Fatalf("an engine searches without the survey; error: %v", err)
			}
		}
	}
}
