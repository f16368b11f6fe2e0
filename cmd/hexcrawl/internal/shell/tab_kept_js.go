package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/cmd/hexcrawl/internal/browser"
	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/parcel"
	"hexcrawl/cmd/hexcrawl/internal/ui"
	"hexcrawl/sim/scenario"
)

const aboutKeeping = "Your work is kept as you make it, but only in this browser, on this device: nothing is sent anywhere. " +
	"Clearing the browser's data removes it, and so may the browser itself, as when a private window closes. " +
	"Save downloads a copy that is yours, and that the desktop's Hexcrawl opens too."

// A keptList is the dialog of the files that the browser keeps.
type keptList struct {
	*browserTab
	dialog *ui.Dialog
	files  []string
}

func (t *browserTab) showKept() {
	k := &keptList{browserTab: t}
	k.read()
	k.dialog = t.ui.Show(&ui.Dialog{Title: "Kept in this browser", Width: 620, Height: 460, Cancel: "Close", Body: k.body})
}

func (k *keptList) read() {
	files, _ := parcel.List(browser.Files) // there is no folder until a file is kept
	k.files = slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, scenario.BackupPath("")) })
}

func (k *keptList) body() *ui.Node {
	list := ui.List(len(k.files), 36, k.row)
	if len(k.files) == 0 {
		list = ui.Note("The files that you save or open will be listed here.").Pad(8).Grow()
	}
	return ui.Column(
		ui.If(k.trouble != "", ui.Text("Nothing new is being kept, because "+k.trouble+".").Color(ui.Bad)),
		ui.Note(aboutKeeping),
		ui.Column(list).Pad(4).Background(ui.Backdrop).Border(ui.Line).Radius(6).Grow(),
		ui.If(len(k.files) > 1, ui.Row(ui.Button("Download all", k.downloadAll).Tip("As a zip, in which linked maps, packs and pictures stay together"))),
	)
}

func (k *keptList) row(i int) *ui.Node {
	path := filepath.Join(browser.Files, k.files[i])
	open := func() {
		k.dialog.Close()
		k.openFile(path)
	}
	return ui.Row(
		ui.Icon("file", 16).Color(ui.Dim), ui.Label(k.files[i]).Grow(),
		ui.Button("Open", open), ui.Button("Download", func() { k.saved(path) }),
		ui.Button("Remove", func() { k.remove(path) }).Disabled(path == k.desk.Path),
	).Gap(6).PadXY(8, 0)
}

func (k *keptList) remove(path string) {
	k.ui.Confirm("Remove "+filepath.Base(path)+"?", "It will be gone from this browser. A copy that you downloaded stays.", "Remove", func() {
		_ = os.Remove(scenario.BackupPath(path)) // it may have none
		k.ui.Warn(os.Remove(path))
		k.settings.Recent = slices.DeleteFunc(k.settings.Recent, func(recent string) bool { return recent == path })
		k.keepSettings()
		k.read()
	})
}

func (k *keptList) downloadAll() {
	desk.Wait(k.desk, "Preparing the download", func(*desk.Job) ([]byte, error) {
		return parcel.Zip(browser.Files)
	}, func(data []byte) { browser.Download("hexcrawl-files.zip", data) })
}
