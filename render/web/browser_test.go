//go:build browser

package web

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
	"hexcrawl/sim/knowledge"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

const markup = `<b>&"</b><img src=x>`

type screen struct {
	name          string
	width, height float64
	density       int
	fingers       bool
}

func TestPageInChromium(t *testing.T) {
	for _, s := range []screen{{"tv", 1920, 1080, 1, false}, {"phone", 390, 844, 2, true}} {
		t.Run(s.name, func(t *testing.T) {
			v := visit(t, s)
			v.watchJourney()
			v.readMarkup()
			v.handleMap()
			v.undo()
			complaints := v.TakeComplaints()
			if len(complaints) > 0 {
				t.Errorf("the console has %q", complaints)
			}
			v.restart()
			v.turn()
		})
	}
}

func TestThePartysTroublesInChromium(t *testing.T) {
	game, err := scenario.Load("../../scenarios/party/desert-crossing.toml")
	check(t, err)
	game.Party.Members[0].Name = markup
	v := &visitor{browser: startBrowser(t), screen: screen{"phone", 390, 844, 1, true}, gm: newTable(t, game)}
	check(t, v.gm.Listen(Loopback+":0"))
	v.resize()
	v.open(v.gm.URL())
	v.gm.show(5, 0) // the second day with no water
	v.settle()
	v.expect(fmt.Sprintf("$('#ailing b').textContent === %q && $('#ailing span').innerText.includes('thirsty')", markup))
	v.expect("$('#supplies').innerText.includes('not a day’s water')")
	v.expectCardsFit()
	v.snap("thirsty")
	v.expect("!$('#around').open && ($('#around').open = true) && $('#outlook').innerText.startsWith('You are')")
	v.expectCardsFit()
	v.snap("outlook")
	v.gm.show(1, 0)
	v.await("$('#supplies').innerText.includes('water for 3 days') && $('#ailing').offsetHeight === 0")
}

// A visitor is a player with the page open.
type visitor struct {
	*browser
	screen
	gm    *table
	start hexmap.Point
}

func visit(t *testing.T, s screen) *visitor {
	game := sample(t)
	game.Title = markup
	game.Players.Remarks = []knowledge.Remark{{Moment: world.Moment{Day: 2, Time: event.Hour}, Text: markup}}
	start := game.Map.Hex(game.Party.Start)
	place := game.Map.Place(start)
	place.Note = markup
	game.Map.SetPlace(start, place)

	v := &visitor{startBrowser(t), s, newTable(t, game), game.Map.Center(start)}
	check(t, v.gm.Listen(Loopback+":0"))
	v.resize()
	v.Do("Emulation.setTouchEmulationEnabled", object{"enabled": s.fingers, "maxTouchPoints": 2})
	v.open(v.gm.URL())
	v.await("$('#notice').innerText.startsWith('Waiting')")
	return v
}

func (v *visitor) resize() {
	v.Do("Emulation.setDeviceMetricsOverride", object{"width": v.width, "height": v.height, "deviceScaleFactor": v.density, "mobile": v.fingers})
}

// settle waits until the page shows just what the server holds.
func (v *visitor) settle() {
	v.t.Helper()
	s := v.gm.edition.Load().state
	v.await(fmt.Sprintf("$('#day').innerText === 'Day %d' && $('#journal').children.length === %d && trail.steps.length === %d && "+
		"trail.token?.[0] === %v && trail.token[1] === %v && tiles.settled && $('#notice').hidden",
		s.Day, len(s.Journal), len(s.Track), s.Token.At[0], s.Token.At[1]))
}

func (v *visitor) expect(condition string) {
	v.t.Helper()
	if !eval[bool](v.browser, "Boolean("+condition+")") {
		v.t.Errorf("not true: %s", condition)
	}
}

// pixel is an expression for the canvas's colour at a point of the map.
func pixel(at string) string {
	return "(pen => (pen.drawImage($('#map'), ...camera.toScreen(" + at + ").map(n => -Math.round(n * devicePixelRatio))), " +
		"pen.getImageData(0, 0, 1, 1).data))(new OffscreenCanvas(1, 1).getContext('2d'))"
}

func (v *visitor) watchJourney() {
	v.gm.show(1, 0)
	v.settle()
	v.snap("dawn")
	lines := eval[int](v.browser, "$('#journal').children.length")

	// One long step must be walked, not jumped.
	eval[bool](v.browser, "(window.seen = new Set(), function note() { seen.add(String(trail.token)); requestAnimationFrame(note); }(), true)")
	v.gm.show(2, 0)
	v.settle()
	v.expect("seen.size > 2")

	for day := 2; day <= 6; day++ {
		for hour := range event.Clock(7) {
			v.gm.Publish(v.gm.game.ViewAt(world.Moment{Day: day, Time: hour * event.Hour}))
		}
		v.gm.refresh()
		v.settle()
	}
	v.expect(fmt.Sprintf("Math.hypot(trail.token[0] - %v, trail.token[1] - %v) > 3", v.start.X, v.start.Y))
	v.expect(fmt.Sprintf("$('#journal').children.length > %d", lines))
	v.expect("$('#weather').innerText && $('#sky').naturalWidth > 0")
	v.await("camera.toScreen(trail.token).every((n, i) => Math.abs(n / [innerWidth, innerHeight][i] - 0.5) < 0.2)")
	v.expect("(([r, g]) => r > 150 && g < 80)(" + pixel("[trail.token[0] - camera.slow(13) / camera.radius, trail.token[1]]") + ")")
	v.expectCardsFit()
	v.settle()
	v.snap("underway")
}

