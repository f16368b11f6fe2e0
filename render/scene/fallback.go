package scene

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// A spare is a font that can stand in for an embedded one. It is read when it is first used.
type spare struct {
	family string // in lower case, without spaces
	aspect font.Aspect
	lists  func(rune) bool
	read   func() *typeface // nil if it cannot be read
}

// A shelf holds spares, and remembers how well they suit each use.
type shelf struct {
	spares []spare
	ranked map[use][]spare
}

// A use is what a spare is wanted for.
type use struct {
	face     Face
	language language.Language
}

// systemFonts are looked for only once a letter is missed.
var systemFonts = sync.OnceValue(func() *shelf {
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // with none, the letters are reported as missing
	slices.SortStableFunc(found, func(a, b fontscan.Footprint) int { return cmp.Compare(a.Location.File, b.Location.File) })
	s := new(shelf)
	for _, f := range found {
		// The Mac's last resort has a box for every letter, and coloured emoji are huge and have no outlines.
		if strings.Contains(f.Family, "lastresort") || strings.Contains(f.Family, "coloremoji") {
			continue
		}
		read := sync.OnceValue(func() *typeface { return readSystemFont(f.Location) })
		s.spares = append(s.spares, spare{f.Family, f.Aspect, f.Runes.Contains, read})
	}
	return s
})

func readSystemFont(at fontscan.Location) *typeface {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	return readFont(fmt.Sprint(at.File, at.Index), loaders[at.Index])
}

// readFont returns nil for a damaged font.
func readFont(name string, loader *opentype.Loader) (t *typeface) {
	survives(func() {
		parsed, err := font.NewFont(loader)
		if err != nil {
			return
		}
		face := font.NewFace(parsed)
		// A variable font may begin at its thinnest.
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightNormal)}})
		t = newTypeface(name, face)
	})
	return t
}

// survives runs work on a font that is not ours, whose damaged tables can make the library panic.
func survives(work func()) (finished bool) {
	defer func() { _ = recover() }()
	work()
	return true
}

// find returns the most suitable font that draws all of some letters, or nil.
func (s *shelf) find(u use, letters []rune) *typeface {
	for _, candidate := range s.rankedFor(u) {
		if !all(letters, candidate.lists) {
			continue
		}
		t, drawn := candidate.read(), false
		if t != nil && survives(func() { drawn = all(letters, t.draws) }) && drawn {
			return t
		}
	}
	return nil
}

func all(letters []rune, has func(rune) bool) bool {
	for _, r := range letters {
		if !has(r) && !blank(r) {
			return false
		}
	}
	return true
}

func (s *shelf) rankedFor(u use) []spare {
	ranked, known := s.ranked[u]
	if known {
		return ranked
	}
	families := u.families()
	ranked = slices.Clone(s.spares)
	slices.SortStableFunc(ranked, func(a, b spare) int {
		return cmp.Or(cmp.Compare(a.rank(families), b.rank(families)), cmp.Compare(a.oddness(u.face), b.oddness(u.face)))
	})
	if s.ranked == nil {
		s.ranked = map[use][]spare{}
	}
	s.ranked[u] = ranked
	return ranked
}

// rank returns the place of the first name that the font's family begins with.
func (s spare) rank(families []string) int {
	for i, name := range families {
		if strings.HasPrefix(s.family, name) {
			return i
		}
	}
	return len(families)
}

// oddness is least for an upright font of the face's weight. Few scripts have italics.
func (s spare) oddness(f Face) float64 {
	weight := font.WeightNormal
	if f == SansBold {
		weight = font.WeightSemibold + 1
	}
	odd := math.Abs(float64(s.aspect.Weight-weight)) + 1000*math.Abs(float64(s.aspect.Stretch-font.StretchNormal))
	if s.aspect.Style != font.StyleNormal {
		odd += 1000
	}
	return odd
}

// families returns the names of the fonts that suit a use, the best first.
func (u use) families() []string {
	usual := usualFonts[u.language]
	if u.face.serifed() {
		return strings.Fields(usual.serif + " " + usual.sans + " notoserif notosans")
	}
	return strings.Fields(usual.sans + " " + usual.serif + " notosans notoserif")
}

// usualFonts are those of Linux, macOS and Windows for each language. Chinese,
// Japanese and Korean share many characters but draw them differently.
var usualFonts = map[language.Language]struct{ serif, sans string }{
	"zh": {
		"notoserifcjksc notoserifsc songtisc",
		"notosanscjksc notosanssc pingfangsc hiraginosansgb heitisc microsoftyahei simsun wenquanyi",
	},
	"ja": {
		"notoserifcjkjp notoserifjp hiraginomincho yumincho ipaexmincho ipamincho",
		"notosanscjkjp notosansjp hiraginokakugothic hiraginosans yugothic meiryo msgothic ipaexgothic ipagothic",
	},
	"ko": {
		"notoserifcjkkr notoserifkr applemyungjo nanummyeongjo",
		"notosanscjkkr notosanskr applesdgothicneo malgungothic nanumgothic",
	},
	"ar": {"notonaskharabic amiri timesnewroman", "notosansarabic geezapro segoeui arial dejavusans"},
	"he": {"notoserifhebrew timesnewroman", "notosanshebrew arialhebrew segoeui arial dejavusans"},
	"th": {"notoserifthai norasi", "notosansthai thonburi leelawadee tahoma loma"},
	"hi": {"notoserifdevanagari devanagarimt", "notosansdevanagari kohinoordevanagari nirmalaui mangal lohitdevanagari"},
}
