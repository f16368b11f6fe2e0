package input

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestKeysAreNamedByLayout(t *testing.T) {
	ctrl, shift := Held{Control: true}, Held{Shift: true}
	for _, c := range []struct {
		layout, code string
		says         rune
		held         Held
		want         string
	}{
		{"US", "KeyB", 'b', Held{}, "B"},
		{"US", "Digit1", '!', shift, "!"},
		{"US", "Numpad4", '4', Held{}, "4"},
		{"AZERTY", "KeyW", 'z', ctrl, "Z"},
		{"AZERTY", "Digit1", '&', ctrl, "1 &"},
		{"AZERTY", "Digit0", 'à', Held{}, "0 À"},
		{"AZERTY", "Digit6", '-', Held{}, "6 -"},
		{"AZERTY", "Digit6", '6', shift, "6"},
		{"AZERTY", "Minus", ')', Held{}, ") -"},
		{"AZERTY", "KeyM", '?', shift, "?"},
		{"AZERTY", "KeyM", ',', Held{}, ","},
		{"AZERTY", "Semicolon", 'm', Held{}, "M"},
		{"AZERTY", "Digit5", '[', Held{Control: true, Alt: true}, "["},
		{"Russian", "KeyZ", 'я', ctrl, "Z"},
		{"Russian", "KeyB", 'И', shift, "B"},
		{"Russian", "BracketLeft", 'х', Held{}, "Х ["},
		{"Russian", "Digit7", '?', shift, "?"},
		{"Russian", "Slash", '.', Held{}, ". /"},
		{"German", "BracketRight", '+', Held{}, "+ ]"},
		{"Dvorak", "KeyQ", '\'', ctrl, "'"},
		{"Arabic", "KeyB", 0, ctrl, "B"},
	} {
		first, other := Press{c.says, Place(c.code), c.held}.Names()
		got := strings.TrimSpace(first + " " + other)
		if got != c.want {
			t.Errorf("%s %s with %+v is %q, want %q", c.layout, c.code, c.held, got, c.want)
		}
	}
}

func TestControlClickIsARightClickOnlyOnAMac(t *testing.T) {
	control := Held{Control: true}
	for system, want := range map[System]Button{PC: Left, Chromebook: Left, Mac: Right} {
		m := Mouse{System: system}
		got := []Button{m.Button(Left, true, control), m.Button(Left, false, Held{}), m.Button(Left, true, Held{}), m.Button(Left, false, control)}
		if !slices.Equal(got, []Button{want, want, Left, Left}) {
			t.Errorf("system %d gives %v", system, got)
		}
		if system.Ctrl(control) != (system != Mac) || system.Ctrl(Held{Meta: true}) != (system == Mac) {
			t.Errorf("system %d erases with the wrong key", system)
		}
	}
}

func TestWheelsZoomAndTrackpadsPan(t *testing.T) {
	fingers := WheelEvent{Delta: Point{3, -12}, Legacy: 36}
	browser := func(s System, e WheelEvent) Turn { return (&Wheel{System: s}).Turn(e) }
	for name, c := range map[string][2]Turn{
		"a Mac's trackpad":     {DesktopTurn(Point{-0.5, 2}, true, Held{}), {Pan: Point{-5, 20}}},
		"with Command":         {DesktopTurn(Point{0, 2}, true, Held{Meta: true}), {Spread: 0.2}},
		"a wheel":              {DesktopTurn(Point{0, -1}, false, Held{}), {Notches: -1}},
		"a browser on a Mac":   {browser(Mac, fingers), {Pan: Point{-3, 12}}},
		"a Chromebook":         {browser(Chromebook, fingers), {Pan: Point{-3, 12}}},
		"a PC's smooth wheel":  {browser(PC, fingers), {Notches: 0.12}},
		"a PC's notch":         {browser(PC, WheelEvent{Delta: Point{0, 100}, Legacy: -120}), {Notches: -1}},
		"Firefox's notch":      {browser(Mac, WheelEvent{Delta: Point{0, -3}, Lines: true}), {Notches: 1}},
		"Safari's notch":       {browser(Mac, WheelEvent{Delta: Point{0, -4.000244140625}, Legacy: 12}), {Notches: 1}},
		"a pinch":              {browser(Mac, WheelEvent{Delta: Point{0, -5}, Legacy: 120, Held: Held{Control: true}}), {Spread: 0.05}},
		"a notch with Control": {browser(PC, WheelEvent{Delta: Point{0, -100}, Legacy: 120, Held: Held{Control: true}}), {Notches: 1}},
	} {
		if c[0] != c[1] {
			t.Errorf("%s gives %+v, want %+v", name, c[0], c[1])
		}
	}
}

