package scenario

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"hexcrawl/hexmap/generate"
)

// A junk is a file that repeats its body, in which § stands for a count.
type junk struct{ name, head, body, foot, want string }

var junks = []junk{
	{"unknown keys", "", "key§ = 1\n", "", `a.toml:1: unknown key "key0"`},
	{"unknown keys in the map", tiny, "a_key_with_a_long_name_§ = 1\n", "", `:3: map: unknown key`},
	{"unknown tables", tiny, "[table§]\n", "", `:3: unknown key "table0"`},
	{"unknown list", "x = [", "1234567890123,", "]", `:1: unknown key "x"`},
	{"numbers for hexes", tiny + "[[map.road]]\nthrough = [", "1234567890123,", "]", ":4: map.road.through: a hex needs quotes"},
	{"words for hexes", tiny + "[[map.region]]\nhexes = [", "'nowhere at all',", "]", `:4: map.region.hexes: "nowhere at all" is neither`},
	{"hexes off the map", tiny + "[[map.region]]\nhexes = [", "'100000.100000',", "]", ":4: map.region.hexes: hex 100000.100000 is off the map"},
	{"one hex again and again", tiny, "[[map.hex]]\nat = '1.1'\n", "", ":6: map.hex.at: hex 1.1 already has an entry on line 3"},
	{"empty labels", tiny, "[[map.label]]  \n", "", `map.label: "text" is missing`},
	{"empty legs", tiny, "[[leg]]         \n", "", ":3: leg: there are more than the limit of 200000"},
	{"empty days", tiny, "[[played]]      \n", "", ":3: played: there are more than the limit of 200000"},
	{"nested lists", "x = ", "[            ", "", ":1: keys and lists are nested more than 32 deep"},
	{"nested keys", "", "a.", "a = 1", ":1: keys and lists are nested more than 32 deep"},
	{"a list never closed", tiny + "[[map.region]]\nhexes = [", "'01.01',      ", "", ":4: not valid TOML"},
	{"a fault after labels", tiny, "[[map.label]]\ntext = 'a'\nat = '1.1'\n", "colour = 1", `map.label: unknown key "colour"`},
	{"a fault after labels, with CRLF", tiny, "[[map.label]]\r\ntext = 'a'\r\nat = '1.1'\r\n", "colour = 1", `map.label: unknown key "colour"`},
	{"a fault after inline labels", "map = {terrain = 'gr', label = [", "{text = 'a label', at = '1.1'},", "{size = true}]}", "map.label.size: expected a number"},
	{"a fault before labels", "[map]\nterrain = 'gx'\n", "[[map.label]]\ntext = 'a'\nat = '1.1'\n", "", `:2: map.terrain: hex 01.01: unknown terrain "gx"`},
	{"a fault after comments", tiny, "# a\r\n", "oops", "not valid TOML"},
	{"no map", "", "# a\n", "", "there is no map"},
	{"a newer format", "format = 99\n", "key§ = 1\n", "", "install a newer Hexcrawl"},
	{"a long id", tiny + "layout = '", "A ", "'", ":3: map.layout: a key, number or id is longer"},
	{"a long key", "", "A", " = 1", ":1: a key, number or id is longer"},
	{"a long terrain", "[map]\nterrain = '", "X", "'", ":2: map.terrain: hex 01.01: unknown terrain"},
	{"prose", "", "It was a dark night, and wet.\n", "", ":1: not valid TOML"},
	{"JSON", "{", `"a key": "a value",`, "}", ":1: not valid TOML"},
	{"UTF-16", "\xff\xfe", "a\x00 \x00b\x00\r\x00\n\x00", "", ":1: not valid TOML"},
	{"binary", "\x89PNG\x00", "", "", ":1: this is not UTF-8 text"},
}

