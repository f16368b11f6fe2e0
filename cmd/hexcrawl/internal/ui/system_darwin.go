package ui

import (
	"github.com/ebitengine/purego/objc"
	"github.com/hajimehoshi/ebiten/v2"

	"hexcrawl/cmd/hexcrawl/internal/input"
)

const habits = input.Mac

// eventDensity returns the screen's pixels in each of an event's points.
func eventDensity() float64 { return Density() }

func application() objc.ID {
	return objc.ID(objc.GetClass("NSApplication")).Send(objc.RegisterName("sharedApplication"))
}

// scrolled asks AppKit about the event in hand, since GLFW does not tell a wheel from a trackpad.
func scrolled(offset input.Point) input.Turn {
	const scrollWheel, command = 22, 1 << 20 // NSEventTypeScrollWheel, NSEventModifierFlagCommand
	event := application().Send(objc.RegisterName("currentEvent"))
	precise := objc.Send[uint](event, objc.RegisterName("type")) == scrollWheel &&
		objc.Send[bool](event, objc.RegisterName("hasPreciseScrollingDeltas"))
	flags := objc.Send[uint](event, objc.RegisterName("modifierFlags"))
	return input.DesktopTurn(offset, precise, input.Held{Meta: flags&command != 0})
}

// listenToPinches teaches GLFW's view the one gesture that it lacks.
func listenToPinches(log *mouseLog) {
	magnify := objc.NewIMP(func(_ objc.ID, _ objc.SEL, event objc.ID) {
		log.turn(input.Turn{Spread: objc.Send[float64](event, objc.RegisterName("magnification"))})
	})
	objc.GetClass("GLFWContentView").AddMethod(objc.RegisterName("magnifyWithEvent:"), magnify, "v@:@")
}

// takeKeysBack has the window hear letters again. Ebiten leaves them with its view for text input.
func takeKeysBack() {
	ebiten.RunOnMainThread(func() {
		window := application().Send(objc.RegisterName("mainWindow"))
		window.Send(objc.RegisterName("makeFirstResponder:"), window.Send(objc.RegisterName("contentView")))
	})
}
