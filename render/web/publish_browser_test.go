//go:build browser

package web

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/sim/view"
)

// A reader has an atlas open.
type reader struct{ *browser }

func newReader(t testing.TB) reader {
	r := reader{startBrowser(t)}
	r.script = `Promise.resolve(typeof modules === "object" && modules["atlas/main.js"] ? modules["atlas/main.js"].chart : {})`
	return r
}

func (r reader) read(address string, width, height int) {
	r.t.Helper()
	r.Do("Page.navigate", object{"url": "about:blank"})
	r.await("!tiles")
	r.Do("Emulation.setDeviceMetricsOverride", object{"width": width, "height": height, "deviceScaleFactor": 1 + 700/width/2, "mobile": width < 700})
	r.open(address)
	r.settle()
}

func (r reader) settle() {
	r.t.Helper()
	r.await("tiles && tiles.settled && !modules['atlas/main.js'].chart.frameDue")
}

func (r reader) run(statement string) {
	r.t.Helper()
	eval[bool](r.browser, "(() => {"+statement+"; return true})()")
}

func (r reader) search(words string) {
	r.run("$('#search').select()")
	r.Do("Input.insertText", object{"text": words})
}

func (r reader) key(name string, code int) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		r.Do("Input.dispatchKeyEvent", object{"type": kind, "key": name, "windowsVirtualKeyCode": code})
	}
}

func (r reader) look(name string) {
	r.t.Helper()
	r.settle()
	r.snap(name)
	outside := eval[[]string](r.browser, `[...document.querySelectorAll('.card, #tools > *, #view > *')].filter(e => {
		const box = e.getBoundingClientRect()
		return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight || e.scrollWidth > e.clientWidth + 1
	}).map(e => e.id)`)
	if len(outside) > 0 {
		r.t.Errorf("%s: %q do not fit", name, outside)
	}
}

func TestAtlasFromDiskInChromium(t *testing.T) {
	const typed = `</script><img src=x onerror="alert(1)">`
	s := sample(t)
	s.DayLimit = 12
	start := s.Map.Hex(s.Party.Start)
	s.Map.SetPlace(start, hexmap.Place{Name: "Éowdale", Site: hexmap.Town, Note: "Good **ale**. " + typed})
	s.Pins = []view.Pin{{Who: "Mara", At: s.Map.Coord(start.Neighbor(1)), Text: "Bad water " + typed, Day: 3}}
	newTable(t, s)
	dir := filepath.Join(t.TempDir(), "our atlas #2")
	_, err := WriteAtlas(t.Context(), dir, replayOf(t, s), quietly)
	check(t, err)

	r := newReader(t)
	for name, size := range map[string][2]int{"desk": {1280, 720}, "phone": {320, 568}} {
		r.read((&url.URL{Scheme: "file", Path: dir + "/index.html"}).String(), size[0], size[1])
		r.await("$('#day').innerText === 'Day 12' && [...tiles.kept.values()].some(tile => tile.stamp)")
		r.look(name)

		r.search("another band")
		r.await("$('#list .name')?.innerText === 'Pell, day 12'")
		r.run("$('#list button').click()")
		r.await("$('#place h2')?.innerText === 'Pell, day 12'")
		r.look(name + "-band")

		r.search("eowdale ALE")
		r.await("$('#list .name')?.innerText === 'Éowdale'")
		r.run("$('#list button').click()")
		r.await("document.activeElement.id === 'place' && $('#place strong').innerText === 'ale' && $('#place').innerText.includes('<img src=x')")
		r.look(name + "-place")
		r.key("Escape", 27)
		r.await("$('#place').hidden && document.activeElement === $('#list button')")
		r.run("$('#map').focus()")
		r.key("Enter", 13)
		r.await("$('#spoken').textContent.startsWith('Éowdale')")
		r.search(s.Map.NumberOf(start.Neighbor(2)))
		r.await("$('#list .aside')?.innerText === '" + s.Map.NumberOf(start.Neighbor(2)) + "'")

		r.run("$('#pins').click()")
		r.await("$('#list').innerText.includes('Mara: Bad water </script>') && !$('#book img')")
		r.run("$('#slider').focus()")
		r.key("Home", 36)
		r.await("$('#stop').innerText === 'Start' && trail.steps.length === 0 && $('#list').innerText.includes('Nothing yet')")
		r.key("ArrowRight", 39)
		r.key("ArrowRight", 39)
		r.run("$('#journal').click()")
		r.await("$('#slider').getAttribute('aria-valuetext').startsWith('Day 2') && $('#list .day')?.innerText === 'Day 2'")
		r.look(name + "-day-2")
		r.run("$('#play').click()")
		r.await("$('#slider').value > 3 && $('#notice').hidden")
	}
	complaints := r.TakeComplaints()
	if len(complaints) > 0 {
		t.Error(complaints)
	}
}

// BenchmarkAtlasLoad gives what a screen of 1280 × 720 takes from a static host, to show
// all of a wholly known 100 × 100 map and then to look closely at its middle.
func BenchmarkAtlasLoad(b *testing.B) {
	dir := b.TempDir()
	p, err := WriteAtlas(b.Context(), dir, whollyKnown(b, 100), quietly)
	check(b, err)
	var files, size atomic.Int64
	host := httptest.NewServer(http.StripPrefix("/some/path/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		info, err := os.Stat(filepath.Join(dir, r.URL.Path))
		if err == nil && !strings.HasSuffix(r.URL.Path, "/") {
			files.Add(1)
			size.Add(info.Size())
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	})))
	defer host.Close()
	r := newReader(b)
	r.read(host.URL+"/some/path/", 1280, 720)
	r.snap("whole")
	b.ReportMetric(float64(size.Swap(0))/1e6, "MB-to-open")
	b.ReportMetric(float64(files.Swap(0)), "files-to-open")
	r.run("modules['atlas/main.js'].chart.goTo(camera.centre)")
	r.settle()
	r.snap("close")
	b.ReportMetric(float64(size.Load())/1e6, "MB-to-zoom")
	b.ReportMetric(float64(files.Load()), "files-to-zoom")
	b.ReportMetric(float64(p.Bytes)/1e6, "MB-in-all")
	b.ReportMetric(0, "ns/op")
}