func TestAFastStrokeIsNotANotch(t *testing.T) {
	w, like := Wheel{System: Mac}, WheelEvent{Delta: Point{0, -40}, Legacy: 120}
	w.Turn(WheelEvent{Delta: Point{0, -2}, Legacy: 6})
	like.When = 16 * time.Millisecond
	within := w.Turn(like)
	like.When = time.Second
	later := w.Turn(like)
	if within != (Turn{Pan: Point{0, 40}}) || later != (Turn{Notches: 1}) {
		t.Errorf("within the stroke %+v, and later %+v", within, later)
	}
}

const ms = time.Millisecond

func taken(s *Screen) (all []Gesture, kinds []GestureKind) {
	for g, ok := s.Next(); ok; g, ok = s.Next() {
		all, kinds = append(all, g), append(kinds, g.Kind)
	}
	return all, kinds
}

func TestGestures(t *testing.T) {
	near, far, other := Point{104, 100}, Point{200, 100}, Point{100, 300}
	for name, c := range map[string]struct {
		then func(s *Screen)
		want []GestureKind
	}{
		"a shaky tap":           {func(s *Screen) { s.Move(1, near, 30*ms); s.Up(1, 80*ms) }, []GestureKind{Tap, Lift}},
		"a tap in a slow frame": {func(s *Screen) { s.Wait(900 * ms); s.Up(1, 80*ms) }, []GestureKind{Hold, Tap, Lift}},
		"a flick":               {func(s *Screen) { s.Move(1, far, 30*ms); s.Up(1, 40*ms) }, []GestureKind{Grab, Slide, Lift}},
		"a long press":          {func(s *Screen) { s.Move(1, near, 30*ms); s.Up(1, 600*ms) }, []GestureKind{Hold, Ask}},
		"a long press that moves on": {
			func(s *Screen) { s.Wait(600 * ms); s.Move(1, far, 700*ms); s.Up(1, 800*ms) }, []GestureKind{Hold, Hold},
		},
		"a pinch whose first finger was moving": {
			func(s *Screen) { s.Move(1, far, 30*ms); s.Down(2, other, 60*ms); s.Up(1, 90*ms); s.Up(2, 90*ms) }, nil,
		},
		"a late second finger": {
			func(s *Screen) { s.Move(1, far, 150*ms); s.Down(2, other, 300*ms) }, []GestureKind{Grab, Slide, Abort},
		},
		"a palm on a long stroke": {
			func(s *Screen) { s.Move(1, far, 150*ms); s.Down(2, other, 2000*ms) }, []GestureKind{Grab, Slide, Lift},
		},
		"the finger left from a pinch": {
			func(s *Screen) { s.Down(2, other, 10*ms); s.Up(2, 200*ms); s.Move(1, far, 300*ms); s.Up(1, 400*ms) }, []GestureKind{Pinch},
		},
		"a drag that the system takes": {func(s *Screen) { s.Move(1, far, 150*ms); s.Cancel() }, []GestureKind{Grab, Slide, Abort}},
	} {
		var s Screen
		s.Down(1, Point{100, 100}, 0)
		c.then(&s)
		_, got := taken(&s)
		if !slices.Equal(got, append([]GestureKind{Land}, c.want...)) {
			t.Errorf("%s gives %v, want a Land and %v", name, got, c.want)
		}
	}
}

