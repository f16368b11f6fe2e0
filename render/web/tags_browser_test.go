//go:build browser

package web

import (
	"fmt"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/view"
)

func TestCaptionsOnThePageKeepOffNames(t *testing.T) {
	s := sample(t)
	for _, name := range []string{"Wyke", "Aldermoot", "Hollow Court"} {
		h, err := s.Map.Find(name)
		check(t, err)
		for _, side := range []hexmap.Side{0, 1, 2} {
			s.Pins = append(s.Pins, view.Pin{Who: "Mara", At: s.Map.Coord(h.Neighbor(side)), Text: fmt.Sprint("Bad water ", len(s.Pins)), Day: 1})
		}
	}
	v := &visitor{browser: startBrowser(t), screen: screen{"tv", 1280, 720, 1, false}, gm: newTable(t, s)}
	check(t, v.gm.Listen(Loopback+":0"))
	v.resize()
	v.gm.show(5, 0)
	v.open(v.gm.URL())
	v.settle()
	for _, zoom := range []int{-1, 0, 2} {
		eval[bool](v.browser, fmt.Sprintf("(camera.zoom = %d, tiles.onLoad(), true)", zoom))
		v.await(fmt.Sprintf("tiles.wanted?.zoom === %d", zoom))
		v.settle()
		v.await(`import('./main.js').then(({marks: {tags}}) => tags.seated.length >= 4 && tags.names.length >= 3 && tags.seated.every(({box: a}, i) =>
			[...tags.names, ...tags.seated.slice(0, i).map(s => s.box)].every(b => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top)))`)
		v.snap(fmt.Sprint("zoom", zoom))
	}
}
