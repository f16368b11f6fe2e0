//go:build window

package windowtest_test

import (
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest"
	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
	"hexcrawl/sim/scenario"
)

// An editor is the real window with a map open for editing.
type editor struct {
	*windowtest.Session
	t *testing.T
	m *hexmap.Map // as last saved
}

// openEditor starts on ten columns and eight rows of grass, and whatever more is given.
func openEditor(t *testing.T, more string) *editor {
	e := &editor{Session: windowtest.Prepare(t, windowtest.Options{}), t: t}
	e.Write("map.toml", "[map]\nterrain = \"\"\"\n"+strings.Repeat(strings.Repeat("gr ", 10)+"\n", 8)+"\"\"\"\n"+more)
	e.Run("map.toml")
	e.Click("Edit")
	e.Key("Home")
	return e
}

// save saves the map and reads it back.
func (e *editor) save() {
	e.t.Helper()
	e.Key("ctrl+s")
	e.Until("the save", func() bool { return !e.Shows("Unsaved changes") })
	e.load()
}

func (e *editor) load() {
	e.t.Helper()
	doc, err := scenario.Load(e.Path("map.toml"))
	if err != nil {
		e.t.Fatal(err)
	}
	e.m = doc.Map
}

func (e *editor) hex(ref string) hexmap.Hex {
	e.t.Helper()
	h, err := e.m.Find(ref)
	if err != nil {
		e.t.Fatal(err)
	}
	return h
}

func (e *editor) side(a, b string) hexmap.Edge {
	s, _ := e.hex(a).SideTo(e.hex(b))
	return e.hex(a).Edge(s)
}

func (e *editor) count(id string) (n int) {
	for _, c := range e.m.All() {
		if e.m.Legend().ID(c.Terrain) == id {
			n++
		}
	}
	return n
}

