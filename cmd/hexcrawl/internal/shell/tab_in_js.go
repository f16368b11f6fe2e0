package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/parcel"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/hexmap/key"
)

func (t *browserTab) pick(r ui.FileRequest) {
	switch {
	case r.Save:
		t.pickOut(r)
	case r.Folders:
		t.ui.Show(&ui.Dialog{
			Title: r.Title, Cancel: "Cancel",
			Body: func() *ui.Node { return ui.Text("Is it one file, or a folder of them?") },
			Actions: []ui.Action{
				{Label: "Choose a folder…", Do: func() error { t.pickIn(r, true); return nil }},
				{Label: "Choose a file…", Do: func() error { t.pickIn(r, false); return nil }},
			},
		})
	default:
		t.pickIn(r, false)
	}
}

func (t *browserTab) pickIn(r ui.FileRequest, folder bool) {
	d := t.desk
	go func() {
		batch, err := browser.Pick(folder)
		d.Post(func() {
			t.ui.Warn(err)
			if batch != "" {
				t.admit(batch, r)
			}
		})
	}()
}

func (t *browserTab) takeDrop(batch string, err error) {
	if err != nil {
		t.ui.Warn(err)
		return
	}
	if !t.takenOver {
		endings := slices.Concat([]string{extension}, importable(), key.Extensions())
		t.admit(batch, ui.FileRequest{Title: "Open", Extensions: endings, Folders: true, Done: func(path string) { t.drop = path }})
	}
}

func (t *browserTab) dropped() (string, error) {
	path := t.drop
	t.drop = ""
	return path, nil
}

// admit answers a request from a batch of files. The rest are there for that one to name.
func (t *browserTab) admit(batch string, r ui.FileRequest) {
	files, err := parcel.List(batch)
	if err != nil {
		t.ui.Warn(err)
		return
	}
	choices := candidates(files, r)
	if len(choices) == 1 {
		t.take(batch, choices[0], r.Done)
		return
	}
	var dialog *ui.Dialog
	row := func(i int) *ui.Node {
		return ui.Item(ui.Icon("file", 16).Color(ui.Dim), ui.Label(choices[i]).Grow()).Quiet().OnClick(func() {
			dialog.Close()
			t.take(batch, choices[i], r.Done)
		})
	}
	dialog = t.ui.Show(&ui.Dialog{
		Title: fmt.Sprint(r.Title, ": which one?"), Height: 380, Cancel: "Cancel",
		Body: func() *ui.Node { return ui.Column(ui.List(len(choices), 30, row)) },
	})
}

// candidates returns the files of a batch that may be the one meant, or else its folder.
func candidates(files []string, r ui.FileRequest) []string {
	wanted := endingIn(files, r.Extensions...)
	games := endingIn(wanted, extension)
	if len(games) > 0 {
		return games
	}
	top, _, nested := strings.Cut(files[0], "/")
	maps := slices.DeleteFunc(slices.Clone(wanted), isPicture) // a map's pictures come with it
	switch {
	case nested && r.Folders && len(endingIn(maps, ".tmx", ".tmj")) == 0:
		return []string{top}
	case len(maps) > 0:
		return maps
	case len(wanted) > 0:
		return wanted
	}
	return files
}

func endingIn(files []string, endings ...string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return !slices.Contains(endings, strings.ToLower(filepath.Ext(file)))
	})
}

// take keeps the batch in the browser if a document may go on naming its file. What is
// imported is read once, and needs no room.
func (t *browserTab) take(batch, file string, done func(path string)) {
	if !strings.EqualFold(filepath.Ext(file), extension) && !isPicture(file) {
		t.desk.OnClose(func() { go os.RemoveAll(batch) }) //nolint:errcheck // it goes with the tab at the latest
		done(filepath.Join(batch, file))
		return
	}
	desk.Wait(t.desk, "Reading "+filepath.Base(file), func(*desk.Job) (string, error) {
		return parcel.Keep(batch, browser.Files)
	}, func(folder string) {
		done(filepath.Join(folder, file))
	})
}
