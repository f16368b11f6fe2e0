package tree

import (
	"cmp"
	"slices"
	"strings"
)

// A Mark is a key by which an item of a list is known.
type Mark struct {
	Weight int
	// Shared says that the key is a list whose values each have the weight, and
	// that items which have enough of them in common may have been joined into one.
	Shared bool
}

// Recognised is the weight of marks that two items must agree on to be the same.
const Recognised = 10

// gone is the place of an item that is no longer in its list.
const gone = -1

// A matching finds where each item of a list stands after some edits.
type matching struct {
	were, now []*Node
	to        []int // for each of were, its place in now
	taken     []bool
}

// match returns the place in now of each item of were, or gone. In an ordered
// list an item is also known by its neighbours.
func match(were, now []*Node, marks map[string]Mark, ordered bool) []int {
	m := matching{were, now, slices.Repeat([]int{gone}, len(were)), make([]bool, len(now))}
	m.unchanged()
	m.byMarks(marks)
	if ordered {
		m.inPlace()
	}
	return m.to
}

func (m *matching) pair(i, j int) { m.to[i], m.taken[j] = j, true }

func text(n *Node) string {
	if n == nil {
		return ""
	}
	var p printer
	p.inline(n)
	return p.String()
}

func texts(nodes []*Node) []string {
	all := make([]string, len(nodes))
	for i, n := range nodes {
		all[i] = text(n)
	}
	return all
}

// unchanged pairs equal items. It takes the two ends first, so that of twins,
// such as two legs to one town, the right one is missed.
func (m *matching) unchanged() {
	were, now := texts(m.were), texts(m.now)
	for i := 0; i < min(len(were), len(now)) && were[i] == now[i]; i++ {
		m.pair(i, i)
	}
	for i, j := len(were)-1, len(now)-1; min(i, j) >= 0 && m.to[i] == gone && !m.taken[j] && were[i] == now[j]; i, j = i-1, j-1 {
		m.pair(i, j)
	}
	free := map[string][]int{}
	for j, item := range now {
		if !m.taken[j] {
			free[item] = append(free[item], j)
		}
	}
	for i, item := range were {
		places := free[item]
		if m.to[i] == gone && len(places) > 0 {
			m.pair(i, places[0])
			free[item] = places[1:]
		}
	}
}

// A sign is the value that an item has for a mark.
type sign struct{ key, value string }

func signs(item *Node, marks map[string]Mark) (found []sign) {
	for _, c := range item.Children {
		mark, ok := marks[c.Key]
		if !ok {
			continue
		}
		values := slices.Compact(slices.Sorted(slices.Values(texts(c.Items()))))
		if !mark.Shared {
			values = []string{strings.Join(values, ",")}
		}
		for _, value := range values {
			found = append(found, sign{c.Key, value})
		}
	}
	return found
}

// A candidate is an item that another may have become.
type candidate struct {
	i, j, weight, changes int
	joined                bool
}

// byMarks pairs items that agree on their marks, the likeliest first.
func (m *matching) byMarks(marks map[string]Mark) {
	holders := map[sign][]int{}
	for j, item := range m.now {
		for _, s := range signs(item, marks) {
			if !m.taken[j] || marks[s.key].Shared {
				holders[s] = append(holders[s], j)
			}
		}
	}
	var candidates []candidate
	for i, item := range m.were {
		if m.to[i] != gone {
			continue
		}
		weights, shared := map[int]int{}, map[int]int{}
		for _, s := range signs(item, marks) {
			for _, j := range holders[s] {
				weights[j] += marks[s.key].Weight
				if marks[s.key].Shared {
					shared[j] += marks[s.key].Weight
				}
			}
		}
		for j, weight := range weights {
			if weight >= Recognised {
				changes, _ := changedKeys(item, m.now[j])
				candidates = append(candidates, candidate{i, j, weight, changes, shared[j] >= Recognised})
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.weight-a.weight, a.changes-b.changes, a.i-b.i, a.j-b.j)
	})
	for _, c := range candidates {
		if m.to[c.i] == gone && (!m.taken[c.j] || c.joined) {
			m.pair(c.i, c.j)
		}
	}
}

// changedKeys counts the keys on which two items differ, and all that they have.
func changedKeys(a, b *Node) (changed, all int) {
	for _, c := range a.Children {
		if text(c) != text(b.Get(c.Key)) {
			changed++
		}
	}
	all = len(a.Children)
	for _, c := range b.Children {
		if a.Get(c.Key) == nil {
			changed++
			all++
		}
	}
	return changed, all
}

// inPlace pairs an item with a new one that is mostly like it and follows the
// same neighbour, as a renamed member does.
func (m *matching) inPlace() {
	next := 0
	for i, item := range m.were {
		if m.to[i] == gone && next < len(m.now) && !m.taken[next] {
			changed, all := changedKeys(item, m.now[next])
			if changed <= max(1, all/2) && !m.likerFollows(i, next, changed) {
				m.pair(i, next)
			}
		}
		if m.to[i] != gone {
			next = m.to[i] + 1
		}
	}
}

// likerFollows reports whether now[j] is nearer to one of the unpaired items after were[i].
func (m *matching) likerFollows(i, j, changed int) bool {
	for i++; i < len(m.were) && m.to[i] == gone; i++ {
		fewer, _ := changedKeys(m.were[i], m.now[j])
		if fewer < changed {
			return true
		}
	}
	return false
}
