package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hexcrawl/sim"
	"hexcrawl/sim/fault"
	"hexcrawl/sim/internal/tree"
	"hexcrawl/sim/view"
	"hexcrawl/sim/world"
)

// Load reads and checks a file. Its errors are of type *Error.
func Load(name string) (*Scenario, error) { return checked(LoadDraft(name)) }

// Parse is Load for a file that is already in memory. The name appears in
// errors, and a map_file is looked for beside it.
func Parse(name string, data []byte) (*Scenario, error) { return checked(ParseDraft(name, data)) }

// LoadDraft is Load without [sim.Setup.Check], so that an editor can open work
// in progress, such as a map cropped from under its party.
func LoadDraft(name string) (*Scenario, error) {
	data, err := disk.read(name)
	if err != nil {
		return nil, inFile(name, err)
	}
	var read origin
	read.remember(name, data) // first, so that the bytes can be let go once they are text
	s, err := disk.parse(name, inPlace(data))
	if err != nil {
		return nil, err
	}
	s.origin.path, s.origin.digest = read.path, read.digest
	return s, nil
}

// ParseDraft is to Parse as LoadDraft is to Load.
func ParseDraft(name string, data []byte) (*Scenario, error) { return disk.parse(name, data) }

func checked(s *Scenario, err error) (*Scenario, error) {
	if err == nil {
		err = s.Locate(s.Check())
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// LoadFS is Load for a file system, such as an embedded one.
func LoadFS(fsys fs.FS, name string) (*Scenario, error) {
	from := source{
		open:   fsys.Open,
		beside: func(name, relative string) string { return path.Join(path.Dir(name), relative) },
		locate: func(string) string { return "" },
	}
	data, err := from.read(name)
	if err != nil {
		return nil, inFile(name, err)
	}
	s, err := from.parse(name, data)
	if err == nil {
		s.origin.mapFile = ""
	}
	return checked(s, err)
}

func (from source) parse(name string, data []byte) (_ *Scenario, err error) {
	defer func() { err = inFile(name, err) }()
	data, err = from.withEarlierDays(name, data)
	if err != nil {
		return nil, err
	}
	days := newDayReader()
	doc, err := readDocument(data, days)
	if err != nil {
		return nil, err
	}
	s, root := New(nil), doc.root
	err = from.findMap(s, name, doc)
	if err != nil {
		return nil, err
	}
	s.origin.name, s.origin.root = name, root
	pack, err := from.readPack(name, root)
	if err != nil {
		return nil, err
	}
	s.Rules = pack.Rules()
	err = s.readJourney(root, days)
	if err != nil {
		return nil, err
	}
	s.origin.comments.own = readComments(root, s.Map)
	// Only the lines are wanted from here on, and these two hold nearly all the text.
	root.Get("map").Prune(0)
	root.Get("played").Prune(1)
	return s, nil
}

func (s *Scenario) readJourney(root *tree.Node, days *dayReader) error {
	listed := root.Get("played")
	if len(listed.Items()) > sim.MaxDays+1 {
		return listed.Errorf("there are %d played days: the limit is %d", len(listed.Items()), sim.MaxDays)
	}
	f := file{Setup: s.Setup}
	err := cmp.Or(newDecoder(s.Map).Decode(root.Without("map", "played"), &f), needKeys(root))
	if err != nil {
		return err
	}
	played, err := days.journey(s.Map, root.Get("played"))
	if err != nil {
		return err
	}
	s.GMNote = f.GMNote
	s.Title, s.Setup, s.Played, s.Playhead, s.Expect = f.Title, f.Setup, played, f.Playhead, f.Expect
	s.Players = f.Players
	s.Pins = f.Pins
	s.Kept, s.KeptFor = f.Kept, f.KeptFor
	if root.Get("rules") != nil { // the stock rules are sound, and take a millisecond to check
		err = s.Locate(fault.At("rules", s.Rules.Check()))
	}
	if err != nil {
		return err
	}
	err = readSpeeds(root.Get("party"), s.Party, s.Rules)
	for i, band := range root.Get("band").Items() {
		err = cmp.Or(err, readSpeeds(band, &s.Bands[i].Party, s.Rules))
	}
	if err != nil {
		return err
	}
	return s.Locate(cmp.Or(
		fault.At("played", s.Played.Check()), fault.At("playhead", s.checkPlayhead()),
		fault.At("players", s.Players.Check()), view.CheckPins(s.Pins)))
}

// needKeys asks for the keys whose absence would read as a real value.
func needKeys(root *tree.Node) (err error) {
	limit := root.Get("day_limit")
	if limit != nil && limit.Text == "0" {
		err = limit.Blame(fault.Range("day_limit", 0, 1, sim.MaxDays))
	}
	party := root.Get("party")
	var creatures []*tree.Node
	for _, n := range slices.Concat(party.Items(), root.Get("band").Items()) {
		err = cmp.Or(err, need(n, "start"))
		creatures = slices.Concat(creatures, n.Get("member").Items(), n.Get("mount").Items())
	}
	for _, n := range creatures {
		err = cmp.Or(err, need(n, "name"))
	}
	for _, n := range root.Get("roll").Items() {
		err = cmp.Or(err, need(n, "day", "for", "value"))
	}
	return err
}

// checkPlayhead also forgets a playhead whose day has been deleted by hand.
func (s *Scenario) checkPlayhead() error {
	if s.Playhead.Day > len(s.Played)+1 {
		s.Playhead = world.Moment{}
	}
	if s.Playhead.Time < 0 {
		return fault.New("hour", "the hour counts from dawn, and cannot be negative")
	}
	return fault.Range("day", s.Playhead.Day, 0, len(s.Played)+1)
}

// ErrIsPack is the fault of a rule pack that is read as a scenario.
var ErrIsPack = errors.New("this is a rule pack, and has no map: name it in a scenario, with pack under [rules]")

var errNoMap = errors.New(`there is no map: add a [map] table with terrain = "gr gr gr", or name a map_file`)

// findMap reads the file's own map, or the one in its map_file.
func (from source) findMap(s *Scenario, name string, doc document) (err error) {
	root := doc.root
	own, link := root.Get("map"), root.Get("map_file")
	switch {
	case own != nil && link != nil:
		return link.Errorf("the file also has a [map] on line %d: keep one of the two", own.Line)
	case own != nil:
		s.origin.climates = climateLines{name, readClimateLines(own)}
		s.Map = doc.m
		return doc.mapFault
	case link == nil && root.Get("name") != nil && root.Get("party") == nil:
		return root.Get("name").Blame(ErrIsPack)
	case link == nil:
		// A misspelt [map] is the likeliest cause, and has the better message.
		err := tree.CheckKeys[file](root)
		if err != nil {
			return err
		}
		return root.Blame(errNoMap)
	case link.Kind != tree.String:
		return link.Blame(link.Mismatch("a file's name in quotes"))
	}
	relative := strings.ReplaceAll(link.Text, `\`, "/")
	other := from.beside(name, relative)
	data, err := from.read(other)
	if err != nil {
		return link.Errorf("cannot read %s (%w): give its path from this file's folder", other, withoutPath(err))
	}
	s.origin.climates.file = other
	err = s.readLinkedMap(inPlace(data))
	if err != nil {
		return inFile(other, err)
	}
	s.Map.RenameFiles(func(file string) string {
		if filepath.IsAbs(file) {
			return file
		}
		return path.Join(path.Dir(relative), file)
	})
	s.origin.mapFile, s.origin.mapRevision = absolute(other), s.Map.Revision()
	return nil
}

func (s *Scenario) readLinkedMap(data []byte) error {
	doc, err := readDocument(data, nil)
	if err != nil {
		return err
	}
	root := doc.root
	if root.Get("map") == nil {
		return root.Nearest("map_file").Errorf("a file named as a map_file must have a [map] of its own")
	}
	if doc.mapFault != nil {
		return doc.mapFault
	}
	s.Map = doc.m
	s.origin.climates.lines = readClimateLines(root.Get("map"))
	s.origin.comments.linked = readComments(root, s.Map).Only("map")
	return nil
}
