// Package parcel moves files across a browser's edge, where they come and go in
// batches and have no place of their own.
package parcel

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"hexcrawl/hexmap/giveway"
	"hexcrawl/sim/scenario"
)

// List returns the files in a folder, however deep, by their paths from it.
func List(folder string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			files = append(files, filepath.FromSlash(path))
		}
		return err
	})
	return files, err
}

// Keep moves the files of a batch to a home, and returns the folder that they are then
// in. They stay together, since they may name each other, and replace nothing: if another
// file has one's name they go to a numbered folder.
func Keep(batch, home string) (folder string, err error) {
	files, err := List(batch)
	if err != nil {
		return "", err
	}
	folder = home
	for n := 2; clashes(batch, folder, files); n++ {
		folder = filepath.Join(home, strconv.Itoa(n))
	}
	for _, file := range files {
		err = copyIfAbsent(filepath.Join(batch, file), filepath.Join(folder, file))
		if err != nil {
			return "", err
		}
	}
	return folder, os.RemoveAll(batch)
}

func clashes(batch, folder string, files []string) bool {
	for _, file := range files {
		old, err := os.ReadFile(filepath.Join(folder, file))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		data, _ := os.ReadFile(filepath.Join(batch, file)) // copying it will report an error
		if err != nil || !bytes.Equal(old, data) {
			return true
		}
	}
	return false
}

// copyIfAbsent leaves a file that is there already with its date, by which an autosave
// knows that it has not been overtaken.
func copyIfAbsent(from, to string) error {
	_, err := os.Stat(to)
	if err == nil {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	err = os.MkdirAll(filepath.Dir(to), 0o777)
	if err != nil {
		return err
	}
	return scenario.WriteFile(to, data)
}

// A File is one that can be downloaded.
type File struct {
	Name string
	Data []byte
}

// Wrap returns each thing in a folder as a file: a folder becomes a zip.
func Wrap(folder string) ([]File, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	files := make([]File, len(entries))
	for i, e := range entries {
		read, name := os.ReadFile, e.Name()
		if e.IsDir() {
			read, name = Zip, name+".zip"
		}
		data, err := read(filepath.Join(folder, e.Name()))
		if err != nil {
			return nil, err
		}
		files[i] = File{name, data}
	}
	return files, nil
}

// Zip returns all that is in a folder as a zip.
func Zip(folder string) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(giveway.Writer(&packed))
	err := errors.Join(w.AddFS(os.DirFS(folder)), w.Close())
	return packed.Bytes(), err
}
