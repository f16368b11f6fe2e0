package tree

// A pool lends out memory for the nodes of one table, and again for the next once that
// is dropped. When it is empty or nil, what it gives is new.
type pool struct {
	nodes                [poolSize]Node
	links                [poolSize]*Node
	nodesUsed, linksUsed int
}

const poolSize = 512

func (p *pool) takeNodes(count int) []Node {
	if p == nil || p.nodesUsed+count > poolSize {
		return make([]Node, count)
	}
	p.nodesUsed += count
	return p.nodes[p.nodesUsed-count : p.nodesUsed]
}

// takeLinks returns an empty slice with room for so many.
func (p *pool) takeLinks(count int) []*Node {
	if p == nil || p.linksUsed+count > poolSize {
		return make([]*Node, 0, count)
	}
	start := p.linksUsed
	p.linksUsed += count
	return p.links[start:start:p.linksUsed]
}

func (p *pool) reset() {
	clear(p.nodes[:p.nodesUsed])
	p.nodesUsed, p.linksUsed = 0, 0
}
