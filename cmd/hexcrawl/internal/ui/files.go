package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/hexmap/names"
)

// A FileRequest describes a dialog that picks a file.
type FileRequest struct {
	Title, Verb string
	Path        string   // the folder to start in or, when saving, the file to suggest
	Extensions  []string // such as ".toml"; the first is added to a saved name that has none of them
	Save        bool     // the file need not exist, and replacing one must be confirmed
	Folders     bool     // a folder can be chosen: the one shown, or one that is named; with Save, nothing else
	Done        func(path string)
}

type fileEntry struct {
	name string
	info fs.FileInfo
}

type filePicker struct {
	FileRequest
	dialog    *Dialog
	dir, name string
	entries   []fileEntry
	all       bool
}

// PickFile opens a dialog that browses folders, and also takes a typed path.
func (w *Window) PickFile(r FileRequest) {
	p := &filePicker{FileRequest: r}
	start := r.Path
	info, err := os.Stat(start)
	if start != "" && (err != nil || !info.IsDir() || r.Save && r.Folders) {
		start = filepath.Dir(start)
		if r.Save {
			p.name = filepath.Base(r.Path)
		}
	}
	for _, dir := range []string{cmp.Or(start, "."), ".", "~"} {
		if p.enter(p.resolve(dir)) == nil {
			break
		}
	}
	p.dialog = w.Show(&Dialog{
		Title: r.Title, Width: 680, Height: 540, Body: p.body, Cancel: "Cancel",
		Actions: []Action{{cmp.Or(r.Verb, "Choose"), p.submit}},
	})
}

// resolve turns what was typed or pasted into an absolute path.
func (p *filePicker) resolve(name string) string {
	name = strings.Trim(strings.TrimSpace(name), `"`)
	home, err := os.UserHomeDir()
	if err == nil && (name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/")) {
		name = home + name[1:]
	}
	if name != "" && name == filepath.VolumeName(name) {
		name += string(filepath.Separator)
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(p.dir, name)
	}
	abs, err := filepath.Abs(name)
	if err == nil {
		return abs
	}
	return name
}

func (p *filePicker) wanted(name string) bool {
	return len(p.Extensions) == 0 || slices.Contains(p.Extensions, strings.ToLower(filepath.Ext(name)))
}

func hidden(e fs.DirEntry) bool { return strings.HasPrefix(e.Name(), ".") || markedHidden(e) }

func (p *filePicker) enter(dir string) error {
	listed, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("cannot open the folder %s: %w", dir, errors.Unwrap(err))
	}
	var folders, files []fileEntry
	for _, e := range listed {
		info, err := os.Stat(filepath.Join(dir, e.Name()))
		switch {
		case err != nil || !p.all && hidden(e):
		case info.IsDir():
			folders = append(folders, fileEntry{e.Name(), info})
		case p.all || p.wanted(e.Name()):
			files = append(files, fileEntry{e.Name(), info})
		}
	}
	byName := func(a, b fileEntry) int { return cmp.Compare(names.Fold(a.name), names.Fold(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	p.dir, p.entries = dir, append(folders, files...)
	return nil
}

func (p *filePicker) visit(dir string) { p.dialog.err = p.enter(p.resolve(dir)) }

func (p *filePicker) body() *Node {
	list := List(len(p.entries), 30, p.row).Key(p.dir)
	if len(p.entries) == 0 {
		list = Note(strings.Replace("No "+strings.Join(p.Extensions, ", ")+" files here.", "  ", " ", 1)).Pad(8).Grow()
	}
	hint := "File name"
	if p.Folders {
		hint = "A name, or none for this whole folder"
	}
	return Column(
		Row(
			IconButton("up", "Parent folder", func() { p.visit("..") }),
			Button("Home", func() { p.visit("~") }),
			p.driveChoice(),
			Input(p.dir, func(s string) error { return p.enter(p.resolve(s)) }).OnEnter(func() {}).Name("Folder").Grow(),
			If(p.Save, Button("New folder", p.newFolder)),
		).Gap(6),
		Column(list).Pad(4).Background(Backdrop).Border(Line).Radius(corner).Grow(),
		Row(
			String(p.name, Set(&p.name)).Live().Placeholder(hint).Name("File name").Focus().Grow(),
			Checkbox("All files", p.all, func(on bool) { p.all = on; p.visit(".") }),
		).Gap(12),
	)
}

// driveChoice is nil where there are no drive letters.
func (p *filePicker) driveChoice() *Node {
	roots := drives()
	if len(roots) == 0 {
		return nil
	}
	here := slices.Index(roots, strings.ToUpper(filepath.VolumeName(p.dir))+`\`)
	return Dropdown(roots, here, func(i int) { p.visit(roots[i]) }).Name("Drive").Tip("Drive").Width(70)
}

func (p *filePicker) row(i int) *Node {
	e := p.entries[i]
	if e.info.IsDir() {
		return Item(Icon("folder", 16).Color(Accent), Label(e.name).Grow()).Quiet().
			OnClick(func() { p.visit(e.name) }).OnDoubleClick(func() {})
	}
	return Item(
		Icon("file", 16).Color(Dim), Label(e.name).Grow(),
		Label(e.info.ModTime().Format("2 Jan 2006, 15:04")).Color(Dim).Size(12),
	).Quiet().Selected(e.name == p.name).OnClick(func() { p.name = e.name }).OnDoubleClick(func() {
		if p.name == e.name {
			p.dialog.submit()
		}
	})
}

func (p *filePicker) newFolder() {
	name := ""
	p.dialog.window.Form("New folder", "Create", func() *Node {
		return Field("Name", String(name, Set(&name)).Focus())
	}, func() error {
		err := os.MkdirAll(p.resolve(name), 0o755)
		if err != nil {
			return err
		}
		return p.enter(p.resolve(name))
	})
}

// chosenFolder returns the folder that the dialog stands for, if it may be one.
func (p *filePicker) chosenFolder() (path string, ok bool) {
	path = p.resolve(p.name)
	info, err := os.Stat(path)
	return path, p.Folders && (p.Save || err == nil && info.IsDir())
}

func (p *filePicker) submit() error {
	folder, chosen := p.chosenFolder()
	if chosen {
		p.Done(folder)
		return nil
	}
	if strings.TrimSpace(p.name) == "" {
		return errors.New("choose a file, or type its name")
	}
	path := p.resolve(p.name)
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		p.name = ""
		return cmp.Or(p.enter(path), KeepOpen)
	}
	if p.Save && !p.wanted(path) {
		path += p.Extensions[0]
	}
	_, err = os.Stat(filepath.Dir(path))
	if err != nil {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	_, err = os.Stat(path)
	switch {
	case err != nil && !p.Save:
		return fmt.Errorf("there is no file %s", path)
	case err == nil && p.Save:
		p.dialog.window.Confirm("Replace the file?", filepath.Base(path)+" already exists.", "Replace", func() {
			p.dialog.Close()
			p.Done(path)
		})
		return KeepOpen
	}
	p.Done(path)
	return nil
}
