package browser

import (
	"errors"
	"io"
	"syscall/js"

	"hexcrawl/hexmap/giveway"
)

var page = js.Global().Get("hexcrawl")

func bytesOf(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

type heldLock struct{ release js.Value }

func (l heldLock) Close() error {
	_, err := giveway.Await(l.release.Invoke())
	return err
}

// Lock takes a name for this tab alone, or fails at once. The browser lets go of it
// however the tab ends.
func Lock(name string) (io.Closer, error) {
	release, err := giveway.Await(page.Call("lock", name))
	if err != nil {
		return nil, err
	}
	if release.IsNull() {
		return nil, errors.New("another tab has it open")
	}
	return heldLock{release}, nil
}

// Pick shows the browser's picker of files, or of a folder, and waits. It returns a
// passing folder that holds what was picked, or "" if nothing was.
func Pick(folder bool) (string, error) { return received(page.Call("pick", folder)) }

func received(promise js.Value) (string, error) {
	folder, err := giveway.Await(promise)
	if err != nil {
		return "", err
	}
	return folder.String(), nil
}

// OnDrop has f called, on a new goroutine, with what Pick would return for each drop.
func OnDrop(f func(folder string, err error)) {
	page.Call("onDrop", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() { f(received(args[0])) }()
		return nil
	}))
}

// OnLeave has f called, on a new goroutine, when the tab is hidden or about to close.
func OnLeave(f func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		go f()
		return nil
	})
	js.Global().Call("addEventListener", "beforeunload", listener)
	js.Global().Get("document").Call("addEventListener", "visibilitychange", listener)
}

// Download hands the user a file.
func Download(name string, data []byte) { page.Call("download", name, bytesOf(data)) }

// Trouble says why files are not being kept, or returns "". They then last as long as the tab.
func Trouble() string { return page.Call("trouble").String() }

// SetUnkept says whether closing the tab would lose work, so that the browser asks first.
func SetUnkept(unkept bool) { page.Set("unkept", unkept) }

// Persist asks the browser not to clear the files when it is short of room.
func Persist() { page.Call("persist") }

// Outdated reports whether a newer version waits for the page to be reloaded.
func Outdated() bool { return page.Get("outdated").Bool() }

// Shown takes away the page's sign of loading.
func Shown() { page.Call("shown") }
