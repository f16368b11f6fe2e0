package scenario

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// FuzzParse holds that a file is either refused at one of its own lines, or
// can be played and saved as one that reads again.
func FuzzParse(f *testing.F) {
	for _, bad := range slices.Concat(mapFaults, journeyFaults) {
		f.Add([]byte(strings.Replace(bad.text, "!", "", 1)))
	}
	f.Add([]byte(tidy))
	for _, text := range savedGames(f) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := LoadFS(only(data), "a.toml")
		if err != nil {
			e, ok := errors.AsType[*Error](err)
			if !ok || e.Line < 1 || e.Line > len(data)+1 {
				t.Fatalf("a fault with no place: %v", err)
			}
			return
		}
		text := marshal(t, s)
		playBriefly(s)
		again := marshal(t, parse(t, text))
		if again != text {
			t.Fatalf("saved as:\n%s\nand then as:\n%s", text, again)
		}
	})
}

// only keeps a map_file from reaching the disk.
func only(data []byte) fstest.MapFS { return fstest.MapFS{"a.toml": {Data: data}} }

// savedGames returns a day of a lost rider, and one of a ship under way.
func savedGames(t fataler) (games []string) {
	for _, text := range []string{
		coast + horse + "[[leg]]\nby = 'mount'\nvia = '1.3'\nto = '4.1'\nhours = 2\n[[roll]]\nday = 1\nfor = 'lost'\nvalue = 0",
		strings.Replace(coast, `"01.01"`, `"04.01"`, 1) + "[[leg]]\nby = 'ship'\nvessel = 'cog'\nhours = 2\nto = '8.3'",
	} {
		s := parse(t, text)
		ready, err := s.Ready()
		must(t, err)
		e := ready.Engine()
		s.Played = e.Finish(nil)[:1]
		games = append(games, marshal(t, s))
	}
	return games
}

// playBriefly looks for panics and hangs; any error is a fair answer.
func playBriefly(s *Scenario) {
	s.DayLimit, s.Expect = min(s.LastDay(), 4), Expect{Days: new(1)}
	_, _ = s.Test()
}

// Each value of a saved game in turn is spoilt, as a slip in an editor might.
func TestSpoiltSaveDoesNotPanic(t *testing.T) {
	for _, text := range savedGames(t) {
		spoil(t, text)
	}
}

func spoil(t *testing.T, text string) {
	start := strings.Index(text, "[played.dawn]")
	value := regexp.MustCompile(`= ("[^"]*"|[\d.]+|\[[^\[\]]*\])`)
	tried := 0
	for _, at := range value.FindAllStringIndex(text, -1) {
		if at[0] < start {
			continue
		}
		for _, spoilt := range []string{"-1", "0", "99999", `"x"`, `""`, `"40.40"`, `"06.02"`, "[]"} {
			s, err := Parse("a.toml", []byte(text[:at[0]]+"= "+spoilt+text[at[1]:]))
			if err == nil {
				tried++
				playBriefly(s)
			}
		}
	}
	if tried < 20 {
		t.Errorf("only %d spoilt files loaded", tried)
	}
}
