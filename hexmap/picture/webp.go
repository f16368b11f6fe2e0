//go:build !js

package picture

import (
	"bytes"
	"image"

	"golang.org/x/image/webp"
)

func decodeWebP(data []byte) (image.Image, error) { return webp.Decode(bytes.NewReader(data)) }
