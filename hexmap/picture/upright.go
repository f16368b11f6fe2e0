package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"

	"hexcrawl/hexmap/giveway"
)

// An orientation is Exif's number for the way that a camera was held.
type orientation uint16

// turns puts each orientation right, but for the one that already is.
var turns = map[orientation]struct {
	apply    func(image.Image) *image.NRGBA
	sideways bool // rows become columns
	reversed bool // the first row becomes the last
}{
	2: {imaging.FlipH, false, false},
	3: {imaging.Rotate180, false, true},
	4: {imaging.FlipV, false, true},
	5: {imaging.Transpose, true, false},
	6: {imaging.Rotate270, true, true},
	7: {imaging.Transverse, true, true},
	8: {imaging.Rotate90, true, false},
}

// upright is imaging.AutoOrientation in strips.
func upright(src image.Image, o orientation) image.Image {
	turn, needed := turns[o]
	if !needed {
		return src
	}
	from := src.Bounds()
	placed := func(x, y int) image.Point {
		if turn.sideways {
			return image.Pt(y, x)
		}
		return image.Pt(x, y)
	}
	dst := image.NewNRGBA(image.Rectangle{Max: placed(from.Dx(), from.Dy())})
	for y := 0; y < from.Dy(); y += strip {
		giveway.Turn()
		rows := imaging.Crop(src, image.Rect(0, y, from.Dx(), y+strip).Add(from.Min))
		at := placed(0, y)
		if turn.reversed {
			at = placed(0, from.Dy()-y-rows.Rect.Dy())
		}
		paste(dst, turn.apply(rows), at)
	}
	return dst
}

// orientationOf returns what a JPEG says of itself, or 0. Imaging reads it too, but tells no one.
func orientationOf(file []byte) orientation {
	const app1, scan = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != scan {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		tiff, isExif := bytes.CutPrefix(rest[4:end], []byte("Exif\x00"))
		if rest[1] == app1 && isExif && len(tiff) > 8 {
			return orientationIn(tiff[1:]) // after a byte of padding
		}
		rest = rest[end:]
	}
	return 0
}

// orientationIn looks through the first directory of a TIFF, which has at least its header.
func orientationIn(tiff []byte) orientation {
	const tag, entrySize, valueAt = 0x0112, 12, 8
	var order binary.ByteOrder = binary.BigEndian
	if bytes.HasPrefix(tiff, []byte("II")) {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(tiff[4:]))
	if start+2 > uint64(len(tiff)) {
		return 0
	}
	entries := tiff[start+2:]
	for range min(int(order.Uint16(tiff[start:])), len(entries)/entrySize) {
		if order.Uint16(entries) == tag {
			return orientation(order.Uint16(entries[valueAt:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}
