package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// At 30 km a day the 60 km to the mill take two days.
const servedWalk = `
[map]
layout = "pointy"
terrain = "gr gr gr gr gr gr gr"
hex = [{ at = "07.01", name = "Mill", gm_note = "The miller is a ghoul." }]
[weather]
default = "fair"
[rules]
lost = false
[party]
start = "01.01"
member = [{ name = "Ash", mv = 10 }]
[[leg]]
to = "Mill"
`

// startServe runs hexsim serve on a free port of loopback, and returns the page's address.
func startServe(t *testing.T, file, pace string, flags ...string) (*exec.Cmd, string) {
	path := filepath.Join(t.TempDir(), "served.toml")
	err := os.WriteFile(path, []byte(file), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "hexsim", append([]string{"serve", path, "--listen", "0", "--pace", pace}, flags...)...)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed as the test ends
	line, _ := bufio.NewReader(out).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/[a-z2-7]{16}/\n$`).MatchString(line) {
		t.Fatalf("its first line is %q", line)
	}
	return cmd, strings.TrimSpace(line)
}

func fetch(t *testing.T, address string) io.Reader {
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	return response.Body
}

func TestServePlaysToTheEndAndStaysUpUntilInterrupted(t *testing.T) {
	cmd, address := startServe(t, servedWalk, "200ms")
	for events := bufio.NewScanner(fetch(t, address+"events")); !strings.Contains(events.Text(), `"arrived"`); {
		if !events.Scan() || strings.Contains(events.Text(), "ghoul") {
			t.Fatalf("before they arrive, the events end or tell a secret: %q", events.Text())
		}
	}
	var view struct {
		Day     int
		Journal []struct{ Text string }
	}
	err := json.NewDecoder(fetch(t, address+"view.json")).Decode(&view)
	if err != nil {
		t.Fatal(err)
	}
	last := view.Journal[len(view.Journal)-1].Text
	if view.Day != 2 || last != "They reach Mill at 17:00." {
		t.Errorf("it ends on day %d with %q", view.Day, last)
	}
	if runtime.GOOS == "windows" {
		return // it has no signal to send
	}
	err = cmd.Process.Signal(os.Interrupt)
	if err != nil {
		t.Fatal(err)
	}
	err = cmd.Wait()
	if err != nil {
		t.Errorf("after Ctrl+C: %v", err)
	}
}

func TestServeShowsAMapWithNoParty(t *testing.T) {
	bare, _, _ := strings.Cut(servedWalk, "[party]")
	_, address := startServe(t, bare, "0")
	view, _ := io.ReadAll(fetch(t, address+"view.json"))
	if !strings.Contains(string(view), `"day":0`) {
		t.Errorf("the view is %s", view)
	}
}

func TestServePrintsThePublicAddress(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "hexsim", "serve", "--listen", "0", "--public-url", "https://Example.org/map/")
	out, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed as the test ends
	lines := bufio.NewReader(out)
	first, _ := lines.ReadString('\n')
	second, _ := lines.ReadString('\n')
	told := regexp.MustCompile(`^https://example\.org(/map/[a-z2-7]{16}/)\n.* (http://127\.0\.0\.1:\d+)\n$`).FindStringSubmatch(first + second)
	if told == nil {
		t.Fatalf("it prints %q", first+second)
	}
	view, _ := io.ReadAll(fetch(t, told[2]+told[1]+"view.json"))
	if !json.Valid(view) {
		t.Errorf("under the public path the view is %s", view)
	}
}

func TestServeRefusesWhatItCannotDo(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for args, want := range map[string]string{
		"--listen " + taken.Addr().String():   "cannot serve the page",
		"--listen 70000":                      "70000",
		"--listen 0 --pace -1s":               "--pace cannot be negative",
		"--listen 0 --public-url example.org": `--public-url: "example.org" is not an address`,
		"--listen 0 nowhere.toml":             "nowhere.toml",
	} {
		var out strings.Builder
		code := execute(strings.Fields("serve "+args), &out, &out)
		if code != exitBadInput || !strings.Contains(out.String(), want) {
			t.Errorf("serve %s exits %d with %q, want %q", args, code, &out, want)
		}
	}
}

func TestServeKeepsThePlayersPinsAndNothingElse(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it cannot be interrupted there")
	}
	cmd, address := startServe(t, servedWalk, "0", "--take-part")
	response, err := http.Post(address+"pins", "application/json", strings.NewReader(`{"who": "Mara", "at": "Mill", "text": "Flour"}`))
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	_ = cmd.Process.Signal(os.Interrupt)
	_ = cmd.Wait()
	s, err := load(cmd.Args[2])
	if err != nil {
		t.Fatal(err)
	}
	if response.StatusCode != http.StatusCreated || len(s.Pins) != 1 || s.Pins[0].At.String() != "07.01" || len(s.Played) > 0 {
		t.Errorf("after %s the file has %v and %d days", response.Status, s.Pins, len(s.Played))
	}
}
