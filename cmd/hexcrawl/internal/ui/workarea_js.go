package ui

import "image"

// WorkArea is empty, since a page does not place its window.
func WorkArea() image.Rectangle { return image.Rectangle{} }
