package sim

import (
	"sync"
	"sync/atomic"

	"hexcrawl/hexmap"
	"hexcrawl/hexmap/path"
)

type fieldKey struct {
	way  way
	goal hexmap.Hex
}

// fields holds one cost field for each waypoint, shared by every run.
type fields struct {
	survey atomic.Pointer[Survey]

	mu      sync.RWMutex
	byKey   map[fieldKey]*path.Field
	added   int // since they were last weighed
	finders map[way]*finder
}

// mostFieldBytes bounds the memory of the fields that are kept.
const mostFieldBytes = 512 << 20

// weighParts has the fields weighed whenever one in so many is new.
const weighParts = 16

func (e *Engine) field(key fieldKey) *path.Field {
	f := e.fields
	f.mu.RLock()
	field := f.byKey[key]
	f.mu.RUnlock()
	if field != nil {
		return field
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byKey == nil {
		f.byKey = map[fieldKey]*path.Field{}
	}
	if f.byKey[key] == nil {
		f.added++
		if f.added*weighParts >= len(f.byKey) {
			f.trim(mostFieldBytes)
		}
		f.byKey[key] = path.Toward(e.world.Map, e.costs(key.way), key.goal)
	}
	return f.byKey[key]
}

// trim drops fields until the rest fit. Runs go through the waypoints in turn, so the
// oldest is the next to be wanted, and any other choice is better.
func (f *fields) trim(room int) {
	f.added = 0
	for key, field := range f.byKey {
		bytes := field.Bytes()
		if bytes > room {
			delete(f.byKey, key)
		} else {
			room -= bytes
		}
	}
}
