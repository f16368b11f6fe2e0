//go:build !windows

package ui

import "io/fs"

func drives() []string { return nil }

func markedHidden(fs.DirEntry) bool { return false }
