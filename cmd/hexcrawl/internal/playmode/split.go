package playmode

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/unit"
	"hexcrawl/render"
	"hexcrawl/sim"
	"hexcrawl/sim/game"
	"hexcrawl/sim/party"
	"hexcrawl/sim/rules"
)

// The measures of the two lists of a splitDialog.
const (
	listWidth  = 284
	listGap    = 12
	listPad    = 6
	listHead   = 32
	movableRow = 30
)

// A splitDialog moves some of the picked band to a new one, or between it and one that
// is with it. The picked band's list is side 0, and they move one way at a time.
type splitDialog struct {
	*mode
	bands  [2]sim.Identity
	exists bool // the second band does
	lists  [2][]game.Movable
	from   int   // the side that they leave
	going  []int // their places in its list
	shares game.Parting

	name, goal string
	returns    bool
	carried    *carried
}

// A carried is a row that is being dragged.
type carried struct {
	name string
	at   ui.Point // among the lists
	over int      // the side
}

// askSplit opens the dialog, with a member already going if one is named.
func (m *mode) askSplit(member string) {
	if !m.Game.OnMap() {
		return
	}
	d := m.newSplitDialog()
	i := slices.IndexFunc(d.lists[0], func(o game.Movable) bool { return o.Name == member })
	if i >= 0 {
		d.move(0, i)
	}
}

func (m *mode) askRegroup(other sim.Identity) { m.newSplitDialog().choose(&other) }

func (m *mode) newSplitDialog() *splitDialog {
	d := &splitDialog{mode: m, returns: true}
	d.bands[0] = m.Game.Picked()
	d.lists[0] = m.Game.Movables(d.bands[0])
	m.UI.Show(&ui.Dialog{Title: "Split or regroup", Width: 2*listWidth + listGap + 40, Cancel: "Cancel", Body: d.body,
		Actions: []ui.Action{{Label: "Send them", Do: d.submit}}})
	return d
}

// choose sets the second band: nil for a new one.
func (d *splitDialog) choose(other *sim.Identity) {
	if d.from == 1 {
		d.from, d.going = 0, nil
	}
	d.exists, d.lists[1] = other != nil, nil
	if other != nil {
		d.bands[1], d.lists[1] = *other, d.Game.Movables(*other)
	}
}

// move sends one over, or takes it back.
func (d *splitDialog) move(side, i int) {
	switch {
	case side != d.from && len(d.going) > 0:
		d.UI.Toast("They move one way at a time: send these first")
		return
	case slices.Contains(d.going, i):
		d.going = slices.DeleteFunc(d.going, func(o int) bool { return o == i })
	default:
		d.from, d.going = side, append(d.going, i)
	}
}

func (d *splitDialog) leavers() (all []game.Movable) {
	for _, i := range d.going {
		all = append(all, d.lists[d.from][i])
	}
	return all
}

func (d *splitDialog) who() (all []string) {
	for _, o := range d.leavers() {
		all = append(all, o.Name)
	}
	return all
}

// typeWho takes a list of names in place of dragging.
func (d *splitDialog) typeWho(list string) (err error) {
	for side, all := range d.lists {
		going, unknown := game.Among(all, list)
		if unknown == nil {
			d.from, d.going = side, going
			return nil
		}
		err = cmp.Or(err, unknown)
	}
	return err
}

func (d *splitDialog) newName() string {
	usual := "Scouts"
	if game.Heads(d.leavers()) == 1 {
		usual = d.leavers()[slices.IndexFunc(d.leavers(), game.Movable.Member)].Name
	}
	return d.Game.UnusedBandName(usual)
}

func (d *splitDialog) whole() bool {
	return d.exists && game.Heads(d.leavers()) == game.Heads(d.lists[d.from])
}

func (d *splitDialog) body() *ui.Node {
	lists := ui.Stack(ui.Row(d.list(0), d.list(1)).Gap(listGap).Top()).Height(d.listHeight())
	if d.carried != nil {
		lists.Add(ui.Column(ui.Label(d.carried.name).Bold().Color(ui.Backdrop)).PadXY(12, 5).Radius(6).Background(ui.Accent).Centre(d.carried.at))
	}
	return ui.Column(
		ui.Note("Drag or click whoever goes, or type their names. Wounds, afflictions and fatigue go with them."),
		lists,
		ui.Field("Who goes", ui.Input(strings.Join(d.who(), ", "), d.typeWho).Placeholder("Names, with commas between").Name("Who goes").Focus()),
		ui.If(!d.whole(), d.sharesRow()),
		ui.If(d.whole(), ui.Text("That is everyone, so the whole band joins the other with all that it has.").Color(ui.Accent)),
		ui.If(!d.exists,
			ui.Field("Band's name", ui.String(d.name, ui.Set(&d.name)).Placeholder(d.newName()).Name("Band's name")),
			ui.Field("They go to", ui.Row(
				ui.String(d.goal, ui.Set(&d.goal)).Placeholder("A place or a hex; or give orders later").Name("They go to").Grow(),
				ui.Checkbox("and come back", d.returns, ui.Set(&d.returns)).Width(130),
			)),
		),
	)
}

func (d *splitDialog) listHeight() float64 {
	return float64(2*listPad + listHead + movableRow*max(len(d.lists[0])+len(d.lists[1]), 3))
}

