package key

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/cells"
	"hexcrawl/hexmap/giveway"
	"hexcrawl/hexmap/names"
)

// Notes reads every note in a folder and those under it, but for hidden ones such
// as Obsidian's bin. It also returns an error for each file that is not text.
func Notes(ctx context.Context, folder fs.FS) (notes []Note, unread []error, err error) {
	files, size := 0, int64(0)
	var read extent
	err = fs.WalkDir(folder, ".", func(file string, d fs.DirEntry, err error) error {
		files++
		hidden := file != "." && strings.HasPrefix(path.Base(file), ".")
		switch {
		case err != nil || ctx.Err() != nil:
			return cmp.Or(err, ctx.Err())
		case files > maxFiles:
			return fmt.Errorf("the folder has more than %d files: choose the one that holds the hexes' notes", maxFiles)
		case hidden && d.IsDir():
			return fs.SkipDir
		case hidden || !d.Type().IsRegular() || !strings.EqualFold(path.Ext(file), ".md"):
			return nil
		}
		info, err := d.Info()
		if err != nil {
			return err
		}
		size += info.Size()
		if size > MaxSize {
			return errTooLong
		}
		n, err := readNote(folder, file, &read)
		if errors.Is(err, errTooMany) {
			return err
		}
		if err != nil {
			unread = append(unread, fmt.Errorf("%s: %w", file, err))
		} else {
			notes = append(notes, n)
		}
		return nil
	})
	return notes, unread, err
}

func readNote(folder fs.FS, file string, read *extent) (Note, error) {
	giveway.Turn()
	data, err := fs.ReadFile(folder, file)
	if err == nil {
		err = read.add(data)
	}
	if err != nil {
		return Note{}, err
	}
	lines, err := cells.Lines(data, "note")
	return parseNote(file, lines), err
}

func readFolder(ctx context.Context, folder fs.FS, m *hexmap.Map) (*Key, error) {
	notes, unread, err := Notes(ctx, folder)
	if err != nil {
		return nil, err
	}
	r := newReader(m)
	for _, err := range unread {
		r.remarks.add("%v.", err)
	}
	r.readNotes(notes)
	return r.finish()
}

// A hexNote is a note that is about a hex.
type hexNote struct {
	Note
	at    hexmap.Coord
	title string // what its file's name has beside the number
}

func (r *reader) readNotes(notes []Note) {
	r.Likeness = Certain
	var others []Note
	hexes := map[string]hexmap.Coord{}
	var found []hexNote
	for _, n := range notes {
		h, err := r.hexOf(n)
		switch {
		case err == nil:
			found = append(found, h)
			hexes[names.Fold(n.stem())] = h.at
		case n.Get(hexProperty) != "":
			r.remarks.add("%s: %v. Its text goes in the GM's note on the whole map.", n.Path, err)
			others = append(others, n)
		case n.Get(PartProperty) == MapPart && n.Get(OwnProperty) != "":
			r.found = true
			others = slices.Insert(others, 0, n)
		case n.Get(OwnProperty) == "":
			others = append(others, n)
		}
	}
	for _, n := range found {
		e := r.readHexNote(n)
		e.Note, e.GMNote = r.relinked(e.Note, hexes), r.relinked(e.GMNote, hexes)
		r.add(e, n.at)
	}
	for _, n := range others {
		r.stray(r.relinked(names.Printable(cells.PlainLetters(n.loose(hexes))), hexes))
	}
}

var brokenHex = regexp.MustCompile(`(?im)^hex:(.*)$`)

func (r *reader) hexOf(n Note) (h hexNote, err error) {
	h = hexNote{Note: n, title: n.stem()}
	inName, named := r.numberIn(n.stem())
	if named {
		h.at, h.title = inName.at, inName.rest
	}
	number := n.Get(hexProperty)
	if n.broken {
		number = strings.TrimSpace(strings.TrimPrefix(strings.ToLower(brokenHex.FindString(strings.Join(n.Body, "\n"))), "hex:"))
	}
	switch {
	case number != "":
		h.at, err = r.cellNumber(number)
	case !named || n.Get(OwnProperty) != "":
		err = errNoKey
	}
	return h, err
}

