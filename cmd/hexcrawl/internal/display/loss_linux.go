package display

import "github.com/ebitengine/purego"

// OnLoss has f called if the X server goes away. Xlib ends the process when f returns,
// and nothing that is deferred runs. The thread that found the loss waits meanwhile.
func OnLoss(f func()) {
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return // Check has refused such a computer
	}
	var setHandler func(handler uintptr) uintptr
	purego.RegisterLibFunc(&setHandler, xlib, "XSetIOErrorHandler")
	setHandler(purego.NewCallback(func(uintptr) uintptr {
		f()
		return 0
	}))
	go listen(xlib)
}

// listen waits on a connection of its own, which finds the loss at once. The window's
// may not for minutes, since Mesa can hang in the frame that it was showing.
func listen(xlib uintptr) {
	var open func(name *byte) uintptr
	var nextEvent func(connection uintptr, event *[24]uint64) int32
	purego.RegisterLibFunc(&open, xlib, "XOpenDisplay")
	purego.RegisterLibFunc(&nextEvent, xlib, "XNextEvent")
	connection := open(nil)
	for connection != 0 {
		nextEvent(connection, new([24]uint64))
	}
}
