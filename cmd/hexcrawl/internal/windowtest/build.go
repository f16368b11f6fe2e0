//go:build window

package windowtest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Binary returns the program, built with its probe.
func Binary(fatalf func(string, ...any)) string {
	binary, err := build()
	if err != nil {
		fatalf("%v", err)
	}
	return binary
}

// build keeps the program in the user's cache folder, where the go command
// links it again only when the source has changed.
var build = sync.OnceValues(func() (string, error) {
	folder, err := cacheFolder()
	if err != nil {
		return "", err
	}
	binary := filepath.Join(folder, "hexcrawl")
	// Without debug information, linking takes half as long.
	out, err := exec.Command("go", "build", "-tags", "window", "-ldflags=-s -w", "-o", binary, "hexcrawl/cmd/hexcrawl").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return binary, dependOnSource()
})

func cacheFolder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	here, err := os.Getwd()
	return filepath.Join(cache, "hexcrawl-windowtest", strings.ReplaceAll(here, string(filepath.Separator), "_")), err
}

// dependOnSource lists the module's folders. Go test notices that, and so does
// not reuse a result once the program, which the tests do not import, has changed.
func dependOnSource() error {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return err
	}
	return filepath.WalkDir(strings.TrimSpace(string(root)), func(_ string, e fs.DirEntry, err error) error {
		if err == nil && e.IsDir() && e.Name() == ".git" {
			return fs.SkipDir
		}
		return err
	})
}
