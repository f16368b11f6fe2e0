package scene

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// nothing takes the place of a control character. It has no width, and no bearing on its neighbours.
const nothing = '\u2060'

// steering are the invisible characters that say where text joins, breaks or changes direction.
var steering = []rune{'\u200b', '\u200c', '\u200d', '\u200e', '\u200f', '\u061c'}

// drawable returns what is set in place of r.
func drawable(r rune) rune {
	switch {
	case unicode.IsGraphic(r) || unicode.Is(unicode.Co, r) || slices.Contains(steering, r):
		return r
	case unicode.IsSpace(r):
		return ' '
	}
	return nothing
}

// blank reports whether r needs no outline.
func blank(r rune) bool { return unicode.IsSpace(r) || harfbuzz.IsDefaultIgnorable(r) }

// clings reports whether r must be in the same font as the letter before it.
func clings(r rune) bool {
	const firstMark = 0x300
	return r >= firstMark && (unicode.IsMark(r) || harfbuzz.IsDefaultIgnorable(r))
}

// InOtherScript reports whether a text has letters that are not Latin, Greek or
// Cyrillic. Those are as large in one face as in another.
func InOtherScript(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxLatin1 && unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
	})
}

// scriptOf counts kana as Han, with which they are written.
func scriptOf(r rune) language.Script {
	script := language.LookupScript(r)
	if script == language.Hiragana || script == language.Katakana || script == language.Bopomofo {
		return language.Han
	}
	return script
}

// scriptsOf gives each rune a script. A figure or a comma has that of the letter
// before it, or else of the first.
func scriptsOf(runes []rune) []language.Script {
	scripts := make([]language.Script, len(runes))
	current := language.Latin
	first := slices.IndexFunc(runes, func(r rune) bool { return scriptOf(r).Strong() })
	if first >= 0 {
		current = scriptOf(runes[first])
	}
	for i, r := range runes {
		script := scriptOf(r)
		if script.Strong() {
			current = script
		}
		scripts[i] = current
	}
	return scripts
}

// hanLanguage returns the language of a line's Chinese characters, which only kana or hangul can show.
func hanLanguage(runes []rune) language.Language {
	for _, r := range runes {
		switch language.LookupScript(r) {
		case language.Hiragana, language.Katakana:
			return "ja"
		case language.Hangul:
			return "ko"
		}
	}
	return "zh"
}

func languageOf(script language.Script, han language.Language) language.Language {
	switch script {
	case language.Han:
		return han
	case language.Hangul:
		return "ko"
	case language.Arabic:
		return "ar"
	case language.Hebrew:
		return "he"
	case language.Thai:
		return "th"
	case language.Devanagari:
		return "hi"
	}
	return "en"
}

// joins reports whether a script's letters are written in one stroke or hang from one line.
func joins(script language.Script) bool {
	switch script {
	case language.Arabic, language.Syriac, language.Nko, language.Mandaic, language.Mongolian, language.Adlam,
		language.Devanagari, language.Bengali, language.Gurmukhi, language.Tibetan, language.Ogham:
		return true
	}
	return false
}
