package shell

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/parcel"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

// pickOut has a file written, and then downloads it. A map or a pack is also kept, since
// the document may name it.
func (t *browserTab) pickOut(r ui.FileRequest) {
	write := r.Done
	if slices.Contains(r.Extensions, extension) {
		r.Done = func(path string) {
			write(path)
			t.saved(path)
		}
		t.pickSave(r)
		return
	}
	folder, err := os.MkdirTemp(browser.Passing, "out")
	if err != nil {
		t.ui.Warn(err)
		return
	}
	write(filepath.Join(folder, filepath.Base(r.Path)))
	t.desk.AfterWait(func() {
		desk.Wait(t.desk, "Preparing the download", func(*desk.Job) ([]parcel.File, error) {
			defer os.RemoveAll(folder)
			return parcel.Wrap(folder)
		}, func(files []parcel.File) {
			for _, f := range files {
				browser.Download(f.Name, f.Data)
			}
		})
	})
}

// pickSave asks only for a name. The file goes beside the document's own.
func (t *browserTab) pickSave(r ui.FileRequest) {
	folder, name := browser.Files, filepath.Base(r.Path)
	if t.desk.Path != "" {
		folder = filepath.Dir(t.desk.Path)
	}
	var dialog *ui.Dialog
	dialog = t.ui.Form(r.Title, r.Verb, func() *ui.Node {
		return ui.Column(
			ui.Field("File name", ui.String(name, ui.Set(&name)).Live().Name("File name").Focus()),
			ui.Note("It is downloaded, and also kept in this browser."),
		)
	}, func() error {
		path, err := pathFor(folder, name)
		if err != nil {
			return err
		}
		_, err = os.Stat(path)
		if err != nil {
			r.Done(path)
			return nil
		}
		t.ui.Confirm("Replace the file?", "This browser already keeps a "+filepath.Base(path)+".", "Replace", func() {
			dialog.Close()
			r.Done(path)
		})
		return ui.KeepOpen
	})
}

func pathFor(folder, name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" || strings.ContainsAny(name, `/\`) {
		return "", errors.New("type a name, with no slash in it")
	}
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	return filepath.Join(folder, name), os.MkdirAll(folder, 0o777)
}

func (t *browserTab) saved(path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.ui.Warn(err)
		return
	}
	browser.Download(filepath.Base(path), data)
}
