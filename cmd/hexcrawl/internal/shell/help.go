package shell

import (
	"slices"

	"hexcrawl/cmd/hexcrawl/internal/desk"
	"hexcrawl/cmd/hexcrawl/internal/guide"
	"hexcrawl/cmd/hexcrawl/internal/ui"
)

const (
	guideKey   = "F1"
	commandKey = "Ctrl+K"
)

// helpKey hears keys before anything else does, so that help is there in a field or a dialog too.
func (s *shell) helpKey(k ui.Key) bool {
	top := s.topDialog()
	reading := s.reader != nil && top == s.reader.dialog
	finding := top != nil && top == s.palette
	switch {
	case s.takenOver:
		return false
	case k.String() == guideKey && reading, k.String() == commandKey && finding:
		top.Close()
	case k.String() == guideKey:
		if finding {
			top.Close()
		}
		s.showGuide()
	case k.String() == commandKey:
		if reading {
			top.Close()
		}
		s.findCommand()
	default:
		return reading && s.reader.key(k)
	}
	return true
}

func (s *shell) showGuide() { s.read(s.topic()) }

// topic is the task in hand: that of the topmost dialog which has one, or else of the panel or the mode.
func (s *shell) topic() guide.Topic {
	for _, d := range slices.Backward(s.ui.Dialogs()) {
		title := d.Title
		if d.Page != nil {
			title += ": " + d.Page()
		}
		topic, known := guide.OfDialog(title)
		if known {
			return topic
		}
	}
	mode, topical := s.mode().(desk.Topical)
	switch {
	case s.showRules && !s.forPlayers:
		return guide.Calculators
	case topical:
		return mode.Topic()
	}
	return guide.Beginning
}
