//go:build window

package shell

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/command"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/desk/desktest"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/scenario"
)

// outOfReach says why the tour does not come to a dialog or a line of a menu.
var outOfReach = map[string][]string{
	"the program asks it": {
		"Welcome to Hexcrawl", "Recover unsaved work?", "Save your changes?", "The file has changed on disk", "Now under ",
	},
	"it follows the choice of a file":             {"Import the hex key ", "Trace "},
	"only a browser has it":                       {"Kept in this browser", "Kept in this browser…"},
	"it is listed only late in a game":            {"The players' pins", "Who is taking part", "Stop again when strangers meet", "Crossings"},
	"its button is found, and given the keyboard": {"Downtime", "A map of "},
	"Orders has the same line for any band":       {"Go and join ", "Pursue ", "Flee from "},
}

// A written is the fixed start of a dialog's title, or of a menu's line, in the source.
type written struct {
	text   string
	dialog bool
}

func writtenIn(n ast.Node) (all []written) {
	add := func(e ast.Expr, dialog bool) {
		for sum, isSum := e.(*ast.BinaryExpr); isSum; sum, isSum = e.(*ast.BinaryExpr) {
			e = sum.X
		}
		text, err := strconv.Unquote(types.ExprString(e))
		if err == nil {
			all = append(all, written{text, dialog})
		}
	}
	switch n := n.(type) {
	case *ast.CallExpr:
		if strings.HasSuffix(types.ExprString(n.Fun), ".Form") {
			add(n.Args[0], true)
		}
	case *ast.KeyValueExpr:
		if types.ExprString(n.Key) == "Label" {
			add(n.Value, false)
		}
	case *ast.CompositeLit:
		if n.Type != nil && types.ExprString(n.Type) == "ui.Dialog" {
			add(n.Elts[0].(*ast.KeyValueExpr).Value, true)
		}
	}
	return all
}

func writtenInSource(t *testing.T) (all []written) {
	files, err := filepath.Glob("../*/*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") || filepath.Base(filepath.Dir(name)) == "ui" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(n ast.Node) bool {
			literal, isLiteral := n.(*ast.CompositeLit)
			if isLiteral && literal.Type != nil {
				kind := types.ExprString(literal.Type)
				if strings.HasSuffix(kind, "ui.Action") || strings.HasSuffix(kind, "form.Field") {
					return false // their labels are no menu's
				}
			}
			all = append(all, writtenIn(n)...)
			return true
		})
	}
	return all
}

// toured are games that have the orders which the sample lacks.
var toured = []string{"sea-voyage.toml", "party/desert-crossing.toml", "packs/5e-fast.toml", "bands/close-in-the-swamp.toml"}

// fewControls is the most that a dialog may have and be found by its name alone.
const fewControls = 3

// noFiles is a host that picks no file.
type noFiles struct{ host }

func (noFiles) pick(ui.FileRequest)     {}
func (noFiles) pickSave(ui.FileRequest) {}

// A tour tries the commands that lead to dialogs, and notes all that it meets.
type tour struct {
	*shell
	t        *testing.T
	met      []written
	controls map[string]int // of each dialog, by the start of its title
	read     map[string]bool
}

func (r *tour) goRound() {
	listed := r.allCommands()
	for _, c := range slices.Concat(listed, r.buriedCommands(listed)) {
		r.met = append(r.met, written{text: c.Name})
		asks := c.Peek != nil || strings.HasSuffix(c.Name, "…") || strings.HasPrefix(c.Name, "New ")
		if asks || c.Path() == "" || c.Name == "Guide" {
			r.try(c)
		}
	}
}

func (r *tour) try(c command.Command) {
	c.Do()
	if c.Where == "Click a hex" {
		h := r.desk.Map().Hex(r.desk.Game.State().Position.At())
		r.mode().Pointer(desk.Pointer{Pointer: ui.Pointer{Kind: ui.Release}, Hex: h, OnMap: true})
	}
	r.closeDialogs(c.Peek != nil || c.Name == "Guide")
}

