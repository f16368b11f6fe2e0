package roster

import (
	"fmt"
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/packs"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/rules"
)

// A dialog adds a band, or edits one.
type dialog struct {
	Picker
	draft game.BandDraft
	isNew bool
	begun bool // where and when it begins is in the past
}

// Add asks for a band that begins at a hex.
func (p Picker) Add(at hexmap.Coord) {
	d := &dialog{Picker: p, draft: p.Game.NewDraft(at), isNew: true}
	d.draft.Colour = p.unusedColour()
	p.UI.Show(&ui.Dialog{Title: "Add a band", Width: 500, Cancel: "Cancel", Body: d.body, Actions: []ui.Action{
		{Label: "Add", Do: func() error { return p.changed(p.Game.AddDraft(d.draft)) }},
	}})
}

// Edit asks for changes to a listed band, or whether to remove it.
func (p Picker) Edit(who sim.Identity) {
	d := &dialog{Picker: p, draft: p.Game.DraftOf(who)}
	d.begun = p.Game.Begun() && d.draft.FirstDay <= len(p.Doc.Played)
	p.UI.Show(&ui.Dialog{Title: "Edit the band", Width: 500, Cancel: "Cancel", Body: d.body, Actions: []ui.Action{
		{Label: "Remove", Do: func() error { return p.remove(who) }},
		{Label: "Apply", Do: func() error { return p.changed(p.Game.EditDraft(who, d.draft)) }},
	}})
}

func (p Picker) remove(who sim.Identity) error {
	name := p.Game.Describe(who).Name
	err := p.changed(p.Game.RemoveBand(who))
	if err == nil {
		p.UI.Toast("Removed " + name + ". Ctrl+Z brings the band back")
	}
	return err
}

func (p Picker) changed(refusal error) error {
	if refusal == nil {
		p.Touch()
		p.Shell.Autosave()
		p.Picked()
	}
	return refusal
}

func (p Picker) unusedColour() hexmap.Colour {
	all := p.Game.Bands()
	for _, c := range render.BandColours {
		if !slices.ContainsFunc(all, func(b game.Band) bool { return render.BandColour(b) == shade(c) }) {
			return c
		}
	}
	return ""
}

func shade(c hexmap.Colour) ui.Color {
	return render.BandColour(game.Band{Identity: sim.Identity{Band: "any"}, Colour: c})
}

func (d *dialog) body() *ui.Node {
	b := &d.draft
	return ui.Column(
		ui.Field("Name", ui.String(b.Name, ui.Set(&b.Name)).Placeholder("The Baron's Riders").Name("Name").Focus()),
		ui.If(d.isNew, ui.Field("They are", d.kinds())),
		d.speed(),
		ui.Field("Begins at", ui.Row(
			ui.String(b.Place, ui.Set(&b.Place)).Placeholder("A place, or a hex's number").Name("Place").Grow(),
			ui.Label("on day").Color(ui.Dim),
			ui.Int(b.FirstDay, d.earliest(), sim.MaxDays, ui.Set(&b.FirstDay)).Name("First day").Width(64),
		).Disabled(d.begun)),
		ui.If(d.isNew, d.errand()),
		ui.Field("Colour", d.colours()),
		ui.Field("Token", d.tokens()),
		ui.Field("Side", ui.Checkbox("One of the players' expeditions", b.Ours, ui.Set(&b.Ours))),
		ui.If(!b.Ours, ui.Field("Or serves", ui.String(b.Side, ui.Set(&b.Side)).Placeholder("Nobody; bands of one side pool their maps").Name("Or serves"))),
		ui.If(b.Ours && d.isNew, ui.Field("Members", ui.String(b.Members, ui.Set(&b.Members)).Placeholder("Ash, Bo, Cora").Name("Members"))),
		ui.Note("Members, mounts, vessels and supplies can be changed in Plan."),
	)
}

func (d *dialog) earliest() int {
	if d.begun {
		return 1
	}
	return min(d.Game.Now().Day, d.draft.FirstDay)
}

