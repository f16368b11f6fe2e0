//go:build window && !js

package shell

import (
	"encoding/json"
	"log"
	"net"
	"os"

	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
)

// A probe tells the window's tests what is on the screen. It answers each
// connection to its socket at the start of the next frame, and changes nothing.
type probe struct{ waiting chan net.Conn }

func (p *probe) listen() {
	socket := os.Getenv(report.SocketVariable)
	if socket == "" {
		return
	}
	loadDice()
	listener, err := net.Listen("unix", socket)
	if err != nil {
		log.Fatal(err)
	}
	p.waiting = make(chan net.Conn, 1)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			p.waiting <- conn
		}
	}()
}

func (p *probe) answer(s *shell) (asked bool) {
	select {
	case conn := <-p.waiting:
		defer conn.Close()
		err := json.NewEncoder(conn).Encode(s.report())
		if err != nil {
			log.Print(err)
		}
		return true
	default:
		return false
	}
}