func (j junk) text(size int) []byte {
	text := append(make([]byte, 0, size+100), j.head...)
	if j.body == "" {
		_, _ = rand.NewChaCha8([32]byte{}).Read(text[len(text):size])
		return text[:size]
	}
	before, after, counted := strings.Cut(j.body, "§")
	for i := 0; counted && len(text) < size; i++ {
		text = fmt.Appendf(text, "%s%d%s", before, i, after)
	}
	text = append(text, bytes.Repeat([]byte(j.body), max(size-len(text), 0)/len(j.body))...)
	return append(text, j.foot...)
}

func TestJunkIsRefusedAtItsFirstFault(t *testing.T) {
	for _, j := range junks {
		size := 500_000
		if strings.Contains(j.want, "200000") {
			size = 4_000_000
		}
		text, err := plainText(j.text(size))
		must(t, err)
		err = newVetter(true, false).sift(text)
		err = inFile("a.toml", err)
		if err == nil || !strings.Contains(err.Error(), j.want) {
			t.Errorf("%s: got %.200v, want %q", j.name, err, j.want)
		}
	}
}

// Wherever the cuts fall in a sound file, they make no fault.
func TestVettingRefusesNoSoundFile(t *testing.T) {
	region, err := generate.New(generate.Options{Columns: 120, Rows: 120, Seed: 1})
	must(t, err)
	const strings4 = "text = \"\"\"a, [\\\"\"\"\n[b] # \"\"\"\"\"\nat = 'Far Hall' # it's ]\n"
	texts := []string{
		marshal(t, New(region.Map)),
		tiny + strings.Repeat("[[map.label]]\n"+strings4+"offset = [1, 2]\n", 2000) + "[[map.hex]]\nat = '1.1'\nname = 'far  hall'",
		"map = {label = [" + strings.Repeat(`{text = "\\", at = "B7", offset = [1, 2]}, # '`+"\n", 3000) + "], terrain = 'gr gr', first = '1.7'}",
		"[map]\nterrain = 'ash'\n" + strings.Repeat("[[map.label]]\ntext = ''\nat = '1.1'\n", 2000) + "[[map.custom_terrain]]\nid = 'ash'",
	}
	err = filepath.WalkDir("testdata", func(path string, _ fs.DirEntry, err error) error {
		_, unread := LoadDraft(path)
		if unread == nil {
			for _, blank := range []int{1950, 1980, 3950, 3990} {
				texts = append(texts, strings.Repeat("\n", blank)+contents(t, path))
			}
		}
		return err
	})
	must(t, err)
	for i, text := range texts {
		if i < 4 {
			parse(t, text)
		}
		err = newVetter(true, false).sift([]byte(text))
		if err != nil {
			t.Errorf("%v, in %.100q", err, strings.TrimSpace(text))
		}
	}
}

// BenchmarkJunk reports the most that the heap holds, as a multiple of the file's size.
func BenchmarkJunk(b *testing.B) {
	const size = 60 << 20
	for _, j := range junks {
		b.Run(j.name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "a.toml")
			must(b, os.WriteFile(path, j.text(size), 0o600))
			peak := 0.0
			for b.Loop() {
				var err error
				peak = max(peak, peakHeap(func() { _, err = Load(path) }))
				if err == nil || !strings.Contains(err.Error(), j.want) && !strings.Contains(err.Error(), errTooMany.Error()) {
					b.Fatalf("got %.200v, want %q", err, j.want)
				}
			}
			b.ReportMetric(peak/size, "x-file-size")
		})
	}
}

// peakHeap returns the most bytes, garbage included, that some work adds to the heap.
func peakHeap(work func()) float64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	heap := func() uint64 {
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	before := heap()
	peak, done := before, make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for tick := time.Tick(time.Millisecond); ; {
		select {
		case <-tick:
			peak = max(peak, heap())
		case <-done:
			return float64(max(peak, heap()) - before)
		}
	}
}

func TestAPackOfJunkIsRefused(t *testing.T) {
	_, err := LoadPack(write(t, filepath.Join(t.TempDir(), "p.toml"), "x = ["+strings.Repeat("1,", 50_001)+"]"))
	if err == nil || !strings.Contains(err.Error(), "p.toml: a pack's keys and lists hold more than the limit of 50000") {
		t.Errorf("got %v", err)
	}
}
