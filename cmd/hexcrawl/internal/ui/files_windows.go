package ui

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// drives returns the root of each drive. It wakes none of them.
func drives() (roots []string) {
	letters, _ := windows.GetLogicalDrives() // with an error there are none
	for letter := 'A'; letter <= 'Z'; letter++ {
		if letters&(1<<(letter-'A')) != 0 {
			roots = append(roots, string(letter)+`:\`)
		}
	}
	return roots
}

// markedHidden reports whether Explorer would leave an entry out.
func markedHidden(e fs.DirEntry) bool {
	info, err := e.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