var kinds = []struct {
	label string
	by    sim.Mode
}{{"Walkers", sim.Foot}, {"Riders", sim.Mount}, {"Caravan", sim.Wagon}, {"Fleet", sim.Ship}, {"Flyers", sim.Air}}

func (d *dialog) kinds() *ui.Node {
	var labels []string
	chosen := 0
	for i, k := range kinds {
		labels = append(labels, k.label)
		if k.by == d.draft.By || k.by == sim.Ship && d.afloat() {
			chosen = i
		}
	}
	return ui.Segmented(labels, chosen, func(i int) { d.draft = d.Game.Carried(d.draft, kinds[i].by) })
}

func (d *dialog) afloat() bool { return sim.TraitsOf(d.draft.By).Medium == sim.Water }

func (d *dialog) speed() *ui.Node {
	b := &d.draft
	switch {
	case d.afloat() && d.isNew:
		return ui.Field("Vessel", ui.Choice(slices.Concat(d.Game.Vessels(sim.Ship), d.Game.Vessels(sim.Boat)), b.Vessel, func(kind rules.VesselID) {
			b.By, b.Vessel = sim.ModeOf(kind, d.Doc.Rules), kind
		}))
	case d.afloat() || b.Speed == 0:
		return nil
	}
	label, box := packs.Speed(d.Desk, &b.Speed)
	whose := "on foot"
	switch b.By {
	case sim.Foot:
	case sim.Air:
		whose = "in flight"
	default:
		whose = "of their animals"
	}
	hint := ui.Label(fmt.Sprintf("%s; a human walks at %d", whose, d.Game.UsualSpeed()*d.Doc.Rules.SheetTimes())).Color(ui.Dim).Size(12)
	return ui.Field(label, ui.Row(box.Name("Speed"), hint))
}

var errands = []string{
	game.Waits: "Wait for orders", game.GoesThere: "Go to", game.GoesToAndFro: "Go to and fro",
	game.Pursues: "Pursue", game.FollowsTrail: "Follow the trail of",
}

func (d *dialog) errand() *ui.Node {
	b := &d.draft
	var bands []string
	for _, other := range d.Game.Bands() {
		bands = append(bands, other.Name)
	}
	chases := func() bool { return b.Errand >= game.Pursues }
	row := ui.Row(ui.Dropdown(errands, int(b.Errand), func(i int) {
		chased := chases()
		b.Errand = game.Errand(i)
		switch {
		case chases() && !chased:
			b.Goal = d.Game.Describe(d.Game.Picked()).Name
		case chased && !chases():
			b.Goal = ""
		}
	}).Name("Errand").Width(164))
	switch {
	case chases():
		row.Add(ui.Dropdown(bands, slices.Index(bands, b.Goal), func(i int) { b.Goal = bands[i] }).Name("Quarry").Grow())
	case b.Errand != game.Waits:
		row.Add(ui.String(b.Goal, ui.Set(&b.Goal)).Placeholder("A place, or a hex's number").Name("Goal").Grow())
	}
	return ui.Field("They will", row)
}

func (d *dialog) colours() *ui.Node {
	b := &d.draft
	row := ui.Row().Gap(3)
	for _, c := range render.BandColours {
		row.Add(ui.Canvas(26, func(p *ui.Painter) {
			if c == b.Colour {
				p.Circle(p.Bounds().Center(), 13, ui.Ink)
			}
			p.Circle(p.Bounds().Center(), 10.5, shade(c))
		}).Width(26).Name(string(c)).OnClick(func() { b.Colour = c }).Content())
	}
	typed := ui.Input(string(b.Colour), func(text string) error { return b.Colour.UnmarshalText([]byte(text)) })
	return row.Add(typed.Placeholder("#rrggbb").Name("Own colour").Grow())
}

func (d *dialog) tokens() *ui.Node {
	all := append([]string{""}, render.TokenNames(d.Map().Art())...)
	labels := []string{"How they travel"}
	for _, name := range all[1:] {
		labels = append(labels, ui.Words(name))
	}
	return ui.Dropdown(labels, slices.Index(all, d.draft.Token), func(i int) { d.draft.Token = all[i] })
}