func TestAPinchFollowsBothFingers(t *testing.T) {
	var s Screen
	s.Down(1, Point{100, 100}, 0)
	s.Down(2, Point{200, 100}, 0)
	s.Move(1, Point{70, 130}, 20*ms)
	s.Move(2, Point{270, 130}, 20*ms)
	all, _ := taken(&s)
	g := all[len(all)-1]
	if len(all) != 2 || g.At != (Point{170, 130}) || g.By != (Point{20, 30}) || math.Abs(Turn{Spread: g.Spread}.Zoom()-2) > 1e-9 {
		t.Errorf("got %+v, want one that moves by 20, 30 and doubles", all)
	}
}

func seed(t *testing.T) {
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryPressEndsOnce(t *testing.T) {
	seed(t)
	rapid.Check(t, func(t *rapid.T) {
		var s Screen
		var now time.Duration
		for range 30 {
			now += time.Duration(rapid.IntRange(0, 300).Draw(t, "wait")) * ms
			id, at := rapid.IntRange(0, 2).Draw(t, "finger"), Point{X: rapid.Float64Range(0, 60).Draw(t, "x")}
			switch {
			case s.index(id) < 0:
				s.Down(id, at, now)
			case rapid.Bool().Draw(t, "lifts"):
				s.Up(id, now)
			default:
				s.Move(id, at, now)
			}
		}
		s.Cancel()
		_, kinds := taken(&s)
		pressed := false
		for _, k := range kinds {
			if pressed != (k == Slide || k == Lift || k == Abort) {
				t.Fatalf("out of order: %v", kinds)
			}
			pressed = k == Tap || k == Grab || k == Slide
		}
		if pressed {
			t.Fatalf("left pressed: %v", kinds)
		}
	})
}

func TestLettersAndWhatBackspaceLeaves(t *testing.T) {
	for letter, left := range map[string]string{
		"é": "", "q\u0301": "", "漢": "", "\u1112\u1161\u11ab": "", "🇫🇷": "", "👩\u200d👩\u200d👧": "", "👍🏽": "",
		"कि": "क", "ที่": "ที", "بَ": "ب", "בּ": "ב",
	} {
		lead := strings.Repeat("ж", 300)
		text := lead + letter + "z"
		for i := range len(letter) {
			from, to := Letter(text, len(lead)+i)
			if text[from:to] != letter {
				t.Errorf("byte %d of %q is in %q", i, letter, text[from:to])
			}
		}
		got := text[len(lead):Backspace(text, len(lead+letter))]
		if got != left {
			t.Errorf("Backspace leaves %q of %q, want %q", got, letter, left)
		}
	}
}

func TestAnEditMakesTheNextText(t *testing.T) {
	seed(t)
	text := rapid.Custom(func(t *rapid.T) Text {
		part := rapid.StringOfN(rapid.SampledFrom([]rune("aéè©你佡")), 0, 3, -1)
		a, b, c := part.Draw(t, "before"), part.Draw(t, "selected"), part.Draw(t, "after")
		return Text{Value: a + b + c, Selected: Span{len(a), len(a + b)}}
	})
	rapid.Check(t, func(t *rapid.T) {
		old, next := text.Draw(t, "old"), text.Draw(t, "next")
		got := Diff(old, next).Apply(old)
		if got != next {
			t.Fatalf("got %+v", got)
		}
	})
}

func TestAnEditFitsAFieldThatHasMovedOn(t *testing.T) {
	e := Diff(Text{Value: "ab", Selected: Span{2, 2}}, Text{"abに", Span{5, 5}, Span{2, 5}})
	got := e.Apply(Text{Value: "next", Selected: Span{0, 4}})
	if got != (Text{"に", Span{3, 3}, Span{0, 3}}) {
		t.Errorf("got %+v", got)
	}
}
