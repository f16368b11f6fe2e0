package giveway

import (
	"errors"
	"sync"
	"syscall/js"
	"time"
)

const (
	slice = 8 * time.Millisecond // of work between two of the browser's turns
	steps = 256                  // between two looks at the clock
)

const oneThread = true

// There is one thread, so these need no lock.
var (
	due     time.Time     // when the browser is next owed a turn; zero if it never is
	resumed chan struct{} // closed after the turn that has been asked for, if one has
	count   int
)

// Allow lets work go on for so long from now. Nothing waits until this has been
// called, so a program with no page runs straight through.
func Allow(d time.Duration) { due = time.Now().Add(d) }

// Turn lets the browser have the thread, if it has been kept from it for long enough.
// It must not be called from a js.Func, which may not wait.
func Turn() {
	if due.IsZero() || time.Now().Before(due) {
		return
	}
	if resumed == nil {
		resumed = make(chan struct{})
		port().Call("postMessage", nil)
	}
	<-resumed
}

// Step is Turn for a loop whose rounds take microseconds: it seldom looks at the clock.
func Step() {
	count++
	if count%steps == 0 {
		Turn()
	}
}

// port resumes the work when it is sent a message. A timer would be slowed to four
// milliseconds, and in a hidden tab to a second.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	receiver = channel.Get("port1")
	receiver.Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		Allow(slice)
		close(resumed)
		resumed = nil
		return nil
	}))
	return channel.Get("port2")
})

var receiver js.Value // kept, or the browser might collect it

// Await lets the browser have the thread until a promise is settled.
// It must not be called from a js.Func.
func Await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(done)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(done)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, err
}
