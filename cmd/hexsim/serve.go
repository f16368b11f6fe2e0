package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"hexcrawl/render/sheet"
	"hexcrawl/render/web"
	"hexcrawl/sim"
	"hexcrawl/sim/event"
	"hexcrawl/sim/game"
	"hexcrawl/sim/scenario"
	"hexcrawl/sim/tabletop"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

type serveCmd struct {
	File       string        `arg:"" optional:"" help:"The scenario or map; without it, the sample."`
	Band       string        `placeholder:"NAME" help:"Whose knowledge the first address shows; without it, the party's."`
	Listen     string        `placeholder:"ADDR" xor:"where" help:"HOST, HOST:PORT or PORT to listen on; without it, this computer alone."`
	Share      bool          `xor:"where" help:"Let the local network see the page."`
	PublicURL  web.PublicURL `name:"public-url" placeholder:"URL" help:"The address at which a tunnel or a reverse proxy shows the page."`
	NewAddress bool          `help:"Change the secret part of the address, which is otherwise remembered."`
	TakePart   bool          `help:"Let the players propose routes, point and leave pins, which are saved in the file."`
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
	who, err := theirs(s, g, cmd.Band)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	key, forgotten := cmd.key()
	server := web.New(key)
	table := tabletop.New(s.Pins)
	table.SetOpen(cmd.TakePart)
	server.SetTable(table)
	if cmd.TakePart && cmd.File != "" {
		defer keepPins(c, cmd.File, table)()
	}
	defer server.Close()
	server.SetPublicURL(cmd.PublicURL)
	err = server.Listen(cmd.address())
	if err != nil {
		return fmt.Errorf("cannot serve the page: %w", err)
	}
	c.printf("%s\n", server.URL())
	cmd.tellWays(c, server)
	c.warnOfBoxes(sheet.MissingLetters(s.Map, s.Title))
	forgotten = cmp.Or(forgotten, cmd.offerBands(c, g, server))
	if forgotten != nil {
		c.warnf("the address will be different next time: %v", forgotten)
	}
	if c.out.failed() != nil {
		return c.out.failed() // nobody has been given the address
	}
	show := func(now world.Moment) {
		table.Stand(g.FootingsAt(now))
		server.Publish(g.ViewOfAt(who, now))
		server.PublishBands(func(band sim.Identity) *view.View { return g.ViewOfAt(band, now) })
	}
	if cmd.play(ctx, s.End(), show) {
		fmt.Fprintln(c.err, "There is no more to play. The page stays up until you press Ctrl+C.")
	}
	for tick := time.Tick(frame); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-tick:
			if server.Awaited() && ctx.Err() == nil {
				show(s.End())
			}
		}
	}
}

// tellWays says how else the server can be reached than by the address printed.
func (cmd *serveCmd) tellWays(c *console, server *web.Server) {
	if cmd.PublicURL != (web.PublicURL{}) {
		fmt.Fprintf(c.err, "Point the tunnel or proxy at %s\n", server.LocalURL())
		return
	}
	networks, chosen := server.Networks()
	for i, n := range networks {
		if i != chosen {
			fmt.Fprintf(c.err, "This computer is also %s.\n", n)
		}
	}
}

// frame is the time between two views.
const frame = 100 * time.Millisecond

// offerBands prints an address for each of the players' bands, if they have several.
func (cmd *serveCmd) offerBands(c *console, g *game.Game, server *web.Server) (forgotten error) {
	all := g.Theirs()
	if len(all) < 2 {
		return nil
	}
	secret := web.NewKey()
	if !cmd.anyPort() {
		secret, forgotten = web.SavedSecret()
	}
	server.Offer(secret, all)
	for _, who := range all {
		c.printf("%s %s\n", server.URLOf(who), g.Describe(who).Name)
	}
	return forgotten
}

// anyPort reports whether no page could find the server again.
func (cmd *serveCmd) anyPort() bool { return strings.HasSuffix(cmd.address(), ":0") }

func (cmd *serveCmd) address() string {
	_, err := strconv.Atoi(cmd.Listen)
	switch {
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
	case cmd.anyPort():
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
func (cmd *serveCmd) play(ctx context.Context, end world.Moment, show func(world.Moment)) bool {
	tick := time.NewTicker(frame)
	defer tick.Stop()
	for start := time.Now(); ; {
		now := end
		if cmd.Pace > 0 {
			now = momentAfter(time.Since(start), cmd.Pace)
		}
		show(now)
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
