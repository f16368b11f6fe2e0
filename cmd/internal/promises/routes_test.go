//go:build promises

package promises

import (
	"bufio"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

var (
	pathTable = regexp.MustCompile(`(?m)^\| Path \|.*\n((?:\|.*\n)+)`)
	firstCell = regexp.MustCompile(`(?m)^\|([^|]*)\|`)
	codeSpan  = regexp.MustCompile("`([^`]+)`")
)

// routes returns the page itself, and the paths that the manual lists under it.
func (r release) routes(t *testing.T) []string {
	var routes []string
	for _, rows := range r.quoted(t, pathTable) {
		for _, cell := range captures(firstCell, rows) {
			routes = append(routes, captures(codeSpan, cell)...)
		}
	}
	return append(atLeastOne(t, "route", routes), "")
}

// checkRoutes has both programs serve finished games, whose days no correction
// can change, and compares the answers of each route.
func (r release) checkRoutes(t *testing.T) {
	routes := r.routes(t)
	oldShape, todayShape := shape{}, shape{}
	for _, file := range r.scenarios(t) {
		served := t.Run(file, func(t *testing.T) {
			save := filepath.Join(t.TempDir(), "save.toml")
			r.old.in(r.source).run(t, "run", file, "--save", save)
			old := r.old.serve(t, save)
			today := r.today.serve(t, save)
			query := queryAtParty(t, old)
			for _, route := range routes {
				want := get(t, old+route+query)
				got := get(t, today+route+query)
				if want.status != http.StatusOK {
					t.Fatalf("the release answers /%s with %d: %s", route, want.status, want.body)
				}
				if got.status != want.status || got.media != want.media {
					t.Fatalf("/%s answers %d %s, and it was %d %s", route, got.status, got.media, want.status, want.media)
				}
				if want.media == "application/json" || want.media == eventStream {
					oldShape.add("."+route, decode[any](t, want.body))
					todayShape.add("."+route, decode[any](t, got.body))
				}
			}
		})
		if !served {
			return // the rest would say the same
		}
	}
	for _, fault := range broken(oldShape, todayShape) {
		t.Error(fault)
	}
}

// serve shows a game's end on a free port of loopback, and returns the page's address.
func (p program) serve(t *testing.T, file string) string {
	var stderr strings.Builder
	cmd := p.command(t, "serve", file, "--listen", "127.0.0.1:0", "--pace", "0")
	cmd.Stderr = &stderr
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed as the test ends
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		_ = cmd.Wait() // its own words say more than its exit code
		t.Fatalf("%s does not serve: %s", p.name, &stderr)
	}
	if !strings.HasPrefix(line, "http://127.0.0.1:") {
		t.Fatalf("%s prints %q, and not the page's address", p.name, line)
	}
	return strings.TrimSpace(line)
}

// queryAtParty returns parameters that suit every route. Its point is where the
// party stands, so that the players know something of the place.
func queryAtParty(t *testing.T, address string) string {
	type view struct{ Token struct{ At [2]float64 } }
	at := decode[view](t, get(t, address+"view.json").body).Token.At
	return fmt.Sprintf("?zoom=0&halves=2&across=1&down=1&x=%d&y=%d", int(100*at[0]), int(100*at[1]))
}

const eventStream = "text/event-stream"

// An answer is a route's response. The body of a stream is its first event's data.
type answer struct {
	status int
	media  string
	body   string
}

func get(t *testing.T, address string) answer {
	client := http.Client{Timeout: time.Minute}
	response, err := client.Get(address)
	must(t, err)
	defer response.Body.Close()
	media, _, err := mime.ParseMediaType(response.Header.Get("Content-Type"))
	must(t, err)
	if media == eventStream {
		return answer{response.StatusCode, media, firstEvent(t, response.Body)}
	}
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return answer{response.StatusCode, media, string(body)}
}

func firstEvent(t *testing.T, stream io.Reader) string {
	lines := bufio.NewReader(stream)
	for {
		line, err := lines.ReadString('\n')
		must(t, err)
		data, isData := strings.CutPrefix(line, "data: ")
		if isData {
			return data
		}
	}
}
