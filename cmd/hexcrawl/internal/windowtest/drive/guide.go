//go:build window

package main

import (
	"fmt"
	"image"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/guide"
)

// A run is a stage, with what the script has seen and filmed so far.
type run struct {
	stage
	home    string
	follows guide.Topic
	seen    map[string]bool
	address string // of the players' page
	frames  []string
}

// look notes every text on the screen, if the script follows a page of the guide.
func (r *run) look() {
	if r.follows == "" {
		return
	}
	for _, w := range r.Screen().Widgets {
		r.seen[w.Name] = true
		r.seen[w.Value] = true
		if w.Name == "Address" {
			r.address = w.Value
		}
	}
}

// checkLabels fails unless all that the page has in bold has been on the screen.
func (r *run) checkLabels() {
	if r.follows == "" {
		return
	}
	r.look()
	page, _, err := r.follows.Open()
	r.must(err)
	seen := slices.Collect(maps.Keys(r.seen))
	missing := slices.DeleteFunc(page.Labels(), func(label string) bool {
		return slices.ContainsFunc(seen, func(shown string) bool { return guide.Names(label, shown) })
	})
	if len(missing) > 0 {
		r.Fatalf("%s names %q, which the script never saw", r.follows, missing)
	}
}

// post does what a player's phone would, on the page whose address was last shown.
func (r *run) post(route, body string) {
	page, err := url.Parse(r.address)
	r.must(err)
	page.Host = "127.0.0.1:" + page.Port()
	answer, err := http.Post(page.JoinPath(route).String(), "application/json", strings.NewReader(body))
	r.must(err)
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusCreated {
		reason, _ := io.ReadAll(answer.Body) // the status says enough without it
		r.Fatalf("%s: %s: %s", route, answer.Status, reason)
	}
}

func (r *run) until(text string, keys []string) {
	const most = 40
	for range most {
		if r.Shows(text) {
			return
		}
		r.Key(keys...)
	}
	r.Await(text)
}

func (r *run) copyIn(file string) {
	text, err := os.ReadFile(file)
	r.must(err)
	r.must(os.WriteFile(filepath.Join(r.home, filepath.Base(file)), text, 0o644))
}

// shot takes a picture of the screen, or of a part: "dialog", or ImageMagick's WxH+X+Y.
func (r *run) shot(file, part string) {
	r.Screenshot(file)
	if part == "dialog" {
		var box image.Rectangle
		for _, w := range r.Screen().Widgets {
			box = box.Union(w.Box)
		}
		box.Min.Y -= 16 // the title is as wide as the dialog
		box.Max.Y += 16
		part = fmt.Sprintf("%dx%d+%d+%d", box.Dx(), box.Dy(), box.Min.X, box.Min.Y)
	}
	if part != "" {
		r.convert(file, "-crop", part, "+repage", file)
	}
}

// frame adds the screen to the animation, for some seconds.
func (r *run) frame(seconds float64) {
	file := filepath.Join(r.home, fmt.Sprintf(".frame%d.png", len(r.frames)))
	r.Screenshot(file)
	r.frames = append(r.frames, "-delay", fmt.Sprint(int(100*seconds)), file)
}

// film writes the frames as a GIF. With one palette and no dithering, each holds only what changed.
func (r *run) film(file string) {
	r.convert(slices.Concat(r.frames, []string{"-loop", "0", "+dither", "+remap", "-layers", "Optimize", file})...)
}

func (r *run) convert(args ...string) {
	out, err := exec.Command("convert", args...).CombinedOutput()
	if err != nil {
		r.Fatalf("convert: %v\n%s", err, out)
	}
}

func (r *run) must(err error) {
	if err != nil {
		r.Fatalf("%v", err)
	}
}
