package scene

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func testFont(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("/usr/share/fonts/truetype/noto/NotoRashiHebrew-Regular.ttf")
	if err != nil {
		t.Skip(err)
	}
	return data
}

func TestAnAddedFontComesBeforeTheSystems(t *testing.T) {
	t.Cleanup(DropFonts)
	hebrew, latin, count := pathOf("א"), pathOf("a"), FontChanges()
	err := AddFont(testFont(t))
	if err != nil {
		t.Fatal(err)
	}
	if slices.Equal(pathOf("א"), hebrew) || !slices.Equal(pathOf("a"), latin) || FontChanges() != count+1 {
		t.Error("the font should change Hebrew letters alone, and be counted")
	}
}

func TestBadFontsAreRefused(t *testing.T) {
	good := Sans.File()
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":      {nil, errNotAFont},
		"picture":    {[]byte("\x89PNG\r\n\x1a\n and so on"), errNotAFont},
		"web font":   {append([]byte("wOF2"), good[4:]...), errNotAFont},
		"cut short":  {good[:len(good)/2], errFontDamaged},
		"no tables":  {[]byte("OTTO\x00\x00\x00\x00\x00\x00\x00\x00"), errFontDamaged},
		"collection": {[]byte("ttcf\x00\x01\x00\x00\xff\xff\xff\xff"), errFontDamaged},
		"no glyphs":  {bytes.Replace(good, []byte("loca"), []byte("locb"), 1), errNoOutlines},
	} {
		err := AddFont(c.data)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	_, err := ReadFont(io.LimitReader(rand.NewChaCha8([32]byte{}), 2*MaxFontSize))
	if !errors.Is(err, errFontTooLarge) {
		t.Errorf("a huge file gave %v", err)
	}
}

func TestADamagedFontStillLeavesLetters(t *testing.T) {
	t.Cleanup(DropFonts)
	good, random := testFont(t), rand.New(rand.NewPCG(1, 1))
	for i := range 100 {
		data := slices.Clone(good)
		for range 30 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		DropFonts()
		_ = AddFont(data) // it may be refused
		if len(Text{Text: "שָׁלוֹם"}.Letters()) == 0 {
			t.Errorf("font %d leaves nothing to draw", i)
		}
	}
}
