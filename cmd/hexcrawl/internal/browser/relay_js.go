package browser

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"syscall/js"

	"hexcrawl/hexmap/giveway"
)

// Relay has a handler answer this browser's requests for the addresses under "players/",
// until stop is called or another tab takes them over, which calls ousted.
func Relay(h http.Handler, ousted func()) (stop func(), err error) {
	if !page.Get("relays").Bool() {
		return nil, errors.New("it needs the page to have loaded fully, from an https address, in a window that is not private")
	}
	handle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go answer(h, args[0].String(), args[1].String(), &response{reply: args[2], header: http.Header{}, status: http.StatusOK}, args[3])
		return nil
	})
	end := page.Call("relay", handle, js.FuncOf(func(js.Value, []js.Value) any {
		go ousted()
		return nil
	}))
	return func() {
		end.Invoke()
		handle.Release()
	}, nil
}

// OpenRelayed opens a window at a path of the relay's handler.
func OpenRelayed(path string) { page.Call("openWindow", "players"+path) }

// answer serves one request. Gone is null, or for a stream a promise that its asker has left.
func answer(h http.Handler, method, path string, w *response, gone js.Value) {
	defer w.send(true)
	address, err := url.ParseRequestURI("/" + path)
	switch {
	case err != nil:
		w.WriteHeader(http.StatusBadRequest)
		return
	case method != http.MethodGet:
		http.Error(w, "Taking part needs the desktop's Hexcrawl.", http.StatusMethodNotAllowed)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if gone.Truthy() {
		go func() {
			_, _ = giveway.Await(gone) // either way the asker has left
			cancel()
		}()
	}
	r := &http.Request{Method: method, URL: address, Host: "localhost", Header: http.Header{}, Body: http.NoBody}
	h.ServeHTTP(w, r.WithContext(ctx))
}

// A response is sent as one message, or one for each flush.
type response struct {
	bytes.Buffer
	reply  js.Value
	header http.Header
	status int
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }
func (w *response) Flush()                 { w.send(false) }

func (w *response) send(last bool) {
	headers := []any{}
	for name := range w.header {
		headers = append(headers, []any{name, w.header.Get(name)})
	}
	w.reply.Invoke(w.status, headers, bytesOf(w.Bytes()), last)
	w.Reset()
}
