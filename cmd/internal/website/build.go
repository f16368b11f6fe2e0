package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"hexcrawl/render"
)

// mostBytes is the limit of the whole download.
const mostBytes = 10_000_000

// programs matches the program's file. Its name has its hash, so that no cache can
// mix two versions. It does not end in .gz, which some hosts would have the browser unpack.
const programs = "hexcrawl-*.bin"

type build struct{ tags, version string }

// A site is the contents of files by their names.
type site map[string][]byte

func (b build) write(folder string) error {
	files, err := pageFiles()
	if err != nil {
		return err
	}
	program, err := b.compile()
	if err != nil {
		return err
	}
	files.addProgram(program)
	files.stamp()
	size := 0
	for _, data := range files {
		size += len(data)
	}
	fmt.Printf("%s: %d files, %.2f MB to download\n", folder, len(files), float64(size)/1e6)
	if size > mostBytes && b.tags == "" {
		fmt.Printf("That is over the limit of %d MB.\n", mostBytes/1_000_000)
	}
	return files.write(folder)
}

func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile returns the program, packed.
func (b build) compile() ([]byte, error) {
	work, err := os.MkdirTemp("", "hexcrawl-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	file := filepath.Join(work, "hexcrawl.wasm")
	_, err = goCommand("build", "-trimpath", "-tags", b.tags, "-o", file,
		"-ldflags", "-s -w -X hexcrawl/cmd/internal/version.release="+b.version, "hexcrawl/cmd/hexcrawl")
	if err != nil {
		return nil, err
	}
	code, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	level := gzip.BestCompression
	if b.tags != "" {
		level = gzip.BestSpeed // tests do not wait for the last megabyte
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level) // the level is sound, and a buffer takes all
	_, _ = w.Write(code)
	err = w.Close()
	return packed.Bytes(), err
}

// pageFiles returns the page with its scripts, Go's own among them.
func pageFiles() (site, error) {
	root, err := goCommand("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return nil, err
	}
	goRoot, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	app := filepath.Join(root, "render", "web", "app")
	entries, err := os.ReadDir(app)
	if err != nil {
		return nil, err
	}
	paths := []string{filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")}
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".json" {
			paths = append(paths, filepath.Join(app, e.Name()))
		}
	}
	var icon bytes.Buffer
	err = png.Encode(&icon, render.Icon("mark.compass", 192, nil))
	files := site{"icon.png": icon.Bytes()}
	for i := 0; i < len(paths) && err == nil; i++ {
		files[filepath.Base(paths[i])], err = os.ReadFile(paths[i])
	}
	return files, err
}

func (s site) fill(file, blank, text string) {
	s[file] = bytes.Replace(s[file], []byte(blank), []byte(text), 1)
}

func (s site) addProgram(program []byte) {
	name := strings.Replace(programs, "*", fmt.Sprintf("%.6x", sha256.Sum256(program)), 1)
	s[name] = program
	s.fill("index.html", "{{.Program}}", name)
	s.fill("index.html", "{{.Size}}", strconv.Itoa(len(program)))
}

// stamp tells the service worker what to keep. A change to any file changes the worker,
// by which a browser knows that there is a new version.
func (s site) stamp() {
	hash := sha256.New()
	kept := []string{"./"}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
		if name != "worker.js" {
			kept = append(kept, name)
		}
	}
	list, _ := json.Marshal(kept) // strings always can be
	s.fill("worker.js", `{ version: "", files: [""] }`, fmt.Sprintf(`{ version: "%.6x", files: %s }`, hash.Sum(nil), list))
}

func (s site) write(folder string) error {
	err := os.MkdirAll(folder, 0o777)
	if err != nil {
		return err
	}
	old, _ := filepath.Glob(filepath.Join(folder, programs)) // the pattern is sound
	for i := 0; i < len(old) && err == nil; i++ {
		err = os.Remove(old[i])
	}
	for name, data := range s {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o666)
		}
	}
	return err
}