func (d *splitDialog) list(side int) *ui.Node {
	head := ui.Row(ui.Label(d.Game.Describe(d.bands[0]).Name).Bold()).PadXY(6, 0)
	if side == 1 {
		head = d.otherChoice()
	}
	column, rows := ui.Column(ui.Column(head.Height(listHead-4)).Height(listHead)), 0
	for home, all := range d.lists {
		for i := range all {
			moved := home == d.from && slices.Contains(d.going, i)
			if (home == side) != moved {
				column.Add(d.row(home, i, side, rows).Selected(moved))
				rows++
			}
		}
	}
	border := ui.Line
	if d.carried != nil && d.carried.over == side {
		border = ui.Accent
	}
	return column.Add(ui.If(rows == 0, ui.Label("Drop them here").Color(ui.Dim).Align(ui.Middle).PadXY(0, 20).Name("Drop them here"))).
		Gap(0).Pad(listPad).Width(listWidth).Radius(6).Background(ui.Backdrop).Border(border).Key(fmt.Sprint("list", side))
}

func (d *splitDialog) otherChoice() *ui.Node {
	together, labels, chosen := d.Game.Together(d.bands[0]), []string{"A new band"}, 0
	if len(together) == 0 {
		return ui.Row(ui.Label(labels[0]).Bold()).PadXY(6, 0)
	}
	for i, b := range together {
		labels = append(labels, b.Name)
		if d.exists && b.Band == d.bands[1].Band {
			chosen = i + 1
		}
	}
	return ui.Dropdown(labels, chosen, func(i int) {
		if i == 0 {
			d.choose(nil)
		} else {
			d.choose(&together[i-1].Identity)
		}
	}).Name("Other band")
}

// row shows the ith of one band's list, as the nth on a side.
func (d *splitDialog) row(home, i, side, nth int) *ui.Node {
	o := d.lists[home][i]
	icon, detail := render.ModeOf(o.Way.Mode()).Token(), ""
	if o.Report != nil {
		detail = dotted(o.Report.String(), fmt.Sprintf("%d/%d", o.Report.HP, o.Report.MaxHP))
	}
	row := ui.Item(ui.Icon(icon, 20), ui.Label(o.Name).Width(100), ui.Label(detail).Size(11).Color(ui.Dim).Align(ui.End).Grow())
	return row.Quiet().Gap(6).PadXY(6, 0).Height(movableRow).Key(fmt.Sprint(home, " ", i)).Name("Move " + o.Name).OnPointer(func(p ui.Pointer) {
		at := ui.Point{X: float64(side*(listWidth+listGap)+listPad) + p.X, Y: float64(listPad+listHead+nth*movableRow) + p.Y}
		over := min(max(int(at.X)/(listWidth+listGap/2), 0), 1)
		switch {
		case p.Kind == ui.Drag && p.Moved:
			d.carried = &carried{o.Name, at, over}
		case p.Kind == ui.Cancel:
			d.carried = nil
		case p.Kind == ui.Release:
			d.carried = nil
			if !p.Moved || over != side {
				d.move(home, i)
			}
		}
	})
}

// sharesRow shows what goes with them, which is by head until it is changed.
func (d *splitDialog) sharesRow() *ui.Node {
	all := d.Game.StateOf(d.bands[d.from]).Party.Stock
	usual := all.Share(game.Heads(d.leavers()), game.Heads(d.lists[d.from]))
	field := func(label string, p rules.Portion, given **unit.Number, usual, all unit.Number) *ui.Node {
		label, all = p.Heading(label), all.Div(p.Each())
		set := func(n unit.Number) { *given = new(n.Mul(p.Each())) }
		n := ui.Number(cmp.Or(*given, &usual).Div(p.Each()), 0, all.Float(), set).Name(label)
		return ui.If(all.Positive(), ui.Above(fmt.Sprintf("%s, of %v", label, all), n).Grow())
	}
	if all == (party.Stock{}) {
		return nil
	}
	return ui.Field("They take", ui.Row(
		field("Food, lb", d.Doc.Rules.Supplies.FoodUnit, &d.shares.FoodLb, usual.FoodLb, all.FoodLb),
		field("Water, pints", d.Doc.Rules.Supplies.WaterUnit, &d.shares.WaterPints, usual.WaterPints, all.WaterPints),
		field("Coins", rules.Portion{}, &d.shares.Coins, usual.Coins, all.Coins),
	).Top())
}

func (d *splitDialog) submit() error {
	p := d.shares
	p.Who = d.who()
	switch {
	case len(p.Who) == 0 || !d.exists && game.Heads(d.leavers()) == 0:
		return errors.New("choose a member to go")
	case d.exists:
		return d.orderBands(func() error { return d.Game.Send(d.bands[d.from], d.bands[1-d.from], p) })
	}
	legs, err := d.legs()
	if err != nil {
		return err
	}
	return d.orderBands(func() error { return d.Game.Split(cmp.Or(strings.TrimSpace(d.name), d.newName()), p, legs...) })
}

func (d *splitDialog) legs() ([]sim.Leg, error) {
	if strings.TrimSpace(d.goal) == "" {
		return nil, nil
	}
	h, err := d.Map().Find(d.goal)
	if err != nil {
		return nil, err
	}
	out, back := game.WayOf(d.leavers()), game.WayOf(d.leavers())
	out.To, back.Join = new(d.Map().Coord(h)), d.Game.Describe(d.bands[0]).Name
	if d.returns {
		return []sim.Leg{out, back}, nil
	}
	return []sim.Leg{out}, nil
}
