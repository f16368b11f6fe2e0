package store

import (
	"errors"
	"io/fs"
	"os"

	"hexcrawl/cmd/hexcrawl/internal/undolog"
	"hexcrawl/sim/scenario"
)

func historyPath(autosave string) string { return autosave + ".undo" }

// A historyFile is the undo history beside an autosave. The autosave never depends on it.
type historyFile struct{ log undolog.Log }

// writeWith writes an autosave, after the history that goes with it.
func (h *historyFile) writeWith(autosave string, text []byte, o undolog.Outline) error {
	path := historyPath(autosave)
	err := h.add(path, o, undolog.DigestOf(text))
	if err == nil {
		err = scenario.WriteFile(autosave, text)
	}
	if err == nil {
		return nil
	}
	// If the disk is full, the document has the better claim to it.
	h.log = undolog.Log{}
	_ = os.Remove(path) // there may be none
	return scenario.WriteFile(autosave, text)
}

func (h *historyFile) add(path string, o undolog.Outline, of undolog.Digest) error {
	data, afresh := h.log.Next(o, of)
	if afresh {
		return scenario.WriteFile(path, data)
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Sync(), f.Close())
}

// ResumeHistory gives the document that Open returned its undo history, if one was kept.
func (r Recovery) ResumeHistory(k *undolog.Keeper) error {
	log, err := os.ReadFile(historyPath(r.File))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	text, err := os.ReadFile(r.File)
	if err != nil {
		return err
	}
	return k.Resume(log, undolog.DigestOf(text))
}
