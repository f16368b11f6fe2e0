package convert

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// A tiledTemplate is an object in a file of its own, from which others take
// whatever they do not set.
type tiledTemplate struct {
	Tileset tiledTileset `xml:"tileset"`
	Object  tiledObject  `xml:"object"`
}

// inherit fills an object in from its template and then from its tile. It
// reports false if either was not read, and so may have marked it as secret.
func (r *tiledReader) inherit(o *tiledObject) (whole bool) {
	whole = true
	o.Class = cmp.Or(o.Class, o.Type)
	if o.Template != "" {
		base := r.template(o.Template)
		whole = base != nil
		if whole {
			o.fillFrom(base)
		}
		o.Class = cmp.Or(o.Class, stem(o.Template))
	}
	if o.GID != 0 {
		o.Properties = o.Properties.over(r.tile(o.GID & gidBits).Properties)
		whole = whole && !r.tileset(o.GID&gidBits).unread
	}
	return whole
}

func (o *tiledObject) fillFrom(base *tiledObject) {
	o.Name = cmp.Or(o.Name, base.Name)
	o.Class = cmp.Or(o.Class, base.Class, base.Type)
	o.GID = cmp.Or(o.GID, base.GID)
	o.Width = cmp.Or(o.Width, base.Width)
	o.Height = cmp.Or(o.Height, base.Height)
	o.Rotation = cmp.Or(o.Rotation, base.Rotation)
	o.Visible = cmp.Or(o.Visible, base.Visible)
	o.Text = cmp.Or(o.Text, base.Text)
	o.Properties = o.Properties.over(base.Properties)
	if o.Polygon == nil && o.Polyline == nil {
		o.Polygon, o.Polyline = base.Polygon, base.Polyline
	}
}

// template returns the object in a template's file, or nil if it cannot be read.
func (r *tiledReader) template(file string) *tiledObject {
	o, tried := r.templates[file]
	if tried {
		return o
	}
	var t tiledTemplate
	err := r.decodeBeside(file, &t)
	if err != nil {
		r.warn("The template %s was not read (%v), so its objects are secret.", clipName(file), err)
	} else {
		o = &t.Object
		r.renumber(&t, file)
	}
	r.templates[file] = o
	return o
}

// renumber gives a template's tile the number that it has in the map.
func (r *tiledReader) renumber(t *tiledTemplate, file string) {
	if t.Object.GID == 0 {
		return
	}
	slashed := func(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }
	source := slashed(t.Tileset.Source)
	if !path.IsAbs(source) {
		source = path.Join(path.Dir(slashed(file)), source)
	}
	id := t.Object.GID&gidBits - t.Tileset.FirstGID
	i := slices.IndexFunc(r.Tilesets, func(set tiledTileset) bool { return slashed(set.Source) == source })
	if i >= 0 {
		t.Object.GID = r.Tilesets[i].FirstGID + id
		return
	}
	// The map does not list this tileset, so the template takes what the tile says.
	var set tiledTileset
	err := r.decodeBeside(source, &set)
	if err != nil {
		r.warn("The tileset %s was not read (%v), so its objects are secret.", clipName(source), err)
		t.Object.Properties = t.Object.Properties.over(properties{{Name: "secret", Value: "true"}})
	}
	set.index()
	tile := set.byID[id]
	t.Object.GID = 0
	t.Object.Class = cmp.Or(t.Object.Class, t.Object.Type, tile.Class, tile.Type)
	t.Object.Properties = t.Object.Properties.over(tile.Properties)
}
