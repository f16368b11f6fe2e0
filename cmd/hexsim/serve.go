package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"hexcrawl/render/web"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/world"
)

type serveCmd struct {
	File       string        `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	Listen     string        `placeholder:"ADDR" xor:"where" help:"HOST, HOST:PORT or PORT to listen on; without it, this computer alone."`
	Share      bool          `xor:"where" help:"Let the local network see the page."`
	NewAddress bool          `help:"Change the secret part of the address, which is otherwise remembered."`
	Pace       time.Duration `default:"5s" help:"How long a day takes; 0 shows the end at once."`
}

func (cmd *serveCmd) Validate() error {
	if cmd.Pace < 0 {
		return errors.New("--pace cannot be negative")
	}
	return nil
}

func (cmd *serveCmd) Run(c *console) error {
	s, err := load(cmd.File)
	if err != nil {
		return err
	}
	g, err := wholeGame(s)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	key, forgotten := cmd.key()
	server := web.New(key)
	defer server.Close()
	if err := server.Listen(cmd.address()); err != nil {
		return fmt.Errorf("cannot serve the page: %w", err)
	}
	c.printf("%s\n", server.URL())
	if forgotten != nil {
		c.warnf("the address will be different next time: %v", forgotten)
	}
	if cmd.play(ctx, g, s.End(), server) {
		fmt.Fprintln(c.err, "There is no more to play. The page stays up until you press Ctrl+C.")
	}
	<-ctx.Done()
	return nil
}

func (cmd *serveCmd) address() string {
	switch _, err := strconv.Atoi(cmd.Listen); {
	case cmd.Share:
		return web.LAN
	case cmd.Listen == "":
		return web.Loopback
	case err == nil:
		return web.Loopback + ":" + cmd.Listen
	}
	return cmd.Listen
}

func (cmd *serveCmd) key() (web.Key, error) {
	switch {
	case cmd.NewAddress:
		return web.RenewKey()
	case strings.HasSuffix(cmd.address(), ":0"): // any port: no page could find it again
		return web.NewKey(), nil
	}
	return web.SavedKey()
}

// wholeGame plays a scenario to its end, with no GM to veto anything.
func wholeGame(s *scenario.Scenario) (*game.Game, error) {
	if s.Party == nil {
		return s.Open()
	}
	g, err := s.Ready()
	if err != nil {
		return nil, err
	}
	g.Finish()
	return g, nil
}

// play shows a game from its start, and reports whether it reached the end.
func (cmd *serveCmd) play(ctx context.Context, g *game.Game, end world.Moment, server *web.Server) bool {
	tick := time.NewTicker(100 * time.Millisecond)
	defer tick.Stop()
	for start := time.Now(); ; {
		now := end
		if cmd.Pace > 0 {
			now = momentAfter(time.Since(start), cmd.Pace)
		}
		server.Publish(g.ViewAt(now))
		if !now.Before(end) {
			return true
		}
		select {
		case <-ctx.Done():
			return false
		case <-tick.C:
		}
	}
}

// momentAfter returns how far a journey has got after some real time. The first
// half of a day takes most of the pace, and the night hurries by. Every day is
// timed alike, so that timing tells nothing of what is in it.
func momentAfter(elapsed, pace time.Duration) world.Moment {
	const daylight = 0.85
	part := float64(elapsed%pace) / float64(pace)
	halves := min(part/daylight, 1) + max(part-daylight, 0)/(1-daylight)
	return world.Moment{Day: 1 + int(elapsed/pace), Time: event.Clock(halves * float64(event.FullDay/2))}
}
