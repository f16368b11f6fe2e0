package scenario

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/plan"
)

const beforeThePause = `
day_limit = 2
map.terrain = """
gr hr fm se se se se se se se se se se se se se se se se gr
gr hr fm se se se se se se se se se se se se se se se se gr
"""
weather.day = {day = 1, wind = "light", adverse = true}
encounters.starter = true
event = {day = 1, hour = 1, who = "Ash", poison = "class-g"}
party.supplies = {food_lb = 9, water_pints = 9}
party.member = {name = "Ash", mv = 12, max_hp = 30}
party.mount = {name = "Bay", mv = 24, fly = 12}
`

var pausedJourneys = map[string]string{
	"riding": "party.start = '1.1'\nleg = {by = 'mount', pace = 'pushed', to = '3.2', via = ['3.1']}\norder = {day = 1, hour = 1, do = 'lost'}",
	"at sea": "party.start = '3.1'\nleg = {by = 'ship', vessel = 'cog', to = '20.1'}",
	"flying": "party.start = '5.1'\nleg = {by = 'air', to = '20.1'}",
}

// pausedSave returns a save that was edited at one hour of a day, and paused at the next.
func pausedSave(t *testing.T, journey string) string {
	t.Helper()
	text := beforeThePause + journey
	for _, hour := range []event.Clock{2 * event.Hour, 3 * event.Hour} {
		s := parse(t, text)
		s.Party.Members[0].MV++
		g, err := s.Ready()
		must(t, err)
		for g.Now().Time < hour {
			g.Advance(game.TheEnd, hour-g.Now().Time)
		}
		text = marshal(t, s)
	}
	day := parse(t, text).Played[0]
	if day.Held == nil || day.Paused == nil {
		t.Fatalf("the day is not both held and paused:\n%s", text)
	}
	return text
}

// playsOrIsRefused does to a save all that the programs do.
func playsOrIsRefused(t *testing.T, damage string, text []byte) {
	t.Helper()
	defer func() {
		crash := recover()
		if crash != nil {
			t.Errorf("%s: %v\n%s", damage, crash, debug.Stack())
		}
	}()
	s, err := Parse("a.toml", text)
	var g *game.Game
	if err == nil {
		_, _ = s.Test()
		g, err = s.Ready()
	}
	if err != nil {
		located, ok := errors.AsType[*Error](err)
		if !ok || located.Line == 0 {
			t.Errorf("%s: no line in %v", damage, err)
		}
		return
	}
	g.ViewAt(s.Now())
	_, _ = plan.NewItinerary(g.Engine(), g.Outset())
	g.Advance(game.NextHex, event.Hour)
	g.Finish()
	g.Markdown(true)
	g.ViewAt(s.Now())
}

// eachNumber calls visit with every whole number and unit.Number under v.
func eachNumber(v reflect.Value, path string, visit func(string, reflect.Value)) {
	switch {
	case v.Type() == reflect.TypeFor[unit.Number]() || v.CanInt():
		visit(path, v)
	case v.Kind() == reflect.Pointer && !v.IsNil():
		eachNumber(v.Elem(), path, visit)
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			eachNumber(v.Index(i), path, visit)
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("toml") != "-" {
				eachNumber(value, path+"."+field.Name, visit)
			}
		}
	}
}

func extremesOf(v reflect.Value) (values []reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		return []reflect.Value{reflect.ValueOf(unit.Whole(-1_000_000)), reflect.ValueOf(unit.Whole(1_000_000))}
	case reflect.Int64:
		return []reflect.Value{reflect.ValueOf(-int64(event.Hour)), reflect.ValueOf(int64(event.FullDay)), reflect.ValueOf(math.MaxInt64)}
	default:
		return []reflect.Value{reflect.ValueOf(-1), reflect.ValueOf(7), reflect.ValueOf(math.MaxInt32)}
	}
}

func TestAReopenedPauseHasAPlayersView(t *testing.T) {
	for name, journey := range pausedJourneys {
		s := parse(t, pausedSave(t, journey))
		g, err := s.Ready()
		must(t, err)
		if g.ViewAt(s.Now()).Token == nil {
			t.Errorf("%s: the party is not on the players' map", name)
		}
	}
}

func TestADamagedPauseNamesItsKey(t *testing.T) {
	before, paused, _ := strings.Cut(pausedSave(t, pausedJourneys["riding"]), "[played.paused]")
	for _, c := range []struct{ old, damaged, want string }{
		{`dawned = true, `, ``, "dawned = true is missing"},
		{`clock = "3h0m0s", `, ``, "the clock is missing"},
		{`clock = "3h0m0s"`, `clock = 25`, "clock is not in a day"},
		{`dawned = true`, `dawned = true, overtime = 900000`, "overtime is not in a day"},
		{"\nparty = ", "\n# ", "members are missing"},
		{"\nevents = ", "\n# ", "count of events is missing"},
		{"\norders = ", "\norders = 9", "out of range"},
	} {
		_, err := Parse("a.toml", []byte(before+"[played.paused]"+strings.Replace(paused, c.old, c.damaged, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAPausedDayWithANumberOutOfRange(t *testing.T) {
	for name, journey := range pausedJourneys {
		s := parse(t, pausedSave(t, journey))
		damage := func(path string, v reflect.Value) {
			sound := reflect.ValueOf(v.Interface())
			defer v.Set(sound)
			for _, extreme := range extremesOf(v) {
				v.Set(extreme.Convert(v.Type()))
				text, err := s.Marshal()
				if err == nil {
					playsOrIsRefused(t, fmt.Sprintf("%s: %s = %v", name, path, extreme), text)
				}
			}
		}
		// The day is played on from its hold, or after an edit from its pause.
		mark := s.Played[0].Held
		if name == "at sea" {
			mark = s.Played[0].Paused
			s.Party.Members[0].MV++
		}
		eachNumber(reflect.ValueOf(mark), "mark", damage)
	}
}

func TestAPausedDayWithAKeyMissingOrMisnamed(t *testing.T) {
	for name, journey := range pausedJourneys {
		root, err := tree.Parse([]byte(pausedSave(t, journey)))
		must(t, err)
		var damage func(n *tree.Node)
		damage = func(n *tree.Node) {
			whole := n.Children
			for i, c := range whole {
				n.Children = slices.Delete(slices.Clone(whole), i, i+1)
				playsOrIsRefused(t, name+": no "+c.Path(), tree.Print(root))
				n.Children = whole
				if c.Kind == tree.String {
					sound := c.Text
					c.Text = "99.99"
					playsOrIsRefused(t, name+": a strange "+c.Path(), tree.Print(root))
					c.Text = sound
				}
				damage(c)
			}
		}
		damage(root.Nearest("played", "0", "held"))
		damage(root.Nearest("played", "0", "paused"))
	}
}
