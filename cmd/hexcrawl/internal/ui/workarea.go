//go:build !js

package ui

import (
	"image"
	"math"
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"
)

// WorkArea returns where the inside of the window can lie, with its frame clear of any
// taskbar, dock or menu bar. It is in logical pixels from the corner of the window's
// monitor, and empty if that is not known. Call it while the window runs.
func WorkArea() image.Rectangle {
	current := ebiten.Monitor()
	window, found := glfwWindow(ebiten.NewImage(1, 1))
	if current == nil || !found {
		return image.Rectangle{}
	}
	// Ebiten does not pass on what GLFW knows of this.
	monitor := exported(reflect.ValueOf(current).Elem().FieldByName("m"))
	var corner, area, frame []reflect.Value
	ebiten.RunOnMainThread(func() {
		corner = monitor.MethodByName("GetPos").Call(nil)
		area = monitor.MethodByName("GetWorkarea").Call(nil)
		frame = window.MethodByName("GetFrameSize").Call(nil) // each gives zeros with an error
	})
	if frame == nil {
		return image.Rectangle{}
	}
	pair := func(v []reflect.Value) image.Point { return image.Pt(int(v[0].Int()), int(v[1].Int())) }
	from := pair(area).Sub(pair(corner))
	to := from.Add(pair(area[2:])).Sub(pair(frame[2:]))
	from = from.Add(pair(frame))
	scale := eventDensity() / current.DeviceScaleFactor()
	logical := func(p image.Point, round func(float64) float64) image.Point {
		return image.Pt(int(round(float64(p.X)*scale)), int(round(float64(p.Y)*scale)))
	}
	return image.Rectangle{Min: logical(from, math.Ceil), Max: logical(to, math.Floor)}
}
