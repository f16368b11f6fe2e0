package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"hexcrawl/cmd/internal/website/jumps"
)

// mostBytes is the limit of the whole download.
const mostBytes = 10_000_000

// programs matches the program's file. Its name has its hash, so that no cache can
// mix two versions.
const programs = "hexcrawl-*.wasm.xz"

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

type build struct {
	tags, version string
	quick         bool
}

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
	err = files.write(folder)
	if err == nil && size > mostBytes && !b.quick {
		err = fmt.Errorf("the download is over the limit of %d MB", mostBytes/1_000_000)
	}
	return err
}

// run returns what a program prints.
func run(env []string, program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return out, nil
}

// compile returns the program, packed with xz: with gzip it is half as large again.
func (b build) compile() ([]byte, error) {
	work, err := os.MkdirTemp("", "hexcrawl-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work)
	file := filepath.Join(work, "hexcrawl.wasm")
	_, err = run(forBrowser, "go", "build", "-trimpath", "-tags", b.tags, "-o", file,
		"-ldflags", "-s -w -X hexcrawl/cmd/internal/version.release="+b.version, "hexcrawl/cmd/hexcrawl")
	if err == nil {
		err = shorten(file)
	}
	if err != nil {
		return nil, err
	}
	effort := "--lzma2=preset=6,dict=16MiB,pb=0"
	if b.quick {
		effort = "-0"
	}
	return run(nil, "xz", effort, "--check=crc32", "--threads=1", "--stdout", file)
}

// shorten makes the jumps of a compiled program direct.
func shorten(file string) error {
	program, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	program, err = jumps.Shorten(program)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return os.WriteFile(file, program, 0o600)
}

// pageFiles returns the page with its scripts: ours, Go's and the one that unpacks xz.
func pageFiles() (site, error) {
	out, err := run(nil, "go", "env", "GOMOD", "GOROOT")
	if err != nil {
		return nil, err
	}
	module, goRoot, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	web := filepath.Join(filepath.Dir(module), "render", "web")
	unpacker := filepath.Join(web, "node_modules", "xz-decompress", "dist", "package", "xz-decompress.min.js")
	_, err = os.Stat(unpacker)
	if err != nil {
		_, err = run(nil, "npm", "ci", "--prefix", web, "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
	}
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(filepath.Join(web, "app"))
	if err != nil {
		return nil, err
	}
	paths := []string{filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), unpacker}
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".json" {
			paths = append(paths, filepath.Join(web, "app", e.Name()))
		}
	}
	files := site{}
	files["icon.png"], err = run(nil, "go", "run", "hexcrawl/cmd/hexcrawl/internal/appicon", "-png")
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
