package sheet

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"hexcrawl/hexmap"
	"hexcrawl/render"
)

const markup = `<b>&"x) Tj \`

func island(t testing.TB, columns, rows int) *hexmap.Map {
	t.Helper()
	m, err := hexmap.New(hexmap.Frame{First: hexmap.Coord{Col: 1, Row: 1}, Columns: columns, Rows: rows}, hexmap.Sea)
	if err != nil {
		t.Fatal(err)
	}
	middle := m.Hex(hexmap.Coord{Col: 5, Row: 4})
	for h := range middle.Within(2) {
		m.SetTerrain(h, hexmap.ForestLight)
	}
	m.SetPlace(middle, hexmap.Place{Name: markup, Site: hexmap.Town, Note: "Łódź\r\nsells 🐉 eggs.\x00\xff", GMNote: "The reeve lies."})
	m.SetPlace(middle.Add(hexmap.Hex{R: 2}), hexmap.Place{Name: "Lair", Site: hexmap.Cave, Secret: true})
	return m
}

func write(t testing.TB, m *hexmap.Map, o Options) []byte {
	t.Helper()
	var out bytes.Buffer
	err := Write(t.Context(), &out, m, o)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// through returns what a program makes of some input, if it is installed.
func through(t *testing.T, input []byte, program string, args ...string) []byte {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil {
		t.Skip(err)
	}
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// distance returns the mean difference in green between two pictures, in 255ths.
func distance(a, b image.Image) float64 {
	sum, size := 0.0, a.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			_, p, _, _ := a.At(a.Bounds().Min.X+x, a.Bounds().Min.Y+y).RGBA()
			_, q, _, _ := b.At(b.Bounds().Min.X+x, b.Bounds().Min.Y+y).RGBA()
			sum += math.Abs(float64(p)-float64(q)) / 257
		}
	}
	return sum / float64(size.X*size.Y)
}

func TestPNGIsTheSceneAtTheChosenWidth(t *testing.T) {
	m := island(t, 12, 16)
	for _, o := range []Options{{Width: 701, Title: "Isle"}, {Width: 64, Bare: true}} {
		var last [2]int
		o.Progress = func(done, total int) { last = [2]int{done, total} }
		got := decode(t, write(t, m, o))
		p, _ := newPoster(m, o)
		size, _ := Measure(m, o)
		if got.Bounds().Dx() != o.Width || got.Bounds().Size() != size.Pixels || last[0] != last[1] || last[0] == 0 {
			t.Errorf("asked for %d, measured %v, got %v with progress %v", o.Width, size, got.Bounds(), last)
		}
		d := distance(got, render.Image(p.scene(new(render.Painter), p.view.Bounds)))
		if d > 0.01 {
			t.Errorf("the file is %g from the scene", d)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	decoder := xml.NewDecoder(bytes.NewReader(write(t, island(t, 9, 7), Options{Format: SVG, Title: "</title>\x01" + markup})))
	var words []string
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		text, ok := token.(xml.CharData)
		if ok {
			words = append(words, string(text))
		}
	}
	for _, want := range []string{markup, "</title>" + markup, "09.07"} {
		if !slices.Contains(words, want) {
			t.Errorf("no text reads %q", want)
		}
	}
}

func TestSVGLooksLikePNG(t *testing.T) {
	m, o := island(t, 9, 7), Options{Style: render.Style{Hide: render.Texture}}
	want := decode(t, write(t, m, o))
	o.Format = SVG
	d := distance(want, decode(t, through(t, write(t, m, o), "rsvg-convert")))
	if d > 3 {
		t.Errorf("the SVG is %.1f from the PNG", d)
	}
}

func TestPDF(t *testing.T) {
	m, o := island(t, 30, 20), Options{Format: PDF, Title: markup, Paper: Letter, HexMM: 15}
	// The map is 394 × 308 mm. Letter paper on its side shows 259 × 185, and 10 less on each further page.
	size, err := Measure(m, o)
	if err != nil || size.Pages != image.Pt(2, 2) {
		t.Fatalf("measured %v, %v", size, err)
	}
	file := write(t, m, o)
	if !bytes.Equal(file, write(t, m, o)) {
		t.Error("the same map gave different bytes")
	}
	pages := strings.Split(string(through(t, file, "pdftotext", "-", "-")), "\f")
	if len(pages)-1 != 1+4+1 {
		t.Fatalf("got %d pages, want an overview, four sheets and the key", len(pages)-1)
	}
	for page, wants := range map[int][]string{
		0: {"Overview of 4 sheets", "B2"}, 1: {"Sheet A1", "01.01"}, 4: {"Sheet B2", "30.20"},
		5: {"Light forest", "Cave", "05.04 " + markup, "Łódź", "The reeve lies.", "Lair"},
	} {
		for _, want := range wants {
			if !strings.Contains(pages[page], want) {
				t.Errorf("page %d lacks %q", page+1, want)
			}
		}
	}
	info := through(t, file, "pdfinfo", "-")
	if !bytes.Contains(info, []byte("(letter)")) {
		t.Errorf("the paper is not Letter:\n%s", info)
	}
	through(t, file, "pdftoppm", "-r", "10", "-f", "2", "-l", "2")
}

func TestAPDFAsksToBePrintedAtFullSize(t *testing.T) {
	file := string(write(t, island(t, 6, 6), Options{Format: PDF}))
	if !strings.Contains(file, "/Type /Catalog\n/ViewerPreferences <</PrintScaling /None>>") {
		t.Error("the catalogue does not turn scaling off")
	}
	var table int
	_, err := fmt.Sscanf(file[strings.LastIndex(file, "startxref"):], "startxref\n%d", &table)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(file[table:], "xref\n") {
		t.Errorf("startxref points to %.20q", file[table:])
	}
}

func TestSheetsShowEveryHexWhole(t *testing.T) {
	for _, l := range hexmap.Layouts() {
		for _, mm := range []float64{5, 12, 25.4, MaxHexMM} {
			f := hexmap.Frame{Layout: l, Columns: 23, Rows: 17}
			tiles := spread(f, A4, mm)
			for i := range f.Len() {
				h, found := f.AtIndex(i), false
				centre := image.Pt(int(f.Center(h).X*tiles.view.Radius), int(f.Center(h).Y*tiles.view.Radius))
				for n := range tiles.count() {
					found = found || centre.In(tiles.part(n%tiles.pages.X, n/tiles.pages.X))
				}
				if !found {
					t.Fatalf("%v at %g mm: %v is on no sheet", l, mm, f.Coord(h))
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	large := island(t, 1000, 1000)
	for want, o := range map[string]Options{
		"64 to 65000":         {Width: -1},
		"1 to 1000":           {HexPixels: math.NaN()},
		"not both":            {Width: 100, HexPixels: 10},
		"million in all":      {Width: MaxSide},
		"draw a PNG":          {Format: SVG},
		"the limit is 500":    {Format: PDF},
		"2 to 100":            {Format: PDF, HexMM: math.Inf(1)},
		"no size in pixels":   {Format: PDF, Width: 100},
		"only a PDF has page": {OnePage: true},
	} {
		var out bytes.Buffer
		_, measured := Measure(large, o)
		err := Write(t.Context(), &out, large, o)
		if err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 || measured == nil {
			t.Errorf("%+v: wrote %d bytes with %v, want %q", o, out.Len(), err, want)
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("no space left")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestCancelAndFailure(t *testing.T) {
	m := island(t, 40, 30)
	for _, format := range Formats.Values() {
		ctx, cancel := context.WithCancel(t.Context())
		err := Write(ctx, io.Discard, m, Options{Format: format, Progress: func(int, int) { cancel() }})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling a %v gave %v", format, err)
		}
		cancel()
		err = Write(t.Context(), fullDisk{}, island(t, 9, 7), Options{Format: format})
		if !errors.Is(err, errFull) {
			t.Errorf("a %v on a full disk gave %v", format, err)
		}
	}
}

func TestTableFitsAPageWhenItCan(t *testing.T) {
	for days, pages := range map[int]int{5: 1, 60: 1, 120: 2} {
		table := Table{Title: markup, Columns: []Column{{"Day", true}, {"Ground", false}}, Notes: []string{"Carry 40 lb of food."}}
		for day := range days {
			table.Rows = append(table.Rows, []string{fmt.Sprint(day + 1), fmt.Sprintf("Moor %d.", day+1)})
		}
		table.Map, table.Overlay = island(t, 9, 7), new(render.Overlay)
		var file bytes.Buffer
		err := WriteTable(&file, table, A4)
		if err != nil {
			t.Fatal(err)
		}
		text := string(through(t, file.Bytes(), "pdftotext", "-", "-"))
		if strings.Count(text, "\f") != pages || strings.Count(text, "Moor") != days || !strings.Contains(text, table.Notes[0]) {
			t.Errorf("%d days gave, for %d pages:\n%s", days, pages, text)
		}
	}
	err := WriteTable(io.Discard, Table{Rows: [][]string{{"x"}}}, A4)
	if err == nil {
		t.Error("a row with too many cells was accepted")
	}
}

func FuzzLettering(f *testing.F) {
	f.Add("Ωμέγα Жук 漢\u200b\u0301\u00ad\ufeff🐉", 1.0, 0.0, 0.0, 0.0)
	f.Add("\x00\n\n \t", 0.001, 90.0, 360.0, 1.0)
	f.Add(strings.Repeat("Long ", 300), 1e9, -1e9, 1e-300, -2.0)
	f.Add("Far", -1.0, 1e300, 1e300, 1e300)
	f.Fuzz(func(t *testing.T, text string, size, angle, curve, offset float64) {
		sum := size + angle + curve + offset
		if math.IsNaN(sum - sum) {
			t.Skip("a file cannot hold such numbers")
		}
		m := island(t, 7, 6)
		at := m.Hex(hexmap.Coord{Col: 3, Row: 3})
		m.SetPlace(at, hexmap.Place{Name: text, Note: text})
		m.SetLabels([]hexmap.Label{{Text: text, At: at, Size: size, Angle: angle, Curve: curve, Offset: hexmap.Point{X: offset}}})
		m.SetRegions([]hexmap.Region{{Name: text + "s", Colour: text, Hexes: []hexmap.Hex{at}}})
		decode(t, write(t, m, Options{Title: text, Width: 400}))
		err := xml.Unmarshal(write(t, m, Options{Format: SVG, Title: text}), new(struct{}))
		if err != nil {
			t.Error(err)
		}
		file := write(t, m, Options{Format: PDF, Title: text})
		if !bytes.HasSuffix(file, []byte("%%EOF\n")) {
			t.Error("the PDF is cut short")
		}
	})
}

func TestALegendListsOnlyWhatThePictureShows(t *testing.T) {
	m := island(t, 10, 8)
	svg := string(write(t, m, Options{Format: SVG, Legend: true, Style: render.Style{Hide: render.Secrets}}))
	for name, want := range map[string]bool{"Light forest": true, "Sea": true, "Town": true, "Cave": false, "Swamp": false} {
		if strings.Contains(svg, ">"+name+"<") != want {
			t.Errorf("%s is in the legend: %v", name, !want)
		}
	}
	for _, width := range []int{MinWidth, 900} {
		o := Options{Width: width, Legend: true}
		size, _ := Measure(m, o)
		plain, _ := Measure(m, Options{Width: width})
		got, err := png.Decode(bytes.NewReader(write(t, m, o)))
		if err != nil || got.Bounds().Size() != size.Pixels || size.Pixels.Y <= plain.Pixels.Y {
			t.Errorf("at %d pixels it measures %v, and %v without a legend (%v)", width, size, plain, err)
		}
	}
}

func TestSVGLinksHaveThePrefixThatViewersKnow(t *testing.T) {
	file := string(write(t, island(t, 6, 6), Options{Format: SVG}))
	links := strings.Count(file, "href=")
	if links == 0 || strings.Count(file, " xlink:href=") != links {
		t.Errorf("not all of the %d links are xlink:href", links)
	}
}
