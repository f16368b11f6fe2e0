package scenario_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hexcrawl/sim/fault"
	"hexcrawl/sim/scenario"
)

func TestAFileHeldByAnotherProgramSaysSo(t *testing.T) {
	text := []byte("[map]\nterrain = \"gr gr\"\n")
	for name, share := range map[string]uint32{"alone": 0, "shared": syscall.FILE_SHARE_READ | syscall.FILE_SHARE_WRITE} {
		path := filepath.Join(t.TempDir(), "map.toml")
		err := os.WriteFile(path, text, 0o666)
		doc, loadErr := scenario.Load(path)
		wide, nameErr := syscall.UTF16PtrFromString(path)
		other, holdErr := syscall.CreateFile(wide, syscall.GENERIC_READ, share, nil, syscall.OPEN_EXISTING, 0, 0)
		err = errors.Join(err, loadErr, nameErr, holdErr)
		if err != nil {
			t.Fatal(err)
		}
		doc.Title = "Changed"
		refusals := map[string]error{"save": doc.Save(path), "export": scenario.WriteFile(path, nil)}
		if share == 0 {
			_, refusals["open"] = scenario.Load(path)
			_, refusals["import"] = os.ReadFile(path)
		}
		_ = syscall.CloseHandle(other)
		for what, err := range refusals {
			if err == nil || !strings.HasSuffix(fault.Text(err), fault.ErrHeld.Error()) {
				t.Errorf("held %s, %s gives: %v", name, what, err)
			}
		}
		now, err := os.ReadFile(path)
		if err != nil || !bytes.Equal(now, text) {
			t.Errorf("held %s, the file became %q (%v)", name, now, err)
		}
	}
}
