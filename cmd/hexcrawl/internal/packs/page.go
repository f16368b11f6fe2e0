package packs

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/names"
	"hexcrawl/sim"
	"hexcrawl/sim/rules"
	"hexcrawl/sim/scenario"
)

// A Page shows which pack a game is under, and how its rules differ from that.
type Page struct {
	*desk.Desk
	Label func(key string) string // of a house rule, if it has one on its own page

	rules   *rules.Rules // that the rest is of
	house   []string
	changed error // of the pack's file: nil if it has a change to take up
}

// View returns the page.
func (p *Page) View() *ui.Node {
	if p.rules != p.Doc.Rules {
		p.rules = p.Doc.Rules
		p.house = p.rules.HouseRules()
		_, p.changed = p.Doc.ChangedPack()
	}
	pack := p.rules.Pack
	return ui.Column(
		ui.Column(
			ui.Heading("The game is played by"),
			Chooser(p.Desk).Width(320).Align(ui.Start),
			ui.If(pack.Credit() != "", ui.Note(pack.Credit())),
			ui.If(p.Game.Begun(), ui.Note("A change applies from now on. The days already played stay as they are.")),
		).Gap(6),
		ui.If(pack.Own(), p.file(pack)),
		ui.Column(ui.Heading("Your house rules"), p.houseRules()).Gap(6),
		ui.Column(
			ui.Heading("Share them"),
			ui.Note("The pack and your house rules become one file, for another game or another GM."),
			ui.Button("Save as a pack…", p.askName).Align(ui.Start),
		).Gap(6),
	)
}

func (p *Page) file(pack rules.Pack) *ui.Node {
	path := pack.Source().Path
	body := ui.Column(ui.Heading("Its file")).Gap(6)
	if path == "" {
		return body.Add(ui.Note(pack.ID() + " was not found, so the game plays by the copy that it carries."))
	}
	body.Add(ui.Note(path), ui.Note("The game carries a copy, and plays by that."))
	label := "Read the file again"
	if !errors.Is(p.changed, scenario.ErrSamePack) {
		label = "Take up the change"
		body.Add(ui.Text("The file has changed since.").Color(ui.Accent))
	}
	return body.Add(ui.Button(label, func() { open(p.Desk, path) }).Align(ui.Start))
}

func (p *Page) houseRules() *ui.Node {
	const listed = 12
	if len(p.house) == 0 {
		return ui.Note("None. Whatever you change under House rules or Rule tables is marked in gold, and listed here.")
	}
	var keys []string
	for _, key := range p.house[:min(len(p.house), listed)] {
		keys = append(keys, cmp.Or(p.Label(key), ui.Words(strings.ReplaceAll(key, ".", " → "))))
	}
	if len(p.house) > listed {
		keys = append(keys, fmt.Sprintf("and %d more", len(p.house)-listed))
	}
	return ui.Text(strings.Join(keys, " · ")).Color(ui.Accent)
}

func (p *Page) askName() {
	name, credit := "", p.rules.Pack.Credit()
	if p.rules.Pack.Own() {
		name = p.rules.Pack.Name()
	}
	p.UI.Form("Save as a pack", "Choose a file…", func() *ui.Node {
		return ui.Column(
			ui.Above("Name", ui.String(name, ui.Set(&name)).Placeholder("My game").Name("Pack name").Focus()),
			ui.Above("Credit", ui.Editor(credit, 4, ui.Set(&credit)).Name("Credit")),
			ui.Note("Keep any credit that is here: the licence of the pack under yours asks for it."),
		)
	}, func() error {
		name = strings.TrimSpace(name)
		if name == "" {
			return errors.New("give the pack a name")
		}
		p.Shell.PickFile(ui.FileRequest{
			Title: "Save the pack as", Verb: "Save", Save: true, Path: fileStem(name) + extensions[0], Extensions: extensions,
			Done: func(path string) { p.save(path, name, strings.TrimSpace(credit)) },
		})
		return nil
	})
}

func fileStem(name string) string {
	return names.ID(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " "))
}

// save writes the pack, and has the game go on under it.
func (p *Page) save(path, name, credit string) {
	pack, err := p.Doc.SavePack(path, name, credit)
	if err == nil {
		err = p.Game.Change("save the rules as a pack", func(s *sim.Setup) { s.Rules = pack.Rules() })
	}
	if err != nil {
		p.UI.Fail("The pack could not be saved", err)
		return
	}
	p.UI.Toast("Wrote " + filepath.Base(path) + ", and the game now plays by it")
}
