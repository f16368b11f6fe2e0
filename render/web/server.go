// Package web serves the players' live page, for a TV, a second monitor or phones.
//
// A [Server] is given only the players' view and their own table, and nothing that a
// page sends reaches the game. The map goes out as tiles, and all else as a stream of changes.
// What is served follows from what the view holds: it has no counters or clocks,
// and a view that looks like the last one sends nothing.
package web

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"hexcrawl/render"
	"hexcrawl/sim/tabletop"
	"hexcrawl/sim/view"
)

// pause is the least time between two updates. Views that come faster are merged.
const pause = 50 * time.Millisecond

// A Server shows the latest view that it was given. Its methods may be called
// from any goroutine.
type Server struct {
	key    Key
	door   door
	public atomic.Pointer[PublicURL]
	life   context.Context
	end    context.CancelFunc

	// The inbox is all that Publish touches, so drawing never holds up the GM.
	inbox struct {
		sync.Mutex
		view view.View
	}
	posted chan struct{}

	atlas   atlas
	edition atomic.Pointer[edition]
	viewers atomic.Int32

	table    atomic.Pointer[tabletop.Table]
	reckoner tabletop.Reckoner // under the atlas's lock

	bands bandPages
}

// New returns a server whose page lies under a key. Close it when it is done with.
func New(key Key) *Server { return start(context.Background(), key) }

func start(life context.Context, key Key) *Server {
	s := &Server{key: key, posted: make(chan struct{}, 1)}
	s.door.port = usualPort
	s.life, s.end = context.WithCancel(life)
	s.edition.Store(&edition{outdated: make(chan struct{})})
	go s.run()
	return s
}

// Publish shows a view. It copies what has changed and never waits for a viewer.
func (s *Server) Publish(v *view.View) {
	s.inbox.Lock()
	v.CopyTo(&s.inbox.view)
	s.inbox.Unlock()
	select {
	case s.posted <- struct{}{}:
	default:
	}
}

// Viewers returns how many pages are open, the bands' own among them.
func (s *Server) Viewers() int { return int(s.viewers.Load()) + s.bands.viewers() }

// Close stops the server for good.
func (s *Server) Close() {
	s.door.Lock()
	defer s.door.Unlock()
	s.end()
	s.hangUp()
}

func (s *Server) run() {
	for {
		select {
		case <-s.life.Done():
			return
		case <-s.posted:
			s.refresh()
			time.Sleep(pause)
		}
	}
}

// refresh takes the view from the inbox, and tells the pages what is new.
func (s *Server) refresh() {
	a := &s.atlas
	a.mu.Lock()
	defer a.mu.Unlock()

	s.inbox.Lock()
	if s.inbox.view.Map == nil {
		s.inbox.Unlock()
		return
	}
	redrawn := !s.inbox.view.SameMap(&a.view)
	s.inbox.view.CopyTo(&a.view)
	s.inbox.Unlock()

	a.overlay = render.PlayersOverlay(&a.view)
	last := s.edition.Load()
	next := &edition{state: stateOf(&a.view, a.overlay), maps: last.maps, before: last.outdated, outdated: make(chan struct{})}
	s.seat(next.state, redrawn)
	if redrawn {
		a.labels = nil
		next.maps++
	}
	next.news = next.since(last)
	if next.news != nil {
		s.edition.Store(next)
		close(last.outdated)
	}
}
