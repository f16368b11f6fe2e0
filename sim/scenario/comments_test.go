package scenario

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/unit"
)

const annotated = `# The head.

# Lucky.
SEED = 1 # as it comes
Party.Start = "0101" # the gate
party.member = [ # the crew
  # The eldest.
  {name = "Ash", mv = 12},
  {name = "Bo", mv = 9}, # limps
  {name = "Cy", mv = 12}, # owes money
  # Room for one more.
]

# The vale.
[Map] # drawn in May
units = "km" # never miles
terrain = """
gr gr gr gr
gr gr gr gr
""" # all grass

# Haunted.
[[map.hex]]
at = "4.2"
name = "Mill"
secret = false # not yet

# Safe.
[[map.hex]]
at = "2.1"
name = "Inn"
# site = "village"

[[map.road]]
through = [
  "1.1", # toll
  "3.1",
]

[[leg]] # out
to = "Mill"

[[leg]] # home
to = "1.1"

[[order]]
day = 1
do = "go"

[[order.legs]]
to = "2.2" # a feint

[rules.terrain.Swamp]
COST = 9 # boggy

[weather] # to do

# The foot.
`

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// settled returns the saved text, having checked that it saves as itself.
func settled(t *testing.T, s *Scenario) string {
	t.Helper()
	text := marshal(t, s)
	again, err := ParseDraft("a.toml", []byte(text))
	must(t, err)
	must(t, toml.Unmarshal([]byte(text), new(map[string]any)))
	second := marshal(t, again)
	if second != text {
		t.Fatalf("saved as:\n%s\nand then as:\n%s", text, second)
	}
	return text
}

func TestCommentsStayByTheirSubjects(t *testing.T) {
	text := settled(t, parse(t, annotated))
	wantAll(t, text,
		"# Lucky.\nseed = 1  # as it comes\n", `start = "01.01"  # the gate`,
		"# the crew\n# Room for one more.\n# The eldest.\n[[party.member]]\nname = \"Ash\"",
		"[[party.member]]  # limps\nname = \"Bo\"", "# The vale.\n[map]  # drawn in May\n",
		`units = "km"  # never miles`, `"""  # all grass`, "# Haunted.\n[[map.hex]]\nat = \"04.02\"",
		"secret = false  # not yet", "# Safe.\n[[map.hex]]\nat = \"02.01\"", "name = \"Inn\"\n# site = \"village\"\n\n",
		`"01.01",  # toll`, `to = "02.02"  # a feint`, "[rules.terrain.swamp]\ncost = 9  # boggy", "[weather]  # to do")
	if !strings.HasPrefix(text, "# The head.\n\n") || !strings.HasSuffix(text, "\n\n# The foot.\n") {
		t.Errorf("the head or the foot has moved:\n%s", text)
	}
	windows := strings.ReplaceAll(annotated, "\n", "\r\n")
	for _, typed := range []string{"\ufeff" + windows, utf16LE(windows), strings.TrimSpace(annotated)} {
		got := marshal(t, parse(t, typed))
		if got != text {
			t.Errorf("saved as:\n%s", got)
		}
	}
}

func TestCommentsFollowEdits(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(s *Scenario)
		want []string
	}{
		"members reversed": {
			func(s *Scenario) { slices.Reverse(s.Party.Members) },
			[]string{"# limps\nname = \"Bo\"", "# owes money\nname = \"Cy\"", "# The eldest.\n[[party.member]]\nname = \"Ash\""},
		},
		"member renamed": {
			func(s *Scenario) { s.Party.Members[1].Name = "Bea" },
			[]string{"# limps\nname = \"Bea\""},
		},
		"member deleted and the next renamed": {
			func(s *Scenario) {
				s.Party.Members = slices.Delete(s.Party.Members, 1, 2)
				s.Party.Members[1].Name = "Cyd"
			},
			[]string{"# owes money\nname = \"Cyd\"", "# The foot.\n\n# About party.member {name = \"Bo\"", "no longer in this file:\n# limps\n"},
		},
		"leg deleted": {
			func(s *Scenario) { s.Legs = s.Legs[1:] },
			[]string{"[[leg]]  # home\n", "no longer in this file:\n# out\n"},
		},
		"site replaced by one elsewhere": {
			func(s *Scenario) {
				s.Map.SetPlace(s.Map.AtIndex(1), hexmap.Place{})
				s.Map.SetPlace(s.Map.AtIndex(2), hexmap.Place{Name: "Well"})
			},
			[]string{"no longer in this file:\n# Safe.\n# site = \"village\"\n", "# Haunted.\n[[map.hex]]\nat = \"04.02\""},
		},
		"site renamed and hidden": {
			func(s *Scenario) { s.Map.SetPlace(s.Map.AtIndex(7), hexmap.Place{Name: "Ruin", Secret: true}) },
			[]string{"# Haunted.\n[[map.hex]]\nat = \"04.02\"\nname = \"Ruin\"\nsecret = true  # not yet"},
		},
		"units changed": {
			func(s *Scenario) { must(t, s.Map.SetScale(6*unit.Mile, unit.Imperial)) },
			[]string{`units = "miles"  # never miles`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := parse(t, annotated)
			c.edit(s)
			wantAll(t, settled(t, s), c.want...)
		})
	}
}

