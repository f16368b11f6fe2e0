package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"hexcrawl/render/scene"
)

func TestPackingTheStreamsOurselvesGivesTheFileThatFpdfWould(t *testing.T) {
	// One page is longer than a piece that is packed at once.
	scribble := func(d *pdf, between func()) {
		r := rand.New(rand.NewPCG(1, 2))
		for _, points := range []int{0, 30_000, 3} {
			between()
			line := make(scene.Line, points)
			for i := range line {
				line[i] = scene.Pt(1000*r.Float64(), 1000*r.Float64())
			}
			d.draw(scene.Fill{Loops: []scene.Line{line}}, scene.Text{Text: "Vale", Face: scene.Sans, Size: 12})
			d.outline(scene.Text{Text: strconv.Itoa(points), Size: 12}.Letters()[0], 12, scene.Colour("ink")) // a template
		}
	}
	var got, want, file bytes.Buffer
	ours, theirs := newPDF("a"), newPDF("a")
	scribble(ours, func() {
		ours.packPage()
		ours.AddPage()
	})
	theirs.SetCompression(true)
	scribble(theirs, theirs.AddPage)
	err := errors.Join(ours.finish(&got), theirs.Output(&file))
	const resources = "<</ProcSet [/PDF /Text /ImageB /ImageC /ImageI]\n"
	idle := bytes.ReplaceAll(file.Bytes(), []byte(resources+"/Font"), []byte(resources+"/Idle"))
	err = errors.Join(err, rewrite(&want, idle, theirs.mended))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("ours has %d bytes and Fpdf's %d, and they differ", got.Len(), want.Len())
	}
}

func TestEveryOffsetOfAPDFLeadsToItsObject(t *testing.T) {
	file := write(t, island(t, 30, 20), Options{Format: PDF, HexMM: 15})
	offsets := regexp.MustCompile(`(?m)^(\d{10}) 00000 n $`).FindAllSubmatch(file, -1)
	if len(offsets) == 0 {
		t.Fatal("there is no table of offsets")
	}
	for i, match := range offsets {
		at, _ := strconv.Atoi(string(match[1]))
		if !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d is not at %d, where there is %.12q", i+1, at, file[at:])
		}
	}
}
