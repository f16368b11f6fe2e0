package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
)

// exifStart returns the start of a JPEG: a comment, then Exif with a make and an orientation.
func exifStart(order binary.AppendByteOrder, mark string, o uint16) []byte {
	tiff := order.AppendUint32(order.AppendUint16([]byte(mark), 42), 8)
	for _, word := range []uint16{2, 0x010f, 2, 0, 0, 0, 0, 0x0112, 3, 0, 0, o, 0} {
		tiff = order.AppendUint16(tiff, word)
	}
	return slices.Concat([]byte("\xff\xd8\xff\xfe\x00\x04hi\xff\xe1\x00"), []byte{byte(8 + len(tiff))}, []byte("Exif\x00\x00"), tiff)
}

func TestAPhotographIsTurnedAsImagingTurnsIt(t *testing.T) {
	src := image.NewRGBA(image.Rect(0, 0, 90, 2*strip+7))
	_, _ = rand.NewChaCha8([32]byte{}).Read(src.Pix) // it never fails
	var plain bytes.Buffer
	err := jpeg.Encode(&plain, src, nil)
	if err != nil {
		t.Fatal(err)
	}
	for mark, order := range map[string]binary.AppendByteOrder{"MM": binary.BigEndian, "II": binary.LittleEndian} {
		for o := range uint16(10) {
			file := append(exifStart(order, mark, o), plain.Bytes()[2:]...)
			got, err := decode(file, 0)
			want, wantErr := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
			if err != nil || wantErr != nil {
				t.Fatal(err, wantErr)
			}
			if orientationOf(file) != orientation(o) || got.Bounds() != want.Bounds() || !bytes.Equal(imaging.Clone(got).Pix, imaging.Clone(want).Pix) {
				t.Errorf("orientation %d, in the order %s, differs", o, mark)
			}
		}
	}
}

func TestExifThatIsCutShortTurnsNothing(t *testing.T) {
	const lengthAt = 11
	whole := exifStart(binary.BigEndian, "MM", 6)
	for n := lengthAt + 1; n < len(whole); n++ {
		cut := slices.Clone(whole[:n])
		cut[lengthAt] = byte(n - lengthAt + 1)
		if orientationOf(whole[:n]) != 0 || orientationOf(cut) != 0 {
			t.Errorf("%d bytes of %d gave an orientation", n, len(whole))
		}
	}
}
