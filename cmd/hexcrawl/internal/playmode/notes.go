package playmode

import "hexcrawl/hexmap/note"

// parsedNotes spares each frame the parsing of the few notes that are in view.
type parsedNotes map[string][]note.Block

func (p parsedNotes) of(text string) []note.Block {
	const most = 16
	blocks, known := p[text]
	if !known {
		if len(p) >= most {
			clear(p)
		}
		blocks = note.Parse(text)
		p[text] = blocks
	}
	return blocks
}
