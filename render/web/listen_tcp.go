//go:build !js

package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
)

const maxConnections = 1000 // a browser opens up to six

// Listen starts serving at an address, in place of any earlier one. An address
// with no port, such as Loopback or LAN, gets the usual port if that is free, and
// otherwise any. After an error the server is not listening.
func (s *Server) Listen(address string) error {
	s.door.Lock()
	defer s.door.Unlock()
	if s.life.Err() != nil {
		return http.ErrServerClosed
	}
	s.hangUp()
	l, err := listen(address, s.door.port)
	if err != nil {
		return err
	}
	at := l.Addr().(*net.TCPAddr).AddrPort()
	if at.Addr().Unmap().IsUnspecified() {
		s.door.networks, err = localNetworks()
		if len(s.door.networks) == 0 {
			return errors.Join(errors.New("this computer is not on a network"), err, l.Close())
		}
	}
	s.door.port, s.door.at = fmt.Sprint(at.Port()), at
	open, shut := context.WithCancel(s.life)
	s.door.shut = shut
	s.door.listener = l
	server := &http.Server{
		Handler: s, ReadHeaderTimeout: patience, WriteTimeout: 3 * patience, IdleTimeout: patience, MaxHeaderBytes: 16 << 10,
		ConnState: limitConnections(maxConnections), ErrorLog: log.New(io.Discard, "", 0),
		BaseContext: func(net.Listener) context.Context { return open },
	}
	s.door.server = server
	go server.Serve(l) //nolint:errcheck // it ends when it is closed
	return nil
}

func listen(address, port string) (l net.Listener, err error) {
	_, _, err = net.SplitHostPort(address)
	if err == nil {
		return net.Listen("tcp", address)
	}
	for _, p := range []string{port, "0"} {
		l, err = net.Listen("tcp", net.JoinHostPort(strings.Trim(address, "[]"), p))
		if err == nil {
			break
		}
	}
	return l, err
}

// limitConnections hangs up on callers once so many are connected.
func limitConnections(most int) func(net.Conn, http.ConnState) {
	var mu sync.Mutex
	open := 0
	return func(c net.Conn, state http.ConnState) {
		mu.Lock()
		defer mu.Unlock()
		switch state {
		case http.StateNew:
			open++
			if open > most {
				_ = c.Close()
			}
		case http.StateClosed, http.StateHijacked: // sockets are counted as viewers
			open--
		}
	}
}
