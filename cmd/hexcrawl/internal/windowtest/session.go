//go:build window

package windowtest

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hexcrawl/cmd/hexcrawl/internal/windowtest/report"
)

// Options describes the machine that a session pretends to be.
type Options struct {
	Width, Height int    // of the screen in pixels; 1280 × 720 if zero
	Density       int    // 2 for a HiDPI screen
	FirstStart    bool   // with no settings, so that the welcome shows
	Touch         bool   // in a browser, fingers take the place of the mouse
	Blind         bool   // in a browser, WebGL draws nothing, which spares a machine with no graphics card most of the work
	Site          string // a browser build with its probe; one is made if this is empty
}

// A Session is a display, a home folder and the program running in them.
type Session struct {
	*Driver
	Home string // also the program's working folder

	server, program *exec.Cmd
	ended           chan struct{}
}

// Start runs the program with some arguments until the test ends.
func Start(t *testing.T, args ...string) *Session {
	t.Helper()
	s := Prepare(t, Options{})
	s.Run(args...)
	return s
}

// Prepare makes a session, for a test that has files to write before [Session.Run].
func Prepare(t *testing.T, o Options) *Session {
	t.Helper()
	home, err := os.MkdirTemp("", "hexcrawl") // t.TempDir can be too long for a socket's path
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	s := Open(home, o, t.Fatalf)
	t.Cleanup(func() {
		s.Close()
		log, _ := os.ReadFile(s.Path(".log"))
		if len(log) > 0 && (t.Failed() || strings.Contains(string(log), "goroutine ")) {
			t.Errorf("the program printed:\n%s", log)
		}
	})
	return s
}

// Open starts a display for a session in a home folder.
func Open(home string, o Options, fatalf func(string, ...any)) *Session {
	s := &Session{Driver: &Driver{Socket: filepath.Join(home, ".probe"), Fatalf: fatalf}, Home: home}
	s.hands = x11{s.Driver}
	w, h, density := cmp.Or(o.Width, 1280), cmp.Or(o.Height, 720), cmp.Or(o.Density, 1)
	s.server = exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", w, h), "-nolisten", "tcp", "-noreset")
	out, err := s.server.StdoutPipe()
	s.check(err)
	s.check(s.server.Start())
	number, err := bufio.NewReader(out).ReadString('\n')
	s.check(err)
	s.Display = ":" + strings.TrimSpace(number)
	s.configureDisplay(density)
	const settings = ".config/hexcrawl/settings.toml"
	_, err = os.Stat(s.Path(settings))
	if err != nil && !o.FirstStart {
		s.Write(settings, fmt.Sprintf("welcomed = true\nwidth = %d\nheight = %d\n", w/density, h/density))
	}
	return s
}

// Path returns the path of a file in the session's home.
func (s *Session) Path(name string) string { return filepath.Join(s.Home, name) }

// Write puts a file in the session's home.
func (s *Session) Write(name, text string) {
	s.check(os.MkdirAll(filepath.Dir(s.Path(name)), 0o755))
	s.check(os.WriteFile(s.Path(name), []byte(text), 0o644))
}

// Read returns a file in the session's home.
func (s *Session) Read(name string) string {
	data, err := os.ReadFile(s.Path(name))
	s.check(err)
	return string(data)
}

// Run starts the program, and waits for its window.
func (s *Session) Run(args ...string) {
	os.Remove(s.Socket)
	log, err := os.OpenFile(s.Path(".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	s.check(err)
	defer log.Close()
	program, ended := exec.Command(Binary(s.Fatalf), args...), make(chan struct{})
	program.Dir, program.Stdout, program.Stderr = s.Home, log, log
	program.Env = append(os.Environ(), "DISPLAY="+s.Display, "HOME="+s.Home, "XDG_CONFIG_HOME="+s.Path(".config"),
		"LC_ALL=C.UTF-8", report.SocketVariable+"="+s.Socket)
	s.check(program.Start())
	s.program, s.ended = program, ended
	go func() {
		_ = program.Wait() // a killed program's status is of no interest
		close(ended)
	}()
	s.Attach()
	if len(args) > 0 {
		s.Until("the file to be read", func() bool { return !s.Shows("Opening " + filepath.Base(args[0]) + "…") })
	}
}

// Running reports whether the program has yet to end.
func (s *Session) Running() bool {
	select {
	case <-s.ended:
		return false
	default:
		return s.program != nil
	}
}

// Kill ends the program with no warning.
func (s *Session) Kill() {
	if s.Running() {
		_ = s.program.Process.Kill() // it fails only if the program has just ended
		<-s.ended
	}
}

// Close ends the program and the display.
func (s *Session) Close() {
	s.Kill()
	s.CloseDisplay()
}

// CloseDisplay ends the display, whatever runs on it.
func (s *Session) CloseDisplay() {
	_ = s.server.Process.Signal(syscall.SIGTERM)
	_ = s.server.Wait()
}

// PickFile answers a file dialog with a name in the session's home.
func (s *Session) PickFile(name string) {
	s.Fill("File name", s.Path(name))
	s.Key("Return")
}

// SaveAs saves the document under a new name in the session's home.
func (s *Session) SaveAs(name string) {
	s.Choose("File", "Save as…")
	s.PickFile(name)
	s.Await("Saved " + filepath.Base(name))
}
