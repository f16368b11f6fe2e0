//go:build window

package ui

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func seed(t *testing.T) {
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		t.Fatal(err)
	}
}

func window(w, h float64) *Window {
	win := NewWindow()
	win.Resize(Point{w, h}, 1)
	return win
}

func block(w, h float64) *Node { return (&Node{}).Width(w).Height(h) }

func TestRowsAndColumnsShareWhatIsLeft(t *testing.T) {
	a, b, c, foot := block(50, 20), Spacer().Height(10), Spacer().Height(10), block(0, 30)
	list := Scroll(block(0, 1000))
	window(400, 300).layOut(Column(Row(a, nil, b, c).Gap(10), list, foot).Pad(10).Gap(5))
	for name, r := range map[string][2]Rect{
		"fixed":  {a.rect, {10, 10, 50, 20}},
		"first":  {b.rect, {70, 15, 155, 10}},
		"second": {c.rect, {235, 15, 155, 10}},
		"scroll": {list.rect, {10, 35, 380, 220}},
		"foot":   {foot.rect, {10, 260, 380, 30}},
	} {
		if r[0] != r[1] {
			t.Errorf("%s is at %v, want %v", name, r[0], r[1])
		}
	}
}

func TestPinnedCardsStayInside(t *testing.T) {
	card := block(100, 40).Near(Point{395, 290}, 10)
	window(400, 300).layOut(Stack(card))
	want := Rect{296, 236, 100, 40}
	if card.rect != want {
		t.Errorf("the card is at %v, want %v", card.rect, want)
	}
}

func TestSeatsAreFoundInTurnAfterThePins(t *testing.T) {
	var heard []Rect
	below := func(size Point) Rect {
		last := heard[len(heard)-1]
		heard = append(heard, Rect{last.X, last.Y + last.H, size.X, size.Y})
		return heard[len(heard)-1]
	}
	late, early := block(100, 20).Seat(1, below), block(100, 30).Seat(0, below)
	window(400, 300).layOut(Stack(late, early, block(50, 40).Corner(Start, Start)).OnPinned(Set(&heard)))
	want := []Rect{{12, 52, 100, 30}, {12, 82, 100, 20}}
	if !slices.Equal([]Rect{early.rect, late.rect}, want) {
		t.Errorf("they are at %v and %v, want %v", early.rect, late.rect, want)
	}
}

func TestScrollOutlivesRebuilding(t *testing.T) {
	w, built := window(200, 100), 0
	build := func(banner bool, key string) *Node {
		list := List(1_000_000, 20, func(int) *Node { built++; return Column() }).Key(key)
		w.layOut(Column(If(banner, block(0, 10)), list).Gap(0))
		return list
	}
	build(false, "").state.offset = 510
	built = 0
	got := build(true, "").state.offset
	if got != 510 || built != 5 {
		t.Errorf("rebuilt at %v with %d rows, want 510 with the 5 in view", got, built)
	}
	got = build(true, "other").state.offset
	if got != 0 {
		t.Errorf("a new key starts at %v", got)
	}
}

// A typist works one focused field, with a frame after each key.
type typist struct {
	*Window
	build func() *Node
	node  *Node
}

func newTypist(build func() *Node) *typist {
	p := &typist{Window: window(200, 400), build: build}
	p.frame()
	p.setFocus(p.node.state)
	return p
}

func (p *typist) frame() {
	p.node = p.build()
	p.layOut(Column(p.node))
}

func (p *typist) press(keys ...Key) {
	for _, k := range keys {
		p.takeKey(k)
		p.frame()
	}
}

func (p *typist) write(s string) {
	for _, c := range s {
		p.press(Key{Char: c})
	}
}

func TestInputHandsOverOnlyOnEnter(t *testing.T) {
	value := "old"
	p := newTypist(func() *Node {
		return Input(value, func(s string) error {
			if s == "bad" {
				return errors.New("no")
			}
			value = s
			return nil
		})
	})
	p.write("bad")
	p.press(Key{Name: "Enter"})
	if value != "old" || p.node.invalidField() == nil || p.node.text != "bad" {
		t.Fatalf("a refused text gave value %q and shows %q", value, p.node.text)
	}
	p.write("ge")
	if value != "old" {
		t.Fatalf("the value became %q before Enter", value)
	}
	p.press(Key{Name: "Enter"})
	if value != "badge" || p.focus != nil {
		t.Errorf("after Enter the value is %q", value)
	}
}

