package path

import "math/bits"

type entry struct {
	cost Cost
	Spot
}

type farEntry struct {
	entry
	band uint64
}

// bandBits returns the shift for the widest bands that no step is cheaper than.
func bandBits(least Cost) uint { return uint(bits.Len64(uint64(max(least, 1))) - 1) }

// ring is how many bands ahead the queue sorts entries. Dearer steps are rare.
const ring = 256

// A queue sorts hexes into bands of cost, each 2^shift wide. No step costs less
// than that, so the hexes of one band can be taken in any order.
type queue struct {
	shift   uint
	next    uint64 // the first band that has not been taken
	buckets [ring][]entry
	near    int
	far     []farEntry // beyond the ring
	farNext uint64     // the first band among those
	spare   [][]entry
	taken   []entry
}

func (q *queue) band(c Cost) uint64 { return uint64(c) >> (q.shift & 63) }

func (q *queue) push(e entry, b uint64) {
	bucket := &q.buckets[b%ring]
	if b-q.next < ring && len(*bucket) < cap(*bucket) {
		*bucket = append(*bucket, e)
		q.near++
		return
	}
	q.pushSlowly(e, b)
}

func (q *queue) pushSlowly(e entry, b uint64) {
	b = max(b, q.next)
	if b-q.next >= ring {
		if len(q.far) == 0 || b < q.farNext {
			q.farNext = b
		}
		q.far = append(q.far, farEntry{e, b})
		return
	}
	// Reusing the latest storage keeps it in the processor's cache.
	bucket := &q.buckets[b%ring]
	n := len(q.spare)
	if *bucket == nil && n > 0 {
		*bucket, q.spare = q.spare[n-1], q.spare[:n-1]
	}
	*bucket = append(*bucket, e)
	q.near++
}

// take returns the cheapest band, which is valid until the next call, or nil.
func (q *queue) take() []entry {
	if q.taken != nil {
		q.spare, q.taken = append(q.spare, q.taken[:0]), nil
	}
	for ; q.taken == nil && q.near+len(q.far) > 0; q.next++ {
		if q.near == 0 {
			q.next = q.farNext
		}
		if len(q.far) > 0 && q.next == q.farNext {
			far := q.far
			q.far = far[:0]
			for _, e := range far {
				q.push(e.entry, e.band)
			}
		}
		q.taken, q.buckets[q.next%ring] = q.buckets[q.next%ring], nil
	}
	q.near -= len(q.taken)
	return q.taken
}
