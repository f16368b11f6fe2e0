package path

import "hexcrawl/hexmap"

// Retarget makes a field start again from another root, in the memory that it has.
// Nothing else may use the field meanwhile.
func (f *Field) Retarget(root hexmap.Hex) {
	// The next search is likely to go about as far as the last.
	steps := min(f.queue.next, uint64(f.radius))
	f.queue = queue{spare: f.queue.storage()}
	f.full.Store(false)
	f.plant(root, max(int(steps), firstRadius), f.signs.Load().words)
}

// storage returns all of the queue's lists, emptied.
func (q *queue) storage() [][]entry {
	spare := q.spare
	for _, bucket := range q.buckets {
		if bucket != nil {
			spare = append(spare, bucket[:0])
		}
	}
	return spare
}