func TestEditorFollowsTheDocumentButNotItsTidying(t *testing.T) {
	value := ""
	p := newTypist(func() *Node { return Editor(value, 3, func(s string) { value = strings.TrimSpace(s) }) })
	p.write("cafe\u0301 noir")
	p.press(Key{Name: "Enter"})
	p.write("x")
	p.press(Key{Name: "Up"}, Key{Name: "End"}, Key{Name: "Backspace", Modifiers: Modifiers{Ctrl: true}})
	want := "café \nx"
	if value != want {
		t.Fatalf("got %q, want %q", value, want)
	}
	value = "undone"
	p.frame()
	if p.node.text != value {
		t.Errorf("the editor still shows %q", p.node.text)
	}
}

var prose = rapid.StringOfN(rapid.SampledFrom([]rune("iWé\u0301ß漢.   \n")), 0, 80, -1)

func TestWrappingLosesNothingAndFits(t *testing.T) {
	seed(t)
	rapid.Check(t, func(t *rapid.T) {
		s, width := prose.Draw(t, "text"), rapid.Float64Range(30, 200).Draw(t, "width")
		joined := ""
		for _, l := range (Font{}).wrap(s, width) {
			line := s[l.from:l.to]
			got := (Font{}).Width(strings.TrimRight(line, " "))
			if got > width+1 {
				t.Fatalf("%q is %v wide", line, got)
			}
			joined += line
		}
		if joined != strings.ReplaceAll(s, "\n", "") {
			t.Fatalf("the lines join to %q", joined)
		}
	})
}

func TestAnyKeysLeaveWholeLettersAndCanBeUndone(t *testing.T) {
	seed(t)
	key := rapid.Custom(func(t *rapid.T) Key {
		if rapid.Bool().Draw(t, "letter") {
			return Key{Char: rapid.SampledFrom([]rune("e\u0301漢 ")).Draw(t, "char")}
		}
		name := rapid.SampledFrom(strings.Fields("Left Right Up Down Home End Backspace Delete Enter PageUp")).Draw(t, "name")
		return Key{Name: name, Modifiers: Modifiers{Shift: rapid.Bool().Draw(t, "shift"), Alt: rapid.Bool().Draw(t, "word")}}
	})
	rapid.Check(t, func(t *rapid.T) {
		first := prose.Draw(t, "text")
		value := first
		p := newTypist(func() *Node { return Editor(value, 3, Set(&value)) })
		keys := rapid.SliceOfN(key, 0, 30).Draw(t, "keys")
		p.press(keys...)
		if !utf8.ValidString(value) {
			t.Fatalf("broke a letter: %q", value)
		}
		for range keys {
			p.press(Key{Name: "Z", Modifiers: Modifiers{Ctrl: true}})
		}
		if value != first {
			t.Fatalf("undoing gave %q", value)
		}
	})
}

func TestPastedTextIsCleaned(t *testing.T) {
	const pasted = "\ufeffOne\r\ntwo\tthree\x00\r\n"
	got := clean(pasted, true)
	if got != "One\ntwo three\n" {
		t.Errorf("in an editor: %q", got)
	}
	got = clean(pasted, false)
	if got != "One two three" {
		t.Errorf("on one line: %q", got)
	}
}

func BenchmarkRebuildPanel(b *testing.B) {
	w := window(340, 720)
	for b.Loop() {
		w.layOut(Scroll(Section("Journal", nil, Each(make([]int, 100), func(i, _ int) *Node {
			return Item(Icon("die", 16), Lines(fmt.Sprint("Day ", i), "Light rain"), Label("25 km"))
		}))))
	}
}

func TestAnErrorGivesWayToLaterNews(t *testing.T) {
	w := window(400, 300)
	w.Toast("Saved")
	w.Warn(errors.New("no route by canoe"))
	w.Warn(errors.New("no route by ship"))
	if len(w.toasts) != 2 || w.toasts[1].text != "No route by ship" {
		t.Errorf("the toasts are %v", w.toasts)
	}
}
