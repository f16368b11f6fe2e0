package web

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Addresses for Listen.
const (
	Loopback = "127.0.0.1" // this computer alone
	LAN      = "0.0.0.0"   // and the local network
)

const (
	usualPort = "7426"
	patience  = 20 * time.Second
)

// A door is where a Server listens.
type door struct {
	sync.Mutex
	server    io.Closer // an http.Server, whose type would bring a megabyte of TLS into the browser build
	listener  net.Listener
	shut      context.CancelFunc // ends the sockets, of which the server has let go
	at        netip.AddrPort
	networks  []Network
	preferred netip.Addr
	port      string // the port is kept, so that open pages survive a change of address
}

func (s *Server) hangUp() {
	if s.door.server != nil {
		// The server does not know of the listener until its goroutine has run.
		_, _ = s.door.server.Close(), s.door.listener.Close()
		s.door.shut()
	}
	s.door.server, s.door.networks = nil, nil
}

// URL returns the address to give the players, which ends in a slash, or "" if the
// server is not listening.
func (s *Server) URL() string {
	root := s.LocalURL()
	if root == "" {
		return ""
	}
	return cmp.Or(s.publicURL().String(), root) + s.Path()
}

// Path returns where the page lies on the server.
func (s *Server) Path() string { return "/" + string(s.key) + "/" }

// LocalURL returns where the server listens, with no path: what a proxy passes requests to.
func (s *Server) LocalURL() string {
	s.door.Lock()
	defer s.door.Unlock()
	if s.door.server == nil {
		return ""
	}
	host := s.door.at.Addr().Unmap()
	if len(s.door.networks) > 0 {
		host = s.door.networks[s.door.chosen()].Addr
	}
	return "http://" + netip.AddrPortFrom(host, s.door.at.Port()).String()
}
