package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"hexcrawl/scenarios"
	"hexcrawl/sim/scenario"
)

// A console is where a command writes: results to out, all else to err.
type console struct {
	out, err *output
	stderr   io.Writer // as it is, for the progress bar
}

func (c *console) printf(format string, args ...any) { fmt.Fprintf(c.out, format, args...) }

func (c *console) warnf(format string, args ...any) {
	fmt.Fprintf(c.err, "hexsim: warning: "+format+"\n", args...)
}

// json prints a command's result for --json.
func (c *console) json(result any) error {
	e := json.NewEncoder(c.out)
	e.SetIndent("", "  ")
	e.SetEscapeHTML(false)
	return e.Encode(result)
}

// patience is how long a job runs before its progress is shown.
const patience = 500 * time.Millisecond

// progress returns a function that any goroutine may call as a job advances,
// and one to call when it ends. Only a long job on a terminal shows a bar.
func (c *console) progress(what string) (report func(done, total int), finish func()) {
	f, ok := c.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return func(int, int) {}, func() {}
	}
	var mu sync.Mutex
	var bar *progressbar.ProgressBar
	start := time.Now()
	report = func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(start) < patience || total < 1 {
			return
		}
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(f), progressbar.OptionSetDescription(what),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		if bar.GetMax() != total {
			bar.ChangeMax(total)
		}
		_ = bar.Set(done) // a bar that cannot be drawn must not stop the job
	}
	return report, func() {
		mu.Lock()
		defer mu.Unlock()
		if bar != nil {
			_ = bar.Finish()
		}
	}
}

// load reads a scenario, or the built-in sample if path is empty.
func load(path string) (*scenario.Scenario, error) {
	if path == "" {
		return scenarios.Sample()
	}
	return scenario.Load(path)
}

// save writes a scenario, and says if that replaced changes made elsewhere.
func (c *console) save(s *scenario.Scenario, path string) error {
	err := s.Save(path)
	if err == nil && s.Displaced() != "" {
		c.warnf("%s has changed since it was read; keeping a copy as %s", path, s.Displaced())
	}
	return err
}
