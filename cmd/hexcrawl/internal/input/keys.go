package input

import (
	"strings"
	"unicode"
)

var punctuation = map[string]rune{
	"Minus": '-', "Equal": '=', "BracketLeft": '[', "BracketRight": ']', "Backslash": '\\', "Semicolon": ';',
	"Quote": '\'', "Backquote": '`', "Comma": ',', "Period": '.', "Slash": '/',
}

// Place returns what a US keyboard has on a key, in capitals, or 0. The key is
// named as browsers or Ebiten do: "KeyA" or "A", "Digit1", "Minus".
func Place(code string) rune {
	short := strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit")
	if len(short) == 1 {
		return rune(short[0])
	}
	return punctuation[code]
}

// A Press is a key that stands for a letter, a digit or a sign.
type Press struct {
	Says  rune // in the user's layout; 0 if that is not known
	Place rune // see [Place]
	Held
}

// Command reports whether the press is a shortcut such as Ctrl+S, and types nothing.
func (h Held) Command() bool {
	return (h.Control || h.Meta) && !h.Alt // Windows reports AltGr as Control and Alt
}

// Names returns what shortcuts may call the key: first by one name, and if no
// shortcut has that, by the other, which may be empty.
func (p Press) Names() (first, other string) {
	says, place := string(unicode.ToUpper(p.Says)), string(p.Place)
	switch {
	case p.Says == ' ':
		return "Space", ""
	case p.Place == 0 || says == place:
		return says, ""
	case p.Says == 0:
		return place, ""
	case unicode.IsDigit(p.Place) && !p.Shift && !p.Alt: // AZERTY has signs there
		return place, says
	case unicode.IsLetter(p.Place) && otherScript(p.Says):
		return place, ""
	case unicode.IsLetter(p.Place) || p.Shift || p.Alt || 'A' <= says[0] && says[0] <= 'Z':
		return says, ""
	}
	return says, place
}

func otherScript(r rune) bool { return r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r) }
