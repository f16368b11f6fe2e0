package web

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"
)

const (
	maxViewers = 200
	heartbeat  = 10 * time.Second // lets a page tell a quiet table from a dead line
)

// An edition is a state as it went out. It never changes, and leads to no other,
// so a stalled viewer holds on to one and no more.
type edition struct {
	state    *state        // nil until there is a view
	maps     int           // how many maps there have been; never served
	news     []byte        // the event that makes this from the edition before
	before   chan struct{} // that edition's outdated, by which it is known
	outdated chan struct{} // closed when there is a later one
}

// A change turns one state into another.
type change struct {
	Status  *status         `json:"status,omitempty"`
	Track   *splice[step]   `json:"track,omitempty"`
	Nights  *splice[night]  `json:"nights,omitempty"`
	Leeway  *splice[arrow]  `json:"leeway,omitempty"`
	Wrecks  *splice[token]  `json:"wrecks,omitempty"`
	Others  *splice[marker] `json:"others,omitempty"`
	Ailing  *splice[member] `json:"ailing,omitempty"`
	Journal *splice[line]   `json:"journal,omitempty"`
	Pins    *splice[pin]    `json:"pins,omitempty"`
	Table   *company        `json:"table,omitempty"`
	Map     bool            `json:"map,omitempty"` // some tiles may have changed
}

// A splice keeps the first items of a list, and adds others in place of the rest.
type splice[T any] struct {
	Keep int `json:"keep"`
	Add  []T `json:"add"`
}

// spliceOf returns nil if the lists are equal. A nil list has never been sent.
func spliceOf[T any](old, now []T, equal func(a, b T) bool) *splice[T] {
	keep := 0
	for keep < min(len(old), len(now)) && equal(old[keep], now[keep]) {
		keep++
	}
	if old != nil && keep == len(old) && keep == len(now) {
		return nil
	}
	return &splice[T]{keep, now[keep:]}
}

func equal[T comparable](a, b T) bool { return a == b }

// since returns the event that brings a page up to date from an earlier edition,
// or nil if there is nothing to tell.
func (e *edition) since(earlier *edition) []byte {
	c := e.changeSince(earlier)
	if c == nil {
		return nil
	}
	data, _ := json.Marshal(c) // it holds nothing that JSON cannot
	return slices.Concat([]byte("data: "), data, []byte("\n\n"))
}

// changeSince returns nil if nothing has changed.
func (e *edition) changeSince(earlier *edition) *change {
	old, now := earlier.state, e.state
	if now == nil {
		return nil
	}
	c := change{Map: e.maps != earlier.maps}
	if old == nil || old.status != now.status {
		c.Status = &now.status
	}
	if old == nil {
		old = new(state)
	}
	c.Track = spliceOf(old.Track, now.Track, func(a, b step) bool { return a.Way == b.Way && slices.Equal(a.Curve, b.Curve) })
	c.Nights = spliceOf(old.Nights, now.Nights, equal)
	c.Leeway = spliceOf(old.Leeway, now.Leeway, equal)
	c.Wrecks = spliceOf(old.Wrecks, now.Wrecks, equal)
	c.Others = spliceOf(old.Others, now.Others, equal)
	c.Ailing = spliceOf(old.Ailing, now.Ailing, equal)
	c.Journal = spliceOf(old.Journal, now.Journal, equal)
	c.Pins = spliceOf(old.Pins, now.Pins, equal)
	if !reflect.DeepEqual(old.company, now.company) {
		c.Table = &now.company
	}
	if c == (change{}) {
		return nil
	}
	return &c
}

// serveEvents streams changes. The first is from nothing, so a page that has been
// away needs no history. A slow viewer skips editions, and a stalled one is dropped.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	defer s.viewers.Add(-1)
	if s.viewers.Add(1) > maxViewers {
		http.Error(w, "Too many pages are open.", http.StatusServiceUnavailable)
		return
	}
	if strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		s.serveSocket(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold events back
	if r.Method == http.MethodHead {
		return
	}
	control := http.NewResponseController(w)
	s.stream(r.Context(), func(event []byte) error {
		_ = control.SetWriteDeadline(time.Now().Add(patience)) // a writer with no deadlines will do
		_, err := w.Write(event)
		return errors.Join(err, control.Flush())
	})
}

// stream sends events until the viewer or the server goes.
func (s *Server) stream(viewer context.Context, send func(event []byte) error) {
	pulse := time.NewTicker(heartbeat)
	defer pulse.Stop()
	sent := s.edition.Load()
	event := sent.since(new(edition))
	for send(event) == nil {
		select {
		case <-viewer.Done():
			return
		case <-s.life.Done():
			return
		case <-pulse.C:
			event = []byte("event: pulse\ndata:\n\n")
		case <-sent.outdated:
			latest := s.edition.Load()
			event = latest.news
			if latest.before != sent.outdated {
				event = latest.since(sent)
			}
			sent = latest
		}
	}
}

// serveView answers with the whole state, as soon as there is one.
func (s *Server) serveView(w http.ResponseWriter, r *http.Request) {
	e := s.awaitView(w, r)
	if e != nil {
		serveJSON(w, e.state)
	}
}

// awaitView returns the latest edition. If no view comes soon it says so, and
// returns nil.
func (s *Server) awaitView(w http.ResponseWriter, r *http.Request) *edition {
	e := s.edition.Load()
	if e.state == nil {
		select {
		case <-e.outdated:
		case <-r.Context().Done():
		case <-time.After(patience / 4):
		}
	}
	e = s.edition.Load()
	if e.state != nil {
		return e
	}
	http.Error(w, "There is nothing to show yet.", http.StatusServiceUnavailable)
	return nil
}
