//go:build !js && !darwin

package ui

import "hexcrawl/cmd/hexcrawl/internal/input"

const habits = input.PC

// eventDensity returns the screen's pixels in each of an event's points.
func eventDensity() float64 { return 1 }

func scrolled(offset input.Point) input.Turn { return input.DesktopTurn(offset, false, input.Held{}) }

// listenToPinches has nothing to do: a pinch arrives as turns of the wheel.
func listenToPinches(*mouseLog) {}

// takeKeysBack has nothing to do: the window hears letters also while a field does.
func takeKeysBack() {}
