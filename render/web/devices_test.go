//go:build browser

package web

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"hexcrawl/render/web/chromium"
	"hexcrawl/sim/event"
	"hexcrawl/sim/party"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

var screens = []screen{
	{"320x568", 320, 568, 1, true},
	{"375x553", 375, 553, 1, true},
	{"667x320", 667, 320, 1, true},
	{"844x340", 844, 340, 1, true},
	{"1280x720", 1280, 720, 1, false},
	{"1920x1080", 1920, 1080, 1, false},
}

const innNote = "## The inn\nA **loud**, *smoky* room by [[Lair|the cave]].\n\n- ale\n- stew\n\n| Room | Price |\n|---|---|\n| Loft | 2 sp |\n\n" + markup

// devicesTable is the sample, with a long note on the hex where it starts.
func devicesTable(t *testing.T) *visitor {
	game := sample(t)
	start := game.Map.Hex(game.Party.Start)
	place := game.Map.Place(start)
	place.Note = innNote
	game.Map.SetPlace(start, place)
	v := &visitor{browser: startBrowser(t), gm: newTable(t, game), start: game.Map.Center(start)}
	check(t, v.gm.Listen(Loopback+":0"))
	v.Do("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	v.use(screens[0])
	return v
}

func (v *visitor) use(s screen) {
	v.screen = s
	v.resize()
	v.Do("Emulation.setTouchEmulationEnabled", object{"enabled": s.fingers, "maxTouchPoints": 2})
}

// showHurt shows day 10 with five members bruised, and the sixth near death.
func (v *visitor) showHurt() {
	view := *v.gm.game.ViewAt(world.Moment{Day: 10, Time: 5 * event.Hour})
	view.Members = nil
	for name := range strings.FieldsSeq("Aldith Brannoc Cressida Dunstan Eowald") {
		view.Members = append(view.Members, party.Report{Name: name, HP: 19, MaxHP: 20, Signs: []party.Sign{{Title: "bruised"}}})
	}
	view.Members = append(view.Members, party.Report{Name: "Fenn", HP: 1, MaxHP: 20, Signs: []party.Sign{{Title: "near death"}}})
	view.FoodDays, view.WaterDays = 12, 0
	v.gm.Publish(&view)
	v.gm.refresh()
}

const boxes = `[...document.querySelectorAll('#cards .card, nav')].map(e => [e.id || e.tagName, e.getBoundingClientRect(), e]).filter(([, r]) => r.width > 0)`

// expectCardsFit checks that every card is on the screen, holds its words and covers no other.
func (v *visitor) expectCardsFit() {
	v.t.Helper()
	faults := eval[[]string](v.browser, boxes+`.flatMap(([id, a, e], i, all) => [
		(a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) && id + ' is off the screen',
		e.scrollWidth > e.clientWidth + 1 && id + ' is too narrow',
		a.height < 28 && id + ' is squashed',
		...all.slice(0, i).map(([other, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom && id + ' covers ' + other),
	]).filter(Boolean)`)
	if len(faults) > 0 {
		v.t.Errorf("at %s: %q", v.name, faults)
	}
}

const tokenInView = `(([x, y], r = camera.slow(22)) => x > r && y > r && x < innerWidth - r && y < innerHeight - r && ` +
	boxes + `.every(([, b]) => x + r < b.left || x - r > b.right || y + r < b.top || y - r > b.bottom))(camera.toScreen(trail.token))`

func TestEverySizeInChromium(t *testing.T) {
	v := devicesTable(t)
	v.showHurt()
	v.open(v.gm.URL())
	for _, s := range screens {
		v.use(s)
		v.await(fmt.Sprintf("camera.width === %v", s.width))
		v.settle()
		v.await(tokenInView)
		v.expectCardsFit()
		v.expect("$('#ailing b').innerText === 'Fenn' && $('#unwell').scrollHeight <= $('#unwell').clientHeight + 1")
		v.expect(fmt.Sprintf("%v ? $('#more').innerText === 'and 2 more' : $('#more').hidden", s.fingers))
		v.snap(s.name + "-hurt")

		v.ask(point{v.start.X, v.start.Y})
		v.expectCardsFit()
		v.snap(s.name + "-place")
		v.press("place-name")
		v.await("$('#place').hidden")

		v.press("unwell-count")
		v.await("!$('#unwell').open")
		v.expectCardsFit()
		v.press("unwell-count")

		v.key("j")
		v.run("import('./cards.js').then(cards => cards.showNotice('Reconnecting…'))")
		v.expect("$('#journal li').offsetHeight > 0 && $('#notice').offsetHeight > 0")
		v.expectCardsFit()
		v.snap(s.name + "-journal")
		v.key("Escape")
		v.run("import('./cards.js').then(cards => cards.showNotice(''))")
	}
	complaints := v.TakeComplaints()
	if len(complaints) > 0 {
		t.Errorf("the console has %q", complaints)
	}
}

// ask opens the card of a hex that may be out of view.
func (v *visitor) ask(at point) {
	v.run(fmt.Sprintf("import('./cards.js').then(cards => cards.showPlace([%v, %v]))", at[0], at[1]))
	v.expect("!$('#place').hidden")
}

func (v *visitor) run(expression string) { eval[json.RawMessage](v.browser, expression) }

// atEveryLoad runs a script before the page's own.
func (v *visitor) atEveryLoad(script string) {
	v.Do("Page.enable", nil)
	v.Do("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
}

func (v *visitor) key(name string) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		v.Do("Input.dispatchKeyEvent", object{"type": kind, "key": name, "windowsVirtualKeyCode": map[string]int{"Tab": 9}[name]})
	}
}

