//go:build window

package windowtest

import (
	"encoding/binary"
	"image"

	"github.com/jezek/xgb/xproto"
)

// SetWorkArea tells programs that panels take all of the screen but a part.
func (d *Driver) SetWorkArea(area image.Rectangle) {
	d.staysPut = true
	conn, root := d.connect()
	defer conn.Close()
	set := func(name string, kind xproto.Atom, values ...uint32) {
		data, err := binary.Append(nil, binary.LittleEndian, values)
		d.check(err)
		d.check(xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, root, d.atom(conn, name), kind, 32, uint32(len(values)), data).Check())
	}
	set("_NET_SUPPORTING_WM_CHECK", xproto.AtomWindow, uint32(root))
	set("_NET_SUPPORTED", xproto.AtomAtom, uint32(d.atom(conn, "_NET_WORKAREA")), uint32(d.atom(conn, "_NET_CURRENT_DESKTOP")))
	set("_NET_CURRENT_DESKTOP", xproto.AtomCardinal, 0)
	set("_NET_WORKAREA", xproto.AtomCardinal, uint32(area.Min.X), uint32(area.Min.Y), uint32(area.Dx()), uint32(area.Dy()))
}

// Bounds returns where the window is on the screen.
func (d *Driver) Bounds() image.Rectangle {
	conn, _ := d.connect()
	defer conn.Close()
	g, err := xproto.GetGeometry(conn, xproto.Drawable(d.window())).Reply()
	d.check(err)
	return image.Rect(0, 0, int(g.Width), int(g.Height)).Add(image.Pt(int(g.X), int(g.Y)))
}

// Pixels returns what a part of the screen shows.
func (d *Driver) Pixels(r image.Rectangle) []byte {
	conn, root := d.connect()
	defer conn.Close()
	reply, err := xproto.GetImage(conn, xproto.ImageFormatZPixmap, xproto.Drawable(root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), ^uint32(0)).Reply()
	d.check(err)
	return reply.Data
}

// Cover lays a white window over a part of the screen while f runs.
func (d *Driver) Cover(r image.Rectangle, f func()) {
	conn, root := d.connect()
	defer conn.Close()
	cover, err := xproto.NewWindowId(conn)
	d.check(err)
	const white = 0xffffff
	d.check(xproto.CreateWindowChecked(conn, 0, cover, root, int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()),
		0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{white}).Check())
	d.check(xproto.MapWindowChecked(conn, cover).Check())
	f()
	d.check(xproto.DestroyWindowChecked(conn, cover).Check())
}
