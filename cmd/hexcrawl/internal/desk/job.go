package desk

import (
	"context"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync/atomic"
	"time"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/giveway"
)

// Post runs f between frames, and then draws one. Any other goroutine may call it.
func (d *Desk) Post(f func()) {
	select {
	case d.posted <- f:
	case <-d.ctx.Done():
	}
}

// A Job is work going on in the background.
type Job struct {
	context.Context // done when the job is cancelled

	desk   *Desk
	cancel func()
	share  atomic.Uint64
}

// Cancel stops the job: nothing more that it posts or returns is delivered. A
// nil Job may be cancelled too.
func (j *Job) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// Post is [Desk.Post] for a partial result, dropped if the job is cancelled.
func (j *Job) Post(f func()) {
	j.desk.Post(func() {
		if j.Err() == nil {
			f()
		}
	})
}

// Report says how much of the work is done.
func (j *Job) Report(done, total int) {
	giveway.Turn()
	j.share.Store(math.Float64bits(float64(done) / float64(max(1, total))))
}

// Share returns what was last reported, from 0 to 1, or -1 if nothing was.
func (j *Job) Share() float64 { return math.Float64frombits(j.share.Load()) }

// Go runs work in the background and calls done between frames. The work must
// not touch the document: give it a copy, such as Map().Clone().
func Go[T any](d *Desk, work func(*Job) (T, error), done func(T, error)) *Job {
	j := &Job{desk: d}
	j.Context, j.cancel = context.WithCancel(d.ctx)
	j.Report(-1, 1)
	go func() {
		result, err := guarded(j, work)
		j.Post(func() {
			j.cancel()
			done(result, err)
		})
	}()
	return j
}

// guarded turns a panic into an error, which would otherwise end the program.
func guarded[T any](j *Job, work func(*Job) (T, error)) (result T, err error) {
	defer Survive(func(e error) { err = e })
	return work(j)
}

// Survive is deferred to turn a panic into a report, since a fault in one
// corner must not cost an evening's work.
func Survive(report func(error)) {
	cause := recover()
	if cause != nil {
		fmt.Fprintf(os.Stderr, "hexcrawl: internal error: %v\n%s", cause, debug.Stack())
		report(fmt.Errorf("something went wrong inside Hexcrawl (%v): save your work under a new name", cause))
	}
}

// A wait is a job behind a dialog, with what is to follow it.
type wait struct {
	job  *Job
	then []func()
}

// AfterWait calls f when the [Wait] that is under way has succeeded, or now if there is none.
func (d *Desk) AfterWait(f func()) {
	if d.waiting == nil || d.waiting.job.Err() != nil {
		f()
		return
	}
	d.waiting.then = append(d.waiting.then, f)
}

// Wait is [Go] behind a dialog with a progress bar and Cancel. The title says
// what is being done, such as "Exporting". An error is shown, not passed on.
func Wait[T any](d *Desk, title string, work func(*Job) (T, error), done func(T)) {
	var dialog *ui.Dialog
	w := &wait{}
	d.waiting = w
	j := Go(d, work, func(result T, err error) {
		dialog.Close()
		if err != nil {
			d.UI.Fail(title+" failed", browser.Explain(err))
			return
		}
		done(result)
		for _, f := range w.then {
			f()
		}
	})
	w.job = j
	dialog = d.UI.Progress(title+"…", j.Share, j.Cancel)
	dialog.Delay(200 * time.Millisecond)
}