// The steps share a browser, which takes longer to start than any of them.
func TestOnRealDevicesInChromium(t *testing.T) {
	v := devicesTable(t)
	v.atEveryLoad("window.locks = []; navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1]")
	v.gm.show(10, 0)
	v.open(v.gm.URL())
	v.readNote()
	v.wake()
	v.tapFadedButton()
	v.useKeys()
	v.watchEnding()
	v.watchOverlay()
	v.openTenTabs()
	v.loseAddress()
	v.watchBareMap()
}

func (v *visitor) readNote() {
	v.settle()
	v.ask(point{v.start.X, v.start.Y})
	v.expect("['h3', 'strong', 'em', 'li', 'th', 'td'].map(tag => $('#place-note ' + tag).textContent).join() === 'The inn,loud,smoky,ale,Room,Loft'")
	v.expect(fmt.Sprintf("$('#place-note').lastChild.textContent === %q && !$('#place-note b, #place-note img, #place-note a')", markup))
	v.expect("!/Lair|[*#|]/.test($('#place-note').innerText) && $('#spoken').lastChild.textContent.includes('smoky room by the cave')")
	v.press("close")
}

// wake leaves the page with a line that is open and deaf, as after a phone's sleep.
func (v *visitor) wake() {
	v.expect("locks.length === 1 && locks[0].dispatchEvent(new Event('release'))")
	v.run("(parse => JSON.parse = text => text.includes('status') ? (JSON.parse = parse, window.missed = {}) : parse(text))(JSON.parse)")
	v.gm.show(11, 0)
	v.await("window.missed && $('#day').innerText === 'Day 10'")
	v.run("document.dispatchEvent(new Event('visibilitychange'))")
	v.settle()
	v.expect("locks.length === 2 && $('#spoken').textContent.includes('Day 11')")
}

func (v *visitor) tapFadedButton() {
	v.use(screens[3])
	v.await("camera.width === 844 && dispatchEvent(new Event('pointermove'))")
	v.await("document.body.classList.contains('idle')")
	v.tap(eval[point](v.browser, "(r => [r.x + r.width / 2, r.y + r.height / 2])($('#fit').getBoundingClientRect())"))
	v.await("getComputedStyle($('#fit')).opacity === '1'")
	v.expect("$('#follow').ariaPressed === 'true' && $('#place').hidden")
	v.press("fit")
	v.await("$('#follow').ariaPressed === 'false'")
	v.press("follow")
}

