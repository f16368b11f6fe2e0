//go:build window

package windowtest

import (
	"encoding/json"
	"image"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
)

func (d *Driver) run(program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.Display, "LC_ALL=C.UTF-8")
	out, err := cmd.CombinedOutput()
	if err != nil {
		d.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, out)
	}
	return strings.TrimSpace(string(out))
}

// do runs xdotool and waits until the window has seen the result.
func (d *Driver) do(args ...string) {
	d.run("xdotool", args...)
	// The first answer may be from a frame that had read its input already, and
	// the second comes before its frame acts. A key's release shows a frame late.
	answers := 3
	if strings.HasSuffix(args[0], "up") {
		answers++
	}
	for range answers {
		_, err := d.hands.ask()
		if err != nil {
			return // the input closed the window
		}
	}
}

func (d x11) ask() (s report.Screen, err error) {
	conn, err := net.Dial("unix", d.Socket)
	if err != nil {
		return s, err
	}
	defer conn.Close()
	err = conn.SetDeadline(time.Now().Add(patience))
	if err != nil {
		return s, err
	}
	return s, json.NewDecoder(conn).Decode(&s)
}

// x11 is the hands of xdotool.
type x11 struct{ *Driver }

func upOrDown(down bool) string {
	if down {
		return "down"
	}
	return "up"
}

func (d x11) move(p image.Point)              { d.do("mousemove", strconv.Itoa(p.X), strconv.Itoa(p.Y)) }
func (d x11) button(number string, down bool) { d.do("mouse"+upOrDown(down), number) }
func (d x11) key(name string, down bool)      { d.do("key"+upOrDown(down), name) }
func (d x11) shoot(path string)               { d.run("import", "-window", "root", path) }

func (d x11) wheel(notches int) {
	button := "4"
	if notches < 0 {
		button, notches = "5", -notches
	}
	d.do("click", "--repeat", strconv.Itoa(notches), "--delay", "1", button)
}

func (d x11) write(line string) {
	d.provideKeys(line)
	d.do("type", "--delay", "4", "--", line)
}
