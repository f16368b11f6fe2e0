//go:build promises

package promises

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A program is a built hexsim.
type program struct {
	name   string // for messages
	path   string
	home   string // stands in for the user's own settings folder
	folder string // where it runs
}

// A result is what one run of a program left.
type result struct {
	code           int
	stdout, stderr string
}

func build(t *testing.T, name, source string) program {
	home := t.TempDir()
	path := filepath.Join(home, "hexsim.exe") // Windows needs the ending, and no other system minds it
	// With -trimpath the build cache serves a release in whichever folder it is put.
	cmd := exec.Command("go", "build", "-C", source, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./cmd/hexsim")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("building %s: %v\n%s", name, err, out)
	}
	return program{name: name, path: path, home: home, folder: home}
}

// in returns the same program, to be run in another folder.
func (p program) in(folder string) program {
	p.folder = folder
	return p
}

// command returns a process that is killed when the test ends.
func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), p.path, args...)
	cmd.Dir = p.folder
	cmd.Env = append(os.Environ(), "HOME="+p.home, "XDG_CONFIG_HOME="+p.home, "AppData="+p.home)
	return cmd
}

// try runs the program, which may end with any exit code.
func (p program) try(t *testing.T, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := p.command(t, args...)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatalf("%s did not start: %v", p.name, err)
	}
	return result{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// run returns what the program prints, and stops the test unless it succeeds.
func (p program) run(t *testing.T, args ...string) string {
	t.Helper()
	got := p.try(t, args...)
	if got.code != 0 {
		t.Fatalf("%s %s: exit code %d\n%s%.2000s", p.name, strings.Join(args, " "), got.code, got.stderr, got.stdout)
	}
	return got.stdout
}

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	err := json.Unmarshal([]byte(text), &value)
	if err != nil {
		t.Fatalf("%v, in the JSON:\n%.2000s", err, text)
	}
	return value
}