func (e *editor) want(what string, got, want any) {
	e.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		e.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// between returns the target halfway between some hexes' centres: the middle of
// a side for two neighbours, and a corner for three.
func (e *editor) between(hexes ...string) string {
	var sum image.Point
	for _, h := range hexes {
		sum = sum.Add(e.Point("@" + h))
	}
	return fmt.Sprintf("@%d,%d", sum.X/len(hexes), sum.Y/len(hexes))
}

func TestPaintingTools(t *testing.T) {
	e := openEditor(t, "")
	e.Key("l")
	e.Click("Sea")
	e.Drag("@03.01", "@08.05", "@03.08") // only the last line stays
	e.Key("f")
	e.Click("Moor")
	e.Click("@01.01")
	e.Key("b", "bracketright")
	e.Click("Swamp")
	e.Drag("@07.03", "@07.04")
	e.Drag("@09.06", "@09.07", "@06.07")
	e.Key("ctrl+z")

	e.Hover("@05.07")
	e.Pressing(func() {
		e.Hover("@09.07")
		e.Key("Escape")
	})

	e.Key("i")
	e.Click("@01.01")
	e.Key("bracketleft")
	e.Click("@10.08")
	e.Key("e")
	e.Click("The hex itself")
	e.Click("@10.01")
	e.save()
	e.want("a column of sea", e.count("sea"), 8)
	e.want("two columns of moor, and a hex", e.count("moor"), 17)
	e.want("a seven-hex brush moved one step", e.count("swamp"), 10)
	e.want("the erased hex", e.m.Has(e.m.AtIndex(9)), false)
}

func TestRiversRoadsAndObstacles(t *testing.T) {
	e := openEditor(t, "")
	e.Key("r")
	e.Drag("@02.01", "@02.06", "@02.04")
	e.Fill("River name", "Wend")
	e.Click("Reverse")
	e.Await("Flows from 02.04 to 02.01")
	e.Key("d")
	e.Click("Draw: Trail")
	e.Drag("@05.01", "@05.04")
	e.Holding("ctrl", func() { e.Drag("@05.03", "@05.04") })
	e.Click("Secret")
	e.Drag("@07.01", "@07.02")
	e.Drag("@09.01", "@09.02")
	e.RightClick("@09.01")
	e.Click("Reveal the road")
	e.Key("o")
	e.Click(e.between("05.06", "05.07"))
	e.Click("Place: Chasm")
	e.Click("Impassable")
	e.Drag(e.between("07.06", "07.07", "06.06"), e.between("07.06", "07.07", "08.06"), e.between("07.07", "08.06", "08.07"))
	e.Click("Place: Falls")
	e.Click("@02.02")
	e.Click("@04.04")
	e.Await("a hex that a river runs through")
	e.save()

	river := e.m.Rivers()[0]
	e.want("the river", []any{river.Name, e.m.Coord(river.Course[0]), len(river.Course)}, "[Wend 02.04 4]")
	e.want("the trail", e.m.Road(e.side("5.2", "5.3")), hexmap.Trail)
	e.want("the trail taken up", e.m.Road(e.side("5.3", "5.4")), hexmap.NoRoad)
	e.want("the secret trail", e.m.SecretRoad(e.side("7.1", "7.2")), hexmap.Trail)
	e.want("the revealed trail", e.m.Road(e.side("9.1", "9.2")), hexmap.Trail)
	e.want("the cliff", e.m.Barrier(e.side("5.6", "5.7")), "{cliff false}")
	e.want("the chasm", []any{e.m.Barrier(e.side("7.6", "7.7")), e.m.Barrier(e.side("7.7", "8.6"))}, "[{chasm true} {chasm true}]")
	e.want("the falls", e.m.Place(e.hex("2.2")).Hazard, hexmap.Falls)
}

func TestMovePasteAndSearch(t *testing.T) {
	e := openEditor(t, "[[map.hex]]\nat = \"01.01\"\nname = \"Mill\"\nsite = \"ruin\"\ngm_note = \"An ogre sleeps here.\"\n")
	e.Drag("@01.01", "@02.02")
	e.Click("Paint: Medium forest")
	e.Drag("@01.01", "@04.02")
	e.Key("Escape")
	e.Click("@05.04")
	e.Key("ctrl+c", "ctrl+v")
	e.Click("@09.07")
	e.Key("s")
	e.Drag("@04.02", "@08.02")
	e.Key("ctrl+f")
	e.Type("OGRE\n")
	e.Await("Hex 08.02")
	e.save()
	var woods []string
	for h, c := range e.m.All() {
		if c.Terrain == hexmap.ForestMedium {
			woods = append(woods, e.m.Coord(h).String())
		}
	}
	slices.Sort(woods)
	e.want("the woods", woods, "[04.02 04.03 05.03 05.04 09.07]")
	e.want("the note that moved with the mill", e.m.Place(e.hex("Mill")).GMNote, "An ogre sleeps here.")
}

func TestNothingThatIsMovedOrCutFallsOffTheEdge(t *testing.T) {
	e := openEditor(t, "[[map.hex]]\nat = \"03.05\"\nname = \"Mill\"\n")
	e.Drag("@03.03", "@03.05")
	e.Drag("@03.04", "@05.08")
	e.Key("ctrl+x", "ctrl+v")
	e.Click("@07.08")
	e.Click("@07.04")
	e.save()
	e.want("the mill", e.m.Coord(e.hex("Mill")), "07.05")
}

func TestLabelsAndRegions(t *testing.T) {
	e := openEditor(t, "")
	e.Key("t")
	e.Click("@03.03")
	e.Type("Mirk Wood\n")
	e.Drag("@03.03", "@05.05")
	e.Click("@08.02")
	e.Type("A slip\n")
	e.Key("ctrl+z") // takes back the label with its text
	e.Key("g")
	e.Drag("@02.02", "@02.05")
	e.Holding("ctrl", func() { e.Click("@02.05") })
	e.Fill("Region name", "The March\n")
	e.save()
	if len(e.m.Labels()) != 1 || len(e.m.Regions()) != 1 {
		t.Fatalf("the map has %v and %v", e.m.Labels(), e.m.Regions())
	}
	label, region := e.m.Labels()[0], e.m.Regions()[0]
	e.want("the label", []any{label.Text, e.m.Coord(label.At)}, "[Mirk Wood 05.05]")
	e.want("the region", []any{region.Name, len(region.Hexes)}, "[The March 3]")
}

func TestMapSettings(t *testing.T) {
	e := openEditor(t, "[[map.hex]]\nat = \"10.02\"\nname = \"Edgeton\"\n")
	var scan strings.Builder
	err := png.Encode(&scan, image.NewGray(image.Rect(0, 0, 40, 30)))
	if err != nil {
		t.Fatal(err)
	}
	e.Write("scan.png", scan.String())
	e.Write("broken.png", scan.String()[:20])
	e.Click("Map#2")
	e.Click("miles")
	e.Fill("Hex size", "6\n")
	e.Click("Grow or crop…")
	e.Fill("West", "2")
	e.Fill("East", "-1")
	e.Await("8 hexes and 1 place (Edgeton)")
	e.Click("Apply")
	e.Click("New terrain")
	e.Type("Sea\n")
	e.Await("already means Sea")
	e.Fill("Name", "Ash waste")
	e.Fill("Cost", "2.5\n")
	e.Click("@-01.01")
	e.Click("Choose…")
	e.PickFile("broken.png")
	e.Await("the picture is damaged")
	e.Click("OK")
	e.Click("Choose…")
	e.PickFile("scan.png")
	e.Await("Line up the picture")
	e.Click("@01.04")
	e.Holding("shift", func() { e.Drag("@03.04", "@05.04") })
	e.save()

	e.want("the scale", e.m.HexSize(), 6*unit.Mile)
	e.want("the extent", e.m.Area(), "{-01.01 09.08}")
	e.want("the own terrain", []any{e.count("ash-waste"), e.m.Legend()[0].Cost}, "[1 1.553]") // 2.5 a mile
	// Eleven columns are 17 radii wide, and the drag doubled that.
	u := e.m.Underlay()
	if u.File != "scan.png" || math.Abs(u.Width-34) > 1 {
		t.Errorf("the picture is %+v", u)
	}
	e.Key("ctrl+z", "ctrl+z")
	e.Until("the picture's tool to go with it", func() bool { return !e.Shows("Line up the picture") })
}

func TestEditsThatTouchTheJourney(t *testing.T) {
	e := openEditor(t, `
[[map.region]]
name = "Fens"
hexes = ["05.05"]
[party]
start = "01.01"
[[party.member]]
name = "Ash"
mv = 12
[[encounters.table]]
name = "Marsh"
region = "fens"
entries = [{weight = 1, text = "Eels"}]
`)
	e.Key("e")
	e.Click("The hex itself")
	e.Click("@01.01")
	e.Await("The party's start: hex 01.01 is off the map")
	e.Key("ctrl+z")
	e.Until("the warning to go", func() bool { return !e.Shows("no longer fits") })
	e.Key("g")
	e.Fill("Region name", "Mire\n")
	e.save() // reading it back fails if the table still names the Fens
	e.want("the region", e.m.Regions()[0].Name, "Mire")
}

func TestDeleteWithNothingSelectedChangesNothing(t *testing.T) {
	w := openSmall(t, smallMap)
	for _, tool := range strings.Fields("Brush Fill Line River Road Site Label Region Obstacle Pick Erase Select") {
		w.Click(tool)
		w.Key("Delete")
	}
	w.Await("Saved")
}