func (r *tour) closeDialogs(read bool) {
	for _, d := range slices.Clone(r.ui.Dialogs()) {
		r.met = append(r.met, written{d.Title, true})
		words := strings.Fields(d.Title)
		start := strings.Join(words[:min(len(words), 2)], " ") // the rest may name a day or a member
		r.controls[start] = len(r.ui.Controls(d.Body()))
		r.read[start] = r.read[start] || read
		d.Close()
	}
}

// do runs the likeliest commands for some queries. They are listed first, since that pauses play.
func (r *tour) do(queries ...string) {
	all := r.allCommands()
	for _, query := range queries {
		command.Find(all, query)[0].Do()
	}
}

func (r *tour) open(file string) {
	doc, err := scenario.Load(filepath.Join("../../../../scenarios", file))
	if err != nil {
		r.t.Fatal(err)
	}
	r.adopt(doc, "Play")
}

func TestEveryDialogAndLineOfAMenuIsReached(t *testing.T) {
	r := &tour{shell: sampleShell(t, "Play"), t: t, controls: map[string]int{}, read: map[string]bool{}}
	r.host = noFiles{r.host}
	r.do("trials 200", "show the odds")
	desktest.TickUntil(t, r.desk, func() bool { r.view(); return r.topDialog() != nil })
	r.closeDialogs(true) // it has figures, and no settings
	r.goRound()
	r.do("next day", "skip the animation")
	r.do("begin a new evening", "halt here")
	r.goRound()
	for _, file := range toured {
		r.open(file)
		r.do("next hex", "skip the animation")
		r.goRound()
		if r.desk.Game.Several() {
			r.do("pick the next band")
			r.goRound()
		}
	}
	for title, count := range r.controls {
		if count > fewControls && !r.read[title] {
			t.Errorf("nothing inside %q is found: mark its button or line with Opens", title)
		}
	}
	var excused []string
	for _, texts := range outOfReach {
		excused = append(excused, texts...)
	}
	source := writtenInSource(t)
	for _, w := range source {
		reached := slices.ContainsFunc(r.met, func(m written) bool { return m.dialog == w.dialog && strings.HasPrefix(m.text, w.text) })
		if !reached && !slices.Contains(excused, w.text) {
			t.Errorf("Ctrl+K does not reach %+v: list its menu in the mode's Commands, or end its button's name in …", w)
		}
	}
	for _, text := range excused {
		if !slices.ContainsFunc(source, func(w written) bool { return w.text == text }) {
			t.Errorf("%q is excused, but is no longer in the source", text)
		}
	}
}

func TestEachModeFindsWhatTheOthersShow(t *testing.T) {
	modes := []string{"Edit", "Plan", "Play"}
	for _, shown := range modes {
		s := sampleShell(t, shown)
		v := s.view()
		onScreen := ui.Commands(slices.Concat(v.Left, v.Cards, []*ui.Node{v.Panel, v.Bottom})...)
		for _, other := range modes {
			s.Switch(other)
			for _, c := range command.Besides(s.commandsOf(s.tabOf(shown)), slices.Clone(onScreen)) {
				t.Errorf("from %s, %q of %s is not found", other, c.Name, shown)
			}
		}
	}
}

func TestEachLineOfARightClickMenuIsFound(t *testing.T) {
	for _, mode := range []string{"Plan", "Play"} {
		s := sampleShell(t, mode)
		listed := s.commandsOf(s.tab)
		h := s.desk.Map().Hex(s.desk.Doc.Party.Start)
		s.mode().Pointer(desk.Pointer{Pointer: ui.Pointer{Kind: ui.Release, Button: ui.RightButton}, Hex: h, OnMap: true})
		lines := ui.MenuCommands("", s.ui.OpenMenu())
		if len(lines) == 0 {
			t.Fatalf("in %s, a right click opens no menu", mode)
		}
		for _, c := range command.Besides(listed, lines) {
			if !strings.HasPrefix(c.Name, "Go to ") { // it names the hex
				t.Errorf("in %s, %q is not found", mode, c.Name)
			}
		}
	}
}
