package web

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"hexcrawl/hexmap"
	"hexcrawl/sim/event"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

func TestOnlyReadingAtTheAddressIsAllowed(t *testing.T) {
	g := newTable(t, sample(t))
	g.show(1, 0)
	for request, want := range map[string]int{
		"GET " + home:               200,
		"GET " + home + "view.json": 200,
		"GET http://127.0.0.1/ABCDEFGHIJK1MN0P/view.json":     200,
		"GET " + strings.TrimSuffix(home, "/"):                302,
		"POST " + home + "view.json":                          405,
		"GET " + home + "package.json":                        404,
		"GET " + home + "tile.png?zoom=99":                    400,
		"GET http://127.0.0.1/view.json":                      404,
		"GET http://127.0.0.1/abcdefghijklmnoq/":              404,
		"GET http://example.invalid/" + string(testKey) + "/": 403,
	} {
		method, address, _ := strings.Cut(request, " ")
		w := g.request(method, address)
		if w.Code != want || w.Header().Get("Content-Security-Policy") == "" || w.Header().Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s: %d, want %d, with %v", request, w.Code, want, w.Header())
		}
	}
}

// served returns the view, the latest event, the stamps of all the sample's
// tiles, some pictures, and what a tap on a hex tells.
func (g *table) served(tapped hexmap.Point) []byte {
	return slices.Concat(g.get("view.json"), g.edition.Load().news,
		g.get("stamps.json?zoom=0&halves=2&x=-1&y=-1&across=9&down=8"),
		g.get("tile.png?zoom=0&halves=2&x=1&y=1"), g.get("tile.png?zoom=-6&halves=2&x=0&y=0"),
		g.get("place.json?x=%.0f&y=%.0f", 100*tapped.X, 100*tapped.Y))
}

// addSecrets writes a GM's note on every place, and hides a site in the last hex.
func addSecrets(m *hexmap.Map) {
	for h := range m.All() {
		p := m.Place(h)
		if p.Name != "" {
			p.GMNote = "The reeve is a spy."
			m.SetPlace(h, p)
		}
	}
	m.SetPlace(m.AtIndex(m.Len()-1), hexmap.Place{Name: "Lair", Note: "Bones.", Secret: true})
}

func TestSecretsChangeNoByte(t *testing.T) {
	for _, showAll := range []bool{false, true} {
		bare, secret := sample(t), sample(t)
		bare.Players.ShowAll, secret.Players.ShowAll = showAll, showAll
		addSecrets(secret.Map)
		a, b := newTable(t, bare), newTable(t, secret)
		start := bare.Map.Center(bare.Map.Hex(bare.Party.Start))
		for _, day := range []int{1, 5, 7, 14, 3} {
			a.show(day, 3*event.Hour)
			b.show(day, 3*event.Hour)
			if !bytes.Equal(a.served(start), b.served(start)) {
				t.Errorf("day %d, show_all %v: secrets changed what is served", day, showAll)
			}
		}
		before := a.edition.Load()
		addSecrets(bare.Map)
		a.load(bare)
		a.show(3, 3*event.Hour)
		if a.edition.Load() != before {
			t.Errorf("show_all %v: writing secrets sent %s", showAll, a.edition.Load().news)
		}
	}
}

func TestUpdatesDoNotGrowWithTheMap(t *testing.T) {
	small, large := newTable(t, plain(t, 60)), newTable(t, plain(t, 400))
	for _, g := range []*table{small, large} {
		g.show(3, event.Hour)
		g.show(3, 2*event.Hour)
	}
	a, b := small.edition.Load().news, large.edition.Load().news
	if !bytes.Equal(a, b) || len(a) > 2000 {
		t.Errorf("an hour's walk sends\n%s\non a small map, and on a large one\n%s", a, b)
	}
}

func (g *table) watch(t testing.TB) io.ReadCloser {
	response, err := http.Get(g.URL() + "events")
	check(t, err)
	t.Cleanup(func() { response.Body.Close() })
	return response.Body
}

func spliced[T any](list []T, s *splice[T]) []T {
	if s == nil {
		return list
	}
	return append(append([]T{}, list[:s.Keep]...), s.Add...)
}

