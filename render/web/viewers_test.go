package web

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hexcrawl/sim/event"
)

// A socket is a viewer's connection with no buffer, so that a write waits for a
// read. These tests run on synctest's clock, which moves only when all else waits.
type socket struct {
	*httptest.ResponseRecorder
	net.Conn
}

func (s socket) Write(data []byte) (int, error) {
	if len(data) == 0 {
		return 0, nil
	}
	return s.Conn.Write(data)
}

// connect opens the event stream, and returns the viewer's end of it.
func (g *table) connect(ctx context.Context) *bufio.Reader {
	ours, theirs := net.Pipe()
	context.AfterFunc(ctx, func() { theirs.Close() })
	go func() {
		defer ours.Close()
		g.ServeHTTP(socket{httptest.NewRecorder(), ours}, httptest.NewRequestWithContext(ctx, http.MethodGet, home+"events", nil))
	}()
	synctest.Wait()
	return bufio.NewReader(theirs)
}

func atTable(t *testing.T, test func(*testing.T, *table)) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Second) }) // for the server's last pause
		g := newTable(t, sample(t))
		g.show(1, 0)
		test(t, g)
	})
}

func TestAFullPageTurnsViewersAwayUntilOneLeaves(t *testing.T) {
	atTable(t, func(t *testing.T, g *table) {
		first, leave := context.WithCancel(t.Context())
		g.connect(first)
		for range 199 {
			g.connect(t.Context())
		}
		w := g.request(http.MethodGet, home+"events")
		if w.Code != http.StatusServiceUnavailable || g.Viewers() != 200 {
			t.Errorf("the 201st viewer gets %d, and %d are counted", w.Code, g.Viewers())
		}
		leave()
		synctest.Wait()
		line, _ := g.connect(t.Context()).ReadString('\n')
		if !strings.HasPrefix(line, "data: ") {
			t.Errorf("after one has left, the next gets %q", line)
		}
	})
}

func TestAStalledViewerHoldsUpNobodyAndIsDropped(t *testing.T) {
	atTable(t, func(t *testing.T, g *table) {
		stalled, keen := g.connect(t.Context()), g.connect(t.Context())
		start := time.Now()
		g.show(2, event.Hour)
		for line := ""; !strings.Contains(line, `"day":2`); {
			var err error
			line, err = keen.ReadString('\n')
			check(t, err)
		}
		waited := time.Since(start)
		if waited > 0 {
			t.Errorf("the GM and the other viewer waited %v", waited)
		}
		go io.Copy(io.Discard, keen) //nolint:errcheck // it ends with the test
		time.Sleep(19 * time.Second)
		if g.Viewers() != 2 {
			t.Errorf("%d viewers after 19 seconds, want both", g.Viewers())
		}
		time.Sleep(2 * time.Second)
		_, err := stalled.ReadByte()
		if err == nil || g.Viewers() != 1 {
			t.Errorf("%d viewers after 21 seconds, want the one who reads", g.Viewers())
		}
	})
}
