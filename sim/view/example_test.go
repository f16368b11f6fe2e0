package view_test

import (
	"fmt"
	"log"

	"hexcrawl/hexmap"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/view"
)

const wood = `
[map]
terrain = "gr gr fh fh fh fh fh fh"
hex = [{ at = "01.01", name = "Thornby", gm_note = "The reeve is a wolf." }]

[party]
start = "01.01"
member = [{ name = "Ash", mv = 12 }]
`

// A game fills the view, whose map has no far hexes and none of the GM's notes.
func Example() {
	doc, err := scenario.Parse("wood.toml", []byte(wood))
	if err != nil {
		log.Fatal(err)
	}
	g, err := doc.Open()
	if err != nil {
		log.Fatal(err)
	}
	v := g.View()
	home := v.Map.Place(v.Map.Hex(hexmap.Coord{Col: 1, Row: 1}))
	fmt.Printf("%s, with the GM's note %q\n", home.Name, home.GMNote)
	fmt.Println("08.01 is unknown:", v.Fog(v.Map.Hex(hexmap.Coord{Col: 8, Row: 1})) == view.Unknown)
	// Output:
	// Thornby, with the GM's note ""
	// 08.01 is unknown: true
}