func TestChangesAddUpToTheView(t *testing.T) {
	g := newTable(t, sample(t))
	check(t, g.Listen(Loopback+":0"))
	lines := bufio.NewReader(g.watch(t))
	var got state
	for _, day := range []int{1, 2, 8, 9, 4, 14, 19, 1} {
		g.show(day, 4*event.Hour)
		var data string
		for found := false; !found; {
			line, err := lines.ReadString('\n')
			check(t, err)
			data, found = strings.CutPrefix(line, "data: ")
		}
		var c change
		check(t, json.Unmarshal([]byte(data), &c))
		got = state{
			*c.Status, spliced(got.Track, c.Track), spliced(got.Nights, c.Nights), spliced(got.Leeway, c.Leeway),
			spliced(got.Wrecks, c.Wrecks), spliced(got.Others, c.Others), spliced(got.Ailing, c.Ailing), spliced(got.Journal, c.Journal),
			spliced(got.Pins, c.Pins), *cmp.Or(c.Table, &got.company),
		}
		sum, _ := json.Marshal(got)
		if !bytes.Equal(sum, g.get("view.json")) {
			t.Fatalf("day %d: the changes add up to %s", day, sum)
		}
	}
	if g.Viewers() != 1 {
		t.Errorf("%d viewers, want 1", g.Viewers())
	}
}

func TestThePageTellsOfSuppliesAndWhoIsUnwell(t *testing.T) {
	s, err := scenario.Load("../../scenarios/party/desert-crossing.toml")
	check(t, err)
	g := newTable(t, s)
	// Two people have six pints, and drink two a day between them.
	for day, wants := range map[int][]string{
		1: {`"food_days":`, `"water_days":3`, `"ailing":[]`},
		5: {`"water_days":0`, `{"name":"Ash"`, "thirsty"},
	} {
		g.show(day, 0)
		for _, want := range wants {
			got := string(g.get("view.json"))
			if !strings.Contains(got, want) {
				t.Errorf("day %d lacks %s: %s", day, want, got)
			}
		}
	}
	g = newTable(t, plain(t, 40))
	g.show(1, 13*event.Hour)
	if bytes.Contains(g.get("view.json"), []byte("_days")) {
		t.Errorf("supplies that are not tracked are told of: %s", g.get("view.json"))
	}
}

func TestAWreckStaysOnThePageOnceTheCrewIsAshore(t *testing.T) {
	s, err := scenario.Load("../../scenarios/party/shipwreck.toml")
	check(t, err)
	g := newTable(t, s)
	g.show(len(g.game.Days())+1, 0)
	got := g.edition.Load().state
	if len(got.Wrecks) != 1 || got.Wrecks[0].Icon != "wreck.ship" || got.Token.Icon != "token.foot" {
		t.Errorf("the wrecks are %v, and the party %v", got.Wrecks, got.Token)
	}
}

func TestAClearNightHasNoSun(t *testing.T) {
	g := newTable(t, sample(t))
	g.show(3, 13*event.Hour) // a clear day
	icon := g.edition.Load().state.WeatherIcon
	g.get("icons/%s.png", icon)
	if icon != "weather.night" {
		t.Errorf("the night's icon is %s", icon)
	}
}

func TestTheKeyIsRemembered(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	var keys [4]Key
	for i, get := range []func() (Key, error){SavedKey, SavedKey, RenewKey, SavedKey} {
		var err error
		keys[i], err = get()
		check(t, err)
	}
	if keys[0] != keys[1] || keys[1] == keys[2] || keys[2] != keys[3] {
		t.Errorf("saved, saved, renewed and saved keys are %v", keys)
	}
}

// BenchmarkStep times the GM's step with no viewers and with 50, one of whom reads
// nothing. Steps are spaced out, as at a table, so that each is sent.
func BenchmarkStep(b *testing.B) {
	s := sample(b)
	alone, watched := newTable(b, s), newTable(b, s)
	check(b, watched.Listen(Loopback+":0"))
	watched.watch(b)
	for range 49 {
		go io.Copy(io.Discard, watched.watch(b)) //nolint:errcheck // it ends with the server
	}
	var spent [2]time.Duration
	for i := 0; b.Loop(); i++ {
		for j, g := range []*table{alone, watched} {
			time.Sleep(pause)
			start, day := time.Now(), i%len(g.game.Days())
			g.game.Engine().Play(g.game.Days()[day].Dawn)
			g.Publish(g.game.ViewAt(world.Moment{Day: day + 1, Time: event.FullDay}))
			spent[j] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N), "µs/step-alone")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "watched/alone")
}
