package plan

import (
	"math/bits"

	"hexcrawl/sim/event"
)

type queued struct {
	time event.Clock
	node
}

// before returns 1 if q is sooner than another, or as soon and in an earlier kit, and else 0.
func (q *queued) before(other *queued) int {
	_, borrow := bits.Sub64(uint64(q.kit), uint64(other.kit), 0)
	_, borrow = bits.Sub64(uint64(q.time), uint64(other.time), borrow)
	return int(borrow)
}

// A frontier is a binary heap. It makes the moves of container/heap, whose order settles
// ties between routes, with no interface and few branches.
type frontier []queued

func (f *frontier) push(q queued) {
	*f = append(*f, q)
	heap, i := *f, len(*f)-1
	for ; i > 0 && q.before(&heap[(i-1)/2]) == 1; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = q
}

func (f *frontier) pop() queued {
	heap, n := *f, len(*f)-1
	first, last := heap[0], heap[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n {
			child += heap[child+1].before(&heap[child])
		}
		heap[i], i = heap[child], child
	}
	// The last nearly always belongs at the bottom, so it is quicker to look for its place from there.
	for ; i > 0 && heap[(i-1)/2].before(&last) == 0; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = last
	*f = heap[:n]
	return first
}