func (v *visitor) useKeys() {
	v.use(screens[4])
	v.await("camera.width === 1280")
	v.run("$('#map').focus()")
	v.key("Enter")
	v.await("!$('#place').hidden")
	v.key("j")
	for _, key := range []string{"ArrowUp", "PageUp"} {
		before := eval[float64](v.browser, "$('#journal').scrollTop")
		v.key(key)
		v.expect(fmt.Sprintf("$('#journal').scrollTop < %v && $('#follow').ariaPressed === 'true'", before))
	}
	v.key("Escape")
	v.key("ArrowUp")
	v.expect("$('#follow').ariaPressed === 'false' && $('#sight').offsetWidth > 0")
	v.key("Tab")
	v.expect("document.activeElement.tagName === 'SUMMARY' && getComputedStyle(document.activeElement).outlineStyle === 'solid'")
	v.snap("keys")
	v.key("c")

	type value struct{ Value string }
	for _, node := range chromium.Call[struct{ Nodes []struct{ Role, Name value } }](v.Browser, "Accessibility.getFullAXTree", nil).Nodes {
		if node.Name.Value == "" && strings.Contains(" button image application DisclosureTriangle ", " "+node.Role.Value+" ") {
			v.t.Errorf("a screen reader finds a %s with no name", node.Role.Value)
		}
	}
}

func (v *visitor) watchEnding() {
	v.gm.show(len(v.gm.game.Days())+1, 0)
	v.settle()
	v.expect("$('#ending').innerText === 'Journey’s end' && parseFloat(getComputedStyle($('#ending')).fontSize) > innerHeight / 20")
	v.expectCardsFit()
	v.snap("ending")
}

func (v *visitor) watchOverlay() {
	v.showHurt()
	v.open(v.gm.URL() + "?overlay")
	v.settle()
	v.key("j")
	v.expect(boxes + ".map(([id]) => id).join() === 'today' && !document.body.classList.contains('reading')")
	v.expect("$('#weather').innerText && $('#when').innerText.includes('1042') && $('#supplies').offsetHeight === 0")
	v.snap("overlay")
}

// openTenTabs opens windows, which are all in view at once.
func (v *visitor) openTenTabs() {
	v.use(screens[0])
	tabs := []string{v.Session}
	var targets []string
	for range 9 {
		v.Session = ""
		tab := chromium.Call[struct{ TargetID string }](v.Browser, "Target.createTarget", object{"url": "about:blank", "newWindow": true, "width": 320, "height": 320})
		v.Session = chromium.Call[struct{ SessionID string }](v.Browser, "Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}).SessionID
		v.open(v.gm.URL())
		tabs, targets = append(tabs, v.Session), append(targets, tab.TargetID)
	}
	v.gm.show(1, 0)
	for _, v.Session = range tabs {
		v.settle()
	}
	v.Session = ""
	for _, id := range targets {
		v.Do("Target.closeTarget", object{"targetId": id})
	}
	v.Session = tabs[0]
}

func (v *visitor) loseAddress() {
	old := v.gm.URL()
	address, err := url.Parse(old)
	check(v.t, err)
	v.open(old)
	v.settle()
	v.gm.Close()
	v.gm.Server = New(NewKey())
	check(v.t, v.gm.Listen(address.Host))
	v.await("$('#notice').innerText.includes('Ask the GM')")
	v.expectCardsFit()
	v.snap("new-address")

	for _, wrong := range []string{old, v.gm.URL() + "nothing"} {
		v.Do("Page.navigate", object{"url": wrong})
		read := chromium.Call[struct{ Result struct{ Value bool } }](v.Browser, "Runtime.evaluate", object{"awaitPromise": true, "expression": `
			new Promise(done => document.readyState === 'complete' ? done() : addEventListener('load', done)).then(() =>
				innerWidth === 320 && parseFloat(getComputedStyle(document.body).fontSize) > 18 && document.body.innerText.includes('Ask the GM'))`})
		if !read.Result.Value {
			v.t.Errorf("a phone cannot read the answer to %s", wrong)
		}
	}
	v.snap("wrong-address")
}

func (v *visitor) watchBareMap() {
	bare, err := scenario.Parse("bare.toml", fmt.Appendf(nil, "title = 'The Vale'\n[map]\nterrain = '''\n%s'''", terrainRows(6)))
	check(v.t, err)
	game, err := bare.Open()
	check(v.t, err)
	v.open(v.gm.URL())
	v.gm.Publish(game.View())
	v.await("$('#day').innerText === 'The Vale'")
	v.use(screens[5])
	v.await("camera.width === 1920 && tiles.settled")
	// Six rows of hexes are at least 9.5 radii high.
	v.expect("9.5 * camera.radius > 0.7 * innerHeight && 9.5 * camera.radius < innerHeight")
	v.snap("bare")
}
