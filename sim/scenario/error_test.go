package scenario

import (
	"errors"
	"strings"
	"testing"
)

// A badFile is one in which "!" starts the line that the error must name.
type badFile struct{ name, text, want string }

func (f badFile) check(t *testing.T) {
	before, after, _ := strings.Cut(f.text, "!")
	line := 1 + strings.Count(before, "\n")
	for _, newline := range []string{"\n", "\r\n"} {
		s, err := Parse("a.toml", []byte(strings.ReplaceAll(before+after, "\n", newline)))
		if err == nil {
			_, err = s.Ready()
		}
		e, ok := errors.AsType[*Error](err)
		if !ok || e.File != "a.toml" || e.Line != line || !strings.Contains(e.Error(), f.want) {
			t.Fatalf("got %v\nwant line %d and %q", err, line, f.want)
		}
	}
}

const field = "[map]\nterrain = '''\ngr gr gr\ngr gr ..\ngr gr gr\n'''\n"

var mapFaults = []badFile{
	{"empty", "!", "there is no map"},
	{"no terrain", "\n![map]\nhex_km = 3", `"terrain" is missing`},
	{"no rows", "[map]\n!terrain = '''\n\n'''", "no rows"},
	{"ragged row", "[map]\nterrain = '''\ngr gr\n\ngr gr\n!gr\n'''", "row 3 is 1 wide, but its neighbour is 2 wide"},
	{"ragged first row", "[map]\nterrain = '''\n!gr\ngr gr\ngr gr\n'''", "row 1 is 1 wide"},
	{"unknown code", "[map]\nterrain = '''gr gr\n!gr gx\n'''", `hex 02.02: unknown terrain "gx": did you mean "gr"?`},
	{"unknown id", "[map]\n!terrain = 'forest-lite'", `did you mean "forest-light"?`},
	{"unknown key", field + "!hex_kn = 3", `map: unknown key "hex_kn": did you mean "hex_km"?`},
	{"unknown table", "\n![mapp]\nterrain = 'gr'", `did you mean "map"?`},
	{"unknown value", field + "!layout = 'pointed'", `did you mean "pointy"?`},
	{"number for an id", field + "!layout = 1", `unknown layout "1"`},
	{"unquoted id", field + "!layout = pointy", `text needs quotes: write "pointy"`},
	{"unquoted 0304", field + "[[map.hex]]\n!at = 0304", `"0304"`},
	{"unquoted 03.04", field + "[[map.road]]\n!through = [03.04]", `"03.04"`},
	{"unquoted 3.10", field + "[[map.hex]]\n!at = 3.10", `a hex needs quotes: write "3.10"`},
	{"off the map", field + "[[map.hex]]\n!at = '04.01'", "hex 04.01 is off the map, which runs from 01.01 to 03.03"},
	{"road off the map", field + "[[map.road]]\nthrough = [\n'1.1',\n!'4.2']", "off the map"},
	{"river into a hole", field + "[[map.river]]\n!through = ['2.1', '3.2']", "leaves the map at 03.02"},
	{"road over a hole", field + "[[map.road]]\n!through = ['3.1', '3.3']", "leaves the map at 03.02"},
	{"road of one hex", field + "[[map.road]]\n!through = ['3.1']", "one end to the other"},
	{"road with no hexes", field + "![[map.road]]\nkind = 'trail'", `"through" is missing`},
	{"unknown place", field + "[[map.hex]]\nat = '1.1'\nname = 'Old Mill'\n[[map.road]]\n!through = ['Old Mil', '2.1']", `did you mean "Old Mill"?`},
	{"river in a circle", field + "[[map.river]]\n!through = ['1.1', '2.1', '1.2', '1.1']", "runs in a circle at 01.01"},
	{"negative current", field + "[[map.river]]\nthrough = ['1.1', '2.1']\n!current_kmh = -1", "use 0 to 100"},
	{"distant barrier", field + "[[map.barrier]]\nkind = 'cliff'\n!between = ['1.1', '3.1']", "name two neighbours"},
	{"three-sided barrier", field + "[[map.barrier]]\nkind = 'cliff'\n!between = ['1.1', '2.1', '3.1']", "list of 2"},
	{"hex keyed twice", field + "[[map.hex]]\nat = '1.1'\n[[map.hex]]\n!at = '0101'", "already has an entry on line 7"},
	{"nan", field + "!hex_km = nan", "not a usable number"},
	{"inf", field + "[[map.label]]\ntext = 'a'\nat = '1.1'\n!angle = -inf", "not a usable number"},
	{"no size", field + "!hex_km = 0", "use 0.01 to 1000 km"},
	{"decimal comma", field + "!hex_km = 9,5", "9.5"},
	{"two sizes", field + "hex_km = 3\n!hex_miles = 3", "keep one"},
	{"key twice", field + "hex_km = 3\n!HEX_KM = 4", "already given on line 7"},
	{"table twice", field + "[map.road]\n![map.road]", "[[map.road]]"},
	{"two maps", "!map_file = 'b.toml'\n" + field, "keep one"},
	{"newer format", "future = true\n!format = 99", "install a newer Hexcrawl"},
	{"quoted flag", field + "[[map.hex]]\nat = '1.1'\n!secret = 'yes'", "true or false"},
	{"capital flag", field + "[[map.hex]]\nat = '1.1'\n!secret = True", "in lower case"},
	{"curly quotes", field + "!layout = “flat”", "straight quotes"},
	{"no-break space", field + "!layout =\u00a0'flat'", "type an ordinary one"},
	{"Markdown fence", "!```toml\n" + field + "```", "delete the lines of backticks"},
	{"not UTF-8", "\n!title = 'Caf\xe9'\n" + field, "save the file as UTF-8"},
	{"stock id taken", field + "[[map.custom_terrain]]\n!id = 'Sea'", "already a terrain's"},
	{"bad colour", field + "[[map.region]]\n!colour = 'red'", "six hex digits"},
}

func TestMapFaults(t *testing.T) {
	for _, f := range mapFaults {
		t.Run(f.name, f.check)
	}
}
