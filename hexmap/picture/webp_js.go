package picture

import (
	"image"
	"syscall/js"

	"hexcrawl/hexmap/giveway"
)

// decodeWebP has the browser do it, on another thread. Go's decoder cannot give way, and
// would freeze the tab for seconds.
func decodeWebP(data []byte) (image.Image, error) {
	page := js.Global()
	file := page.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(file, data)
	bitmap, err := giveway.Await(page.Call("createImageBitmap", page.Get("Blob").New([]any{file})))
	if err != nil {
		return nil, err
	}
	defer bitmap.Call("close")
	const rows = 64 // that are fetched at a time
	width, height := bitmap.Get("width").Int(), bitmap.Get("height").Int()
	strip := page.Get("OffscreenCanvas").New(width, rows).Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	decoded := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := 0; y < height; y += rows {
		giveway.Turn()
		strip.Call("clearRect", 0, 0, width, rows)
		strip.Call("drawImage", bitmap, 0, -y)
		js.CopyBytesToGo(decoded.Pix[y*decoded.Stride:], strip.Call("getImageData", 0, 0, width, rows).Get("data"))
	}
	return decoded, nil
}
