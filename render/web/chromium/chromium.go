//go:build browser || window

// Package chromium drives a headless Chromium over its DevTools pipe, for tests.
package chromium

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// Patience bounds every wait. It is long because test machines can be very busy.
const Patience = 90 * time.Second

// An Object holds the parameters of a call.
type Object = map[string]any

// A Browser is a running Chromium.
type Browser struct {
	Session  string        // of the tab that calls go to
	Patience time.Duration // for a reply

	fatalf  func(format string, args ...any)
	process *exec.Cmd
	in, out *os.File
	replies chan message
	calls   int

	mu     sync.Mutex
	events []message
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

// Start runs Chromium with a profile folder and any other flags. Fatalf must not return.
func Start(profile string, fatalf func(string, ...any), flags ...string) *Browser {
	b := &Browser{Patience: Patience, fatalf: fatalf, replies: make(chan message, 1)}
	flags = append(flags,
		"--headless", "--disable-background-networking", "--disable-component-update", "--no-first-run",
		"--disable-quic", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir="+profile,
	)
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	theirIn, ourOut, err := os.Pipe()
	b.check(err)
	ourIn, theirOut, err := os.Pipe()
	b.check(err)
	b.in, b.out = ourIn, ourOut
	b.process = exec.Command("chromium", append(flags, "about:blank")...)
	b.process.ExtraFiles = []*os.File{theirIn, theirOut}
	b.check(b.process.Start())
	theirIn.Close()
	theirOut.Close()
	go b.read()
	return b
}

func (b *Browser) check(err error) {
	if err != nil {
		b.fatalf("%v", err)
	}
}

// Close ends the browser.
func (b *Browser) Close() {
	b.out.Close() // Chromium leaves when its pipe closes
	defer time.AfterFunc(10*time.Second, func() { _ = b.process.Process.Kill() }).Stop()
	_ = b.process.Wait()
	b.in.Close()
}

func (b *Browser) read() {
	defer close(b.replies)
	for r := bufio.NewReader(b.in); ; {
		var m message
		data, err := r.ReadBytes(0)
		if err != nil || json.Unmarshal(data[:len(data)-1], &m) != nil {
			return
		}
		if m.Method == "" {
			b.replies <- m
			continue
		}
		b.mu.Lock()
		b.events = append(b.events, m)
		b.mu.Unlock()
	}
}

// NewTab opens a blank tab in a window of its own, sends calls to it, and returns its id.
func (b *Browser) NewTab() string {
	id := Call[struct{ TargetID string }](b, "Target.createTarget", Object{"url": "about:blank", "newWindow": true}).TargetID
	b.Attach(id)
	return id
}

// Attach sends calls to a tab.
func (b *Browser) Attach(id string) {
	b.Session = ""
	b.Session = Call[struct{ SessionID string }](b, "Target.attachToTarget", Object{"targetId": id, "flatten": true}).SessionID
	b.Do("Runtime.enable", nil)
	b.Do("Log.enable", nil)
}

// TakeEvents returns the parameters of the events of some kinds that have not been taken yet.
func (b *Browser) TakeEvents(methods ...string) (taken []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.events = slices.DeleteFunc(b.events, func(m message) bool {
		wanted := slices.Contains(methods, m.Method)
		if wanted {
			taken = append(taken, string(m.Params))
		}
		return wanted
	})
	return taken
}

// TakeComplaints returns the exceptions, and whatever has reached the console.
func (b *Browser) TakeComplaints() []string {
	return b.TakeEvents("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded")
}

// Call calls a method of the DevTools protocol.
func Call[T any](b *Browser, method string, params Object) (result T) {
	b.calls++
	data, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  Object `json:"params,omitempty"`
	}{b.calls, b.Session, method, params})
	b.check(err)
	_, err = b.out.Write(append(data, 0))
	b.check(err)
	select {
	case reply := <-b.replies:
		if reply.ID != b.calls || reply.Error != nil {
			b.fatalf("%s failed: %s", method, reply.Error)
		}
		b.check(json.Unmarshal(reply.Result, &result))
	case <-time.After(b.Patience):
		b.fatalf("%s got no reply", method)
	}
	return result
}

// Do is Call for a method whose result is not wanted.
func (b *Browser) Do(method string, params Object) { Call[struct{}](b, method, params) }

// Eval returns the value of an expression, or of its promise.
func Eval[T any](b *Browser, expression string) T {
	reply := Call[struct {
		Result           struct{ Value T }
		ExceptionDetails json.RawMessage
	}](b, "Runtime.evaluate", Object{"expression": expression, "awaitPromise": true, "returnByValue": true})
	if reply.ExceptionDetails != nil {
		b.fatalf("%s: %s", expression, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// Screenshot writes a picture of the tab.
func (b *Browser) Screenshot(path string) {
	shot := Call[struct{ Data []byte }](b, "Page.captureScreenshot", nil)
	b.check(os.WriteFile(path, shot.Data, 0o644))
}
