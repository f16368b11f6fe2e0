//go:build browser

package web

import (
	"fmt"
	"testing"
	"time"
)

func TestAPlayerTakesPartOnASmallPhone(t *testing.T) {
	g := newTable(t, plain(t, 40))
	top := g.open()
	g.show(1, 0)
	check(t, g.Listen(Loopback+":0"))
	b := startBrowser(t)
	b.Do("Emulation.setDeviceMetricsOverride", object{"width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": true})
	b.open(g.URL())
	press := func(selector string) {
		b.await("$('" + selector + "').offsetWidth")
		eval[bool](b, "($('"+selector+"').click(), true)")
	}
	press("#seat")
	b.Do("Input.insertText", object{"text": "<i>Mara"})
	press("#join button")
	b.await("$('#join').hidden")
	press("#seat")
	b.await("$('#sheet-name').textContent === 'Ilse, played by <i>Mara'")
	press("#table-close")

	beside := eval[point](b, "camera.toScreen([trail.token[0] + 1.7, trail.token[1]])")
	b.mouse("mousePressed", beside)
	b.await("fetch('view.json').then(r => r.json()).then(v => window.pointed = v.points.length) && window.pointed")
	b.mouse("mouseReleased", beside)
	time.Sleep(pause)
	if !eval[bool](b, "$('#hex').hidden") {
		t.Error("a long press counts as a tap too")
	}

	eval[bool](b, "($('#find-text').value = '06.20', $('#find button').click(), true)")
	press("#pin")
	b.Do("Input.insertText", object{"text": "<img src=x>"})
	press("#pin-form button")
	b.await("$('#hex-pins').textContent.includes('<img src=x>')")
	b.snap("hex")
	if !eval[bool](b, "!$('#table img, #table i') && $('#table').scrollWidth <= $('#table').clientWidth") {
		t.Error("what was typed has become markup, or the card is too wide")
	}
	press("#propose")
	b.await("$('#hex').hidden && $('#follow').getAttribute('aria-pressed') === 'true'")
	b.await("$('#proposals').textContent.includes('To 06.20')")
	complaints := b.TakeComplaints()
	if len(top.All().Proposals) != 1 || len(complaints) > 0 {
		t.Errorf("the GM has %v, and the browser says %q", top.All().Proposals, complaints)
	}
}

func TestTheTablesCardLeavesTheTokenInViewOnAPhoneHeldSideways(t *testing.T) {
	g := newTable(t, plain(t, 40))
	g.open()
	g.show(1, 0)
	check(t, g.Listen(Loopback+":0"))
	b := startBrowser(t)
	const inView = "document.elementFromPoint(...camera.toScreen(trail.token)) === $('#map')"
	for _, size := range [][2]int{{667, 320}, {844, 340}} {
		b.Do("Emulation.setDeviceMetricsOverride", object{"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": true})
		b.open(g.URL())
		b.await("trail.token && $('#seat').offsetWidth")
		eval[bool](b, "($('#seat').click(), true)")
		b.await("camera.middle[0] > $('#table').getBoundingClientRect().right && " + inView)
		b.snap(fmt.Sprint("sideways-", size[0]))
	}
}