func (v *visitor) tap(p point) {
	if v.fingers {
		v.touch("touchStart", p)
		v.touch("touchEnd")
	} else {
		v.mouse("mousePressed", p)
		v.mouse("mouseReleased", p)
	}
}

func (v *visitor) press(id string) {
	v.expect("dispatchEvent(new Event('pointermove'))") // which brings faded buttons back
	v.tap(eval[point](v.browser, "(r => [r.x + r.width / 2, r.y + r.height / 2])($('#"+id+"').getBoundingClientRect())"))
}

func (v *visitor) readMarkup() {
	v.press("read")
	v.await("$('#journal li').offsetHeight > 0")
	v.expectCardsFit()
	v.snap("journal")
	lines := eval[[]string](v.browser, "[...document.querySelectorAll('#journal span')].map(s => s.textContent)")
	if !slices.Contains(lines, markup) {
		v.t.Errorf("the journal is %q", lines)
	}
	v.press("read")
	v.await("$('#journal li').offsetHeight === 0")

	v.press("fit")
	v.await("$('#follow').ariaPressed === 'false'")
	v.tap(eval[point](v.browser, fmt.Sprintf("camera.toScreen([%v, %v])", v.start.X, v.start.Y)))
	v.await(fmt.Sprintf("$('#place-note').textContent === %q && document.title.endsWith(%[1]q)", markup))
	v.expect("!$('#journal span *, #place-note p *')")
	v.settle()
	v.snap("place")
}

// handleMap drags the map 40 pixels, and then zooms to twice the size.
func (v *visitor) handleMap() {
	x, y := v.width/2, v.height/2
	held, radius := eval[point](v.browser, fmt.Sprintf("camera.toMap([%v, %v])", x, y)), eval[float64](v.browser, "camera.radius")
	if v.fingers {
		v.touch("touchStart", point{x, y})
		v.touch("touchMove", point{x + 40, y})
		v.touch("touchEnd")
		v.touch("touchStart", point{x, y}, point{x + 80, y})
		v.touch("touchMove", point{x - 40, y}, point{x + 120, y})
		v.touch("touchEnd")
	} else {
		v.mouse("mousePressed", point{x, y})
		v.mouse("mouseMoved", point{x + 40, y})
		v.mouse("mouseReleased", point{x + 40, y})
		v.Do("Input.dispatchMouseEvent", object{"type": "mouseWheel", "x": x + 40, "y": y, "deltaX": 0, "deltaY": -400})
	}
	v.await(fmt.Sprintf("Math.abs(camera.radius / %v - 2) < 0.01", radius))
	at := eval[point](v.browser, fmt.Sprintf("camera.toScreen([%v, %v])", held[0], held[1]))
	if math.Hypot(at[0]-x-40, at[1]-y) > 1 {
		v.t.Errorf("the ground held at %v, %v is now at %v, not 40 pixels to the right", x, y, at)
	}
	v.expect("visualViewport.scale === 1")
	v.press("follow")
	v.await("$('#follow').ariaPressed === 'true'")
}

// undo checks that ground which was uncovered goes back to blank paper.
func (v *visitor) undo() {
	v.press("fit")
	v.await("$('#follow').ariaPressed === 'false'")
	at := v.gm.edition.Load().state.Token.At
	// Four points are tried, since any one may fall on a pale line.
	paper := fmt.Sprintf("[[-1.3, 0.4], [1.3, 0.4], [0, 1.4], [0, -1.4]].every(([x, y]) => (([r, g, b]) => r > 190 && r > g && b > 140)(%s))",
		pixel(fmt.Sprintf("[%v + x, %v + y]", at[0], at[1])))
	v.await("tiles.settled && !" + paper)
	v.gm.show(1, event.Hour)
	v.settle()
	v.await(paper)
	v.press("follow")
}

func (v *visitor) restart() {
	address, err := url.Parse(v.gm.URL())
	check(v.t, err)
	v.gm.Close()
	v.await("$('#notice').innerText.startsWith('Reconnecting')")
	v.gm.Server = New(testKey)
	v.gm.show(15, 6*event.Hour)
	check(v.t, v.gm.Listen(address.Host))
	v.settle()
	v.press("fit")
	v.await("$('#follow').ariaPressed === 'false'")
	v.settle()
	v.snap("afloat")
	for _, c := range v.TakeComplaints() {
		if !strings.Contains(c, "net::ERR_") { // the browser's own word that the server was away
			v.t.Errorf("the console has %s", c)
		}
	}
}

func (v *visitor) turn() {
	v.width, v.height = v.height, v.width
	v.resize()
	v.await(fmt.Sprintf("camera.width === %v", v.width))
	v.press("follow")
	v.settle()
	v.expectCardsFit()
	v.snap("turned")
}
