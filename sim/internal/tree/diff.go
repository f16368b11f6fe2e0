package tree

import (
	"slices"
	"strconv"
	"strings"
)

// A Difference is the first place at which two nodes disagree.
type Difference struct {
	Path string // dotted keys, in which a list's items count from 1
	A, B string // as TOML, or "nothing"
}

// Diff returns the first difference between two nodes, or nil if there is none.
func Diff(a, b *Node) *Difference {
	if a == nil || b == nil || a.Kind != b.Kind || a.Text != b.Text {
		return &Difference{"", brief(a), brief(b)}
	}
	under := func(step string, d *Difference) *Difference {
		d.Path = strings.TrimSuffix(step+"."+d.Path, ".")
		return d
	}
	if a.Kind == Table {
		for i, c := range slices.Concat(a.Children, b.Children) {
			if i >= len(a.Children) && a.Get(c.Key) != nil {
				continue
			}
			d := Diff(a.Get(c.Key), b.Get(c.Key))
			if d != nil {
				return under(c.Key, d)
			}
		}
		return nil
	}
	for i := range max(len(a.Children), len(b.Children)) {
		d := Diff(a.item(i), b.item(i))
		if d != nil {
			return under(strconv.Itoa(i+1), d)
		}
	}
	return nil
}

func (n *Node) item(i int) *Node {
	if i >= len(n.Children) {
		return nil
	}
	return n.Children[i]
}

func brief(n *Node) string {
	if n == nil {
		return "nothing"
	}
	var p printer
	p.inline(n)
	return Clip(p.String())
}
