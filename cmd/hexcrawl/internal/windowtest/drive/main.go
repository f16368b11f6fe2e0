//go:build window

// Drive works the window from a script on standard input, for screenshots and
// for trying things without a desktop. Each line is a command, and " | "
// separates its arguments:
//
//	click Edit              a widget by its label, text or tooltip; "Name#2" for the second
//	click @03.04            a hex; "@120,80" is a pixel
//	hover T, right T, drag T | T..., wheel N
//	key ctrl+s Return       xdotool's names
//	type TEXT, fill FIELD | TEXT, choose MENU | ITEM, pick FILE
//	await TEXT, texts, shot FILE.png, sleep SECONDS, drop FILE, restart [FILE]
//	shot FILE.png | PART    "dialog", or WxH+X+Y
//	until TEXT | KEYS       presses the keys again and again
//	frame SECONDS, film FILE.gif
//	copy FILE               into the home folder, where pick finds it
//	post ROUTE | JSON       to the players' page, as a phone would
//	follow guide/PAGE.md    fails at the end unless all its words in bold were on the screen since
//
// With -browser or -touch it works the browser build in headless Chromium. Files are picked
// from the home folder and downloaded to its Downloads, and restart closes the tab and opens
// another. There are also:
//
//	players FILE.png        a picture of the second window
//	longest                 prints the longest task since the last such line
//	eval SCRIPT
package main

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/windowtest"
)

func main() {
	var o windowtest.Options
	flag.IntVar(&o.Width, "width", 1280, "of the screen, in pixels")
	flag.IntVar(&o.Height, "height", 720, "of the screen, in pixels")
	flag.IntVar(&o.Density, "density", 1, "2 for HiDPI")
	flag.BoolVar(&o.FirstStart, "first", false, "start with no settings")
	browser := flag.Bool("browser", false, "work the browser build")
	flag.BoolVar(&o.Touch, "touch", false, "work the browser build by touch")
	flag.StringVar(&o.Site, "site", "", "the `folder` of a browser build made with the tag window, to use in place of a new one")
	flag.BoolVar(&o.Blind, "blind", false, "in a browser, draw nothing: quicker, but with no screenshots")
	home := flag.String("home", "", "the home and working `folder`; a temporary one if empty")
	flag.Parse()
	err := drive(*home, o, *browser || o.Touch, flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "drive:", err)
		os.Exit(1)
	}
}

func drive(home string, o windowtest.Options, browser bool, args []string) (err error) {
	if home == "" {
		home, err = os.MkdirTemp("", "hexcrawl")
		if err != nil {
			return err
		}
		defer os.RemoveAll(home)
	}
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		log, _ := os.ReadFile(filepath.Join(home, ".log"))
		for line := range strings.Lines(string(log)) {
			if !strings.HasPrefix(line, "XGB:") { // remarks on Xvfb's want of an authority file
				fmt.Fprint(os.Stderr, line)
			}
		}
	}()
	if len(args) > 0 {
		args[0] = absolute(args[0])
	}
	open := onDesktop
	if browser {
		open = inBrowser
	}
	s := open(absolute(home), o)
	defer s.close()
	s.start(args...)
	if !browser { // a tab with no graphics card is slow
		s.Patience = 15 * time.Second
	}
	r := &run{stage: s, home: absolute(home), seen: map[string]bool{}}
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		verb, rest, _ := strings.Cut(strings.TrimSpace(lines.Text()), " ")
		if verb != "" && verb != "#" {
			r.look()
			obey(r, verb, rest)
		}
	}
	r.checkLabels()
	return lines.Err()
}

// A stage is the window or the tab, with the commands that differ between them.
type stage struct {
	*windowtest.Driver
	start    func(args ...string)
	close    func()
	commands map[string]func(rest string)
}

func fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func onDesktop(home string, o windowtest.Options) stage {
	s := windowtest.Open(home, o, fatalf)
	return stage{s.Driver, s.Run, s.Close, map[string]func(string){
		"pick":    s.PickFile,
		"restart": func(rest string) { s.Kill(); s.Run(strings.Fields(rest)...) },
	}}
}

func inBrowser(home string, o windowtest.Options) stage {
	t := windowtest.OpenBrowser(home, o, fatalf)
	return stage{t.Driver, t.Run, t.Close, map[string]func(string){
		"pick":    func(rest string) { t.PickFile(strings.Split(rest, " | ")...) },
		"restart": func(rest string) { t.CloseTab(); t.Run(strings.Fields(rest)...) },
		"players": t.ScreenshotPlayers,
		"longest": func(rest string) { fmt.Println("longest task:", t.LongestTask(), rest) },
		"eval":    func(rest string) { fmt.Println(t.Eval(rest)) },
	}}
}

func absolute(path string) string {
	abs, err := filepath.Abs(path)
	if err == nil {
		return abs
	}
	return path
}

func obey(s *run, verb, rest string) {
	own := s.commands[verb]
	if own != nil {
		own(rest)
		return
	}
	first, second, _ := strings.Cut(rest, " | ")
	number, _ := strconv.ParseFloat(rest, 64) // most commands have no number
	command := map[string]func(){
		"click":  func() { s.Click(rest) },
		"right":  func() { s.RightClick(rest) },
		"hover":  func() { s.Hover(rest) },
		"drag":   func() { s.Drag(strings.Split(rest, " | ")...) },
		"wheel":  func() { s.Wheel(int(number)) },
		"key":    func() { s.Key(strings.Fields(rest)...) },
		"type":   func() { s.Type(rest) },
		"fill":   func() { s.Fill(first, second) },
		"choose": func() { s.Click(first); s.look(); s.Click(second) },
		"drop":   func() { s.Drop(absolute(rest)) },
		"await":  func() { s.Await(rest) },
		"texts":  func() { fmt.Print(s.Texts()) },
		"shot":   func() { s.shot(first, second) },
		"until":  func() { s.until(first, strings.Fields(second)) },
		"frame":  func() { s.frame(number) },
		"film":   func() { s.film(rest) },
		"copy":   func() { s.copyIn(rest) },
		"post":   func() { s.post(first, second) },
		"follow": func() { s.follows = guide.Topic(rest) },
		"sleep":  func() { time.Sleep(time.Duration(number * float64(time.Second))) },
	}[verb]
	if command == nil {
		s.Fatalf("unknown command %q", verb)
	}
	command()
}