func TestCommentedKeyPutBackToItsDefault(t *testing.T) {
	s := parse(t, coast+"[rules]\nlost = false # for now\n")
	s.Rules.Lost = true
	wantAll(t, settled(t, s), "lost = true  # for now")
}

func TestCommentThatOpensTheFileKeepsItsKey(t *testing.T) {
	text := settled(t, parse(t, "# Mine.\ntitle = 'No. #1'\n"+tiny))
	if !strings.HasPrefix(text, "# Mine.\ntitle = \"No. #1\"\n") {
		t.Errorf("saved as:\n%s", text)
	}
}

func TestCommentsOfAMapFile(t *testing.T) {
	const linked = "[map]\nterrain = 'gr gr' # a plain\n"
	dir := t.TempDir()
	mapFile := write(t, filepath.Join(dir, "map.toml"), linked)
	path := write(t, filepath.Join(dir, "trip.toml"), "map_file = 'map.toml' # shared\n")
	s, err := Load(path)
	must(t, err)
	must(t, s.Save(path))
	text := contents(t, path)
	if !strings.Contains(text, `map_file = "map.toml"  # shared`) || strings.Contains(text, "a plain") {
		t.Errorf("with its link:\n%s", text)
	}
	s.Map.SetTerrain(s.Map.AtIndex(0), hexmap.Swamp)
	must(t, s.Save(path))
	wantAll(t, contents(t, path), "sw gr\n\"\"\"  # a plain", "# About map_file, which is no longer in this file:\n# shared")
	if contents(t, mapFile) != linked {
		t.Error("the linked file was changed")
	}
}

// scatter adds numbered comments and blank lines to a file, outside its strings.
func scatter(random *rand.Rand, text string) (_ string, comments []string) {
	var b strings.Builder
	sometimes := func(before, after string) {
		if random.IntN(4) == 0 {
			comments = append(comments, fmt.Sprintf("# note %d.", len(comments)))
			b.WriteString(before + comments[len(comments)-1] + after)
		}
	}
	inString := false
	for line := range strings.SplitSeq(text, "\n") {
		if !inString {
			sometimes("", "\n\n")
			sometimes("\n", "\n")
			sometimes("  ", "\n")
		}
		b.WriteString(line)
		inString = inString != (strings.Count(line, `"""`) == 1)
		if !inString {
			sometimes(" ", "")
		}
		b.WriteByte('\n')
	}
	return b.String(), comments
}

// Wherever comments stand in an example, a save has each of them once, beside a
// subject, and means what it would without them.
func TestScatteredCommentsSurvive(t *testing.T) {
	random, examples := rand.New(rand.NewPCG(1, 2)), os.DirFS("../../scenarios")
	files, err := fs.Glob(examples, "*/*.toml")
	must(t, err)
	texts := []string{annotated, tidy}
	for _, name := range append(files, "sample.toml") {
		data, err := fs.ReadFile(examples, name)
		must(t, err)
		texts = append(texts, string(data))
	}
	played := parse(t, coast+"[[leg]]\nto = '4.3'")
	ready, err := played.Ready()
	must(t, err)
	e := ready.Engine()
	played.Played = e.Finish(nil)
	bare := func(text string) string {
		s := parse(t, text)
		s.origin.comments = comments{}
		return marshal(t, s)
	}
	for _, text := range slices.Repeat(append(texts, marshal(t, played)), 3) {
		typed, notes := scatter(random, text)
		saved := settled(t, parse(t, typed))
		for _, note := range notes {
			if strings.Count(saved, note) != 1 {
				t.Fatalf("%q of:\n%s\nis not once in:\n%s", note, typed, saved)
			}
		}
		_, lost, found := strings.Cut(saved, "# About ")
		if found {
			t.Errorf("nothing was deleted, but the save has a note about %s", lost)
		}
		if bare(saved) != bare(text) {
			t.Fatalf("the comments changed the values of:\n%s", saved)
		}
	}
}

func TestCommentsFollowShuffledMembers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	text := tiny + "[party]\nstart = '1.1'\n"
	for i := range 8 {
		text += fmt.Sprintf("[[party.member]] # of M%d\nname = 'M%[1]d'\nmv = 12\n", i)
	}
	for range 100 {
		s := parse(t, text)
		all := s.Party.Members
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		s.Party.Members = all[:1+random.IntN(len(all))]
		for i := range s.Party.Members {
			all[i].MV -= random.IntN(2)
		}
		saved := settled(t, s)
		for i, m := range all {
			if i < len(s.Party.Members) {
				wantAll(t, saved, fmt.Sprintf("# of %s\nname = %[1]q", m.Name))
			} else {
				wantAll(t, saved, "no longer in this file:\n# of "+m.Name)
			}
		}
	}
}