func (r *reader) readHexNote(n hexNote) *entry {
	giveway.Turn()
	e := &entry{where: n.Path}
	own := n.Get(OwnProperty) != ""
	if n.broken {
		r.remarks.add("%s: its properties are not valid YAML, so they go in the GM note and the place is kept secret.", n.Path)
		e.hinted = true
	}
	var aliases []string
	for pair := range slices.Chunk(n.Properties, 2) {
		label := pair[0].Value
		value := names.Printable(cells.PlainLetters(rawText(pair[1])))
		switch strings.ToLower(label) {
		case hexProperty, OwnProperty, "cssclasses", "cssclass":
		case "aliases", "alias":
			aliases = strings.Split(value, ", ")
		case "tags", "tag":
			e.tag(value)
		default:
			r.take(e, r.m.Hex(n.at), field{roleOf(label), label, value})
		}
	}
	lines := r.markdownLines(n.Body, n.Path)
	if own {
		lines = withoutNearby(lines)
	} else {
		lines = r.nameNote(e, n, lines)
	}
	e.sort(lines, false)
	if own {
		e.Note, e.GMNote = unescapeHTML.Replace(e.Note), unescapeHTML.Replace(e.GMNote)
	}
	r.take(e, hexmap.Hex{}, field{label: "aliases", value: joined(", ", slices.DeleteFunc(aliases, func(a string) bool { return names.Same(a, e.Name) })...)})
	e.hinted = e.hinted || secretTag.MatchString(e.GMNote) || !own && saysSecret(path.Dir(n.Path))
	return e
}

var secretTag = regexp.MustCompile(`(?i)(?:^|\s)#(?:` + secretWords + `)\b`)

// tag heeds a tag that hides the place, and keeps any that says something.
func (e *entry) tag(list string) {
	tags := slices.DeleteFunc(strings.Split(list, ", "), func(tag string) bool { return phrase(tag) == "hex" || tag == "" })
	if len(tags) > 0 {
		e.hinted = e.hinted || saysSecret(list)
		e.tell("tags: " + strings.Join(tags, ", "))
	}
}

// nameNote names an entry after its file, or else its first heading, and returns
// the lines without a heading that says only that.
func (r *reader) nameNote(e *entry, n hexNote, lines []line) []line {
	hinted := e.hinted
	if e.Name == "" {
		e.tell(e.title(n.title, inHeading))
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.text != "" })
	if first >= 0 && strings.HasPrefix(lines[first].text, "# ") {
		title := lines[first].text[2:]
		inTitle, ok := r.numberIn(title)
		if ok && inTitle.at == n.at {
			title = inTitle.rest
		}
		switch {
		case names.Same(unmarked(title), e.Name) || title == "":
			lines[first].text = ""
		case e.Name == "" && !isPublic(title) && !isPlain(title):
			lines[first].text = e.title(title, inHeading)
		}
	}
	e.hinted = e.hinted || hinted
	return lines
}

// withoutNearby drops the links that an export made up.
func withoutNearby(lines []line) []line {
	start := slices.IndexFunc(lines, func(l line) bool { return l.text == NearbyHead })
	if start < 0 {
		return lines
	}
	return slices.Delete(lines, start, calloutEnd(lines, start))
}

var (
	wikiLink = regexp.MustCompile(`(!?)\[\[([^\[\]|#\n]+)(#[^\[\]|\n]*)?(?:\|([^\[\]\n]*))?\]\]`)
	blockID  = regexp.MustCompile(`(?m) \^[A-Za-z][\w-]*$`)
)

// relinked points the links to other hexes' notes at the hexes themselves.
func (r *reader) relinked(text string, hexes map[string]hexmap.Coord) string {
	return wikiLink.ReplaceAllStringFunc(blockID.ReplaceAllString(text, ""), func(written string) string {
		match := wikiLink.FindStringSubmatch(written)
		stem := path.Base(strings.TrimSuffix(match[2], `\`))
		at, isHex := hexes[names.Fold(stem)]
		if !isHex || match[1] != "" {
			return written
		}
		words := cmp.Or(match[4], stem)
		h, leads := r.targets.Find(r.m, words, r.m.Hex(at))
		if leads && h == r.m.Hex(at) {
			return "[[" + words + "]]"
		}
		return "[[" + r.m.Number(at) + "|" + words + "]]"
	})
}
