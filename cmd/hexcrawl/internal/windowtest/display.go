//go:build window

package windowtest

import (
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"unicode"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// This file does what a desktop would, since Xvfb runs none.

func (d *Driver) connect() (*xgb.Conn, xproto.Window) {
	xgb.Logger = log.New(io.Discard, "", 0) // it remarks on the missing authority file
	conn, err := xgb.NewConnDisplay(d.Display)
	d.check(err)
	return conn, xproto.Setup(conn).DefaultScreen(conn).Root
}

func (d *Driver) check(err error) {
	if err != nil {
		d.Fatalf("%v", err)
	}
}

func (d *Driver) configureDisplay(density int) {
	conn, root := d.connect()
	defer conn.Close()
	resources := fmt.Appendf(nil, "Xft.dpi: %d\n", 96*density)
	d.check(xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, root, xproto.AtomResourceManager,
		xproto.AtomString, 8, uint32(len(resources)), resources).Check())
	// A key held through a slow frame must not repeat.
	d.check(xproto.ChangeKeyboardControlChecked(conn, xproto.KbAutoRepeatMode, []uint32{xproto.AutoRepeatModeOff}).Check())
}

// provideKeys puts the letters of a text that a US keyboard lacks on its unused
// keys. Left to itself xdotool takes them off again before a busy window looks.
func (d *Driver) provideKeys(text string) {
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return r <= unicode.MaxASCII })
	if len(letters) == 0 {
		return
	}
	slices.Sort(letters)
	conn, _ := d.connect()
	defer conn.Close()
	for i, r := range slices.Compact(letters) {
		sym := xproto.Keysym(r)
		if r > unicode.MaxLatin1 {
			sym |= 1 << 24
		}
		const firstSpare = 208 // media keys, from here up
		d.check(xproto.ChangeKeyboardMappingChecked(conn, 1, xproto.Keycode(firstSpare+i), 2, []xproto.Keysym{sym, sym}).Check())
	}
	d.Screen()
}

func (d *Driver) atom(conn *xgb.Conn, name string) xproto.Atom {
	reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
	d.check(err)
	return reply.Atom
}

func (d *Driver) window() (id xproto.Window) {
	_, err := fmt.Sscan(d.run("xdotool", "search", "--onlyvisible", "--class", "Hexcrawl"), &id)
	d.check(err)
	return id
}

func (d *Driver) tell(conn *xgb.Conn, kind string, data ...uint32) {
	to := d.window()
	message := xproto.ClientMessageEvent{
		Format: 32, Window: to, Type: d.atom(conn, kind),
		Data: xproto.ClientMessageDataUnionData32New(append(data, make([]uint32, 5-len(data))...)),
	}
	d.check(xproto.SendEventChecked(conn, false, to, 0, string(message.Bytes())).Check())
}

// CloseWindow presses the close button of the window's frame.
func (d *Driver) CloseWindow() {
	conn, _ := d.connect()
	defer conn.Close()
	d.tell(conn, "WM_PROTOCOLS", uint32(d.atom(conn, "WM_DELETE_WINDOW")))
}

// drop does as a file manager would.
func (d x11) drop(paths ...string) {
	conn, root := d.connect()
	defer conn.Close()
	source, err := xproto.NewWindowId(conn)
	d.check(err)
	d.check(xproto.CreateWindowChecked(conn, 0, source, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	d.check(xproto.SetSelectionOwnerChecked(conn, source, d.atom(conn, "XdndSelection"), xproto.TimeCurrentTime).Check())
	const version = 5 << 24
	d.tell(conn, "XdndEnter", uint32(source), version, uint32(d.atom(conn, "text/uri-list")))
	d.tell(conn, "XdndDrop", uint32(source))
	var request xproto.SelectionRequestEvent
	d.Until("the window to ask for the dropped file", func() (asked bool) {
		event, _ := conn.PollForEvent()
		request, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	list := []byte("file://" + strings.Join(paths, "\r\nfile://") + "\r\n")
	xproto.ChangeProperty(conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list)
	notice := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	d.check(xproto.SendEventChecked(conn, false, request.Requestor, 0, string(notice.Bytes())).Check())
	d.Screen()
	d.Screen() // the source must outlive the window's reply
}
