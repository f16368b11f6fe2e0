package tree

import (
	"reflect"
	"slices"
	"strings"
)

// Comments are those of a document or of one value in it, held apart from the
// text so that they can be put back after the values have been edited. They
// never change, and nil stands for none.
type Comments struct {
	key     string // as the encoder spells it
	empty   bool   // the value was typed as "" or []
	remarks *remarks
	keys    []*Comments // of a table, those that have any
	items   []*Comments // of a list, nil where an item has none
	were    []*Node     // every item of that list, as the encoder writes it
}

// A Keeper carries comments from a document that was read to one that is written.
type Keeper struct {
	Decoder *Decoder
	Encoder Encoder // sparse

	// Marks holds the keys that tell a list's items apart. Two items are the same
	// one, edited, if the marks on which they agree add up to Recognised.
	Marks map[string]Mark
	// Unordered is the top-level key under which an item's place in its list means nothing.
	Unordered string
}

// Collect returns the comments of a document that has been decoded as a T.
func Collect[T any](k Keeper, root *Node) *Comments { return k.collect(root, reflect.TypeFor[T]()) }

func (k *Keeper) collect(n *Node, t reflect.Type) *Comments {
	if !n.Commented() {
		return nil
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	c := &Comments{remarks: n.remarks, empty: n.isEmpty()}
	switch {
	case isList(t) && (n.Kind == Table || n.holdsRemarks):
		if n.Kind == Table {
			c.remarks = nil // a list of one, whose item has them
		}
		for _, item := range n.Items() {
			c.items = append(c.items, k.collect(item, t.Elem()))
			c.were = append(c.were, k.respell(item, t.Elem()))
		}
	case n.Kind == Table:
		for _, child := range n.Children {
			if child.Commented() {
				c.keys = append(c.keys, k.collectKey(child, t))
			}
		}
	}
	return c
}

func (k *Keeper) collectKey(n *Node, table reflect.Type) *Comments {
	// A key that the type lacks is kept as typed, and its comments go to the foot.
	key, t := n.Key, reflect.TypeFor[struct{}]()
	switch table.Kind() {
	case reflect.Map:
		key, t = k.respell(&Node{Kind: String, Text: n.Key}, table.Key()).Text, table.Elem()
	case reflect.Struct:
		s := shapeOf(table)
		i, err := fieldFor(n, s.fields)
		if err == nil {
			key, t = s.fields[i].key, s.inner[i].of
		}
	default:
	}
	c := k.collect(n, t)
	c.key = key
	return c
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func (n *Node) isEmpty() bool { return n.Kind != Table && n.Text == "" && len(n.Children) == 0 }

// respell returns a typed value as the encoder writes it: "0304" as "03.04".
func (k *Keeper) respell(n *Node, t reflect.Type) *Node {
	v := fresh(t)
	if k.Decoder.decode(n, v) != nil {
		return &Node{Kind: n.Kind, Text: n.Text, Children: n.Children}
	}
	return k.spell(v)
}

func (k *Keeper) spell(v reflect.Value) *Node {
	n := k.Encoder.encode(v, fresh(v.Type()))
	if n != nil {
		return n
	}
	return &Node{}
}

// Has reports whether there is a comment by or under a path of keys.
func (c *Comments) Has(path ...string) bool {
	if c == nil || len(path) == 0 {
		return c != nil
	}
	return slices.ContainsFunc(c.keys, func(k *Comments) bool { return k.key == path[0] && k.Has(path[1:]...) })
}

// Only returns the comments under one top-level key.
func (c *Comments) Only(key string) *Comments {
	if !c.Has(key) {
		return nil
	}
	return &Comments{keys: slices.DeleteFunc(slices.Clone(c.keys), func(k *Comments) bool { return k.key != key })}
}

// lines returns every comment by and under a value, less the blank lines.
func (c *Comments) lines() (lines []string) {
	if c == nil {
		return nil
	}
	if c.remarks != nil {
		lines = slices.DeleteFunc(c.remarks.lines(), func(line string) bool { return line == "" })
	}
	for _, inner := range slices.Concat(c.keys, c.items) {
		lines = append(lines, inner.lines()...)
	}
	return lines
}

// A restorer puts comments back on the nodes of an encoded value.
type restorer struct {
	Keeper
	root *Node
}

// Restore puts comments on root, which was encoded from value. A commented key
// that was left out for holding its default is added. A comment whose subject
// is gone goes to the foot of the file, under a line that names the subject.
func Restore[T any](k Keeper, c *Comments, root *Node, value T) {
	if c != nil {
		r := restorer{k, root}
		r.restore(c, root, reflect.ValueOf(&value).Elem(), nil)
	}
}

// restore takes an invalid v if only the node is to be had.
func (r *restorer) restore(c *Comments, n *Node, v reflect.Value, path []string) {
	if c.remarks != nil {
		n.addRemarks(c.remarks)
	}
	v = reflect.Indirect(v)
	for _, key := range c.keys {
		r.restoreKey(key, n, v, append(slices.Clone(path), key.key))
	}
	if len(c.items) > 0 {
		r.restoreItems(c, n, v, path)
	}
}

func (n *Node) addRemarks(from *remarks) {
	to := n.remark()
	to.above = append(to.above, from.above...)
	to.opening = append(to.opening, from.opening...)
	to.closing = append(to.closing, from.closing...)
	to.beside = append(to.beside, from.beside...)
	to.below = append(to.below, from.below...)
	// A comment that opens the file may be about the file or its key, and so stays with both.
	table := n.parent
	if from.leads && table != nil && table.parent == nil {
		table.moveTo(n, 0)
	}
}

func (n *Node) moveTo(child *Node, i int) {
	others := slices.DeleteFunc(n.Children, func(c *Node) bool { return c == child })
	n.Children = slices.Insert(others, i, child)
}

func (r *restorer) restoreKey(c *Comments, table *Node, v reflect.Value, path []string) {
	value, inline, later := r.member(v, c.key)
	n := table.Get(c.key)
	if n == nil {
		n = r.defaultOf(value)
		if n == nil || n.isEmpty() && !c.empty {
			r.orphan(c, strings.Join(path, "."))
			return
		}
		n.Inline = inline
		table.Add(c.key, n)
		next := slices.IndexFunc(table.Children, func(c *Node) bool { return later(c.Key) })
		if next >= 0 {
			table.moveTo(n, next)
		}
	}
	r.restore(c, n, value, path)
	// A table that was added only for keys that are gone says nothing.
	if n.Kind == Table && len(n.Children) == 0 && n.remarks == nil && value.Kind() != reflect.Pointer {
		table.Children = slices.DeleteFunc(table.Children, func(c *Node) bool { return c == n })
	}
}

// member returns the value under a key of a struct or a map, whether it is
// written inline, and a test for the keys that are written after it.
func (r *restorer) member(v reflect.Value, key string) (_ reflect.Value, inline bool, later func(string) bool) {
	later = func(other string) bool { return other > key }
	switch v.Kind() {
	case reflect.Struct:
		fields := fieldsOf(v.Type())
		rank := func(key string) int { return slices.IndexFunc(fields, func(f field) bool { return f.key == key }) }
		i := rank(key)
		if i >= 0 {
			return v.FieldByIndex(fields[i].index), fields[i].inline, func(other string) bool { return rank(other) > i }
		}
	case reflect.Map:
		for name, value := range v.Seq2() {
			if keyID(r.spell(name).Text) == keyID(key) {
				return value, false, later
			}
		}
	default:
	}
	return reflect.Value{}, false, later
}

// defaultOf returns the node for a value that the encoder left out, or nil if
// no text reads back as that value.
func (r *restorer) defaultOf(v reflect.Value) *Node {
	v = reflect.Indirect(v)
	if !v.IsValid() {
		return nil
	}
	n := r.spell(v)
	if n.Kind == Table {
		return &Node{}
	}
	back := fresh(v.Type())
	if r.Decoder.decode(n, back) != nil || !same(back, v) {
		return nil
	}
	return n
}

func (r *restorer) restoreItems(c *Comments, list *Node, v reflect.Value, path []string) {
	now, values := slices.Clone(list.Children), make([]reflect.Value, len(list.Children))
	if v.IsValid() && isList(v.Type()) && v.Len() == len(now) {
		for i := range now {
			now[i], values[i] = r.spell(v.Index(i)), v.Index(i)
		}
	}
	for i, to := range match(c.were, now, r.Marks, path[0] != r.Unordered) {
		item := c.items[i]
		switch {
		case item == nil:
		case to == gone:
			r.orphan(item, strings.Join(path, ".")+" "+brief(c.were[i]))
		default:
			r.restore(item, list.Children[to], values[to], path)
		}
	}
}

func (r *restorer) orphan(c *Comments, subject string) {
	foot := r.root.remark()
	foot.below = append(foot.below, "", "# About "+strings.Join(strings.Fields(subject), " ")+", which is no longer in this file:")
	foot.below = append(foot.below, c.lines()...)
}
